"""The text of a layout: words, with slots for figures and clauses that may be left out."""

from dataclasses import dataclass

from generator.formula.syntax import Formula

FORMATS = (
    *("bare", "signed", "term", "working", "percent", "points", "ratio", "fraction", "big", "unmarked"),
    *("circles", "boxes", "dots", "check"),
)


@dataclass(frozen=True)
class Emphasis:
    bold: bool = False
    italic: bool = False
    small: bool = False


@dataclass(frozen=True)
class Words:
    text: str
    emphasis: Emphasis


@dataclass(frozen=True)
class FigureSlot:
    formula: Formula
    formats: tuple[str, ...]
    emphasis: Emphasis


@dataclass(frozen=True)
class Guard:
    condition: Formula


@dataclass(frozen=True)
class Clause:
    """Left out when a guard in it is false, or a figure in it does not apply."""

    parts: "Phrase"


Phrase = tuple[Words | FigureSlot | Guard | Clause, ...]
