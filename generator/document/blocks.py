"""What a page, a card or a panel holds. A block has no lengths; layout/placed.py has its twin that does."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from generator.document.spans import Icon, Rich, Text
from generator.formula.notes import Note
from generator.model.maps.battlemap import BattleMap
from generator.model.maps.squares import Rectangle, Square
from generator.model.text import Picture

HeaderStyle = Literal["page", "running", "card"]
HeadingStyle = Literal["section", "name", "title", "banner", "level_1", "level_2", "level_3", "level_4"]
ParagraphStyle = Literal["", "aloud", "bullet", "footnote", "display", "subtitle", "caption", "break"]
TableStyle = Literal["", "grid", "form", "lists", "tinted", "tight", "contents"]
BoxesStyle = Literal["key", "stats", "strip"]
FrameStyle = Literal["foe", "handout", "aside"]


@dataclass(frozen=True)
class Header:
    title: str  # empty on a blank sheet, which gets a box for it
    subtitle: Rich = ()
    tag: str = ""
    rank: Rich = ()
    portrait: Picture | None = None
    style: HeaderStyle = "page"
    tag_is_game: bool = False  # and so is not a warning
    icon: str = ""  # if it has no portrait


@dataclass(frozen=True)
class Heading:
    text: Rich
    style: HeadingStyle = "section"
    repeats: bool = True  # over what runs on into the next column, page or card
    continued: bool = False  # this is such a repeat
    anchor: str = ""  # by which other pages point to it


@dataclass(frozen=True)
class Opening:
    """The head of a chapter, across the whole page."""

    title: str
    kicker: str = ""  # above the title, as in Part Two
    subtitle: str = ""
    anchor: str = ""
    is_the_title: bool = False  # of the whole book
    is_slight: bool = False  # as over the contents


@dataclass(frozen=True)
class Paragraph:
    text: Rich
    style: ParagraphStyle = ""
    about: str = ""  # the name of the item that it describes, if it describes one
    leads: bool = False  # like a heading, it is never divided, and never ends a column
    is_reading: bool = False  # it is the running text of a book, which has a face of its own
    indent: int = 0  # by the lists that it is in
    goes_on: bool = False  # in the next, as one passage to read aloud
    has_a_drop_cap: bool = False


class Row(NamedTuple):
    cells: tuple[Rich, ...]
    note: Rich = ()  # runs under the whole row
    tinted: bool = False


@dataclass(frozen=True)
class Table:
    headers: tuple[Rich, ...]
    rows: tuple[Row, ...]
    style: TableStyle = ""
    key_columns: int = 1  # those that say whose row it is, and so repeat if the table is too wide for the page
    lines_up_with: tuple[Row, ...] = ()  # the rows of all the tables that share its columns, its own among them
    in_columns: bool = False  # if it is long and narrow, its parts stand side by side


@dataclass(frozen=True)
class Ladder:
    """A table that grows sideways, and so wraps into several. Unless it is a grid, its first row is its headings."""

    labels: tuple[Rich, ...]
    columns: tuple[tuple[Rich, ...], ...]
    grid: bool = False
    unbroken: bool = False  # its cells wrap before it does


@dataclass(frozen=True)
class Box:
    label: Rich
    value: Rich = ()
    note: Rich = ()
    share: float = 1  # of its row's width
    shield: bool = False  # its shape, in a theme that draws its frames


@dataclass(frozen=True)
class BoxOfLists(Box):
    lists: tuple[Rich, ...] = ()  # side by side in small print, with their lines lined up


def lists_in(box: Box) -> tuple[Rich, ...]:
    return box.lists if isinstance(box, BoxOfLists) else ()


@dataclass(frozen=True)
class Boxes:
    boxes: tuple[Box, ...]
    style: BoxesStyle = "key"


@dataclass(frozen=True)
class Columns:
    """Blocks that flow down one column and on into the next."""

    blocks: tuple["Block", ...]
    most: int = 3
    keeps_order: bool = False  # even where another order would end more level


@dataclass(frozen=True)
class SideBySide:
    """Two runs of blocks, each of which keeps to its own side. Where that is too narrow, one follows the other."""

    left: tuple["Block", ...]
    right: tuple["Block", ...]
    left_share: float  # of the width
    is_sidebar: bool = False  # it may run on to another page, and needs the width of a column of text
    is_one_table: bool = False  # in columns, which need as wide a gap as a sidebar

    @property
    def blocks(self) -> tuple["Block", ...]:
        return *self.left, *self.right


class Handout(NamedTuple):
    style: str  # plain, letter or poster
    caption: str  # outside the line that it is cut on
    key: str  # tells this copy of it from every other handout


@dataclass(frozen=True)
class Frame:
    """Blocks in a border, kept together if any page can hold them."""

    title: Heading
    blocks: tuple["Block", ...]
    style: FrameStyle = "foe"
    divisible: bool = False  # it may run on to the next column, though that could hold it whole
    handout: "Handout | None" = None
    anchor: str = ""  # by which other pages point to it
    is_a_fight: bool = False  # and so part of its room's section


@dataclass(frozen=True)
class Lines:
    """Ruled, to write on."""

    number: int


@dataclass(frozen=True)
class Image:
    picture: Picture
    use: Literal["full", "stat_block", "card", "tent", "standee", "token"] = "full"
    times: float = 1  # the size that is usual for that use


@dataclass(frozen=True)
class Vista:
    """The theme's own picture."""


class Marker(NamedTuple):
    icon: Icon
    body: Rectangle
    badge: str  # tells it from others with that icon
    mark: str  # in place of both, on a square that is too small for them


@dataclass(frozen=True)
class MapKey:
    """The GM's small map, or one piece of a large one."""

    map: BattleMap
    shown: Rectangle
    markers: tuple[Marker, ...] = ()
    rooms: tuple[tuple[str, Square], ...] = ()  # each one's label, and where that goes
    stands_alone: bool = False  # it is larger, and in the middle of the page


@dataclass(frozen=True)
class MapAndText:
    """A map, with text beside it if there is room. Each section of `either` goes under the shorter of the two."""

    heading: Heading
    key: MapKey
    beside: tuple["Block", ...]
    either: tuple["Block", ...]

    @property
    def blocks(self) -> tuple["Block", ...]:
        return self.heading, self.key, *self.beside, *self.either


Block = (
    Header
    | Heading
    | Opening
    | Paragraph
    | Table
    | Ladder
    | Boxes
    | Columns
    | SideBySide
    | Frame
    | Lines
    | Image
    | Vista
    | MapKey
    | MapAndText
)


def notes_in(blocks: Iterable[Block]) -> tuple[Note, ...]:
    spans = (span for block in blocks for text in texts_in(block) for span in text)
    return tuple(dict.fromkeys(note for span in spans if isinstance(span, Text) for note in span.notes))


def texts_in(block: Block) -> Iterator[Rich]:
    match block:
        case Heading() | Paragraph():
            yield block.text
        case Header():
            yield block.subtitle
        case Table():
            yield from block.headers
            for row in block.rows:
                yield from (*row.cells, row.note)
        case Ladder():
            yield from block.labels
            for column in block.columns:
                yield from column
        case Boxes():
            for box in block.boxes:
                yield from (box.label, box.value, box.note, *lists_in(box))
        case Frame():
            for inner in (block.title, *block.blocks):
                yield from texts_in(inner)
        case Columns() | SideBySide() | MapAndText():
            for inner in block.blocks:
                yield from texts_in(inner)
