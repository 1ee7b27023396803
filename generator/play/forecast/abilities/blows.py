"""The exact odds of one strike against one target."""

from itertools import accumulate
from typing import NamedTuple

from generator.core.problems import BadValue
from generator.formula.evaluate import Variables
from generator.formula.figure import Figure, Value
from generator.formula.values import shown
from generator.play.forecast.abilities.profile import Profile, States
from generator.play.forecast.abilities.repertoire import Extra, Strike, square_of
from generator.play.forecast.abilities.spread import NOTHING, Spread, as_spread
from generator.play.forecast.abilities.supplies import Spend
from generator.play.forecast.abilities.working import NotKnown, Working
from generator.play.maps.sight import Sight
from generator.rules.combat import COUNTS_AS, OUTCOME, TARGET, Combat, Outcome
from generator.text.names import fold, unknown

_ROUNDING = 1e-9


class Situation(NamedTuple):
    """Its fields are the names that a game's formulas know. Lengths are in squares."""

    distance: int = 0
    sight: str = Sight.CLEAR.value
    moved: int = 0
    hurt: int = 0
    states: States = frozenset()
    target_states: States = frozenset()
    alone: bool = False


class Addition(NamedTuple):
    damage: Spread
    spends: tuple[Spend, ...]


class Result(NamedTuple):
    chance: float
    damage: Spread
    inflicts: str
    sticks: float
    ends: float
    additions: tuple[tuple[Addition, ...], ...]  # of each group, the first that can be paid for is added


class Blow:
    """The result at `bisect(bounds, random())` is a fair draw. Past the last of them, nothing happens."""

    __slots__ = ("bounds", "mean", "mean_if_any", "results")

    def __init__(self, results: list[Result], most: int) -> None:
        self.results: list[Result | None] = [*results, None]
        self.bounds = list(accumulate(result.chance for result in results))
        self.mean = sum(result.chance * result.damage.mean_up_to(most) for result in results)
        harmful = [result for result in results if result.damage.mean_if_any]
        lands = sum(result.chance for result in harmful)
        self.mean_if_any = sum(result.chance * result.damage.mean_if_any for result in harmful) / (lands or 1)


def blow_of(strike: Strike, attacker: Profile, target: Profile, situation: Situation) -> Blow:
    """Raises NotKnown."""
    moment = _as_variables(situation, attacker, target)
    working = strike.working.having(moment, strike.rule.use.changing)
    words = tuple(map(fold, working.words(strike.rule.counts_as))) if attacker.repertoire.extras else ()
    extras = [extra for extra in attacker.repertoire.extras if extra.rule.adds_to in words]
    results = []
    for outcome in strike.rule.outcomes:
        if chance := working.chance(outcome.chance) if outcome.chance else 1:
            damage = working.as_a(as_spread, outcome.damage, NOTHING)
            state = _state_of(outcome, working, attacker.combat)
            sticks, ends = (working.chance(outcome.sticks, 1), working.chance(outcome.ends)) if state else (0, 0)
            seen = {**moment, OUTCOME: Figure(outcome.name), fold(COUNTS_AS): Figure(words)}
            results.append(Result(chance, damage, state, sticks, ends, _additions(extras, seen)))
    if sum(result.chance for result in results) > 1 + _ROUNDING:
        first = strike.rule.outcomes[0]
        if formula := first.chance or first.damage:
            working.figures.report(formula, "the chances of this attack's outcomes come to more than 1")
        raise NotKnown
    return Blow(results, target.health)


def _as_variables(situation: Situation, attacker: Profile, target: Profile) -> Variables:
    square = square_of(attacker.figures)
    values: dict[str, Value] = {
        TARGET: target.figures,
        "distance": situation.distance * square,
        "sight": situation.sight,
        "moved": situation.moved * square,
        "hurt": situation.hurt,
        "states": tuple(sorted(situation.states)),
        "targetstates": tuple(sorted(situation.target_states)),
        "alone": situation.alone,
    }
    return {name: Figure(value) for name, value in values.items()}


def _state_of(outcome: Outcome, working: Working, combat: Combat) -> str:
    def declared(name: Value) -> str:
        if state := next((each for each in combat.states if fold(each.name) == fold(shown(name))), None):
            return state.name
        raise BadValue(unknown("state", shown(name), (each.name for each in combat.states), "or add it under states"))

    return working.as_a(declared, outcome.inflicts, "")


def _additions(extras: list[Extra], seen: Variables) -> tuple[tuple[Addition, ...], ...]:
    """Those of one item are ways to use the same thing."""
    by_item: dict[object, list[Addition]] = {}
    for extra in extras:
        working = extra.working.having(seen, extra.rule.use.changing)
        if (damage := working.as_a(as_spread, extra.rule.damage, NOTHING)).mean_if_any:
            by_item.setdefault(working.figures, []).append(Addition(damage, extra.spends))
    return tuple(map(tuple, by_item.values()))
