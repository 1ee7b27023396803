"""What is left of a turn."""

from collections.abc import Mapping
from functools import cache, cached_property
from typing import NamedTuple

from generator.core import limits
from generator.play.forecast.abilities.repertoire import Price, Repertoire
from generator.text.numerals import Number

_MOST_MOVES = 100  # in one turn


class Walk(NamedTuple):
    squares: int
    left: "Allowance"


class Allowance:
    """Equal ones are the same object, so that each is worked out once and is quick to look up."""

    def __init__(self, parts: Mapping[str, Number], allowances: "Allowances") -> None:
        self._parts, self._allowances, self._repertoire = parts, allowances, allowances.repertoire
        self.after = cache(self._after)
        self.walks_before = cache(self._walks_before)
        self.times_it_pays = cache(self._times_it_pays)

    def _after(self, price: Price) -> "Allowance | None":
        if any(self._parts.get(name, 0) < amount for name, amount in price.costs.items()):
            return None
        names = {*self._parts, *price.gives}
        left = {name: self._parts.get(name, 0) - price.costs.get(name, 0) + price.gives.get(name, 0) for name in names}
        return self._allowances.of(left)

    def _times_it_pays(self, price: Price) -> int:
        times = (self._parts.get(name, 0) // amount for name, amount in price.costs.items() if amount > 0)
        return min(times, default=limits.TURNS_EACH)

    @cached_property
    def walks(self) -> list[Walk]:
        """From standing still to going as far as it allows."""
        walks = [Walk(0, self)]
        gone: Number = 0
        for move in self._repertoire.moves:
            while move.squares and len(walks) < _MOST_MOVES and (left := walks[-1].left.after(move.price)):
                gone += move.squares
                walks.append(Walk(gone // 1, left))
        return walks

    def _walks_before(self, price: Price) -> list[Walk]:
        """Those that leave enough to pay it, each with what is left once it is paid."""
        return [Walk(squares, paid) for squares, left in self.walks if (paid := left.after(price))]

    @cached_property
    def stride(self) -> int:
        """How far one can go and still attack. Below 0 if one cannot attack at all."""
        walks = (self.walks_before(attack.price) for attack in self._repertoire.attacks)
        return max((each[-1].squares for each in walks if each), default=-1)


class Allowances:
    """All that one kind of combatant meets."""

    def __init__(self, repertoire: Repertoire) -> None:
        self.repertoire = repertoire
        self._known: dict[frozenset[tuple[str, Number]], Allowance] = {}

    def of(self, parts: Mapping[str, Number]) -> Allowance:
        key = frozenset((name, amount) for name, amount in parts.items() if amount)
        if key not in self._known:
            self._known[key] = Allowance(dict(key), self)
        return self._known[key]
