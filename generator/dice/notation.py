"""Dice as people write them: 2d6+3, d20, 4d6kh3, 2d6x10."""

import re
from dataclasses import dataclass, replace

from generator import limits
from generator.names import quoted
from generator.numerals import parse_number, plain_signs
from generator.problems import BadValue

_TERM = re.compile(
    r"""\s*(?P<sign>[+-]?)\s*
        (?: (?P<count>\d*)\ ?d(?P<sides>\d+|%)(?:k(?P<end>[hl]?)(?P<keep>\d+))?
          | (?P<number>\d+)
          | \((?P<bracketed>[^()]+)\)(?=\s*[x×*]) )
        (?: \s*[x×*]\s*(?P<times>\d{1,3}(?:,\d{3})+|\d+) )?\s*""",
    re.ASCII | re.VERBOSE,
)
_PLUS_A_PENALTY = re.compile(r"\+ ?-")  # 3d6 + -1
_LONGEST = 200


@dataclass(frozen=True)
class Handful:
    """Several dice of one size, of which all or some are kept."""

    count: int
    sides: int
    keep: int
    lowest: bool = False
    sign: int = 1
    times: int = 1  # what their total is multiplied by

    def __str__(self) -> str:
        kept = f"k{'l' if self.lowest else 'h'}{self.keep}" if self.keep < self.count else ""
        times = f"x{self.times}" if self.times > 1 else ""
        return f"{self.count}d{self.sides}{kept}{times}"

    @property
    def factor(self) -> int:
        return self.sign * self.times


@dataclass(frozen=True)
class Dice:
    handfuls: tuple[Handful, ...] = ()
    bonus: int = 0

    def __post_init__(self) -> None:
        if sum(handful.count for handful in self.handfuls) > limits.DICE:
            raise BadValue(f"too many dice; the limit is {limits.DICE:,} in one roll")

    def __str__(self) -> str:
        text = "".join(f"{'-' if handful.sign < 0 else '+'}{handful}" for handful in self.handfuls)
        return (text + (f"{self.bonus:+d}" if self.bonus or not text else "")).removeprefix("+")

    def __add__(self, other: "Dice") -> "Dice":
        return Dice(self.handfuls + other.handfuls, self.bonus + other.bonus)

    def __neg__(self) -> "Dice":
        return Dice(tuple(replace(each, sign=-each.sign) for each in self.handfuls), -self.bonus)

    def gathered(self) -> "Dice":
        """With like dice rolled together, so that 3d6+1d6 is 4d6."""
        handfuls: list[Handful] = []
        for each in self.handfuls:
            alike = next((other for other in handfuls if _are_alike(each, other)), None)
            if alike:
                count = alike.count + each.count
                handfuls[handfuls.index(alike)] = replace(alike, count=count, keep=count)
            else:
                handfuls.append(each)
        return Dice(tuple(handfuls), self.bonus)

    def multiplied(self, times: int) -> "Dice":
        return Dice(tuple(replace(each, times=each.times * times) for each in self.handfuls), self.bonus * times)

    @property
    def printed(self) -> str:
        return str(self).replace("-", "−").replace("x", "×")

    @property
    def highest(self) -> int:
        return self.bonus + sum(h.factor * h.keep * (h.sides if h.sign > 0 else 1) for h in self.handfuls)

    @property
    def lowest(self) -> int:
        return -(-self).highest


def _are_alike(one: Handful, other: Handful) -> bool:
    keep_all = one.keep == one.count and other.keep == other.count
    return keep_all and (one.sides, one.factor) == (other.sides, other.factor)


def handful(count: int, sides: int, keep: int | None = None, lowest: bool = False) -> Handful:
    keep = count if keep is None else keep
    if count < 1 or sides < 1:
        raise BadValue("dice need at least one die with at least one side, as in 1d6")
    if sides > limits.DIE_SIDES:
        raise BadValue(f"that die has too many sides; the limit is {limits.DIE_SIDES:,}")
    if not 1 <= keep <= count:
        raise BadValue(f"cannot keep {keep} of {count} dice; keep between 1 and {count}")
    if keep < count and count * sides > limits.KEPT_DICE_OUTCOMES:
        raise BadValue(f"too many dice to keep from; the limit for dice × sides is {limits.KEPT_DICE_OUTCOMES}")
    return Handful(count, sides, keep, lowest)


def parse_dice(text: str) -> Dice:
    """A plain number is a roll with no dice."""
    typed = _PLUS_A_PENALTY.sub("-", plain_signs(text).lower())
    if len(typed) > _LONGEST:
        raise BadValue(f"those dice are too long; the limit is {_LONGEST} characters")
    total, position = Dice(), 0
    while position < len(typed) or not position:
        term = _TERM.match(typed, position)
        if not term or (position and not term["sign"]):
            raise BadValue(f"{quoted(text)} is not dice or a whole number; write it like 2d6+3, d20, 4d6kh3 or 7")
        dice = _multiplied(_dice_in(term), term["times"])
        total += -dice if term["sign"] == "-" else dice
        position = term.end()
    return total


def _dice_in(term: re.Match[str]) -> Dice:
    if term["number"]:
        return Dice((), int(parse_number(term["number"])))
    if term["bracketed"]:
        return parse_dice(term["bracketed"])
    sides = 100 if term["sides"] == "%" else int(term["sides"])
    keep = int(term["keep"]) if term["keep"] else None
    return Dice((handful(int(term["count"] or 1), sides, keep, lowest=term["end"] == "l"),))


def _multiplied(dice: Dice, typed: str | None) -> Dice:
    if typed is None:
        return dice
    times = int(parse_number(typed, whole=True))
    product = dice.multiplied(times)
    if not dice.handfuls:
        raise BadValue("only dice can be multiplied, as in 2d6x10; write the number itself")
    if times < 1 or max(product.highest, -product.lowest) > limits.NUMBER:
        raise BadValue(f"cannot multiply by {typed}; use 1 or more, for a total of at most {limits.NUMBER:,}")
    return product
