"""Everyone rolls once, and adds their bonus."""

from dataclasses import dataclass, replace
from functools import partial

from generator.play.combatant import Combatant
from generator.play.turns.lineup import Lineup
from generator.play.turns.ranking import ambush_round, ranked, round_by_round, slot_roller, unranked_slot
from generator.play.turns.slots import Ordered, Slot, Spare, TurnOrder
from generator.rules.initiative import RolledInitiative

_SPARES = 9  # enough to fill a sheet of cards
_FOE_ROLLS_ON_A_SPARE = 8


@dataclass(frozen=True)
class RolledTurns(Ordered):
    initiative: RolledInitiative


def rolled_turns(initiative: RolledInitiative, lineup: Lineup) -> RolledTurns:
    slots = _slots(initiative, lineup)
    orders = tuple(
        _order(slots, initiative, number, lineup, lineup) for number in range(1, lineup.encounter.orders + 1)
    )
    ambush = ambush_round(orders[0], lineup)
    rounds = round_by_round(orders[0], ambush, initiative, lineup, partial(_order, slots, initiative, 1, lineup))
    return RolledTurns(
        initiative, orders=orders, ambush_round=ambush, rounds=rounds, spares=_spares(initiative, lineup)
    )


def _rolls_their_own(combatant: Combatant, lineup: Lineup) -> bool:
    return lineup.encounter.settings.players_roll and combatant.entry.player


def _slots(initiative: RolledInitiative, lineup: Lineup) -> list[Slot]:
    singly = (unranked_slot(each, initiative, _rolls_their_own(each, lineup)) for each in lineup.combatants)
    return lineup.shared_slots(singly, initiative.sharing)


def _order(slots: list[Slot], initiative: RolledInitiative, number: int, dice: Lineup, lots: Lineup) -> TurnOrder:
    """`dice` seeds the rolls and `lots` the ties. Players who roll their own come last, with no total."""
    rolled, left_to_players = [], []
    for slot in slots:
        if any(_rolls_their_own(member, dice) for member in slot.members):
            left_to_players.append(slot)
        else:
            roll = slot_roller(dice, "initiative", number, slot).roll(initiative.dice)
            rolled.append(replace(slot, roll=roll, total=roll + slot.modifier))
    return (*ranked(rolled, initiative, partial(slot_roller, lots, "tie", number)), *left_to_players)


def _spares(initiative: RolledInitiative, lineup: Lineup) -> tuple[Spare, ...]:
    players = tuple(combatant for combatant in lineup.combatants if combatant.entry.player)
    party = replace(lineup.reseeded("spare"), combatants=players)
    slots, spares = _slots(initiative, party), []
    for number in range(1, _SPARES + 1):
        roller = lineup.roller("spare dice", number, "", 0)
        foe_rolls = tuple(roller.roll(initiative.dice) for _ in range(_FOE_ROLLS_ON_A_SPARE))
        spares.append(Spare(_order(slots, initiative, number, party, party), foe_rolls))
    return tuple(spares)
