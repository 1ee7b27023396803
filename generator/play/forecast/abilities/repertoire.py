"""All that one combatant can do in a fight. Every length is in squares."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple, Protocol, TypeVar

from generator.core import limits
from generator.formula.figure import Missing
from generator.formula.syntax import Formula
from generator.formula.values import as_number
from generator.play.figures.character import CharacterFigures
from generator.play.figures.figures import Figures
from generator.play.forecast.abilities.spread import NOTHING, Spread, as_spread
from generator.play.forecast.abilities.supplies import Spend, Supplies
from generator.play.forecast.abilities.working import NotKnown, Working
from generator.rules import combat as rules
from generator.text.names import fold
from generator.text.numerals import Number


class _Rule(Protocol):
    @property
    def use(self) -> rules.Use: ...


Rule = TypeVar("Rule", bound=_Rule)
Made = TypeVar("Made")


@dataclass(frozen=True, eq=False)
class Price:
    costs: Mapping[str, Number]  # of the turn
    gives: Mapping[str, Number]
    spends: tuple[Spend, ...] = ()


@dataclass(frozen=True, eq=False)
class Strike:
    """One roll against each of its targets."""

    name: str
    rule: rules.Attack
    working: Working
    range: int
    targets: int


@dataclass(frozen=True, eq=False)
class Action:
    """One with no strikes is a boost."""

    source: Figures
    price: Price
    strikes: tuple[tuple[Strike, ...], ...] = ()  # for each that it makes, those to choose among
    becomes: str = ""
    backlash: int = 0


class Extra(NamedTuple):
    rule: rules.Extra
    working: Working
    spends: tuple[Spend, ...]


class Cure(NamedTuple):
    price: Price
    amount: Spread
    targets: int
    only_itself: bool


class Move(NamedTuple):
    squares: Number
    price: Price


def square_of(figures: Figures) -> Number:
    """A game that gives its squares no size has no map to walk on, so any size will do."""
    side = figures.owner.get("square").value
    return 1 if isinstance(side, Missing) else as_number(side) or 1


class Repertoire:
    """Whatever rests on a figure that was left out is passed over."""

    def __init__(self, character: CharacterFigures, combat: rules.Combat) -> None:
        self.working, self.supplies = Working(character, {}), Supplies(character)
        self.counted: set[Figures] = set()  # the items that something is made of
        self._square = square_of(character)
        self.attacks = self._made(combat.attacks, self._attack)
        self.attacks += self._made(combat.routines, self._routine)
        self.boosts = self._made(combat.boosts, self._boost)
        self.extras = self._made(combat.extras, self._extra)
        self.cures = self._made(combat.healing, self._cure)
        self.moves = list(self._moves(combat.moves))
        self.knows_its_speed = 0 < len(self.moves) == len(combat.moves)

    def _made(self, every: Sequence[Rule], make: Callable[[Rule, Working], Made]) -> list[Made]:
        made = []
        for rule in every:
            for working in self.working.each(rule.use.each, rule.use.when):
                with suppress(NotKnown):
                    made.append(make(rule, working.having({}, rule.use.figures)))
                    self.counted.add(working.figures)
        return made

    def _price(self, use: rules.Use, working: Working) -> Price:
        return Price(working.amounts(use.costs), working.amounts(use.gives), self.supplies.spends(use.spends, working))

    def _count(self, formula: Formula | None, working: Working) -> int:
        return min(max(int(working.number(formula, 1)), 1), limits.TURNS_EACH)

    def _attack(self, rule: rules.Attack, working: Working) -> Action:
        name = next(iter(working.words(rule.use.name)), working.figures.name)
        squares = max(1, working.number(rule.range) // self._square)
        strike = Strike(name, rule, working, squares, self._count(rule.targets, working))
        strikes, backlash = ((strike,),) * self._count(rule.times, working), int(working.number(rule.backlash))
        return Action(working.figures, self._price(rule.use, working), strikes, backlash=backlash)

    def _routine(self, rule: rules.Routine, working: Working) -> Action:
        """It spends what the attacks that it must make do. Those that it may choose among spend nothing."""
        price, strikes, spent = self._price(rule.use, working), [], Counter[int]()
        for name in working.words(rule.makes):
            if forms := self._called([name]):
                strikes += [tuple(form.strikes[0][0] for form in forms)] * len(forms[0].strikes)
                spent.update({spend.place: spend.amount for spend in forms[0].price.spends})
        if choices := self._called(working.words(rule.any_of)):
            strikes += [tuple(each.strikes[0][0] for each in choices)] * self._count(rule.times, working)
        if not strikes:
            raise NotKnown
        spends = (*price.spends, *(Spend(place, amount, max(amount, 1)) for place, amount in spent.items()))
        return Action(working.figures, Price(price.costs, price.gives, spends), tuple(strikes))

    def _called(self, names: Sequence[str]) -> list[Action]:
        return [each for each in self.attacks if fold(each.strikes[0][0].name) in map(fold, names)]

    def _boost(self, rule: rules.Boost, working: Working) -> Action:
        return Action(working.figures, self._price(rule.use, working), becomes=rule.becomes)

    def _extra(self, rule: rules.Extra, working: Working) -> Extra:
        return Extra(rule, working, self.supplies.spends(rule.use.spends, working))

    def _cure(self, rule: rules.Healing, working: Working) -> Cure:
        amount, targets = working.as_a(as_spread, rule.amount, NOTHING), self._count(rule.targets, working)
        if not amount.mean_if_any:
            raise NotKnown
        return Cure(self._price(rule.use, working), amount, targets, rule.only_itself)

    def _moves(self, moves: Sequence[rules.Move]) -> Iterator[Move]:
        for move in moves:
            with suppress(NotKnown):
                squares = Fraction(self.working.number(move.distance)) / self._square
                yield Move(squares, Price(self.working.amounts(move.costs), {}))
