"""What every way of ordering turns produces."""

from dataclasses import dataclass
from enum import Enum
from fractions import Fraction

from generator.formula.figure import Figure
from generator.numerals import Number
from generator.play.combatant import Combatant


class LastResort(Enum):
    """What settles a tie that no figure breaks."""

    GM = "gm"
    LOT = "random"


@dataclass(frozen=True)
class Slot:
    """One turn, taken by one combatant or shared by several."""

    members: tuple[Combatant, ...]
    bonus: Figure = Figure(0)  # noqa: RUF009 - a Figure is immutable
    tiebreaks: tuple[Number, ...] = ()
    total: Number | None = None
    roll: int | None = None
    tie: str | LastResort | None = None  # the figure, or else what, put this ahead of the next with the same total
    together: bool = False

    @property
    def leader(self) -> Combatant:
        return self.members[0]

    @property
    def modifier(self) -> Number:
        return self.bonus.value if isinstance(self.bonus.value, int | Fraction) else 0


TurnOrder = tuple[Slot, ...]


@dataclass(frozen=True)
class Spare:
    """The party's order for a fight that was not planned, and bare rolls for its foes."""

    order: TurnOrder
    foe_rolls: tuple[int, ...]


@dataclass(frozen=True, kw_only=True)
class Ordered:
    """All that `show` reports. A way of ordering turns leaves out what it does not have."""

    orders: tuple[TurnOrder, ...]  # one for each combat
    ambush_round: TurnOrder | None = None
    rounds: tuple[TurnOrder, ...] | None = None  # from round one, where the first order changes each round
    spares: tuple[Spare, ...] = ()
    holder: tuple[Combatant, ...] = ()  # who starts with the initiative
