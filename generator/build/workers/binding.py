"""Making one print job from its finished documents, and from those that it sets itself."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from typing import NamedTuple

from generator.build.workers.destination import Destination
from generator.build.workers.documents import FinishedDocument, as_pdf, labels_pdf
from generator.document.documents import Book, Document
from generator.layout.jobs.binding import Side, bound, contents_of, pages_of_anchors
from generator.layout.jobs.contents import Chosen, as_planned, chosen_for
from generator.layout.jobs.imposition import LABELS, Imposed, LabelSheet, imposed
from generator.model.settings import CARD_STOCK, PLAIN_PAPER, SHOP, SHOP_NOTE
from generator.pages.jobs import shop
from generator.pages.jobs.cover import cover, name_of, title_of
from generator.pages.jobs.jobs import Bundle, JobPart, PrintJob, with_page_numbers
from generator.render.jobs.folding import folded, with_only
from generator.render.jobs.impose import impose
from generator.render.pdf.bookmarks import PageMark
from generator.text.words import say

_TRIES_TO_NUMBER = 4
_MARKED_BY_OWNER = ("adventures", "scene_keys", "fight_sheets", "sheets", "maps")


@dataclass
class FinishedJob:
    pdf: bytes = b""
    pages: int = 0
    for_the_shop: dict[str, bytes] = field(default_factory=dict)  # by path, with no suffix
    warnings: list[str] = field(default_factory=list)
    missing_characters: str = ""
    keys: list[str] = field(default_factory=list)  # in the record of what is printed


class _BoundBundle(NamedTuple):
    sides: list[Side]
    made: dict[str, FinishedDocument]  # by path: its cover, and the documents that the job has set
    keys: tuple[str, ...] = ()


def bind(job: PrintJob, parts: Mapping[str, JobPart], destination: Destination) -> FinishedJob:
    labels, made = LabelSheet(job), dict[str, FinishedDocument]()
    sides: list[Side] = []
    placed: list[Imposed] = []
    bookmarks: list[PageMark] = []
    keys: set[str] = set()
    for bundle in job.bundles:
        own = _BundleBinder(job, bundle, parts, destination).bound()
        made |= own.made
        keys.update(own.keys)
        bookmarks += _bookmarks(own.sides, bundle, len(sides))
        sides += own.sides
        placed += imposed(own.sides, bundle.table, job, labels)
    stamps = labels_pdf(labels.pages(), cover(job, job.bundles[0], (), 0, 0), destination)

    def read(path: str) -> bytes:
        if path == LABELS:
            return stamps
        return made[path].pdf if path in made else destination.read(f"{path}.pdf")

    finished = FinishedJob(impose(placed, read, bookmarks, job.name, job.look, _duplex_for(sides, job)), len(sides))
    finished.warnings = [warning for each in made.values() for warning in each.warnings]
    finished.missing_characters = "".join(each.missing_characters for each in made.values())
    finished.keys = sorted(keys)
    if job.is_booklet:
        finished.pdf, finished.pages = folded(finished.pdf, job.name)
    if job.posters is not None:
        finished.for_the_shop = _for_the_shop(job, sides, finished.pdf, destination)
    return finished


def _two_sided(sides: Sequence[Side]) -> int:
    """How many, from the first on."""
    return next((number for number, side in enumerate(sides) if not side.is_two_sided), len(sides))


def _duplex_for(sides: Sequence[Side], job: PrintJob) -> str:
    """What the PDF asks of a printer. One that needs two runs asks for one side, which can give nothing away."""
    return job.look.duplex if all(side.is_two_sided for side in sides) else "none"


class _BundleBinder:
    def __init__(self, job: PrintJob, bundle: Bundle, parts: Mapping[str, JobPart], destination: Destination) -> None:
        self.job, self.bundle, self.parts = job, bundle, parts
        self.cover_path = f"{job.path}#{bundle.table}"
        self.finish = cache(partial(as_pdf, destination=destination))

    def bound(self) -> _BoundBundle:
        """Its keys are those of its own documents with no page numbers, which change from job to job."""
        own = {
            each.document.path: each.document
            for each in self.bundle.sources
            if each.document and each.path in self.parts
        }
        planned = {**self.parts, **{path: as_planned(document) for path, document in own.items()}}
        chosen = chosen_for(self.job, self.bundle, planned)
        wanted = [document for path, document in own.items() if any(each.part.path == path for each in chosen)]
        return self._numbered(wanted, chosen)._replace(keys=tuple(each.key for each in chosen))

    def _numbered(self, wanted: Sequence[Document], chosen: Sequence[Chosen]) -> _BoundBundle:
        """Its own documents are set with the numbers of the pages that they point to, and again if those move."""
        cover_pages = 0 if "cover" in self.job.leave_out else 1
        pages = pages_of_anchors(bound(chosen, self.cover_path, cover_pages, self.job.look))
        for _ in range(_TRIES_TO_NUMBER):
            numbered = self._with([with_page_numbers(document, pages) for document in wanted])
            if pages_of_anchors(numbered.sides) == pages:
                return numbered
            pages = pages_of_anchors(numbered.sides)
        return self._with(wanted)

    def _with(self, documents: Sequence[Document]) -> _BoundBundle:
        """A cover is one page, unless a campaign's CSS makes it more. A job with nothing else has one regardless."""
        job, made = self.job, {document.path: self.finish(document) for document in documents}
        own = {each.path: JobPart.of(each, made[each.path].inventory) for each in documents}
        chosen = chosen_for(job, self.bundle, {**self.parts, **own})
        if "cover" in job.leave_out and (sides := bound(chosen, self.cover_path, 0, job.look)):
            return _BoundBundle(sides, made)

        def attempt(cover_pages: int) -> _BoundBundle:
            sides = bound(chosen, self.cover_path, cover_pages, job.look)
            front = self.finish(cover(job, self.bundle, contents_of(sides), len(sides), _two_sided(sides)))
            return _BoundBundle(sides, made | {self.cover_path: front})

        first = attempt(cover_pages=1)
        return first if (count := first.made[self.cover_path].pages) == 1 else attempt(count)


def _for_the_shop(job: PrintJob, sides: Sequence[Side], pdf: bytes, destination: Destination) -> dict[str, bytes]:
    """The pages keep the numbers that the cover gives them. A blank back goes with its front."""
    on_card = [
        side.is_on_card or (not side.holds and number > 0 and sides[number - 1].is_on_card)
        for number, side in enumerate(sides)
    ]
    files, pdfs = [], {}
    for name, is_card in ((PLAIN_PAPER, False), (CARD_STOCK, True)):
        numbers = [number for number in range(len(sides)) if on_card[number] == is_card]
        own = [sides[number] for number in numbers]
        if own:
            maps = (
                page
                for page, side in enumerate(own, 1)
                if side.whole and any(each.kind in shop.TILES for each in side.holds)
            )
            files.append(shop.ShopFile(name, len(own), _two_sided(own), tuple(maps)))
            pdfs[name] = with_only(pdf, numbers, job.name, _duplex_for(own, job))
    note = shop.shop_note(job, title_of(job, job.bundles[0]), files, job.posters or ())
    pdfs[SHOP_NOTE] = as_pdf(note, destination).pdf
    return {f"{job.path}/{SHOP}/{name}": data for name, data in pdfs.items()}


def _bookmarks(sides: Sequence[Side], bundle: Bundle, pages_before: int) -> list[PageMark]:
    """What belongs to one scene, fight or player goes under its name, and a book has its own headings there."""
    marks = [] if sides[0].holds else [PageMark(say("document.cover"), pages_before)]
    pages, last_group = pages_of_anchors(sides), ""
    for content in contents_of(sides):
        page, document = pages_before + content.pages[0] - 1, bundle.sources[content.source].document
        owner = content.parts[0].owner if content.kind in _MARKED_BY_OWNER else ""
        group = say("stamp.cut_outs") if content.is_ganged else owner
        if group and group != last_group:
            marks.append(PageMark(group, page))
        last_group = group
        if content.kind == "adventures" and document and isinstance(book := document.parts[0], Book):
            found = (each for each in book.bookmarks if each.anchor in pages)
            marks += (PageMark(each.title, pages_before + pages[each.anchor] - 1, each.depth + 1) for each in found)
        else:
            marks.append(PageMark(name_of(content), page, depth=1 if group else 0))
    return marks
