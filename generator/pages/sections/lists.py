"""Sections that may repeat over a list: paragraphs and tables."""

from collections.abc import Sequence
from dataclasses import replace

from generator.document.blocks import Block, Ladder, Lines, Paragraph, Row, Table, TableStyle
from generator.document.spans import Rich, WriteIn, bold, joined, words_of
from generator.pages.figures.phrases import Context
from generator.rules.sections import LONG_LIST, Each, Section, TableSection, TextSection

# What a blank sheet offers for writing a list in.
_EMPTY_LINES = 3
_EMPTY_ROWS = 4
_FURTHER_ROWS = 2
_LONGEST_SHORT_ITEM = 30
_MOST_NOTED_ROWS = 1 / 3  # of a table that is still worth setting in columns


def text_blocks(section: TextSection, context: Context) -> list[Block]:
    paragraphs = [
        Paragraph(text, about="" if each.figures is each.owner else each.figures.name)
        for each in context.repeated(section.each)
        if (text := each.fill(section.text))
    ]
    if not paragraphs and _is_list_to_fill_in(section.each, context) and context.fill(section.title):
        return [Lines(_EMPTY_LINES)]
    if paragraphs and section.joined:
        return [Paragraph(joined(section.joined, (paragraph.text for paragraph in paragraphs)))]
    if section.in_columns and not context.compact:
        return _short_ones_in_columns(paragraphs)
    return list(paragraphs)


def _short_ones_in_columns(paragraphs: list[Paragraph]) -> list[Block]:
    """If there are enough of them. The longer ones follow."""
    short = [each for each in paragraphs if len(words_of(each.text)) <= _LONGEST_SHORT_ITEM]
    if len(short) < LONG_LIST:
        return list(paragraphs)
    table = Table((), tuple(Row((each.text,)) for each in short), in_columns=True)
    return [table, *(each for each in paragraphs if each not in short)]


class AlignedTables:
    """The tables among some sections. Those with the same headings keep the same columns, so that they line up."""

    def __init__(self, sections: Sequence[Section], context: Context) -> None:
        self.context = context
        self.headed: list[tuple[Rich, ...]] = []  # those that are printed already, and need not be again
        self.tables = [(each, self._rows(each)) for each in sections if isinstance(each, TableSection) and each.rows]

    def _is_form(self, section: TableSection) -> bool:
        return _is_list_to_fill_in(section.each, self.context) and not section.across

    def _rows(self, section: TableSection) -> list[Row]:
        rows = [
            Row(tuple(map(each.fill, cells)), each.fill(section.note))
            for each in self.context.repeated(section.each)
            for cells in section.rows
        ]
        if self._is_form(section):
            empty_row = Row(tuple((WriteIn("nothing"),) for _ in section.rows[0]))
            rows += [empty_row] * (_FURTHER_ROWS if rows else _EMPTY_ROWS)
        return rows

    def blocks(self, section: TableSection) -> list[Block]:
        own = next((rows for each, rows in self.tables if each is section), [])
        if not own:
            return []
        alike = [row for each, rows in self.tables if _line_up(each, section) for row in rows]
        if not (kept := _columns_kept(section, alike)):
            return []
        headers = tuple(self.context.fill(section.headers[n]) for n in kept) if section.headers else ()
        rows, all_rows = _with_only(kept, own), _with_only(kept, alike)
        if section.across:
            return [Ladder(headers, tuple(row.cells for row in rows), grid=True)]
        if alike != own and headers in self.headed:
            headers = ()
        self.headed.append(headers)
        style: TableStyle = "form" if self._is_form(section) else ""
        table = Table(headers if any(headers) else (), rows, style, lines_up_with=all_rows if alike != own else ())
        return _in_columns(table) if section.in_columns else [table]


def _in_columns(table: Table) -> list[Block]:
    """A column is too narrow for a note, so the few that there are follow the table."""
    noted = [row for row in table.rows if row.note]
    if len(table.rows) < LONG_LIST or len(noted) > len(table.rows) * _MOST_NOTED_ROWS:
        return [table]
    notes = (Paragraph(joined(" ", (bold(_name_of(row)), row.note))) for row in noted)
    return [replace(table, rows=tuple(Row(row.cells) for row in table.rows), in_columns=True), *notes]


def _name_of(row: Row) -> str:
    return next((words for cell in row.cells if (words := words_of(cell).strip())), "")


def _columns_kept(section: TableSection, rows: list[Row]) -> list[int]:
    """A column with no phrase is for writing in; one whose phrases all came to nothing is dropped."""
    return [n for n, phrase in enumerate(section.rows[0]) if not phrase or any(row.cells[n] for row in rows)]


def _with_only(columns: list[int], rows: list[Row]) -> tuple[Row, ...]:
    return tuple(Row(tuple(row.cells[n] for n in columns), row.note) for row in rows)


def _line_up(one: TableSection, other: TableSection) -> bool:
    """Each may name its first column for itself."""
    if one is other:
        return True
    return any(one.headers[1:]) and one.headers[1:] == other.headers[1:] and not (one.across or other.across)


def _is_list_to_fill_in(each: Each | None, context: Context) -> bool:
    return context.owner.blank and each is not None and not each.variable
