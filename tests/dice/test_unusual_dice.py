"""Exploding, mixed, stepped, Fate and tens-and-units dice, against icepool."""

from collections import Counter
from fractions import Fraction

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.core.problems import BadValue
from generator.dice.die import EXPLOSION_BOUND
from generator.dice.notation import parse_dice
from generator.dice.odds import average, dice_odds, successes_odds
from generator.dice.rolls import stepped
from generator.dice.seeded import Roller

SIDES = st.sampled_from([2, 4, 6, 8, 10, 12, 20])
DEEPER = 40  # explosions, which is more than gmfolio follows for any die
FATE = icepool.Die([-1, 0, 1])
D66 = 10 * icepool.d6 + icepool.d6


def aced(sides):
    return icepool.d(sides).explode(depth=DEEPER)


def agree(text, die, up_to=None):
    odds = dice_odds(parse_dice(text))
    for total in range(die.min_outcome() - 1, (up_to or die.max_outcome()) + 2):
        assert odds.at_least(total) == die.probability(">=", total)
        assert odds.at_most(total) == die.probability("<=", total)


@pytest.mark.parametrize(
    ("text", "die"),
    [
        ("4dF", 4 @ FATE),
        ("4df + 2", 4 @ FATE + 2),
        ("3dFkh1", FATE.highest(3, 1)),
        ("d66", D66),
        ("2d66kl1", D66.lowest(2, 1)),
        ("d%", icepool.d100),
        ("3d6*5", 3 @ icepool.d6 * 5),
        ("(2d6+6) × 5", (2 @ icepool.d6 + 6) * 5),
        ("d20 - 2d4x2", icepool.d20 - 2 @ icepool.d4 * 2),
        ("min(d20, 2d10) + 1", icepool.lowest(icepool.d20, 2 @ icepool.d10) + 1),
        ("max(d4-2, d6-2)x3", icepool.highest(icepool.d4 - 2, icepool.d6 - 2) * 3),
    ],
)
def test_odds_agree_with_icepool(text, die):
    agree(text, die)
    dice = parse_dice(text)
    assert (average(dice), dice.lowest, dice.highest) == (die.mean(), die.min_outcome(), die.max_outcome())
    assert parse_dice(str(dice)) == dice


@given(st.lists(SIDES, min_size=2, max_size=5), st.booleans(), st.data())
def test_the_best_of_mixed_dice_agree_with_icepool(sizes, lowest, data):
    keep = data.draw(st.integers(1, min(3, len(sizes))))
    pool = icepool.Pool([icepool.d(sides) for sides in sizes])
    text = "{" + ", ".join(f"d{sides}" for sides in sizes) + f"}}k{'l' if lowest else 'h'}{keep}"
    agree(text, (pool.lowest(keep) if lowest else pool.highest(keep)).sum())


@pytest.mark.parametrize("sides", [2, 4, 6, 8, 12])
def test_exploding_dice_are_exact_for_any_total_that_a_table_meets(sides):
    agree(f"2d{sides}!+1", 2 @ aced(sides) + 1, up_to=40)
    agree(f"max(d{sides}!, d6!)", icepool.highest(aced(sides), aced(6)), up_to=40)


def test_kept_exploding_dice_agree_with_icepool():
    agree("4d10!kh2", icepool.d10.explode(depth=6).highest(4, 2), up_to=50)


@pytest.mark.parametrize("sides", [2, 6, 20])
def test_past_that_they_are_within_the_stated_bound(sides):
    odds, die = dice_odds(parse_dice(f"d{sides}!-d6!")), aced(sides) - aced(6)
    errors = [abs(odds.at_least(total) - die.probability(">=", total)) for total in range(-250, 250, 7)]
    assert 0 < max(errors) <= Fraction(2, EXPLOSION_BOUND)


def test_the_average_of_an_exploding_die_is_exact():
    # x = 3.5 + x/6
    assert average(parse_dice("2d6!")) == 2 * Fraction(21, 5)


@given(st.integers(0, 12), st.fractions(0, 1, max_denominator=36))
def test_successes_agree_with_icepool(count, chance):
    die = count @ icepool.coin(chance.numerator, chance.denominator)
    assert [successes_odds(count, chance).at_least(n) for n in range(14)] == [
        die.probability(">=", n) for n in range(14)
    ]


@pytest.mark.parametrize(
    ("text", "die"), [("d66", D66), ("4dF", 4 @ FATE), ("max(d4!, d6)", icepool.highest(aced(4), icepool.d6))]
)
def test_rolls_come_up_as_often_as_they_should(text, die):
    roller, dice, times = Roller(1, text), parse_dice(text), 20_000
    rolled = Counter(roller.roll(dice) for _ in range(times))
    assert set(rolled) <= set(die.outcomes())
    for total in die.outcomes():
        chance = float(die.probability(total))
        assert abs(rolled[total] - times * chance) <= 1 + 4.5 * (times * chance * (1 - chance)) ** 0.5


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("d8", "d8"),
        ("1d8", "1d8"),
        ("D8 + d6 − 1", "d8+d6−1"),
        ("d%", "d%"),
        ("4df", "4dF"),
        ("3d6*5", "3d6×5"),
        ("max(d8!,d6!)", "best of d8!, d6!"),
        ("{d8,d6,d4}kl2+1", "(worst 2 of d8, d6, d4)+1"),
    ],
)
def test_dice_print_as_they_were_typed(typed, printed):
    assert parse_dice(typed).printed == printed


@pytest.mark.parametrize(
    ("typed", "steps", "result"), [("d6", 1, "d8"), ("2d8!+1", -1, "2d6!+1"), ("d10", 5, "d12"), ("d4", -1, "d4")]
)
def test_a_die_steps_along_the_usual_sizes(typed, steps, result):
    assert stepped(parse_dice(typed), steps).printed == result


@pytest.mark.parametrize("typed", ["d1!", "4dF!", "d66!", "{d6,d8}", "{d6}kh2", "max(d6", "(d6)", "d6!!", "2d6x0", "("])
def test_dice_that_make_no_sense_are_refused(typed):
    with pytest.raises(BadValue):
        parse_dice(typed)


@pytest.mark.parametrize(
    ("text", "die"),
    [
        ("(8d6/2)", (8 @ icepool.d6) // 2),
        ("1d4+(1d6/2)", icepool.d4 + icepool.d6 // 2),
        ("((1d4-3)/2)", (icepool.d4 - 3) // 2),
        ("1d8-(1d6/4)x2+1", icepool.d8 - icepool.d6 // 4 * 2 + 1),
    ],
)
def test_divided_dice_round_down(text, die):
    dice = parse_dice(text)
    agree(text, die)
    assert (str(dice), average(dice)) == (text, die.mean())
    assert (dice.lowest, dice.highest) == (die.min_outcome(), die.max_outcome())


@pytest.mark.parametrize("text", ["1d8/10", "(1d8/0)", "(1d4+1/2)", "(1d6/1d8)", "(2d6)/2"])
def test_a_slash_that_may_not_mean_a_division_is_refused(text):
    with pytest.raises(BadValue):
        parse_dice(text)


def test_divided_dice_are_the_same_roll_divided():
    whole, half = ([Roller(seed, "test").roll(parse_dice(text)) for seed in range(20)] for text in ("8d6", "(8d6/2)"))
    assert half == [total // 2 for total in whole]
