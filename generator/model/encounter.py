"""Encounters, and who takes part in them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from generator.core.problems import Location, Named
from generator.dice.rolls import Dice
from generator.model.bestiary import Generation
from generator.model.character import Character, Item, Loot
from generator.model.maps.battlemap import BattleMap
from generator.model.maps.scene_ground import FromARoom
from generator.model.maps.squares import Square
from generator.model.settings import Settings
from generator.model.text import Passage
from generator.rules.definitions import Typed
from generator.rules.distance import DistanceRoll
from generator.rules.game import Game
from generator.text.names import slug

PARTY, ALLIES, FOES = "party", "allies", "foes"


@dataclass(frozen=True)
class RosterEntry:
    """One line of a roster: some copies of a character, or with `table` a number of draws from weighted entries."""

    key: str  # what its rolls are seeded from
    where: Location
    side: str
    character: Character | None = None
    player: bool = False
    count: Dice = field(default_factory=lambda: Dice((), 1))
    at: tuple[tuple[Square, Location], ...] = ()
    finds_its_place: bool = False  # at: auto
    hidden: bool = False
    arrives: int = 1
    arrival_roll: Dice | None = None  # until it is rolled, `arrives` is the least that it can give
    group: str = ""  # those with the same one share a turn
    weight: int = 1
    table: tuple["RosterEntry", ...] = ()
    notes: str = ""  # those written in this entry, as against the character's own file
    owner: str = ""  # the name of the player whose companion this is
    as_written: Character | None = None  # a player whom this entry changes or writes out, whatever a night changes
    changes_to: Character | None = None  # and that player as their own file has them, if they have one

    @property
    def sheet_id(self) -> str:
        """What a player's sheet is filed under, on a night."""
        return self.key if self.character and self.key == self.character.id else slug(self.key) or "player"


def most_heads(entries: Iterable[RosterEntry]) -> int:
    return sum(entry.count.highest * max((most_heads([row]) for row in entry.table), default=1) for entry in entries)


@dataclass(frozen=True)
class TimedEvent:
    """A turn that is nobody's. With no `rounds` and no `every`, it comes in every round."""

    name: str
    text: str
    rounds: tuple[Dice, ...]
    every: int | None  # from the last of its rounds on
    total: int | None


@dataclass(frozen=True)
class Encounter:
    id: str
    name: str
    where: Location
    game: Game
    settings: Settings
    own_rules: Mapping[str, Typed] = field(default_factory=dict)
    party: tuple[RosterEntry, ...] = ()
    others: tuple[RosterEntry, ...] = ()
    generate: Generation | None = None
    orders: int = 1
    rounds: int | None = None
    events: tuple[TimedEvent, ...] = ()
    variants: int = 0
    ambush: Named | None = None
    initiative: Named | None = None
    awaited: tuple[str, ...] = ()  # folded: whom those two may name although the party is left to a night
    distance: Typed | None = None
    distance_roll: DistanceRoll | None = None  # gives the distance, once the fight is rolled
    distance_where: Location | None = None
    distance_asked: Typed | None = None  # once everyone is placed, if the map has given another
    map: BattleMap | None = None
    from_a_room: FromARoom | None = None  # which gives the map, once the fight is rolled
    places_everyone: bool = False  # at: auto
    public_name: str = ""
    subtitle: str = ""
    read_aloud: str = ""
    tactics: str = ""
    morale: str = ""
    secret: str = ""
    notes: str = ""
    loot: tuple[Loot, ...] = ()
    handouts: tuple[Passage, ...] = ()
    glossaries: Mapping[str, tuple[Item, ...]] = field(default_factory=dict)
    cleared: bool = False
    table: int = 0  # the number of the table that plays it, on a night with variants
    is_in_a_book: bool = False  # an adventure's, which must be played from that alone

    @property
    def foes_vary(self) -> bool:
        return bool(self.generate) or any(entry.table or entry.count.handfuls for entry in self.others)


@dataclass(frozen=True)
class Booking:
    """An encounter as one night or scene plays it."""

    encounter: Encounter
    variant: int
    altered: bool  # by the night's party, seed or settings

    @property
    def key(self) -> str:
        """Tells this fight from the night's others."""
        return f"{self.encounter.id}/{self.variant}"
