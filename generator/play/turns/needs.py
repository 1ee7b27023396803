"""The figures that a turn order needs of each combatant, and what to say when one is missing or is no use."""

from fractions import Fraction

from generator.core import limits
from generator.core.problems import Problems
from generator.dice.rolls import Dice
from generator.formula.figure import NONE, UNKNOWN, Figure, Missing, Value
from generator.formula.syntax import Formula
from generator.formula.values import shown
from generator.play.combatants.combatant import Combatant
from generator.play.figures.character import CharacterFigures
from generator.play.figures.game_figures import GameFigures
from generator.play.turns.slots import Slot
from generator.rules import initiative as ordering
from generator.rules.definitions import Definition
from generator.text.names import fold, in_words


def _formulas_of(initiative: ordering.Initiative) -> list[Formula | None]:
    match initiative:
        case ordering.RolledInitiative(ranking=ranking, dice=dice):
            return [ranking.value, ranking.passes, initiative.turns, dice if isinstance(dice, Formula) else None]
        case ordering.FixedInitiative(ranking=ranking):
            return [ranking.value, ranking.passes]
        case ordering.DrawnInitiative():
            return [initiative.ranking.passes, initiative.turns, initiative.draws]
        case ordering.BagInitiative():
            return [initiative.tokens]
        case ordering.AwardedInitiative():
            return []


def lacking(fresh: GameFigures) -> list[Definition]:
    """The fields that the turn order needs and that were left out. Nothing may have been asked of `fresh` yet."""
    initiative = fresh.game.initiative
    for name in (
        initiative.ranking.ties if isinstance(initiative, ordering.RolledInitiative | ordering.FixedInitiative) else ()
    ):
        fresh.get(fold(name))
    for formula in filter(None, _formulas_of(initiative)):
        fresh.evaluate(formula)
    consulted = (fresh.schema.definitions.get(key) for key, figure in fresh.known.items() if figure.value is UNKNOWN)
    return [definition for definition in consulted if definition and not definition.formula]


def _report_lack(figures: CharacterFigures) -> None:
    missing = lacking(CharacterFigures(figures.character, Problems(), figures.house_rules))
    what = in_words([definition.id for definition in missing]) or f"a number for {figures.game.initiative.label}"
    figures.problems.error(figures.where, f"the turn order needs {what} for {figures.name}; add it")


def bonus_of(figures: GameFigures, ranking: ordering.Ranking) -> Figure:
    return figures.evaluate(ranking.value) if ranking.value else Figure(0)


def unranked_slot(combatant: Combatant, ranking: ordering.Ranking, may_be_unknown: bool = False) -> Slot:
    figures = combatant.figures
    bonus = bonus_of(figures, ranking)
    needed = [bonus.value, *(_as_a_tiebreak(figures.get(fold(name)).value) for name in ranking.ties)]
    numbers = [value for value in needed if isinstance(value, int | Fraction)]
    if len(numbers) == len(needed) or may_be_unknown:
        return Slot((combatant,), bonus, tuple(numbers[1:]))
    if ranking.value and not isinstance(bonus.value, int | Fraction | Missing):
        figures.report(ranking.value, f'"{shown(bonus.value)}" is not a number; what is rolled goes under dice')
    else:
        _report_lack(figures)
    return Slot((combatant,), tiebreaks=(0,) * len(ranking.ties))


def _as_a_tiebreak(value: Value) -> Value:
    """The bigger die wins."""
    return value.highest if isinstance(value, Dice) else value


def dice_of(combatant: Combatant, dice: Dice | Formula, may_be_unknown: bool) -> Dice | None:
    if isinstance(dice, Dice):
        return dice
    value = combatant.figures.evaluate(dice).value
    if isinstance(value, Dice):
        return value
    if not isinstance(value, Missing):
        combatant.figures.report(dice, f'"{shown(value)}" is not dice; for a number of them, write dice(number, 6)')
    elif not may_be_unknown:
        _report_lack(combatant.figures)
    return None


def how_many(formula: Formula | None, combatant: Combatant) -> int:
    """Of turns, passes, cards or tokens. It is 1 where the game says nothing, or its figure does not apply."""
    figures = combatant.figures
    value = figures.evaluate(formula).value if formula else NONE
    if formula is None or value is NONE:
        return 1
    if isinstance(value, int) and 0 <= value <= limits.TURNS_EACH:
        return int(value)
    if value is UNKNOWN:
        _report_lack(figures)
    else:
        figures.report(formula, f"it is {shown(value)}, and must be a whole number from 0 to {limits.TURNS_EACH}")
    return 1


def most_among(formula: Formula | None, slot: Slot) -> int:
    """Those who share a turn go by the best of them."""
    return max(how_many(formula, member) for member in slot.members)
