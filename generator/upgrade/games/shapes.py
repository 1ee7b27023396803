"""How format 1 told, from the shape of a formula, what its percentage stood for."""

import ast
import contextlib
from enum import IntEnum
from fractions import Fraction

from generator.formula.figure import CHANCE, POINTS
from generator.formula.scope import Scope, inside_loop, meaning_of
from generator.load.game.naming import item_scope, with_inputs
from generator.rules.definitions import Definition
from generator.rules.game import Game


class FormulaShape(IntEnum):
    """A formula is the last of these that any part of it is."""

    WHOLE = 1
    UNSURE = 2
    PER_CENT = 3  # a part of a percentage, which is one too
    FRACTION = 4


_OF_FUNCTIONS = {
    **dict.fromkeys(("any", "known", "floor", "ceil", "round", "count"), FormulaShape.WHOLE),
    **dict.fromkeys(("chance", "chance_under", "average", "average_above"), FormulaShape.FRACTION),
}
_PER_CENT = 100


class Shapes:
    def __init__(self, game: Game) -> None:
        self.game = game
        self._known: dict[str, FormulaShape] = {}

    def of_figure(self, path: str) -> FormulaShape:
        if path not in self._known:
            self._known[path] = FormulaShape.UNSURE  # so that a cycle comes to an end
            with contextlib.suppress(RecursionError):
                self._known[path] = self._of_definition(path)
        return self._known[path]

    def _definition(self, path: str) -> Definition | None:
        list_id, _, key = path.rpartition(".")
        return (self.game.lists[list_id] if list_id else self.game).schema.definitions.get(key)

    def _of_definition(self, path: str) -> FormulaShape:
        if table := self.game.bands.get(path):
            has_a_fraction = any(isinstance(band.value, Fraction) for band in table.bands)
            return FormulaShape.FRACTION if has_a_fraction else FormulaShape.WHOLE
        if not (definition := self._definition(path)):
            return FormulaShape.UNSURE
        formula = definition.formula or definition.otherwise
        if formula and definition.type != "flag":
            scope = item_scope(self.game.scope, path.rpartition(".")[0])
            return self.of(formula.tree, with_inputs(scope, definition, self.game.scope))
        return FormulaShape.WHOLE if definition.type in ("flag", "integer", "stat") else FormulaShape.UNSURE

    def of(self, node: ast.expr, scope: Scope) -> FormulaShape:
        match node:
            case ast.Compare() | ast.BoolOp() | ast.UnaryOp(op=ast.Not()) | ast.BinOp(op=ast.FloorDiv()):
                return FormulaShape.WHOLE
            case ast.BinOp(op=ast.Div()):
                return FormulaShape.PER_CENT if self._is_part_of_a_percentage(node, scope) else FormulaShape.FRACTION
            case ast.BinOp():
                return max(self.of(node.left, scope), self.of(node.right, scope))
            case ast.UnaryOp():
                return self.of(node.operand, scope)
            case ast.Constant():
                return FormulaShape.FRACTION if isinstance(node.value, Fraction) else FormulaShape.WHOLE
            case ast.IfExp():
                return max(self.of(node.body, scope), self.of(node.orelse, scope))
            case ast.GeneratorExp():
                return self.of(node.elt, inside_loop(node, scope))
            case ast.Call():
                return self._of_call(node, scope)
        meaning = meaning_of(node, scope)
        return self.of_figure(meaning.path) if meaning else FormulaShape.UNSURE

    def _is_part_of_a_percentage(self, division: ast.BinOp, scope: Scope) -> bool:
        """As skill / 5 is, and skill / 100 is not."""
        meaning, by = meaning_of(division.left, scope), division.right
        definition = self._definition(meaning.path) if meaning else None
        if not (meaning and definition and isinstance(by, ast.Constant)) or by.value == _PER_CENT:
            return False
        is_a_percentage = bool({CHANCE, POINTS} & set(definition.style.formats))
        return is_a_percentage and self.of_figure(meaning.path) is FormulaShape.WHOLE

    def _of_call(self, call: ast.Call, scope: Scope) -> FormulaShape:
        name, own = call.func.id.lower() if isinstance(call.func, ast.Name) else "", meaning_of(call.func, scope)
        if own and own.takes:
            return self.of_figure(own.path)
        if name in _OF_FUNCTIONS:
            return _OF_FUNCTIONS[name]
        return max((self.of(argument, scope) for argument in call.args), default=FormulaShape.WHOLE)
