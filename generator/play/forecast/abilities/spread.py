"""Exact odds of damage or healing, made ready to draw from."""

import math
from collections import Counter
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate

from generator.dice.odds import Odds
from generator.formula.figure import Value
from generator.formula.values import as_odds


class Spread:
    """The total at `bisect(bounds, random())` is a fair draw. None is below 0."""

    __slots__ = ("_chances", "bounds", "mean_if_any", "totals")

    def __init__(self, odds: Odds) -> None:
        ways: Counter[int] = Counter()
        for total, count in odds.ways:
            ways[max(total, 0)] += count
        in_all = ways.total()
        self.totals = list(ways)
        self._chances = [count / in_all for count in ways.values()]
        self.bounds = list(accumulate(self._chances))[:-1]
        some = in_all - ways[0]
        self.mean_if_any = sum(total * count for total, count in ways.items()) / some if some else 0.0

    def mean_up_to(self, most: int) -> float:
        return sum(min(total, most) * chance for total, chance in zip(self.totals, self._chances, strict=True))


@lru_cache(maxsize=2_000)
def as_spread(value: Value) -> Spread:
    """Of a number, dice or a pool. Raises BadValue."""
    return Spread(as_odds(math.floor(value) if isinstance(value, Fraction) else value))


NOTHING = as_spread(0)
