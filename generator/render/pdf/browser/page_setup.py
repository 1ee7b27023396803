"""Preparing a page so that a browser sets it as layout planned, and finding its markers in the PDF afterwards."""

import math
import re
from collections.abc import Iterator

import pikepdf

from generator.layout.shapes import Point
from generator.model.themes.lengths import PIXEL
from generator.model.themes.theme import Theme

# A browser rounds every rule and every font's height to whole pixels. Set large and printed small, it loses little.
ENLARGEMENT = 10  # it prints no smaller than a tenth
_ENLARGED = f"<style>body {{ zoom: {ENLARGEMENT} !important }}</style>"
_TEXT_OR_SHARE_OF_THE_PAGE = re.compile(
    r"""/\*.*?\*/|"[^"]*"|'[^']*'|(?<=[\s:(,*])(?P<share>-?[0-9]*\.?[0-9]+)(?=v(w|h|min|max)(?![\w/+]))""", re.DOTALL
)
_STYLES = re.compile(r'<style.*?</style>|(?<=\sstyle=")[^"]*', re.DOTALL)
_SLACK = 0.5  # millimetres at the foot of a page, for the rounding that is left

_MARKER = re.compile(r' id="([\w-]+-end|caption-[\w-]+)"')
# Chromium gives a marker's place as if the page were not scaled. One at a known place shows what unit it used.
_YARDSTICK_LENGTH = 50
_YARDSTICK = f'<div id="yardstick" style="position:absolute;top:0;left:{_YARDSTICK_LENGTH}mm"></div>'

_MARKUP_OR_SLASH = re.compile(r"<(svg|style|title)\b.*?</\1>|<[^>]*>|(?P<slash>/)(?=(<[^>]*>)*[^\W\d])", re.DOTALL)
_TIED_BOX = re.compile(r'\xa0(<span class="write-in[^>]*></span>|<svg.*?</svg>)')


def prepared(html: str) -> str:
    # A PDF records where an element lies only if something links to it.
    links = "".join(f'<a href="#{marker}"></a>' for marker in ("yardstick", *_MARKER.findall(html)))
    html = _STYLES.sub(lambda found: allowing_for_enlargement(found[0]), html)
    return f"{_with_our_line_breaks(html)}{_ENLARGED}{_YARDSTICK}<div hidden>{links}</div>"


def allowing_for_enlargement(css: str) -> str:
    """A length such as 50vw, in a campaign's own CSS, would be enlarged twice: with the page, and with its contents."""

    def reduced(found: re.Match[str]) -> str:
        return f"{float(found['share']) / ENLARGEMENT:g}" if found["share"] else found[0]

    return _TEXT_OR_SHARE_OF_THE_PAGE.sub(reduced, css)


def _with_our_line_breaks(html: str) -> str:
    """Unlike layout and WeasyPrint, a browser ends no line after a slash, and parts a box from the figure before it."""
    html = _MARKUP_OR_SLASH.sub(lambda found: "/<wbr>" if found["slash"] else found[0], html)
    return _TIED_BOX.sub(r"<nobr>\g<0></nobr>", html)


def added_css(theme: Theme) -> str:
    """A browser shrinks every page if anything reaches into a margin, as the gap at each end of a row of boxes does.

    So some of the margin becomes padding. It would also start a new page for nothing but the gap under a column.
    """
    margin = _side_margin(theme)
    padding = theme.page.margin_side - margin
    return f"""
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


def markers(pdf: pikepdf.Pdf, page: pikepdf.Page, theme: Theme) -> Iterator[tuple[str, Point]]:
    """In millimetres. A campaign's own CSS may have hidden them."""
    targets = pdf.Root.get("/Dests", pikepdf.Dictionary())
    yardstick = float(targets["/yardstick"][2]) if "/yardstick" in targets else 0
    if not yardstick:
        return
    unit = _YARDSTICK_LENGTH / yardstick
    for name, target in targets.items():
        if target[0].objgen == page.obj.objgen:
            x, y = float(target[2]) * unit, float(page.mediabox[3] - target[3]) * unit
            if name.startswith("/caption-"):  # it is on a page with margins, and is measured from inside them
                x, y = x + _side_margin(theme), y + theme.page.margin_top
            yield name.removeprefix("/"), (x, y)
