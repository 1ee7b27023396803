"""Sections that may repeat over a list: paragraphs and tables."""

from generator.pages.blocks import Block, Ladder, Lines, Paragraph, Row, Table
from generator.pages.phrases import Context
from generator.pages.spans import WriteIn, joined
from generator.rules.sections import Each, TableSection, TextSection

# What a blank sheet offers for writing a list in.
_EMPTY_LINES = 3
_EMPTY_ROWS = 4
_FURTHER_ROWS = 2


def text_blocks(section: TextSection, context: Context) -> list[Block]:
    texts = [text for each in context.repeated(section.each) if (text := each.fill(section.text))]
    if not texts and _is_list_to_fill_in(section.each, context) and context.fill(section.title):
        return [Lines(_EMPTY_LINES)]
    if texts and section.joined:
        return [Paragraph(joined(section.joined, texts))]
    return [Paragraph(text) for text in texts]


def table_blocks(section: TableSection, context: Context) -> list[Block]:
    if not section.rows:
        return []
    rows = [
        Row(tuple(map(each.fill, cells)), each.fill(section.note))
        for each in context.repeated(section.each)
        for cells in section.rows
    ]
    is_form = _is_list_to_fill_in(section.each, context) and not section.across
    if is_form:
        empty_row = Row(tuple((WriteIn("nothing"),) for _ in section.rows[0]))
        rows += [empty_row] * (_FURTHER_ROWS if rows else _EMPTY_ROWS)
    # A column with no phrase is for writing in; one whose phrases all came to nothing is dropped.
    kept = [n for n, phrase in enumerate(section.rows[0]) if not phrase or any(row.cells[n] for row in rows)]
    if not rows or not kept:
        return []
    headers = tuple(context.fill(section.headers[n]) for n in kept) if section.headers else ()
    rows = [Row(tuple(row.cells[n] for n in kept), row.note) for row in rows]
    if section.across:
        return [Ladder(headers, tuple(row.cells for row in rows), grid=True)]
    return [Table(headers if any(headers) else (), tuple(rows), "form" if is_form else "")]


def _is_list_to_fill_in(each: Each | None, context: Context) -> bool:
    return context.owner.blank and each is not None and not each.variable
