"""Each round, tokens are drawn from a bag, and whoever owns one takes a turn."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from generator.core import limits
from generator.core.problems import refusal
from generator.play.combatants.combatant import Combatant
from generator.play.turns.lineup import Lineup
from generator.play.turns.needs import how_many
from generator.play.turns.rounds import each_rounds_lineup, round_by_round
from generator.play.turns.slots import Rounds, Slot, TurnOrder, Turns
from generator.rules.initiative import BagInitiative


def bag_turns(initiative: BagInitiative, lineup: Lineup) -> Turns:
    groups = _groups(initiative, lineup)
    if sum(tokens_of(initiative, group) for group in groups) > limits.BAG:
        raise refusal(f"the bag has too many tokens; the limit is {limits.BAG:,}", lineup.encounter.where)
    if lineup.encounter.settings.players_roll:
        return Turns(orders=(tuple(groups),) * lineup.encounter.orders, groups=tuple(groups))
    combats = (_combat(initiative, number, lineup) for number in lineup.combat_numbers)
    return round_by_round(combats, groups, lineup)


def tokens_of(initiative: BagInitiative, group: Slot) -> int:
    """Those who share put all of theirs in, and any of them may take the turn."""
    return sum(how_many(initiative.tokens, member) for member in group.members)


def _groups(initiative: BagInitiative, lineup: Lineup) -> list[Slot]:
    return lineup.shared_slots((Slot((each,)) for each in lineup.combatants), initiative.sharing)


def _combat(initiative: BagInitiative, number: int, lineup: Lineup) -> Rounds:
    ambushers = lineup.called(lineup.encounter.ambush) if number == 1 else ()
    first, *later = each_rounds_lineup(lineup, number)
    return _drawn(initiative, first, number, ambushers), *(_drawn(initiative, acting, number, ()) for acting in later)


def _drawn(initiative: BagInitiative, acting: Lineup, combat: int, ambushers: Sequence[Combatant]) -> TurnOrder:
    """An ambusher's tokens all come out before the round can end."""
    bag: list[Slot | None] = [None] if initiative.end_of_round else []
    for group in _groups(initiative, acting):
        bag += [group] * tokens_of(initiative, group)
    order, has_ended = [], False
    turns: Counter[Combatant] = Counter()
    for token in acting.roller("bag", combat, "", 0).shuffled(bag):
        if token is None:
            has_ended = True
        elif not has_ended or any(member in ambushers for member in token.members):
            turns[token.leader] += 1
            order.append(replace(token, turn=turns[token.leader]))
    return tuple(order)
