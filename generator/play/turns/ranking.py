"""Putting slots in order of their totals, which rolled and fixed initiative both do."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise

from generator.dice.seeded import Roller
from generator.formula.figure import UNKNOWN, Figure
from generator.names import fold, in_words
from generator.play.character import CharacterFigures
from generator.play.combatant import Combatant
from generator.play.game_figures import GameFigures
from generator.play.turns.lineup import Lineup
from generator.play.turns.slots import LastResort, Slot, TurnOrder
from generator.problems import Problems
from generator.rules.definitions import Definition
from generator.rules.initiative import FixedInitiative, Ranking, RolledInitiative

Ranked = RolledInitiative | FixedInitiative
ROUNDS = 10  # that a fight sheet provides for
_LOTS = 2**64


def bonus_of(figures: GameFigures, ranking: Ranking) -> Figure:
    return figures.evaluate(ranking.value) if ranking.value else Figure(0)


def lacking(fresh: GameFigures) -> list[Definition]:
    """The fields that the turn order needs and that were left out. Nothing may have been asked of `fresh` yet."""
    initiative = fresh.game.initiative
    if not isinstance(initiative, Ranked):
        return []
    for name in initiative.ranking.ties:
        fresh.get(fold(name))
    bonus_of(fresh, initiative.ranking)
    consulted = (fresh.schema.definitions.get(key) for key, figure in fresh.known.items() if figure.value is UNKNOWN)
    return [definition for definition in consulted if definition and not definition.formula]


def unranked_slot(combatant: Combatant, initiative: Ranked, may_be_unknown: bool = False) -> Slot:
    figures, ties = combatant.figures, initiative.ranking.ties
    bonus = bonus_of(figures, initiative.ranking)
    needed = [bonus.value, *(figures.get(fold(name)).value for name in ties)]
    numbers = [value for value in needed if isinstance(value, int | Fraction)]
    if len(numbers) == len(needed) or may_be_unknown:
        return Slot((combatant,), bonus, tuple(numbers[1:]))
    missing = lacking(CharacterFigures(figures.character, Problems(), figures.house_rules))
    what = in_words([definition.id for definition in missing]) or f"a number for {initiative.label}"
    figures.problems.error(figures.where, f"the turn order needs {what} for {figures.name}; add it")
    return Slot((combatant,), tiebreaks=(0,) * len(ties))


def slot_roller(lineup: Lineup, purpose: str, number: int, slot: Slot) -> Roller:
    """A side's slot is seeded by the side, so that one more member changes nothing."""
    if lineup.encounter.game.initiative.sharing.by_side:
        return lineup.roller(purpose, number, slot.leader.team, 0)
    return lineup.roller(purpose, number, slot.leader.entry.key, slot.leader.copy)


def ranked(slots: Iterable[Slot], initiative: Ranked, lots: Callable[[Slot], Roller]) -> TurnOrder:
    """Highest first, each tie marked with what settled it."""

    def place(slot: Slot) -> tuple[object, ...]:
        lot = lots(slot).below(_LOTS) if initiative.ranking.random_ties else 0
        tiebreaks = [-value for value in slot.tiebreaks]
        return -(slot.total or 0), tiebreaks, lot, slot.leader.entry.key.lower(), slot.leader.copy

    order = sorted(slots, key=place)
    if initiative.sharing.together:
        order = _tied_teammates_joined(order)
    marked = [replace(ahead, tie=_tie(ahead, behind, initiative)) for ahead, behind in pairwise(order)]
    return (*marked, *order[-1:])


def _tied_teammates_joined(order: list[Slot]) -> list[Slot]:
    joined: dict[Hashable, Slot] = {}
    for slot in order:
        key = slot.leader.team, slot.total, slot.tiebreaks
        first = joined.get(key)
        joined[key] = replace(first, members=first.members + slot.members, together=True) if first else slot
    return list(joined.values())


def _tie(ahead: Slot, behind: Slot, initiative: Ranked) -> str | LastResort | None:
    if ahead.total != behind.total:
        return None
    for name, mine, theirs in zip(initiative.ranking.ties, ahead.tiebreaks, behind.tiebreaks, strict=True):
        if mine != theirs:
            return name
    return LastResort.LOT if initiative.ranking.random_ties else LastResort.GM


def ambush_round(order: TurnOrder, lineup: Lineup) -> TurnOrder | None:
    """Round one: the ambushers in their usual order, and then the rest. Reinforcements are not there yet."""
    ambushers = lineup.called(lineup.encounter.ambush)
    if not ambushers:
        return None
    present = [combatant for combatant in lineup.combatants if combatant.entry.arrives == 1]
    first = _turns_of([combatant for combatant in present if combatant in ambushers], order)
    if lineup.rules.get("ambushround").value == "alone":
        return first
    return first + _turns_of([combatant for combatant in present if combatant not in ambushers], order)


def _turns_of(acting: Sequence[Combatant], order: TurnOrder) -> TurnOrder:
    slots = []
    for slot in order:
        if members := tuple(member for member in slot.members if member in acting):
            slots.append(replace(slot, members=members, together=slot.together and len(members) > 1))
    following = [*slots[1:], None]
    return tuple(
        slot if behind and behind.total == slot.total else replace(slot, tie=None)
        for slot, behind in zip(slots, following, strict=False)
    )


def round_by_round(
    order: TurnOrder,
    ambush: TurnOrder | None,
    initiative: Ranked,
    lineup: Lineup,
    redraw: Callable[[Lineup], TurnOrder],
) -> tuple[TurnOrder, ...] | None:
    """None unless `order` has ties that are drawn again each round. `redraw` orders it by another lineup's lots."""
    each_round = initiative.ranking.ties_each_round
    if not each_round or lineup.rules.evaluate(each_round).value is not True:
        return None
    if not any(slot.tie is LastResort.LOT for slot in order):
        return None
    later = (redraw(lineup.reseeded(f"round {number}")) for number in range(2, ROUNDS + 1))
    return (order if ambush is None else ambush, *later)
