"""How hard a fight is, and drawing foes to make it so."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from generator.core.problems import BadValue, Problems
from generator.dice.seeded import Roller
from generator.formula.arithmetic import same
from generator.formula.figure import Figure, Missing, Records, Value
from generator.formula.syntax import Formula
from generator.formula.values import shown
from generator.model.character import Character
from generator.model.encounter import PARTY, Filter, Generation
from generator.play.combatants.combatant import Combatant
from generator.play.figures.character import CharacterFigures
from generator.play.figures.tracks import health_of
from generator.rules.game import Difficulty
from generator.text.names import fold, in_words
from generator.text.numerals import Number, parse_number, show_number

_ATTEMPTS = 300
_FULL_ENOUGH = Fraction(9, 10)
Party = Sequence[CharacterFigures]


@dataclass(frozen=True)
class Rating:
    cost: Number
    budgets: tuple[tuple[str, Number], ...]
    players: int

    def level(self, more_players: int = 0) -> str | None:
        """The easiest level whose budget covers the cost, if any does. A player more or fewer is an average one."""
        scale = Fraction(self.players + more_players, self.players)
        return next((name for name, budget in self.budgets if self.cost <= budget * scale), None)

    @property
    def share(self) -> int:
        """Of the cost, for each player."""
        return self.cost // self.players

    @property
    def hardest(self) -> str:
        return self.budgets[-1][0]


def _total(formula: Formula, group: Sequence[CharacterFigures], party: Party) -> Number | None:
    seen = {"party": Figure(Records(tuple(party)))}
    # A game may have a figure of that name.
    values = [figures.evaluate(formula, {} if figures.game.scope.find("party") else seen).value for figures in group]
    numbers = [value for value in values if isinstance(value, int | Fraction)]
    return sum(numbers) if len(numbers) == len(values) else None


def party_among(combatants: Sequence[Combatant]) -> Party:
    return [combatant.figures for combatant in combatants if combatant.entry.player]


def rate(difficulty: Difficulty, combatants: Sequence[Combatant]) -> Rating | None:
    """None if there is no party, or a figure that the rating needs was left out. Allies count for neither side."""
    party = party_among(combatants)
    foes = [combatant.figures for combatant in combatants if combatant.team != PARTY]
    cost = _total(difficulty.cost, foes, party) if party else None
    totals = ((name, _total(formula, party, party)) for name, formula in difficulty.budgets)
    budgets = tuple((name, total) for name, total in totals if total is not None)
    return Rating(cost, budgets, len(party)) if party and cost is not None and budgets else None


def danger(combatant: Combatant, party: Party) -> tuple[bool, Number, int]:
    """To sort by: foes above allies, then by their cost in the game's difficulty, and then by health."""
    difficulty, health = combatant.figures.game.difficulty, health_of(combatant.figures)
    cost = _total(difficulty.cost, [combatant.figures], party) if difficulty else None
    return combatant.team != PARTY, cost or 0, (health.length or 0) if health else 0


def draw_foes(
    request: Generation, rating: Rating | None, party: Party, roller: Roller, problems: Problems
) -> list[tuple[Character, int]]:
    """Foes that bring the fight to the wanted level. Raises BadValue, with the reason, if none can."""
    if rating is None:
        raise BadValue("there is no budget to fill; give the encounter a party, with the figures that difficulty needs")
    place = [name for name, _ in rating.budgets].index(request.difficulty)
    budget = rating.budgets[place][1]
    most, least = budget - rating.cost, (rating.budgets[place - 1][1] if place else 0) - rating.cost
    priced = _priced(_matching(request, problems), party)
    affordable = [(foe, cost) for foe, cost in priced if cost <= most]
    wanted = f"the {request.difficulty} budget of {show_number(budget)}"
    if not affordable:
        foe, cost = min(priced, key=lambda pair: pair[1])
        spent = f", of which the listed foes take {show_number(rating.cost)}" if rating.cost else ""
        raise BadValue(f"the cheapest match, {foe.name}, costs {show_number(cost)}: over {wanted}{spent}")
    best: tuple[Number, list[int]] = (0, [])
    for _ in range(_ATTEMPTS):
        best = max(best, _one_draw([cost for _, cost in affordable], most, request, roller), key=lambda draw: draw[0])
        if best[0] > least and best[0] >= most * _FULL_ENOUGH:
            break
    if best[0] <= least:
        raise BadValue(
            f"up to {request.most_foes} matching foes come to {show_number(best[0] + rating.cost)} within {wanted}, "
            f"and it takes more than {show_number(least + rating.cost)}; raise max_foes, widen the filter or add foes"
        )
    return [(affordable[index][0], best[1].count(index)) for index in dict.fromkeys(best[1])]


def _one_draw(costs: list[Number], most: Number, request: Generation, roller: Roller) -> tuple[Number, list[int]]:
    kinds = [roller.below(len(costs)) for _ in range(1 + roller.below(request.most_kinds))]
    spent: Number = 0
    drawn: list[int] = []
    while len(drawn) < request.most_foes and (fitting := [kind for kind in kinds if spent + costs[kind] <= most]):
        drawn.append(fitting[roller.below(len(fitting))])
        spent += costs[drawn[-1]]
    return spent, drawn


def _matching(request: Generation, problems: Problems) -> list[CharacterFigures]:
    """The candidates that pass every filter. Raises BadValue if none does."""
    if not request.candidates:
        raise BadValue("there are no foes to draw from; add some under foes/, or see gmfolio import")
    matching = [CharacterFigures(foe, problems) for foe in sorted(request.candidates, key=lambda foe: foe.id)]
    for number, wanted in enumerate(request.filters):
        values = [figures.get(fold(wanted.name)).value for figures in matching]
        matching = [figures for figures, value in zip(matching, values, strict=True) if _passes(wanted, value)]
        if not matching:
            seen = sorted({shown(value) for value in values if not isinstance(value, Missing)})[:15]
            others = f" that pass {in_words([f.name for f in request.filters[:number]])}" if number else ""
            has = f"they have {in_words(seen)}" if seen else "none gives it"
            asked = in_words(wanted.any_of, "or") or "in that range"
            raise BadValue(f"none of the {len(values)} foes{others} has {wanted.name} {asked}; {has}")
    return matching


def _priced(matching: list[CharacterFigures], party: Party) -> list[tuple[Character, Number]]:
    difficulty = matching[0].game.difficulty
    assert difficulty
    costs = ((figures.character, _total(difficulty.cost, [figures], party)) for figures in matching)
    priced = [(foe, cost) for foe, cost in costs if cost]
    if not priced:
        raise BadValue(f"none of the matching foes has any {difficulty.unit or 'cost'}; fill it in for them")
    return priced


def _passes(wanted: Filter, value: Value) -> bool:
    if isinstance(value, Missing):
        return False
    if isinstance(value, int | Fraction) and not isinstance(value, bool):
        if wanted.lowest is not None and value < wanted.lowest:
            return False
        if wanted.highest is not None and value > wanted.highest:
            return False
        return not wanted.any_of or any(value == parse_number(number) for number in wanted.any_of)
    words = [shown(value), *re.findall(r"[^,()]+", shown(value)), *re.findall(r"\w+", shown(value))]
    return any(same(word, choice) for word in words for choice in wanted.any_of)
