"""A document as it came out on paper, and whether that is as layout planned it."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from generator.layout.paper.pages import CutPage, Page, Piece
from generator.layout.pieces.handouts import caption_corner
from generator.layout.shapes import Point
from generator.model.themes.theme import Theme

# How far past its planned end a piece may run. Its padding takes more than this.
_OVERRUN = 2.0
_DRIFT = 0.3  # how far a handout may lie from its planned place


class RenderedPage(NamedTuple):
    """In millimetres, from the top left corner."""

    height: float
    markers: Mapping[str, Point]  # where each element with an id begins


@dataclass
class Rendering:
    pages: Sequence[RenderedPage]
    write: Callable[[str], bytes]  # takes the edge that a duplex printer should flip it on
    missing_characters: dict[str, None]
    refused: list[str]  # addresses that the page asked for, and that are not among the assets

    def overflows(self, planned: Sequence[Page], theme: Theme) -> bool:
        if len(self.pages) != len(planned):
            return len(self.pages) > len(planned)
        if any(_caption_in_the_footer(sheet, theme) for sheet in self.pages):
            return True
        pairs = zip(self.pages, planned, strict=True)
        cut_pages = [(sheet, page) for sheet, page in pairs if isinstance(page, CutPage)]
        return any(_runs_over(piece, sheet) for sheet, page in cut_pages for piece in page.pieces)

    def handouts_strayed(self, planned: Sequence[Page], theme: Theme) -> bool:
        return any(_handouts_strayed(sheet, page, theme) for sheet, page in zip(self.pages, planned, strict=False))


def _runs_over(piece: Piece, sheet: RenderedPage) -> bool:
    """Nothing warns of overflow, so each piece ends in a marker whose place can be checked.

    A centred piece is only as tall as its text, and has room on both sides.
    """
    end = sheet.markers.get(f"{piece.id}-end")
    if not end or "centred" in piece.style:
        return False
    return end[1] > piece.top + piece.height + _OVERRUN


def _captions(sheet: RenderedPage) -> list[Point]:
    return [place for name, place in sheet.markers.items() if name.startswith("caption-")]


def _caption_in_the_footer(sheet: RenderedPage, theme: Theme) -> bool:
    """WeasyPrint lets a handout's padding hang off the page, so long as its text fits."""
    return any(y > sheet.height - theme.page.margin_bottom for _, y in _captions(sheet))


def _handouts_strayed(sheet: RenderedPage, page: Page, theme: Theme) -> bool:
    """A print job lifts each from its planned place, so its caption must be found there."""
    captions = _captions(sheet)
    areas = [each.area for each in page.job_items if each.area and not isinstance(page, CutPage)]
    planned = [caption_corner(area, theme) for area in areas]
    return not all(any(math.dist(corner, caption) <= _DRIFT for caption in captions) for corner in planned)
