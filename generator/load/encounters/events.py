"""Reading an encounter's timed events."""

from generator.core import limits
from generator.core.problems import Problems
from generator.load.keys.encounters import EventKeys
from generator.load.keys.key import names_of
from generator.load.keys.shapes.plain import Round
from generator.load.yaml.form import comma_members, named_forms
from generator.load.yaml.nodes import Node
from generator.model.encounter import TimedEvent

_ROUND = Round(limits.LAST_ROUND)


def read_events(node: Node | None, problems: Problems) -> tuple[TimedEvent, ...]:
    events = []
    for name, form in named_forms(node, problems, names_of(EventKeys), EventKeys.text.name, "an event"):
        listed = comma_members(EventKeys.round.node(form))
        rounds = (_ROUND.read(each, problems, EventKeys.round.name) for each in listed)
        event = TimedEvent(
            name=EventKeys.name.read(form, name),
            text=EventKeys.text.read(form, ""),
            rounds=tuple(each for each in rounds if each),
            every=EventKeys.every.read(form, None),
            total=EventKeys.total.read(form, None),
        )
        form.finish()
        if not event.name:
            form.require(EventKeys.name.name, "The roof falls")
        if name.isdecimal() and not event.rounds:
            problems.error(form.where, f"an event begins with its name; write {{name: …, round: {name}}}")
        events.append(event)
    if node and len(events) > limits.EVENTS:
        problems.error(node.where, f"there are too many events; the limit is {limits.EVENTS}")
    return tuple(events)
