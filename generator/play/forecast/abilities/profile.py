"""One kind of combatant: what it can stand, and what it can do."""

import math
from functools import cache
from typing import NamedTuple

from generator.formula.figure import Figure
from generator.play.figures.character import CharacterFigures
from generator.play.forecast.abilities.repertoire import Repertoire
from generator.rules.combat import Combat

States = frozenset[str]


class Upkeep(NamedTuple):
    """What happens as a turn starts."""

    regains: int
    recoveries: tuple[tuple[str, float], ...]


class Profile:
    """Raises NotKnown if a figure that every fight needs was left out."""

    def __init__(self, figures: CharacterFigures, combat: Combat) -> None:
        self.figures, self.combat = figures, combat
        self.repertoire = Repertoire(figures, combat)
        working = self.repertoire.working
        self.health = math.ceil(working.number(combat.out_at))
        self.taken = int(working.number(combat.taken)) if combat.taken else _damage_of(figures)
        self.can_rise = working.holds(combat.can_rise, default=False)
        self.knockout_damage = working.number(combat.knockout.damage) if combat.knockout else 0
        self.knockout_chance = working.chance(combat.knockout.chance) if combat.knockout else 0
        self.states = frozenset(state.name for state in combat.states if working.holds(state.starts, default=False))
        self.turn_takers = frozenset(state.name for state in combat.states if state.loses_turn)
        self.turn, self.between_turns = working.amounts(combat.turn), working.amounts(combat.between_turns)
        self.upkeep = cache(self._upkeep)

    def _upkeep(self, states: States, hurt: int) -> Upkeep:
        working = self.repertoire.working.having({"states": Figure(tuple(sorted(states))), "hurt": Figure(hurt)})
        passing = (each for each in self.combat.states if each.recovers and each.name in states)
        recoveries = tuple((state.name, working.chance(state.recovers)) for state in passing)
        return Upkeep(int(working.number(self.combat.regains)), recoveries)


def _damage_of(figures: CharacterFigures) -> int:
    damage = figures.get("damage").value if "damage" in figures.schema.definitions else 0
    return damage if isinstance(damage, int) else 0
