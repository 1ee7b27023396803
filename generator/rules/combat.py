"""How a game resolves a fight. See docs/game-format/combat.md."""

from dataclasses import dataclass

from generator.formula.syntax import Formula
from generator.rules.sections import Each

# What an attack's formulas see of the moment, besides its target.
SITUATION = ("distance", "sight", "moved", "hurt", "states", "target_states", "alone")
TARGET, OUTCOME, COUNTS_AS = "target", "outcome", "counts_as"
NamedFormulas = tuple[tuple[str, Formula], ...]  # the names are folded


@dataclass(frozen=True)
class Supply:
    """Boxes that something uses up."""

    boxes: Formula  # their id
    of: Formula | None  # whose they are, if not the item's own
    size: Formula | None  # if the sheet has no boxes for them
    amount: Formula | None
    comes_back: Formula | None  # the chance, as each turn starts
    when: Formula | None


@dataclass(frozen=True)
class Use:
    """Who can do something, with which items, and at what price."""

    each: Each | None
    when: Formula | None
    name: Formula | None
    figures: NamedFormulas  # each may use those before it
    changing: NamedFormulas  # further figures, which rest on the target or the situation
    costs: NamedFormulas  # of the turn
    gives: NamedFormulas  # to the turn
    spends: tuple[Supply, ...]


@dataclass(frozen=True)
class Outcome:
    name: str
    chance: Formula | None
    damage: Formula | None
    inflicts: Formula | None  # a state
    sticks: Formula | None  # the chance that it does
    ends: Formula | None  # the chance of that, as each of the target's turns ends


@dataclass(frozen=True)
class Attack:
    use: Use
    range: Formula | None
    targets: Formula | None
    times: Formula | None
    counts_as: Formula | None  # the words by which extras know it
    backlash: Formula | None  # damage to its user
    outcomes: tuple[Outcome, ...]


@dataclass(frozen=True)
class Routine:
    """Several attacks, by name, for one price."""

    use: Use
    makes: Formula | None
    any_of: Formula | None
    times: Formula | None


@dataclass(frozen=True)
class Boost:
    """Something done before attacking, for what it gives or the state that it brings."""

    use: Use
    becomes: str


@dataclass(frozen=True)
class Extra:
    """Damage that is added to an attack once it has landed."""

    use: Use
    adds_to: str
    damage: Formula


@dataclass(frozen=True)
class Healing:
    use: Use
    amount: Formula
    targets: Formula | None
    only_itself: bool


@dataclass(frozen=True)
class Move:
    distance: Formula
    costs: NamedFormulas


@dataclass(frozen=True)
class State:
    name: str
    loses_turn: bool
    starts: Formula | None  # who is in it from first to last
    recovers: Formula | None  # the chance that it ends as a turn starts
    ends_when_hurt: bool


@dataclass(frozen=True)
class Knockout:
    damage: Formula  # in one blow
    chance: Formula


@dataclass(frozen=True)
class Omission:
    """What matters in a fight, and is named unless an attack or the like is made of it."""

    each: Each | None
    when: Formula | None
    say: Formula | None  # with this, it is named whatever is made of it
    weight: Formula | None  # against one thing that is counted


@dataclass(frozen=True)
class Remark:
    """For a fight with anyone in it for whom this holds."""

    when: Formula
    say: str


@dataclass(frozen=True)
class Combat:
    refusals: tuple[Remark, ...]
    assumed: tuple[Remark, ...]
    out_at: Formula
    taken: Formula | None
    knockout: Knockout | None
    can_rise: Formula | None
    regains: Formula | None
    turn: NamedFormulas
    between_turns: NamedFormulas  # what may be spent after each enemy's turn
    moves: tuple[Move, ...]
    states: tuple[State, ...]
    attacks: tuple[Attack, ...]
    routines: tuple[Routine, ...]
    boosts: tuple[Boost, ...]
    extras: tuple[Extra, ...]
    healing: tuple[Healing, ...]
    left_out: tuple[Omission, ...]
    minds: frozenset[str]  # the folded names of the situation that its odds rest on
