"""The named things of a game: fields, derived values, lists, band tables and tracks."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeAlias

from generator.core.bundled import CONTENT
from generator.core.problems import Location
from generator.formula.figure import UNKNOWN, Style, Value
from generator.formula.syntax import Formula
from generator.rules.distance import Squares
from generator.text.names import fold

TYPES = ("integer", "number", "text", "prose", "flag", "dice", "distance", "choice", "stat", "template")
FREE_TEXT_TYPES = ("text", "prose")
WORD_TYPES = (*FREE_TEXT_TYPES, "choice", "template")
PLAYERS, FOES = "players", "foes"  # who alone may have a figure
# In the formulas of every game. It may take the others for itself, but automatic layouts depend on the first.
FORMULA_WORDS = ("name", "foe", "blank")
CHARACTER_NAMES = (*FORMULA_WORDS, "player", "unmapped", "morale")
STAT_PARTS = ("name", "label", "score", "modifier")  # what a loop over the stats sees of each
Typed: TypeAlias = Value | Squares


@dataclass(frozen=True)
class Definition:
    """One named figure. A field has no formula; a value has one; a value that is `stated` may also be entered."""

    id: str
    label: str
    where: Location = field(repr=False)
    type: str = "integer"
    formula: Formula | None = None
    takes: tuple[str, ...] = ()
    over: Formula | None = None  # the inputs of a chart
    stated: str = ""  # "warn" or "quiet"
    warn_when: Formula | None = None
    default: Typed = UNKNOWN
    otherwise: Formula | None = None  # works out a field that is left out
    adjusted: Formula | None = None  # what the rules make of a field, after its modifiers
    final: bool = False  # once entered, only the modifiers that the GM wrote and listed change it
    required: bool = False
    keeps_best: bool = False  # of the choices of an item that is both listed and granted, the later one stands
    lowest: int | None = None
    highest: int | None = None
    choices: tuple[str, ...] = ()
    of: str = ""  # the list, folded, in which the character must have an item of this name
    open: bool = False
    many: bool = False
    aliases: tuple[str, ...] = ()
    rolled: str = ""  # "always" or "in_fight": dice may stand for the number
    roll_from: Formula | None = None
    ticks: str = ""
    spent_as: tuple[str, ...] = ()  # its names under a character's `spent`
    style: Style = field(default_factory=Style)
    term: str | None = None  # its name inside other workings, where that is not the label
    quiet: bool = False
    hidden: bool = False
    footnote: bool = True  # whether an option that is changed marks the figures that rest on it
    only: str = ""  # PLAYERS or FOES
    is_a_stat: bool = False
    assumed: str = ""
    help: str = ""

    @property
    def enterable(self) -> bool:
        return self.formula is None or bool(self.stated)

    @property
    def is_ours(self) -> bool:
        """Whether every game has it."""
        return self.where.source.path == CONTENT / "base.yaml"


def is_meant_for(only: str, is_a_foe: bool) -> bool:
    return only != (PLAYERS if is_a_foe else FOES)


@dataclass(frozen=True)
class Check:
    """A warning that a game gives when its condition holds."""

    when: Formula
    message: str
    about: str


@dataclass(frozen=True)
class Schema:
    """The figures of a character, or of the items in one of its lists, by folded id."""

    definitions: Mapping[str, Definition]
    checks: tuple[Check, ...] = ()

    @cached_property
    def by_spelling(self) -> dict[str, Definition]:
        aliases = {fold(alias): d for d in self.definitions.values() for alias in d.aliases}
        return aliases | dict(self.definitions)


@dataclass(frozen=True)
class ItemList:
    id: str
    label: str
    schema: Schema
    aliases: tuple[str, ...] = ()
    single: bool = False
    open: bool = False  # a bare name need not be in the library
    always: bool = False  # every entry of the game's library is on every character
    short: tuple[str, ...] = ()  # the fields that `Name: value` may set
    main: str = ""  # what an item counts as in arithmetic
    named_by: str = ""  # the character's text field that names its items, if a file does not list them itself
    number: str = ""  # the field that a number in an item's name sets: "Paladin 5", "Longsword +1"
    brackets: str = ""  # the field that words in brackets after a name set, if its library entry has that field
    temporary: bool = False  # its items are conditions, whose modifiers come last and reach what a file states
    works_when: Formula | None = None  # an item's modifiers and grants count only while this holds
    grant_level: Formula | None = None  # what a grant's `from` is compared with
    also_under: tuple[str, ...] = ()  # other lists in which a file may have written an item that is granted here
    personal: tuple[str, ...] = ()  # fields that are about the owner's copy, and not about what the thing is
    described_under: str = ""  # the list whose entries in the books complete the game's own of this one
    library_is_a_sample: bool = False  # so a name that is like one of its entries is seldom a slip
    is_bundled: bool = False  # it comes with gmfolio

    @property
    def text_fields(self) -> list[Definition]:
        """Those in which a GM writes words of their own, which no figure can stand for."""
        fields = (each for each in self.schema.definitions.values() if not (each.formula or each.hidden or each.of))
        return [each for each in fields if each.type in FREE_TEXT_TYPES]


@dataclass(frozen=True)
class Band:
    limit: Formula
    value: Value


@dataclass(frozen=True)
class BandTable:
    id: str
    label: str
    mode: str  # "up_to", "from" or "exact"
    bands: tuple[Band, ...]
    otherwise: Value | None


@dataclass(frozen=True)
class Track:
    """Each point fills a space with the first mark; when all are full, with the next."""

    id: str
    label: str
    size: Formula
    marks: tuple[str, ...]
    shape: str
    write_in: bool = False  # it goes up and down in steps too large to tick
    numbered: str = ""  # "up" or "down": each space shows its number
    labels: Formula | None = None  # or these words
    only: str = ""  # PLAYERS or FOES
    is_filled_by_rules: bool = False  # and not by a character's `damage` or `spent`

    def mark_id(self, mark: str) -> str:
        return f"{self.id}_{mark}"
