"""What the last build left in the output folder. Nothing else is served, even if that is the campaign's own folder."""

import os
from pathlib import Path
from typing import NamedTuple

from generator.build.output.manifest import TO_SEND, read_manifest

INDEX = "index.html"


class Origin(NamedTuple):
    """Where a document's file came from."""

    subject: str
    has_pdf: bool
    is_to_send: bool


class Published:
    def __init__(self, output: Path) -> None:
        self._output = output
        self.names: set[str] = set()
        self.for_gm = {INDEX}
        self.origins: dict[str, Origin] = {}
        top = read_manifest(output)
        manifests = {"": top} | {f"{name}/": read_manifest(output / name) for name in top.campaigns}
        for folder, manifest in manifests.items():
            self.names |= {folder + name for name in manifest.files}
            self.for_gm.add(folder + INDEX)
            for subject, record in manifest.records.items():
                for path, product in record.products.items():
                    names = [folder + name for name in product.files]
                    origin = Origin(folder + subject, f"{path}.pdf" in product.files, product.kind == TO_SEND)
                    self.origins |= dict.fromkeys(names, origin)
                    self.for_gm.update(names if product.for_gm else ())

    def read(self, name: str) -> bytes | None:
        path = self._output / name
        try:
            return path.read_bytes() if name in self.names and Path(os.path.realpath(path)) == path else None
        except OSError:
            return None
