"""A value as words, or as the kind of value that a formula needs."""

from collections.abc import Iterable
from fractions import Fraction

from generator.core.problems import BadValue
from generator.dice.odds import Odds, dice_odds
from generator.dice.rolls import Dice
from generator.formula.figure import NONE, UNKNOWN, Missing, Record, Records, Value
from generator.text.numerals import Number, show_number
from generator.text.words import say


def missing_among(values: Iterable[Value]) -> Missing | None:
    """What a result is when some input is missing. Not applying outranks not being known."""
    found = None
    for value in values:
        if value is NONE:
            return NONE
        if value is UNKNOWN:
            found = UNKNOWN
    return found


def shown(value: Value) -> str:
    """As a page prints it."""
    if isinstance(value, bool):
        return say("value.yes") if value else say("value.no")
    if isinstance(value, str):
        return value
    if isinstance(value, int | Fraction):
        return show_number(value)
    if isinstance(value, Missing):
        return say("value.none") if value is NONE else value.value
    if isinstance(value, Dice):
        return value.printed
    if isinstance(value, Record):
        return value.name
    if isinstance(value, Odds):
        return say("value.range", lowest=value.ways[0][0], highest=value.ways[-1][0])
    return ", ".join(map(shown, members_of(value)))


def spelled(value: Value) -> str:
    """As a formula would write it, whatever language the pages are in."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    return value.value if isinstance(value, Missing) else shown(value)


def as_number(value: Value) -> Number:
    if isinstance(value, int | Fraction):
        return value
    if isinstance(value, Dice) and not value.handfuls:
        return value.bonus
    hint = "; for dice use average(…), chance(…), chance_under(…) or exploding(…)" if isinstance(value, Dice) else ""
    raise BadValue(f'"{shown(value)[:60]}" is not a number{hint}')


def as_whole(value: Value) -> int:
    number = as_number(value)
    if number.denominator != 1:
        raise BadValue(f"{show_number(number)} is not a whole number; round it with floor(…) or ceil(…)")
    return int(number)


def as_dice(value: Value) -> Dice:
    return value if isinstance(value, Dice) else Dice((), as_whole(value))


def has_dice(value: Value) -> bool:
    return isinstance(value, Dice) and bool(value.handfuls)


def as_odds(value: Value) -> Odds:
    return value if isinstance(value, Odds) else dice_odds(as_dice(value))


def members_of(value: Value) -> tuple[Value, ...]:
    if isinstance(value, Records):
        return value.members
    if isinstance(value, tuple):
        return value
    if isinstance(value, Missing):
        return ()
    raise BadValue(f'"{shown(value)[:60]}" is not a list')


def is_true(value: Value) -> bool:
    if isinstance(value, Records):
        return bool(value.members)
    if isinstance(value, Record):
        return bool(value.name)
    return not isinstance(value, Missing) and bool(value)
