"""Nobody rolls. The encounter says who starts with the initiative, and they are listed first."""

from generator.play.turns.lineup import Lineup
from generator.play.turns.slots import Slot, Turns
from generator.rules.initiative import AwardedInitiative


def awarded_turns(initiative: AwardedInitiative, lineup: Lineup) -> Turns:
    ambushers = lineup.called(lineup.encounter.ambush)
    holder = lineup.called(lineup.encounter.initiative) or ambushers
    slots = lineup.shared_slots((Slot((combatant,)) for combatant in lineup.combatants), initiative.sharing)
    order = tuple(sorted(slots, key=lambda slot: set(slot.members).isdisjoint(holder)))
    return Turns(orders=(order,) * lineup.encounter.orders, holder=holder)
