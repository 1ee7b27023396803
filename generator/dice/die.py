"""One die."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from generator.core import limits
from generator.core.problems import BadValue

TENS_AND_UNITS = 66
# A die stops exploding once the chance of its getting that far is no more than one in this.
EXPLOSION_BOUND = 10**9


@dataclass(frozen=True)
class Die:
    faces: Sequence[int]  # lowest first
    name: str  # what follows the d
    explodes: bool = False  # on its highest face it is rolled again, and added

    def __str__(self) -> str:
        return f"d{self.name}!" if self.explodes else f"d{self.name}"

    @property
    def is_numbered(self) -> bool:
        """From 1, with no gaps."""
        return isinstance(self.faces, range)

    @property
    def most_rolls(self) -> int:
        rolls = 1
        while self.explodes and len(self.faces) ** rolls < EXPLOSION_BOUND:
            rolls += 1
        return rolls

    @property
    def highest(self) -> int:
        return self.faces[-1] * self.most_rolls

    def exploding(self) -> "Die":
        if not self.is_numbered or len(self.faces) < 2:
            raise BadValue(f"{self} cannot explode; use a numbered die of two or more sides, as in d6!")
        return replace(self, explodes=True)


FATE_DIE = Die((-1, 0, 1), "F")


def die_of(sides: int) -> Die:
    if sides < 1:
        raise BadValue("dice need at least one die with at least one side, as in 1d6")
    if sides > limits.DIE_SIDES:
        raise BadValue(f"that die has too many sides; the limit is {limits.DIE_SIDES:,}")
    if sides == TENS_AND_UNITS:
        return Die(tuple(10 * tens + units for tens in range(1, 7) for units in range(1, 7)), str(sides))
    return Die(range(1, sides + 1), str(sides))


USUAL_STEPS = tuple(map(die_of, (4, 6, 8, 10, 12)))
