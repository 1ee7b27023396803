"""How far apart two combatants start, on a map or off one, and how far one must go to have the other in range."""

from fractions import Fraction

from generator.formula.figure import NONE, UNKNOWN, Missing, Value, as_number
from generator.model.battlemap import Square
from generator.numerals import Number, exact
from generator.play.combatant import Combatant
from generator.play.fight import Fight
from generator.play.movement import Ground


class Ranges:
    """Every length is in the game's own unit."""

    def __init__(self, fight: Fight) -> None:
        encounter = fight.encounter
        self.everyone = fight.combatants
        self.ground = Ground(encounter.map, fight.rules) if encounter.map else None
        self.square = fight.rules.get("square").value
        self.stated: Value = NONE if encounter.distance is None else fight.rules.in_units(encounter.distance)
        self._free_squares: dict[tuple[Combatant, Number], dict[Square, int]] = {}

    def distance(self, one: Combatant, other: Combatant) -> Value:
        """For anyone who is not on the map, the encounter's own opening distance, if it gives one."""
        if self.ground and one.at and other.at:
            return self._length(self.ground.straight(one.at, other.at))
        return self.stated

    def approach(self, mover: Combatant, target: Combatant, range: Value, move: Value) -> Value:
        """0 if the target is in range now, and none if a move of that length will not bring it so."""
        distance = self.distance(mover, target)
        if isinstance(distance, Missing):
            return distance
        if isinstance(range, Missing):
            return range
        gap = as_number(distance) - as_number(range)
        if gap <= 0:
            return 0
        if isinstance(move, Missing):
            return move
        if self.ground and mover.at and target.at:
            return self._walk(self.ground, mover, target.at, self._squares(range), self._squares(move))
        return exact(gap) if gap <= as_number(move) else NONE

    def _walk(self, ground: Ground, mover: Combatant, target: Square, range: Number, most: Number) -> Value:
        assert mover.at
        # No way round is shorter than the straight line, give or take a square lost to rounding.
        if ground.straight(mover.at, target) > range + most + 1:
            return NONE
        if (mover, most) not in self._free_squares:
            self._free_squares[mover, most] = ground.free_squares(mover, self.everyone, most)
        for square, walked in self._free_squares[mover, most].items():
            if ground.straight(square, target) <= range:
                return self._length(walked)
        return NONE

    def _length(self, squares: int) -> Value:
        return UNKNOWN if isinstance(self.square, Missing) else exact(squares * as_number(self.square))

    def _squares(self, length: Value) -> Number:
        return Fraction(as_number(length)) / as_number(self.square)
