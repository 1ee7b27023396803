"""Drawing a scene's map, and cutting one of its rooms out of it for a fight."""

from dataclasses import replace
from fractions import Fraction

from generator.core import limits
from generator.core.problems import BadValue, refusal
from generator.dice.seeded import Roller
from generator.formula.figure import Figure
from generator.model.maps.barriers import Place
from generator.model.maps.battlemap import DOOR, FLOOR, ROOM_NUMBERS, ROUGH, SOLID, TRAP, WATER, BattleMap
from generator.model.maps.scene_ground import FromARoom, SceneGround
from generator.model.maps.squares import ALL_ROUND, Rectangle, Square
from generator.play.figures.game_figures import GameFigures
from generator.play.maps.exits import FloorPlan
from generator.play.maps.generating import generate_map
from generator.rules.distance import parse_distance
from generator.text.numerals import Number


def scene_id_at(scene_id: str, table: int) -> str:
    """What a scene's rolls are seeded from."""
    return f"scenes/{scene_id}/table {table}" if table else f"scenes/{scene_id}"


def drawn_ground(ground: SceneGround, table: int) -> tuple[BattleMap, dict[int, Square]]:
    """The map, generated if it is to be, and each room's square by its number."""
    spots = {room.number: room.at for room in ground.rooms if room.at}
    if not ground.map.to_generate:
        return ground.map, spots
    unplaced = [room for room in ground.rooms if not room.at]
    roller = Roller(ground.seed, scene_id_at(ground.scene_id, table), "map", 0, ground.map.to_generate, 0)
    drawn, found = generate_map(ground.map, roller, [*spots.values(), *ground.hazards], len(unplaced))
    if len(found) < len(unplaced):
        raise refusal("the map has no floor left for this room; give it a larger size", unplaced[len(found)].where)
    return drawn, spots | {room.number: spot for room, spot in zip(unplaced, found, strict=True)}


def with_hazards_marked(battle_map: BattleMap, hazards: tuple[Square, ...]) -> BattleMap:
    return battle_map.redrawn(
        {each: TRAP for each in hazards if battle_map[each] in (FLOOR, ROUGH, WATER, *ROOM_NUMBERS)}
    )


def room_map(room: FromARoom, table: int, rules: GameFigures) -> BattleMap:
    """The room with its walls and doors, and nothing else. Its squares keep the names that they have in the scene."""
    assert room.ground, "loading finds the scene"
    whole, spots = drawn_ground(room.ground, table)
    times = _squares_to_each(room, rules)
    if max(whole.width, whole.height) * times > limits.MAP_SIDE:
        raise refusal(
            f"at this scale the scene's map is too big; the limit is {limits.MAP_SIDE} squares a side", room.where
        )
    own = (square for square, number in FloorPlan(whole, spots).room_of.items() if number == room.number)
    floor = {
        each
        for square in own
        for each in Rectangle.covered_from(Square(square.column * times, square.row * times), times).squares
    }
    whole = _enlarged(
        with_hazards_marked(whole.redrawn(dict.fromkeys(whole.squares_of(*ROOM_NUMBERS), FLOOR)), room.ground.hazards),
        times,
    )
    around = (
        near for square in floor for near in square.near(ALL_ROUND) if near in whole and whole[near] in (*SOLID, DOOR)
    )
    shown = floor.union(around)
    if whole.picture and whole.picture.is_svg and len(shown) < len(Rectangle.round(shown).squares):
        raise refusal(
            "a room of this shape cannot be cut out of an SVG; save the scene's picture as PNG or JPEG", room.where
        )
    return whole.showing_only(shown)


def scale_in_squares(scale: str, rules: GameFigures) -> Number | None:
    """None for one that is no length in this game, such as "a day's walk"."""
    try:
        squares = rules.in_squares(Figure(rules.in_units(parse_distance(scale, rules.game.unit)))).value
    except BadValue:
        return None
    return squares if isinstance(squares, int | Fraction) else None


def _squares_to_each(room: FromARoom, rules: GameFigures) -> int:
    """How many of the game's squares go across one of the scene's."""
    assert room.ground
    if not (scale := room.ground.scale):
        return 1
    squares = scale_in_squares(scale, rules)
    if squares is None or squares < 1 or squares % 1:
        message = f"a square of the scene's map is {scale}, which is no whole number of the game's squares"
        raise refusal(f"{message}; give this fight a map of its own", room.where)
    return int(squares)


def _enlarged(battle_map: BattleMap, times: int) -> BattleMap:
    rows = tuple("".join(symbol * times for symbol in row) for row in battle_map.rows for _ in range(times))
    barriers = tuple(
        each._replace(
            start=Place(each.start.x * times, each.start.y * times), end=Place(each.end.x * times, each.end.y * times)
        )
        for each in battle_map.barriers
    )
    picture = battle_map.picture
    if picture and times > 1:
        picture = replace(picture, times=times, has_grid_drawn=True)  # any grid of its own is now too coarse
    return BattleMap(rows, barriers, picture)
