"""Taking out of an SVG what it does not show: hidden layers, unused definitions, and the names of its parts."""

import re
from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element

import tinycss2
from cssselect2 import ElementWrapper, Matcher, SelectorError, compile_selector_list

# These are drawn only where something refers to them, whatever their own `display`.
_DEFINITIONS = ("symbol", "clipPath", "mask", "pattern", "marker", "filter", "linearGradient", "radialGradient")
_WAYS_TO_HIDE = ("display", "visibility", "opacity")
_REMARK = re.compile(r"data-.*|aria-.*|title|name|label")
_REFERENCE = re.compile(r"(?:^\s*|url\(\W*?)#([^\s)'\"]+)")
_NOUGHT = re.compile(r"0*\.?0+%?")


def local_name(name: str) -> str:
    return name.rpartition("}")[2]


def keep_only_what_shows(root: Element) -> None:
    sheets = {each: _rules_of(each) for each in root.iter() if local_name(each.tag) == "style"}
    visible = _VisibleParts(root, [rule for rules in sheets.values() for rule in rules])
    visible.show(root, is_visible=True)
    rules_used = visible.follow_references()
    for sheet, rules in sheets.items():
        sheet.text = "".join(_written(rule) for rule in rules if rule.type == "at-rule" or rule in rules_used)
    _prune(root, visible.shown | {sheet for sheet in sheets if sheet.text})
    in_the_css = set(re.findall(r"[\w-]+", " ".join(sheet.text or "" for sheet in sheets)))
    for element in root.iter():
        _drop_names(element, in_the_css, visible.referred_to)


class _VisibleParts:
    def __init__(self, root: Element, rules: list[Any]) -> None:
        self.shown: set[Element] = set()
        self.referred_to: set[str] = set()
        self._by_id = {element.get("id"): element for element in reversed(list(root.iter()))}
        self._rules = _matching_rules(root, rules)
        self._declared = {rule: _ways_to_hide(rule.content) for rule in rules if rule.type == "qualified-rule"}
        self._rules_used: set[Any] = set()
        self._to_follow = [_written(rule) for rule in rules if rule.type == "at-rule"]

    def show(self, element: Element, is_visible: bool, is_clipping: bool = False) -> None:
        """A part of an invisible group may ask to be visible. Opacity means nothing to a clipping path."""
        style, tag = self._style(element), local_name(element.tag)
        is_clear = not is_clipping and _NOUGHT.fullmatch(style.get("opacity", ""))
        if tag not in _DEFINITIONS and (style.get("display") == "none" or is_clear):
            return
        is_visible = {"visible": True, "hidden": False, "collapse": False}.get(style.get("visibility", ""), is_visible)
        if is_visible:
            self.shown.add(element)
        # An invisible group still lends its style to a part that shows.
        if is_visible or len(element):
            self._to_follow += element.attrib.values()
            rules = set(self._rules[element]) - self._rules_used
            self._to_follow += map(_written, rules)
            self._rules_used |= rules
        for child in element:
            if local_name(child.tag) not in ("defs", "style", *_DEFINITIONS):
                self.show(child, is_visible, is_clipping or tag == "clipPath")

    def follow_references(self) -> set[Any]:
        """Show whatever is referred to by something shown, and give the CSS rules that apply to any of it."""
        while self._to_follow:
            for name in set(_REFERENCE.findall(self._to_follow.pop())) - self.referred_to:
                self.referred_to.add(name)
                if name in self._by_id:
                    self.show(self._by_id[name], is_visible=True)
        return self._rules_used

    def _style(self, element: Element) -> dict[str, str]:
        style = {name: element.attrib[name].strip().lower() for name in _WAYS_TO_HIDE if name in element.attrib}
        declared = [each for rule in self._rules[element] for each in self._declared[rule]]
        declared += _ways_to_hide(element.get("style", ""))
        for each in sorted(declared, key=lambda each: each.important):
            style[each.lower_name] = tinycss2.serialize(each.value).strip().lower()
        return style


def _rules_of(sheet: Element) -> list[Any]:
    rules = tinycss2.parse_stylesheet(sheet.text or "", skip_comments=True, skip_whitespace=True)
    return [rule for rule in rules if rule.type != "error"]


def _written(rule: Any) -> str:
    return str(tinycss2.serialize([rule]))


def _ways_to_hide(css: Any) -> list[Any]:
    parsed = tinycss2.parse_blocks_contents(css, skip_comments=True, skip_whitespace=True)
    return [each for each in parsed if each.type == "declaration" and each.lower_name in _WAYS_TO_HIDE]


def _matching_rules(root: Element, rules: list[Any]) -> dict[Element, list[Any]]:
    """For each element, weakest first."""
    matcher = Matcher()
    for rule in rules:
        for selector in _selectors(rule):
            matcher.add_selector(selector, rule)
    wrapped = ElementWrapper.from_xml_root(root).iter_subtree()
    return {each.etree_element: [match[-1] for match in matcher.match(each)] for each in wrapped}


def _selectors(rule: Any) -> Iterator[Any]:
    try:
        yield from compile_selector_list(rule.prelude) if rule.type == "qualified-rule" else ()
    except (SelectorError, RecursionError):
        return  # a browser passes over such a rule too


def _prune(element: Element, shown: set[Element]) -> bool:
    """Whether it stays, as it does to hold anything that is shown."""
    kept: list[Element] = []
    for child in element:
        if _prune(child, shown):
            kept.append(child)
        elif kept:
            kept[-1].tail = (kept[-1].tail or "") + (child.tail or "")
        else:
            element.text = (element.text or "") + (child.tail or "")
    element[:] = kept
    if element not in shown:
        element.text = None
        for child in kept:
            child.tail = None
    return element in shown or bool(kept)


def _drop_names(element: Element, in_the_css: set[str], referred_to: set[str]) -> None:
    """Editors write a layer's name as its id or its class."""
    name, classes = element.attrib.pop("id", ""), element.attrib.pop("class", "").split()
    element.attrib = {key: value for key, value in element.items() if not _REMARK.fullmatch(local_name(key))}
    if name in in_the_css or name in referred_to:
        element.set("id", name)
    if used := [each for each in classes if each in in_the_css]:
        element.set("class", " ".join(used))
