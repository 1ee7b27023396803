"""HTML to PDF through WeasyPrint. Only this module and its short cut import it, and they do so on first use."""

import atexit
import contextlib
import gc
import io
import logging
import mimetypes
import os
import sys
import warnings
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any
from urllib.parse import quote, unquote

from generator.model.themes.lengths import PIXEL
from generator.model.themes.theme import Theme
from generator.render.html.embedding import AssetReader
from generator.render.html.stylesheet import stylesheet_name
from generator.render.pdf.merge import viewer_preferences
from generator.render.pdf.rendering import RenderedPage, Rendering

if TYPE_CHECKING:
    from generator.render.pdf.short_cut.document import Press

# A made-up home for the output, so that no real path can get into a PDF or change its bytes.
_HOME = "gmfolio-output/"
_BASE = f"file:///{_HOME}"


@contextlib.contextmanager
def _quick_lookup() -> Iterator[None]:
    """WeasyPrint tries Windows' library names first, and on Linux each miss runs ldconfig and a compiler.

    The names that it tries next need no search, so skipping it saves a third of the import.
    """
    import ctypes.util

    search = ctypes.util.find_library
    if sys.platform == "linux":
        ctypes.util.find_library = lambda name: None
    try:
        yield
    finally:
        ctypes.util.find_library = search


@cache
def load_error() -> str:
    """Why WeasyPrint cannot be loaded, which is nearly always for want of Pango. Empty if it can."""
    try:
        with contextlib.redirect_stdout(io.StringIO()), warnings.catch_warnings(action="ignore"), _quick_lookup():
            import_module("weasyprint.text.fonts")
    except (OSError, ImportError) as error:
        return str(error) or type(error).__name__
    logger = logging.getLogger("weasyprint")
    logger.propagate = False
    logger.setLevel(logging.WARNING)
    return ""


def _weasyprint() -> Any:
    return None if load_error() else sys.modules["weasyprint"]


def abilities() -> tuple[bool, bool]:
    """Whether Pango and HarfBuzz-Subset are installed."""
    library = _weasyprint()
    return bool(library), bool(library and library.text.ffi.harfbuzz_subset)


class _Listener(logging.Handler):
    """A missing glyph is only ever logged."""

    def __init__(self, missing: dict[str, None]) -> None:
        super().__init__()
        self.missing = missing

    def emit(self, record: logging.LogRecord) -> None:
        if str(record.msg).startswith(".notdef") and isinstance(record.args, tuple):
            self.missing[str(record.args[0])] = None


@contextlib.contextmanager
def _listening(missing: dict[str, None]) -> Iterator[None]:
    logger, listener = logging.getLogger("weasyprint"), _Listener(missing)
    logger.addHandler(listener)
    try:
        yield
    finally:
        logger.removeHandler(listener)


def _fetcher(read_asset: AssetReader, refused: list[str], already_loaded: str = "") -> Any:
    weasyprint = _weasyprint()

    class AssetsOnly(weasyprint.urls.URLFetcher):  # type: ignore[misc,name-defined]
        def __init__(self) -> None:
            # The base class would set up every network protocol.
            self._fail_on_errors = False

        def fetch(self, url: str, headers: object = None) -> Any:
            if url.startswith("data:image/") and "svg" not in url[:30]:
                return weasyprint.urls.URLFetcher(allowed_protocols=["data"]).fetch(url)
            name = unquote(url.removeprefix(_BASE)).partition("#")[0]
            try:
                if not url.startswith(_BASE + "assets/") or ".." in name.split("/") or "\\" in name:
                    raise FileNotFoundError(url)
                body = b"" if name == already_loaded else read_asset(name)
            except (OSError, ValueError):
                refused.append(url.removeprefix(_BASE))
                raise
            kind = mimetypes.guess_type(name)[0] if not name.endswith(".css") else "text/css; charset=utf-8"
            return weasyprint.urls.URLFetcherResponse(url, body, {"Content-Type": kind or "application/octet-stream"})

    return AssetsOnly()


_presses: dict[tuple[int, Theme], "Press"] = {}


@atexit.register
def _release_fonts() -> None:
    """WeasyPrint deletes its copy of the fonts when they are collected, which fails once Python is shutting down."""
    for key in [key for key in _presses if key[0] == os.getpid()]:
        del _presses[key]
    if "weasyprint" in sys.modules:
        gc.collect()


def _press_for(theme: Theme, read_asset: AssetReader) -> "Press":
    """One for each process, since Pango's font threads do not survive a fork."""
    from generator.render.pdf.short_cut.document import Press

    key = os.getpid(), theme
    if key not in _presses:
        _presses[key] = Press(_BASE + stylesheet_name(theme), _fetcher(read_asset, []))
    return _presses[key]


def render_pdf(html: str, path: str, theme: Theme, read_asset: AssetReader, has_own_files: bool) -> Rendering:
    """A campaign with templates or CSS of its own may bring fonts too, so its pages share nothing with others."""
    weasyprint = _weasyprint()
    missing: dict[str, None] = {}
    refused: list[str] = []
    base_url = _BASE + quote(path)
    with _listening(missing):
        if has_own_files:
            source = weasyprint.HTML(string=html, base_url=base_url, url_fetcher=_fetcher(read_asset, refused))
            document = source.render(font_config=weasyprint.text.fonts.FontConfiguration())
        else:
            fetcher = _fetcher(read_asset, refused, already_loaded=stylesheet_name(theme))
            document = _press_for(theme, read_asset).laid_out(html, base_url, fetcher)

    def write(duplex: str) -> bytes:
        def set_preferences(_: object, pdf: Any) -> None:
            pdf.catalog["ViewerPreferences"] = type(pdf.catalog)(viewer_preferences(duplex))

        with _listening(missing):
            data: bytes = document.write_pdf(finisher=set_preferences)
        return data

    return Rendering([_printed(page) for page in document.pages], write, missing, refused)


def _printed(page: Any) -> RenderedPage:
    markers = {name: (x * PIXEL, y * PIXEL) for name, (x, y, *_) in page.anchors.items()}
    return RenderedPage(page.height * PIXEL, markers)
