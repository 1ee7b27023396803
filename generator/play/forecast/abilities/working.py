"""Working out the formulas of a game's combat rules."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from generator.core import limits
from generator.core.bundled import is_part_of_a_game
from generator.core.problems import BadValue, GmfolioError
from generator.formula.evaluate import Variables, evaluate
from generator.formula.figure import NONE, UNKNOWN, Figure, Missing, Value
from generator.formula.syntax import Formula
from generator.formula.values import as_number, is_true, members_of, shown
from generator.play.figures.figures import Figures
from generator.play.figures.repeats import Viewpoint, repeated
from generator.play.forecast.results import CannotForecast
from generator.rules.combat import NamedFormulas
from generator.rules.sections import Each
from generator.text.numerals import Number
from generator.text.words import say

T = TypeVar("T")


class NotKnown(GmfolioError):
    """A figure that is needed was left out, or cannot be worked out."""


class Working(NamedTuple):
    """A character or one of its items, with the further names that a rule has given."""

    figures: Figures
    variables: Variables

    def value(self, formula: Formula | None) -> Value:
        try:
            return evaluate(formula, self.figures, self.variables, self.figures.owner.budget).value if formula else NONE
        except BadValue as error:
            self._report(formula, error)
            return UNKNOWN

    def as_a(self, convert: Callable[[Value], T], formula: Formula | None, default: T) -> T:
        """`default` is for what does not apply. Raises NotKnown."""
        value = self.value(formula)
        if value is UNKNOWN:
            raise NotKnown
        try:
            return default if value is NONE else convert(value)
        except BadValue as error:
            self._report(formula, error)
            raise NotKnown from None

    def _report(self, formula: Formula | None, error: BadValue) -> None:
        """What strains one of our own rules, such as dice too many for exact odds, is no mistake of the GM's."""
        if formula and not is_part_of_a_game(formula.where.source.path):
            self.figures.report(formula, str(error))

    def number(self, formula: Formula | None, default: Number = 0) -> Number:
        return self.as_a(as_number, formula, default)

    def chance(self, formula: Formula | None, default: float = 0) -> float:
        return self.as_a(_as_chance, formula, default)

    def holds(self, formula: Formula | None, default: bool = True) -> bool:
        return is_true(self.value(formula)) if formula else default

    def words(self, formula: Formula | None) -> list[str]:
        value = self.value(formula)
        members = members_of(value) if isinstance(value, tuple) else (value,)
        return [shown(member) for member in members if not isinstance(member, Missing)]

    def amounts(self, formulas: NamedFormulas) -> dict[str, Number]:
        return {name: amount for name, formula in formulas if (amount := self.number(formula))}

    def having(self, variables: Variables, formulas: NamedFormulas = ()) -> "Working":
        known = {**self.variables, **variables}
        further = Working(self.figures, known)
        for name, formula in formulas:
            known[name] = Figure(further.value(formula))
        return further

    def each(self, each: Each | None, when: Formula | None) -> list["Working"]:
        try:
            found = repeated(Viewpoint(*self), each, limits.FORECAST_ACTIONS) if self.holds(when) else []
        except BadValue:
            raise CannotForecast(say("forecast.too_much", name=self.figures.name)) from None
        return [Working(*viewpoint) for viewpoint in found]


def _as_chance(value: Value) -> float:
    if not 0 <= as_number(value) <= 1:
        raise BadValue(f"a chance is between 0 and 1, not {shown(value)}")
    return float(as_number(value))
