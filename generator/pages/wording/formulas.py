"""A game's formulas in words, for a screen that the game does not lay out."""

import ast
from typing import cast

from generator.document.blocks import Row
from generator.document.spans import bold, plain
from generator.formula.evaluate import CONSTANTS
from generator.formula.figure import ATOM, PRODUCT, SUM, Value
from generator.formula.syntax import Formula
from generator.formula.values import shown
from generator.rules.game import Game
from generator.text.names import fold
from generator.text.words import say

_CLAUSE = 0  # binds less tightly than any arithmetic
_SIGNS = {
    ast.Add: ("+", SUM),
    ast.Sub: ("−", SUM),
    ast.Mult: ("×", PRODUCT),
    ast.Div: ("÷", PRODUCT),
    ast.Pow: ("^", ATOM),
}
_COMPARISONS = {
    ast.Eq: "is",
    ast.NotEq: "is_not",
    ast.Lt: "under",
    ast.LtE: "at_most",
    ast.Gt: "over",
    ast.GtE: "at_least",
}
_OF_ONE_FIGURE = {"floor": "rounded_down", "ceil": "rounded_up", "round": "rounded_nearest"}
_OF_ARGUMENTS = {"abs": "size", "average": "average", "chance": "chance", "chance_under": "chance_under"}

_Worded = tuple[str, int]  # the words, and how tightly they bind


class _TooInvolved(Exception):
    """A loop over a list, say, which a GM is better off reading on the sheets."""


def formula_rows(game: Game) -> tuple[Row, ...]:
    """Each figure that can be put in a line. Stats that share a modifier's formula do not each repeat it."""
    rows = []
    for key, definition in game.schema.definitions.items():
        if definition.formula and not (definition.hidden or definition.takes or key in game.modifier_ids[1:]):
            try:
                rows.append(Row((bold(definition.label), plain(_FormulaWording(game).of(definition.formula.tree)[0]))))
            except _TooInvolved:
                continue
    return tuple(rows)


def in_words_of(formula: Formula, game: Game) -> str:
    try:
        return _FormulaWording(game).within(formula.tree, SUM)
    except _TooInvolved:
        return say("formula.their_own")


class _FormulaWording:
    def __init__(self, game: Game) -> None:
        self.game = game

    def within(self, node: ast.expr, binding: int) -> str:
        words, own_binding = self.of(node)
        return f"({words})" if own_binding < binding else words

    def of(self, node: ast.expr) -> _Worded:
        match node:
            case ast.Constant():
                return shown(cast(Value, node.value)), ATOM
            case ast.Name() if fold(node.id) in CONSTANTS:
                return shown(CONSTANTS[fold(node.id)]), ATOM
            case ast.Name():
                return self.game.label_of(node.id), ATOM
            case ast.Subscript(slice=ast.Constant(value=str() as name)):
                return name, ATOM
            case ast.Attribute():
                return f"{self.within(node.value, ATOM)} {node.attr.replace('_', ' ')}", ATOM
            case ast.UnaryOp(op=ast.USub()):
                return f"−{self.within(node.operand, ATOM)}", ATOM
            case ast.BinOp():
                return self._arithmetic(node)
            case ast.Call(func=ast.Name(id=name)):
                return self._call(name, node.args)
            case ast.IfExp():
                then, otherwise = self.of(node.body)[0], self.of(node.orelse)[0]
                return say("formula.choice", then=then, test=self._test(node.test), otherwise=otherwise), _CLAUSE
            case ast.Compare() | ast.BoolOp() | ast.UnaryOp(op=ast.Not()):
                return say("formula.whether", test=self._test(node)), _CLAUSE
        raise _TooInvolved

    def _arithmetic(self, node: ast.BinOp) -> _Worded:
        if isinstance(node.op, ast.FloorDiv):
            return say("working.rounded_down", figure=self.of(ast.BinOp(node.left, ast.Div(), node.right))[0]), _CLAUSE
        if type(node.op) not in _SIGNS:
            raise _TooInvolved
        sign, binding = _SIGNS[type(node.op)]
        right_binding = binding if isinstance(node.op, ast.Add | ast.Mult) else binding + 1
        return f"{self.within(node.left, binding)} {sign} {self.within(node.right, min(right_binding, ATOM))}", binding

    def _call(self, name: str, arguments: list[ast.expr]) -> _Worded:
        function, words = name.lower(), [self.within(argument, SUM) for argument in arguments]
        if function in ("worked", "assuming"):
            return self.of(arguments[0])
        if function in _OF_ONE_FIGURE and len(words) == 1:
            return say(f"working.{_OF_ONE_FIGURE[function]}", figure=words[0]), _CLAUSE
        if function in _OF_ARGUMENTS:
            return say(f"working.{_OF_ARGUMENTS[function]}", *words), _CLAUSE
        if function in ("at_least", "at_most"):
            return say(f"working.{function}", figure=self.of(arguments[0])[0], bound=words[1]), _CLAUSE
        if function in ("max", "min"):
            return say("working.highest" if function == "max" else "working.lowest", figures=", ".join(words)), _CLAUSE
        if function == "dice" and len(words) == 2:
            return say("formula.dice", count=words[0], sides=words[1]), PRODUCT
        if function == "dice_sides":
            return say("formula.die", figure=words[0]), ATOM
        if (meaning := self.game.scope.find(name)) and meaning.takes:
            return say("formula.looked_up", table=self.game.label_of(name), figures=", ".join(words)), _CLAUSE
        raise _TooInvolved

    def _test(self, node: ast.expr) -> str:
        match node:
            case ast.Compare(ops=[operator], comparators=[right]) if type(operator) in _COMPARISONS:
                key = f"formula.{_COMPARISONS[type(operator)]}"
                return say(key, one=self.within(node.left, SUM), other=self.within(right, SUM))
            case ast.BoolOp() if not any(isinstance(part, ast.BoolOp) for part in node.values):
                link = say("formula.and" if isinstance(node.op, ast.And) else "formula.or")
                return link.join(map(self._test, node.values))
            case ast.UnaryOp(op=ast.Not(), operand=ast.Name() | ast.Subscript()):
                return say("working.not", figure=self._test(node.operand))
            case ast.Name() | ast.Subscript() | ast.Attribute():
                return self.within(node, ATOM)
        raise _TooInvolved
