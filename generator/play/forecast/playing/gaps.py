"""How far apart two enemies start. Each square that either then moves comes off that."""

from functools import cache
from typing import NamedTuple

from generator.formula.figure import Missing
from generator.formula.values import as_number
from generator.model.encounter import PARTY
from generator.model.maps.squares import Square
from generator.play.combatants.combatant import Combatant
from generator.play.forecast.abilities.repertoire import square_of
from generator.play.maps.board import Board
from generator.play.maps.movement import Speeds
from generator.play.maps.sight import Sight
from generator.play.turns.lineup import Lineup


class Gap(NamedTuple):
    squares: int
    blind: int = 0  # how many of them must be closed before they see one another
    sight: str = Sight.CLEAR.value  # until one of them moves


class Gaps:
    def __init__(self, lineup: Lineup, board: Board | None) -> None:
        self._board, distance = board, lineup.encounter.distance
        length = 0 if distance is None else lineup.rules.in_units(distance)
        self._stated = Gap(0 if isinstance(length, Missing) else as_number(length) // square_of(lineup.rules))
        self._walks_from = cache(self._walk)

    def between(self, one: Combatant, other: Combatant) -> Gap:
        if not (self._board and one.at and other.at):
            return self._stated
        squares, sight = self._board.apart(one, other)
        if sight is not Sight.BLOCKED:
            return Gap(squares, sight=sight.value)
        # The party is the smaller side, so fewer walks are needed from it.
        start, end = (other, one) if other.team == PARTY else (one, other)
        walks = self._walks_from(start.body.corner)
        way_round = max(squares, min((walks[each] for each in end.body.squares if each in walks), default=squares))
        return Gap(way_round, blind=way_round - squares + 1)

    def _walk(self, start: Square) -> dict[Square, int]:
        assert self._board
        anywhere = Speeds(self._board.map.width * self._board.map.height)
        return self._board.ground.walk({start: 0}, 1, anywhere)
