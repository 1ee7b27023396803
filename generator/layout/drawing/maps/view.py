"""Where part of a map lies on the paper."""

import zlib
from typing import NamedTuple

from generator.layout.shapes import Area, Point
from generator.model.maps.squares import Rectangle, Square

_LARGEST_SQUARE_OF_A_KEY = 20  # in millimetres


class MapView(NamedTuple):
    shown: Rectangle
    left: float
    top: float
    side: float  # of a square

    @property
    def area(self) -> Area:
        return Area(self.left, self.top, self.shown.columns * self.side, self.shown.rows * self.side)

    @property
    def is_play_size(self) -> bool:
        return self.side > _LARGEST_SQUARE_OF_A_KEY

    @property
    def fine_line(self) -> float:
        return 0.12 + self.side / 250

    @property
    def line(self) -> float:
        return 0.18 + self.side / 70

    @property
    def heavy_line(self) -> float:
        return 0.35 + self.side / 32

    def at(self, column: float, row: float) -> Point:
        return self.left + (column - self.shown.column) * self.side, self.top + (row - self.shown.row) * self.side

    def within(self, square: Square, across: float = 0.5, down: float = 0.5) -> Point:
        """By shares of the square, from its top left corner."""
        return self.at(square.column + across, square.row + down)


def unevenness(*place: int) -> float:
    """From −1 to 1. It depends on the place alone, so a drawing says nothing of what it leaves out."""
    return zlib.crc32(repr(place).encode()) % 2001 / 1000 - 1
