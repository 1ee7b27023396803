"""Markdown as blocks and spans. Links print as their address, and nothing is ever fetched."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from generator.model.text import Picture, markdown_parser
from generator.pages.blocks import Block, Heading, Image, Paragraph, Row, Table
from generator.pages.spans import BREAK, Rich, Span, Text, joined, plain

if TYPE_CHECKING:
    from markdown_it.token import Token

_MARKUP = re.compile(r"[*_`\[\\|\n]|^\s*([-+#>~=]|\d+[.)])")


def blocks_of(text: str, pictures: Mapping[str, Picture] | None = None) -> list[Block]:
    if not _MARKUP.search(text):
        return [Paragraph(plain(text))] if text else []
    return list(_blocks(markdown_parser().parse(text), pictures or {}))


@lru_cache(maxsize=2_000)
def spans_of(text: str) -> Rich:
    """The same text for a place that holds only running text, such as a table's cell."""
    lines: list[Rich] = []
    for block in blocks_of(text):
        if isinstance(block, Heading):
            lines.append(tuple(span._replace(bold=True) for span in block.text if isinstance(span, Text)))
        elif isinstance(block, Paragraph):
            lines.append(block.text)
        elif isinstance(block, Table):
            lines += [joined(" · ", cells) for cells in (block.headers, *(row.cells for row in block.rows))]
    return joined("\n", lines)


def _blocks(tokens: Sequence["Token"], pictures: Mapping[str, Picture]) -> Iterator[Block]:
    rows: list[list[Rich]] = []
    bullet = ""
    in_heading = False
    list_depth = quote_depth = 0
    for token in tokens:
        kind = token.type
        if kind == "list_item_open":
            list_depth += 1
            bullet += _bullet(token)
        elif kind == "list_item_close":
            list_depth -= 1
            if bullet:
                yield Paragraph(plain(bullet), "bullet")
            bullet = ""
        elif kind.startswith("blockquote"):
            quote_depth += token.nesting
        elif kind.startswith("heading"):
            in_heading = token.nesting > 0
        elif kind == "tr_open":
            rows.append([])
        elif kind == "table_close":
            yield Table(tuple(rows[0]), tuple(Row(tuple(cells)) for cells in rows[1:]))
            rows = []
        elif kind == "fence":
            yield Paragraph(joined("\n", map(plain, (token.info, *token.content.split("\n")))))
        elif kind == "hr":
            yield Paragraph(plain("* * *"))
        elif kind == "inline":
            spans, images = _inline(token.children or [], pictures)
            if rows:
                rows[-1].append(spans)
            elif in_heading:
                yield Heading(spans, "name")
            elif spans and list_depth:
                yield Paragraph(plain(bullet) + spans, "bullet")
            elif spans:
                yield Paragraph(spans, "aloud" if quote_depth else "")
            bullet = ""
            yield from images


def _bullet(item: "Token") -> str:
    """A number is kept, and so is a plus, which may have been meant as a sign."""
    if item.info or item.markup == "+":
        return f"{item.info}{item.markup} "
    return "• "


def _inline(tokens: Sequence["Token"], pictures: Mapping[str, Picture]) -> tuple[Rich, list[Image]]:
    spans: list[Span] = []
    images = []
    strong = emphasised = 0
    address = ""
    for token in tokens:
        if token.type.startswith("strong"):
            strong += token.nesting
        elif token.type.startswith("em_"):
            emphasised += token.nesting
        elif token.type.endswith("break"):
            spans.append(BREAK)
        elif token.type == "link_open":
            address = str(token.attrs["href"])
        elif token.type == "link_close":
            spans += plain(f" ({address})" if address else "")
        elif token.type == "image" and (picture := pictures.get(str(token.attrs["src"]))):
            images.append(Image(picture))
        elif token.content:
            spans.append(Text(token.content, strong > 0, emphasised > 0))
    return tuple(spans), images
