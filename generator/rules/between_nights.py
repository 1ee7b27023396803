"""What a game says happens between two nights: rests, experience, levels and money."""

from dataclasses import dataclass

from generator.formula.syntax import Formula

ALL_THAT_ARE_SPENT = "all"  # in the formulas of what a rest restores
RAISED = "raised"  # in the formula of what there is to choose


@dataclass(frozen=True)
class Restoring:
    """Boxes that a rest gives back. Names are folded."""

    list_id: str  # empty for the character's own
    name: str  # empty for all that the list's entries have
    amount: Formula


@dataclass(frozen=True)
class Rest:
    id: str
    label: str
    unless: Formula | None  # who gains nothing by it
    sets: tuple[tuple[str, Formula], ...]  # fields, by folded id
    restores: tuple[Restoring, ...]
    eases: tuple[tuple[str, Formula], ...]  # conditions, by name, with what comes off their number
    note: str  # what it assumes, or leaves to the table


@dataclass(frozen=True)
class Experience:
    field: str  # folded
    worth: Formula | None  # of a foe
    starts_at: Formula | None  # for a player who has none written


@dataclass(frozen=True)
class Levels:
    field: str  # folded
    list_id: str  # folded: the list whose entries have levels of their own
    ready: Formula | None  # the level that a player has earned, if it is above their own
    choose: Formula | None  # what the next level leaves to them


@dataclass(frozen=True)
class Money:
    list_id: str  # folded
    field: str  # folded
    coins: tuple[tuple[str, tuple[str, ...]], ...]  # each with what finds call it


@dataclass(frozen=True)
class BetweenNights:
    rests: tuple[Rest, ...]
    experience: Experience | None
    levels: Levels | None
    money: Money | None
