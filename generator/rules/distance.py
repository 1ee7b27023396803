"""Lengths in any unit, converted to the game's own."""

import re
from dataclasses import dataclass
from fractions import Fraction

from generator.core.problems import BadValue
from generator.dice.notation import parse_dice
from generator.dice.rolls import Dice
from generator.text.names import UnknownName, quoted
from generator.text.numerals import Number, exact, parse_number, plain_signs

SQUARES, FEET, METRES = "sq", "ft", "m"
METRIC_UNITS = ("m", "km", "cm", "mm")
GRID_METRES_IN_A_FOOT = Fraction(3, 10)
SPELLINGS = {
    "m": ("m", "metre", "metres", "meter", "meters"),
    "km": ("km", "kilometre", "kilometres", "kilometer", "kilometers"),
    "cm": ("cm", "centimetre", "centimetres", "centimeter", "centimeters"),
    "mm": ("mm", "millimetre", "millimetres", "millimeter", "millimeters"),
    "ft": ("ft", "foot", "feet", "'", "’", "′"),
    "in": ("in", "inch", "inches", '"', "”"),
    "yd": ("yd", "yds", "yard", "yards"),
    "mi": ("mi", "mile", "miles"),
    SQUARES: ("sq", "sqs", "square", "squares"),
}
_METRES = {"m": "1", "km": "1000", "cm": ".01", "mm": ".001", "ft": ".3048", "in": ".0254", "yd": ".9144"}
_METRES["mi"] = "1609.344"
_UNITS = {spelling: unit for unit, spellings in SPELLINGS.items() for spelling in spellings}
_LENGTH = re.compile(r"""([-+]?[\d.,/ ]*\d)[ -]*([a-z]+|['’′"”])?\.?""")
_A_DIE = re.compile(r"(?<![a-z])d[\d%]|\ddf")
_ROLL_AND_UNIT = re.compile(r"""(.*[\d%!)])[ -]*((?!df)[a-z]+|['’′"”])\.?""")


@dataclass(frozen=True)
class Squares:
    """Kept apart from other lengths, because a house rule may change the size of a square."""

    count: Number


class TypedInMetres(Fraction):
    """A length in feet that was typed in a metric unit. A metric table counts 1.5 m to 5 feet, which is not exact."""

    __slots__ = ()

    def on_the_grid(self) -> Number:
        return exact(self * Fraction(_METRES[FEET]) / GRID_METRES_IN_A_FOOT)


@dataclass(frozen=True)
class DistanceRoll:
    dice: Dice
    unit: str  # as it was typed

    def coming_to(self, total: int, game_unit: str) -> Number | Squares:
        return parse_distance(f"{max(total, 0)} {self.unit}", game_unit)

    def in_the_games_unit(self, game_unit: str) -> Dice:
        if self.coming_to(1, game_unit) != 1:
            raise BadValue(f"dice for this distance must be in {game_unit}")
        return self.dice


def parse_distance_roll(text: str, game_unit: str) -> DistanceRoll | None:
    """Such as 2d6 × 10 ft. None if there are no dice in it."""
    typed = plain_signs(text).lower()
    if not _A_DIE.search(typed):
        return None
    parts = _ROLL_AND_UNIT.fullmatch(typed)
    roll = DistanceRoll(parse_dice(parts[1]), parts[2]) if parts else DistanceRoll(parse_dice(typed), game_unit)
    roll.coming_to(roll.dice.highest, game_unit)  # so that a wrong unit is found now
    return roll


def unit_named(text: str) -> str | None:
    return _UNITS.get(text.strip().lower())


def parse_distance(text: str, game_unit: str) -> Number | Squares:
    """A length in `game_unit`, which may be one the game made up, such as zones."""
    typed = plain_signs(text).lower()
    parts = _LENGTH.fullmatch(typed) if len(typed) < 100 else None
    if not parts:
        raise BadValue(f"{quoted(text)} is not a distance; write it like 12 or 12 {game_unit}")
    amount, spelling = parse_number(parts[1]), parts[2] or game_unit
    if amount < 0:
        raise BadValue(f"a distance cannot be negative; write {-amount} {game_unit}")
    unit = unit_named(spelling)
    if unit == game_unit or spelling.lower().rstrip("s") == game_unit.lower().rstrip("s"):
        return amount
    if not unit:
        raise UnknownName("unit", spelling, [game_unit, "metres", "feet", "yards", "km", "miles", "squares"])
    if unit == SQUARES:
        return Squares(amount)
    if game_unit not in _METRES:
        own = "squares" if game_unit == SQUARES else game_unit
        raise BadValue(f"this game gives its {own} no size, so {quoted(text)} cannot be converted; write it in {own}")
    length = amount * Fraction(_METRES[unit]) / Fraction(_METRES[game_unit])
    return TypedInMetres(length) if game_unit == FEET and unit in METRIC_UNITS else exact(length)
