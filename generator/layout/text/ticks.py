"""Rows of boxes or circles to tick, grouped in fives; boxes with labels in them; clocks; and bars."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from generator.document.spans import Ticks
from generator.layout.shapes import WHITE, Area, Drawing, Label, Point, Stroke, circle, dot, line, polygon, rectangle
from generator.layout.space import Space
from generator.layout.text.labels import baseline_centred_on, label_width
from generator.model.themes.lengths import POINT
from generator.model.themes.theme import Theme

GROUP = 5
# Rows that wrap hold whole groups, and long ones whole tens, so that they are easy to count.
_ROW_LENGTHS = (30, 20, 15, 10, GROUP)
_SMALLEST_SCALE = 0.78
_DOT_SCALE = 0.62
_BAR_SCALE, _TICKS_IN_A_BAR = 0.6, 3  # its height and its length, against a tick
_EDGE = 0.3  # at each end of a row, so that the outlines are not clipped
_OUTLINE = 0.25
_MARK = 0.45
_ROUND_A_LABEL = 0.85
_ROUNDING = 0.01
_STEPS_IN_AN_ARC = 36


class TickGrid(NamedTuple):
    """Its width and height are those before scaling."""

    per_row: int
    width: float
    height: float
    scale: float


def tick_scale(space: Space) -> float:
    look = space.theme.ticks
    full_size_at = look.compact_full_size_at if space.compact else look.full_size_at
    return round(min(1.0, max(_SMALLEST_SCALE, space.points / full_size_at)), 2)


def _left_of(column: int, theme: Theme) -> float:
    look = theme.ticks
    return _EDGE + column * (look.size + look.gap) + column // GROUP * look.group_gap


def ticks_width(in_row: int, theme: Theme) -> float:
    return _left_of(in_row - 1, theme) + theme.ticks.size + _EDGE


def tick_grid(ticks: Ticks, space: Space) -> TickGrid:
    theme, scale = space.theme, tick_scale(space)
    if ticks.shape == "clock":
        side = theme.ticks.clock + 2 * _EDGE
        return TickGrid(ticks.number, side, side, scale)
    if ticks.shape == "bar":
        height = theme.ticks.size * _BAR_SCALE + 2 * _EDGE
        return TickGrid(ticks.number, round(ticks_width(_TICKS_IN_A_BAR, theme), 2), round(height, 2), scale)
    if ticks.labels:
        return _labelled_grid(ticks, space)
    if ticks.shape == "dots":
        scale = round(scale * _DOT_SCALE, 2)
    widest = space.width / scale + _ROUNDING
    lengths = [min(ticks.number, length) for length in _ROW_LENGTHS]
    per_row = next((length for length in lengths if ticks_width(length, theme) <= widest), lengths[-1])
    height = math.ceil(ticks.number / per_row) * (theme.ticks.size + theme.ticks.row_gap)
    return TickGrid(per_row, round(ticks_width(per_row, theme), 2), round(height, 2), scale)


def _labelled_box(ticks: Ticks, theme: Theme) -> tuple[float, float]:
    """Its width and height. All are as wide as the widest label needs."""
    points = theme.drawings.coordinate_size
    widest = max(label_width(label, points, theme) for label in ticks.labels)
    height = max(theme.ticks.size, points * POINT + 2 * _ROUND_A_LABEL)
    return max(height, widest + 2 * _ROUND_A_LABEL), height


def _labelled_grid(ticks: Ticks, space: Space) -> TickGrid:
    """It never shrinks, since its labels must be read."""
    look = space.theme.ticks
    width, height = _labelled_box(ticks, space.theme)
    fitting = int(min(ticks.number, (space.width + _ROUNDING - 2 * _EDGE + look.gap) / (width + look.gap)))
    per_row = max(1, fitting if fitting == ticks.number or fitting < GROUP else fitting - fitting % GROUP)
    across = per_row * (width + look.gap) - look.gap + 2 * _EDGE
    return TickGrid(per_row, round(across, 2), round(math.ceil(ticks.number / per_row) * (height + look.row_gap), 2), 1)


def _depths(ticks: Ticks) -> list[int]:
    """Of each marked tick in turn. The gravest marks come first."""
    return sorted((depth for depth, count in enumerate(ticks.marks, 1) for _ in range(count)), reverse=True)


def row_by_row(ticks: Ticks, space: Space) -> list[Ticks]:
    """So that a track which is too tall for its card can run on to the next."""
    per_row, depths = tick_grid(ticks, space).per_row, _depths(ticks)
    rows = []
    for start in range(0, ticks.number, per_row):
        marks = tuple(depths[start : start + per_row].count(depth) for depth in range(1, len(ticks.marks) + 1))
        labels = ticks.labels[start : start + per_row]
        rows.append(ticks._replace(number=min(per_row, ticks.number - start), marks=marks, labels=labels))
    return rows


def _mark(depth: int, x: float, y: float, radius: float, is_circle: bool) -> str:
    """Struck once, crossed, or crossed and barred."""
    reach = radius * math.sqrt(0.5) if is_circle else radius
    strokes = (
        line(x - reach, y + reach, x + reach, y - reach),
        line(x - reach, y - reach, x + reach, y + reach),
        line(x - radius, y, x + radius, y),
    )
    return "".join(strokes[:depth])


def _marks(ticks: Ticks, centres: list[Point], radius: float, is_circle: bool, theme: Theme) -> list[Stroke]:
    marked = zip(_depths(ticks), centres, strict=False)
    path = "".join(_mark(depth, x, y, radius, is_circle) for depth, (x, y) in marked)
    return [Stroke(path, _MARK, theme.colours.ink)] if path else []


def _circles(centres: list[Point], filled: int, theme: Theme) -> list[Stroke]:
    """A white dot on a dark one is a circle, in a tenth of the numbers that its curves would take."""
    dots = [dot(x, y) for x, y in centres]
    dark = Stroke("".join(dots), theme.ticks.size + _OUTLINE, theme.colours.ink, round_ends=True)
    white = Stroke("".join(dots[filled:]), theme.ticks.size - _OUTLINE, WHITE, round_ends=True)
    return [dark, white] if white.path else [dark]


def _clock(ticks: Ticks, grid: TickGrid, theme: Theme) -> list[Stroke]:
    """Its slices are filled clockwise from the top."""
    middle, radius, ink = grid.width / 2, theme.ticks.clock / 2, theme.colours.ink

    def on_the_rim(slices: float) -> Point:
        angle = math.tau * slices / ticks.number
        return middle + radius * math.sin(angle), middle - radius * math.cos(angle)

    shapes = []
    if filled := sum(ticks.marks):
        rim = (on_the_rim(filled * step / _STEPS_IN_AN_ARC) for step in range(_STEPS_IN_AN_ARC + 1))
        shapes.append(Stroke(polygon((middle, middle), *rim), _OUTLINE, ink, theme.colours.walls))
    spokes = "".join(line(middle, middle, *on_the_rim(number)) for number in range(ticks.number))
    return [*shapes, Stroke(spokes, _OUTLINE, ink), Stroke(circle(middle, middle, radius), _MARK, ink)]


def _bar(ticks: Ticks, grid: TickGrid, theme: Theme) -> list[Stroke]:
    length, height, colours = grid.width - 2 * _EDGE, grid.height - 2 * _EDGE, theme.colours
    outline = Stroke(rectangle(_EDGE, _EDGE, length, height), _OUTLINE, colours.ink)
    if not (filled := length * sum(ticks.marks) / ticks.number):
        return [outline]
    return [Stroke(rectangle(_EDGE, _EDGE, filled, height), _OUTLINE, colours.ink, colours.ink), outline]


def _labelled(ticks: Ticks, grid: TickGrid, theme: Theme) -> list[Stroke | Label]:
    look, ink, points = theme.ticks, theme.colours.ink, theme.drawings.coordinate_size
    width, height = _labelled_box(ticks, theme)
    boxes = []
    for number in range(ticks.number):
        row, column = divmod(number, grid.per_row)
        left, top = _EDGE + column * (width + look.gap), row * (height + look.row_gap) + look.row_gap / 2
        boxes.append(Area(left, top, width, height))
    centres = [box.centre for box in boxes]
    shapes: list[Stroke | Label] = [Stroke("".join(rectangle(*box) for box in boxes), _OUTLINE, ink)]
    for (x, y), label in zip(centres, ticks.labels, strict=False):
        shapes.append(Label(x, baseline_centred_on(y, points), label, points, ink))
    return [*shapes, *_marks(ticks, centres, height / 2, is_circle=False, theme=theme)]


def _shapes(ticks: Ticks, grid: TickGrid, theme: Theme) -> Sequence[Stroke | Label]:
    if ticks.shape == "clock":
        return _clock(ticks, grid, theme)
    if ticks.shape == "bar":
        return _bar(ticks, grid, theme)
    if ticks.labels:
        return _labelled(ticks, grid, theme)
    look, radius = theme.ticks, theme.ticks.size / 2
    centres = []
    for number in range(ticks.number):
        row, column = divmod(number, grid.per_row)
        centres.append((_left_of(column, theme) + radius, (row + 0.5) * (look.size + look.row_gap)))
    if ticks.shape == "dots":
        return _circles(centres, sum(ticks.marks), theme)
    marks = _marks(ticks, centres, radius, ticks.shape == "circles", theme)
    if ticks.shape == "circles":
        return _circles(centres, 0, theme) + marks
    squares = "".join(rectangle(x - radius, y - radius, look.size, look.size) for x, y in centres)
    return [Stroke(squares, _OUTLINE, theme.colours.ink), *marks]


@lru_cache(maxsize=2_000)
def ticks_drawing(ticks: Ticks, grid: TickGrid, theme: Theme) -> Drawing:
    return Drawing(grid.width, grid.height, tuple(_shapes(ticks, grid, theme)), grid.scale)
