"""The values that formulas work on, and the Figure that carries one with its working."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple, TypeAlias

from generator.core.problems import BadValue
from generator.dice.odds import Odds
from generator.dice.rolls import Dice
from generator.formula.notes import Note
from generator.text.names import fold
from generator.text.numerals import Number

SUM, PRODUCT, ATOM = 1, 2, 3
# The formats that print a per cent sign: 0.45 as 45%, 45 as 45%, and 1.5 as 150%.
CHANCE, POINTS, RATIO = "percent", "points", "ratio"


class Missing(Enum):
    UNKNOWN = "?"  # left out, and prints as an empty box
    NONE = "none"  # does not apply, and prints as nothing


UNKNOWN, NONE = Missing.UNKNOWN, Missing.NONE


class Markdown(str):
    """Text whose markup is honoured in print."""

    __slots__ = ()


class Record(ABC):
    """Something with named figures: a character or one of its items."""

    name: str

    @abstractmethod
    def get(self, name: str) -> "Figure": ...

    @abstractmethod
    def call(self, name: str, arguments: Sequence["Figure"]) -> "Figure": ...

    def has_function(self, name: str) -> bool:
        return False

    def entry(self, name: str) -> "Figure":
        """A field before any modifier, or none if it was left out."""
        raise BadValue("entered takes the name of a field, as in entered(damage)")

    def as_spelled(self, spelling: str) -> "Figure":
        """The figure that a formula means by this name."""
        return self.get(fold(spelling))

    def in_a_sum(self, figure: "Figure") -> "Figure":
        """What a formula means by one of this record's figures when it does arithmetic with it."""
        return figure

    @abstractmethod
    def main(self) -> "Figure":
        """What this record counts as in arithmetic."""


@dataclass(frozen=True)
class Records:
    """A list of records that can also be looked into by name."""

    members: tuple[Record, ...]
    find: Callable[[str], Record] | None = None


Value: TypeAlias = Number | str | Dice | Odds | Missing | Record | Records | tuple["Value", ...]


class Style(NamedTuple):
    unit: str = ""
    formats: tuple[str, ...] = ()


class Figure(NamedTuple):
    value: Value
    working: str = ""  # how it reads inside another figure's working: "Speed 2"
    notes: tuple[Note, ...] = ()  # the assumptions and house rules it rests on
    binding: int = ATOM
    quiet: bool = False  # a zero that a sum's working leaves out
    detail: str | None = None  # a named figure's own working
    style: Style = Style()
    id: str = ""  # of the stat, field, value or option that it is; empty for the result of a sum
    spent: int = 0  # how many of its boxes print marked

    @property
    def explanation(self) -> str:
        return self.working if self.detail is None else self.detail


def notes_of(*figures: Figure) -> tuple[Note, ...]:
    return tuple(dict.fromkeys(note for figure in figures for note in figure.notes))
