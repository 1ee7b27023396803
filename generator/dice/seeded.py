"""Repeatable rolls.

Released campaigns depend on every detail here: the same seed must give the same rolls for ever.
"""

import hashlib
import json
import unicodedata
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from typing import TypeVar

from generator.dice.die import Die
from generator.dice.rolls import Dice, Divided, Mixed

DEFAULT_SEED = 1
T = TypeVar("T")


class Roller:
    """A stream of numbers that depends only on its key: SHA-256 of the key and a counter."""

    def __init__(self, *key: str | int) -> None:
        parts = [unicodedata.normalize("NFC", part).lower() if isinstance(part, str) else part for part in key]
        self._key = json.dumps(parts).encode()
        self._drawn = 0

    def below(self, limit: int) -> int:
        """From 0 to limit − 1. With 256 bits to draw on, the bias of the remainder is nil."""
        digest = hashlib.sha256(b"%s#%d" % (self._key, self._drawn)).digest()
        self._drawn += 1
        return int.from_bytes(digest, "big") % limit

    def roll(self, dice: Dice) -> int:
        total = dice.bonus
        for handful in dice.handfuls:
            if isinstance(handful, Mixed):
                total += handful.total_of([self.roll(each) for each in handful.rolls])
            elif isinstance(handful, Divided):
                total += handful.total_of([self.roll(handful.roll) // handful.by])
            else:
                total += handful.total_of([self._roll_one(die) for die in handful.dice])
        return total

    def _roll_one(self, die: Die) -> int:
        total = 0
        for _ in range(die.most_rolls):
            face = die.faces[self.below(len(die.faces))]
            total += face
            if face != die.faces[-1]:
                break
        return total

    def shuffled(self, things: Sequence[T]) -> list[T]:
        """Every order is as likely as any other."""
        left = list(things)
        return [left.pop(self.below(len(left))) for _ in things]

    def weighted(self, weights: Sequence[int]) -> int:
        """The index of one weight, drawn in proportion."""
        point = self.below(sum(weights))
        return bisect_right(list(accumulate(weights)), point)
