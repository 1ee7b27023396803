"""Reading a Universal VTT file: JSON that holds a map's picture, its grid, and its walls, doors and windows.

Every place in it is counted in squares. Those of an export that was cropped still count from the whole map's corner,
and `map_origin` is where the picture begins.
"""

import base64
import json
import math
from itertools import pairwise
from typing import Any, NamedTuple

from generator.core import limits
from generator.core.problems import BadValue
from generator.model.maps.barriers import UNITS, Barrier, Place

_FURTHEST = 100_000  # squares


class UniversalMap(NamedTuple):
    width: float  # in squares, of which the last may be cut short
    height: float
    barriers: tuple[Barrier, ...]
    picture: bytes


def parse_uvtt(data: bytes) -> UniversalMap:
    try:
        file = json.loads(data)
    except (ValueError, RecursionError):
        advice = "export it again (a plain picture goes under picture:)"
        raise BadValue(f"it is not Universal VTT, or is cut short; {advice}") from None
    resolution = _part(file, "resolution", dict)
    width, height = _pair(_part(resolution, "map_size", dict), "map_size")
    if min(width, height) < 1:
        raise _broken("map_size")
    origin = _pair(resolution["map_origin"], "map_origin") if resolution.get("map_origin") else (0, 0)
    barriers = _barriers(file, origin)
    if sum(_squares_along(barrier, width, height) for barrier in barriers) > limits.MAP_WALL_LENGTH:
        advice = "export it with fewer walls, or without those of its objects"
        raise BadValue(f"its walls are too long; the limit is {limits.MAP_WALL_LENGTH:,} squares in all, so {advice}")
    return UniversalMap(width, height, barriers, _picture(file))


def _squares_along(barrier: Barrier, width: float, height: float) -> float:
    """Across and down, and no more than the map has."""
    start, end = barrier.start, barrier.end
    return min(abs(end.x - start.x) / UNITS, width) + min(abs(end.y - start.y) / UNITS, height)


def _broken(key: str) -> BadValue:
    return BadValue(f'its "{key}" is missing or broken; export it again as Universal VTT')


def _part(holder: Any, key: str, kind: type) -> Any:
    if not isinstance(holder, dict) or not isinstance(holder.get(key), kind):
        raise _broken(key)
    return holder[key]


def _pair(point: Any, key: str) -> tuple[float, float]:
    try:
        x, y = float(point["x"]), float(point["y"])
    except (TypeError, KeyError, ValueError, OverflowError):
        raise _broken(key) from None
    if not (math.fabs(x) <= _FURTHEST and math.fabs(y) <= _FURTHEST):
        raise _broken(key)
    return x, y


def _barriers(file: dict[str, Any], origin: tuple[float, float]) -> tuple[Barrier, ...]:
    """Dungeondraft calls a portal closed if it blocks light, so one that is not closed is a window."""

    def entries(key: str) -> list[Any]:
        return _part(file, key, list) if file.get(key) else []

    def along(points: Any, key: str, is_door: bool = False, is_window: bool = False) -> list[Barrier]:
        if not isinstance(points, list):
            raise _broken(key)
        pairs = (_pair(point, key) for point in points)
        places = (Place(round((x - origin[0]) * UNITS), round((y - origin[1]) * UNITS)) for x, y in pairs)
        return [Barrier(start, end, is_door, is_window) for start, end in pairwise(places) if start != end]

    barriers = []
    for key in ("line_of_sight", "objects_line_of_sight"):
        barriers += [barrier for points in entries(key) for barrier in along(points, key)]
    for portal in entries("portals"):
        bounds, is_closed = _part(portal, "bounds", list), bool(portal.get("closed", True))
        barriers += along(bounds, "portals", is_door=is_closed, is_window=not is_closed)
    if len(barriers) > limits.MAP_WALLS:
        raise BadValue(f"it has too many walls; the limit is {limits.MAP_WALLS:,} straight pieces")
    return tuple(barriers)


def _picture(file: dict[str, Any]) -> bytes:
    """Some programs write it as a data address."""
    try:
        return base64.b64decode(_part(file, "image", str).rpartition(",")[2])
    except ValueError:
        raise _broken("image") from None
