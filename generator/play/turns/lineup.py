"""A fight before anyone has a place in it, and who will share a turn."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, replace

from generator.dice.seeded import Roller
from generator.model.encounter import Encounter
from generator.names import fold, unknown
from generator.play.combatant import Combatant
from generator.play.game_figures import GameFigures
from generator.play.turns.slots import Slot
from generator.problems import Named
from generator.rules.initiative import Sharing


@dataclass(frozen=True)
class Lineup:
    encounter: Encounter
    fight_id: str  # seeds every roll
    rules: GameFigures
    combatants: tuple[Combatant, ...]

    def roller(self, purpose: str, number: int, entry: str, copy: int) -> Roller:
        return Roller(self.encounter.settings.seed, self.fight_id, purpose, number, entry, copy)

    def reseeded(self, occasion: str) -> "Lineup":
        """The same combatants with rolls of their own, for another round or a spare order."""
        return replace(self, fight_id=f"{self.fight_id}/{occasion}")

    def called(self, name: Named | None) -> tuple[Combatant, ...]:
        """Those whom a name picks out: a side, a kind of foe, or one combatant."""
        if name is None:
            return ()
        called = tuple(each for each in self.combatants if fold(name.text) in map(fold, _answers_to(each)))
        if not called:
            known = (*(each.entry.side for each in self.combatants), *(each.id for each in self.combatants))
            self.rules.problems.error(name.where, unknown("side or combatant", name.text, known))
        return called

    def shared_slots(
        self, slots: Iterable[Slot], sharing: Sharing, otherwise: Callable[[Slot], Hashable] = lambda slot: slot.leader
    ) -> list[Slot]:
        """One slot for each side or set of copies that shares a turn. The rest are grouped by `otherwise`."""
        copies_share = sharing.copies_roll_once is not None and self.rules.holds(sharing.copies_roll_once)
        groups: dict[Hashable, list[Slot]] = {}
        for slot in slots:
            combatant = slot.leader
            group: Hashable
            if sharing.by_side:
                group = combatant.team
            elif copies_share and not combatant.entry.player:
                group = combatant.entry.key.lower(), combatant.team, slot.bonus.value, slot.tiebreaks
            else:
                group = otherwise(slot)
            groups.setdefault(group, []).append(slot)
        return [_one_slot(group, sharing) for group in groups.values()]


def _answers_to(combatant: Combatant) -> tuple[str, ...]:
    entry = combatant.entry
    return combatant.team, entry.side, combatant.id, combatant.name, entry.key, combatant.character.name


def _one_slot(group: list[Slot], sharing: Sharing) -> Slot:
    """A side goes by its best member."""
    best = max(group, key=lambda slot: (slot.modifier, slot.tiebreaks))
    members = tuple(slot.leader for slot in group)
    return replace(best, members=members, together=len(members) > 1 and bool(sharing.together))
