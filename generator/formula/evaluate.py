"""Working a formula out for one record."""

import ast
from collections.abc import Mapping
from fractions import Fraction
from typing import cast

from generator.core import limits
from generator.core.problems import BadValue, refusal
from generator.formula.arithmetic import bracketed, combine, compare, subtract
from generator.formula.figure import ATOM, NONE, UNKNOWN, Figure, Markdown, Missing, Record, Records, Value, notes_of
from generator.formula.functions import FUNCTIONS
from generator.formula.syntax import Formula
from generator.formula.values import is_true, members_of, shown
from generator.text.names import fold
from generator.text.numerals import show_number
from generator.text.words import say

CONSTANTS: dict[str, Value] = {"true": True, "yes": True, "false": False, "no": False, "none": NONE, "unknown": UNKNOWN}
Variables = Mapping[str, Figure]


class Budget:
    """Counts the steps of one calculation with all that it calls, so that no formula can run for ever."""

    def __init__(self) -> None:
        self.depth = 0
        self.steps = 0


def evaluate(formula: Formula, record: Record, variables: Variables, budget: Budget) -> Figure:
    if not budget.depth:
        budget.steps = 0
    budget.depth += 1
    try:
        return _Calculation(formula, record, variables, budget).figure(formula.tree)
    except RecursionError:
        raise refusal("these formulas depend on one another too deeply; use fewer steps", formula.where) from None
    finally:
        budget.depth -= 1


class _Calculation:
    def __init__(self, formula: Formula, record: Record, variables: Variables, budget: Budget) -> None:
        self.formula, self.record, self.variables, self.budget = formula, record, variables, budget

    def spend(self, steps: int) -> None:
        self.budget.steps += steps
        if self.budget.steps > limits.FORMULA_STEPS:
            message = f"this formula takes too long to work out; the limit is {limits.FORMULA_STEPS:,} steps"
            raise refusal(message, self.formula.where)

    def figure(self, node: ast.expr) -> Figure:
        self.spend(1)
        figure: Figure = getattr(self, type(node).__name__)(node)
        if type(figure.value) is tuple:
            self.spend(len(figure.value))
        return figure

    def operand(self, node: ast.expr) -> Figure:
        figure = self.figure(node)
        return figure.value.main() if isinstance(figure.value, Record) else figure

    def amount(self, node: ast.expr) -> Figure:
        figure = self.operand(node)
        return self.record.in_a_sum(figure) if isinstance(node, ast.Name | ast.IfExp) else figure

    def Constant(self, node: ast.Constant) -> Figure:
        value = cast(Value, node.value)
        return Figure(value, shown(value))

    def Name(self, node: ast.Name) -> Figure:
        key = fold(node.id)
        if key in self.variables:
            return self.variables[key]
        if key in CONSTANTS:
            return Figure(CONSTANTS[key], shown(CONSTANTS[key]))
        return self.record.as_spelled(node.id)

    def List(self, node: ast.List) -> Figure:
        figures = [self.figure(element) for element in node.elts]
        if any(isinstance(figure.value, tuple) for figure in figures):
            raise BadValue("a list cannot hold lists; use union(…) to join them")
        values = tuple(figure.value for figure in figures)
        return Figure(values, shown(values), notes_of(*figures))

    def JoinedStr(self, node: ast.JoinedStr) -> Figure:
        parts = [self.figure(part) for part in node.values]
        text = "".join(shown(part.value) for part in parts)
        if len(text) > limits.FORMULA_TEXT:
            raise BadValue(f"the text is too long; the limit is {limits.FORMULA_TEXT:,} characters")
        return Figure(Markdown(text) if text else NONE, text, notes_of(*parts))

    def FormattedValue(self, node: ast.FormattedValue) -> Figure:
        figure = self.operand(node.value)
        if figure.value is NONE:
            return Figure("")
        if node.format_spec and isinstance(figure.value, int | Fraction):
            return Figure(show_number(figure.value, signed=True), notes=figure.notes)
        return figure

    def Attribute(self, node: ast.Attribute) -> Figure:
        owner = self.figure(node.value).value
        return Figure(owner, shown(owner)) if isinstance(owner, Missing) else _record(owner).get(fold(node.attr))

    def Subscript(self, node: ast.Subscript) -> Figure:
        records, name = self.figure(node.value).value, self.figure(node.slice).value
        if isinstance(name, Missing):
            return Figure(name, shown(name))
        if not isinstance(records, Records) or not records.find:
            raise BadValue('only a list can be looked into by name, as in gear["Rope"]')
        found = records.find(shown(name))
        return Figure(found, found.name)

    def BinOp(self, node: ast.BinOp) -> Figure:
        return combine(type(node.op), self.amount(node.left), self.amount(node.right))

    def UnaryOp(self, node: ast.UnaryOp) -> Figure:
        if isinstance(node.op, ast.Not):
            inner = self.figure(node.operand)
            value = UNKNOWN if inner.value is UNKNOWN else not is_true(inner.value)
            return Figure(value, say("working.not", figure=inner.working), inner.notes)
        inner = self.operand(node.operand)
        if isinstance(node.op, ast.UAdd):
            return inner
        return Figure(subtract(Figure(0), inner).value, f"−{bracketed(inner, ATOM)}", inner.notes, quiet=inner.quiet)

    def BoolOp(self, node: ast.BoolOp) -> Figure:
        """A part that is not known leaves the answer unknown, unless another part settles it."""
        settles, seen = isinstance(node.op, ast.Or), []
        for part in node.values:
            seen.append(figure := self.figure(part))
            if figure.value is not UNKNOWN and is_true(figure.value) == settles:
                return Figure(settles, shown(settles), figure.notes)
        value = UNKNOWN if any(figure.value is UNKNOWN for figure in seen) else not settles
        return Figure(value, shown(value), notes_of(*seen))

    def Compare(self, node: ast.Compare) -> Figure:
        sides = [self.figure(side) for side in (node.left, *node.comparators)]
        answer: Value = True
        for operator, left, right in zip(node.ops, sides, sides[1:], strict=False):
            if left.value is UNKNOWN or right.value is UNKNOWN:
                answer = UNKNOWN
            elif not _holds(operator, left.value, right.value):
                answer = False
                break
        return Figure(answer, shown(answer), notes_of(*sides))

    def IfExp(self, node: ast.IfExp) -> Figure:
        test = self.figure(node.test)
        if test.value is UNKNOWN:
            return Figure(UNKNOWN, "?")
        taken = self.figure(node.body if is_true(test.value) else node.orelse)
        return taken._replace(notes=notes_of(taken, test)) if test.notes else taken

    def GeneratorExp(self, node: ast.GeneratorExp) -> Figure:
        figures = self.each(node)
        return Figure(tuple(f.value for f in figures if not isinstance(f.value, tuple)), "", notes_of(*figures))

    def each(self, node: ast.GeneratorExp) -> list[Figure]:
        loop, figures = node.generators[0], []
        name = fold(cast(ast.Name, loop.target).id)
        for member in members_of(self.figure(loop.iter).value):
            variables = {**self.variables, name: Figure(member, shown(member))}
            inner = _Calculation(self.formula, self.record, variables, self.budget)
            if all(is_true(inner.figure(test).value) for test in loop.ifs):
                figures.append(inner.figure(node.elt))
        return figures

    def Call(self, node: ast.Call) -> Figure:
        if isinstance(node.func, ast.Attribute):
            owner = self.figure(node.func.value).value
            if isinstance(owner, Missing):
                return Figure(owner, shown(owner))
            return _record(owner).call(fold(node.func.attr), [self.figure(argument) for argument in node.args])
        name = cast(ast.Name, node.func).id
        function = FUNCTIONS.get(name.lower())
        if not function or self.record.has_function(fold(name)):
            return self.record.call(fold(name), [self.figure(argument) for argument in node.args])
        if function.is_given_entry:
            field = node.args[0]
            return function.run(self.record.entry(fold(field.id) if isinstance(field, ast.Name) else ""))
        if not function.spreads:
            return function.run(*map(self.operand, node.args))
        if len(node.args) == 1 and isinstance(node.args[0], ast.GeneratorExp):
            return function.run(*self.each(node.args[0]))
        arguments = [self.operand(argument) for argument in node.args]
        if len(arguments) == 1 and isinstance(arguments[0].value, tuple | Records):
            arguments = [Figure(member, shown(member), arguments[0].notes) for member in members_of(arguments[0].value)]
        return function.run(*arguments)


def _holds(operator: ast.cmpop, left: Value, right: Value) -> bool:
    if isinstance(operator, ast.Lt | ast.LtE | ast.Gt | ast.GtE):
        left, right = (side.main().value if isinstance(side, Record) else side for side in (left, right))
        if isinstance(left, Missing) or isinstance(right, Missing):
            return False
    return compare(type(operator), left, right)


def _record(value: Value) -> Record:
    if not isinstance(value, Record):
        raise BadValue(f'"{shown(value)[:60]}" has no parts to name with a dot')
    return value
