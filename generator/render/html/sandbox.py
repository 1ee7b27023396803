"""What keeps a campaign's own templates from reaching Python, the disk or a network."""

import posixpath
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from html.parser import HTMLParser
from types import FrameType
from typing import Any
from urllib.parse import unquote

from jinja2 import TemplateError
from jinja2.sandbox import ImmutableSandboxedEnvironment

from generator.core import limits
from generator.text.css import references

_ADDRESSES = ("href", "src", "xlink:href", "srcset", "data", "poster", "background", "action")
_ONLY_WORDS = ("alt", "aria-label", "data-heading")
_FORBIDDEN_TAGS = ("script", "iframe", "object", "embed", "base", "frame", "form")


class Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset({"**", "*", "%"})

    def call_binop(self, context: Any, operator: str, left: Any, right: Any) -> Any:
        if operator == "**" or not all(isinstance(side, int | float) and abs(side) < 1e9 for side in (left, right)):
            raise TemplateError(f"templates may use {operator} only on ordinary numbers")
        return super().call_binop(context, operator, left, right)


@contextmanager
def bounded() -> Iterator[None]:
    """Stops a campaign's own template that loops without end. Its frames are the ones with <names>."""
    steps = 0

    def step(frame: FrameType, event: str, argument: object) -> Any:
        nonlocal steps
        steps += 1
        if steps > limits.TEMPLATE_STEPS:
            raise TemplateError(f"it loops for too long; the limit is {limits.TEMPLATE_STEPS:,} steps")
        return step

    previous = sys.gettrace()
    sys.settrace(lambda frame, event, argument: step if frame.f_code.co_filename.endswith(".html>") else None)
    try:
        yield
    finally:
        sys.settrace(previous)


class PageChecker(HTMLParser):
    """Finds the first thing in a page that a browser would run, or fetch from outside the output."""

    def __init__(self, html: str, folder: str) -> None:
        super().__init__()
        self.folder = folder
        self.forbidden = ""
        self.feed(html)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        for name, value in attrs:
            if name.startswith("on") or name == "http-equiv":
                self.forbidden = self.forbidden or name
            elif name in _ADDRESSES:
                self._check(value or "")
            elif name not in _ONLY_WORDS and "(" in (value or ""):
                self._check_css(value or "")
        if tag in _FORBIDDEN_TAGS:
            self.forbidden = self.forbidden or f"<{tag}>"

    def handle_data(self, data: str) -> None:
        if self.lasttag == "style":
            self._check_css(data)

    def _check_css(self, css: str) -> None:
        for address, _ in references(css):
            self._check(address)

    def _check(self, address: str) -> None:
        plain = unquote(address).strip().replace("\\", "/")
        if plain.startswith(("#", "data:image/png", "data:image/jpeg")):
            return
        if (
            ":" in address  # one that is written as %3A is part of a file's name
            or "//" in plain
            or posixpath.normpath(posixpath.join(self.folder, plain)).startswith(("../", "/"))
        ):
            self.forbidden = self.forbidden or f'"{address[:80]}"'
