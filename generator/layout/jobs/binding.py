"""Which page or pieces go on each side of a print job's paper."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from generator.document.documents import Look
from generator.layout.jobs.contents import Chosen
from generator.layout.jobs.ganging import Placing, ganged
from generator.layout.paper.footers import cut_number_spot, flow_number_spot
from generator.layout.paper.inventory import Size, Spot
from generator.layout.paper.pages import overleaf, paper_size, usable_area
from generator.model.settings import RUN_FROM, place_in_a_job
from generator.pages.jobs.cover import Content


@dataclass(frozen=True)
class Side:
    """One side of a leaf: a document's whole page, a shared sheet, or neither if it is blank."""

    size: Size
    whole: tuple[str, int] | None = None  # the document's path, and its page
    placings: tuple[Placing, ...] = ()
    is_back: bool = False  # of the side before
    number_spot: Spot | None = None
    holds: tuple[Chosen, ...] = ()


def bound(chosen: Sequence[Chosen], cover_path: str, cover_pages: int, look: Look) -> list[Side]:
    binder = _Binder(look)
    spot = flow_number_spot(binder.paper, look.theme)
    binder.sides += [Side(binder.paper, (cover_path, page), number_spot=spot) for page in range(cover_pages)]
    whole_pages = (each for each in chosen if not each.listed.job_item.area)
    for (kind, _), pages in groupby(whole_pages, lambda each: (each.kind, each.source)):
        binder.add_pages(kind, list(pages))
    for placings in ganged([each for each in chosen if each.listed.job_item.area], binder.paper):
        binder.add_shared_sheet(placings)
    binder.end_leaf()
    return binder.sides


class _Binder:
    """On a duplex printer no page lands behind another reader's, and nothing that is cut has a stranger's back."""

    def __init__(self, look: Look) -> None:
        self.look = look
        self.is_duplex = look.duplex != "none"
        self.paper = paper_size(look)
        self.sides: list[Side] = []

    def end_leaf(self) -> None:
        if self.is_duplex and len(self.sides) % 2:
            self.sides.append(Side(self.sides[-1].size))

    def _begin_on_a_left_page(self) -> None:
        if self.is_duplex and len(self.sides) % 2 == 0:
            self.sides.append(Side(self.paper))

    def add_pages(self, kind: str, pages: Sequence[Chosen]) -> None:
        """One document's. Keys and fight sheets follow the cover, and are the GM's too, so they may share leaves."""
        if kind == "fight_sheets" and len(pages) > 1:
            self._begin_on_a_left_page()
        for page in pages:
            listed, path, spot = page.listed, page.part.path, page.listed.job_item.spot
            if kind not in RUN_FROM and (kind != "sheets" or page is pages[0]):
                self.end_leaf()
            self.sides.append(Side(listed.page_size, (path, listed.page), number_spot=spot, holds=(page,)))
            if listed.job_item.has_back:
                self.sides.append(Side(listed.page_size, (path, listed.page + 1), is_back=True, holds=(page,)))

    def add_shared_sheet(self, placings: Sequence[Placing]) -> None:
        self.end_leaf()
        spot = cut_number_spot(self.paper, usable_area(self.paper).bottom, self.look.theme)
        backs = [self._behind(each) for each in placings if each.chosen.listed.job_item.has_back]
        for side, is_back in ((placings, False), (backs, True)):
            if side:
                holds = tuple(each.chosen for each in side)
                self.sides.append(Side(self.paper, None, tuple(side), is_back, spot, holds))

    def _behind(self, front: Placing) -> Placing:
        return front._replace(area=overleaf(front.area, self.paper, self.look.duplex))


def contents_of(sides: Sequence[Side]) -> list[Content]:
    """Each document's whole pages, and then each kind of ganged piece."""
    found: dict[tuple[bool, str, int], list[tuple[int, Chosen]]] = {}
    for number, side in enumerate(sides, 1):
        for each in side.holds:
            is_ganged = bool(side.placings)
            found.setdefault((is_ganged, each.kind, 0 if is_ganged else each.source), []).append((number, each))
    contents = []
    for (is_ganged, kind, source), held in found.items():
        pages = tuple(dict.fromkeys(number for number, _ in held))
        parts = tuple(dict.fromkeys(each.part for _, each in held))
        contents.append(Content(kind, pages, parts, is_ganged, source))
    return sorted(contents, key=lambda content: (content.is_ganged, place_in_a_job(content.kind)))
