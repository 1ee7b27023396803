"""Checking a formula's names before it is ever worked out."""

import ast
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import cast

from generator.core.problems import BadValue
from generator.formula.evaluate import CONSTANTS
from generator.formula.function import Function
from generator.formula.functions import FUNCTIONS
from generator.formula.syntax import Formula
from generator.text.names import UnknownName, counted, fold


@dataclass(frozen=True)
class Meaning:
    """What a name stands for."""

    spelling: str
    path: str = ""  # unique in the game, for finding cycles
    takes: int = 0
    parts: "Scope | None" = None  # the names inside it, if it is a record or a list of them
    words: tuple[str, ...] = ()  # all the text that it can be, where that is known
    entries: tuple[str, ...] = ()  # the items that a list is sure to hold
    is_ours: bool = False  # every game has it


@dataclass(eq=False)
class Scope:
    meanings: dict[str, Meaning] = field(default_factory=dict)
    outer: "Scope | None" = None

    def add(self, meaning: Meaning) -> None:
        self.meanings[fold(meaning.spelling)] = meaning

    def find(self, name: str) -> Meaning | None:
        return self.meanings.get(fold(name)) or (self.outer.find(name) if self.outer else None)

    def spellings(self) -> list[str]:
        """The game's own come first, since a message lists only a few."""
        return [meaning.spelling for meaning in sorted(self._every_meaning(), key=lambda meaning: meaning.is_ours)]

    def _every_meaning(self) -> list[Meaning]:
        return [*self.meanings.values(), *(self.outer._every_meaning() if self.outer else ())]

    def having(self, variables: Mapping[str, "Scope | None"]) -> "Scope":
        return Scope({fold(name): Meaning(name, parts=parts) for name, parts in variables.items()}, self)


def names_used(formula: Formula, scope: Scope) -> set[str]:
    """The paths of the figures that a formula needs. Raises BadValue for a name that means nothing."""
    return {meaning.path for meaning in _meanings(formula.tree, scope) if meaning.path}


def parts_of(formula: Formula, scope: Scope) -> Scope | None:
    """The names inside what a formula stands for, if that is a record or a list of them."""
    return _parts(formula.tree, scope)


def _meanings(node: ast.AST, scope: Scope) -> Iterator[Meaning]:
    if isinstance(node, ast.GeneratorExp):
        loop = node.generators[0]
        yield from _meanings(loop.iter, scope)
        inner = inside_loop(node, scope)
        for part in (node.elt, *loop.ifs):
            yield from _meanings(part, inner)
    elif isinstance(node, ast.Call):
        if isinstance(node.func, ast.Name) and (function := _function(node.func.id, scope)):
            if not function.fewest <= len(node.args) <= function.most:
                raise BadValue(f"{node.func.id}(…) takes {counted(function.fewest, 'value')}, not {len(node.args)}")
        else:
            yield from _reference(node.func, scope, len(node.args), called=True)
        for argument in node.args:
            yield from _meanings(argument, scope)
    elif isinstance(node, ast.Name | ast.Attribute):
        yield from _reference(node, scope, 0)
    else:
        if isinstance(node, ast.Subscript):
            _check_entry(node, scope)
        elif isinstance(node, ast.Compare) and isinstance(node.ops[0], ast.Eq | ast.NotEq):
            _check_word(node.left.func if isinstance(node.left, ast.Call) else node.left, node.comparators[0], scope)
        for child in ast.iter_child_nodes(node):
            yield from _meanings(child, scope)


def _function(name: str, scope: Scope) -> Function | None:
    """None where the game has a function of this name, since its own wins."""
    own = scope.find(name)
    return None if own and own.takes else FUNCTIONS.get(name.lower())


def _reference(node: ast.expr, scope: Scope, given: int, called: bool = False) -> Iterator[Meaning]:
    if isinstance(node, ast.Attribute):
        yield from _meanings(node.value, scope)
        name, within = node.attr, _parts(node.value, scope)
        if not within:
            raise BadValue(f'what stands before ".{name}" has no parts')
    else:
        name, within = cast(ast.Name, node).id, scope
        if fold(name) in CONSTANTS and not called:
            return
    meaning = within.find(name)
    if not meaning:
        known = [*_callable_in(within), *FUNCTIONS, *within.spellings()] if called else within.spellings()
        raise UnknownName("function" if called else "name", name, known)
    if meaning.takes != given or (called and not given):
        wanted = f"takes {counted(meaning.takes, 'value')} in brackets" if meaning.takes else "takes no brackets"
        raise BadValue(f'"{name}" {wanted}')
    yield meaning


def _callable_in(scope: Scope) -> list[str]:
    return [name for name in scope.spellings() if (meaning := scope.find(name)) and meaning.takes]


def _check_entry(node: ast.Subscript, scope: Scope) -> None:
    meaning = scope.find(node.value.id) if isinstance(node.value, ast.Name) else None
    name = node.slice.value if isinstance(node.slice, ast.Constant) else None
    if meaning and meaning.entries and isinstance(name, str) and fold(name) not in map(fold, meaning.entries):
        raise UnknownName(f"entry of {meaning.spelling}", name, meaning.entries)


def _check_word(left: ast.expr, right: ast.expr, scope: Scope) -> None:
    """A comparison with a misspelt word would silently never hold."""
    meaning = scope.find(left.id) if isinstance(left, ast.Name) else None
    known = [fold(word) for word in meaning.words] if meaning else []
    if isinstance(right, ast.Name) and fold(right.id) in known and not scope.find(right.id):
        raise BadValue(f'text needs quotes in a formula; write "{right.id}"')
    word = right.value if isinstance(right, ast.Constant) else None
    if meaning and known and isinstance(word, str) and fold(word) not in known:
        raise UnknownName(f"value of {meaning.spelling}", word, meaning.words)


def _parts(node: ast.expr, scope: Scope) -> Scope | None:
    if isinstance(node, ast.Subscript):
        return _parts(node.value, scope)
    meaning = meaning_of(node, scope)
    return meaning.parts if meaning else None


def meaning_of(node: ast.expr, scope: Scope) -> Meaning | None:
    """Of a name, or of a name after a dot."""
    if isinstance(node, ast.Attribute):
        within = _parts(node.value, scope)
        return within.find(node.attr) if within else None
    return scope.find(node.id) if isinstance(node, ast.Name) else None


def inside_loop(node: ast.GeneratorExp, scope: Scope) -> Scope:
    loop = node.generators[0]
    return scope.having({cast(ast.Name, loop.target).id: _parts(loop.iter, scope)})
