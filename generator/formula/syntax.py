"""Parsing a formula, and refusing everything outside the language."""

import ast
import keyword
import re
import warnings
from dataclasses import dataclass, field

from generator.core import limits
from generator.core.problems import BadValue, Location
from generator.dice.notation import parse_dice
from generator.text.names import fold, quoted
from generator.text.numerals import parse_number

_OUR_WORDS = {"and", "or", "not", "if", "else", "for", "in"}
# d%2 is a remainder and dF may be a stat, so d% must end a term, and Fate dice need their number.
_PERCENTILE = r"\d*[dD]%(?!\s*(?!(?:and|or|if|else|for|in)\b)[\w(])"
_DICE = rf"(?:\d*[dD]\d+(?:!(?!=))?|\d+[dD][fF])(?:k[hl]?\d+)?(?:x\d+)?(?!\w)|{_PERCENTILE}"
_TOKEN = re.compile(rf"""("[^"]*"|'[^']*')|\b({_DICE})|([^\W\d]\w*)|(\d+\.?\d*|\.\d+)""")
_SYMBOLS = {"×": "*", "÷": "/", "−": "-", "–": "-", "≤": "<=", "≥": ">=", "“": '"', "”": '"', "\n": " ", "\xa0": " "}
_ALLOWED = (
    *(ast.Constant, ast.Name, ast.Load, ast.Store, ast.Attribute, ast.Subscript, ast.List, ast.Call, ast.IfExp),
    *(ast.BinOp, ast.Add, ast.Sub, ast.Mult, ast.Div, ast.FloorDiv, ast.Mod, ast.Pow, ast.UnaryOp, ast.USub, ast.UAdd),
    *(ast.BoolOp, ast.And, ast.Or, ast.Not, ast.GeneratorExp, ast.comprehension),
    *(ast.Compare, ast.Eq, ast.NotEq, ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.In, ast.NotIn),
)
_HINTS = (
    (r"\}\s*k", "in a formula, keep the best of mixed dice with best_of(2, d8, d6, d4)"),
    (r"[\w)]\s+[xX]\s+[\w(]|\d[xX]\s*[\w(]", "write * to multiply, as in 2 * level"),
    (r"\^", "write ** for a power, as in level ** 2"),
    (r"(?<![=!<>])=(?!=)", "write == to compare"),
    (r"\d\s*(?!if|else|and|or|in|for|not)[A-Za-z(]", "write * between a number and what it multiplies"),
    (r"\bif\b(?!.*\belse\b)", "write a choice as A if CONDITION else B"),
)


@dataclass(frozen=True)
class Formula:
    text: str
    where: Location
    tree: ast.expr = field(repr=False, compare=False)

    @property
    def names(self) -> set[str]:
        """The folded names of the figures in it."""
        called = [node.func for node in ast.walk(self.tree) if isinstance(node, ast.Call)]
        return {fold(node.id) for node in ast.walk(self.tree) if isinstance(node, ast.Name) and node not in called}


def parse_formula(text: str, where: Location) -> Formula:
    if len(text) > limits.FORMULA_LENGTH:
        raise BadValue(f"this formula is too long; the limit is {limits.FORMULA_LENGTH:,} characters")
    literals: list[object] = []

    def rewrite(token: re.Match[str]) -> str:
        """Python would misread dice, decimals and names such as `class`, so they are set aside or disguised."""
        if token[3]:
            is_pythons_word = keyword.iskeyword(token[3]) and token[3] not in _OUR_WORDS
            return token[3] + "ǀ" if is_pythons_word else token[3]
        literals.append(token[1][1:-1] if token[1] else parse_dice(token[2]) if token[2] else parse_number(token[4]))
        return f" {len(literals) - 1} "

    typed = text if text.isascii() and "\n" not in text else text.translate(str.maketrans(_SYMBOLS))
    source = _TOKEN.sub(rewrite, typed).strip()
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(source, mode="eval").body
        if "#" in source:
            raise SyntaxError
        _restore(tree, literals, 0)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        raise BadValue(f"cannot read the formula {quoted(text)}; {_hint(typed)}") from None
    return Formula(text, where, tree)


def _hint(text: str) -> str:
    if text.count("(") != text.count(")"):
        return "its brackets do not pair up"
    general = "use numbers, names, + - * /, comparisons and functions such as floor(…)"
    return next((hint for pattern, hint in _HINTS if re.search(pattern, text)), general)


def _restore(node: ast.AST, literals: list[object], depth: int) -> None:
    """Put the literals and names back, and refuse any node outside the language."""
    if depth > limits.FORMULA_DEPTH:
        raise BadValue(f"this formula is nested too deeply; the limit is {limits.FORMULA_DEPTH} levels")
    if not isinstance(node, _ALLOWED):
        raise SyntaxError
    if isinstance(node, ast.Constant):
        if type(node.value) is not int:
            raise SyntaxError
        node.value = literals[node.value]  # type: ignore[assignment]
    elif isinstance(node, ast.Name):
        node.id = node.id.removesuffix("ǀ")
    elif isinstance(node, ast.Attribute):
        node.attr = node.attr.removesuffix("ǀ")
    elif (isinstance(node, ast.Call) and not isinstance(node.func, ast.Name | ast.Attribute)) or (
        isinstance(node, ast.GeneratorExp)
        and (len(node.generators) > 1 or not isinstance(node.generators[0].target, ast.Name))
    ):
        raise SyntaxError
    for child in ast.iter_child_nodes(node):
        _restore(child, literals, depth + 1)
    if isinstance(node, ast.Call) and _counts_down(node):
        node.args.append(ast.Constant(-1))


def _counts_down(call: ast.Call) -> bool:
    """steps(9, -3) does. Where an end is worked out it must not, since steps(1, count) is empty for a count of 0."""
    if not isinstance(call.func, ast.Name) or call.func.id.lower() != "steps":
        return False
    try:
        first, last = map(ast.literal_eval, call.args)
    except ValueError:
        return False
    return isinstance(first, int) and isinstance(last, int) and first > last
