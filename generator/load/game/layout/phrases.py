"""The text of a layout: words with {formulas}, [clauses], **bold**, *italic* and ~small~."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace

from generator.core import limits
from generator.core.problems import BadValue
from generator.formula.syntax import Formula
from generator.rules.phrases import FORMATS, Clause, Emphasis, FigureSlot, Guard, Phrase, Words
from generator.text.names import UnknownName, fold
from generator.text.punctuation import TIMES_SIGN

_TOKEN = re.compile(r"""\\.|\{(?:"[^"]*"|[^{}"])*\}|\*\*|[*~\[\]{}]|[^\\{}*~\[\]]+|\\""", re.DOTALL)
_SHARED = re.compile(r"\{@([^{}]*)\}")
_TOGGLES = {"**": "bold", "*": "italic", "~": "small"}
_DEEPEST = 10


def escaped(text: str) -> str:
    return re.sub(r"[\\{}*~\[\]]", r"\\\g<0>", text)


def parse_phrase(text: str, shared: Mapping[str, str], formula: Callable[[str], Formula]) -> Phrase:
    emphasis = Emphasis()
    clauses: list[list[Words | FigureSlot | Guard | Clause]] = [[]]
    for found in _TOKEN.finditer(_with_shared(text, shared)):
        token = found[0]
        if token in _TOGGLES and not TIMES_SIGN.match(found.string, found.start()):
            emphasis = replace(emphasis, **{_TOGGLES[token]: not getattr(emphasis, _TOGGLES[token])})
        elif token == "[" and len(clauses) < _DEEPEST:
            clauses.append([])
        elif token == "]" and len(clauses) > 1:
            parts = tuple(clauses.pop())
            clauses[-1].append(Clause(parts))
        elif token in ("[", "]", "{", "}"):
            raise BadValue(f"this {token} has no partner; write \\{token} to print it")
        elif token.startswith("{?"):
            clauses[-1].append(Guard(formula(token[2:-1])))
        elif token.startswith("{"):
            clauses[-1].append(_slot(token[1:-1], emphasis, formula))
        else:
            clauses[-1].append(Words(token[1:] if token.startswith("\\") else token, emphasis))
    if len(clauses) > 1:
        raise BadValue("a [ is never closed; write \\[ to print it")
    return tuple(clauses[0])


def _slot(text: str, emphasis: Emphasis, formula: Callable[[str], Formula]) -> FigureSlot:
    parts = re.fullmatch(r"(.*):([\w, ]+)", text, re.DOTALL)
    formats = tuple(name.strip().lower() for name in parts[2].split(",")) if parts else ()
    for name in formats:
        if name not in FORMATS:
            raise UnknownName("format", name, FORMATS)
    return FigureSlot(formula(parts[1] if parts else text), formats, emphasis)


def _with_shared(text: str, shared: Mapping[str, str]) -> str:
    length = len(text)

    def insert(reference: re.Match[str]) -> str:
        nonlocal length
        if fold(reference[1]) not in shared:
            raise UnknownName("phrase", reference[1], shared)
        length += len(shared[fold(reference[1])])
        if length > limits.FORMULA_TEXT:
            raise BadValue(f"this text is too long; the limit is {limits.FORMULA_TEXT:,} characters")
        return shared[fold(reference[1])]

    for _ in range(_DEEPEST):
        text, found = _SHARED.subn(insert, text)
        if not found:
            return text
    raise BadValue("these phrases include one another in a loop; remove one {@…}")
