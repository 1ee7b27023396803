"""A player's character as their own tool has it."""

from dataclasses import dataclass, field
from typing import Any

from generator.dice.rolls import Dice

TRAINING = {0: "none", 0.5: "half", 1: "proficient", 2: "expertise"}


@dataclass(frozen=True)
class Stated:
    """A figure as the tool gives it. It is written down only if our rules give another."""

    key: str
    value: int | Dice | tuple[int, ...]
    is_a_floor: bool = False  # ours may be higher, by a bonus that the tool leaves to its player


def if_adjusted(key: str, plain: int, adjustment: int) -> list[Stated]:
    """For a figure that our rules know as well as the tool does, apart from what its player has added."""
    return [Stated(key, plain + adjustment, is_a_floor=adjustment > 0)] if adjustment else []


@dataclass
class SheetItem:
    """A feature, a spell, a skill or a thing that is carried."""

    name: str
    fields: dict[str, Any] = field(default_factory=dict)  # under our own keys
    description: str = ""
    summary: str = ""
    secret: str = ""
    base: str = ""  # the plain weapon or armour that it is one of
    is_ordinary: bool = False  # such as a rope, whose description nobody needs on paper
    is_a_feat: bool = False
    stated: list[Stated] = field(default_factory=list)
    added_damage: list[tuple[str, str]] = field(default_factory=list)  # to a weapon by its wielder: rolls and types


@dataclass(frozen=True)
class ClassLevels:
    entry: SheetItem
    levels: int
    hit_die: int
    subclass: SheetItem | None = None
    casting: str = ""  # full, half, third, artificer or pact
    spell_stat: str = ""


@dataclass
class PlayerSheet:
    tool: str
    edition: str
    fields: dict[str, Any]  # those that are written as they are
    classes: list[ClassLevels]  # the starting one first
    species: SheetItem | None
    armour: SheetItem | None
    lists: dict[str, list[SheetItem]]  # by the key of our list
    stated: list[Stated]
    remarks: list[str]  # its draft's
    slots_by_hand: dict[int, int] = field(default_factory=dict)  # by their level
