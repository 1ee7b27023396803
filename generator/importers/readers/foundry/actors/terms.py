"""The terms of a roll's formula, each of which may name a damage type of its own: 1d8 + @mod + 1d6[fire]."""

import re

from generator.importers.readers.foundry.actors.document import vocabulary

_FLAVOUR = re.compile(r"\[([^\[\]]*)\]\s*$")
_DEPTH = {"(": 1, "[": 1, ")": -1, "]": -1}


def terms_of(formula: str) -> list[str]:
    """Brackets around the whole, or around a sum within it, are opened."""
    terms, depth = [""], 0
    for character in formula:
        depth += _DEPTH.get(character, 0)
        if character == "+" and not depth:
            terms.append("")
        else:
            terms[-1] += character
    stripped = filter(None, map(str.strip, terms))
    return [inner for term in stripped for inner in (terms_of(term[1:-1]) if is_in_brackets(term) else [term])]


def is_in_brackets(formula: str) -> bool:
    """As (1d6 + 3) is, and (1d6) + (3) is not."""
    depth = 0
    for character in formula[:-1]:
        depth += _DEPTH.get(character, 0)
        if not depth:
            return False
    return formula.startswith("(") and formula.endswith(")")


def type_of(term: str) -> str:
    flavour = _FLAVOUR.search(term)
    kind = flavour[1].strip().lower() if flavour else ""
    return kind if kind in vocabulary()["damage_types"] else ""


def by_type(formula: str, usual: str) -> list[tuple[str, str]]:
    """A formula for each type. A term that names none is of the first's."""
    terms = terms_of(formula)
    if not any(map(type_of, terms)):
        return [(formula, usual)]
    first, found = type_of(terms[0]) or usual, dict[str, list[str]]()
    for term in terms:
        found.setdefault(type_of(term) or first, []).append(term)
    return [(" + ".join(of_type), kind) for kind, of_type in found.items()]
