"""Which way text runs.

WeasyPrint orders a line's elements by their parent's direction alone, so each stretch that runs against its
paragraph needs an element of its own. That also keeps a browser from reordering 2d6 or +3 among Hebrew words.
"""

import re
import unicodedata
from typing import Literal

Direction = Literal["ltr", "rtl"]

_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
# Scripts whose letters join or stack, from Hebrew to Khmer, and accents that stand apart from their letter.
_NEEDS_SHAPING = re.compile("[\u0300-\u036f\u0590-\u109f\u1780-\u17ff\ufb1d-\ufdff\ufe70-\ufefc]")

# Text is matched as one code for each character: R and L for letters by their direction, and 0 for digits.
_CODES = {"R": "R", "AL": "R", "L": "L", "EN": "0", "AN": "0", "NSM": "m"}
_KEPT = {"\n": "\n", " ": " ", "(": "(", ")": ")", "+": "+", "-": "+", "−": "+", "%": "%"}
_DICE = re.compile(r"\d*[dD]\d+")
_AGAINST = {
    # Up to the last letter that runs leftwards, with any numbers and dice on the way.
    "ltr": re.compile(r"R(?:[^L\n]*R)?m*"),
    # Words with their numbers, or dice, or a number with a sign.
    "rtl": re.compile(r"(?:(?<![Rm0])\+)?(?:0[0.]* ?)?[LD](?:[^R\n]*[LD0])?m*%?|(?<![Rm0])\+0+%?"),
}


def has_right_to_left(text: str) -> bool:
    return bool(_RIGHT_TO_LEFT.search(text))


def needs_shaping(text: str) -> bool:
    return bool(_NEEDS_SHAPING.search(text))


def direction_of(text: str) -> Direction:
    """That of most of its letters, since a label of ours often stands before the GM's own words."""
    if not has_right_to_left(text):
        return "ltr"
    codes = _coded(text)
    return "rtl" if codes.count("R") >= codes.count("L") else "ltr"


def stretches_against(text: str, direction: Direction) -> list[range]:
    """The places of the characters that run the other way."""
    codes, stretches = _coded(text), []
    for found in _AGAINST[direction].finditer(codes):
        start, end = found.span()
        # A bracket goes the same way as its partner.
        unclosed = found[0].count("(") - found[0].count(")")
        if unclosed > 0 and codes[end : end + 1] == ")":
            end += 1
        elif unclosed < 0 and codes[start - 1 : start] == "(":
            start -= 1
        stretches.append(range(start, end))
    return stretches


def _coded(text: str) -> str:
    """Dice are D throughout, for they belong to the sentence that they stand in, whichever way that runs."""
    codes = [_KEPT.get(char) or _CODES.get(unicodedata.bidirectional(char), ".") for char in text]
    for dice in _DICE.finditer(text):
        codes[dice.start() : dice.end()] = "D" * len(dice[0])
    return "".join(codes)
