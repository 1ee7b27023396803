"""A build has one browser, which the pool's own process runs. A task prints through it from wherever it is."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from generator.render.pdf.browser.printer import BrowserPage

PagePrinter = Callable[[BrowserPage], bytes]
_printer: ContextVar[PagePrinter] = ContextVar("printer")


def print_page(page: BrowserPage) -> bytes:
    return _printer.get()(page)


@contextmanager
def printing_with(printer: PagePrinter) -> Iterator[None]:
    token = _printer.set(printer)
    try:
        yield
    finally:
        _printer.reset(token)
