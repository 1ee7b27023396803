"""Drawing a map's ground at any scale. Each kind has its own shape, so that none relies on a fill."""

import math

from generator.layout.drawing.shapes import Point, Shape, Stroke, circle, coordinates, grid, line, polygon, rectangle
from generator.model.battlemap import COVER, DOOR, FLOOR, ROUGH, TRAP, WALL, BattleMap
from generator.model.theme import Colours

# Past this, in millimetres, a square is at play size, where a filled wall would drink ink.
_LARGEST_FILLED_SQUARE = 10
_HATCHES_IN_A_KEY = 2
_HATCHES_AT_PLAY_SIZE = 5
_HATCH_WEIGHT = 0.2
_WALL_WEIGHT = 0.8  # against that of the other features
# Each outline's corners, as shares of a square.
_OUTLINES: dict[str, tuple[Point, ...]] = {
    COVER: ((0.2, 0.2), (0.8, 0.2), (0.8, 0.8), (0.2, 0.8)),
    TRAP: ((0.5, 0.16), (0.86, 0.82), (0.14, 0.82)),
    DOOR: ((0.38, 0), (0.62, 0), (0.62, 1), (0.38, 1)),
}
_WAVE_STARTS: tuple[Point, ...] = ((0.18, 0.38), (0.18, 0.68))
_WAVE_LENGTH = 0.32
_WAVE_HEIGHT = 0.2
# The party's outline is round. The other teams take these in turn.
_TEAM_CORNERS = (4, 6, 8, 5)
_POLYGON_REACH = 1.08  # past the radius, so that it looks as large as a circle
_SQUARE_REACH = 0.97
_SQUARE_CHAMFER_AT = 0.62


def _grid_weight(side: float) -> float:
    return 0.12 + side / 250


def _feature_weight(side: float) -> float:
    return 0.3 + side / 70


def terrain(battle_map: BattleMap, corner: Point, side: float, colours: Colours, low_ink: bool) -> list[Shape]:
    left, top = corner
    is_play_size = side > _LARGEST_FILLED_SQUARE
    is_hatched = low_ink or is_play_size
    walls, hatching, features = [], [], []
    for row, symbols in enumerate(battle_map.rows):
        for column, symbol in enumerate(symbols):
            x, y = left + column * side, top + row * side
            if symbol == WALL:
                walls.append(rectangle(x, y, side, side))
                hatching.append(_hatching(x, y, side, _HATCHES_AT_PLAY_SIZE if is_play_size else _HATCHES_IN_A_KEY))
            elif symbol == ROUGH:
                features.append(_waves(x, y, side))
            elif symbol != FLOOR:
                is_turned = symbol == DOOR and not _has_wall_above_or_below(battle_map, column, row)
                features.append(_outline(symbol, x, y, side, is_turned))
    xs = [left + column * side for column in range(battle_map.width + 1)]
    ys = [top + row * side for row in range(battle_map.height + 1)]
    weight = _feature_weight(side)
    strokes = (
        Stroke(grid(xs, ys), _grid_weight(side), colours.map_grid),
        Stroke("".join(walls), weight * _WALL_WEIGHT, colours.ink, fill="none" if is_hatched else colours.walls),
        Stroke("".join(hatching) if is_hatched else "", _HATCH_WEIGHT, colours.guides),
        Stroke("".join(features), weight, colours.ink),
    )
    return [stroke for stroke in strokes if stroke.path]


def _has_wall_above_or_below(battle_map: BattleMap, column: int, row: int) -> bool:
    return any(battle_map.rows[other][column] == WALL for other in (row - 1, row + 1) if 0 <= other < battle_map.height)


def _hatching(x: float, y: float, side: float, count: int) -> str:
    steps = [side * number / count for number in range(1, count + 1)]
    upper = "".join(line(x, y + step, x + step, y) for step in steps)
    lower = "".join(line(x + step, y + side, x + side, y + step) for step in steps[:-1])
    return upper + lower


def _outline(symbol: str, x: float, y: float, side: float, is_turned: bool) -> str:
    corners = [(down, across) if is_turned else (across, down) for across, down in _OUTLINES[symbol]]
    return polygon(*((x + across * side, y + down * side) for across, down in corners))


def _waves(x: float, y: float, side: float) -> str:
    length, height = side * _WAVE_LENGTH, side * _WAVE_HEIGHT
    wave = f"q{coordinates(length / 2, -height, length, 0)}t{coordinates(length, 0)}"
    return "".join(f"M{coordinates(x + across * side, y + down * side)}{wave}" for across, down in _WAVE_STARTS)


def team_outline(team: int, x: float, y: float, radius: float) -> str:
    if team == 0:
        return circle(x, y, radius)
    corners = _TEAM_CORNERS[(team - 1) % len(_TEAM_CORNERS)]
    if corners == 4:
        near, far = radius * _SQUARE_CHAMFER_AT, radius * _SQUARE_REACH
        half = ((-near, -far), (near, -far), (far, -near), (far, near))
        return polygon(*((x + sign * across, y + sign * down) for sign in (1, -1) for across, down in half))
    reach = radius * _POLYGON_REACH
    angles = (math.tau * corner / corners for corner in range(corners))
    return polygon(*((x + reach * math.sin(angle), y - reach * math.cos(angle)) for angle in angles))
