"""Blocks with their lengths, as the templates receive them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple, Protocol

from generator.document.blocks import Block, Handout, MapKey, notes_in
from generator.document.spans import Icon, Text
from generator.formula.notes import Note
from generator.layout.shapes import Drawing
from generator.layout.space import Space
from generator.model.text import Picture
from generator.model.themes.theme import Theme


class PlacedWriteIn(NamedTuple):
    ems: float  # its width; 0 for one that only makes its line tall enough to write on
    figure: str = ""
    tall_ems: float = 0  # its height, if that is more than one line's


class PlacedTicks(NamedTuple):
    drawing: Drawing
    figure: str = ""


class PlacedIcon(NamedTuple):
    icon: Icon
    side: float
    figure: str = ""


class PlacedSpace(NamedTuple):
    """A space in an element of its own.

    If a run of words fits its line but the space that ends the run does not, WeasyPrint breaks the line after the
    first word. That is ugly, and is a line more than was measured.
    """

    small: bool
    figure: str = ""


PlacedSpan = Text | PlacedSpace | PlacedWriteIn | PlacedTicks | PlacedIcon
PlacedText = tuple[PlacedSpan, ...]


@dataclass(frozen=True)
class Placed:
    source: Block  # as much of it as was placed
    outer_height: float  # with its padding, rules and the gap below it


@dataclass(frozen=True)
class PlacedHeader(Placed):
    kind: ClassVar[str] = "header"
    style: str
    title: str
    points: float
    subtitle: PlacedText
    tag: str
    rank: PlacedText
    portrait: Picture | None
    icon: PlacedIcon | None  # where there is no portrait
    portrait_size: tuple[float, float]
    widths: tuple[float, float, float]  # of the portrait, the title and the corner
    height: float  # of the portrait or the corner, whichever is taller
    tag_is_game: bool


@dataclass(frozen=True)
class PlacedHeading(Placed):
    kind: ClassVar[str] = "heading"
    style: str
    text: PlacedText


@dataclass(frozen=True)
class PlacedParagraph(Placed):
    kind: ClassVar[str] = "paragraph"
    style: str  # its classes
    text: PlacedText
    indent: float = 0


@dataclass(frozen=True)
class PlacedOpening(Placed):
    kind: ClassVar[str] = "opening"
    kicker: PlacedText
    title: PlacedText
    subtitle: PlacedText
    points: float
    above: float
    emblem: float  # its side, or 0 for none
    width: float


class PlacedRow(NamedTuple):
    cells: tuple[PlacedText, ...]
    note: PlacedText
    height: float
    tinted: bool


@dataclass(frozen=True)
class PlacedTable(Placed):
    kind: ClassVar[str] = "table"
    style: str
    headers: tuple[PlacedText, ...]
    rows: tuple[PlacedRow, ...]
    widths: tuple[float, ...]


class PlacedBox(NamedTuple):
    label: PlacedText
    value: PlacedText
    note: PlacedText
    width: float
    points: float
    height: float
    shield: bool
    lists: tuple[PlacedText, ...]


@dataclass(frozen=True)
class PlacedBoxes(Placed):
    kind: ClassVar[str] = "boxes"
    style: str
    boxes: tuple[PlacedBox, ...]
    width: float  # with a gap at each end, which hangs in the margin
    height: float
    rule: float


@dataclass(frozen=True)
class PlacedColumns(Placed):
    kind: ClassVar[str] = "columns"
    stacks: tuple[tuple[Placed, ...], ...]
    widths: tuple[float, ...]  # each with the gap before it
    gap: float
    top: float


@dataclass(frozen=True)
class PlacedFrame(Placed):
    kind: ClassVar[str] = "frame"
    style: str
    title: PlacedText
    blocks: tuple[Placed, ...]  # its title first
    least_height: float
    width: float
    points: float
    handout: Handout | None
    extra: float = 0  # added below, to end level with its neighbours


@dataclass(frozen=True)
class PlacedLines(Placed):
    kind: ClassVar[str] = "lines"
    number: int
    width: float
    theme: Theme


@dataclass(frozen=True)
class PlacedImage(Placed):
    kind: ClassVar[str] = "image"
    picture: Picture
    width: float
    height: float


@dataclass(frozen=True)
class PlacedVista(Placed):
    kind: ClassVar[str] = "vista"
    width: float
    height: float


@dataclass(frozen=True)
class PlacedMap(Placed):
    kind: ClassVar[str] = "map"
    key: MapKey
    side: float  # of a square
    width: float


class RoomLeft(NamedTuple):
    """What is left of a page, column, frame or card for the next block."""

    height: float
    at_top: bool
    forced: bool  # something must go here even if it does not fit, or filling would never end


class Fit(NamedTuple):
    """The part of one block that was placed, and the part that was not."""

    placed: Placed | None
    rest: Block | None = None


class Filled(NamedTuple):
    placed: tuple[Placed, ...] = ()
    rest: tuple[Block, ...] = ()

    @property
    def height(self) -> float:
        return sum(block.outer_height for block in self.placed)

    @property
    def sources(self) -> tuple[Block, ...]:
        return tuple(block.source for block in self.placed)

    @property
    def notes(self) -> tuple[Note, ...]:
        return notes_in(self.sources)


class Fill(Protocol):
    """`flow.fill`, as it is handed to the blocks that hold other blocks."""

    def __call__(self, blocks: Sequence[Block], space: Space, room: float = ..., must: bool = ...) -> Filled: ...
