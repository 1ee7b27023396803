"""The catalogue's messages, made ready for a page."""

import re

from generator.document.blocks import Block, Heading, Paragraph
from generator.document.spans import Rich, Span, Text, bold, joined, plain, small, words_of
from generator.rules.distance import SQUARES
from generator.text.words import catalogue, say

_MARKUP = re.compile(r"(\*\*|~|\{\w+\})")


def sentence(key: str, /, **values: Rich | str | int) -> Rich:
    """A message with its **bold** and ~small~. Rich values keep their own emphasis."""
    spans: list[Span] = []
    style = Text("")
    for piece in filter(None, _MARKUP.split(catalogue().message(key, values.get("count")))):
        if piece == "**":
            style = style._replace(bold=not style.bold)
        elif piece == "~":
            style = style._replace(small=not style.small)
        elif not _MARKUP.fullmatch(piece):
            spans.append(style._replace(text=piece))
        elif isinstance(value := values[piece[1:-1]], tuple):
            spans += value
        else:
            spans.append(style._replace(text=str(value)))
    return tuple(spans)


def labelled(key: str, text: Rich, /, **values: str | int) -> list[Block]:
    """A paragraph of the message round its {text}, or nothing if there is no text."""
    return [Paragraph(sentence(key, text=text, **values))] if words_of(text) else []


def titled(title: str, text: Rich) -> list[Block]:
    """As `labelled`, where the label is the game's or the GM's own."""
    return [Paragraph(joined(" ", (bold(title), text)))] if words_of(text) else []


def under_heading(title: str, blocks: list[Block]) -> list[Block]:
    """Nothing, if there are no blocks."""
    return [Heading(plain(title)), *blocks] if blocks else []


def under_name(name: str, blocks: list[Block]) -> list[Block]:
    """As `under_heading`, for what is said of one person."""
    return [Heading(bold(name), "name"), *blocks] if blocks else []


def small_print(text: str) -> list[Block]:
    return [Paragraph(small(line)) for line in text.splitlines() if line]


def unit_name(unit: str) -> str:
    return say("value.squares") if unit == SQUARES else unit
