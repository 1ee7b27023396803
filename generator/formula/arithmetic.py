"""Operators on figures, each giving its working as well as its value."""

import ast
import operator
from collections.abc import Callable
from fractions import Fraction

from generator.core import limits
from generator.core.problems import BadValue
from generator.dice.notation import parse_dice
from generator.dice.odds import Odds, average
from generator.dice.rolls import Dice
from generator.formula import values
from generator.formula.figure import ATOM, PRODUCT, SUM, Figure, Value, notes_of
from generator.text.names import fold
from generator.text.numerals import Number, exact
from generator.text.words import say

_LARGEST_POWER = 100
_LARGEST_DENOMINATOR_BITS = 4_000


def _power(base: Number, exponent: Number) -> Number:
    if abs(values.as_whole(exponent)) > _LARGEST_POWER:
        raise BadValue(f"that power is too big; the limit is {_LARGEST_POWER}")
    return Fraction(base) ** int(exponent)


_OPERATORS: dict[type, tuple[str, int, Callable[[Number, Number], Number]]] = {
    ast.Add: ("+", SUM, operator.add),
    ast.Sub: ("−", SUM, operator.sub),
    ast.Mult: ("×", PRODUCT, operator.mul),
    ast.Div: ("÷", PRODUCT, Fraction),
    ast.FloorDiv: ("÷", PRODUCT, operator.floordiv),
    ast.Mod: ("%", PRODUCT, operator.mod),
    ast.Pow: ("^", ATOM, _power),
}
_ORDERINGS: dict[type, Callable[[Number, Number], bool]] = {
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}


def bracketed(figure: Figure, binding: int) -> str:
    return f"({figure.working})" if figure.binding < binding else figure.working


def combine(kind: type, left: Figure, right: Figure) -> Figure:
    symbol, binding, _ = _OPERATORS[kind]
    if kind is ast.Mod:
        symbol = say("working.modulo")
    value = values.missing_among((left.value, right.value)) or _apply(kind, _operand(left), _operand(right))
    notes = notes_of(left, right) if left.notes or right.notes else ()
    if binding == SUM and right.quiet:
        return Figure(value, left.working, notes, left.binding, left.quiet)
    if kind is ast.Add and left.quiet:
        return Figure(value, right.working, notes, right.binding)
    regroups = kind in (ast.Add, ast.Mult)
    working = f"{bracketed(left, binding)} {symbol} {bracketed(right, binding + (not regroups))}"
    if kind is ast.FloorDiv:
        return Figure(value, say("working.rounded_down", figure=working), notes, 0)
    return Figure(value, working[: limits.FORMULA_LENGTH], notes, binding)


def add(left: Figure, right: Figure) -> Figure:
    return combine(ast.Add, left, right)


def subtract(left: Figure, right: Figure) -> Figure:
    return combine(ast.Sub, left, right)


def multiply(left: Figure, right: Figure) -> Figure:
    return combine(ast.Mult, left, right)


def divide(left: Figure, right: Figure) -> Figure:
    return combine(ast.Div, left, right)


def _operand(figure: Figure) -> Value:
    """Dice remember which figure they came from, so that `dice_capped` can tell them from the rest of a sum."""
    return figure.value.taken_from(figure.id) if figure.id and isinstance(figure.value, Dice) else figure.value


def _apply(kind: type, left: Value, right: Value) -> Value:
    if kind in (ast.Add, ast.Sub):
        if isinstance(left, Odds) or isinstance(right, Odds):
            return values.as_odds(left) + (values.as_odds(right) if kind is ast.Add else -values.as_odds(right))
        if isinstance(left, Dice) or isinstance(right, Dice):
            return values.as_dice(left) + (values.as_dice(right) if kind is ast.Add else -values.as_dice(right))
    if kind is ast.Mult and values.has_dice(left):
        return values.as_dice(left).multiplied(values.as_whole(right))
    if kind is ast.Mult and values.has_dice(right):
        return values.as_dice(right).multiplied(values.as_whole(left))
    if kind in (ast.Div, ast.FloorDiv) and isinstance(left, Dice):
        return left.divided(values.as_whole(right))
    return _apply_to_numbers(kind, values.as_number(left), values.as_number(right))


def _apply_to_numbers(kind: type, left: Number, right: Number) -> Number:
    _, _, operation = _OPERATORS[kind]
    try:
        result = operation(left, right)
    except ZeroDivisionError:
        raise BadValue("division by zero; guard it, as in a / b if b else 0") from None
    if not -limits.NUMBER <= result <= limits.NUMBER or result.denominator.bit_length() > _LARGEST_DENOMINATOR_BITS:
        raise BadValue(f"the result is too big; the limit for any number is {limits.NUMBER:,}")
    return exact(result)


def same(left: Value, right: Value) -> bool:
    """Text is compared as names are, whatever its case."""
    if isinstance(left, int | Fraction) and isinstance(right, int | Fraction):
        return left == right
    if isinstance(left, Dice) or isinstance(right, Dice):
        return _spelled_as_dice(left) == _spelled_as_dice(right)
    return fold(values.spelled(left)) == fold(values.spelled(right))


def _spelled_as_dice(value: Value) -> str:
    """d8 is 1d8, even as text."""
    try:
        return str(value if isinstance(value, Dice) else parse_dice(values.spelled(value)))
    except BadValue:
        return values.spelled(value)


def compare(kind: type, left: Value, right: Value) -> bool:
    if kind in (ast.In, ast.NotIn):
        if isinstance(right, str):
            return (values.shown(left).casefold() in right.casefold()) == (kind is ast.In)
        return any(same(left, member) for member in values.members_of(right)) == (kind is ast.In)
    if kind in (ast.Eq, ast.NotEq):
        return same(left, right) == (kind is ast.Eq)
    if values.has_dice(left) and values.has_dice(right):
        return _ORDERINGS[kind](average(values.as_dice(left)), average(values.as_dice(right)))
    return _ORDERINGS[kind](values.as_number(left), values.as_number(right))
