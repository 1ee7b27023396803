"""Going through the lists and loops that a game's `each` names."""

from typing import NamedTuple

from generator.core.problems import BadValue
from generator.formula.evaluate import Variables
from generator.formula.figure import Figure, Record
from generator.formula.values import is_true, members_of, shown
from generator.play.figures.figures import Figures
from generator.rules.sections import Each


class Viewpoint(NamedTuple):
    """All that a formula sees."""

    figures: Figures
    variables: Variables


def repeated(start: Viewpoint, each: Each | None, most: int) -> list[Viewpoint]:
    """One for each member that `each` goes through, and for each inside that. Raises BadValue if there are too many."""
    found = [start]
    while each:
        inner: list[Viewpoint] = []
        for outer in found:
            inner += _once_through(outer, each)
            if len(inner) > most:
                raise BadValue(f"this repeats too often; the limit is {most:,} times")
        found, each = inner, each.then
    return found


def _once_through(outer: Viewpoint, each: Each) -> list[Viewpoint]:
    (figures, variables), found = outer, []
    for source in each.sources:
        value = figures.evaluate(source, variables).value
        if isinstance(value, Record):
            value = (value,) if is_true(value) else ()
        try:
            members = members_of(value)
        except BadValue as error:
            figures.report(source, str(error))
            continue
        for member in members:
            if each.variable:
                found.append(Viewpoint(figures, {**variables, each.variable: Figure(member, shown(member))}))
            elif isinstance(member, Figures):
                found.append(Viewpoint(member, variables))
    return [inner for inner in found if inner.figures.holds(each.where, inner.variables)]
