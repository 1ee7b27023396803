"""The rules' arithmetic that the readers share, and the sums that other tools leave in their files."""

from collections.abc import Sequence
from fractions import Fraction
from math import floor
from pathlib import Path

from generator.core.problems import BadValue, Location, Refused, Source
from generator.dice.odds import average
from generator.dice.rolls import Dice
from generator.formula.evaluate import Budget, evaluate
from generator.formula.figure import Figure, Record
from generator.formula.syntax import parse_formula

Amount = int | Fraction | Dice
ABILITIES = ("str", "dex", "con", "int", "wis", "cha")
FIRST_EDITION, LATER_EDITION = "2014", "2024"
UNARMOURED_AC = 10
PASSIVE_BASE = 10
DC_BASE = 8
_NOWHERE = Location(Source("", Path()))


class _NoNames(Record):
    name = ""

    def get(self, name: str) -> Figure:
        raise BadValue(f'"{name}" is not a number')

    def call(self, name: str, arguments: Sequence[Figure]) -> Figure:
        return self.get(name)

    def main(self) -> Figure:
        return self.get(self.name)


def worked_out(formula: str) -> Amount:
    """Raises BadValue unless it is made of numbers, dice, and such functions as floor and max."""
    try:
        value = evaluate(parse_formula(formula, _NOWHERE), _NoNames(), {}, Budget()).value
    except (Refused, TypeError, IndexError):
        raise BadValue("it cannot be worked out") from None
    if isinstance(value, bool) or not isinstance(value, Amount):
        raise BadValue("it is not a number")
    return value.bonus if isinstance(value, Dice) and not value.handfuls else value


def as_roll(amount: Amount) -> Dice:
    return amount if isinstance(amount, Dice) else Dice((), floor(amount))


def rounded_average(amount: Amount) -> int:
    return floor(average(as_roll(amount)))


def spaced(amount: Amount) -> str:
    """As a stat block has it: 2d6 + 3."""
    roll = str(as_roll(amount).gathered())
    return roll[0] + roll[1:].replace("+", " + ").replace("-", " - ")


def modifier(score: int) -> int:
    return (score - 10) // 2


def proficiency_at(level_or_challenge: float) -> int:
    return 2 + int(max(level_or_challenge, 1) - 1) // 4
