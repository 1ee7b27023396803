"""Exact numbers: reading them as people type them, and writing them for print."""

import math
import re
import unicodedata
from fractions import Fraction

from generator.core import limits
from generator.core.problems import BadValue
from generator.text.names import quoted

Number = int | Fraction

_SIGNS = str.maketrans(dict.fromkeys("−‐‑‒–—―⁻₋˗➖﹣－﹘", "-") | {"＋": "+", "⁄": "/", "\u200b": ""})
_VULGAR = re.compile("[¼½¾⅛⅓⅔]")
_GROUPED = re.compile(r"[1-9]\d{0,2}([,. '])\d{3}(\1\d{3})*")
_LONGEST = 40


def plain_signs(text: str) -> str:
    """Undo what word processors do to signs, digits and spaces."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", _VULGAR.sub(r" \g<0>", text.translate(_SIGNS))).translate(_SIGNS)
    return text.strip()


def exact(number: Number) -> Number:
    return number.numerator if number.denominator == 1 else number


def parse_number(text: str, whole: bool = False) -> Number:
    typed = plain_signs(text)
    sign = -1 if typed.startswith("-") else 1
    digits = typed[1:].strip() if typed.startswith(("+", "-")) else typed
    if len(digits) > _LONGEST and digits[:_LONGEST].isdigit():
        raise _too_big(text)
    number = _unsigned(digits, whole) if len(digits) <= _LONGEST and digits.isascii() else None
    if number is None or (whole and number.denominator != 1):
        kind = "a whole number, such as 3" if whole else "a number, such as 3 or 1.5"
        raise BadValue(f"{quoted(text)} is not {kind}")
    if number > limits.NUMBER:
        raise _too_big(text)
    return sign * exact(number)


def _too_big(text: str) -> BadValue:
    return BadValue(f"{quoted(text)} is too big; the limit for any number is {limits.NUMBER:,}")


def _unsigned(digits: str, whole: bool) -> Number | None:
    if digits.isdigit():
        return int(digits)
    if grouped := _GROUPED.fullmatch(digits):
        mark, joined = grouped[1], re.sub(r"\D", "", digits)
        if mark in " '" or grouped[2] or (whole and mark == ","):
            return int(joined)
        if mark == "," or whole or digits.endswith("00"):
            decimal = digits.replace(",", ".").rstrip("0").rstrip(".")
            raise BadValue(f'"{digits}" could mean {joined} or {decimal}; write the one you mean')
    if re.fullmatch(r"\d*[.,]\d+", digits):
        return Fraction(digits.replace(",", "."))
    if (parts := re.fullmatch(r"(?:(\d+) +)?(\d+) ?/ ?(\d+)", digits)) and int(parts[3]):
        return int(parts[1] or 0) + Fraction(int(parts[2]), int(parts[3]))
    return None


def round_half_up(number: Number) -> int:
    return math.floor(number + Fraction(1, 2))


def show_number(number: Number, signed: bool = False) -> str:
    """With a real minus sign, and at most two decimals."""
    if number.denominator == 1:
        digits = str(abs(int(number)))
    else:
        whole, part = divmod(round_half_up(abs(Fraction(number)) * 100), 100)
        digits = f"{whole}.{part:02d}".rstrip("0").rstrip(".")
    return ("−" if number < 0 and digits != "0" else "+" if signed else "") + digits


def show_percent(chance: Number) -> str:
    """Never rounds a possibility to 0% or a risk to 100%."""
    percent = round_half_up(chance * 100)
    if percent == 0 and chance > 0:
        return "<1%"
    return ">99%" if percent == 100 and chance < 1 else f"{percent}%"
