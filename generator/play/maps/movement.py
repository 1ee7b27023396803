"""Moving and measuring on a map."""

from collections import defaultdict
from collections.abc import Container, Mapping
from functools import cache, partial
from math import lcm
from typing import NamedTuple

from generator.formula.values import as_number, is_true
from generator.model.maps.battlemap import COVER, ROUGH, WATER, BattleMap
from generator.model.maps.squares import ALL_ROUND, Rectangle, Square
from generator.play.figures.game_figures import GameFigures
from generator.play.maps.sight import Obstacles
from generator.play.maps.traps import with_traps_hidden
from generator.text.numerals import Number

MAP_RULES = ("diagonal", "cutcorners", "throughfoes", "roughcost", "covercost", "doorsopen")


class Speeds(NamedTuple):
    """How many squares one can move in each way. Whatever it has moved in one way counts against the others."""

    walks: Number
    swims: Number = 0
    flies: Number = 0


class Ground:
    """A map under the house rules for moving on it. A creature is known by its top left square and its side."""

    def __init__(self, battle_map: BattleMap, rules: GameFigures) -> None:
        self.map = with_traps_hidden(battle_map)  # a trap costs what the ground that hides it does
        self.obstacles = Obstacles(self.map, is_true(rules.get("doorsopen").value))
        self.diagonal = as_number(rules.get("diagonal").value)
        self.cut_corners = is_true(rules.get("cutcorners").value)
        rough, cover = (as_number(rules.get(key).value) for key in ("roughcost", "covercost"))
        # A map does not say how tall its cover is, so a flier pays for that too.
        in_flight = dict.fromkeys(self.map.squares_of(COVER), cover)
        on_foot = dict.fromkeys(self.map.squares_of(ROUGH, WATER), rough) | in_flight
        # Paths are summed in whole parts of a square, which is exact and far quicker than fractions.
        self._parts = self.diagonal.denominator * lcm(rough.denominator, cover.denominator)
        self._open = {square for square in self.map.whole.squares if not self.obstacles.is_solid(square)}
        self.fits = cache(self._fits)
        self.neighbours = cache(self._neighbours)
        self._moves = cache(partial(self._moves_from, on_foot))
        self._strokes = cache(self._strokes_from)
        self._flights = cache(partial(self._moves_from, in_flight))

    def straight(self, one: Rectangle, other: Rectangle) -> int:
        """As a shot flies between their nearest squares, in whole squares."""
        shorter, longer = sorted(one.gap_to(other))
        return longer - shorter + shorter * self.diagonal.numerator // self.diagonal.denominator

    @property
    def span(self) -> int:
        """The longest shot that the map has room for."""
        shown = self.map.shown
        return self.straight(Rectangle(0, 0, 1, 1), Rectangle(shown.columns - 1, shown.rows - 1, 1, 1))

    def _fits(self, corner: Square, side: int) -> bool:
        """Whether it has open ground there, with no wall across it."""
        squares = Rectangle.covered_from(corner, side).squares
        if not self._open.issuperset(squares):
            return False
        if not self.map.barriers:
            return True
        pairs = ((square, near) for square in squares for near in square.near(ALL_ROUND) if near in squares)
        return not any(self.obstacles.has_barrier_between(*pair) for pair in pairs)

    def _neighbours(self, square: Square) -> list[Square]:
        """Those that a creature of one square can step to."""
        return [near for near in square.near(ALL_ROUND) if near in self._open and self._is_a_step(square, near)]

    def _is_a_step(self, start: Square, end: Square) -> bool:
        if start.column == end.column or start.row == end.row:
            return not self.obstacles.has_barrier_between(start, end)
        walls = self.obstacles.walls
        corners = (end.column, start.row) not in walls, (start.column, end.row) not in walls
        # Even where corners may be cut, two walls that touch leave no gap.
        has_gap = any(corners) if self.cut_corners else all(corners)
        return has_gap and not self.obstacles.has_barrier_between(start, end, may_graze=self.cut_corners)

    def _moves_from(self, entering: Mapping[Square, Number], corner: Square, side: int) -> list[tuple[Square, int]]:
        """Each step with its cost in parts, which is that of the worst ground that it enters."""
        if side == 1:
            return [(end, self._cost(corner, end, entering.get(end, 1))) for end in self.neighbours(corner)]
        body, moves = Rectangle.covered_from(corner, side).squares, []
        for end in self.neighbours(corner):
            across, down = end.column - corner.column, end.row - corner.row
            moved = [square.moved(across, down) for square in body]
            all_may_step = all(there in self.neighbours(here) for here, there in zip(body, moved, strict=True))
            if all_may_step and self.fits(end, side):
                worst = max(entering.get(square, 1) for square in moved if square not in body)
                moves.append((end, self._cost(corner, end, worst)))
        return moves

    def _strokes_from(self, corner: Square, side: int) -> list[tuple[Square, int]]:
        """The steps that end wholly in water, each at the cost of open ground."""
        return [
            (end, self._cost(corner, end, 1))
            for end, _ in self._moves(corner, side)
            if all(self.map[square] == WATER for square in Rectangle.covered_from(end, side).squares)
        ]

    def _cost(self, start: Square, end: Square, squares: Number) -> int:
        is_diagonal = start.column != end.column and start.row != end.row
        return int(self._parts * squares * (self.diagonal if is_diagonal else 1))

    def walk(
        self, starts: Mapping[Square, int], side: int, speeds: Speeds, shut: Container[Square] = ()
    ) -> dict[Square, int]:
        """Where it can get at those speeds, with how many squares each takes, nearest first.

        `starts` has the squares that are spent already, and `shut` the places that it may not pass.
        """
        gaits = [(self._moves, speeds.walks), (self._strokes, speeds.swims), (self._flights, speeds.flies)]
        limits = [(steps, (squares // 1 + 1) * self._parts) for steps, squares in gaits if squares]
        best = {start: spent * self._parts for start, spent in starts.items() if spent <= max(speeds)}
        # Few costs differ, so squares wait in a list for each cost, which is quicker than a heap of squares.
        waiting: dict[int, list[Square]] = defaultdict(list)
        for start, spent in best.items():
            waiting[spent].append(start)
        reached = {}
        while waiting:
            spent = min(waiting)
            for corner in sorted(waiting.pop(spent)):
                if corner in reached:
                    continue
                reached[corner] = spent // self._parts
                for steps, too_far in limits:
                    for step, cost in steps(corner, side):
                        total = spent + cost
                        if total < too_far and total < best.get(step, too_far) and step not in shut:
                            best[step] = total
                            waiting[total].append(step)
        return reached
