"""Walls, doors and windows that run between squares and at any angle, as a map-making program draws them.

Their ends are whole numbers of small units, so that whether a line touches one is never a matter of rounding.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from generator.model.maps.squares import Rectangle, Square

UNITS = 256  # to the side of a square


class Place(NamedTuple):
    x: int
    y: int


class Barrier(NamedTuple):
    start: Place
    end: Place
    is_door: bool = False
    is_window: bool = False  # which stops movement, and not sight

    def __repr__(self) -> str:
        """The keys in a GM's record of what is printed are made from this, so a wall's and a door's must not change."""
        return (
            f"{'Window' if self.is_window else 'Barrier'}(start={self.start}, end={self.end}, is_door={self.is_door})"
        )

    @property
    def is_wall(self) -> bool:
        return not (self.is_door or self.is_window)

    def runs_through(self, place: Place) -> bool:
        return side_of(self.start, self.end, place) == 0 and is_between(self.start, self.end, place)

    def squares_touched(self, within: Rectangle) -> Iterator[Square]:
        """At an edge or a corner too."""
        left, right = sorted((self.start, self.end))
        run, rise = right.x - left.x, right.y - left.y
        for column in _touched(left.x, right.x, UNITS, within.columns):
            low, high = left.y, right.y
            if run:
                # Heights are multiplied by the run, which keeps them whole.
                ends = max(left.x, column * UNITS), min(right.x, (column + 1) * UNITS)
                low, high = sorted(left.y * run + rise * (x - left.x) for x in ends)
            yield from (Square(column, row) for row in _touched(low, high, UNITS * (run or 1), within.rows))


def _touched(low: int, high: int, side: int, count: int) -> range:
    return range(max(-(-low // side) - 1, 0), min(high // side + 1, count))


def centre_of(square: Square) -> Place:
    return Place(square.column * UNITS + UNITS // 2, square.row * UNITS + UNITS // 2)


def side_of(start: Place, end: Place, place: Place) -> int:
    """1 or −1 for the two sides of the line through `start` and `end`, and 0 for a place on it."""
    turn = (end.x - start.x) * (place.y - start.y) - (end.y - start.y) * (place.x - start.x)
    return (turn > 0) - (turn < 0)


def is_between(start: Place, end: Place, place: Place) -> bool:
    """For a place that is on the line through them."""
    return min(start, end) <= place <= max(start, end)


def is_in_a_wall(square: Square, barriers: Iterable[Barrier]) -> bool:
    centre = centre_of(square)
    return any(barrier.is_wall and barrier.runs_through(centre) for barrier in barriers)
