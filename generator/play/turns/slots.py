"""What every way of ordering turns produces."""

from dataclasses import dataclass
from fractions import Fraction

from generator.dice.rolls import Dice
from generator.formula.figure import Figure
from generator.play.combatants.combatant import Combatant
from generator.rules.initiative import DeckFace, LastResort
from generator.text.numerals import Number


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
    dice: Dice | None = None
    advantage: int = 0  # 1 if its dice are the better of two rolls, and -1 if they are the worse
    card: DeckFace | None = None
    drawn: tuple[DeckFace, ...] = ()  # with those that were thrown away
    turn: int = 1  # which of its members' turns in the round this is; 0 for those who have none
    pass_number: int = 1
    is_an_ambush: bool = False  # it comes first, whatever its total

    @property
    def leader(self) -> Combatant:
        return self.members[0]

    @property
    def first_to_arrive(self) -> list[Combatant]:
        earliest = min(member.entry.arrives for member in self.members)
        return [member for member in self.members if member.entry.arrives == earliest]

    @property
    def modifier(self) -> Number:
        return self.bonus.value if isinstance(self.bonus.value, int | Fraction) else 0


TurnOrder = tuple[Slot, ...]
Rounds = tuple[TurnOrder, ...]  # from round one


@dataclass(frozen=True)
class Spare:
    """The party's order for a fight that was not planned, and bare rolls for its foes."""

    order: TurnOrder
    foe_rolls: tuple[int, ...]


@dataclass(frozen=True, kw_only=True)
class Turns:
    """All that `show` reports. A way of ordering turns leaves out what it does not have."""

    orders: tuple[TurnOrder, ...]  # one for each combat
    ambush_round: TurnOrder | None = None
    rounds: Rounds | None = None  # where the first order changes each round
    # These two are for an order that is new each round, and not only in its ties.
    combats: tuple[Rounds, ...] = ()  # one for each of `orders`
    groups: tuple[Slot, ...] = ()  # everyone, with those who share a turn, before anything is rolled or drawn
    shuffles: tuple[int, ...] = ()  # the rounds of the first combat for which a deck is shuffled again
    spares: tuple[Spare, ...] = ()
    holder: tuple[Combatant, ...] = ()  # who starts with the initiative
