"""Exact odds for sums, kept dice, hit pools and symbol dice. Exploding dice stop at `EXPLOSION_BOUND`."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import comb

from generator.core import limits
from generator.core.problems import BadValue
from generator.dice.die import Die
from generator.dice.rolls import Dice, Divided, Handful, Mixed, Part
from generator.text.numerals import Number

_POOL_TOO_BIG = f"that pool is too big for exact odds; the limit is {limits.POOL} dice"


@dataclass(frozen=True)
class Odds:
    """In how many ways each total can come up."""

    ways: tuple[tuple[int, int], ...]

    @classmethod
    def of(cls, ways: Mapping[int, int]) -> "Odds":
        return cls(tuple(sorted(ways.items())))

    def __add__(self, other: "Odds") -> "Odds":
        if len(self.ways) * len(other.ways) > limits.ODDS_OUTCOMES**2:
            raise BadValue("these rolls have too many totals between them for exact odds; use fewer dice")
        ways: Counter[int] = Counter()
        for mine, my_ways in self.ways:
            for theirs, their_ways in other.ways:
                ways[mine + theirs] += my_ways * their_ways
        return Odds.of(ways)

    def __neg__(self) -> "Odds":
        return self.multiplied(-1)

    def multiplied(self, times: int) -> "Odds":
        return Odds.of({times * total: ways for total, ways in self.ways})

    def divided(self, by: int) -> "Odds":
        divided: Counter[int] = Counter()
        for total, ways in self.ways:
            divided[total // by] += ways
        return Odds.of(divided)

    def at_most(self, total: Number) -> Fraction:
        return (-self).at_least(-total)

    def at_least(self, total: Number) -> Fraction:
        return self._share(sum(ways for outcome, ways in self.ways if outcome >= total))

    def mean(self) -> Fraction:
        return self._share(sum(outcome * ways for outcome, ways in self.ways))

    def mean_above(self, stopped: Number) -> Fraction:
        """The average of what is left when `stopped` comes off each total, never below 0."""
        return self._share(sum((outcome - stopped) * ways for outcome, ways in self.ways if outcome > stopped))

    def _share(self, amount: Number) -> Fraction:
        return Fraction(amount) / sum(ways for _, ways in self.ways)


@lru_cache(maxsize=512)
def pool_odds(count: int, scores: Sequence[int]) -> Odds:
    """The total of `count` dice whose faces are worth `scores`. A pool below one die scores nothing."""
    if count * max(scores) > limits.ODDS_OUTCOMES:
        raise BadValue(_POOL_TOO_BIG)
    return _sum_of(count, Odds.of(Counter(scores)))


@lru_cache(maxsize=512)
def successes_odds(count: int, chance: Number) -> Odds:
    """How many of `count` tries succeed."""
    if not 0 <= chance <= 1:
        raise BadValue(f"a chance is between 0 and 1, not {chance}")
    return _sum_of(count, Odds.of({0: chance.denominator - chance.numerator, 1: chance.numerator}))


def _sum_of(count: int, die: Odds) -> Odds:
    if count > limits.POOL:
        raise BadValue(_POOL_TOO_BIG)
    total = Odds.of({0: 1})
    for _ in range(count):
        total += die
    return total


@lru_cache(maxsize=512)
def dice_odds(dice: Dice) -> Odds:
    if sum(die.highest for die in dice.dice) > limits.ODDS_OUTCOMES:
        raise BadValue(f"{dice} is too big for exact odds; the limit for dice × sides is {limits.ODDS_OUTCOMES:,}")
    return sum(map(_handful_odds, dice.handfuls), Odds.of({dice.bonus: 1}))


def average(dice: Dice) -> Fraction:
    return sum(map(_handful_average, dice.handfuls), Fraction(dice.bonus))


def _handful_average(handful: Part) -> Fraction:
    if not isinstance(handful, Handful) or handful.keep < handful.count:
        return dice_odds(Dice((handful,))).mean()
    faces = handful.die.faces
    # A die that explodes is rolled sides ÷ (sides − 1) times on average, with no bound needed.
    rolls = Fraction(len(faces), len(faces) - 1) if handful.die.explodes else 1
    return handful.factor * handful.count * rolls * Fraction(sum(faces), len(faces))


def _die_odds(die: Die) -> Odds:
    *others, top = die.faces
    ways = {die.highest: 1}
    for explosions in range(die.most_rolls):
        rolls_not_made = die.most_rolls - 1 - explosions
        ways |= {explosions * top + face: len(die.faces) ** rolls_not_made for face in others}
    return Odds.of(ways)


@lru_cache(maxsize=512)
def _handful_odds(handful: Part) -> Odds:
    if isinstance(handful, Mixed):
        odds = _mixed_odds(handful)
    elif isinstance(handful, Divided):
        odds = dice_odds(handful.roll).divided(handful.by)
    elif handful.keep < handful.count:
        odds = _kept_odds(handful)
    else:
        odds = _sum_of(handful.count, _die_odds(handful.die))
    return odds.multiplied(handful.factor)


def _kept_odds(handful: Handful) -> Odds:
    """Deal the dice out face by face, best face first, until those that are kept have all been dealt."""
    if handful.die.explodes and handful.keep > limits.MIXED_ROLLS:
        raise BadValue(f"that keeps too many exploding dice for exact odds; the limit is {limits.MIXED_ROLLS}")
    faces = _die_odds(handful.die).ways
    worse = sum(ways for _, ways in faces)
    states, totals = Counter({(0, 0): 1}), Counter[int]()
    for face, face_ways in faces if handful.lowest else reversed(faces):
        worse -= face_ways
        following: Counter[tuple[int, int]] = Counter()
        for (dealt, total), ways in states.items():
            left, wanted = handful.count - dealt, handful.keep - dealt
            for showing in range(left + 1):
                arrangements = ways * comb(left, showing) * face_ways**showing
                if showing < wanted:
                    following[dealt + showing, total + showing * face] += arrangements
                else:
                    totals[total + wanted * face] += arrangements * worse ** (left - showing)
        states = following
    return Odds.of(totals)


def _mixed_odds(mixed: Mixed) -> Odds:
    """Make the rolls one at a time, remembering only those that are kept so far."""
    states: Counter[tuple[int, ...]] = Counter({(): 1})
    for roll in mixed.rolls:
        results = dice_odds(roll).ways
        if len(states) * len(results) > limits.MIXED_OUTCOMES:
            raise BadValue(f"{mixed} is too big for exact odds; keep fewer of them, or use smaller dice")
        following: Counter[tuple[int, ...]] = Counter()
        for kept, ways in states.items():
            for result, result_ways in results:
                best = sorted((*kept, result), reverse=not mixed.lowest)[: mixed.keep]
                following[tuple(best)] += ways * result_ways
        states = following
    totals: Counter[int] = Counter()
    for kept, ways in states.items():
        totals[sum(kept)] += ways
    return Odds.of(totals)
