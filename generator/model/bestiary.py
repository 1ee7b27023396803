"""The creatures that a fight or a page may draw on, and how they are asked for."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Protocol

from generator.core.problems import Location
from generator.model.character import Character
from generator.text.names import fold
from generator.text.numerals import Number

ANYWHERE, UNDERWATER = "any", "underwater"
HABITATS = (
    *("arctic", "coastal", "desert", "forest", "grassland", "hill"),
    *("mountain", "planar", "swamp", "underdark", UNDERWATER, "urban"),
)
OWN_FOES, BOOK, BOTH = "foes", "bestiary", "both"


class Bestiary(Protocol):
    """A book's creatures are read only when they are asked for, since most draws need none of them."""

    @property
    def own(self) -> tuple[Character, ...]:
        """Those in foes/, as their files have them."""

    def of_the_book(self, habitats: tuple[str, ...]) -> list[Character]:
        """At least all that suit these habitats. One of the campaign's own stands in for its namesake."""

    def with_its_ways(self, foe: Character) -> Character:
        """Where it lives and with whom. What its file does not say, its namesake in a book may."""


@dataclass(frozen=True)
class Filter:
    name: str
    any_of: tuple[str, ...] = ()
    lowest: Number | None = None
    highest: Number | None = None


@dataclass(frozen=True)
class Search:
    """Which creatures are wanted."""

    where: Location
    bestiary: Bestiary
    source: str = ""  # OWN_FOES, BOOK or BOTH, if the GM has said
    habitats: tuple[str, ...] = ()
    filters: tuple[Filter, ...] = ()
    takes_the_harmless: bool = False


@dataclass(frozen=True)
class Generation:
    """A request for foes that fill a difficulty's budget, or that give the party a chance of winning."""

    difficulty: str
    search: Search
    most_foes: int
    most_kinds: int
    says_how_many: bool  # `most_foes` is the GM's own
    wins: float = 0  # in place of the difficulty


def suits(its_own: Iterable[str], wanted: Sequence[str]) -> bool:
    """Whether a creature of these habitats may be met in one of those."""
    asked = set(map(fold, wanted))
    return not asked or ANYWHERE in asked or not {ANYWHERE, *asked}.isdisjoint(map(fold, its_own))
