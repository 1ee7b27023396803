"""The record of what an output folder holds. It is both the cache and the list of files that are ours."""

import json
import sys
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from generator.build.output.kept_warnings import KeptWarning
from generator.core.bundled import TEMPLATES, code_digest
from generator.core.digests import digest
from generator.text.words import WORDS

MANIFEST = ".gmfolio.json"
TO_SEND = "send"  # the kind of a product that is one HTML file for a player
T = TypeVar("T")
_LIBRARIES = (
    "weasyprint",
    "pydyf",
    "pikepdf",
    "pypdfium2",
    "uharfbuzz",
    "jinja2",
    "pillow",
    "markdown_it_py",
    "fonttools",
    "fontpkg_",
    "tkinter_icons_rpga",
)


@cache
def tool_digest() -> str:
    """Our code, templates and wording, and the versions of the libraries that shape a page.

    The versions are read from their folders' names, because importlib.metadata would double a quick rebuild.
    """
    folders = [Path(entry) for entry in sys.path if Path(entry).is_dir()]
    installed = (path.name.lower() for folder in folders for path in folder.glob("*.*-info"))
    versions = sorted({name for name in installed if name.startswith(_LIBRARIES)})
    own = (*sorted(TEMPLATES.rglob("*.*")), WORDS)
    return digest(code_digest(), *versions, *(path.read_bytes() for path in own))


@dataclass
class Product:
    """One document, print job or file to send."""

    key: str
    kind: str
    what: str
    owner: str
    reader: str
    one_sided: bool
    pages: int = 0
    files: dict[str, str] = field(default_factory=dict)  # path to digest
    pictures: list[str] = field(default_factory=list)
    theme_files: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    missing_characters: str = ""  # which no font had
    for_gm: bool = False
    of_a_scene: bool = False
    inventory: str = ""  # what its PDF offers to a print job
    preview: str = ""  # the name of its picture for the index, which is among its files once it has a PDF
    is_what_is_new: bool = False  # a night's new.pdf
    extras: list[str] = field(default_factory=list)  # the names of further files that may be made with it
    keys: list[str] = field(default_factory=list)  # of the pages and pieces that a night's job holds


@dataclass
class SubjectRecord:
    """What one subject was last built from, and into."""

    key: str
    campaign: str
    source: str
    home: str  # the campaign's folder, as reached from the output
    warnings: list[KeptWarning] = field(default_factory=list)
    products: dict[str, Product] = field(default_factory=dict)
    wanted: list[str] = field(default_factory=list)
    night: str = ""  # a night's name,
    programme: list[str] = field(default_factory=list)  # and the paths of the documents that it takes, in order
    day: str = ""  # a night's date, as in 2027-01-15
    made_from: str = ""  # a digest of all that a night is made of
    is_over: bool = False  # a night that is played, or a fight that is cleared


@dataclass
class Manifest:
    title: str = ""
    records: dict[str, SubjectRecord] = field(default_factory=dict)
    support: dict[str, str] = field(default_factory=dict)  # the index and the assets
    index_key: str = ""
    sources: list[str] = field(default_factory=list)  # digests of the campaign's files, to foresee work by
    campaigns: list[str] = field(default_factory=list)  # folders with manifests of their own
    # The key of the inputs of a build that left nothing to do, its counts of products and of pages, and its warnings.
    settled_by: str = ""
    settled_counts: list[int] = field(default_factory=list)
    settled_warnings: list[KeptWarning] = field(default_factory=list)

    @property
    def products(self) -> dict[str, Product]:
        return {path: product for record in self.records.values() for path, product in record.products.items()}

    @property
    def files(self) -> dict[str, str]:
        return self.support | {name: sum_ for product in self.products.values() for name, sum_ in product.files.items()}

    def encoded(self) -> bytes:
        return _as_json({"generator": "gmfolio", "check": _checksum(vars(self)), **vars(self)}).encode()


def _as_json(body: dict[str, Any]) -> str:
    return json.dumps(body, sort_keys=True, default=vars)


def _checksum(body: dict[str, Any]) -> str:
    return digest(_as_json(body))


def read_manifest(folder: Path) -> Manifest:
    """An empty one if the file is missing or damaged in any way, so that everything is built afresh."""
    try:
        body = json.loads((folder / MANIFEST).read_bytes())
        del body["generator"]
        if body.pop("check") != _checksum(body):
            return Manifest()
        records = {name: _subject_record(record) for name, record in body["records"].items()}
        manifest = _filled(Manifest, body | {"records": records})
        # An output folder may arrive with a shared campaign, so its word on paths is not taken.
        names = (*manifest.files, *manifest.campaigns)
        return manifest if all(_stays_inside(name) for name in names) else Manifest()
    except (OSError, ValueError, KeyError, TypeError, AttributeError, RecursionError):
        return Manifest()


def _stays_inside(name: str) -> bool:
    return bool(name) and not Path(name).anchor and ".." not in Path(name).parts and "\0" not in name


def _subject_record(record: dict[str, Any]) -> SubjectRecord:
    products = {path: _filled(Product, each) for path, each in record["products"].items()}
    return _filled(SubjectRecord, record | {"products": products})


def _filled(kind: type[T], values: dict[str, Any]) -> T:
    """Another release may have written other fields, and its files are ours all the same."""
    return kind(**{name: value for name, value in values.items() if name in kind.__annotations__})
