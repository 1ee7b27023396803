"""The squares of a map: their names, and rectangles of them."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from generator.core.problems import BadValue
from generator.text.names import letters, quoted
from generator.text.numerals import plain_signs

Step = tuple[int, int]  # across and down
NORTH, EAST, SOUTH, WEST = SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))
CORNERS = ((-1, -1), (1, -1), (-1, 1), (1, 1))
ALL_ROUND = (*SIDES, *CORNERS)


class Square(NamedTuple):
    column: int
    row: int

    def __str__(self) -> str:
        return f"{letters(self.column)}{self.row + 1}"

    def moved(self, across: int, down: int) -> "Square":
        return Square(self.column + across, self.row + down)

    def near(self, steps: Iterable[Step]) -> list["Square"]:
        column, row = self
        return [Square(column + across, row + down) for across, down in steps]

    def steps_to(self, other: "Square") -> int:
        """With no diagonals."""
        return abs(self.column - other.column) + abs(self.row - other.row)


class Rectangle(NamedTuple):
    """Part of a map: what one page shows, or what one creature covers."""

    column: int
    row: int
    columns: int
    rows: int

    @classmethod
    def covered_from(cls, corner: Square, side: int) -> "Rectangle":
        return cls(*corner, side, side)

    @classmethod
    def round(cls, squares: Iterable[Square]) -> "Rectangle":
        columns, rows = zip(*squares, strict=True)
        return cls(min(columns), min(rows), max(columns) - min(columns) + 1, max(rows) - min(rows) + 1)

    @property
    def corner(self) -> Square:
        return Square(self.column, self.row)

    @property
    def squares(self) -> list[Square]:
        """In the order of reading."""
        if self.columns == self.rows == 1:
            return [self.corner]
        columns = range(self.column, self.column + self.columns)
        return [Square(column, row) for row in range(self.row, self.row + self.rows) for column in columns]

    def holds(self, square: Square) -> bool:
        return 0 <= square.column - self.column < self.columns and 0 <= square.row - self.row < self.rows

    def gap_to(self, other: "Rectangle") -> Step:
        """The columns and the rows from one of its squares to the nearest of the other's."""
        across = _gap(self.column, self.columns, other.column, other.columns)
        return across, _gap(self.row, self.rows, other.row, other.rows)

    def overlap(self, other: "Rectangle") -> "Rectangle | None":
        column, row = max(self.column, other.column), max(self.row, other.row)
        columns = min(self.column + self.columns, other.column + other.columns) - column
        rows = min(self.row + self.rows, other.row + other.rows) - row
        return Rectangle(column, row, columns, rows) if columns > 0 and rows > 0 else None

    def transposed(self) -> "Rectangle":
        return Rectangle(self.row, self.column, self.rows, self.columns)


def _gap(start: int, length: int, other_start: int, other_length: int) -> int:
    last, other_last = start + length - 1, other_start + other_length - 1
    return max(0, other_start - last, start - other_last)


def corners_covering(square: Square, side: int) -> list[Square]:
    """Each top left square from which a creature of that side would cover this one."""
    return Rectangle.covered_from(square.moved(1 - side, 1 - side), side).squares


def parse_square(text: str) -> Square:
    parts = re.fullmatch(r"([A-Z]{1,3}) ?0*([1-9][0-9]{0,5})", plain_signs(text).upper())
    if not parts:
        raise BadValue(f"{quoted(text)} is not a square; write its column and then its row, as in B4")
    column = 0
    for letter in parts[1]:
        column = column * 26 + ord(letter) - 64
    return Square(column - 1, int(parts[2]) - 1)
