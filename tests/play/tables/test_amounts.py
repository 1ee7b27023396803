"""Dice in an item's count, and leading the name of a find."""

import hashlib
import json

import pytest

from tests.table import item, page_text


def rolled(count, sides, *key):
    """As docs/development/promises.md describes a roll."""
    draws = (hashlib.sha256(f"{json.dumps(key)}#{number}".encode()).hexdigest() for number in range(count))
    return sum(int(draw, 16) % sides + 1 for draw in draws)


def finds(table, loot):
    return [(find["name"], find["count"]) for find in table.encounter(f"foes: [rat]\nloot: {loot}")["loot"]]


@pytest.mark.parametrize(
    ("name", "count", "sides", "words"),
    [
        ("3d6 gp", 3, 6, lambda total: f"{total} gp"),
        ("3d6gp", 3, 6, lambda total: f"{total} gp"),
        ("d8 gems", 1, 8, lambda total: f"{total} gems"),
        ("2d6 x 10 sp", 2, 6, lambda total: f"{total * 10} sp"),
        ("1d4 + 1 potions", 1, 4, lambda total: f"{total + 1} potions"),
        ("2d6 +1 arrows", 2, 6, lambda total: f"{total} × +1 arrows"),
    ],
)
def test_dice_that_lead_a_finds_name_are_rolled(with_rat, name, count, sides, words):
    assert finds(with_rat, f"[{name}]") == [(words(rolled(count, sides, 1, "test", "amount", 1, f"/{name}", 0)), None)]


def test_other_dice_in_a_name_stay(with_rat):
    names = ["Potion (2d4 + 2)", "2d6-foot pole", "D20 pendant", "2d6"]
    assert finds(with_rat, json.dumps(names)) == [(name, None) for name in names]
    assert finds(with_rat, "[{name: d20 of fate, count: 1}, 1d4-4 gems]") == [("d20 of fate", 1)]


def test_a_tables_results_roll_the_dice_of_its_rows(fifth):
    fifth.write("scenes/s.yaml", "tables: {Road: [3d20 crows]}")
    key = fifth.printed("scenes/s/gm")
    assert "3d20 crows" in key and f" {rolled(3, 20, 1, 'scenes/s', 'amount', 0, 'road', 0)} crows" in key


def test_an_items_count_is_rolled_once_for_the_sheet_and_every_fight(with_rat):
    darts = rolled(1, 20, 1, "", "item/count", 0, "test/gear/darts", 1)
    assert darts != 10  # the average, which it would be if it were not rolled
    sheet = with_rat.character(f"stats: {{DEX: 10}}\ngear: [{{name: Darts, count: 1d20}}]\nspent: {{Darts: {darts}}}")
    fight = with_rat.encounter("party: [test]\nfoes: [rat]\nseed: 5")
    assert item(sheet, "gear", "Darts")["count"] == item(fight["combatants"][0], "gear", "Darts")["count"] == darts
    assert with_rat.problems() == []


def test_a_foes_copies_share_the_count_that_their_stat_block_prints(with_rat):
    darts = rolled(2, 20, 1, "test", "item/count", 0, "rat/gear/darts", 1)
    fight = with_rat.encounter("foes: [{use: rat, count: 2, gear: [{name: Darts, count: 2d20}]}]")
    assert [item(rat, "gear", "Darts")["count"] for rat in fight["combatants"]] == [darts, darts]
    with_rat.build(format="html")
    assert f"Darts ×{darts}" in page_text(with_rat.out / "encounters/test/gm.html")
