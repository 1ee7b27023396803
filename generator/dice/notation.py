"""Dice as people write them: 2d6+3, d20, 4d6kh3, 2d6x10, d8!, 4dF, max(d8, d6). See docs/dice.md."""

import re

from generator.core import limits
from generator.core.problems import BadValue
from generator.dice.die import FATE_DIE, die_of
from generator.dice.rolls import Dice, Divided, Handful, keeping
from generator.text.names import quoted
from generator.text.numerals import parse_number, plain_signs

_PERCENTILE = 100
_HANDFUL = r"(?P<count>\d*) ?d(?P<sides>\d+|%|f)(?P<explodes>!)?"
_KEEP = r"k(?P<end>[hl]?)(?P<keep>\d+)"
_TIMES = r"[x×*]\s*(?P<times>\d{1,3}(?:,\d{3})+(?!\d)|\d+)"
_DIVISOR = r"/\s*(\d+)(?=\s*\))"  # only in brackets, since a bare 1d8/10 is more often two dice
_PLUS_A_PENALTY = re.compile(r"\+ ?-")  # 3d6 + -1


def parse_dice(text: str) -> Dice:
    """A plain number is a roll with no dice."""
    if len(text.strip()) > limits.DICE_LENGTH:
        raise BadValue(f"those dice are too long; the limit is {limits.DICE_LENGTH} characters")
    return _Reader(text).whole()


def may_have_a_number(text: str) -> bool:
    """As 1d8+3 has, and 1d8 has not. Whatever is not plain dice, such as a formula, may."""
    try:
        return bool(parse_dice(text).bonus)
    except BadValue:
        return True


class _Reader:
    def __init__(self, text: str) -> None:
        self.text = text
        self.rest = _PLUS_A_PENALTY.sub("-", plain_signs(text).lower())

    def whole(self) -> Dice:
        dice = self._sum()
        self._expect("$")
        return dice

    def _take(self, pattern: str) -> re.Match[str] | None:
        found = re.match(rf"\s*(?:{pattern})", self.rest, re.ASCII)
        if found:
            self.rest = self.rest[found.end() :]
        return found

    def _expect(self, pattern: str) -> re.Match[str]:
        if found := self._take(pattern):
            return found
        raise BadValue(f"{quoted(self.text)} is not dice or a whole number; write it like 2d6+3, d20, 4d6kh3 or 7")

    def _sum(self) -> Dice:
        total, sign = Dice(), self._take("([+-]?)")
        while sign:
            term = self._product()
            total += -term if sign[1] == "-" else term
            sign = self._take("([+-])")
        return total

    def _product(self) -> Dice:
        dice = self._term()
        if dice.handfuls and (found := self._take(_DIVISOR)):
            return dice.divided(int(parse_number(found[1])))
        if not (found := self._take(_TIMES)):
            return dice
        if not dice.handfuls:
            raise BadValue("only dice can be multiplied, as in 2d6x10; write the number itself")
        times = int(parse_number(found["times"], whole=True))
        if times < 1:
            raise BadValue(f"cannot multiply by {found['times']}; use 1 or more")
        return dice.multiplied(times)

    def _term(self) -> Dice:
        if found := self._take(f"{_HANDFUL}(?:{_KEEP})?"):
            return Dice((_handful(found),))
        if found := self._take(r"(max|min)\s*\("):
            return keeping(1, self._rolls_up_to(r"\)"), lowest=found[1] == "min")
        if self._take(r"\{"):
            rolls, kept = self._rolls_up_to(r"\}"), self._expect(_KEEP)
            return keeping(int(kept["keep"]), rolls, lowest=kept["end"] == "l")
        if self._take(r"\("):
            dice = self._sum()
            is_divided = any(isinstance(each, Divided) for each in dice.handfuls)
            self._expect(r"\)" if is_divided else r"\)(?=\s*[x×*/])")
            return dice
        return Dice((), int(parse_number(self._expect(r"\d+")[0])))

    def _rolls_up_to(self, bracket: str) -> list[Dice]:
        rolls = [self._sum()]
        while self._take(","):
            rolls.append(self._sum())
        self._expect(bracket)
        return rolls


def _handful(found: re.Match[str]) -> Handful:
    count, sides = int(found["count"] or 1), found["sides"]
    die = FATE_DIE if sides == "f" else die_of(_PERCENTILE if sides == "%" else int(sides))
    return Handful(
        count,
        die.exploding() if found["explodes"] else die,
        keep=int(found["keep"] or count),
        lowest=found["end"] == "l",
        is_bare=not found["count"],
        is_percentile=sides == "%",
    )
