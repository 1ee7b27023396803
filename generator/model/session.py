"""Game nights, and the screen that a night or a whole campaign has."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from pathlib import PurePosixPath

from generator.core.problems import Location
from generator.model.adventure import Adventure
from generator.model.bestiary import Search
from generator.model.character import Character, Item
from generator.model.encounter import Booking, Encounter
from generator.model.roll_tables import RollTable
from generator.model.scene import Scene
from generator.model.settings import Settings
from generator.model.text import Passage
from generator.rules.game import Game
from generator.text.names import naturally


@dataclass(frozen=True)
class Visit:
    """A scene as one night plays it."""

    scene: Scene
    altered: bool  # by the night's party, seed or settings


@dataclass(frozen=True)
class Episode:
    """As much of an adventure as one night plays."""

    adventure: Adventure
    altered: bool  # by that, or by the night's party, seed or settings


Listed = Booking | Visit | Episode


def place_of(listed: Listed) -> Encounter | Scene | Adventure:
    if isinstance(listed, Episode):
        return listed.adventure
    return listed.encounter if isinstance(listed, Booking) else listed.scene


@dataclass(frozen=True)
class Screen:
    """What a GM screen is made from: the campaign's, or one night's."""

    name: str
    where: Location
    game: Game
    settings: Settings
    party: tuple[Character, ...] = ()
    programme: tuple[Listed, ...] = ()  # in order, with the fights that its scenes and adventures bring
    cleared: tuple[str, ...] = ()  # the names of fights that it lists, and that are over
    panels: tuple[Passage, ...] = ()
    tables: tuple[RollTable, ...] = ()
    notes: str = ""
    secret: str = ""
    glossaries: Mapping[str, tuple[Item, ...]] = field(default_factory=dict)
    off_script: Search | None = None
    conditions: Mapping[str, tuple[Item, ...]] = field(default_factory=dict)  # for that page: all, by their lists
    campaign: str = ""  # its name
    table: int = 0  # the number of the table that it is for, on a night with variants


def place_among_nights(day: str, file: str) -> tuple[object, ...]:
    """A key for sorting. Those with no date yet come last."""
    return not day, day, naturally(PurePosixPath(file).stem), file


@dataclass(frozen=True)
class PlayedNight:
    """No more of its file is read, so that whatever it names can change or go."""

    id: str
    name: str
    where: Location
    game: Game
    day: date | None


@dataclass(frozen=True)
class Session:
    id: str
    screen: Screen
    day: date | None = None
    altered_party: tuple[str, ...] = ()  # the ids of those whose sheet differs on this night
    variants: int = 0  # how many tables play it
    printed: tuple[str, ...] | None = None  # the keys of what is on paper already, once `gmfolio printed` has been run

    def screens(self) -> dict[int, Screen]:
        """By the number of the table that each is for, which is 0 on a night with no variants."""
        if not self.variants:
            return {0: self.screen}
        return {table: _at_table(self.screen, table) for table in range(1, self.variants + 1)}


def _at_table(screen: Screen, table: int) -> Screen:
    def fight(booking: Booking) -> Booking:
        return replace(booking, encounter=replace(booking.encounter, table=table), altered=True)

    def at_table(listed: Listed) -> Listed:
        if isinstance(listed, Visit):
            return Visit(replace(listed.scene.with_fights(fight), table=table), altered=True)
        if isinstance(listed, Episode):
            return Episode(replace(listed.adventure.with_fights(fight), table=table), altered=True)
        return fight(listed)

    return replace(screen, programme=tuple(map(at_table, screen.programme)), table=table)
