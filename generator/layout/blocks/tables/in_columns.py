"""Setting a long, narrow table in columns."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from generator.document.blocks import Block, Row, SideBySide, Table
from generator.layout.blocks.tables.widths import natural_width
from generator.layout.space import Space

_MOST_COLUMNS = 4
_FEWEST_ROWS_IN_A_COLUMN = 4
_MOST_ROWS_IN_A_COLUMN = 24  # at the usual size of type. Columns do not run on, so a longer list takes several sets


def table_in_columns(table: Table, space: Space) -> list[Block]:
    table, gap = replace(table, in_columns=False), space.theme.columns.gap
    fitting = int((space.width + gap) // (natural_width(table, space) + gap))
    count = min(fitting, len(table.rows) // _FEWEST_ROWS_IN_A_COLUMN, _MOST_COLUMNS)
    if count < 2:
        return [table]
    sets = math.ceil(len(table.rows) * space.enlarged(1) / (count * _MOST_ROWS_IN_A_COLUMN))
    table = replace(table, lines_up_with=table.rows)
    return [_side_by_side(table, _divided(rows, count), space.width, gap) for rows in _divided(table.rows, sets)]


def _divided(rows: tuple[Row, ...], parts: int) -> list[tuple[Row, ...]]:
    """The longer parts come first."""
    ends = [math.ceil(part * len(rows) / parts) for part in range(parts + 1)]
    return [rows[start:end] for start, end in pairwise(ends)]


def _side_by_side(table: Table, columns: Sequence[tuple[Row, ...]], width: float, gap: float) -> Block:
    first, *rest = columns
    if not rest:
        return replace(table, rows=first)
    each = (width - gap * len(rest)) / len(columns)
    others = _side_by_side(table, rest, width - each - gap, gap)
    return SideBySide((replace(table, rows=first),), (others,), each / (width - gap), is_one_table=True)
