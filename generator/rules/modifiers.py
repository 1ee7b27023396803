"""What an item does to another figure."""

from dataclasses import dataclass
from enum import Enum

from generator.formula.syntax import Formula

ORIGINAL = "original"  # what a modifier to a form calls the character who takes it


class Operation(Enum):
    """Each is a key of a modifier. They are applied in this order."""

    SET = "set"
    OR = "or"  # another way to work the figure out; the best one counts
    STEP = "step"  # each die is so many sizes bigger
    ADD = "add"
    TIMES = "times"  # rounded down
    AT_LEAST = "at_least"


@dataclass(frozen=True)
class Modifier:
    list_id: str  # folded; empty for one of the character's own figures
    target: str  # folded
    change: Operation
    amount: Formula
    when: Formula | None = None
    group: str = ""  # of the additions in one group, only the largest counts
    type: str = ""  # of those of one type, only the best bonus and the worst penalty count
    up_to: Formula | None = None  # the addition stops here
    own_names: tuple[str, ...] = ()  # the names in its formulas that mean figures of its own item, folded
    in_forms: bool = False  # it changes the character's forms instead, even what they state
    bundled: bool = False  # it comes with gmfolio
    granted: bool = False  # the file did not ask for it
