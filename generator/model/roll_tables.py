"""Weighted tables that the GM rolls on during the game."""

from dataclasses import dataclass

from generator.core.problems import Location
from generator.dice.rolls import Dice
from generator.model.character import Character


@dataclass(frozen=True)
class RollRow:
    """Some foes, a find, some draws from another table, or only `text`."""

    weight: int = 1
    name: str = ""
    count: Dice | None = None
    text: str = ""
    secret: str = ""
    foe: Character | None = None
    table: "RollTable | None" = None


@dataclass(frozen=True)
class RollTable:
    name: str
    where: Location
    rows: tuple[RollRow, ...]
    text: str = ""  # when to roll on it
    dice: Dice | None = None  # if the GM names them, a row's weight is how many of their totals give it
