"""How one round differs from the next: by an ambush, by ties that are drawn again, or by a whole new order."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from generator.core import limits
from generator.core.problems import refusal
from generator.formula.syntax import Formula
from generator.play.figures.game_figures import GameFigures
from generator.play.turns.lineup import Lineup
from generator.play.turns.ranking import turns_of
from generator.play.turns.slots import Rounds, Slot, TurnOrder, Turns
from generator.rules.initiative import LastResort, Ranking


def ambush_round(order: TurnOrder, lineup: Lineup) -> TurnOrder | None:
    """Round one: the ambushers in their usual order, and then the rest. Reinforcements are not there yet."""
    ambushers = lineup.called(lineup.encounter.ambush)
    if not ambushers:
        return None
    present = [combatant for combatant in lineup.combatants if combatant.entry.arrives == 1]
    ambushing = turns_of([combatant for combatant in present if combatant in ambushers], order)
    slots = [replace(slot, is_an_ambush=True) for slot in ambushing]
    if not _ambushers_act_alone(lineup):
        slots += turns_of([combatant for combatant in present if combatant not in ambushers], order)
    return tuple(sorted(slots, key=lambda slot: slot.pass_number))


def _ambushers_act_alone(lineup: Lineup) -> bool:
    return lineup.rules.get("ambushround").value == "alone"


def with_ties_drawn_again(
    order: TurnOrder, ambush: TurnOrder | None, ranking: Ranking, lineup: Lineup, redraw: Callable[[Lineup], TurnOrder]
) -> Rounds | None:
    """None unless `order` has ties that are drawn again each round. `redraw` orders it by another lineup's lots."""
    each_round = ranking.ties_each_round
    if not each_round or lineup.rules.evaluate(each_round).value is not True:
        return None
    if not any(slot.tie is LastResort.LOT for slot in order):
        return None
    later = (redraw(lineup.reseeded(f"round {number}")) for number in range(2, lineup.round_count + 1))
    return (order if ambush is None else ambush, *later)


def is_new_each_round(each_round: Formula | None, rules: GameFigures) -> bool:
    return each_round is not None and rules.holds(each_round)


def each_rounds_lineup(lineup: Lineup, combat: int) -> Iterator[Lineup]:
    """Those who act in each round, with rolls of its own. Only the first combat opens with the ambush."""
    encounter = lineup.encounter
    rolls = encounter.orders * lineup.round_count * len(lineup.combatants) * max(encounter.variants, 1)
    if rolls > limits.ORDER_ROLLS:
        most = f"the limit for orders × rounds × combatants × variants is {limits.ORDER_ROLLS:,}"
        raise refusal(f"that is too many rolls; {most}", encounter.where)
    for late in (each for each in lineup.combatants if each.entry.arrives > lineup.round_count):
        message = (
            f"{late.character.name} arrives after the last round that is printed; add rounds: {late.entry.arrives}"
        )
        lineup.rules.problems.warn(late.entry.where, message)
    ambushers = lineup.called(encounter.ambush) if combat == 1 and _ambushers_act_alone(lineup) else ()
    for number in range(1, lineup.round_count + 1):
        acting = ambushers if ambushers and number == 1 else lineup.combatants
        seeded = lineup if number == 1 else lineup.reseeded(f"round {number}")
        yield replace(seeded, combatants=tuple(each for each in acting if each.entry.arrives <= number))


def round_by_round(combats: Iterable[Rounds], groups: Iterable[Slot], lineup: Lineup) -> Turns:
    """For an order that is new each round."""
    first, *further = combats
    ambush = ambush_round(first[0], lineup)
    rounds = first if ambush is None else (ambush, *first[1:])
    return Turns(
        orders=tuple(combat[0] for combat in (first, *further)),
        ambush_round=ambush,
        rounds=rounds,
        combats=(rounds, *further),
        groups=tuple(groups),
    )
