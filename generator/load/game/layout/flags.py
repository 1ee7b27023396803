"""Which figures can only come to yes or no, so that an automatic layout prints their labels alone."""

import ast
import contextlib

from generator.formula.evaluate import CONSTANTS
from generator.formula.scope import Scope, meaning_of
from generator.load.game.naming import Naming
from generator.text.names import fold

_GIVING_FLAGS = ("any", "known")
_PASSING_ON_THEIR_ARGUMENTS = ("first", "worked", "assuming")


class Flags:
    def __init__(self, naming: Naming) -> None:
        self._definitions = naming.definitions
        self._known: dict[str, bool] = {}

    def is_flag(self, path: str) -> bool:
        if path in self._definitions and path not in self._known:
            self._known[path] = False  # so that a cycle, which is reported elsewhere, comes to an end
            definition, scope = self._definitions[path]
            formula = definition.formula or definition.otherwise
            with contextlib.suppress(RecursionError):
                self._known[path] = definition.type == "flag" or bool(formula and self._gives_flag(formula.tree, scope))
        return self._known.get(path, False)

    def _gives_flag(self, node: ast.expr, scope: Scope) -> bool:
        match node:
            case ast.Compare() | ast.BoolOp() | ast.UnaryOp(op=ast.Not()):
                return True
            case ast.IfExp():
                return self._gives_flag(node.body, scope) and self._gives_flag(node.orelse, scope)
            case ast.Call():
                return self._call_gives_flag(node, scope)
            case ast.Name() if fold(node.id) in CONSTANTS:
                return True
        meaning = meaning_of(node, scope)
        return bool(meaning and self.is_flag(meaning.path))

    def _call_gives_flag(self, call: ast.Call, scope: Scope) -> bool:
        own = meaning_of(call.func, scope)
        if own and own.takes:
            return self.is_flag(own.path)
        name = call.func.id.lower() if isinstance(call.func, ast.Name) else ""
        if name in _PASSING_ON_THEIR_ARGUMENTS:
            return all(self._gives_flag(argument, scope) for argument in call.args)
        return name in _GIVING_FLAGS
