"""Moving and measuring on a map."""

import heapq
import math
from collections.abc import Iterator, Sequence

from generator.formula.figure import as_number, is_true, notes_of
from generator.model.battlemap import COVER, DOOR, ROUGH, WALL, BattleMap, Square
from generator.numerals import Number
from generator.play.combatant import Combatant
from generator.play.game_figures import GameFigures
from generator.play.traps import with_traps_hidden

MAP_RULES = ("diagonal", "cutcorners", "throughfoes", "roughcost", "covercost", "doorsopen")
_STEPS = [(across, down) for across in (-1, 0, 1) for down in (-1, 0, 1) if across or down]


class Ground:
    """A map under the house rules for moving on it."""

    def __init__(self, battle_map: BattleMap, rules: GameFigures) -> None:
        self.map = with_traps_hidden(battle_map)  # a trap costs what the ground that hides it does
        self.notes = notes_of(*map(rules.get, MAP_RULES))
        self.diagonal_notes = rules.get("diagonal").notes
        self.diagonal = as_number(rules.get("diagonal").value)
        self.cut_corners = is_true(rules.get("cutcorners").value)
        self.through_foes = is_true(rules.get("throughfoes").value)
        self.costs = {ROUGH: as_number(rules.get("roughcost").value), COVER: as_number(rules.get("covercost").value)}
        self.solid = (WALL,) if is_true(rules.get("doorsopen").value) else (WALL, DOOR)

    def straight(self, start: Square, end: Square) -> int:
        """As a shot flies, in whole squares."""
        shorter, longer = sorted((abs(start.column - end.column), abs(start.row - end.row)))
        return math.floor(longer - shorter + shorter * self.diagonal)

    def _open(self, square: Square) -> bool:
        return square in self.map and self.map[square] not in self.solid

    def neighbours(self, square: Square) -> Iterator[tuple[Square, Number]]:
        for across, down in _STEPS:
            step = Square(square.column + across, square.row + down)
            if not self._open(step):
                continue
            if not (across and down):
                yield step, 1
                continue
            corners = self._open(Square(step.column, square.row)), self._open(Square(square.column, step.row))
            # Even where corners may be cut, two walls that touch leave no gap.
            if all(corners) or (self.cut_corners and any(corners)):
                yield step, self.diagonal

    def free_squares(self, mover: Combatant, everyone: Sequence[Combatant], most: Number) -> dict[Square, int]:
        """Where it can stop after at most so many squares of walking, with how many each takes, nearest first."""
        assert mover.at
        present = _present_for(mover, everyone)
        occupied = {each.at for each in present}
        blocked = set() if self.through_foes else {each.at for each in present if each.team != mover.team}
        best: dict[Square, Number] = {}
        frontier: list[tuple[Number, Square]] = [(0, mover.at)]
        while frontier:
            spent, square = heapq.heappop(frontier)
            if square in best:
                continue
            best[square] = spent
            for step, cost in self.neighbours(square):
                total = spent + cost * self.costs.get(self.map[step], 1)
                if step not in best and step not in blocked and math.floor(total) <= most:
                    heapq.heappush(frontier, (total, step))
        return {square: math.floor(spent) for square, spent in best.items() if square not in occupied}

    def walks(self, mover: Combatant, everyone: Sequence[Combatant], most: Number) -> dict[Combatant, int]:
        """For each enemy within `most` squares of walking, the squares it takes to stand next to them."""
        free, walks = self.free_squares(mover, everyone, most), {}
        for enemy in _present_for(mover, everyone):
            if enemy.at and enemy.team != mover.team:
                beside = [free[step] for step, _ in self.neighbours(enemy.at) if step in free]
                if beside:
                    walks[enemy] = min(beside)
        return walks


def _present_for(mover: Combatant, everyone: Sequence[Combatant]) -> list[Combatant]:
    """The others who are on the map when it first moves."""
    return [each for each in everyone if each.at and each is not mover and each.entry.arrives <= mover.entry.arrives]
