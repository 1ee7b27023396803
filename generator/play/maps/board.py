"""A map with everyone on it. Each one's paths are found once, and serve every question that is asked of them."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from generator.formula.values import is_true
from generator.model.maps.battlemap import BattleMap
from generator.model.maps.squares import Rectangle, Square, corners_covering
from generator.play.combatants.combatant import Combatant
from generator.play.figures.game_figures import GameFigures
from generator.play.maps.movement import Ground, Speeds
from generator.play.maps.sight import Sight
from generator.text.numerals import Number


class Apart(NamedTuple):
    squares: int
    sight: Sight


class _Stops(NamedTuple):
    """Where one can end a walk of at most so many squares, by its top left square, nearest first."""

    most: Number
    side: int
    walked: dict[Square, int]


class Board:
    def __init__(self, battle_map: BattleMap, rules: GameFigures, combatants: Sequence[Combatant]) -> None:
        self.map = battle_map
        self.ground = Ground(battle_map, rules)
        self.through_foes = is_true(rules.get("throughfoes").value)
        self.placed = tuple(combatant for combatant in combatants if combatant.at)
        self._stops: dict[Combatant, _Stops] = {}
        self._stops_at_speeds = cache(self._walk)
        self.apart: Callable[[Combatant, Combatant], Apart] = cache(self._apart)
        self._has_a_shot = cache(self._is_in_range_and_sight)
        self.reach_of = cache(_reach_of)
        self.enemies = cache(self._enemies_present)
        self._beside = cache(self._squares_beside)
        self._taken = cache(self._places_taken)

    def _apart(self, one: Combatant, other: Combatant) -> Apart:
        if other.body < one.body:
            return self.apart(other, one)
        return Apart(self.ground.straight(one.body, other.body), self.ground.obstacles.sight(one.body, other.body))

    def walks_to_enemies(self, mover: Combatant, speeds: Speeds) -> dict[Combatant, int]:
        """For each enemy that it can get to, the squares it takes to stand next to them."""
        walks, furthest = {}, max(speeds)
        for enemy in self.enemies(mover.team, mover.entry.arrives):
            if not self._may_come_within(mover, enemy, 1, furthest):
                continue
            beside = self._beside(enemy)
            if not beside.isdisjoint(mover.body.squares):
                walks[enemy] = 0
                continue
            stops = self._stops_of(mover, speeds)
            corners = {corner for square in beside for corner in corners_covering(square, stops.side)}
            walked = min((stops.walked[corner] for corner in corners if corner in stops.walked), default=None)
            if walked is not None and walked <= furthest:
                walks[enemy] = walked
        return walks

    def walk_to_a_shot(self, mover: Combatant, target: Combatant, range: Number, speeds: Speeds) -> int | None:
        """The fewest squares that bring the target into range and into sight, if its speeds are enough."""
        furthest = max(speeds)
        if not self._may_come_within(mover, target, range, furthest):
            return None
        if self._has_a_shot(mover.body.corner, mover.body.columns, target.body, range):
            return 0
        stops, aim = self._stops_of(mover, speeds), target.body
        for corner, walked in stops.walked.items():
            if walked > furthest:
                break
            if self._has_a_shot(corner, stops.side, aim, range):
                return walked
        return None

    def _is_in_range_and_sight(self, corner: Square, side: int, target: Rectangle, range: Number) -> bool:
        body = Rectangle.covered_from(corner, side)
        is_in_range = self.ground.straight(body, target) <= range
        return is_in_range and self.ground.obstacles.sight(body, target) is not Sight.BLOCKED

    def _may_come_within(self, mover: Combatant, target: Combatant, range: Number, most: Number) -> bool:
        """No way round is shorter than the straight line."""
        return max(mover.body.gap_to(target.body)) <= range + most

    def _squares_beside(self, combatant: Combatant) -> set[Square]:
        return {near for square in combatant.body.squares for near in self.ground.neighbours(square)}

    def _enemies_present(self, team: str, arrives: int) -> list[Combatant]:
        """Those who are on the map when one of that team first moves."""
        return [each for each in self.placed if each.team != team and each.entry.arrives <= arrives]

    def _places_taken(self, side: int, arrives: int) -> dict[Square, set[Combatant]]:
        """Who is in the way of a creature of that side, for each top left square."""
        taken: dict[Square, set[Combatant]] = {}
        for each in self.placed:
            for square in each.body.squares if each.entry.arrives <= arrives else ():
                for corner in corners_covering(square, side):
                    taken.setdefault(corner, set()).add(each)
        return taken

    def _stops_of(self, mover: Combatant, speeds: Speeds) -> _Stops:
        """The walk is as long as the mover's longest in a turn, so that a later question finds it done."""
        if speeds.swims or speeds.flies:
            # With two limits, a short move is no longer the start of a long one.
            return self._stops_at_speeds(mover, speeds)
        if mover not in self._stops or self._stops[mover].most < speeds.walks:
            longest = max([speeds.walks, *(squares for _, squares in self.reach_of(mover))])
            self._stops[mover] = self._walk(mover, Speeds(longest))
        return self._stops[mover]

    def _walk(self, mover: Combatant, speeds: Speeds) -> _Stops:
        side, corners = self._room_to_walk(mover)
        enemies = () if self.through_foes else self.enemies(mover.team, mover.entry.arrives)
        squares = (square for enemy in enemies for square in enemy.body.squares)
        shut = {corner for square in squares for corner in corners_covering(square, side)}
        growth = side - mover.body.columns
        starts = {corner: growth for corner in corners if corner not in shut or not growth}
        taken, alone = self._taken(side, mover.entry.arrives), {mover}
        walked = self.ground.walk(starts, side, speeds, shut)
        free = {corner: squares for corner, squares in walked.items() if taken.get(corner, alone) == alone}
        return _Stops(speeds.walks, side, free)

    def _room_to_walk(self, mover: Combatant) -> tuple[int, list[Square]]:
        """One that is squeezed spreads out as far as the walls allow, at a square's cost for each square of growth."""
        body = mover.body
        for side in range(mover.footprint, body.columns, -1):
            around = corners_covering(body.corner, side - body.columns + 1)
            if corners := [corner for corner in around if self.ground.fits(corner, side)]:
                return side, corners
        return body.columns, [body.corner]


def _reach_of(mover: Combatant) -> list[tuple[str, Number]]:
    """Each of the game's kinds of reach that is known for it, with its squares."""
    ranges = ((reach.label, mover.figures.evaluate(reach.squares).value) for reach in mover.figures.game.reach)
    return [(label, squares) for label, squares in ranges if isinstance(squares, int | Fraction)]
