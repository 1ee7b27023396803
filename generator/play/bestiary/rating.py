"""How hard a fight is."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction

from generator.formula.figure import Figure, Records
from generator.formula.syntax import Formula
from generator.play.figures.character import CharacterFigures
from generator.play.figures.game_figures import GameFigures
from generator.rules.game import Scale
from generator.text.numerals import Number

Party = Sequence[CharacterFigures]
# The hardest threshold has no other above it, so a fight that is drawn to it stays within this much of it.
_ABOVE_THE_LAST_THRESHOLD = Fraction(5, 4)


@dataclass(frozen=True)
class Rating:
    cost: Number
    foes: int
    players: int
    budgets: tuple[tuple[str, Number], ...]
    scale: Scale
    rules: GameFigures = field(repr=False, compare=False)

    def multiplier(self, more_players: int = 0) -> Number:
        if not self.scale.multiplier:
            return 1
        heads = {"foecount": Figure(self.foes), "playercount": Figure(self.players + more_players)}
        value = self.rules.evaluate(self.scale.multiplier, heads).value
        return value if isinstance(value, int | Fraction) else 1

    def weight(self, more_players: int = 0) -> Number:
        """What is compared with the budgets."""
        return self.cost * self.multiplier(more_players)

    def level(self, more_players: int = 0) -> str | None:
        """None if it is off the scale. A player more or fewer is an average one."""
        weight = self.weight(more_players) * Fraction(self.players, self.players + more_players)
        if self.scale.are_thresholds:
            return next((name for name, least in reversed(self.budgets) if weight >= least), None)
        return next((name for name, most in self.budgets if weight <= most), None)

    def span(self, level: str) -> tuple[Number, Number]:
        """Where a level begins and ends."""
        limits = [budget for _, budget in self.budgets]
        limits = [*limits, limits[-1] * _ABOVE_THE_LAST_THRESHOLD] if self.scale.are_thresholds else [0, *limits]
        place = self.levels.index(level)
        return limits[place], limits[place + 1]

    def with_more(self, foes: int, cost: Number) -> "Rating":
        return replace(self, foes=self.foes + foes, cost=self.cost + cost)

    @property
    def levels(self) -> list[str]:
        return [name for name, _ in self.budgets]

    @property
    def share(self) -> int:
        """Of the cost, for each player."""
        return self.cost // self.players


def total_of(formula: Formula, group: Sequence[CharacterFigures], party: Party) -> Number | None:
    """None if it is not known for one of them."""
    seen = {"party": Figure(Records(tuple(party)))}
    # A game may have a figure of that name.
    values = [figures.evaluate(formula, {} if figures.game.scope.find("party") else seen).value for figures in group]
    numbers = [value for value in values if isinstance(value, int | Fraction)]
    return sum(numbers) if len(numbers) == len(values) else None


def cost_of(foe: CharacterFigures, party: Party) -> Number:
    """0 if it is not known."""
    difficulty = foe.game.difficulty
    return (total_of(difficulty.cost, [foe], party) or 0) if difficulty else 0


def rate(rules: GameFigures, party: Party, foes: Sequence[CharacterFigures]) -> Rating | None:
    """None if the game rates no fights, there is no party, or a figure that the rating needs was left out."""
    if not (party and (difficulty := rules.game.difficulty)):
        return None
    scale = next(scale for scale in difficulty.scales if rules.holds(scale.when))
    cost = total_of(difficulty.cost, foes, party)
    totals = ((name, total_of(formula, party, party)) for name, formula in scale.budgets)
    budgets = tuple((name, total) for name, total in totals if total is not None)
    return Rating(cost, len(foes), len(party), budgets, scale, rules) if cost is not None and budgets else None
