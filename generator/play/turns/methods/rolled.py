"""Everyone rolls and adds their bonus, once or in every round."""

from dataclasses import replace
from functools import partial

from generator.core.problems import BadValue
from generator.dice.rolls import Dice, keeping
from generator.formula.figure import Missing
from generator.formula.values import as_number
from generator.play.combatants.combatant import Combatant
from generator.play.turns import rounds as by_round
from generator.play.turns.lineup import Lineup
from generator.play.turns.needs import dice_of, how_many, unranked_slot
from generator.play.turns.ranking import ranked, slot_roller, with_further_passes, with_further_turns
from generator.play.turns.slots import Rounds, Slot, Spare, TurnOrder, Turns
from generator.rules.initiative import RolledInitiative

_SPARES = 9  # enough to fill a sheet of cards
_FOE_ROLLS_ON_A_SPARE = 8


def rolled_turns(initiative: RolledInitiative, lineup: Lineup) -> Turns:
    slots = _slots(initiative, lineup)
    if by_round.is_new_each_round(initiative.each_round, lineup.rules):
        combats = (_combat(initiative, number, lineup) for number in lineup.combat_numbers)
        return by_round.round_by_round(combats, slots, lineup)
    orders = tuple(_order(slots, initiative, number, lineup, lineup) for number in lineup.combat_numbers)
    ambush, redraw = by_round.ambush_round(orders[0], lineup), partial(_order, slots, initiative, 1, lineup)
    rounds = by_round.with_ties_drawn_again(orders[0], ambush, initiative.ranking, lineup, redraw)
    return Turns(orders=orders, ambush_round=ambush, rounds=rounds, spares=_spares(initiative, lineup))


def _combat(initiative: RolledInitiative, number: int, lineup: Lineup) -> Rounds:
    rounds = by_round.each_rounds_lineup(lineup, number)
    return tuple(_order(_slots(initiative, acting), initiative, number, acting, acting) for acting in rounds)


def _rolls_their_own(combatant: Combatant, lineup: Lineup) -> bool:
    return lineup.encounter.settings.players_roll and combatant.entry.player


def _slots(initiative: RolledInitiative, lineup: Lineup) -> list[Slot]:
    def slot_of(combatant: Combatant) -> Slot:
        may_be_unknown = _rolls_their_own(combatant, lineup)
        slot = unranked_slot(combatant, initiative.ranking, may_be_unknown)
        return _with_advantage(replace(slot, dice=dice_of(combatant, initiative.dice, may_be_unknown)), initiative)

    def fortune(combatant: Combatant) -> tuple[int, int]:
        return how_many(initiative.turns, combatant), how_many(initiative.ranking.passes, combatant)

    return lineup.shared_slots(map(slot_of, lineup.combatants), initiative.sharing, fortune=fortune)


def _with_advantage(slot: Slot, initiative: RolledInitiative) -> Slot:
    """The first of the two rolls is the one that it would have had anyway."""
    if not (slot.dice and initiative.advantage):
        return slot
    figures = slot.leader.figures
    try:
        value = figures.evaluate(initiative.advantage).value
        if isinstance(value, Missing) or not as_number(value):
            return slot
        advantage = 1 if as_number(value) > 0 else -1
        dice = keeping(1, (slot.dice, slot.dice), lowest=advantage != initiative.ranking.sign)
        return replace(slot, advantage=advantage, dice=dice)
    except BadValue as error:
        figures.report(initiative.advantage, str(error))
        return slot


def _order(slots: list[Slot], initiative: RolledInitiative, number: int, dice: Lineup, lots: Lineup) -> TurnOrder:
    """`dice` seeds the rolls and `lots` the ties. Players who roll their own come last, with no total."""
    rolled, left_to_players = [], []
    for slot in with_further_turns(slots, initiative.turns):
        if any(_rolls_their_own(member, dice) for member in slot.members):
            left_to_players.append(slot)
        else:
            roll = slot_roller(dice, "initiative", number, slot).roll(slot.dice or Dice())
            rolled.append(replace(slot, roll=roll, total=roll + slot.modifier))
    order = ranked(rolled, initiative, partial(slot_roller, lots, "tie", number))
    return (*with_further_passes(order, initiative.ranking), *left_to_players)


def _spares(initiative: RolledInitiative, lineup: Lineup) -> tuple[Spare, ...]:
    """Rolls for foes can be made in advance only if all foes roll the same dice."""
    players = tuple(combatant for combatant in lineup.combatants if combatant.entry.player)
    party, dice = replace(lineup.reseeded("spare"), combatants=players), initiative.dice
    slots, spares = _slots(initiative, party), []
    for number in range(1, _SPARES + 1):
        roller = lineup.roller("spare dice", number, "", 0)
        foe_rolls = tuple(roller.roll(dice) for _ in range(_FOE_ROLLS_ON_A_SPARE)) if isinstance(dice, Dice) else ()
        spares.append(Spare(_order(slots, initiative, number, party, party), foe_rolls))
    return tuple(spares)
