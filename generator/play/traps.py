"""Hiding traps in the ground round them."""

from collections.abc import Iterable, Mapping

from generator.model.battlemap import COVER, FLOOR, ROUGH, TRAP, WALL, BattleMap, Square

_SIDES = ((-1, 0), (1, 0), (0, -1), (0, 1))
_CORNERS = ((-1, -1), (1, -1), (-1, 1), (1, 1))


def with_traps_hidden(battle_map: BattleMap) -> BattleMap:
    """A patch of traps is filled in from its edge."""
    if not any(TRAP in row for row in battle_map.rows):
        return battle_map
    symbols = {Square(x, y): symbol for y, row in enumerate(battle_map.rows) for x, symbol in enumerate(row)}
    edge = {square for square, symbol in symbols.items() if symbol == TRAP}
    while hidden := {trap: ground for trap in edge if (ground := _ground_round(trap, symbols))}:
        symbols |= hidden
        edge = {near for trap in hidden for near in _near(trap, _SIDES) if symbols.get(near) == TRAP}
    rows = ("".join(symbols[Square(x, y)] for x in range(battle_map.width)) for y in range(battle_map.height))
    return BattleMap(tuple(row.replace(TRAP, FLOOR) for row in rows))


def _near(square: Square, steps: Iterable[tuple[int, int]]) -> list[Square]:
    return [Square(square.column + across, square.row + down) for across, down in steps]


def _ground_round(trap: Square, symbols: Mapping[Square, str]) -> str | None:
    """What would stand out least in its square. None while there is no ground beside it to go by."""
    west, east, north, south = sides = [symbols.get(near, WALL) for near in _near(trap, _SIDES)]
    corners = [symbols.get(near, WALL) for near in _near(trap, _CORNERS)]
    rough_sides, floor_sides = sides.count(ROUGH), sides.count(FLOOR)
    corners_are_rough = corners.count(ROUGH) > corners.count(FLOOR)
    if rough_sides != floor_sides:
        return ROUGH if rough_sides > floor_sides else FLOOR
    if not rough_sides:
        is_amid_cover = COVER in sides and COVER in corners and FLOOR not in corners
        return COVER if is_amid_cover else None
    if rough_sides == 2 and west == east and north == south:
        # A strip of one ground runs through the other here, and must not be seen to break.
        return FLOOR if corners_are_rough else ROUGH
    return ROUGH if corners_are_rough else FLOOR
