"""Putting slots in order of their totals, whether those were rolled, drawn or fixed."""

import math
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise

from generator.core import limits
from generator.dice.seeded import Roller
from generator.formula.syntax import Formula
from generator.play.combatants.combatant import Combatant
from generator.play.turns.lineup import Lineup
from generator.play.turns.needs import most_among
from generator.play.turns.slots import Slot, TurnOrder
from generator.rules.initiative import LastResort, Ranked, Ranking

_LOTS = 2**64


def slot_roller(lineup: Lineup, purpose: str, number: int, slot: Slot) -> Roller:
    """A side's slot is seeded by the side, so that one more member changes nothing."""
    if slot.turn > 1:
        purpose = f"{purpose}, turn {slot.turn}"
    if lineup.encounter.game.initiative.sharing.by_side:
        return lineup.roller(purpose, number, slot.leader.team, 0)
    return lineup.roller(purpose, number, slot.leader.entry.key, slot.leader.copy)


def with_further_turns(slots: Iterable[Slot], turns: Formula | None) -> list[Slot]:
    """A slot for each turn that is rolled or drawn apart."""
    if not turns:
        return list(slots)
    return [replace(slot, turn=turn) for slot in slots for turn in range(1, most_among(turns, slot) + 1)]


def ranked(slots: Iterable[Slot], initiative: Ranked, lots: Callable[[Slot], Roller]) -> TurnOrder:
    """Each tie is marked with what settled it."""
    ranking = initiative.ranking

    def place(slot: Slot) -> tuple[object, ...]:
        lot = lots(slot).below(_LOTS) if ranking.last_tie is LastResort.LOT else 0
        tiebreaks = [-value for value in slot.tiebreaks]
        return -ranking.sign * (slot.total or 0), tiebreaks, lot, slot.leader.entry.key.lower(), slot.leader.copy

    order = sorted(slots, key=place)
    if initiative.sharing.together:
        order = _tied_teammates_joined(order)
    marked = [replace(ahead, tie=_tie(ahead, behind, ranking)) for ahead, behind in pairwise(order)]
    return (*marked, *order[-1:])


def _tied_teammates_joined(order: list[Slot]) -> list[Slot]:
    joined: dict[Hashable, Slot] = {}
    for slot in order:
        key = slot.leader.team, slot.total, slot.tiebreaks, slot.turn
        first = joined.get(key)
        joined[key] = replace(first, members=first.members + slot.members, together=True) if first else slot
    return list(joined.values())


def _tie(ahead: Slot, behind: Slot, ranking: Ranking) -> str | LastResort | None:
    if ahead.total != behind.total or ahead.members == behind.members:
        return None
    for name, mine, theirs in zip(ranking.ties, ahead.tiebreaks, behind.tiebreaks, strict=True):
        if mine != theirs:
            return name
    return ranking.last_tie


def with_further_passes(order: TurnOrder, ranking: Ranking) -> TurnOrder:
    """Each pass goes through the same order again, with only those who have another."""
    if not (ranking.passes or ranking.pass_cost):
        return order
    passes = [_passes_of(slot, ranking) for slot in order]
    slots = list(_in_their_own_run([slot for slot, count in zip(order, passes, strict=True) if count]))
    for number in range(2, max(passes, default=0) + 1):
        spent = (number - 1) * ranking.pass_cost
        again = [slot for slot, count in zip(order, passes, strict=True) if count >= number]
        slots += _in_their_own_run(
            [replace(slot, total=(slot.total or 0) - spent, pass_number=number) for slot in again]
        )
    return tuple(slots)


def _passes_of(slot: Slot, ranking: Ranking) -> int:
    if slot.total is None:
        return 1
    counts = [most_among(ranking.passes, slot)] if ranking.passes else []
    if ranking.pass_cost:
        counts.append(max(1, math.ceil(Fraction(slot.total, ranking.pass_cost))))
    return min(*counts, limits.TURNS_EACH)


def turns_of(acting: Sequence[Combatant], order: TurnOrder) -> TurnOrder:
    slots = []
    for slot in order:
        if members := tuple(member for member in slot.members if member in acting):
            slots.append(replace(slot, members=members, together=slot.together and len(members) > 1))
    return _in_their_own_run(slots)


def _in_their_own_run(slots: list[Slot]) -> TurnOrder:
    """Taken from a longer order, so one may have been tied with a slot that is no longer behind it."""
    following = [*slots[1:], None]
    return tuple(
        slot if behind and behind.total == slot.total else replace(slot, tie=None)
        for slot, behind in zip(slots, following, strict=False)
    )
