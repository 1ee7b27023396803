"""Which page or pieces go on each side of a print job's paper."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from generator.document.documents import Look
from generator.layout.jobs.contents import Chosen
from generator.layout.jobs.ganging import Placing, ganged
from generator.layout.paper.footers import cut_number_spot, flow_number_spot
from generator.layout.paper.inventory import Size, Spot, first_pages
from generator.layout.paper.pages import overleaf, paper_size, usable_area
from generator.model.settings import ON_CARD_STOCK, RUN_FROM, place_in_a_job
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
    is_two_sided: bool = False  # its leaf is printed on both sides

    @property
    def is_on_card(self) -> bool:
        return any(each.kind in ON_CARD_STOCK for each in self.holds)


def bound(chosen: Sequence[Chosen], cover_path: str, cover_pages: int, look: Look) -> list[Side]:
    """On a duplex printer, what is printed on both sides comes first, so that the rest needs no blank backs."""
    binder = _Binder(look)
    spot = flow_number_spot(binder.paper, look.theme)
    binder.add_gms_pages([Side(binder.paper, (cover_path, page), number_spot=spot) for page in range(cover_pages)])
    whole_pages = (each for each in chosen if not each.listed.job_item.area and each.kind != "slip")
    for (kind, _), pages in groupby(whole_pages, lambda each: (each.kind, each.source)):
        binder.add_pages(kind, list(pages))
    for placings in ganged([each for each in chosen if each.listed.job_item.area], usable_area(look)):
        binder.add_shared_sheet(placings)
    binder.add_pages("slip", [each for each in chosen if each.kind == "slip"])
    binder.end_leaf()
    return [*(replace(side, is_two_sided=True) for side in binder.two_sided), *binder.one_sided]


class _Binder:
    """No page lands behind another reader's, and nothing that is cut has a stranger's back."""

    def __init__(self, look: Look) -> None:
        self.look = look
        self.is_duplex = look.duplex != "none"
        self.paper = paper_size(look)
        self.two_sided: list[Side] = []
        self.one_sided: list[Side] = []

    def end_leaf(self) -> None:
        if len(self.two_sided) % 2:
            self.two_sided.append(Side(self.two_sided[-1].size))

    def add_gms_pages(self, sides: Sequence[Side], must_face: bool = False) -> None:
        """These may share leaves."""
        if must_face and self.is_duplex and len(self.two_sided) % 2 == 0:
            self.two_sided.append(Side(self.paper))
        (self.two_sided if self.is_duplex else self.one_sided).extend(sides)

    def _add_leaves(self, sides: Sequence[Side]) -> None:
        """They are on leaves of their own."""
        if self.is_duplex and len(sides) > 1:
            self.end_leaf()
            self.two_sided += sides
            self.end_leaf()
        else:
            self.one_sided += sides

    def add_pages(self, kind: str, pages: Sequence[Chosen]) -> None:
        """One document's."""
        leaves = [_front_and_back(page) for page in pages]
        if kind in (*RUN_FROM, "off_script"):
            self.add_gms_pages([front for front, *_ in leaves], must_face=kind == "fight_sheets" and len(pages) == 2)
        elif kind == "sheets":
            self._add_leaves([front for front, *_ in leaves])
        else:
            for leaf in leaves:
                self._add_leaves(leaf)

    def add_shared_sheet(self, placings: Sequence[Placing]) -> None:
        spot = cut_number_spot(self.paper, usable_area(self.look), self.look.theme)
        backs = [self._behind(each) for each in placings if each.chosen.listed.job_item.has_back]
        faces = ((side, is_back) for side, is_back in ((placings, False), (backs, True)) if side)
        self._add_leaves(
            [
                Side(self.paper, None, tuple(side), is_back, spot, tuple(each.chosen for each in side))
                for side, is_back in faces
            ]
        )

    def _behind(self, front: Placing) -> Placing:
        return front._replace(area=overleaf(front.area, self.paper, self.look.duplex))


def _front_and_back(page: Chosen) -> list[Side]:
    listed, path = page.listed, page.part.path
    front = Side(listed.page_size, (path, listed.page), number_spot=listed.job_item.spot, holds=(page,))
    back = Side(listed.page_size, (path, listed.page + 1), is_back=True, holds=(page,))
    return [front, back] if listed.job_item.has_back else [front]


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
    return sorted(
        contents, key=lambda each: (each.kind == "slip", each.is_ganged, each.pages[0], place_in_a_job(each.kind))
    )


def pages_of_anchors(sides: Sequence[Side]) -> dict[str, int]:
    return first_pages((each.listed.job_item for each in side.holds) for side in sides)
