"""Splitting a CSV file into rows and cells, where a stray quote or separator harms only its own row."""

import csv
import re
from collections.abc import Iterator, Sequence

_INVISIBLE = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0b-\x1f\u200b]")
_FIGURE = re.compile(r"[-+−]?\d+(?:, \d{3})*(?: .*)?|[-–—]?")


def rows_in(lines: Sequence[str], delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Each with the number of its first line."""
    start = 0
    while start < len(lines):
        rest = (f"{lines[place]}\n" for place in range(start, len(lines)))
        reader = csv.reader(rest, delimiter=delimiter, skipinitialspace=delimiter != "\t", strict=True)
        try:
            cells, length = next(reader), reader.line_num
        except csv.Error:
            cells, length = _cells_of_one_line(lines[start], delimiter), 1
        yield start + 1, [_INVISIBLE.sub("", cell).strip() for cell in cells]
        start += length


def _cells_of_one_line(line: str, delimiter: str) -> list[str]:
    """Quotes that enclose a whole cell count. Any other is a part of the text."""
    between = re.escape(delimiter)
    cell = re.compile(rf'(?:^|{between})(?: *"((?:[^"]|"")*)" *(?={between}|\r?$)|([^{between}]*))')
    padded = f'""{line}' if line.startswith(delimiter) else line
    return [quoted.replace('""', '"') or _without_stray_quote(bare) for quoted, bare in cell.findall(padded)]


def _without_stray_quote(cell: str) -> str:
    return cell.strip().removeprefix('"') if cell.count('"') == 1 else cell


def certain_cells(cells: list[str], holds_a_figure: Sequence[bool], delimiter: str) -> list[str | None]:
    """Of a row with more cells than its header, since one of them holds the separator. None where there is doubt."""
    extra = len(cells) - len(holds_a_figure)
    readings = (
        [*cells[:place], f"{delimiter} ".join(cells[place : place + extra + 1]), *cells[place + extra + 1 :]]
        for place in range(len(holds_a_figure))
    )
    possible = [
        reading
        for reading in readings
        if all(_FIGURE.fullmatch(cell) for cell, is_figure in zip(reading, holds_a_figure, strict=True) if is_figure)
    ]
    if not possible:
        return [None] * len(holds_a_figure)
    return [column[0] if len(set(column)) == 1 else None for column in zip(*possible, strict=True)]
