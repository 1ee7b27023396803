"""The field of a form that one of a game's definitions calls for, and the way between its text and a file's value."""

from typing import Any, NamedTuple

from generator.load.drafts.forms import with_numbers
from generator.rules.definitions import Definition
from generator.rules.game import Game
from generator.text.punctuation import split_list

_PROSE = ("prose", "template")


class Field(NamedTuple):
    name: str
    label: str
    help: str = ""
    choices: tuple[str, ...] = ()
    is_closed: bool = False  # to anything but those
    is_long: bool = False
    otherwise: str = ""  # what it comes to when it is left empty


def field_for(definition: Definition, name: str, game: Game) -> Field:
    choices = {"flag": ("yes", "no"), "stat": tuple(stat.id for stat in game.stats)}.get(definition.type)
    takes_others = definition.open or definition.many or (definition.type == "stat" and game.stats_open)
    label = definition.label + (f" ({game.unit})" if definition.type == "distance" else "")
    choices = choices or definition.choices
    return Field(name, label, definition.help, choices, bool(choices) and not takes_others, definition.type in _PROSE)


def as_text(value: Any, is_long: bool = False) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{name} {as_text(inner)}".strip() for name, inner in value.items())
    if isinstance(value, list):
        return "\n".join(f"- {as_text(each)}" for each in value) if is_long else ", ".join(map(as_text, value))
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "" if value is None else str(value).strip()


def as_value(text: str, definition: Definition) -> Any:
    """None if it is empty."""
    if definition.type == "flag" and text in ("yes", "no"):
        return text == "yes"
    return with_numbers(split_list(text) if definition.many and text else text)
