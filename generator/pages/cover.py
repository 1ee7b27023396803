"""The plan of one print job, and the cover that explains it."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.model.encounter import Screen
from generator.model.settings import Settings
from generator.pages.blocks import Header, Heading, Paragraph, Row, Table
from generator.pages.documents import Document, Flow, Look, footer_of, look_of
from generator.pages.spans import bold, plain, small
from generator.pages.wording import fight_name
from generator.play.fight import Fight
from generator.rules.game import Game
from generator.words import say

_COLUMNS = ("cover.pages", "cover.what", "cover.reader", "cover.handling")


@dataclass(frozen=True)
class JobPart:
    """A finished document, as a print job needs to know it."""

    path: str
    what: str
    owner: str
    reader: str
    handling: str
    one_sided: bool
    pages: int


@dataclass(frozen=True)
class PrintJob:
    path: str
    kind: str
    what: str
    name: str
    footer: str
    look: Look
    duplex: str


def packet_job(fight: Fight, path: str) -> PrintJob:
    return _job(path, "packets", say("document.packets"), fight_name(fight), fight.game, fight.encounter.settings)


def night_job(screen: Screen, path: str) -> PrintJob:
    return _job(path, "sessions", say("document.sessions"), screen.name, screen.game, screen.settings)


def _job(path: str, kind: str, what: str, name: str, game: Game, settings: Settings) -> PrintJob:
    return PrintJob(path, kind, what, name, footer_of(game, settings), look_of(game, settings), settings.duplex)


def sides(part: JobPart, duplex: str) -> list[int | None]:
    """The page on each side of paper, or None for a blank one.

    On a duplex printer every document starts on a fresh leaf, and whatever is cut out has nothing on its back.
    """
    pages: list[int | None] = list(range(part.pages))
    if duplex == "none":
        return pages
    if part.one_sided:
        return [side for page in pages for side in (page, None)]
    return pages + [None] * (len(pages) % 2)


def cover(job: PrintJob, parts: Sequence[JobPart], own_pages: int) -> Document:
    first = 1 + own_pages + (own_pages % 2 if job.duplex != "none" else 0)
    rows = []
    for part in parts:
        last = first + len(sides(part, job.duplex)) - 1
        pages = str(first) if last == first else f"{first}–{last}"
        what = bold(part.what) + plain(f"\n{part.owner}")
        rows.append(Row((bold(pages), what, plain(part.reader), small(part.handling))))
        first = last + 1
    blocks = (
        Heading(plain(say("cover.printing"))),
        Paragraph(plain(say(f"cover.duplex_{job.duplex}", paper=say(f"cover.{job.look.paper}")))),
        Paragraph(plain(say("cover.take_out"))),
        Heading(plain(say("cover.contents"))),
        Table(tuple(plain(say(key)) for key in _COLUMNS), tuple(rows)),
    )
    header = Header(job.name, plain(say("cover.size", count=first - 1)), say("page.gm_only"))
    return Document(
        path=job.path,
        kind="cover",
        what=say("document.cover"),
        owner=job.name,
        reader=say("reader.gm"),
        footer=job.footer,
        look=job.look,
        parts=(Flow("cover", header, blocks),),
    )
