"""Turns that are nobody's, and their places among everyone else's."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from generator.formula.figure import Missing
from generator.formula.values import shown
from generator.play.figures.game_figures import GameFigures
from generator.play.turns.lineup import Lineup
from generator.play.turns.slots import Slot, TurnOrder
from generator.rules.initiative import GameEvent, Initiative, LastResort, sign_of


@dataclass(frozen=True)
class Event:
    name: str
    text: str
    total: int | None
    rounds: tuple[int, ...] = (1,)
    every: int | None = 1  # from the last of those on

    @property
    def is_in_every_round(self) -> bool:
        return (self.rounds, self.every) == ((1,), 1)

    @property
    def takes_a_turn(self) -> bool:
        """The others only mark the rounds in which they happen."""
        return self.total is not None or self.is_in_every_round

    def happens_in(self, number: int) -> bool:
        since = number - self.rounds[-1]
        return number in self.rounds or bool(self.every and since > 0 and since % self.every == 0)


def events_of(lineup: Lineup) -> tuple[Event, ...]:
    """The game's, and then the encounter's own."""
    events = [event for each in lineup.encounter.game.initiative.events for event in _of_the_game(each, lineup)]
    for timed in lineup.encounter.events:
        roller = lineup.roller("event", 0, timed.name, 0)
        rounds = tuple(sorted({roller.roll(dice) for dice in timed.rounds}))
        if rounds:
            events.append(Event(timed.name, timed.text, timed.total, rounds, timed.every))
        else:
            events.append(Event(timed.name, timed.text, timed.total, (timed.every or 1,), timed.every or 1))
    return tuple(events)


def _of_the_game(event: GameEvent, lineup: Lineup) -> Iterator[Event]:
    def text_for(figures: GameFigures) -> str:
        text = figures.evaluate(event.text).value if event.text else ""
        return "" if isinstance(text, Missing) else shown(text)

    if not event.when:
        yield Event(event.name, text_for(lineup.rules), event.total)
        return
    first_rounds: dict[str, int] = {}
    for combatant in lineup.combatants:
        if not combatant.entry.player and combatant.figures.holds(event.when):
            text, arrives = text_for(combatant.figures), combatant.entry.arrives
            first_rounds[text] = min(arrives, first_rounds.get(text, arrives))
    yield from (Event(event.name, text, event.total, (first,)) for text, first in first_rounds.items())


class PlaceInOrder(NamedTuple):
    number: int  # those who act at once have the same
    turn: Slot | Event


def places_in(order: TurnOrder, events: Sequence[Event], initiative: Initiative) -> list[PlaceInOrder]:
    """An event loses ties, and waits for an ambush. With no total, or in an order that has none, it comes last."""
    sign = sign_of(initiative)
    turns: list[Slot | Event] = list(order)
    for event in (each for each in events if each.takes_a_turn):
        behind = (place for place, turn in enumerate(turns) if _comes_before(event, turn, sign))
        turns.insert(next(behind, len(turns)), event)
    places, number = [], 1
    for turn in turns:
        places.append(PlaceInOrder(number, turn))
        if not (isinstance(turn, Slot) and turn.tie is LastResort.AT_ONCE):
            number += 1
    return places


def _comes_before(event: Event, turn: Slot | Event, sign: int) -> bool:
    if event.total is None or (isinstance(turn, Slot) and turn.is_an_ambush and turn.pass_number == 1):
        return False
    if turn.total is None:
        return isinstance(turn, Event)
    is_in_a_later_pass = isinstance(turn, Slot) and turn.pass_number > 1
    return is_in_a_later_pass or sign * event.total > sign * turn.total
