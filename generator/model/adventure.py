"""An adventure: its text in sections, and the creatures, fights and handouts that were found in it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from generator.core.problems import Location, Named
from generator.model.character import Character, Item
from generator.model.encounter import Booking, Encounter, RosterEntry
from generator.model.settings import Settings
from generator.model.written import Box, FightHere, Part, Words, one_line, text_of, within, words_in
from generator.rules.game import Game


class KeyedArea(NamedTuple):
    label: str  # B4, or 12a
    as_typed: str  # with any word before it, as in Area 12a
    name: str


@dataclass(frozen=True)
class Section:
    """A heading, and all that comes before the next. What stands before the first heading has level 0."""

    key: str  # made of its title, so that its rolls outlast changes to other sections
    title: Words
    level: int
    where: Location
    parts: tuple[Part, ...]
    area: KeyedArea | None = None
    kicker: tuple[str, str] | None = None  # its title in two halves, as in Part Two, and Under the Hill
    names: tuple[str, ...] = ()  # others that links may call it by
    named: tuple[str, ...] = ()  # the creatures in it, in order
    unmatched: tuple[Named, ...] = ()  # names in bold that are no creature's
    cleared: bool = False  # on a night, which then has nothing of it but its title

    @property
    def name(self) -> str:
        return one_line(self.title)

    @property
    def text(self) -> str:
        return "\n".join(text_of(words) for part in within(self.parts) for words in words_in(part))

    @property
    def fights(self) -> list[FightHere]:
        return [part for part in within(self.parts) if isinstance(part, FightHere)]


def headed_by(first: int, sections: Sequence[Section]) -> range:
    """Its own place, and those of the sections under it."""
    ends = (place for place in range(first + 1, len(sections)) if sections[place].level <= sections[first].level)
    return range(first, next(ends, len(sections)))


def stages_of(sections: Sequence[Section]) -> dict[int, list[int]]:
    """What is cleared in one go, as places by the first of them.

    A keyed area takes what is under it, but for other areas. A fight outside any area takes only its own section,
    since that may head a whole chapter.
    """
    areas = (first for first, section in enumerate(sections) if section.area)
    owners = {place: place for place, section in enumerate(sections) if section.fights}
    owners |= {place: first for first in areas for place in headed_by(first, sections)}
    stages: dict[int, list[int]] = {}
    for place in sorted(owners):
        stages.setdefault(owners[place], []).append(place)
    return stages


@dataclass(frozen=True)
class Adventure:
    id: str
    name: str
    where: Location
    game: Game
    settings: Settings
    sections: tuple[Section, ...]
    encounters: Mapping[str, Encounter]  # by id. The party is kept apart, as it is the same in all of them
    party: tuple[RosterEntry, ...]
    creatures: Mapping[str, Character]  # by name: all that it names or gives a stat block for
    own_creatures: tuple[str, ...]  # the names of the latter
    glossaries: Mapping[str, tuple[Item, ...]]
    subtitle: str = ""
    cover: tuple[Part, ...] = ()
    footers: tuple[str, ...] = ()
    public_name: str = ""
    is_whole: bool = True  # a night may take only some sections
    table: int = 0  # the number of the table that plays it, on a night with variants

    @property
    def fights(self) -> tuple[Booking, ...]:
        encounters = (self.encounters[fight.id] for section in self.sections for fight in section.fights)
        return tuple(Booking(replace(each, party=each.party or self.party), 0, altered=True) for each in encounters)

    @property
    def handouts(self) -> list[Box]:
        parts = (part for section in self.sections for part in within(section.parts))
        return [part for part in parts if isinstance(part, Box) and part.kind == "handout"]

    def with_fights(self, change: Callable[[Booking], Booking]) -> "Adventure":
        changed = (change(booking).encounter for booking in self.fights)
        apart = (replace(each, party=()) if each.party == self.party else each for each in changed)
        return replace(self, encounters={encounter.id: encounter for encounter in apart})
