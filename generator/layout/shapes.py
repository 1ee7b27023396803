"""What drawings are made of. One path holds many shapes, because each SVG element is slow to render."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar, Literal, NamedTuple

from generator.model.themes.lengths import POINT

_COORDINATES_REMEMBERED = 8_000
WHITE = "#fff"
Anchor = Literal["start", "middle", "end"]
Point = tuple[float, float]

# How far out a curve's handles lie, as a share of the radius, for it to pass for a quarter circle.
_QUARTER_CIRCLE_HANDLE = 0.5523
# The time that WeasyPrint takes to read a path grows with the square of its length.
_SHAPES_TO_A_PATH = 400


class Area(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def centre(self) -> Point:
        return self.left + self.width / 2, self.top + self.height / 2

    def inset(self, by: float) -> "Area":
        return Area(self.left + by, self.top + by, self.width - 2 * by, self.height - 2 * by)


@dataclass(frozen=True)
class Stroke:
    kind: ClassVar[str] = "stroke"
    path: str
    width: float
    colour: str
    fill: str = "none"
    dash: str = ""
    round_ends: bool = False
    transform: str = ""


@dataclass(frozen=True)
class Label:
    """`y` is its baseline."""

    kind: ClassVar[str] = "label"
    x: float
    y: float
    text: str
    points: float
    colour: str
    anchor: Anchor = "middle"
    bold: bool = False
    turned: bool = False  # to read upwards

    @property
    def size(self) -> float:
        """In millimetres, rounded up so that it never prints smaller than was asked."""
        return math.ceil(self.points * POINT * 100) / 100


@dataclass(frozen=True)
class Bitmap:
    kind: ClassVar[str] = "bitmap"
    path: str  # in the output
    area: Area


Shape = Stroke | Label | Bitmap


@dataclass(frozen=True)
class Drawing:
    width: float
    height: float
    shapes: tuple[Shape, ...]
    scale: float = 1.0
    upside_down: bool = False


def strokes(
    paths: Sequence[str], width: float, colour: str, fill: str = "none", dash: str = "", round_ends: bool = False
) -> list[Stroke]:
    """As few as will draw them all."""
    batches = (paths[start : start + _SHAPES_TO_A_PATH] for start in range(0, len(paths), _SHAPES_TO_A_PATH))
    return [Stroke("".join(batch), width, colour, fill, dash, round_ends) for batch in batches]


def coordinates(*numbers: float) -> str:
    return " ".join(map(_coordinate, numbers))


@lru_cache(maxsize=_COORDINATES_REMEMBERED)
def _coordinate(number: float) -> str:
    """On a map the same few recur in every row and column."""
    rounded = round(number, 2)
    return f"{rounded:g}" if rounded else "0"  # never -0, which the cache cannot tell from 0


def line(x1: float, y1: float, x2: float, y2: float) -> str:
    return f"M{coordinates(x1, y1)}L{coordinates(x2, y2)}"


def dot(x: float, y: float) -> str:
    """With round ends, it is as wide as its stroke."""
    return f"M{coordinates(x, y)}h.01"


def polygon(*points: Point) -> str:
    return "M" + "L".join(coordinates(*point) for point in points) + "z"


def rectangle(x: float, y: float, width: float, height: float) -> str:
    return f"M{coordinates(x, y)}h{coordinates(width)}v{coordinates(height)}h{coordinates(-width)}z"


def grid(xs: list[float], ys: list[float]) -> str:
    return "".join(line(x, ys[0], x, ys[-1]) for x in xs) + "".join(line(xs[0], y, xs[-1], y) for y in ys)


def circle(x: float, y: float, radius: float) -> str:
    """Four curves, which render several times faster than two arcs."""
    handle = radius * _QUARTER_CIRCLE_HANDLE
    quarters = (
        (0, -handle, radius - handle, -radius, radius, -radius),
        (handle, 0, radius, radius - handle, radius, radius),
        (0, handle, handle - radius, radius, -radius, radius),
        (-handle, 0, -radius, handle - radius, -radius, -radius),
    )
    return f"M{coordinates(x - radius, y)}c{' '.join(coordinates(*quarter) for quarter in quarters)}z"
