"""Reading what a section repeats over."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from generator.core.problems import Problems
from generator.formula.scope import Scope, parts_of
from generator.formula.syntax import Formula
from generator.load.keys.shapes.plain import read_formula
from generator.load.yaml.form import comma_members
from generator.load.yaml.nodes import Node, Scalar
from generator.rules.sections import Each
from generator.text.names import fold

Scopes = list[Scope]


def read_loop(
    node: Node, scopes: Scopes, checked: Callable[[Formula, Scopes], Formula], problems: Problems
) -> tuple[Each, Scopes]:
    """Some lists, or `n in FORMULA`; and the scopes inside it."""
    loop = re.fullmatch(r"(\w+) in (.+)", node.text, re.DOTALL) if isinstance(node, Scalar) else None
    nodes = [Scalar(node.where, loop[2])] if loop else comma_members(node)
    errors = problems.errors_seen
    sources = [checked(formula, scopes) for member in nodes if (formula := read_formula(member, problems))]
    inner = []
    for scope in scopes if errors == problems.errors_seen else ():
        for source in sources:
            parts = parts_of(source, scope)
            if loop:
                inner.append(scope.having({loop[1]: parts}))
            elif parts:
                inner.append(Scope(scope.meanings if _holds_variables(scope) else {}, parts))
            else:
                problems.error(node.where, f'"{source.text}" is not a list; name a variable: n in steps(1, 6)')
    return Each(tuple(sources), fold(loop[1]) if loop else ""), inner


def nested(loops: Sequence[Each], where: Formula | None) -> Each:
    """Each loop inside the one before, with `where` filtering the innermost."""
    first, *rest = loops
    return replace(first, then=nested(rest, where)) if rest else replace(first, where=where)


def _holds_variables(scope: Scope) -> bool:
    return "name" not in scope.meanings
