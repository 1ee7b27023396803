"""Packing pieces onto shared sheets, so that straight cuts from edge to edge part them all."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.layout.jobs.contents import Chosen
from generator.layout.paper.inventory import Size
from generator.layout.paper.pages import usable_area
from generator.layout.shapes import Area
from generator.model.settings import CARD_KINDS

_SMALLEST_GAP_WORTH_KEEPING = 15.0
_ROUNDING = 0.01


class Placing(NamedTuple):
    chosen: Chosen
    area: Area  # on the shared sheet
    turned: bool


class _Sheet:
    def __init__(self, area: Area) -> None:
        self.placings: list[Placing] = []
        self.gaps = [area]

    def take(self, chosen: Chosen, turned: bool) -> bool:
        """Into the first gap that holds it. What is left of the gap is cut right across, under the piece."""
        width, height = _size_of(chosen, turned)
        large_enough = (gap for gap in self.gaps if width <= gap.width + _ROUNDING and height <= gap.height + _ROUNDING)
        gap = next(large_enough, None)
        if not gap:
            return False
        self.placings.append(Placing(chosen, Area(gap.left, gap.top, width, height), turned))
        beside = Area(gap.left + width, gap.top, gap.width - width, height)
        below = Area(gap.left, gap.top + height, gap.width, gap.height - height)
        self.gaps.remove(gap)
        self.gaps += (each for each in (beside, below) if min(each.width, each.height) >= _SMALLEST_GAP_WORTH_KEEPING)
        self.gaps.sort(key=lambda each: (each.top, each.left))
        return True


def _size_of(chosen: Chosen, turned: bool = False) -> Size:
    area = chosen.listed.job_item.area
    assert area, "only pieces are ganged"
    return Size(area.height, area.width) if turned else Size(area.width, area.height)


def _ways_round(chosen: Chosen, usable: Area) -> list[bool]:
    """Whether it is turned, with the way that fits most to a sheet first. A back would not follow its front round."""

    def to_a_sheet(turned: bool) -> int:
        width, height = _size_of(chosen, turned)
        return int((usable.width + _ROUNDING) // width) * int((usable.height + _ROUNDING) // height)

    if chosen.listed.job_item.has_back:
        return [False]
    return sorted((False, True), key=to_a_sheet, reverse=True)


def _order_of_packing(chosen: Chosen) -> tuple[int, float]:
    """Cards in their own order; then the rest, largest first; and then spare cards."""
    if chosen.kind in CARD_KINDS:
        return (2 if chosen.kind == "spare_cards" else 0), 0
    width, height = _size_of(chosen)
    return 1, -width * height


def ganged(pieces: Sequence[Chosen], paper: Size) -> list[list[Placing]]:
    """A spare card never begins a sheet."""
    usable, sheets = usable_area(paper), list[_Sheet]()
    for piece in sorted(pieces, key=_order_of_packing):
        ways = _ways_round(piece, usable)
        if any(sheet.take(piece, turned) for sheet in sheets for turned in ways) or piece.kind == "spare_cards":
            continue
        sheets.append(_Sheet(usable))
        fits = sheets[-1].take(piece, ways[0])
        assert fits, "a piece that is larger than a sheet is offered as a whole page"
    return [sheet.placings for sheet in sheets]
