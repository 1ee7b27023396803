"""Where a worker writes a campaign's files."""

from dataclasses import dataclass
from pathlib import Path

from generator.build.output.folder import staged_path, write_file
from generator.build.workers.pdf_maker import PdfMaker, choose_pdf_maker
from generator.core.digests import digest
from generator.model.templates import OwnTemplates


@dataclass(frozen=True)
class Destination:
    """Where a campaign's files are written, and the templates that they are written with."""

    staging: Path
    output: Path
    templates: OwnTemplates
    key: str  # changes with those templates, and with gmfolio itself
    browser: str = ""  # the setting

    @property
    def pdf_maker(self) -> PdfMaker:
        return choose_pdf_maker(self.browser)

    def has(self, name: str) -> bool:
        return self._path(name).exists()

    def read(self, name: str) -> bytes:
        return self._path(name).read_bytes()

    def _path(self, name: str) -> Path:
        """A file is looked for among the newly written ones first."""
        staged = staged_path(self.staging, self.output / name)
        return staged if staged.exists() else self.output / name

    def write(self, name: str, data: bytes) -> dict[str, str]:
        return {name: write_file(staged_path(self.staging, self.output / name), data)}


def templates_key(own: OwnTemplates) -> str:
    return digest(repr(own.templates), *(part for pair in own.files.items() for part in pair))
