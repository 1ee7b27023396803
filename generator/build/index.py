"""Writing index.html, and the flat list of documents that a campaign's own template for it may use."""

from collections.abc import Mapping
from dataclasses import dataclass
from urllib.parse import quote

from generator.build.front_page import campaigns_in
from generator.build.manifest import TO_SEND, Manifest, Product
from generator.build.tasks import Destination
from generator.digests import digest
from generator.words import say

# The heading, in the catalogue, for each of the output's top folders.
_HEADINGS = {
    "sessions": "index.sessions",
    "screen": "index.screen",
    "characters": "index.characters",
    "cards": "index.characters",
    "foes": "index.foes",
    "scenes": "index.scenes",
    "encounters": "index.encounters",
    "blank": "index.blank",
}
_KIND_ORDER = ("sessions", "packets", "screen", "sheets", "items", "gm", "cards", "hidden", "players", "map", "draw")
_NAMED_FOR_THEIR_OWNER = ("sheets", "items", "sessions")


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


def _place_in_index(path: str, product: Product) -> tuple[object, ...]:
    """By heading, then by owner with variants in order of number, then by kind."""
    top, *owner = path.split("/")
    is_in_a_night = top == "sessions" and len(owner) > 1
    if product.kind not in _NAMED_FOR_THEIR_OWNER or is_in_a_night:
        owner = owner[:-1]
    naturally = [(len(part) if part.isdigit() else 0, part) for part in owner]
    return list(_HEADINGS.values()).index(_HEADINGS[top]), naturally, _KIND_ORDER.index(product.kind), path


def _groups(manifest: Manifest, prefix: str) -> list[IndexGroup]:
    """`prefix` is the folder of a campaign that was built among others."""
    groups: dict[str, list[IndexEntry]] = {}
    printed = [(path, product) for path, product in manifest.products.items() if product.kind != TO_SEND]
    for path, product in sorted(printed, key=lambda pair: _place_in_index(*pair)):
        files = sorted(product.files.keys() - {product.preview}, reverse=True)
        links = tuple((name.rpartition(".")[2].upper(), quote(prefix + name)) for name in files)
        title = say(_HEADINGS[path.split("/")[0]])
        if prefix:
            title = f"{manifest.title}: {title}"
        entry = IndexEntry(product.owner, product.what, product.reader, product.pages, links)
        groups.setdefault(title, []).append(entry)
    return [IndexGroup(title, tuple(entries)) for title, entries in groups.items()]


def index_key(manifests: Mapping[str, Manifest]) -> str:
    """Changes with anything that the index shows."""
    shown: list[object] = []
    for prefix, manifest in manifests.items():
        shown += [prefix, manifest.title]
        shown += sorted((name, record.night, record.programme) for name, record in manifest.records.items())
        shown += sorted((each.key, each.pages, sorted(each.files)) for each in manifest.products.values())
    return digest(repr(shown))


def index_html(title: str, manifests: Mapping[str, Manifest], destination: Destination | None) -> bytes:
    """`manifests` are by their folders in the output."""
    from generator.build.printing import bundled_writer, writer_for

    writer = writer_for(destination) if destination else bundled_writer()
    groups = []
    if writer.own.templates:  # ours has no use for them
        groups = [group for prefix, manifest in manifests.items() for group in _groups(manifest, prefix)]
    return writer.index(title or "gmfolio", campaigns_in(manifests), groups).encode(errors="replace")
