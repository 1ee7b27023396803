"""What a roll is made of: handfuls of dice, the best of unlike rolls, and a bonus."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeAlias

from generator.core import limits
from generator.core.problems import BadValue
from generator.dice.die import USUAL_STEPS, Die, die_of
from generator.text.words import say


@dataclass(frozen=True, kw_only=True)
class Kept:
    """Things that are rolled together, of which all or some are added up."""

    keep: int
    lowest: bool = False
    sign: int = 1
    times: int = 1  # what their total is multiplied by

    @property
    def factor(self) -> int:
        return self.sign * self.times

    def total_of(self, results: Sequence[int]) -> int:
        return self.factor * sum(sorted(results, reverse=not self.lowest)[: self.keep])

    def _keeping(self) -> str:
        return f"k{'l' if self.lowest else 'h'}{self.keep}"


@dataclass(frozen=True)
class Handful(Kept):
    """Several dice of one kind."""

    count: int
    die: Die
    # These print as they were typed, and make no other difference.
    is_bare: bool = field(default=False, compare=False)  # d8, not 1d8
    is_percentile: bool = field(default=False, compare=False)  # d%, not d100
    source: str = field(default="", compare=False)  # the id of the figure that a formula took them from

    def __post_init__(self) -> None:
        if self.count < 1:
            raise BadValue("dice need at least one die with at least one side, as in 1d6")
        if not 1 <= self.keep <= self.count:
            raise BadValue(f"cannot keep {self.keep} of {self.count} dice; keep between 1 and {self.count}")
        if self.keep < self.count and self.count * len(self.die.faces) > limits.KEPT_DICE_OUTCOMES:
            raise BadValue(f"too many dice to keep from; the limit for dice × sides is {limits.KEPT_DICE_OUTCOMES}")

    def __str__(self) -> str:
        return f"{self.count}{self.die}{self._keeping() if self.keep < self.count else ''}"

    @property
    def printed(self) -> str:
        text = str(self).removeprefix("1") if self.is_bare and self.count == 1 else str(self)
        return text.replace("d100", "d%") if self.is_percentile else text

    @property
    def dice(self) -> list[Die]:
        return [self.die] * self.count

    @property
    def extremes(self) -> tuple[int, int]:
        return self.factor * self.keep * self.die.faces[0], self.factor * self.keep * self.die.highest

    def with_each_die(self, change: Callable[[Die], Die]) -> "Handful":
        return replace(self, die=change(self.die))


@dataclass(frozen=True)
class Mixed(Kept):
    """Unlike rolls, of which the best or the worst are kept."""

    rolls: tuple["Dice", ...]

    def __post_init__(self) -> None:
        if len(self.rolls) > limits.MIXED_ROLLS:
            raise BadValue(f"too many rolls to keep from; the limit is {limits.MIXED_ROLLS}")
        if not 1 <= self.keep <= len(self.rolls):
            raise BadValue(f"cannot keep {self.keep} of {len(self.rolls)} rolls; keep between 1 and {len(self.rolls)}")
        if len(str(self)) > limits.DICE_LENGTH:
            raise BadValue(f"those dice are too long; the limit is {limits.DICE_LENGTH} characters")

    def __str__(self) -> str:
        return "{" + ",".join(map(str, self.rolls)) + "}" + self._keeping()

    @property
    def printed(self) -> str:
        rolls = ", ".join(roll.printed for roll in self.rolls)
        return say("mixed_dice.worst" if self.lowest else "mixed_dice.best", count=self.keep, rolls=rolls)

    @property
    def dice(self) -> list[Die]:
        return [die for roll in self.rolls for die in roll.dice]

    @property
    def extremes(self) -> tuple[int, int]:
        least, most = [roll.lowest for roll in self.rolls], [roll.highest for roll in self.rolls]
        return self.total_of(least), self.total_of(most)

    def with_each_die(self, change: Callable[[Die], Die]) -> "Mixed":
        return replace(self, rolls=tuple(roll.with_each_die(change) for roll in self.rolls))


@dataclass(frozen=True)
class Divided(Kept):
    """A roll whose total is divided, and rounded down."""

    roll: "Dice"
    by: int

    def __post_init__(self) -> None:
        if len(str(self)) > limits.DICE_LENGTH:
            raise BadValue(f"those dice are too long; the limit is {limits.DICE_LENGTH} characters")

    def __str__(self) -> str:
        return f"({self._bracketed(str(self.roll))}/{self.by})"

    @property
    def printed(self) -> str:
        return say("working.rounded_down", figure=f"{self._bracketed(self.roll.printed)}÷{self.by}")

    def _bracketed(self, roll: str) -> str:
        is_one_handful = not self.roll.bonus and [type(each) for each in self.roll.handfuls] == [Handful]
        return roll if is_one_handful else f"({roll})"

    @property
    def dice(self) -> list[Die]:
        return self.roll.dice

    @property
    def extremes(self) -> tuple[int, int]:
        return self.total_of([self.roll.lowest // self.by]), self.total_of([self.roll.highest // self.by])

    def with_each_die(self, change: Callable[[Die], Die]) -> "Divided":
        return replace(self, roll=self.roll.with_each_die(change))


Part: TypeAlias = Handful | Mixed | Divided


@dataclass(frozen=True)
class Dice:
    handfuls: tuple[Part, ...] = ()
    bonus: int = 0

    def __post_init__(self) -> None:
        if sum(each.count if isinstance(each, Handful) else len(each.dice) for each in self.handfuls) > limits.DICE:
            raise BadValue(f"too many dice; the limit is {limits.DICE:,} in one roll")

    def __str__(self) -> str:
        """In one spelling, however it was typed."""
        return self._summed([str(each) for each in self.handfuls], minus="-", by="x")

    @property
    def printed(self) -> str:
        stands_alone = len(self.handfuls) == 1 and not self.bonus and self.handfuls[0].factor == 1
        terms = [
            each.printed if stands_alone or isinstance(each, Handful) else f"({each.printed})" for each in self.handfuls
        ]
        return self._summed(terms, minus="−", by="×")

    def _summed(self, terms: list[str], minus: str, by: str) -> str:
        text = ""
        for each, term in zip(self.handfuls, terms, strict=True):
            text += (minus if each.sign < 0 else "+") + term
            if each.times > 1:
                text += f"{by}{each.times}"
        if self.bonus or not text:
            text += f"{self.bonus:+d}".replace("-", minus)
        return text.removeprefix("+")

    def __add__(self, other: "Dice") -> "Dice":
        return Dice(self.handfuls + other.handfuls, self.bonus + other.bonus)

    def __neg__(self) -> "Dice":
        return Dice(tuple(replace(each, sign=-each.sign) for each in self.handfuls), -self.bonus)

    def multiplied(self, times: int) -> "Dice":
        if times < 0:
            return -self.multiplied(-times)
        handfuls = tuple(replace(each, times=each.times * times) for each in self.handfuls) if times else ()
        product = Dice(handfuls, self.bonus * times)
        if max(product.highest, -product.lowest) > limits.NUMBER:
            raise BadValue(f"cannot multiply by {times:,}; the limit for a total is {limits.NUMBER:,}")
        return product

    def divided(self, by: int) -> "Dice":
        if by < 1:
            raise BadValue(f"cannot divide dice by {by}; use 1 or more")
        if by == 1 or not self.handfuls:
            return replace(self, bonus=self.bonus // by)
        return Dice((Divided(self, by, keep=1),))

    def taken_from(self, source: str) -> "Dice":
        parts = (replace(each, source=source) if isinstance(each, Handful) else each for each in self.handfuls)
        return Dice(tuple(parts), self.bonus)

    def gathered(self) -> "Dice":
        """With like dice rolled together, so that 3d6+1d6 is 4d6."""
        handfuls: list[Part] = []
        for each in self.handfuls:
            for place, other in enumerate(handfuls):
                if isinstance(each, Handful) and isinstance(other, Handful) and _are_alike(each, other):
                    handfuls[place] = replace(other, count=other.count + each.count, keep=other.count + each.count)
                    break
            else:
                handfuls.append(each)
        return Dice(tuple(handfuls), self.bonus)

    def with_each_die(self, change: Callable[[Die], Die]) -> "Dice":
        return Dice(tuple(each.with_each_die(change) for each in self.handfuls), self.bonus)

    @property
    def dice(self) -> list[Die]:
        return [die for each in self.handfuls for die in each.dice]

    @property
    def highest(self) -> int:
        return self.bonus + sum(max(each.extremes) for each in self.handfuls)

    @property
    def lowest(self) -> int:
        return self.bonus + sum(min(each.extremes) for each in self.handfuls)

    @property
    def totals(self) -> Sequence[int]:
        """What a table for this roll is numbered by. A d66 skips from 16 to 21."""
        match self.handfuls:
            case [Handful(count=1, factor=1, die=die)] if not die.explodes:
                return [face + self.bonus for face in die.faces]
        return range(self.lowest, self.highest + 1)


def _are_alike(one: Handful, other: Handful) -> bool:
    keep_all = one.keep == one.count and other.keep == other.count
    return keep_all and (one.die, one.factor) == (other.die, other.factor)


def handful(count: int, sides: int, keep: int | None = None) -> Handful:
    return Handful(count, die_of(sides), keep=count if keep is None else keep)


def keeping(keep: int, rolls: Sequence[Dice], lowest: bool = False) -> Dice:
    return Dice((Mixed(tuple(rolls), keep=keep, lowest=lowest),))


def stepped(dice: Dice, steps: int, ladder: Sequence[Die] = USUAL_STEPS) -> Dice:
    """Each die so many sizes up the ladder, or down, stopping at its ends."""
    names = [die.name for die in ladder]

    def step(die: Die) -> Die:
        if die.name not in names:
            raise BadValue(f"{die} cannot be stepped, since it is not one of {', '.join(map(str, ladder))}")
        reached = ladder[min(max(names.index(die.name) + steps, 0), len(ladder) - 1)]
        return reached.exploding() if die.explodes else reached

    return dice.with_each_die(step)


def capped(dice: Dice, source: str) -> Dice:
    """The first die that was added to those taken from `source` is made no bigger than they are."""
    handfuls = [each for each in dice.handfuls if isinstance(each, Handful)]
    cap = next((each.die for each in handfuls if source and each.source == source), None)
    added = next((each for each in handfuls if each.source != source), None)
    if not cap or not added or added.die.faces[-1] <= cap.faces[-1]:
        return dice
    smaller = replace(added, die=cap.exploding() if added.die.explodes else cap)
    return Dice(tuple(smaller if each is added else each for each in dice.handfuls), dice.bonus).gathered()
