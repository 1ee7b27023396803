"""The functions that every formula may call."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial, reduce

from generator import limits
from generator.dice.notation import Dice, handful
from generator.dice.odds import Odds, average, dice_odds, pool_odds
from generator.formula.arithmetic import add, bracketed
from generator.formula.figure import (
    NONE,
    SUM,
    Figure,
    Missing,
    Value,
    as_dice,
    as_number,
    as_whole,
    is_true,
    members_of,
    missing_among,
    notes_of,
    shown,
)
from generator.formula.prose import gist_of, number_in_text
from generator.names import fold, unknown
from generator.numerals import Number, exact, round_half_up
from generator.problems import BadValue
from generator.words import say

_ROUNDINGS: dict[str, Callable[[Number], int]] = {"down": math.floor, "up": math.ceil, "nearest": round_half_up}
_ANY = 1_000


@dataclass(frozen=True)
class Function:
    fewest: int
    most: int
    run: Callable[..., Figure]
    spreads: bool = False  # one list may stand for all the arguments


def _plain(wording: str, compute: Callable[..., Value], fewest: int, most: int = 0) -> Function:
    """A function of values, whose result is missing when any argument is. With no `wording` it shows no working."""

    def run(*arguments: Figure) -> Figure:
        values = [argument.value for argument in arguments]
        value = missing_among(values) or compute(*values)
        if not wording:
            return Figure(value, shown(value), notes_of(*arguments))
        working = say(wording, *(bracketed(argument, SUM) for argument in arguments))
        return Figure(value, working, notes_of(*arguments), 0)

    return Function(fewest, most or fewest, run)


def _rounded(figure: Figure, way: Figure) -> Figure:
    """Rounding shows in the working, and an assumed way in the notes, only where it changed something."""
    if shown(way.value) not in _ROUNDINGS:
        raise BadValue(unknown("way to round", shown(way.value), _ROUNDINGS))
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
    value = missing_among(f.value for f in present) or sign * max(sign * as_number(f.value) for f in present)
    of_two, of_many = ("working.higher", "working.highest") if sign > 0 else ("working.lower", "working.lowest")
    listing = ", ".join(bracketed(figure, SUM) for figure in present)
    working = say(of_two if len(present) == 2 else of_many, figures=listing)
    return Figure(value, working[: limits.FORMULA_LENGTH], notes_of(*present), 0)


def _sum(*figures: Figure) -> Figure:
    return reduce(add, (f for f in figures if f.value is not NONE), Figure(0, "0", quiet=True))


def _first(*figures: Figure) -> Figure:
    return next((figure for figure in figures if not isinstance(figure.value, Missing)), figures[-1])


def _worked(figure: Figure) -> Figure:
    text = figure.explanation
    return Figure(figure.value, text, figure.notes, 0 if "," in text else SUM, figure.quiet)


def _assuming(figure: Figure, *options: Figure) -> Figure:
    return figure._replace(notes=notes_of(figure, *options))


def _odds(value: Value) -> Odds:
    return value if isinstance(value, Odds) else dice_odds(as_dice(value))


def _average(value: Value) -> Number:
    return exact(value.mean() if isinstance(value, Odds) else average(as_dice(value)))


def _hits(count: Value, sides: Value, target: Value) -> Odds:
    faces = range(1, handful(1, as_whole(sides)).sides + 1)
    return pool_odds(as_whole(count), tuple(int(face >= as_number(target)) for face in faces))


def _symbols(count: Value, faces: Value, symbol: Value) -> Odds:
    scores = tuple(
        [fold(word) for word in shown(face).split()].count(fold(shown(symbol))) for face in members_of(faces)
    )
    if not any(scores):
        raise BadValue(f'no face of that die shows "{shown(symbol)}"')
    return pool_odds(as_whole(count), scores)


def _dice(count: Value, sides: Value, keep: Value | None = None) -> Dice:
    if as_whole(count) < 1:
        return Dice()
    return Dice((handful(as_whole(count), as_whole(sides), None if keep is None else as_whole(keep)),))


def _steps(first: Value, last: Value) -> Value:
    if as_whole(last) - as_whole(first) >= limits.FORMULA_RANGE:
        raise BadValue(f"too many steps; the limit is {limits.FORMULA_RANGE:,}")
    return tuple(range(as_whole(first), as_whole(last) + 1))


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


def _tally(test: Callable[[Sequence[bool]], Value], *figures: Figure) -> Figure:
    value = test([is_true(figure.value) for figure in figures])
    return Figure(value, shown(value))


FUNCTIONS = {
    "floor": Function(1, 1, rounded_down),
    "ceil": Function(1, 1, lambda figure: _rounded(figure, Figure("up"))),
    "round": Function(1, 2, lambda figure, way=None: _rounded(figure, way or Figure("nearest"))),
    "abs": _plain("working.size", lambda value: abs(as_number(value)), 1),
    "at_least": Function(2, 2, partial(_bounded, "working.at_least", 1)),
    "at_most": Function(2, 2, partial(_bounded, "working.at_most", -1)),
    "max": Function(1, _ANY, partial(extreme, 1), spreads=True),
    "min": Function(1, _ANY, partial(extreme, -1), spreads=True),
    "sum": Function(1, _ANY, _sum, spreads=True),
    "count": Function(1, _ANY, partial(_tally, sum), spreads=True),
    "any": Function(1, _ANY, partial(_tally, any), spreads=True),
    "join": Function(1, _ANY, _join, spreads=True),
    "known": Function(1, 1, lambda figure: Figure(not isinstance(figure.value, Missing), figure.working)),
    "first": Function(2, _ANY, _first),
    "worked": Function(1, 1, _worked),
    "assuming": Function(2, _ANY, _assuming),
    "steps": _plain("", _steps, 2),
    "pick": _plain("", _pick, 2),
    "union": Function(1, _ANY, _union),
    "number_in_text": _plain("", number_in_text, 2, _ANY),
    "gist_of": _plain("", gist_of, 2),
    "dice": _plain("", _dice, 2, 3),
    "dice_gathered": _plain("", lambda dice: as_dice(dice).gathered(), 1),
    "dice_count": _plain("", lambda dice: sum(each.count for each in as_dice(dice).handfuls), 1),
    "dice_sides": _plain("", lambda dice: max((each.sides for each in as_dice(dice).handfuls), default=0), 1),
    "dice_bonus": _plain("", lambda dice: as_dice(dice).bonus, 1),
    "hits": _plain("working.hits", _hits, 3),
    "symbols": _plain("working.symbols", _symbols, 3),
    "average": _plain("working.average", _average, 1),
    "average_above": _plain("working.average_above", lambda o, n: exact(_odds(o).mean_above(as_number(n))), 2),
    "chance": _plain("working.chance", lambda odds, need: exact(_odds(odds).at_least(as_number(need))), 2),
}
