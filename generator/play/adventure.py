"""An adventure with everything rolled."""

from collections.abc import Mapping
from dataclasses import dataclass

from generator.core.problems import Problems
from generator.model.adventure import Adventure
from generator.model.written import Grid, Prose, within
from generator.play.audit import audit_fights
from generator.play.fights.fight import Fight
from generator.play.fights.rolling import booked_fights
from generator.play.figures.character import CharacterFigures
from generator.play.figures.game_figures import GameFigures, HouseRules
from generator.play.scenes.wanderers import figures_outside_a_fight
from generator.play.tables.roll_tables import RolledTable, roll_tables


@dataclass(frozen=True)
class RolledAdventure:
    adventure: Adventure
    rules: GameFigures
    fights: Mapping[str, Fight]  # by the ids of their encounters
    creatures: Mapping[str, CharacterFigures]  # by name
    tables: Mapping[str, RolledTable]  # by name


def roll_adventure(adventure: Adventure, problems: Problems) -> RolledAdventure:
    seed, owner_id = adventure.settings.seed, f"adventures/{adventure.id}"
    if adventure.table:
        owner_id += f"/table {adventure.table}"
    fights = {fight.encounter.id: fight for fight in booked_fights(adventure.fights, problems)}
    audit_fights(*fights.values())
    parts = (part for section in adventure.sections for part in within(section.parts))
    tables = [part.roll for part in parts if isinstance(part, Grid | Prose) and part.roll]
    return RolledAdventure(
        adventure=adventure,
        rules=GameFigures(adventure.game, HouseRules.of(adventure.settings), adventure.where, problems),
        fights=fights,
        creatures={
            name: figures_outside_a_fight(creature, seed, owner_id, name, 1, problems)
            for name, creature in adventure.creatures.items()
        },
        tables={rolled.table.name: rolled for rolled in roll_tables(tables, seed, owner_id)},
    )
