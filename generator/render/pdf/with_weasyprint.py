"""HTML to PDF through WeasyPrint. Only this module and simple_pages/ import it, and they do so on first use."""

import atexit
import contextlib
import gc
import io
import logging
import os
import sys
import warnings
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any
from urllib.parse import quote, unquote

from generator.core.media_types import media_type
from generator.model.themes.lengths import PIXEL
from generator.model.themes.theme import Theme
from generator.render.html.embedding import AssetReader
from generator.render.html.stylesheet import stylesheet_name
from generator.render.pdf.font_copies import copying_fonts
from generator.render.pdf.merge import viewer_preferences
from generator.render.pdf.rendering import RenderedPage, Rendering

if TYPE_CHECKING:
    from generator.render.pdf.simple_pages.layout import ThemeLayout

# A made-up home for the output, so that no real path can get into a PDF or change its bytes.
_HOME = "gmfolio-output/"
_BASE = f"file:///{_HOME}"


@cache
def load_error() -> str:
    """Why WeasyPrint cannot be loaded, which is nearly always for want of Pango. Empty if it can."""
    try:
        with contextlib.redirect_stdout(io.StringIO()), warnings.catch_warnings(action="ignore"):
            import_module("weasyprint.text.fonts")
    except (OSError, ImportError) as error:
        return str(error) or type(error).__name__
    return ""


def _weasyprint() -> Any:
    return None if load_error() else sys.modules["weasyprint"]


def abilities() -> tuple[bool, bool]:
    """Whether Pango and HarfBuzz-Subset are installed."""
    library = _weasyprint()
    return bool(library), bool(library and library.text.ffi.harfbuzz_subset)


@contextlib.contextmanager
def _listening(missing: dict[str, None]) -> Iterator[None]:
    """A missing glyph is only ever logged. What is logged of our pages goes no further, to a caller's own log."""

    def note_and_drop(record: logging.LogRecord) -> bool:
        if str(record.msg).startswith(".notdef") and isinstance(record.args, tuple):
            missing[str(record.args[0])] = None
        return False

    logger = logging.getLogger("weasyprint")
    level = logger.level
    logger.setLevel(logging.WARNING)
    logger.addFilter(note_and_drop)
    try:
        yield
    finally:
        logger.removeFilter(note_and_drop)
        logger.setLevel(level)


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
            return weasyprint.urls.URLFetcherResponse(url, body, {"Content-Type": media_type(name)})

    return AssetsOnly()


_layouts: dict[tuple[int, Theme], "ThemeLayout"] = {}


@atexit.register
def _release_fonts() -> None:
    """WeasyPrint deletes its copy of the fonts when they are collected, which fails once Python is shutting down."""
    for key in [key for key in _layouts if key[0] == os.getpid()]:
        del _layouts[key]
    if "weasyprint" in sys.modules:
        gc.collect()


def _layout_for(theme: Theme, read_asset: AssetReader) -> "ThemeLayout":
    """One for each process, since Pango's font threads do not survive a fork."""
    from generator.render.pdf.simple_pages.layout import ThemeLayout

    key = os.getpid(), theme
    if key not in _layouts:
        _layouts[key] = ThemeLayout(_BASE + stylesheet_name(theme), _fetcher(read_asset, []))
    return _layouts[key]


def render_pdf(html: str, path: str, theme: Theme, read_asset: AssetReader, has_own_files: bool) -> Rendering:
    """A campaign with templates or CSS of its own may bring fonts too, so its pages share nothing with others."""
    weasyprint = _weasyprint()
    missing: dict[str, None] = {}
    refused: list[str] = []
    base_url = _BASE + quote(path)
    with _listening(missing), copying_fonts():
        if has_own_files:
            source = weasyprint.HTML(string=html, base_url=base_url, url_fetcher=_fetcher(read_asset, refused))
            document = source.render(font_config=weasyprint.text.fonts.FontConfiguration())
        else:
            fetcher = _fetcher(read_asset, refused, already_loaded=stylesheet_name(theme))
            document = _layout_for(theme, read_asset).laid_out(html, base_url, fetcher)

    def write(duplex: str) -> bytes:
        def set_preferences(_: object, pdf: Any) -> None:
            pdf.catalog["ViewerPreferences"] = type(pdf.catalog)(viewer_preferences(duplex))

        with _listening(missing):
            data: bytes = document.write_pdf(finisher=set_preferences)
        return data

    return Rendering([_rendered(page) for page in document.pages], write, missing, refused)


def _rendered(page: Any) -> RenderedPage:
    markers = {name: (x * PIXEL, y * PIXEL) for name, (x, y, *_) in page.anchors.items()}
    return RenderedPage(page.height * PIXEL, markers)
