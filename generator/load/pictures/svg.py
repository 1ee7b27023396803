"""Accepting an SVG only if it is self-contained, and writing it out again without its extras."""

import re
from xml.etree.ElementTree import Element, ParseError, register_namespace, tostring

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from generator.core import limits
from generator.core.problems import BadValue
from generator.load.pictures.svg_layers import keep_only_what_shows, local_name
from generator.model.maps.squares import Rectangle
from generator.text.css import references

_NAMESPACE = "http://www.w3.org/2000/svg"
_FORBIDDEN = ("script", "foreignObject", "iframe", "set", "animate")
_PRIVATE = ("metadata", "title", "desc")
_EMBEDDED = re.compile(r"data:image/(png|jpe?g|webp|gif)[;,]")
_PAINT = re.compile(r"\b(fill|stroke|stop-color|color)\s*:\s*([^;}]+)")
_VIEW_BOX_NUMBER = re.compile(r"-?[\d.]+(?:e[-+]?\d+)?")


def clean_svg(data: bytes, grey: bool = False) -> tuple[bytes, float]:
    """The picture to print and its aspect ratio."""
    if len(data) > limits.SVG_BYTES:
        raise BadValue(f"it is too big; the limit for an SVG is {limits.SVG_BYTES / 1e6:g} MB")
    try:
        root: Element = fromstring(data)
    except DefusedXmlException:
        raise BadValue("it defines XML entities, which may reach outside the campaign; save it as plain SVG") from None
    except (ParseError, LookupError, ValueError) as error:
        raise BadValue(f"it is not a PNG, JPEG, WebP or SVG that can be read ({error}); save it again") from None
    if local_name(root.tag) != "svg":
        raise BadValue("it is not a PNG, JPEG, WebP or SVG; save it as one of those")
    by_id = {element.get("id"): element for element in root.iter()}
    _drawn_elements(root, by_id, {}, 0)
    for element in list(root.iter()):
        _check(element)
        element[:] = [child for child in element if _is_drawing(child.tag) and local_name(child.tag) not in _PRIVATE]
        element.attrib = {name: value for name, value in element.items() if _is_drawing(name)}
        element.tag = f"{{{_NAMESPACE}}}{local_name(element.tag)}"
        if grey:
            _drain(element)
    keep_only_what_shows(root)
    aspect = _aspect(root)
    return _written(root), aspect


def svg_window(data: bytes, width: float, height: float, area: Rectangle, grey: bool) -> bytes:
    """Part of a picture that is stretched to so many squares."""
    root: Element = fromstring(clean_svg(data, grey)[0])
    left, top, across, down = map(float, _VIEW_BOX_NUMBER.findall(root.attrib["viewBox"]))
    across, down = across / width, down / height
    box = left + area.column * across, top + area.row * down, area.columns * across, area.rows * down
    size = {"width": f"{area.columns}in", "height": f"{area.rows}in"}
    root.attrib |= size | {"viewBox": " ".join(map(str, box)), "preserveAspectRatio": "none"}
    return _written(root)


def _written(root: Element) -> bytes:
    """Prefixes are set each time, because other libraries change them, and a picture is named by these bytes."""
    register_namespace("", _NAMESPACE)
    register_namespace("xlink", "http://www.w3.org/1999/xlink")
    written: bytes = tostring(root, encoding="utf-8")
    return written


def _is_drawing(name: str) -> bool:
    """Editors keep layer names and file paths in namespaces of their own."""
    return not name.startswith("{") or name.startswith((f"{{{_NAMESPACE}", "{http://www.w3.org/1999/xlink"))


def _drawn_elements(element: Element, by_id: dict[str | None, Element], sizes: dict[Element, int], depth: int) -> int:
    """Counts each reference in full, because a few nested ones can stand for billions of shapes."""
    if depth > limits.NESTING:
        raise BadValue(f"it is nested too deeply, or refers to itself; the limit is {limits.NESTING} levels")
    if element not in sizes:
        names = [name for value in element.attrib.values() for name in re.findall(r"(?:^|url\(\W?)#([\w.:-]+)", value)]
        parts = [*element, *(by_id[name] for name in names if name in by_id)]
        sizes[element] = 1 + sum(_drawn_elements(part, by_id, sizes, depth + 1) for part in parts)
    if sizes[element] > limits.SVG_ELEMENTS:
        raise BadValue(f"it has too many shapes; the limit is {limits.SVG_ELEMENTS:,}")
    return sizes[element]


def _check(element: Element) -> None:
    tag = local_name(element.tag)
    if tag in _FORBIDDEN or any(local_name(name).lower().startswith("on") for name in element.attrib):
        raise BadValue(f"it holds a script, an animation or a web page (in <{tag}>); save it as plain SVG")
    targets = [value for name, value in element.items() if local_name(name) in ("href", "src", "base")]
    styles = [value for value in element.attrib.values() if "(" in value or "@" in value]
    for css in (*styles, *(["".join(element.itertext())] if tag == "style" else [])):
        targets += [target for target, _ in references(css)]
    for target in targets:
        if not target.strip().startswith("#") and not _EMBEDDED.match(target.strip()):
            raise BadValue(f'it refers to "{target[:60]}", which is outside the picture; embed that or remove it')


def _aspect(root: Element) -> float:
    box = _VIEW_BOX_NUMBER.findall(root.get("viewBox", ""))[2:]
    sides = [re.match(r"[\d.]*", root.get(name, "").strip())[0] for name in ("width", "height")]  # type: ignore[index]
    try:
        width, height = map(float, box if len(box) == 2 else sides)
    except ValueError:
        width, height = 300, 150
    if not (0 < width < 1e9 and 0 < height < 1e9):
        raise BadValue("it has no size; give it a viewBox")
    if len(box) != 2:
        pixels = {"mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96, "pt": 96 / 72}.get(root.get("width", "")[-2:], 1)
        root.set("viewBox", f"0 0 {width * pixels:g} {height * pixels:g}")
    return width / height


def _drain(element: Element) -> None:
    from PIL import ImageColor  # only low ink needs it

    def grey(colour: str) -> str:
        try:
            level = ImageColor.getcolor(colour.strip(), "L")
        except ValueError:
            return colour
        return f"rgb({level},{level},{level})"

    def grey_css(css: str) -> str:
        return _PAINT.sub(lambda paint: f"{paint[1]}:{grey(paint[2])}", css)

    for name, value in element.items():
        element.set(name, grey(value) if _PAINT.match(f"{name}:x") else grey_css(value))
    if local_name(element.tag) == "style":
        element.text = grey_css(element.text or "")
