"""What the entries of a temporary list do to a figure, whether the rules give it or the file states it."""

from fractions import Fraction

from generator.dice.rolls import Dice
from generator.formula.arithmetic import add, subtract
from generator.formula.figure import Figure, Value, notes_of
from generator.formula.values import shown
from generator.play.figures.modifiers import ModifierStack, is_temporary
from generator.text.numerals import Number
from generator.text.words import say


def under_conditions(stack: ModifierStack, figure: Figure) -> Figure:
    """With their modifiers, which come after all others."""
    if not any(is_temporary(*each) for each in stack.modifiers):
        return figure
    changed, definition = stack.apply(_with_its_number(figure), temporary=True), stack.definition
    least = 0 if definition.lowest is None and definition.type == "distance" else definition.lowest
    if least is not None and isinstance(changed.value, int | Fraction) and changed.value < least:
        return Figure(least, say("working.at_least", figure=changed.working, bound=least), changed.notes)
    return figure if changed.value == figure.value else changed


def shifted(stated: Figure, by_rules: Figure, by_rules_unaffected: Figure) -> Figure:
    """A stated figure moves by as much as conditions move the one that the rules give."""
    shift = _difference(by_rules.value, by_rules_unaffected.value)
    if not shift or isinstance(stated.value, bool) or not isinstance(stated.value, int | Fraction | Dice):
        return stated
    amount = Figure(abs(shift), say("working.conditions", amount=shown(abs(shift))), notes_of(by_rules))
    return (add if shift > 0 else subtract)(_with_its_number(stated), amount)


def _difference(one: Value, other: Value) -> Number:
    if isinstance(one, Dice) and isinstance(other, Dice):
        return one.bonus - other.bonus
    return one - other if isinstance(one, int | Fraction) and isinstance(other, int | Fraction) else 0


def _with_its_number(figure: Figure) -> Figure:
    """A sum cannot begin with "as stated" alone."""
    if figure.working == say("working.as_stated"):
        return figure._replace(working=f"{shown(figure.value)} {figure.working}")
    return figure
