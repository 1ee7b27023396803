"""A game that extends 5e keeps its own meaning for the words that 5e also uses."""

import pytest

from tests.table import item, values

FIGHTER = "class: Fighter 5\nstats: {STR: 16, DEX: 12, CON: 14}\n"


def extended(table, game, character):
    table.write("campaign.yaml", "game: own")
    table.write("games/own.yaml", f"extends: 5e\n{game}")
    report = table.character(FIGHTER + character)
    assert table.problems() == [] and "Extra Attack" in table.printed("characters/test")
    return report


@pytest.mark.parametrize(
    ("key", "field", "value"),
    [
        ("tools", "text", "Lute"),
        ("coins", "integer", 12),
        ("exhaustion", "{default: 0, max: 10}", 8),
        ("subclass", "{type: choice, choices: [Duellist]}", "Duellist"),
        ("forms", "text", "many"),
        ("units", "integer", 3),
    ],
)
def test_a_field(table, key, field, value):
    assert values(extended(table, f"fields: {{{key}: {field}}}", f"{key}: {value}"))[key] == value


@pytest.mark.parametrize("key", ["tools", "coins", "feats", "classes", "subclasses", "companions"])
def test_a_list(table, key):
    game = f"lists: {{{key}: {{open: yes, fields: {{bonus: integer}}}}}}"
    assert item(extended(table, game, f"{key}: {{Fighter: {{bonus: 2}}}}"), key, "Fighter")["bonus"] == 2


@pytest.mark.parametrize(
    ("list_id", "key"),
    [
        *(("weapons", key) for key in ("category", "mastery", "extra_damage", "enchantment")),
        *(("spells", key) for key in ("prepared", "effect", "dc", "ability", "tier")),
    ],
)
def test_a_field_of_an_item(table, list_id, key):
    game = f"lists: {{{list_id}: {{fields: {{{key}: text}}}}}}"
    assert item(extended(table, game, f"{list_id}: {{Club: {{{key}: odd}}}}"), list_id, "Club")[key] == "odd"
