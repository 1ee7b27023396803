"""HTML to PDF through a browser, for machines without Pango."""

import io
import math
import re
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import closing

import pikepdf
import pypdfium2

from generator.layout.shapes import Point
from generator.layout.text.fonts import has_every_character
from generator.model.templates import FONTS
from generator.model.themes.lengths import PIXEL, POINT
from generator.model.themes.theme import Theme
from generator.render.html.embedding import AssetReader, Embedder
from generator.render.html.font_files import characters_in, subset
from generator.render.html.stylesheet import stylesheet, stylesheet_name
from generator.render.pdf.merge import finished
from generator.render.pdf.rendering import RenderedPage, Rendering

_MARKER = re.compile(r' id="([\w-]+-end|caption-[\w-]+|yardstick)"')
# Chromium gives a marker's place as if the page were not scaled. One at a known place shows what unit it used.
_YARDSTICK_LENGTH = 50
_YARDSTICK = f'<div id="yardstick" style="position:absolute;top:0;left:{_YARDSTICK_LENGTH}mm"></div>'
_NEVER_DRAWN_ALONE = ("Cc", "Cf", "Mn", "Zs")  # controls, joiners, accents and spaces
_EMPTY_BOX = b"<0000> Tj"  # glyph 0 of any font
_SPELLED_OUT_BOX = re.compile(rb"/ActualText <(FEFF\w+)> >> BDC\n[^\n]*" + _EMPTY_BOX)
# A browser rounds every rule and every font's height to whole pixels. Set large and printed small, it loses little.
_ENLARGEMENT = 10  # it prints no smaller than a tenth
_SLACK = 0.5  # millimetres at the foot of a page, for the rounding that is left
_MARKUP_OR_SLASH = re.compile(r"<(svg|style|title)\b.*?</\1>|<[^>]*>|(?P<slash>/)(?=(<[^>]*>)*[^\W\d])", re.DOTALL)
_TIED_BOX = re.compile(r'\xa0(<span class="write-in[^>]*></span>|<svg.*?</svg>)')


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
            return (stylesheet(theme) + _keeping_to_the_plan(theme)).encode()
        if name.startswith(FONTS) and not has_own_files:
            return subset(read_asset(name), characters)
        return read_asset(name)

    embedder = Embedder(path, read)
    page = _with_our_line_breaks(html) + _YARDSTICK
    # A PDF records where an element lies only if something links to it.
    links = "".join(f'<a href="#{marker}"></a>' for marker in _MARKER.findall(page))
    data = printed(f"{embedder.whole(page)}<div hidden>{links}</div>", 1 / _ENLARGEMENT)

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


def _with_our_line_breaks(html: str) -> str:
    """Unlike layout and WeasyPrint, a browser ends no line after a slash, and parts a box from the figure before it."""
    html = _MARKUP_OR_SLASH.sub(lambda found: "/<wbr>" if found["slash"] else found[0], html)
    return _TIED_BOX.sub(r"<nobr>\g<0></nobr>", html)


def _keeping_to_the_plan(theme: Theme) -> str:
    """A browser shrinks every page if anything reaches into a margin, as the gap at each end of a row of boxes does.

    So some of the margin becomes padding. It would also start a new page for nothing but the gap under a column.
    """
    margin = _side_margin(theme)
    padding = theme.page.margin_side - margin
    return f"""
body {{ zoom: {_ENLARGEMENT} }}
@page flow {{
  margin: {theme.page.margin_top}mm {margin}mm {theme.page.margin_bottom - _SLACK}mm;
  @bottom-left {{ padding-left: {padding}mm }}
  @bottom-right {{ padding-right: {padding}mm }}
}}
.flow {{ padding: 0 {padding}mm }}
.flow > .columns:last-child > .column > :last-child {{ margin-bottom: 0 }}
.unbroken wbr {{ display: none }}
"""


def _side_margin(theme: Theme) -> float:
    """In whole pixels, to which a browser would round it."""
    return max(0, math.floor((theme.page.margin_side - theme.boxes.gap) / PIXEL)) * PIXEL


def _height(page: pikepdf.Page) -> float:
    return float(page.mediabox[3]) * POINT


def _markers(pdf: pikepdf.Pdf, page: pikepdf.Page, theme: Theme) -> Iterator[tuple[str, Point]]:
    targets = pdf.Root.get("/Dests", pikepdf.Dictionary())
    if "/yardstick" not in targets:
        return
    unit = _YARDSTICK_LENGTH / float(targets["/yardstick"][2])
    for name, target in targets.items():
        if target[0].objgen == page.obj.objgen:
            x, y = float(target[2]) * unit, float(page.mediabox[3] - target[3]) * unit
            if name.startswith("/caption-"):  # it is on a page with margins, and is measured from inside them
                x, y = x + _side_margin(theme), y + theme.page.margin_top
            yield name.removeprefix("/"), (x, y)


def _missing_characters(html: str, data: bytes, drawn: bytes, theme: Theme) -> list[str]:
    """The PDF either says which character an empty box stands for, or has no trace of that character."""
    spelled_out = "".join(bytes.fromhex(code.decode()).decode("utf-16") for code in _SPELLED_OUT_BOX.findall(drawn))
    with closing(pypdfium2.PdfDocument(data)) as pdf:
        text = "".join(page.get_textpage().get_text_bounded() for page in pdf)
    visible = (char for char in dict.fromkeys(html) if unicodedata.category(char) not in _NEVER_DRAWN_ALONE)
    unusual = (char for char in visible if not has_every_character(theme, char))
    return [char for char in unusual if char in spelled_out or char not in text]
