"""The foes that a table to roll on may bring."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.core.problems import Problems
from generator.model.character import Character
from generator.model.roll_tables import RollTable
from generator.play.audit import audit_character
from generator.play.figures.character import CardsIn, CharacterFigures
from generator.play.tables.loot import Find, roll_loot
from generator.play.tables.roll_tables import rows_within

_MOST_COPIES = 8


class Wanderers(NamedTuple):
    """One kind of foe, as many times as it may turn up. Each has its own health and loot."""

    copies: tuple[CharacterFigures, ...]
    finds: tuple[tuple[Find, ...], ...]

    @property
    def character(self) -> Character:
        return self.copies[0].character


def wanderers_in(tables: Sequence[RollTable], seed: int, owner_id: str, problems: Problems) -> tuple[Wanderers, ...]:
    rows = [row for table in tables for row in rows_within(table)]
    foes: list[Character] = []
    for row in rows:
        if row.foe and row.foe not in foes:
            foes.append(row.foe)
    kinds = []
    for foe in foes:
        most = max(row.count.highest if row.count else 1 for row in rows if row.foe == foe)
        numbers = range(1, min(max(most, 1), _MOST_COPIES) + 1)
        copies = (figures_outside_a_fight(foe, seed, owner_id, foe.name, copy, problems) for copy in numbers)
        finds = (tuple(roll_loot(foe.loot, seed, owner_id, foe.name, copy)) for copy in numbers)
        kinds.append(Wanderers(tuple(copies), tuple(finds)))
    return tuple(kinds)


def figures_outside_a_fight(
    character: Character, seed: int, owner_id: str, key: str, copy: int, problems: Problems
) -> CharacterFigures:
    figures = CharacterFigures(character, problems, cards_in=CardsIn.NO_DECK)
    if character.kind == "foe":
        figures.roll_for_fight(seed, owner_id, key, copy)
    else:
        figures.roll_for_sheet()
    audit_character(figures)
    return figures
