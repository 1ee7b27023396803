"""Covering a map with the fewest pages."""

import math
from typing import NamedTuple


class Tile(NamedTuple):
    """One page's part of a map, in squares."""

    column: int
    row: int
    columns: int
    rows: int

    def transposed(self) -> "Tile":
        return Tile(self.row, self.column, self.rows, self.columns)


def _in_strips(width: int, height: int, short: int, long: int, upright_strips: int) -> list[Tile]:
    """Strips of upright pages from the top, and then strips of sideways ones."""
    tiles: list[Tile] = []
    row = 0
    while row < height:
        columns, rows = (short, long) if row < upright_strips * long else (long, short)
        for column in range(0, width, columns):
            tiles.append(Tile(column, row, min(columns, width - column), min(rows, height - row)))
        row += rows
    return tiles


def _best_strips(width: int, height: int, short: int, long: int) -> list[Tile]:
    mixes = range(math.ceil(height / long), -1, -1)
    return min((_in_strips(width, height, short, long, upright_strips) for upright_strips in mixes), key=len)


def tiling(width: int, height: int, short: int, long: int) -> list[Tile]:
    """A page holds `short` by `long` squares. Strips run across or down, whichever needs fewer."""
    across = _best_strips(width, height, short, long)
    down = [tile.transposed() for tile in _best_strips(height, width, short, long)]
    fewest = down if len(down) < len(across) else across
    return sorted(fewest, key=lambda tile: (tile.row, tile.column))
