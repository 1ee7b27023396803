"""HTML to PDF through a browser, for machines without Pango."""

import io
import re
import unicodedata
from collections.abc import Callable
from contextlib import closing

import pikepdf
import pypdfium2

from generator.layout.text.fonts import has_every_character
from generator.model.templates import FONTS
from generator.model.themes.lengths import POINT
from generator.model.themes.theme import Theme
from generator.render.html.embedding import AssetReader, Embedder
from generator.render.html.font_files import characters_in, subset
from generator.render.html.stylesheet import stylesheet, stylesheet_name
from generator.render.pdf.browser.page_setup import ENLARGEMENT, added_css, allowing_for_enlargement, markers, prepared
from generator.render.pdf.merge import finished
from generator.render.pdf.rendering import RenderedPage, Rendering

_NEVER_DRAWN_ALONE = ("Cc", "Cf", "Mn", "Zs")  # controls, joiners, accents and spaces
_EMPTY_BOX = b"<0000> Tj"  # glyph 0 of any font
_SPELLED_OUT_BOX = re.compile(rb"/ActualText <(FEFF\w+)> >> BDC\n[^\n]*" + _EMPTY_BOX)


def render_in_browser(
    printed: Callable[[str, float], bytes],
    html: str,
    path: str,
    theme: Theme,
    read_asset: AssetReader,
    has_own_files: bool,
) -> Rendering:
    """`printed` takes a page and its scale. A campaign's own CSS may call for any glyph, so it keeps whole fonts."""
    characters = characters_in(html)

    def read(name: str) -> bytes:
        if name == stylesheet_name(theme):
            return (stylesheet(theme) + added_css(theme)).encode()
        if name.lower().endswith(".css"):
            return allowing_for_enlargement(read_asset(name).decode()).encode()
        if name.startswith(FONTS) and not has_own_files:
            return subset(read_asset(name), characters)
        return read_asset(name)

    embedder = Embedder(path, read)
    data = printed(embedder.whole(prepared(html)), 1 / ENLARGEMENT)

    def write(duplex: str) -> bytes:
        with pikepdf.open(io.BytesIO(data)) as pdf:
            title = str(pdf.docinfo.get("/Title", ""))
            del pdf.docinfo  # which holds the time, and the browser's name
            return finished(pdf, title, duplex)

    with pikepdf.open(io.BytesIO(data)) as pdf:
        pages = [RenderedPage(float(page.mediabox[3]) * POINT, dict(markers(pdf, page, theme))) for page in pdf.pages]
        drawn = b"".join(page.Contents.read_bytes() for page in pdf.pages)
    missing = _missing_characters(html, data, drawn, theme) if _EMPTY_BOX in drawn else []
    return Rendering(pages, write, dict.fromkeys(missing), embedder.refused)


def _missing_characters(html: str, data: bytes, drawn: bytes, theme: Theme) -> list[str]:
    """The PDF either says which character an empty box stands for, or has no trace of that character."""
    spelled_out = "".join(bytes.fromhex(code.decode()).decode("utf-16") for code in _SPELLED_OUT_BOX.findall(drawn))
    with closing(pypdfium2.PdfDocument(data)) as pdf:
        text = "".join(page.get_textpage().get_text_bounded() for page in pdf)
    visible = (char for char in dict.fromkeys(html) if unicodedata.category(char) not in _NEVER_DRAWN_ALONE)
    unusual = (char for char in visible if not has_every_character(theme, char))
    return [char for char in unusual if char in spelled_out or char not in text]
