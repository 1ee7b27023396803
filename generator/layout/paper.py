"""Finished pages, as the templates receive them. Places are measured from the top left corner."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, NamedTuple

from generator.layout.drawing.shapes import Drawing, Label, Shape, Stroke
from generator.layout.placed import Placed
from generator.model.lengths import POINT
from generator.model.theme import Theme
from generator.pages.captions import cut_page_owner
from generator.pages.documents import Document


class Size(NamedTuple):
    width: float
    height: float


PAPERS = {"a4": Size(210.0, 297.0), "letter": Size(215.9, 279.4)}
SQUARE_SIDES = {"inch": 25.4, "25mm": 25.0}
# Home printers cannot reach the edge of the paper.
UNPRINTABLE = 5.5
FOOTER_ROOM = 10.5
# Left empty on every page and panel, so that rounding never pushes a last line over.
SLACK = 2.5
TURNED_FOOTER_MARGIN = 14.0
_FOOTER_BASELINE = UNPRINTABLE + 1.2
_TURNED_FOOTER_ASCENT = 0.9  # in ems
# A drawing as tall as its page would spill onto another.
_DRAWING_SHORTFALL = 1.0


@dataclass(frozen=True)
class FlowPage:
    kind: ClassVar[str] = "flow"
    points: float
    blocks: tuple[Placed, ...]


@dataclass(frozen=True)
class Piece:
    """Blocks at a fixed place on a page: a card, a panel, one side of a tent."""

    id: str
    left: float
    top: float
    width: float
    height: float
    points: float
    blocks: tuple[Placed, ...]
    style: str
    upside_down: bool = False


@dataclass(frozen=True)
class CutPage:
    kind: ClassVar[str] = "cut"
    width: float
    height: float
    pieces: tuple[Piece, ...]
    drawing: Drawing

    @property
    def landscape(self) -> bool:
        return self.width > self.height


Page = FlowPage | CutPage


def paper_size(document: Document, landscape: bool = False) -> Size:
    upright = PAPERS[document.look.paper]
    return Size(upright.height, upright.width) if landscape else upright


def cut_page(
    document: Document, size: Size, pieces: Sequence[Piece], shapes: Sequence[Shape], caption: str, bottom: float = 0
) -> CutPage:
    """Names its owner along the foot, or up the side if the `bottom` of what it holds leaves no room there."""
    theme, owner = document.look.theme, cut_page_owner(document, caption)
    points, colour = theme.page.footer_size, theme.colours.small_print
    if size.height - bottom >= FOOTER_ROOM:
        y, margin = size.height - _FOOTER_BASELINE, theme.page.margin_side
        first = Label(margin, y, owner, points, colour, "start")
        last = Label(size.width - margin, y, document.footer, points, colour, "end")
    else:
        x = UNPRINTABLE + _TURNED_FOOTER_ASCENT * points * POINT
        first = Label(x, size.height - TURNED_FOOTER_MARGIN, owner, points, colour, "start", turned=True)
        last = Label(x, TURNED_FOOTER_MARGIN, document.footer, points, colour, "end", turned=True)
    if document.for_gm:
        first = replace(first, colour=theme.colours.ink, bold=True)
    drawing = Drawing(size.width, size.height - _DRAWING_SHORTFALL, (*shapes, first, last))
    return CutPage(size.width, size.height, tuple(pieces), drawing)


def cut_line(path: str, theme: Theme) -> Stroke:
    return Stroke(path, width=0.15, colour=theme.colours.guides, dash="1.6 1.2")


def fold_line(path: str, theme: Theme) -> Stroke:
    return Stroke(path, width=0.3, colour=theme.colours.guides, dash="0.3 1")
