"""HTML to PDF through a browser, for machines without Pango."""

import io
import re
from collections.abc import Iterator
from contextlib import closing

import pikepdf
import pypdfium2

from generator.layout.drawing.shapes import Point
from generator.layout.fonts import has_every_character
from generator.model.lengths import POINT
from generator.model.theme import Theme
from generator.render.browser import print_page
from generator.render.embedding import Embedder
from generator.render.merge import finished
from generator.render.rendering import AssetReader, PrintedPage, Rendering

_MARKER = re.compile(r' id="([\w-]+-end|caption-[\w-]+)"')
_EMPTY_BOX = b"<0000> Tj"  # glyph 0 of any font
_SPELLED_OUT_BOX = re.compile(rb"/ActualText <(FEFF\w+)> >> BDC\n[^\n]*" + _EMPTY_BOX)


def render_in_browser(browser: str, html: str, path: str, theme: Theme, read_asset: AssetReader) -> Rendering:
    embedder = Embedder(path, read_asset)
    # A PDF records where an element lies only if something links to it.
    links = "".join(f'<a href="#{marker}"></a>' for marker in _MARKER.findall(html))
    data = print_page(browser, f"{embedder.whole(html)}<div hidden>{links}</div>")

    def write(duplex: str) -> bytes:
        with pikepdf.open(io.BytesIO(data)) as pdf:
            title = str(pdf.docinfo.get("/Title", ""))
            del pdf.docinfo  # which holds the time, and the browser's name
            return finished(pdf, title, duplex)

    with pikepdf.open(io.BytesIO(data)) as pdf:
        pages = [PrintedPage(_height(page), dict(_markers(pdf, page, theme))) for page in pdf.pages]
        drawn = b"".join(page.Contents.read_bytes() for page in pdf.pages)
    missing = _missing_characters(html, data, drawn, theme) if _EMPTY_BOX in drawn else []
    return Rendering(pages, write, dict.fromkeys(missing), embedder.refused)


def _height(page: pikepdf.Page) -> float:
    return float(page.mediabox[3]) * POINT


def _markers(pdf: pikepdf.Pdf, page: pikepdf.Page, theme: Theme) -> Iterator[tuple[str, Point]]:
    for name, destination in pdf.Root.get("/Dests", {}).items():
        if destination[0].objgen == page.obj.objgen:
            x, y = float(destination[2]) * POINT, _height(page) - float(destination[3]) * POINT
            if name.startswith("/caption-"):  # it is on a page with margins, and is measured from inside them
                x, y = x + theme.page.margin_side, y + theme.page.margin_top
            yield name.removeprefix("/"), (x, y)


def _missing_characters(html: str, data: bytes, drawn: bytes, theme: Theme) -> list[str]:
    """The PDF either says which character an empty box stands for, or has no trace of that character."""
    spelled_out = "".join(bytes.fromhex(code.decode()).decode("utf-16") for code in _SPELLED_OUT_BOX.findall(drawn))
    with closing(pypdfium2.PdfDocument(data)) as pdf:
        text = "".join(page.get_textpage().get_text_bounded() for page in pdf)
    unusual = (char for char in dict.fromkeys(html) if char.isprintable() and not has_every_character(theme, char))
    return [char for char in unusual if char in spelled_out or char not in text]
