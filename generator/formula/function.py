"""What a function of the formula language is."""

from collections.abc import Callable
from dataclasses import dataclass

from generator.formula.arithmetic import bracketed
from generator.formula.figure import SUM, Figure, Value, notes_of
from generator.formula.values import missing_among, shown
from generator.text.words import say

ANY_NUMBER = 1_000  # of arguments


@dataclass(frozen=True)
class Function:
    fewest: int
    most: int
    run: Callable[..., Figure]
    spreads: bool = False  # one list may stand for all the arguments
    is_given_entry: bool = False  # its argument names a field, and it gets that before any modifier


def of_values(wording: str, compute: Callable[..., Value], fewest: int, most: int = 0) -> Function:
    """A function of values, whose result is missing when any argument is. With no `wording` it shows no working."""

    def run(*arguments: Figure) -> Figure:
        values = [argument.value for argument in arguments]
        value = missing_among(values) or compute(*values)
        if not wording:
            return Figure(value, shown(value), notes_of(*arguments))
        working = say(wording, *(bracketed(argument, SUM) for argument in arguments))
        return Figure(value, working, notes_of(*arguments), 0)

    return Function(fewest, most or fewest, run)
