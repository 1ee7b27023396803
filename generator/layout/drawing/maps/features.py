"""What stands on a map's squares. Each kind has its own shape, so that none relies on a fill or a colour.

Places and sizes are shares of a square.
"""

import math
from collections.abc import Callable, Iterable, Sequence

from generator.document.documents import Look
from generator.layout.drawing.maps.view import MapView, unevenness
from generator.layout.drawing.maps.walls import is_ground
from generator.layout.shapes import WHITE, Label, Point, Shape, Stroke, circle, coordinates, polygon, strokes
from generator.layout.text.labels import baseline_centred_on
from generator.model.maps.battlemap import COVER, DOOR, ROUGH, SECRET_DOOR, STAIRS, TRAP, WATER, BattleMap
from generator.model.maps.squares import EAST, NORTH, SOUTH, WEST, Square

Figure = tuple[Point, ...]

_BOX: Figure = ((0.2, 0.2), (0.8, 0.2), (0.8, 0.8), (0.2, 0.8))
_BOX_PANEL: Figure = ((0.31, 0.31), (0.69, 0.31), (0.69, 0.69), (0.31, 0.69))
_PILLAR_RADIUS = 0.29
# Doors and stairs are given for a way that runs from west to east.
_DOOR_LEAF: Figure = ((0.36, 0.17), (0.64, 0.17), (0.64, 0.83), (0.36, 0.83))
_DOOR_POSTS: tuple[Figure, ...] = (((0.5, 0), (0.5, 0.17)), ((0.5, 0.83), (0.5, 1)))
_TREADS: tuple[Figure, ...] = tuple(((x, 0.08 + x / 4), (x, 0.92 - x / 4)) for x in (0.14, 0.32, 0.5, 0.68, 0.86))
# Each stone's middle and radius.
_STONES = ((0.3, 0.33, 0.14), (0.68, 0.62, 0.16), (0.72, 0.24, 0.08), (0.27, 0.74, 0.09))
_STONE_CORNERS = 5
_STONE_SCATTER = 0.07
_WAVE_STARTS: Figure = ((0.14, 0.36), (0.36, 0.68))
_WAVE_LENGTH = 0.25
_WAVE_HEIGHT = 0.16
_DISC_RADIUS = 0.4  # behind a letter, so that it shows on a dark picture
_LETTER_POINTS_TO_A_MILLIMETRE = 1.7  # of a square's side


def features(battle_map: BattleMap, view: MapView, look: Look) -> list[Shape]:
    squares: dict[str, list[Square]] = {}
    for square in view.shown.squares:
        squares.setdefault(battle_map[square], []).append(square)
    pen = _Pen(battle_map, view, look)
    kinds: dict[str, Callable[[list[Square]], Sequence[Shape]]] = {
        WATER: pen.waves,
        ROUGH: pen.rubble,
        COVER: pen.pillars if look.theme.maps.cover == "pillar" else pen.crates,
        STAIRS: pen.stairs,
        DOOR: pen.doors,
        SECRET_DOOR: pen.secret_doors,
        TRAP: pen.traps,
    }
    return [shape for symbol, draw in kinds.items() for shape in draw(squares.get(symbol, []))]


class _Pen:
    def __init__(self, battle_map: BattleMap, view: MapView, look: Look) -> None:
        self.map = battle_map
        self.view = view
        self.look = look
        self.ink = look.theme.colours.ink
        self.solid = WHITE if look.low_ink else look.theme.colours.walls

    def _outline(self, square: Square, figure: Iterable[Point]) -> str:
        return polygon(*(self.view.within(square, *point) for point in figure))

    def _lines(self, square: Square, figures: Iterable[Iterable[Point]]) -> list[str]:
        return [self._outline(square, figure).removesuffix("z") for figure in figures]

    def waves(self, squares: list[Square]) -> list[Stroke]:
        length, height = self.view.side * _WAVE_LENGTH, self.view.side * _WAVE_HEIGHT
        wave = f"q{coordinates(length / 2, -height, length, 0)}t{coordinates(length, 0)}"
        waves = [f"M{coordinates(*self.view.within(each, *start))}{wave}" for each in squares for start in _WAVE_STARTS]
        return strokes(waves, self.view.line, self.ink if self.look.low_ink else self.look.theme.colours.waves)

    def rubble(self, squares: list[Square]) -> list[Stroke]:
        stones = [self._outline(square, _stone(square, number)) for square in squares for number in range(len(_STONES))]
        return strokes(stones, self.view.fine_line * 1.4, self.ink)

    def pillars(self, squares: list[Square]) -> list[Stroke]:
        pillars = [circle(*self.view.within(square), self.view.side * _PILLAR_RADIUS) for square in squares]
        return strokes(pillars, self.view.line * 1.3, self.ink, self.solid)

    def crates(self, squares: list[Square]) -> list[Stroke]:
        frames = [self._outline(square, _BOX) for square in squares]
        panels = [self._outline(square, (*_BOX_PANEL, _BOX_PANEL[0], _BOX_PANEL[2])) for square in squares]
        return [
            *strokes(frames, self.view.line * 1.3, self.ink, self.solid),
            *strokes(panels, self.view.fine_line, self.ink, WHITE, round_ends=True),
        ]

    def traps(self, squares: list[Square]) -> list[Stroke]:
        boxes = [self._outline(square, _BOX) for square in squares]
        crosses = [stroke for square in squares for stroke in self._lines(square, (_BOX[::2], _BOX[1::2]))]
        return strokes(boxes + crosses, self.view.line * 1.3, self.look.ornament_colour)

    def stairs(self, squares: list[Square]) -> list[Stroke]:
        treads = [line for each in squares for line in self._lines(each, _turned(_TREADS, self._climbs_north(each)))]
        return strokes(treads, self.view.line, self.ink)

    def doors(self, squares: list[Square]) -> list[Stroke]:
        leaves = [self._outline(each, *_turned([_DOOR_LEAF], self._opens_north(each))) for each in squares]
        return self._posts(squares) + strokes(leaves, self.view.line * 1.3, self.ink, WHITE)

    def secret_doors(self, squares: list[Square]) -> list[Shape]:
        smallest = self.look.theme.drawings.coordinate_size
        points = max(smallest, round(self.view.side * _LETTER_POINTS_TO_A_MILLIMETRE, 1))
        letters = (
            Label(x, baseline_centred_on(y, points), SECRET_DOOR, points, self.look.ornament_colour, bold=True)
            for x, y in map(self.view.within, squares)
        )
        on_a_picture = squares if self.map.picture else []
        discs = [circle(*self.view.within(square), self.view.side * _DISC_RADIUS) for square in on_a_picture]
        return [*self._posts(squares), *strokes(discs, 0, "none", WHITE), *letters]

    def _posts(self, squares: list[Square]) -> list[Stroke]:
        posts = [post for each in squares for post in self._lines(each, _turned(_DOOR_POSTS, self._opens_north(each)))]
        return strokes(posts, self.view.heavy_line, self.ink)

    def _ways_on(self, square: Square, *steps: tuple[int, int]) -> int:
        """The other leaf of a double door is no way on, and nor is the other half of a broad stair."""
        return sum(is_ground(self.map, near) and self.map[near] != self.map[square] for near in square.near(steps))

    def _opens_north(self, square: Square) -> bool:
        return self._ways_on(square, NORTH, SOUTH) > self._ways_on(square, EAST, WEST)

    def _climbs_north(self, square: Square) -> bool:
        """Stairs in a passage run along it, and stairs against one wall run into it."""
        upright, level = self._ways_on(square, NORTH, SOUTH), self._ways_on(square, EAST, WEST)
        return upright < level if upright and level else upright > level


def _turned(figures: Iterable[Figure], is_turned: bool) -> list[Figure]:
    return [tuple((y, x) for x, y in figure) if is_turned else figure for figure in figures]


def _stone(square: Square, number: int) -> Iterable[Point]:
    x, y, radius = _STONES[number]
    if unevenness(*square) > 0:
        x = 1 - x
    x, y = x + _STONE_SCATTER * unevenness(*square, number, 0), y + _STONE_SCATTER * unevenness(*square, number, 1)
    for corner in range(_STONE_CORNERS):
        angle = math.tau * (corner + unevenness(*square, number, 2, corner) / 3) / _STONE_CORNERS + number
        yield x + radius * math.cos(angle), y + radius * math.sin(angle)
