"""The functions that make dice, take them apart, and give their odds."""

from dataclasses import replace
from functools import partial

from generator.core.problems import BadValue
from generator.dice.die import USUAL_STEPS, Die, die_of
from generator.dice.odds import Odds, average, pool_odds, successes_odds
from generator.dice.rolls import Dice, capped, handful, keeping, stepped
from generator.formula.figure import NONE, Figure, Value, notes_of
from generator.formula.function import ANY_NUMBER, Function, of_values
from generator.formula.values import as_dice, as_number, as_odds, as_whole, has_dice, members_of, shown
from generator.text.names import fold
from generator.text.numerals import Number, exact
from generator.text.words import say


def _average(value: Value) -> Number:
    return exact(value.mean() if isinstance(value, Odds) else average(as_dice(value)))


def _hits(count: Value, die: Value, target: Value) -> Odds:
    """The die is its number of sides, or any roll."""
    if has_dice(die):
        return successes_odds(as_whole(count), as_odds(die).at_least(as_number(target)))
    return pool_odds(as_whole(count), tuple(int(face >= as_number(target)) for face in die_of(as_whole(die)).faces))


def _worded_hits(count: Figure, die: Figure, target: Figure) -> Figure:
    wording = "working.hits_with_dice" if has_dice(die.value) else "working.hits"
    return of_values(wording, _hits, 3).run(count, die, target)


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


def _stepped(dice: Value, steps: Value, ladder: Value | None = None) -> Dice:
    sizes = USUAL_STEPS if ladder is None else [die for each in members_of(ladder) for die in as_dice(each).dice]
    return stepped(as_dice(dice), as_whole(steps), sizes)


def _scaled(dice: Value, share: Value) -> Dice:
    times = as_number(share)
    return as_dice(dice) if times == 1 else as_dice(dice).multiplied(times.numerator).divided(times.denominator)


def _capped(roll: Figure, cap: Figure) -> Figure:
    if not isinstance(roll.value, Dice) or (dice := capped(roll.value, cap.id)) == roll.value:
        return roll
    working = say("working.at_most", figure=roll.working, bound=cap.working)
    return Figure(dice, working, notes_of(roll, cap), 0)


def _kept(lowest: bool, keep: Value, *rolls: Value) -> Value:
    """The rolls may come as one list. With too few to choose from, all are kept."""
    if len(rolls) == 1 and isinstance(rolls[0], tuple):
        rolls = rolls[0]
    dice = [as_dice(roll) for roll in rolls if roll is not NONE]
    return keeping(as_whole(keep), dice, lowest) if len(dice) > as_whole(keep) else sum(dice, Dice())


def _leaving_out_none(function: Function) -> Function:
    def run(keep: Figure, *rolls: Figure) -> Figure:
        return function.run(keep, *(roll for roll in rolls if roll.value is not NONE))

    return replace(function, run=run)


DICE_FUNCTIONS = {
    "best_of": _leaving_out_none(of_values("", partial(_kept, False), 2, ANY_NUMBER)),
    "worst_of": _leaving_out_none(of_values("", partial(_kept, True), 2, ANY_NUMBER)),
    "exploding": of_values("", lambda dice: as_dice(dice).with_each_die(Die.exploding), 1),
    "stepped": of_values("", _stepped, 2, 3),
    "successes": of_values("working.successes", lambda n, each: successes_odds(as_whole(n), as_number(each)), 2),
    "chance_under": of_values("working.chance_under", lambda roll, n: exact(as_odds(roll).at_most(as_number(n))), 2),
    "dice": of_values("", _dice, 2, 3),
    "dice_gathered": of_values("", lambda dice: as_dice(dice).gathered(), 1),
    "dice_capped": Function(2, 2, _capped),
    "dice_scaled": of_values("", _scaled, 2),
    "dice_highest": of_values("", lambda dice: as_dice(dice).highest, 1),
    "dice_count": of_values("", lambda dice: len(as_dice(dice).dice), 1),
    "dice_sides": of_values("", lambda dice: max((die.faces[-1] for die in as_dice(dice).dice), default=0), 1),
    "dice_bonus": of_values("", lambda dice: as_dice(dice).bonus, 1),
    "hits": Function(3, 3, _worded_hits),
    "symbols": of_values("working.symbols", _symbols, 3),
    "average": of_values("working.average", _average, 1),
    "average_above": of_values(
        "working.average_above", lambda roll, n: exact(as_odds(roll).mean_above(as_number(n))), 2
    ),
    "chance": of_values("working.chance", lambda roll, n: exact(as_odds(roll).at_least(as_number(n))), 2),
}
