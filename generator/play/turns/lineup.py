"""A fight before anyone has a place in it, and who will share a turn."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, replace

from generator.core.problems import Named
from generator.dice.odds import average
from generator.dice.seeded import Roller
from generator.model.encounter import Encounter
from generator.play.combatants.combatant import Combatant
from generator.play.figures.game_figures import GameFigures
from generator.play.turns.slots import Slot
from generator.rules.initiative import Sharing, sign_of
from generator.text.names import fold, unknown
from generator.text.numerals import Number

USUAL_ROUNDS = 10  # that a fight sheet provides for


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
        if not called and fold(name.text) not in self.encounter.awaited:
            known = (*(each.entry.side for each in self.combatants), *(each.id for each in self.combatants))
            self.rules.problems.error(name.where, unknown("side or combatant", name.text, known))
        return called

    @property
    def round_count(self) -> int:
        return self.encounter.rounds or USUAL_ROUNDS

    @property
    def combat_numbers(self) -> range:
        return range(1, self.encounter.orders + 1)

    def shared_slots(
        self,
        slots: Iterable[Slot],
        sharing: Sharing,
        otherwise: Callable[[Slot], Hashable] = lambda slot: slot.leader,
        fortune: Callable[[Combatant], Hashable] = lambda combatant: None,
    ) -> list[Slot]:
        """One slot for each side, group or set of copies that shares a turn. The rest are grouped by `otherwise`.

        Copies share only if they have the same `fortune`: whatever, besides their slot, bears on their place.
        """
        groups: dict[Hashable, list[Slot]] = {}
        for slot in slots:
            combatant, entry = slot.leader, slot.leader.entry
            group: Hashable
            if sharing.by_side:
                group = combatant.team
            elif entry.group:
                group = fold(entry.group)
            elif not entry.player and self._shares_with_its_copies(combatant, sharing):
                group = (
                    entry.key.lower(),
                    combatant.team,
                    slot.bonus.value,
                    slot.tiebreaks,
                    slot.dice,
                    fortune(combatant),
                )
            else:
                group = otherwise(slot)
            groups.setdefault(group, []).append(slot)
        return [self._one_slot(group, sharing) for group in groups.values()]

    def _shares_with_its_copies(self, combatant: Combatant, sharing: Sharing) -> bool:
        """A house rule is the encounter's, whatever a foe's own file says."""
        if not (formula := sharing.copies_roll_once):
            return False
        is_a_house_rule = formula.names <= self.rules.game.options.keys()
        return (self.rules if is_a_house_rule else combatant.figures).holds(formula)

    def _one_slot(self, group: list[Slot], sharing: Sharing) -> Slot:
        """A side goes by its best member."""
        sign = sign_of(self.encounter.game.initiative)

        def prospects(slot: Slot) -> tuple[Number, tuple[Number, ...]]:
            return sign * (slot.modifier + (average(slot.dice) if slot.dice else 0)), slot.tiebreaks

        members = tuple(slot.leader for slot in group)
        # A group does not go by someone who has yet to arrive.
        present = members if sharing.by_side else Slot(members).first_to_arrive
        best = max((slot for slot in group if slot.leader in present), key=prospects) if len(group) > 1 else group[0]
        return replace(best, members=members, together=len(members) > 1 and bool(sharing.together))


def _answers_to(combatant: Combatant) -> tuple[str, ...]:
    entry = combatant.entry
    return combatant.team, entry.side, entry.group, combatant.id, combatant.name, entry.key, combatant.character.name
