"""HTML to PDF through a browser, for machines without Pango."""

import io
import re
import unicodedata
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace

import pikepdf
import pypdfium2

from generator.layout.shapes import Point
from generator.layout.text.fonts import has_every_character
from generator.model.themes.lengths import PIXEL, POINT
from generator.model.themes.theme import Theme
from generator.render.html.embedding import AssetReader, Embedder
from generator.render.html.stylesheet import stylesheet, stylesheet_name
from generator.render.pdf.browser import print_page
from generator.render.pdf.merge import finished
from generator.render.pdf.rendering import RenderedPage, Rendering

_MARKER = re.compile(r' id="([\w-]+-end|caption-[\w-]+)"')
_NEVER_DRAWN_ALONE = ("Cc", "Cf", "Mn", "Zs")  # controls, joiners, accents and spaces
_EMPTY_BOX = b"<0000> Tj"  # glyph 0 of any font
_SPELLED_OUT_BOX = re.compile(rb"/ActualText <(FEFF\w+)> >> BDC\n[^\n]*" + _EMPTY_BOX)
# A browser rounds each font's height, so small print would make its line taller. And it would start a new page for
# nothing but the gap under a column.
_KEEPING_TO_THE_PLAN = """
small { line-height: 1 }
.flow > .columns:last-child > .column > :last-child { margin-bottom: 0 }
"""


def render_in_browser(browser: str, html: str, path: str, theme: Theme, read_asset: AssetReader) -> Rendering:
    def read(name: str) -> bytes:
        if name == stylesheet_name(theme):
            return (stylesheet(_allowing_for_pixels(theme)) + _KEEPING_TO_THE_PLAN).encode()
        return read_asset(name)

    embedder = Embedder(path, read)
    # A PDF records where an element lies only if something links to it.
    links = "".join(f'<a href="#{marker}"></a>' for marker in _MARKER.findall(html))
    data = print_page(browser, f"{embedder.whole(html)}<div hidden>{links}</div>")

    def write(duplex: str) -> bytes:
        with pikepdf.open(io.BytesIO(data)) as pdf:
            title = str(pdf.docinfo.get("/Title", ""))
            del pdf.docinfo  # which holds the time, and the browser's name
            return finished(pdf, title, duplex)

    with pikepdf.open(io.BytesIO(data)) as pdf:
        pages = [RenderedPage(_height(page), dict(_markers(pdf, page, theme))) for page in pdf.pages]
        drawn = b"".join(page.Contents.read_bytes() for page in pdf.pages)
    missing = _missing_characters(html, data, drawn, theme) if _EMPTY_BOX in drawn else []
    return Rendering(pages, write, dict.fromkeys(missing), embedder.refused)


def _allowing_for_pixels(theme: Theme) -> Theme:
    """A browser draws no rule thinner than a pixel. Down a long table that adds up, so it is taken from the padding."""

    def excess_in_ems(rule: float) -> float:
        return max(0, PIXEL - rule) / (theme.text_size * POINT) if rule else 0

    tables, on_each_side = theme.tables, excess_in_ems(theme.tables.rule) / 2
    tables = tables._replace(
        padding_top=max(0, tables.padding_top - on_each_side),
        compact_padding_top=max(0, tables.compact_padding_top - on_each_side),
    )
    write_in = theme.write_in._replace(height=theme.write_in.height - 2 * excess_in_ems(theme.write_in.rule))
    return replace(theme, tables=tables, write_in=write_in)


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
    visible = (char for char in dict.fromkeys(html) if unicodedata.category(char) not in _NEVER_DRAWN_ALONE)
    unusual = (char for char in visible if not has_every_character(theme, char))
    return [char for char in unusual if char in spelled_out or char not in text]
