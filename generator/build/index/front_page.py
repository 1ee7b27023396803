"""What the front page shows: each night's print job, and then its parts, gathered under what they belong to."""

import posixpath
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import PurePosixPath
from urllib.parse import quote

from generator.build.output.editions import edition_of
from generator.build.output.manifest import TO_SEND, Manifest, Product, SubjectRecord
from generator.core.digests import digest
from generator.model.session import place_among_nights
from generator.model.settings import SHOP
from generator.text.names import naturally
from generator.text.words import listing, say

_TABLES_FOLDER = re.compile(r"^\d+/")
_OF_A_CHARACTER = ("sheets", "items", TO_SEND)
_OF_A_NIGHT = ("screen", "slip", "off-script", "party-cards", "grid")
_KIND_ORDER = ("sheets", "items", TO_SEND, "screen", "gm", "cards", "hidden", "draw", "players", "map", "packets")
# The headings, as the catalogue has them under `index`, and the sorts of entry under each.
_SHELVES_OF_A_NIGHT = {
    "characters": ("characters",),
    "programme": ("adventures", "scenes", "encounters"),
    "all_night": ("screen",),
}
_OTHER_SHELVES = {
    sort: (sort,) for sort in ("characters", "adventures", "scenes", "encounters", "foes", "screen", "blank")
}


@dataclass(frozen=True)
class File:
    """A document, with the address of each form of it that was built."""

    what: str
    reader: str
    pages: int
    html: str
    pdf: str
    for_gm: bool
    picture: str
    is_to_send: bool


@dataclass(frozen=True)
class Link:
    label: str
    address: str


@dataclass(frozen=True)
class ShelfItem:
    """A character, scene or fight."""

    name: str
    sort: str
    files: tuple[File, ...]
    paths: tuple[str, ...]


@dataclass(frozen=True)
class Shelf:
    title: str
    entries: tuple[ShelfItem, ...]


@dataclass(frozen=True)
class NightSection:
    name: str
    file: str  # in the campaign
    day: str
    is_played: bool
    anchor: str
    summary: str
    jobs: tuple[File, ...]  # one for each table
    what_is_new: File | None  # if that is some of it, and not all
    is_all_printed: bool
    booklets: tuple[File, ...]
    for_the_shop: tuple[tuple[Link, ...], ...]  # for each table
    shelves: tuple[Shelf, ...]

    @property
    def picture(self) -> str:
        return self.jobs[0].picture if self.jobs else ""


@dataclass(frozen=True)
class CampaignPart:
    title: str
    folder: str  # in the output
    nights: tuple[NightSection, ...]  # the next one first
    played: tuple[NightSection, ...]
    shelves: tuple[Shelf, ...]  # what is in no night
    originals: tuple[Shelf, ...]  # what is in one only as a changed copy
    cleared: tuple[Shelf, ...]


def campaigns_in(manifests: Mapping[str, Manifest]) -> list[CampaignPart]:
    """`manifests` are by their folders in the output."""
    campaigns = [_campaign(manifest, prefix) for prefix, manifest in manifests.items() if manifest.products]
    return sorted(campaigns, key=lambda campaign: naturally(campaign.title))


def _campaign(manifest: Manifest, prefix: str) -> CampaignPart:
    entries = [entry for record in manifest.records.values() for entry in _entries(record, prefix)]
    by_path = {path: entry for entry in entries for path in entry.paths}
    records = {name: record for name, record in manifest.records.items() if name.startswith("sessions/")}
    in_order = sorted(records.items(), key=lambda pair: place_among_nights(pair[1].day, pair[1].source))
    nights = tuple(_night(name, record, by_path, prefix) for name, record in in_order if not record.is_over)
    played = tuple(_night(name, record, by_path, prefix) for name, record in in_order if record.is_over)
    taken = {entry for night in (*nights, *played) for shelf in night.shelves for entry in shelf.entries}
    others = sorted((entry for entry in entries if entry not in taken), key=_by_name)
    over = {path for record in manifest.records.values() if record.is_over for path in record.products}
    cleared = [entry for entry in others if entry.paths[0] in over]
    to_come = {name: record for name, record in records.items() if not record.is_over}
    originals = _originals([entry for entry in others if entry not in cleared], to_come)
    taken.update(originals, cleared)
    return CampaignPart(
        title=manifest.title,
        folder=prefix,
        nights=nights,
        played=played,
        shelves=_shelved((entry for entry in others if entry not in taken), _OTHER_SHELVES),
        originals=_shelved(originals, _OTHER_SHELVES),
        cleared=_shelved(cleared, _OTHER_SHELVES),
    )


def _originals(entries: list[ShelfItem], nights: Mapping[str, SubjectRecord]) -> list[ShelfItem]:
    """Those that a night has changed, as with a party of its own, and so prints from a copy in its own folder."""
    copied = set()
    for name, record in nights.items():
        in_its_folder = (path.removeprefix(f"{name}/") for path in record.products)
        copied |= {_TABLES_FOLDER.sub("", path) for path in in_its_folder}
    return [entry for entry in entries if entry.sort != "screen" and copied.intersection(entry.paths)]


def _by_name(entry: ShelfItem) -> tuple[object, ...]:
    return naturally(entry.name), naturally(entry.paths[0])


def _night(name: str, record: SubjectRecord, by_path: Mapping[str, ShelfItem], prefix: str) -> NightSection:
    paths = record.products if record.is_over else (*record.programme, *filter(_is_a_poster, record.products))
    entries = list(dict.fromkeys(by_path[path] for path in paths if path in by_path))
    party = sorted((entry for entry in entries if entry.sort == "characters"), key=_by_name)
    rest = [entry for entry in entries if entry.sort != "characters"]
    jobs, booklets, for_the_shop, what_is_new = [], [], [], None
    for path in sorted(record.products, key=naturally):
        product = record.products[path]
        if product.is_what_is_new:
            what_is_new = _file(path, product, prefix)
        elif product.kind == "sessions" and product.extras:
            jobs.append(_file(path, product, prefix))
            for_the_shop.append(_shop_links(path, record, prefix))
        elif product.kind == "sessions":
            booklets.append(_file(path, product, prefix))
    whole = edition_of(record)
    new = next((each for each in record.products.values() if each.is_what_is_new and not record.is_over), None)
    is_partly_new = whole and new and new.keys and new.keys != whole.keys
    return NightSection(
        name=record.night or posixpath.basename(name),
        file=record.source,
        day=record.day,
        is_played=record.is_over,
        anchor=f"night-{digest(prefix, name)[:8]}",
        summary="" if record.is_over else _summary(entries, tables=len(jobs)),
        jobs=tuple(jobs),
        what_is_new=what_is_new if is_partly_new else None,
        is_all_printed=new is not None and not new.keys,
        booklets=tuple(booklets),
        for_the_shop=tuple(for_the_shop),
        shelves=_shelved([*party, *rest], _SHELVES_OF_A_NIGHT),
    )


def _shop_links(job_path: str, record: SubjectRecord, prefix: str) -> tuple[Link, ...]:
    job = record.products[job_path]
    labels = {name: say(f"index.shop_files.{PurePosixPath(name).stem}") for name in job.extras if name in job.files}
    for path in sorted(record.products, key=naturally):
        if posixpath.dirname(path) == f"{job_path}/{SHOP}" and f"{path}.pdf" in record.products[path].files:
            labels[f"{path}.pdf"] = say("index.poster", name=record.products[path].owner)
    return tuple(Link(label, quote(prefix + name)) for name, label in labels.items())


def _summary(entries: list[ShelfItem], tables: int) -> str:
    counts = {
        sort: sum(entry.sort == sort for entry in entries)
        for sort in ("characters", "adventures", "scenes", "encounters")
    }
    if tables > 1:  # each has its own copy of every scene and fight
        return say("index.tables", count=tables)
    return listing([say(f"index.count_of_{sort}", count=count) for sort, count in counts.items() if count])


def _shelved(entries: Iterable[ShelfItem], headings: Mapping[str, tuple[str, ...]]) -> tuple[Shelf, ...]:
    listed = list(entries)
    shelves = (
        Shelf(say(f"index.{heading}"), tuple(entry for entry in listed if entry.sort in sorts))
        for heading, sorts in headings.items()
    )
    return tuple(shelf for shelf in shelves if shelf.entries)


def _entries(record: SubjectRecord, prefix: str) -> list[ShelfItem]:
    """A character's documents share a name, and any other's a folder."""
    together: dict[tuple[bool, str], list[str]] = {}
    for path, product in record.products.items():
        if product.kind in _OF_A_CHARACTER:
            together.setdefault((True, posixpath.basename(path)), []).append(path)
        elif product.kind != "sessions":
            together.setdefault((False, path if _is_a_poster(path) else posixpath.dirname(path)), []).append(path)
    entries = []
    for paths in together.values():
        paths.sort(key=lambda path: (_KIND_ORDER.index(record.products[path].kind), path))
        first = record.products[paths[0]]
        files = tuple(_file(path, record.products[path], prefix) for path in paths)
        entries.append(ShelfItem(first.owner, _sort_of(paths[0], first), files, tuple(paths)))
    return entries


def _is_a_poster(path: str) -> bool:
    return PurePosixPath(path).match(f"{SHOP}/poster-*")


def _sort_of(path: str, product: Product) -> str:
    folders = path.split("/")[:-1]
    if product.kind in _OF_A_CHARACTER:
        if folders == ["blank"]:
            return "blank"
        return "foes" if product.for_gm else "characters"
    if folders[-2:-1] == ["adventures"]:
        return "adventures"
    if product.of_a_scene:
        return "scenes"
    is_a_nights_own = posixpath.basename(path) in _OF_A_NIGHT or _is_a_poster(path)
    return "screen" if is_a_nights_own else "encounters"


def _file(path: str, product: Product, prefix: str) -> File:
    def address(name: str) -> str:
        return quote(prefix + name) if name in product.files else ""

    is_to_send = product.kind == TO_SEND
    return File(
        what=say("links.to_send") if is_to_send else product.what,
        reader=product.reader,
        pages=product.pages,
        html=address(f"{path}.html"),
        pdf=address(f"{path}.pdf"),
        for_gm=product.for_gm,
        picture=address(product.preview),
        is_to_send=is_to_send,
    )
