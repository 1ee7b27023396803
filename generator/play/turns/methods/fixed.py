"""Everyone goes by a figure of their own, and only ties are drawn."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial

from generator.dice.seeded import Roller
from generator.play.turns.lineup import Lineup
from generator.play.turns.needs import unranked_slot
from generator.play.turns.ranking import ranked, slot_roller, with_further_passes
from generator.play.turns.rounds import ambush_round, with_ties_drawn_again
from generator.play.turns.slots import Slot, TurnOrder, Turns
from generator.rules.initiative import FixedInitiative


def fixed_turns(initiative: FixedInitiative, lineup: Lineup) -> Turns:
    def tied_teammates(slot: Slot) -> Hashable:
        return (slot.leader.team, slot.bonus.value, slot.tiebreaks) if initiative.sharing.together else slot.leader

    singly = (unranked_slot(combatant, initiative.ranking) for combatant in lineup.combatants)
    shared = lineup.shared_slots(singly, initiative.sharing, tied_teammates)
    slots = [replace(slot, total=slot.modifier) for slot in shared]
    orders = tuple(_order(slots, initiative, number, lineup) for number in lineup.combat_numbers)
    ambush = ambush_round(orders[0], lineup)
    rounds = with_ties_drawn_again(orders[0], ambush, initiative.ranking, lineup, partial(_order, slots, initiative, 1))
    return Turns(orders=orders, ambush_round=ambush, rounds=rounds)


def _order(slots: list[Slot], initiative: FixedInitiative, number: int, lineup: Lineup) -> TurnOrder:
    def lots(slot: Slot) -> Roller:
        if initiative.sharing.together and not initiative.sharing.by_side:
            # Seeded by what the teammates have in common, so that one more of them changes nothing.
            return lineup.roller("tie", number, f"{slot.leader.team} {slot.bonus.value}", 0)
        return slot_roller(lineup, "tie", number, slot)

    return with_further_passes(ranked(slots, initiative, lots), initiative.ranking)
