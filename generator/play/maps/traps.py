"""Hiding traps and room numbers in the ground round them."""

from collections.abc import Mapping

from generator.model.maps.battlemap import COVER, FLOOR, ROOM_NUMBERS, ROUGH, TRAP, WALL, WATER, BattleMap
from generator.model.maps.squares import CORNERS, SIDES, Square


def with_traps_hidden(battle_map: BattleMap) -> BattleMap:
    """A patch of traps is filled in from its edge. A room's number would leave a gap too, so it goes as they do."""
    traps = battle_map.squares_of(TRAP, *ROOM_NUMBERS)
    if not traps:
        return battle_map
    symbols = {square: battle_map[square] for square in battle_map.whole.squares} | dict.fromkeys(traps, TRAP)
    edge = set(traps)
    while hidden := {trap: ground for trap in edge if (ground := _ground_round(trap, symbols))}:
        symbols |= hidden
        edge = {near for trap in hidden for near in trap.near(SIDES) if symbols.get(near) == TRAP}
    return battle_map.redrawn({trap: FLOOR if symbols[trap] == TRAP else symbols[trap] for trap in traps})


def _ground_round(trap: Square, symbols: Mapping[Square, str]) -> str | None:
    """What would stand out least in its square. None while there is no ground beside it to go by."""
    north, east, south, west = sides = [symbols.get(near, WALL) for near in trap.near(SIDES)]
    corners = [symbols.get(near, WALL) for near in trap.near(CORNERS)]
    patch = max((ROUGH, WATER), key=sides.count)
    patch_sides, floor_sides = sides.count(patch), sides.count(FLOOR)
    corners_are_of_the_patch = corners.count(patch) > corners.count(FLOOR)
    if patch_sides != floor_sides:
        return patch if patch_sides > floor_sides else FLOOR
    if not patch_sides:
        is_amid_cover = COVER in sides and COVER in corners and FLOOR not in corners
        return COVER if is_amid_cover else None
    if patch_sides == 2 and west == east and north == south:
        # A strip of one ground runs through the other here, and must not be seen to break.
        return FLOOR if corners_are_of_the_patch else patch
    return patch if corners_are_of_the_patch else FLOOR
