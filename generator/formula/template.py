"""Text with {formulas} in it, as one formula that comes to text."""

import ast
import re

from generator.core import limits
from generator.core.problems import BadValue, Location
from generator.formula.syntax import Formula, parse_formula

_SLOT = re.compile(r"\{([^{}]*?)(:\s*signed\s*)?\}")
_NO_CONVERSION = -1


def parse_template(text: str, where: Location) -> Formula:
    if len(text) > limits.FORMULA_LENGTH:
        raise BadValue(f"this text is too long; the limit is {limits.FORMULA_LENGTH:,} characters")
    parts: list[ast.expr] = []
    start = 0
    for slot in _SLOT.finditer(text):
        signed = ast.Constant("signed") if slot[2] else None
        parts.append(_words(text[start : slot.start()]))
        parts.append(ast.FormattedValue(parse_formula(slot[1], where).tree, _NO_CONVERSION, signed))
        start = slot.end()
    return Formula(text, where, ast.JoinedStr([*parts, _words(text[start:])]))


def _words(text: str) -> ast.Constant:
    if "{" in text or "}" in text:
        raise BadValue("a { or } has no partner; write a figure in the text like {level}")
    return ast.Constant(text)
