"""A whole game."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from generator.core.problems import Named
from generator.dice.rolls import Dice
from generator.formula.scope import Scope
from generator.formula.syntax import Formula
from generator.rules.between_nights import BetweenNights
from generator.rules.combat import Combat
from generator.rules.definitions import BandTable, Definition, ItemList, Schema, Track, Typed
from generator.rules.initiative import Initiative
from generator.rules.layout import Layout
from generator.text.names import fold


@dataclass(frozen=True)
class Reach:
    """How far a combatant gets in one turn, and what that lets it do."""

    label: str
    squares: Formula
    within: Formula | None = None  # how many squares from an enemy is near enough, if not next to them
    when: Formula | None = None
    swims: Formula | None = None  # its squares if it swims, counting any that it has walked
    flies: Formula | None = None  # the same, if it flies


@dataclass(frozen=True)
class Scale:
    """One way to rate a fight's cost."""

    budgets: tuple[tuple[str, Formula], ...]  # easiest first, each for one member of the party
    source: str = ""
    when: Formula | None = None
    are_thresholds: bool = False  # each is where its level begins, and not where it ends
    multiplier: Formula | None = None  # of the cost. It sees how many are on each side


@dataclass(frozen=True)
class Difficulty:
    cost: Formula
    unit: str
    scales: tuple[Scale, ...]  # the first whose `when` holds is used
    is_awarded: bool = False  # the players share the cost as their reward
    rank: str = ""  # the figure, folded, that tells how strong a foe is

    @property
    def levels(self) -> list[str]:
        return list(dict.fromkeys(name for scale in self.scales for name, _ in scale.budgets))


@dataclass(frozen=True)
class Book:
    """Creatures and entries that come with gmfolio, in a folder of content/books."""

    id: str
    house_rules: tuple[tuple[str, Typed], ...]  # under these it is looked in first


@dataclass(frozen=True)
class Swimming:
    can: Formula | None = None
    must: Formula | None = None  # it is placed in water


@dataclass(frozen=True)
class LootResult:
    id: str
    label: str
    text: str


@dataclass(frozen=True)
class TickPhrase:
    """Words in an item's name or text that earn tick boxes. # stands for the number of boxes."""

    words: str
    each: bool


@dataclass(frozen=True)
class Creation:
    """The game's own way to make a character."""

    stat_dice: Dice | None = None
    stat_rolls: int = 0
    draws: tuple[tuple[str, tuple[str, ...]], ...] = ()
    own_dice: tuple[tuple[str, Dice], ...] = ()  # for stats that are each rolled their own way, by id
    asks: tuple[tuple[str, str], ...] = ()  # the keys that a new player's file begins with, each with an example
    usual_foe: str = ""  # the creature of a book that a new foe is a copy of


@dataclass(frozen=True)
class Icons:
    """For whoever names none of their own."""

    player: str
    foe: str
    words: tuple[tuple[str, str], ...]  # each with its icon
    players_by: Formula | None  # what is searched for them, as a foe's name is


@dataclass(frozen=True)
class Game:
    """Its repr is its id and the digest of its files, which is all that a cache key needs."""

    id: str
    digest: str
    name: str = field(repr=False)
    about: str = field(repr=False)
    credit: str = field(repr=False)
    attribution: str = field(repr=False)  # what a licence requires every print job to say
    accent: str = field(repr=False)
    theme: Named | None = field(repr=False)
    unit: str = field(repr=False)
    annotates_distances: bool = field(repr=False)
    squares_function: str = field(repr=False)  # the value that turns a distance into squares, if not by rounding down
    range_bands: str = field(repr=False)
    stats: tuple[Definition, ...] = field(repr=False)
    stats_open: bool = field(repr=False)
    stats_have_modifiers: bool = field(repr=False)
    options: Mapping[str, Definition] = field(repr=False)
    schema: Schema = field(repr=False)
    lists: Mapping[str, ItemList] = field(repr=False)
    bands: Mapping[str, BandTable] = field(repr=False)
    tracks: tuple[Track, ...] = field(repr=False)
    health: Track | None = field(repr=False)  # the track that damage is marked on
    initiative: Initiative = field(repr=False)
    reach: tuple[Reach, ...] = field(repr=False)
    footprint: Formula | None = field(repr=False)  # how many squares across a creature is
    icons: Icons = field(repr=False)
    boss: Formula | None = field(repr=False)  # whose fight is never brief, unless the GM says so
    difficulty: Difficulty | None = field(repr=False)
    combat: Combat | None = field(repr=False)
    between_nights: BetweenNights = field(repr=False)
    swimming: Swimming = field(repr=False)
    books: tuple[Book, ...] = field(repr=False)
    spare_names: tuple[str, ...] = field(repr=False)  # for whoever the GM must make up at the table
    loot_results: tuple[LootResult, ...] = field(repr=False)
    tick_phrases: tuple[TickPhrase, ...] = field(repr=False)
    creation: Creation = field(repr=False)
    cards: tuple[str, ...] = field(repr=False)
    layout: Layout = field(repr=False)
    scope: Scope = field(repr=False)

    @cached_property
    def stats_by_spelling(self) -> dict[str, Definition]:
        return {fold(name): stat for stat in self.stats for name in (*stat.aliases, stat.label, stat.id)}

    @cached_property
    def modifier_ids(self) -> list[str]:
        """Folded, one for each stat."""
        return [fold(f"{stat.id}_mod") for stat in self.stats] if self.stats_have_modifiers else []

    @cached_property
    def lists_by_spelling(self) -> dict[str, ItemList]:
        return {fold(alias): each for each in self.lists.values() for alias in each.aliases} | dict(self.lists)

    @cached_property
    def character_keys(self) -> frozenset[str]:
        """The folded keys that this game adds to a character's file."""
        fields = (key for key, each in self.schema.by_spelling.items() if each.enterable and each not in self.stats)
        return frozenset((*fields, *(key for key, each in self.lists_by_spelling.items() if not each.named_by)))

    @cached_property
    def written_lists(self) -> dict[str, ItemList]:
        """Those that are keys of a character's file, and that print."""
        return {key: each for key, each in self.lists.items() if not each.named_by}

    def spellings_of(self, item_list: ItemList) -> tuple[str, ...]:
        """Its id, and those of its aliases that a game has not taken for something else."""
        taken = {*self.lists, *(() if item_list.named_by else self.schema.definitions)}
        return item_list.id, *(alias for alias in item_list.aliases if fold(alias) not in taken)

    def label_of(self, name: str) -> str:
        """What a name in a formula is called in print."""
        key = fold(name)
        if stat := self.stats_by_spelling.get(key):
            return stat.term or stat.id
        named = self.schema.definitions.get(key) or self.options.get(key) or self.lists.get(key) or self.bands.get(key)
        return named.label if named else name.replace("_", " ")

    @property
    def other_tracks(self) -> list[Track]:
        return [track for track in self.tracks if track != self.health]

    def __hash__(self) -> int:
        return hash(self.digest)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and (self.id, self.digest) == (other.id, other.digest)
