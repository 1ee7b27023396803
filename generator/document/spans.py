"""Runs of text, with the boxes and ticks that stand among the words.

Each span keeps, as `figure`, the id of the figure that it shows.
"""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from generator.formula.notes import Note
from generator.model.text import Picture


class Text(NamedTuple):
    text: str
    bold: bool = False
    italic: bool = False
    small: bool = False
    big: bool = False
    unbroken: bool = False  # a figure and its unit stay on one line
    notes: tuple[Note, ...] = ()  # the footnotes that this mark stands for
    figure: str = ""
    page_of: str = ""  # an anchor. A print job that has it puts its page in place of this text
    room_for: str = ""  # with PAGE_STAND_IN for that page. It is measured as this, so that its number moves nothing
    look: Literal["", "area-label", "struck", "drop-cap"] = ""

    @property
    def type_style(self) -> tuple[object, ...]:
        return self.bold, self.italic, self.small, self.big, self.look


class WriteIn(NamedTuple):
    """An empty box, as wide as what it `holds`. One for nothing only makes its line tall enough to write on."""

    holds: Literal["nothing", "place", "number", "tally", "word", "phrase", "sums"] = "number"
    figure: str = ""
    lines: int = 1


class Ticks(NamedTuple):
    number: int
    shape: str = "boxes"  # or circles; or dots, which are filled when marked; or the slices of a clock or a bar
    marks: tuple[int, ...] = ()  # how many bear the first mark, the second and the third
    figure: str = ""
    labels: tuple[str, ...] = ()  # inside the first of them, which makes them all boxes


class Icon(NamedTuple):
    """What stands for one character or foe."""

    name: str
    team: int | None = None  # each has an outline of its own, and 0 is the party's. With none, it is bare
    portrait: Picture | None = None  # in its place, inside the outline
    unseen: bool = False
    figure: str = ""


Span = Text | WriteIn | Ticks | Icon
Rich = tuple[Span, ...]
BREAK = Text("\n")
NO_BREAK = "\xa0"
PAGE_STAND_IN = "888"


def plain(text: str) -> Rich:
    return (Text(text),) if text else ()


def bold(text: str) -> Rich:
    return (Text(text, bold=True),) if text else ()


def small(text: str) -> Rich:
    return (Text(text, small=True),) if text else ()


def big(text: str) -> Rich:
    return (Text(text, bold=True, big=True),)


def in_small_print(rich: Rich) -> Rich:
    return tuple(span._replace(small=True) if isinstance(span, Text) else span for span in rich)


def italic(rich: Rich) -> Rich:
    return tuple(span._replace(italic=True) if isinstance(span, Text) else span for span in rich)


def dagger(notes: tuple[Note, ...]) -> Rich:
    return (Text("†", small=True, notes=notes),) if notes else ()


def showing(figure: str, rich: Rich) -> Rich:
    return tuple(span._replace(figure=figure) for span in rich) if figure else rich


def joined(separator: str, parts: Iterable[Rich]) -> Rich:
    """Empty parts are left out."""
    spans: list[Span] = []
    for part in filter(None, parts):
        if spans:
            spans += plain(separator)
        spans += part
    return tuple(spans)


def words_of(rich: Rich) -> str:
    return "".join(span.text for span in rich if isinstance(span, Text))


def shortened(text: str, most: int) -> str:
    """For labels that repeat a name which is printed whole elsewhere."""
    return text if len(text) <= most else text[: most - 1].rstrip() + "…"
