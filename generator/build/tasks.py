"""The work that is handed to a worker process: one document, or one print job.

Layout and rendering are imported only where a task runs, so a build with nothing to do never loads them.
"""

import gc
import pickle
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from importlib import import_module
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from generator.build.machine import Printer, choose_printer
from generator.build.output import write_file
from generator.digests import digest
from generator.model.templates import OwnTemplates

if TYPE_CHECKING:
    from generator.pages.documents import Document
    from generator.pages.jobs import JobPart, PrintJob

_jobs_bound = count()  # by this process


@dataclass(frozen=True)
class Destination:
    """Where a campaign's files are written, and the templates that they are written with."""

    staging: Path
    output: Path
    templates: OwnTemplates
    key: str  # changes with those templates, and with gmfolio itself
    browser: str = ""  # the setting

    @property
    def printer(self) -> Printer:
        return choose_printer(self.browser)

    def has(self, name: str) -> bool:
        return self._path(name).exists()

    def read(self, name: str) -> bytes:
        return self._path(name).read_bytes()

    def _path(self, name: str) -> Path:
        """A file is looked for among the newly written ones first."""
        staged = self.staging / name
        return staged if staged.exists() else self.output / name

    def write(self, name: str, data: bytes) -> dict[str, str]:
        return {name: write_file(self.staging / name, data)}


def templates_key(own: OwnTemplates) -> str:
    return digest(repr(own.templates), *(part for pair in own.files.items() for part in pair))


@dataclass
class Outcome:
    pages: int = 0
    files: dict[str, str] = field(default_factory=dict)  # name to digest
    warnings: list[str] = field(default_factory=list)
    lacks_a_font: bool = False
    inventory: str = ""
    printer: Printer = field(default_factory=Printer)


Task = Callable[[Destination], Outcome]


def packed(task: Task) -> Task:
    """As bytes a document takes a fraction of the memory while it waits, and passes quickly between processes."""
    return partial(_unpack_and_do, pickle.dumps(task))


def _unpack_and_do(data: bytes, destination: Destination) -> Outcome:
    task: Task = pickle.loads(data)
    return task(destination)


def warm_up() -> None:
    """Load all that rendering needs, short of its fonts."""
    for module in ("build.printing", "build.binding", "build.index", "render.embedding", "render.thumbnails"):
        import_module(f"generator.{module}")
    if not import_module("generator.render.pdf").load_error():
        import_module("generator.render.short_cut.document")
    import_module("generator.build.printing").compile_templates()
    import_module("generator.words").catalogue()
    gc.freeze()


@dataclass(frozen=True)
class Forms:
    """Which of a document's files to write."""

    html: bool
    pdf: bool
    preview: str  # the name of its picture for the index, if it is to have one
    keeps_a_pdf: bool  # from an earlier build


def render_document(document: "Document", forms: Forms, destination: Destination) -> Outcome:
    from generator.build.printing import as_html, as_pdf
    from generator.pages.on_screen import links_of

    outcome = Outcome(printer=destination.printer) if forms.pdf else Outcome()
    if forms.pdf and outcome.printer.works:
        from generator.render.thumbnails import first_page

        printout = as_pdf(document, destination, links_of(document, has_pdf=True))
        outcome.files |= destination.write(f"{document.path}.pdf", printout.pdf)
        if forms.preview:
            outcome.files |= destination.write(forms.preview, first_page(printout.pdf))
    else:
        printout = as_html(document, destination, links_of(document, has_pdf=forms.keeps_a_pdf))
    if forms.html:
        outcome.files |= destination.write(f"{document.path}.html", printout.html.encode(errors="replace"))
    outcome.pages, outcome.warnings, outcome.lacks_a_font = printout.pages, printout.warnings, printout.lacks_a_font
    outcome.inventory = printout.inventory
    return outcome


def write_file_to_send(document: "Document", destination: Destination) -> Outcome:
    from generator.build.printing import as_one_file

    html = as_one_file(document, destination)
    return Outcome(files=destination.write(f"{document.path}.html", html.encode(errors="replace")))


def bind_job(job: "PrintJob", parts: Mapping[str, "JobPart"], preview: str, destination: Destination) -> Outcome:
    from generator.build.binding import bind
    from generator.render.thumbnails import contact_sheet

    outcome = Outcome(printer=destination.printer)
    if outcome.printer.works:
        if next(_jobs_bound):
            gc.collect(0)  # the last job left few objects, so none would be due, but they hold whole PDFs
        printout = bind(job, parts, destination)
        outcome.files |= destination.write(f"{job.path}.pdf", printout.pdf)
        if preview:
            outcome.files |= destination.write(preview, contact_sheet(printout.pdf))
        outcome.pages, outcome.warnings, outcome.lacks_a_font = printout.pages, printout.warnings, printout.lacks_a_font
    return outcome
