"""Finding everything that a piece of CSS would fetch."""

from collections.abc import Callable, Container, Iterable, Iterator
from functools import lru_cache
from itertools import pairwise
from typing import Any

import tinycss2

from generator.core.problems import BadValue

_TAKES_ADDRESSES = ("url", "src", "image", "image-set", "-webkit-image-set")
_GAP = "\0"  # no parsed CSS holds one


def references(css: str) -> list[tuple[str, int]]:
    """Each address, with its line."""
    return [(token.value, token.source_line) for token in _parsed(css)[1]]


def rules_for(css: str, classes: Container[str]) -> str:
    """The CSS without the rules that cannot apply to a page which has only these classes."""
    kept = []
    for rule in tinycss2.parse_stylesheet(css, skip_comments=True):
        if rule.type == "at-rule" and rule.lower_at_keyword == "media" and rule.content:
            inner = rules_for(tinycss2.serialize(rule.content), classes)
            kept.append(f"@media{tinycss2.serialize(rule.prelude)}{{{inner}}}")
        elif rule.type != "error" and (rule.type != "qualified-rule" or _may_apply(rule.prelude, classes)):
            kept.append(rule.serialize())
    return "".join(kept)


def _may_apply(selectors: list[Any], classes: Container[str]) -> bool:
    needed: list[list[str]] = [[]]
    for before, token in pairwise(selectors):
        if token == ",":
            needed.append([])
        elif before == "." and token.type == "ident":
            needed[-1].append(token.value)
    return any(all(name in classes for name in names) for names in needed)


def with_addresses(css: str, changed: Callable[[str], str]) -> str:
    """The CSS with each address changed, and without its comments. A new address must hold no quote."""
    stretches, addresses = _taken_apart(css)
    filled = (f"{stretch}{changed(address)}" for stretch, address in zip(stretches, addresses, strict=False))
    return "".join(filled) + stretches[-1]


@lru_cache(maxsize=16)
def _taken_apart(css: str) -> tuple[list[str], list[str]]:
    """The stretches of text around its addresses, and those addresses."""
    tokens, addresses = _parsed(css)
    for token in addresses:
        token.representation = f'url("{_GAP}")' if token.type == "url" else f'"{_GAP}"'
    return tinycss2.serialize(tokens).split(_GAP), [token.value for token in addresses]


def _parsed(css: str) -> tuple[list[Any], list[Any]]:
    """All of its tokens, and those that are addresses."""
    try:
        tokens = tinycss2.parse_component_value_list(css, skip_comments=True)
        return tokens, list(_addresses(tokens, False))
    except RecursionError:
        raise BadValue("its CSS is nested too deeply") from None


def _addresses(tokens: Iterable[Any], strings_count: bool) -> Iterator[Any]:
    importing = False
    for token in tokens:
        if token.type == "url" or (token.type == "string" and (strings_count or importing)):
            yield token
        elif token.type == "function":
            yield from _addresses(token.arguments, token.lower_name in _TAKES_ADDRESSES)
        elif token.type.endswith("block"):
            yield from _addresses(token.content, False)
        if token.type != "whitespace":
            importing = token.type == "at-keyword" and token.lower_value == "import"
