"""Drawing the SVG that `markup.py` writes straight into the PDF.

WeasyPrint's reader allows for all of SVG at every element, and sets text one letter at a time.
"""

import math
import re
from functools import lru_cache
from typing import Any
from urllib.parse import urljoin
from xml.etree.ElementTree import Element

from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path
from tinycss2.color4 import parse_color
from weasyprint.css.properties import INITIAL_VALUES
from weasyprint.draw.text import draw_emojis, draw_first_line
from weasyprint.matrix import Matrix
from weasyprint.svg.text import Style, TextBox
from weasyprint.svg.utils import transform
from weasyprint.text.line_break import split_first_line

from generator.layout.shapes import Point
from generator.model.themes.lengths import PIXEL

_SHARE_BEFORE_THE_ANCHOR = {"start": 0, "middle": 0.5, "end": 1}
_MITRE_LIMIT = 4  # as in SVG; a PDF's is 10
_ROUND = 1  # a PDF's code for such an end or corner
_PATHS_REMEMBERED = 64
_WHITE_SPACE = re.compile(r"[ \t\r\n\x85\u2028\u2029]+")  # with all that would end the line

_colour = lru_cache(parse_color)


def drawings_as_images(tree: Element, context: Any, base_url: str) -> dict[str, "_Drawing"]:
    """Turns each <svg>, once it is styled, into an <img>. Gives them as WeasyPrint's cache of images."""
    images = {}
    for number, svg in enumerate(list(tree.iter("svg"))):
        address = f"drawing:{number}"
        images[address] = _Drawing(svg, context, base_url)
        svg.tag = "img"
        svg.set("src", address)
    return images


class _Drawing:
    """It stands in a page as one of WeasyPrint's images does."""

    def __init__(self, svg: Element, context: Any, base_url: str) -> None:
        self.svg, self.context, self.base_url = svg, context, base_url
        _, _, self.width, self.height = map(float, svg.attrib["viewbox"].split())

    def get_intrinsic_size(self, resolution: float, font_size: float) -> tuple[float | None, float | None, float]:
        ratio = self.width / self.height if self.width and self.height else 1
        if "width" not in self.svg.attrib:
            return None, None, ratio
        return _in_pixels(self.svg.attrib["width"]), _in_pixels(self.svg.attrib["height"]), ratio

    def draw(self, stream: Any, width: float, height: float, style: Any) -> None:
        stream.transform(a=width / self.width, d=height / self.height)
        stream.set_miter_limit(_MITRE_LIMIT)
        self._draw_all(self.svg, stream)

    def _draw_all(self, group: Element, stream: Any) -> None:
        for shape in group:
            with stream.stacked():
                if "transform" in shape.attrib:
                    stream.transform(*transform(shape.attrib["transform"], None, 0, 0).values)
                if shape.tag == "path":
                    _draw_path(shape, stream)
                elif shape.tag == "text":
                    self._draw_text(shape, stream)
                elif shape.tag == "image":
                    self._draw_image(shape, stream)
                else:
                    self._draw_all(shape, stream)

    def _draw_text(self, label: Element, stream: Any) -> None:
        style = _style_of(label, self.context.font_config)
        text = _WHITE_SPACE.sub(" ", label.text or "").strip(" ")
        line, _, _, width, _, baseline = split_first_line(text, style, self.context, math.inf, 0)
        line.reactivate(style)
        box = TextBox(line, style)
        box.baseline = baseline
        x = float(label.attrib["x"]) - width * _SHARE_BEFORE_THE_ANCHOR[label.attrib["text-anchor"]]
        y, em = float(label.attrib["y"]), style["font_size"]
        # A group is lifted by its centre, so a label is not lost if its first letter strays off its piece.
        group = stream.add_group(x - em, y - 2 * em, width + 2 * em, 3 * em)
        group.set_color(_colour(label.attrib["fill"]))
        group.begin_text()
        emojis = draw_first_line(group, box, "none", "none", Matrix(d=-1, e=x, f=y))
        group.end_text()
        draw_emojis(group, style, x, y, emojis)
        stream.draw_x_object(group.id)

    def _draw_image(self, place: Element, stream: Any) -> None:
        url = urljoin(self.base_url, place.attrib["href"])
        if image := self.context.get_image_from_uri(url=url, forced_mime_type="image/*"):
            x, y, width, height = (float(place.attrib[name]) for name in ("x", "y", "width", "height"))
            stream.transform(e=x, f=y)
            stream.rectangle(0, 0, width, height)
            stream.clip()
            stream.end()
            image.draw(stream, width, height, {"image_rendering": "auto"})


def _in_pixels(millimetres: str) -> float:
    return float(millimetres.removesuffix("mm")) / PIXEL


def _style_of(label: Element, fonts: Any) -> Any:
    style = Style(INITIAL_VALUES)
    style.font_config = fonts
    style["font_family"] = label.attrib["font-family"].split(",")
    style["font_size"] = float(label.attrib["font-size"])
    style["font_weight"] = int(label.get("font-weight", style["font_weight"]))
    style["font_kerning"] = style["font_variant_ligatures"] = "none"  # as layout measures it
    return style


def _draw_path(path: Element, stream: Any) -> None:
    fill, stroke, width = path.attrib["fill"], path.attrib["stroke"], float(path.attrib["stroke-width"])
    is_filled, is_stroked = fill != "none", stroke != "none" and width > 0
    steps = _steps_of(path.attrib["d"])
    if not steps or not (is_filled or is_stroked):
        return
    if is_filled:
        stream.set_color(_colour(fill))
    if is_stroked:
        stream.set_color(_colour(stroke), stroke=True)
        stream.set_line_width(width)
    if "stroke-dasharray" in path.attrib:
        stream.set_dash([float(length) for length in path.attrib["stroke-dasharray"].split()], 0)
    if path.get("stroke-linecap") == "round":
        stream.set_line_cap(_ROUND)
    if path.get("stroke-linejoin") == "round":
        stream.set_line_join(_ROUND)
    stream.stream.append(steps)
    if is_filled and is_stroked:
        stream.fill_and_stroke()
    elif is_filled:
        stream.fill()
    else:
        stream.stroke()


class _PdfPen(BasePen):  # type: ignore[misc]
    """Its methods are named by fontTools."""

    def __init__(self) -> None:
        super().__init__()
        self.steps: list[str] = []

    def _moveTo(self, point: Point) -> None:
        self.steps.append("{:.3f} {:.3f} m".format(*point))

    def _lineTo(self, point: Point) -> None:
        self.steps.append("{:.3f} {:.3f} l".format(*point))

    def _curveToOne(self, first: Point, second: Point, end: Point) -> None:
        self.steps.append("{:.3f} {:.3f} {:.3f} {:.3f} {:.3f} {:.3f} c".format(*first, *second, *end))

    def _closePath(self) -> None:
        self.steps.append("h")


@lru_cache(maxsize=_PATHS_REMEMBERED)
def _steps_of(svg_path: str) -> bytes:
    pen = _PdfPen()
    parse_path(svg_path, pen)
    return "\n".join(pen.steps).encode()
