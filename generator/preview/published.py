"""What the last build left in the output folder. Nothing else is served, even if that is the campaign's own folder."""

import os
from pathlib import Path
from typing import NamedTuple

from generator.build.output.editions import Edition
from generator.build.output.manifest import TO_SEND, read_manifest
from generator.build.output.ownership import recorded_home

INDEX = "index.html"
_MAIN_PAGES = ("/gm.html", "/screen.html")


class Origin(NamedTuple):
    """Where a document's file came from."""

    subject: str
    has_pdf: bool
    is_to_send: bool
    source: Path  # the GM's file


class NightsJob(NamedTuple):
    root: Path  # of its campaign
    night: str  # its place in that campaign's output
    edition: Edition
    checksum: str


class Published:
    def __init__(self, output: Path) -> None:
        self._output = output
        self.names: set[str] = set()
        self.for_gm = {INDEX}
        self.origins: dict[str, Origin] = {}
        self.jobs: dict[str, NightsJob] = {}
        top = read_manifest(output)
        self.manifests = {"": top} | {f"{name}/": read_manifest(output / name) for name in top.campaigns}
        for folder, manifest in self.manifests.items():
            self.names |= {folder + name for name in manifest.files}
            self.for_gm.add(folder + INDEX)
            for subject, record in manifest.records.items():
                root = recorded_home(record, output / folder)
                for path, product in record.products.items():
                    names = [folder + name for name in product.files]
                    origin = Origin(
                        folder + subject, f"{path}.pdf" in product.files, product.kind == TO_SEND, root / record.source
                    )
                    self.origins |= dict.fromkeys(names, origin)
                    self.for_gm.update(names if product.for_gm else ())
                    if (product.extras or product.is_what_is_new) and (checksum := product.files.get(f"{path}.pdf")):
                        edition = Edition(record.made_from, product.keys)
                        self.jobs[f"{folder}{path}.pdf"] = NightsJob(root, subject, edition, checksum)

    def page_of(self, source: Path) -> str:
        """The main one that is made from this file. Empty if there is none."""
        pages = [name for name, each in self.origins.items() if each.source == source and name.endswith(".html")]
        leading = (name for name in pages if name.endswith(_MAIN_PAGES) or name == f"{self.origins[name].subject}.html")
        return next(leading, pages[0] if pages else "")

    def read(self, name: str) -> bytes | None:
        path = self._output / name
        try:
            return path.read_bytes() if name in self.names and Path(os.path.realpath(path)) == path else None
        except OSError:
            return None
