"""Writing index.html, and the flat list of documents that a campaign's own template for it may use."""

from collections.abc import Mapping
from dataclasses import dataclass

from generator.build.index.front_page import CampaignPart, File, campaigns_in
from generator.build.output.manifest import Manifest
from generator.build.workers.destination import Destination
from generator.core.digests import digest
from generator.text.words import say


@dataclass(frozen=True)
class IndexEntry:
    owner: str
    what: str
    reader: str
    pages: int
    links: tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class IndexGroup:
    title: str
    entries: tuple[IndexEntry, ...]


def _entry(owner: str, file: File) -> IndexEntry:
    links = tuple((label, address) for label, address in (("PDF", file.pdf), ("HTML", file.html)) if address)
    return IndexEntry(owner, file.what, file.reader, file.pages, links)


def _groups(campaign: CampaignPart, title_prefix: str) -> list[IndexGroup]:
    """What the front page shows, with each document once."""
    jobs = {
        file: night.name
        for night in (*campaign.nights, *campaign.played)
        for file in (*night.jobs, night.what_is_new)
        if file
    }
    by_title = {say("index.sessions"): jobs}
    in_nights = (shelf for night in (*campaign.nights, *campaign.played) for shelf in night.shelves)
    for shelf in (*in_nights, *campaign.shelves, *campaign.originals, *campaign.cleared):
        for entry in shelf.entries:
            owners = by_title.setdefault(say(f"index.{entry.sort}"), {})
            owners |= {file: entry.name for file in entry.files if not file.is_to_send}
    return [
        IndexGroup(title_prefix + title, tuple(_entry(owner, file) for file, owner in owners.items()))
        for title, owners in by_title.items()
        if owners
    ]


def index_key(manifests: Mapping[str, Manifest]) -> str:
    """Changes with anything that the index shows."""
    shown: list[object] = []
    for prefix, manifest in manifests.items():
        shown += [prefix, manifest.title]
        shown += sorted(
            (name, each.night, each.programme, each.day, each.is_over) for name, each in manifest.records.items()
        )
        shown += sorted((each.key, each.pages, sorted(each.files)) for each in manifest.products.values())
    return digest(repr(shown))


def index_html(title: str, manifests: Mapping[str, Manifest], destination: Destination | None) -> bytes:
    """`manifests` are by their folders in the output."""
    from generator.build.workers.documents import bundled_writer, writer_for

    writer = writer_for(destination) if destination else bundled_writer()
    campaigns = campaigns_in(manifests)
    groups = [group for each in campaigns for group in _groups(each, f"{each.title}: " if len(campaigns) > 1 else "")]
    return writer.index(title or "gmfolio", campaigns, groups).encode(errors="replace")
