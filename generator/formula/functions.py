"""The functions that every formula may call."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial, reduce

from generator.core import limits
from generator.core.problems import BadValue
from generator.dice.rolls import keeping
from generator.formula.arithmetic import add, bracketed
from generator.formula.dice_functions import DICE_FUNCTIONS
from generator.formula.figure import NONE, SUM, Figure, Missing, Style, Value, notes_of
from generator.formula.function import ANY_NUMBER, Function, of_values
from generator.formula.prose import counted_in_text, dice_in_text, gist_of, number_in_text, text_before, word_after_dice
from generator.formula.values import as_dice, as_number, as_whole, has_dice, is_true, members_of, missing_among, shown
from generator.text.names import UnknownName, fold
from generator.text.numerals import Number, round_half_up
from generator.text.words import listing, say

_ROUNDINGS: dict[str, Callable[[Number], int]] = {"down": math.floor, "up": math.ceil, "nearest": round_half_up}


def _rounded(figure: Figure, way: Figure) -> Figure:
    """Rounding shows in the working, and an assumed way in the notes, only where it changed something."""
    if shown(way.value) not in _ROUNDINGS:
        raise UnknownName("way to round", shown(way.value), _ROUNDINGS)
    if isinstance(figure.value, Missing) or as_number(figure.value).denominator == 1:
        return Figure(figure.value, figure.working, figure.notes, figure.binding)
    value = _ROUNDINGS[shown(way.value)](as_number(figure.value))
    return Figure(value, say(f"working.rounded_{way.value}", figure=figure.working), notes_of(figure, way), 0)


def rounded_down(figure: Figure) -> Figure:
    return _rounded(figure, Figure("down"))


def _bounded(wording: str, sign: int, figure: Figure, bound: Figure) -> Figure:
    missing = missing_among((figure.value, bound.value))
    if missing or sign * as_number(figure.value) >= sign * as_number(bound.value):
        return Figure(missing or figure.value, figure.working, figure.notes, figure.binding, figure.quiet)
    return Figure(bound.value, say(wording, figure=figure.working, bound=bound.working), notes_of(figure, bound), 0)


def extreme(sign: int, *figures: Figure) -> Figure:
    """The highest (sign 1) or lowest (sign −1) of those that apply."""
    present = [figure for figure in figures if figure.value is not NONE]
    if len(present) < 2:
        return present[0] if present else Figure(NONE)
    values = [figure.value for figure in present]
    value = missing_among(values) or _extreme_of(sign, values)
    of_two, of_many = ("working.higher", "working.highest") if sign > 0 else ("working.lower", "working.lowest")
    listing = ", ".join(bracketed(figure, SUM) for figure in present)
    working = say(of_two if len(present) == 2 else of_many, figures=listing)
    units = {figure.style.unit for figure in present}
    style = Style(units.pop() if len(units) == 1 else "")
    return Figure(value, working[: limits.FORMULA_LENGTH], notes_of(*present), 0, style=style)


def _extreme_of(sign: int, values: list[Value]) -> Value:
    """Dice are all rolled, and one result is kept."""
    if any(map(has_dice, values)):
        return keeping(1, [as_dice(value) for value in values], lowest=sign < 0)
    return sign * max(sign * as_number(value) for value in values)


def _sum(*figures: Figure) -> Figure:
    return reduce(add, (f for f in figures if f.value is not NONE), Figure(0, "0", quiet=True))


def _first(*figures: Figure) -> Figure:
    return next((figure for figure in figures if not isinstance(figure.value, Missing)), figures[-1])


def _worked(figure: Figure) -> Figure:
    text = figure.explanation
    return Figure(figure.value, text, figure.notes, 0 if "," in text else SUM, figure.quiet)


def _assuming(figure: Figure, *options: Figure) -> Figure:
    return figure._replace(notes=notes_of(figure, *options))


def _steps(first: Value, last: Value, by: Value = 1) -> Value:
    if not as_whole(by):
        raise BadValue("steps cannot go by 0; write 1 to count up, or -1 to count down")
    steps = range(as_whole(first), as_whole(last) + (1 if as_whole(by) > 0 else -1), as_whole(by))
    if len(steps) > limits.FORMULA_RANGE:
        raise BadValue(f"too many steps; the limit is {limits.FORMULA_RANGE:,}")
    return tuple(steps)


def _pick(values: Value, place: Value) -> Value:
    members = members_of(values)
    return members[as_whole(place) - 1] if 1 <= as_whole(place) <= len(members) else NONE


def _union(*lists: Figure) -> Figure:
    members = {fold(shown(member)): member for figure in lists for member in members_of(figure.value)}
    return Figure(tuple(members.values()))


def _join(*figures: Figure) -> Figure:
    text = ", ".join(shown(f.value) for f in figures if not isinstance(f.value, Missing) and f.value != "")
    if len(text) > limits.FORMULA_TEXT:
        raise BadValue(f"the joined text is too long; the limit is {limits.FORMULA_TEXT:,} characters")
    return Figure(text or NONE, text, notes_of(*figures))


def _tally(values: Value) -> Value:
    """Bite and Claw ×2."""
    counts = Counter(map(shown, members_of(values)))
    return listing([name if count == 1 else f"{name} ×{count}" for name, count in counts.items()])


def _counting(test: Callable[[Sequence[bool]], Value], *figures: Figure) -> Figure:
    value = test([is_true(figure.value) for figure in figures])
    return Figure(value, shown(value))


FUNCTIONS = {
    "floor": Function(1, 1, rounded_down),
    "ceil": Function(1, 1, lambda figure: _rounded(figure, Figure("up"))),
    "round": Function(1, 2, lambda figure, way=None: _rounded(figure, way or Figure("nearest"))),
    "abs": of_values("working.size", lambda value: abs(as_number(value)), 1),
    "at_least": Function(2, 2, partial(_bounded, "working.at_least", 1)),
    "at_most": Function(2, 2, partial(_bounded, "working.at_most", -1)),
    "max": Function(1, ANY_NUMBER, partial(extreme, 1), spreads=True),
    "min": Function(1, ANY_NUMBER, partial(extreme, -1), spreads=True),
    "sum": Function(1, ANY_NUMBER, _sum, spreads=True),
    "count": Function(1, ANY_NUMBER, partial(_counting, sum), spreads=True),
    "any": Function(1, ANY_NUMBER, partial(_counting, any), spreads=True),
    "join": Function(1, ANY_NUMBER, _join, spreads=True),
    "known": Function(1, 1, lambda figure: Figure(not isinstance(figure.value, Missing), figure.working)),
    "first": Function(2, ANY_NUMBER, _first),
    "entered": Function(1, 1, lambda figure: figure, is_given_entry=True),
    "worked": Function(1, 1, _worked),
    "assuming": Function(2, ANY_NUMBER, _assuming),
    "steps": of_values("", _steps, 2, 3),
    "pick": of_values("", _pick, 2),
    "tally": of_values("", _tally, 1),
    "union": Function(1, ANY_NUMBER, _union),
    "number_in_text": of_values("", number_in_text, 2, ANY_NUMBER),
    "dice_in_text": of_values("", dice_in_text, 2),
    "word_after_dice": of_values("", word_after_dice, 2),
    "text_before": of_values("", text_before, 2),
    "counted_in_text": of_values("", counted_in_text, 3),
    "gist_of": of_values("", gist_of, 2),
    **DICE_FUNCTIONS,
}
