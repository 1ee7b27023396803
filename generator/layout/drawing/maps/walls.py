"""Walls: an outline where they meet the ground, and a band of the theme's texture behind it."""

import math
from collections.abc import Callable, Iterator
from itertools import groupby

from generator.document.documents import Look
from generator.layout.drawing.maps.view import MapView, unevenness
from generator.layout.shapes import WHITE, Area, Stroke, coordinates, dot, line, rectangle, strokes
from generator.model.maps.barriers import UNITS, Barrier
from generator.model.maps.battlemap import NOT_SHOWN, WALL, BattleMap
from generator.model.maps.squares import ALL_ROUND, EAST, NORTH, SOUTH, WEST, Square

_CELLS = 3  # to the side of a square; the texture is one deep
_HATCHES_IN_A_KEY = 3  # to a cell
_HATCHES_AT_PLAY_SIZE = 5
_MOST_SLANT = 0.5  # in radians
_DOT_SCATTER = 0.4  # of the gap between dots
_DOT_WEIGHT = 2.2  # against a fine line

Cell = tuple[int, int]


def is_ground(battle_map: BattleMap, square: Square) -> bool:
    return battle_map.get(square) not in (WALL, NOT_SHOWN)


def edges(view: MapView, is_wanted: Callable[[Square, Square], bool]) -> list[str]:
    """The lines between those neighbouring squares that are wanted, each as long as it can be."""
    shown, lines = view.shown, []
    columns, rows = range(shown.column, shown.column + shown.columns), range(shown.row, shown.row + shown.rows)
    for row in (*rows, rows.stop):
        wanted = (column for column in columns if is_wanted(Square(column, row - 1), Square(column, row)))
        lines += [line(*view.at(start, row), *view.at(end, row)) for start, end in _runs(wanted)]
    for column in (*columns, columns.stop):
        wanted = (row for row in rows if is_wanted(Square(column - 1, row), Square(column, row)))
        lines += [line(*view.at(column, start), *view.at(column, end)) for start, end in _runs(wanted)]
    return lines


def _runs(numbers: Iterator[int]) -> Iterator[tuple[int, int]]:
    for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]):
        members = [number for _, number in run]
        yield members[0], members[-1] + 1


def wall_outline(battle_map: BattleMap, view: MapView, look: Look) -> list[Stroke]:
    def is_a_wall_face(one: Square, other: Square) -> bool:
        is_walled = WALL in (battle_map.get(one, NOT_SHOWN), battle_map.get(other, NOT_SHOWN))
        return is_walled and is_ground(battle_map, one) != is_ground(battle_map, other)

    return strokes(edges(view, is_a_wall_face), view.heavy_line, look.theme.colours.ink, round_ends=True)


def wall_texture(battle_map: BattleMap, view: MapView, look: Look) -> list[Stroke]:
    """It may stray over the ground, which is painted after it."""
    walls = (square for square in view.shown.squares if battle_map[square] == WALL)
    cells = [cell for square in walls for cell in _cells_near_ground(battle_map, square)]
    manner, colours = look.theme.maps.walls, look.theme.colours
    if manner == "hatching":
        return _hatching(cells, view, colours.guides if view.is_play_size else colours.ink)
    if manner == "stipple":
        dots = [each for cell in cells for each in _dots(cell, view)]
        return strokes(dots, view.fine_line * _DOT_WEIGHT, colours.guides, round_ends=True)
    if manner == "shade" and not look.low_ink:
        return strokes([rectangle(*_area_of(cell, view)) for cell in cells], 0, "none", colours.walls)
    rules = [rule for cell in cells for rule in _diagonals(_area_of(cell, view), 2 if view.is_play_size else 1)]
    return strokes(rules, view.fine_line, colours.guides)


def _cells_near_ground(battle_map: BattleMap, wall: Square) -> list[Cell]:
    """A wall with ground on both sides is filled right through."""
    open_sides = {step for step in ALL_ROUND if is_ground(battle_map, wall.moved(*step))}
    if not open_sides:
        return []
    if open_sides >= {NORTH, SOUTH} or open_sides >= {EAST, WEST}:
        steps = [*ALL_ROUND, (0, 0)]
    else:
        steps = [(x, y) for x, y in ALL_ROUND if not open_sides.isdisjoint({(x, y), (x, 0), (0, y)})]
    return [(wall.column * _CELLS + 1 + x, wall.row * _CELLS + 1 + y) for x, y in steps]


def _area_of(cell: Cell, view: MapView) -> Area:
    return Area(*view.at(cell[0] / _CELLS, cell[1] / _CELLS), view.side / _CELLS, view.side / _CELLS)


def _hatching(cells: list[Cell], view: MapView, colour: str) -> list[Stroke]:
    """Each patch is one broad, dashed line, which costs a fraction of drawing its hatches one by one."""
    size, count = view.side / _CELLS, _HATCHES_AT_PLAY_SIZE if view.is_play_size else _HATCHES_IN_A_KEY
    pitch = size / count
    length, patches = size - pitch / 2, []
    for cell in cells:
        angle = sum(cell) % 2 * math.pi / 2 + unevenness(*cell) * _MOST_SLANT
        across, down = math.cos(angle), math.sin(angle)
        room, (x, y) = view.area.inset(size * (abs(across) + abs(down)) / 2), _area_of(cell, view).centre
        x, y = min(max(x, room.left), room.right), min(max(y, room.top), room.bottom)
        start = coordinates(x - across * (size - pitch) / 2, y - down * (size - pitch) / 2)
        patches.append(f"M{start}l{coordinates(across * length, down * length)}")
    return strokes(patches, size, colour, dash=coordinates(view.fine_line, pitch - view.fine_line))


def _dots(cell: Cell, view: MapView) -> Iterator[str]:
    area, count = _area_of(cell, view), 3 if view.is_play_size else 2
    for across in range(count):
        for down in range(count):
            x, y = (0.5 + _DOT_SCATTER * unevenness(*cell, across, down, axis) for axis in range(2))
            yield dot(area.left + (across + x) * area.width / count, area.top + (down + y) * area.height / count)


def _diagonals(area: Area, count: int) -> Iterator[str]:
    """They meet those of the next cell."""
    for number in range(1, 2 * count):
        along = area.width * number / count
        past = max(along - area.width, 0)
        yield line(area.left + past, area.top + along - past, area.left + along - past, area.top + past)


def thin_walls(battle_map: BattleMap, view: MapView, look: Look) -> list[Stroke]:
    """Those of a Universal VTT file."""

    def paths(is_of_the_kind: Callable[[Barrier], bool]) -> list[str]:
        return [
            path for barrier in filter(is_of_the_kind, battle_map.barriers) for path in _part_in_view(barrier, view)
        ]

    return [
        *strokes(paths(lambda each: each.is_wall), view.heavy_line, look.theme.colours.ink, round_ends=True),
        *thin_doors(paths(lambda each: each.is_door), view, look),
        *thin_windows(paths(lambda each: each.is_window), view, look),
    ]


def thin_windows(paths: list[str], view: MapView, look: Look) -> list[Stroke]:
    """Two fine lines, as on a builder's plan."""
    width = view.heavy_line * 2
    return strokes(paths, width, look.theme.colours.ink) + strokes(paths, width - 2 * view.line, WHITE)


def thin_doors(paths: list[str], view: MapView, look: Look) -> list[Stroke]:
    return strokes(paths, view.heavy_line * 2, look.ornament_colour, dash=coordinates(view.line, view.line))


def _part_in_view(barrier: Barrier, view: MapView) -> list[str]:
    (x1, y1), (x2, y2) = (view.at(place.x / UNITS, place.y / UNITS) for place in (barrier.start, barrier.end))
    area, first, last = view.area.inset(-view.fine_line), 0.0, 1.0
    for start, run, low, high in ((x1, x2 - x1, area.left, area.right), (y1, y2 - y1, area.top, area.bottom)):
        if run:
            enters, leaves = sorted(((low - start) / run, (high - start) / run))
            first, last = max(first, enters), min(last, leaves)
        elif not low <= start <= high:
            return []
    if first >= last:
        return []
    return [line(x1 + first * (x2 - x1), y1 + first * (y2 - y1), x1 + last * (x2 - x1), y1 + last * (y2 - y1))]
