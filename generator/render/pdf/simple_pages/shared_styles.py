"""Having like elements share one computed style, since WeasyPrint works out a hundred properties for each.

By itself it shares none in or under an `id` or `style` attribute, and every card, table and column of ours has one.
"""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from tinycss2.ast import Node
from weasyprint.css import ComputedStyle
from weasyprint.css.properties import INHERITED, Dimension
from weasyprint.css.units import LENGTHS_TO_PIXELS

# No element inherits these, so what lies inside two boxes that differ only in them is styled alike.
_PLACE_AND_SIZE = ("left", "top", "width", "height", "min-height", "max-width", "padding-top", "padding-left")
# Besides those that CSS always inherits: one that ours asks to, and two that reach a box's contents in other ways.
_HANDED_DOWN = INHERITED | {"vertical_align", "page", "text_decoration_line"}

OwnValues = dict[Element, dict[str, Any]]  # computed, and by WeasyPrint's names for the properties


def take_out_own_values(tree: Element) -> OwnValues:
    """Removes every `id` and `style` attribute. What is not a place or a size becomes a class."""
    own: OwnValues = defaultdict(dict)
    classes: dict[str, str] = {}
    for element in tree.iter():
        if anchor := element.attrib.pop("id", ""):
            own[element]["anchor"] = anchor
        others = []
        for declaration in element.attrib.pop("style", "").split(";"):
            name, _, value = declaration.partition(":")
            if name in _PLACE_AND_SIZE and value.endswith("mm"):
                own[element][name.replace("-", "_")] = Dimension(in_pixels(value), "px")
            elif declaration:
                others.append(declaration)
        if others:
            name = classes.setdefault(";".join(others), f"style-{len(classes)}")
            element.set("class", f"{element.get('class', '')} {name}")
    head = tree[0]
    SubElement(head, "style").text = "".join(f".{name}{{{style}}}" for style, name in classes.items())
    return own


def in_pixels(millimetres: str) -> float:
    return float(millimetres.removesuffix("mm")) * float(LENGTHS_TO_PIXELS["mm"])


class _OwnStyle(ComputedStyle):  # type: ignore[misc]
    """A shared style, but for a few properties."""

    def __init__(self, shared: Any, own: Mapping[str, Any]) -> None:
        self.__dict__.update(shared.__dict__)
        self.shared = shared
        self.anonymous_style = shared.anonymous_style
        self.update(own)

    def __missing__(self, name: str) -> Any:
        self[name] = value = self.shared[name]
        return value


def give_own_values(style_for: Any, own: OwnValues) -> None:
    styles = style_for.get_computed_styles()
    for element, values in own.items():
        styles[element, None] = _OwnStyle(style_for(element), values)


class KnownStyles:
    """Those of earlier documents in one theme, whose properties are already worked out."""

    def __init__(self) -> None:
        self._by_parent_and_properties: dict[tuple[object, ...], list[Any]] = {}
        self.count = 0

    def put_into(self, style_for: Any) -> None:
        styles = style_for.get_computed_styles()  # parents come first
        twins: dict[int, Any] = {id(None): None}
        for element, style in list(styles.items()):
            if id(style) not in twins:
                style.parent_style = _last_to_hand_down(twins[id(style.parent_style)])
                twins[id(style)] = self._twin_of(style)
            styles[element] = twins[id(style)]

    def _twin_of(self, style: Any) -> Any:
        key = id(style.parent_style), style.pseudo_type, *style.cascaded
        rules = [(_comparable(value), weight) for value, weight in style.cascaded.values()]
        for known_rules, known in self._by_parent_and_properties.get(key, ()):
            if known_rules == rules:
                return known
        self._by_parent_and_properties.setdefault(key, []).append((rules, style))
        self.count += 1
        return style


def _last_to_hand_down(style: Any) -> Any:
    """A box that hands nothing down makes no difference to what is inside it, so it is passed over."""
    while style is not None and not style.is_root_element and _HANDED_DOWN.isdisjoint(style.cascaded):
        style = style.parent_style
    return style


def _comparable(value: Any) -> Any:
    """A colour is kept as it was parsed, and is then equal only to itself."""
    return value.serialize() if isinstance(value, Node) else value
