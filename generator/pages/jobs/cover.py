"""The cover that explains a print job, and the words that are stamped on its pages."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from generator.document.blocks import Block, Columns, Header, Heading, Paragraph, Row, Table, Vista
from generator.document.documents import Cover, Document
from generator.document.spans import Rich, bold, joined, plain, shortened, small
from generator.model.settings import CARD_KINDS
from generator.pages.jobs.jobs import Bundle, JobPart, PrintJob
from generator.pages.wording.messages import labelled, sentence, small_print
from generator.text.words import listing, say

_COLUMNS = ("cover.pages", "cover.what", "cover.reader", "cover.handling")
_OF_THE_WHOLE_JOB = (
    "slip",
    "brief_fights",
    "blank_tiles",
    "party_cards",
    "spare_cards",
    "tents",
    "tokens",
    "ruler",
    "chits",
)
_LONGEST_OWNERS = 170
_LONGEST_OWNERS_IN_BRIEF = 40
_LONGEST_UNSEEN = 300


class Content(NamedTuple):
    """One kind of piece, and the pages of the job that it is on."""

    kind: str
    pages: tuple[int, ...]
    parts: tuple[JobPart, ...]  # that it came from
    is_ganged: bool
    source: int = 0  # its place among the bundle's, unless it is ganged


def name_of(content: Content) -> str:
    return content.parts[0].what if content.kind == "sheets" else say(f"piece.{content.kind}")


def title_of(job: PrintJob, bundle: Bundle) -> str:
    return say("fight.at_table", name=job.name, number=bundle.table) if bundle.table else job.name


def cover(job: PrintJob, bundle: Bundle, contents: Sequence[Content], page_count: int, two_sided: int) -> Document:
    """The first so many pages are `two_sided`."""
    title, advice = title_of(job, bundle), _how_to_print(job, page_count, two_sided)
    size = say("cover.size" if job.printed is None else "cover.size_of_new", count=page_count)
    versions = tuple((*blocks, *small_print(job.attribution)) for blocks in _versions(job, bundle, contents, advice))
    return Document(
        path=job.path,
        kind="cover",
        what=say("document.cover"),
        owner=title,
        reader=say("reader.gm"),
        footer=job.footer,
        look=job.look,
        parts=(Cover(Header(title, plain(size), say("page.gm_only")), versions),),
    )


def _how_to_print(job: PrintJob, page_count: int, two_sided: int) -> Rich:
    paper = say(f"cover.{job.look.paper.removeprefix('half_')}")
    if job.is_booklet:
        return sentence("cover.booklet", paper=paper)
    edge = say(f"cover.{job.look.duplex}_edge") if two_sided else ""
    if 0 < two_sided < page_count:
        rest = page_ranges(range(two_sided + 1, page_count + 1))
        sides = sentence("cover.in_two_runs", paper=paper, last=two_sided, edge=edge, rest=rest)
    else:
        sides = sentence("cover.both_sides" if two_sided else "cover.one_side", paper=paper, edge=edge)
    return joined(" ", (sides, plain(say("cover.take_out"))))


def _versions(
    job: PrintJob, bundle: Bundle, contents: Sequence[Content], advice: Rich
) -> tuple[tuple[Block, ...], ...]:
    if not contents:
        return ((Paragraph(plain(say("cover.empty" if job.printed is None else "cover.nothing_new"))), Vista()),)
    top: list[Block] = [Heading(plain(say("cover.printing"))), Paragraph(advice)]
    kinds = {content.kind for content in contents}
    if kinds & {"tents", "tokens"}:
        top += labelled("cover.unseen", plain(shortened(listing(bundle.unseen), _LONGEST_UNSEEN)))
    top.append(Heading(plain(say("cover.contents"))))
    full = Table(tuple(plain(say(key)) for key in _COLUMNS), tuple(_row(content, job) for content in contents))
    brief = Columns((Table((), tuple(map(_brief_row, contents))),))
    by_kind = Table((), tuple(map(_brief_row, _by_kind(contents))))
    return (Vista(), *top, full), (*top, full), (*top, brief), (*top, by_kind)


def page_ranges(pages: Iterable[int]) -> str:
    ranges = []
    for _, run in groupby(enumerate(sorted(set(pages))), lambda pair: pair[1] - pair[0]):
        first, *rest = (page for _, page in run)
        ranges.append(f"{first}–{rest[-1]}" if rest else str(first))
    return ", ".join(ranges)


def _what(content: Content, longest: int) -> Rich:
    owners = [] if content.kind in _OF_THE_WHOLE_JOB else list(dict.fromkeys(part.owner for part in content.parts))
    text = shortened(listing(owners), longest)
    return joined(" ", (bold(name_of(content)), small(text) if content.is_ganged else plain(text)))


def _row(content: Content, job: PrintJob) -> Row:
    reader = say("reader.gm_to_cut") if content.is_ganged or content.kind == "handouts" else content.parts[0].reader
    if content.kind == "screen":
        handling = say("handling.screen" if job.look.duplex != "none" else "handling.screen_on_one_side")
    elif content.kind in CARD_KINDS:
        handling = say("handling.cards")
    elif content.kind in ("maps", "blank_tiles"):
        handling = say("handling.tiles")
    elif content.kind == "secret_maps":
        handling = say("handling.secret_maps")
    elif content.kind == "fight_sheets":
        handling = say("handling.spread") if len(content.pages) == 2 and not job.is_booklet else ""
    elif content.kind in ("sheets", "adventures", "scene_keys", "brief_fights", "off_script"):
        handling = ""
    else:
        handling = say(f"handling.{content.kind}_in_a_job")
    return Row((bold(page_ranges(content.pages)), _what(content, _LONGEST_OWNERS), plain(reader), small(handling)))


def _brief_row(content: Content) -> Row:
    is_gms = content.is_ganged or any(part.for_gm for part in content.parts)
    reader = say("reader.gm") if is_gms else say("reader.table")
    return Row((bold(page_ranges(content.pages)), _what(content, _LONGEST_OWNERS_IN_BRIEF), small(reader)))


def _by_kind(contents: Sequence[Content]) -> list[Content]:
    """For a job too long to list. Each kind's pages run from its first to its last."""
    merged = []
    for (kind, is_ganged), group in groupby(contents, lambda content: (content.kind, content.is_ganged)):
        alike = list(group)
        pages = [page for content in alike for page in content.pages]
        parts = tuple(part for content in alike for part in content.parts)
        merged.append(Content(kind, tuple(range(min(pages), max(pages) + 1)), parts, is_ganged))
    return merged


def page_number(number: int, table: int) -> str:
    return say("stamp.table_and_page", table=table, page=number) if table else say("stamp.page", page=number)


def table_number(table: int, kind: str) -> str:
    return say("stamp.table_on_a_token" if kind == "tokens" else "stamp.table", table=table)


def shared_sheet_caption(for_gm: bool, is_back: bool) -> str:
    caption = say("deck.backs_footer") if is_back else say("stamp.cut_outs")
    return f"{say('page.gm_only').upper()} · {caption}" if for_gm else caption
