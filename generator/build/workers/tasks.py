"""The work that is handed to a worker process: one document, or one print job.

Layout and rendering are imported only where a task runs, so a build with nothing to do never loads them.
"""

import gc
import pickle
import zlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from itertools import count
from typing import TYPE_CHECKING

from generator.build.workers.destination import Destination
from generator.build.workers.pdf_maker import PdfMaker, choose_pdf_maker

if TYPE_CHECKING:
    from generator.document.documents import Document
    from generator.pages.jobs.jobs import JobPart, PrintJob

_jobs_bound = count()  # by this process


@dataclass
class Outcome:
    pages: int = 0
    files: dict[str, str] = field(default_factory=dict)  # name to digest
    warnings: list[str] = field(default_factory=list)
    missing_characters: str = ""
    inventory: str = ""
    keys: list[str] = field(default_factory=list)
    pdf_maker: PdfMaker = field(default_factory=PdfMaker)


Task = Callable[[Destination], Outcome]


def packed(task: Task) -> Task:
    """As bytes a document takes a fraction of the memory while it waits, and passes quickly between processes."""
    return partial(_unpack_and_do, zlib.compress(pickle.dumps(task), zlib.Z_BEST_SPEED))


def _unpack_and_do(data: bytes, destination: Destination) -> Outcome:
    task: Task = pickle.loads(zlib.decompress(data))
    return task(destination)


@dataclass(frozen=True)
class Forms:
    """Which of a document's files to write."""

    html: bool
    pdf: bool
    preview: str  # the name of its picture for the index, if it is to have one
    keeps_a_pdf: bool  # from an earlier build


def render_document(document: "Document", forms: Forms, destination: Destination) -> Outcome:
    from generator.build.workers.documents import as_html, as_pdf
    from generator.document.on_screen import links_of

    outcome = Outcome(pdf_maker=destination.pdf_maker) if forms.pdf else Outcome()
    if forms.pdf and outcome.pdf_maker.works:
        from generator.render.pdf.thumbnails import first_page

        finished = as_pdf(document, destination, links_of(document, has_pdf=True))
        outcome.files |= destination.write(f"{document.path}.pdf", finished.pdf)
        if forms.preview:
            outcome.files |= destination.write(forms.preview, first_page(finished.pdf))
    else:
        finished = as_html(document, destination, links_of(document, has_pdf=forms.keeps_a_pdf))
    if forms.html:
        outcome.files |= destination.write(f"{document.path}.html", finished.html.encode(errors="replace"))
    outcome.pages, outcome.warnings = finished.pages, finished.warnings
    outcome.missing_characters = finished.missing_characters
    outcome.inventory = finished.inventory
    return outcome


def write_file_to_send(document: "Document", destination: Destination) -> Outcome:
    from generator.build.workers.documents import as_one_file

    html = as_one_file(document, destination)
    return Outcome(files=destination.write(f"{document.path}.html", html.encode(errors="replace")))


def bind_job(job: "PrintJob", parts: Mapping[str, "JobPart"], preview: str, destination: Destination) -> Outcome:
    from generator.build.workers.binding import bind
    from generator.render.pdf.thumbnails import contact_sheet

    outcome = Outcome(pdf_maker=destination.pdf_maker)
    if outcome.pdf_maker.works:
        if next(_jobs_bound):
            gc.collect(0)  # the last job left few objects, so none would be due, but they hold whole PDFs
        finished = bind(job, parts, destination)
        outcome.files |= destination.write(f"{job.path}.pdf", finished.pdf)
        for path, pdf in finished.for_the_shop.items():
            outcome.files |= destination.write(f"{path}.pdf", pdf)
        if preview:
            outcome.files |= destination.write(preview, contact_sheet(finished.pdf))
        outcome.pages, outcome.warnings = finished.pages, finished.warnings
        outcome.missing_characters = finished.missing_characters
        outcome.keys = finished.keys if job.kind == "sessions" else []
    return outcome


def warm_up(for_pdfs: bool = True, browser: str = "") -> None:
    """All that rendering needs, short of its fonts. `browser` is the setting."""
    from generator.build.workers.documents import compile_templates
    from generator.text.words import catalogue

    compile_templates()
    catalogue()
    if for_pdfs:
        _load_for_pdfs(choose_pdf_maker(browser))


def _load_for_pdfs(pdf_maker: PdfMaker) -> None:
    import generator.build.workers.binding
    import generator.render.pdf.thumbnails

    if pdf_maker.browser:
        import generator.render.pdf.with_a_browser
    elif pdf_maker.works:
        import generator.render.pdf.simple_pages.layout  # noqa: F401
