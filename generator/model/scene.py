"""A place that is not a fight: its rooms, people, shops, tables and clocks."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from generator.core.problems import Location
from generator.dice.rolls import Dice
from generator.model.character import Character, Loot
from generator.model.encounter import Booking, RosterEntry
from generator.model.maps.battlemap import BattleMap
from generator.model.maps.scene_ground import RoomSpot, SceneGround
from generator.model.maps.squares import Square
from generator.model.roll_tables import RollTable
from generator.model.settings import Settings
from generator.model.text import Passage, Picture
from generator.rules.game import Game


@dataclass(frozen=True)
class Hazard:
    name: str
    text: str = ""
    secret: str = ""
    at: tuple[Square, ...] = ()


@dataclass(frozen=True)
class Person:
    name: str = ""
    public_name: str = ""
    role: str = ""
    look: str = ""
    portrait: Picture | None = None
    card: bool = False
    manner: str = ""
    wants: str = ""
    knows: str = ""
    secret: str = ""
    text: str = ""
    character: Character | None = None


@dataclass(frozen=True)
class Contents:
    """What a room holds, or a scene outside any room."""

    read_aloud: str = ""
    text: str = ""
    secret: str = ""
    fights: tuple[Booking, ...] = ()
    hazards: tuple[Hazard, ...] = ()
    loot: tuple[Loot, ...] = ()

    def with_fights(self, change: Callable[[Booking], Booking]) -> "Contents":
        return replace(self, fights=tuple(map(change, self.fights)))


@dataclass(frozen=True)
class Room:
    number: int  # what its rolls are seeded from, and a digit on the map stands for
    label: str  # what is printed: its number, unless the GM calls it B4 or 12a
    name: str
    where: Location
    at: Square | None  # None if there is no map, or until a generated one is drawn
    contents: Contents
    people: tuple[Person, ...] = ()
    cleared: bool = False


@dataclass(frozen=True)
class Ware:
    name: str
    price: str = ""
    count: Dice | None = None
    text: str = ""
    secret: str = ""
    hidden: bool = False  # under the counter, and so not on the price list


@dataclass(frozen=True)
class Shop:
    name: str
    stock: tuple[Ware, ...]
    read_aloud: str = ""
    text: str = ""
    secret: str = ""
    style: str = "plain"  # of its price list


@dataclass(frozen=True)
class Clock:
    name: str
    size: int
    filled: int = 0
    text: str = ""


@dataclass(frozen=True)
class Scene:
    id: str
    name: str
    where: Location
    game: Game
    settings: Settings
    contents: Contents
    public_name: str = ""
    subtitle: str = ""
    party: tuple[RosterEntry, ...] = ()
    map: BattleMap | None = None
    scale: str = ""  # what a square stands for, if that is not the game's own length
    entrance: int | None = None  # the number of the room that the party comes in by
    rooms: tuple[Room, ...] = ()  # by number, with each labelled one after the room that it follows in the file
    people: tuple[Person, ...] = ()  # with those who are written in its rooms
    shops: tuple[Shop, ...] = ()
    tables: tuple[RollTable, ...] = ()
    clocks: tuple[Clock, ...] = ()
    handouts: tuple[Passage, ...] = ()
    left_out: tuple[str, ...] = ()  # the kinds of piece that its own file keeps out of a night's job
    table: int = 0  # the number of the table that plays it, on a night with variants

    @property
    def all_contents(self) -> tuple[Contents, ...]:
        return self.contents, *(room.contents for room in self.rooms)

    @property
    def ground(self) -> SceneGround | None:
        rooms = tuple(RoomSpot(room.number, room.at, room.where) for room in self.rooms)
        hazards = tuple(square for contents in self.all_contents for hazard in contents.hazards for square in hazard.at)
        return SceneGround(self.id, self.settings.seed, self.map, self.scale, rooms, hazards) if self.map else None

    @property
    def all_fights(self) -> tuple[Booking, ...]:
        return _each_once(booking for contents in self.all_contents for booking in contents.fights)

    @property
    def fights(self) -> tuple[Booking, ...]:
        """Those that are still to be fought."""
        open_places = (self.contents, *(room.contents for room in self.rooms if not room.cleared))
        return _each_once(each for contents in open_places for each in contents.fights if not each.encounter.cleared)

    @property
    def players(self) -> int:
        """In its own party, or else in the largest that its fights have."""
        return len(self.party) or max((len(booking.encounter.party) for booking in self.all_fights), default=0)

    def with_fights(self, change: Callable[[Booking], Booking]) -> "Scene":
        rooms = tuple(replace(room, contents=room.contents.with_fights(change)) for room in self.rooms)
        return replace(self, contents=self.contents.with_fights(change), rooms=rooms)


def _each_once(bookings: Iterable[Booking]) -> tuple[Booking, ...]:
    """However many rooms name it."""
    return tuple({booking.key: booking for booking in bookings}.values())
