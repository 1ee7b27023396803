"""What a 5e player chooses, and the names by which a GM may call it."""

import json

import pytest

from tests.table import SHARED, item, values

STATS = "stats: {STR: 16, DEX: 16, CON: 14, INT: 10, WIS: 10, CHA: 18}\n"
REVISED = "house_rules: {edition: 2024}\n"
WARLOCK = f"""class: Warlock 5
{STATS}{REVISED}spells:
  Chill Touch: {{level: 0, attack: yes, damage: 1d10, scales: yes}}
  Eldritch Blast: {{level: 0, attack: yes, damage: 1d10, beams: yes}}
"""


@pytest.mark.parametrize(
    ("features", "touch", "blast"),
    [
        ("[Agonizing Blast]", "2d10", "1d10+4"),
        ("[Agonizing Blast (Chill Touch)]", "2d10+4", "1d10"),
        ("[Agonizing Blast: Chill Touch]", "2d10+4", "1d10"),
        ("[Agonizing Blast (Chill Touch), Agonizing Blast (Eldritch Blast)]", "2d10+4", "1d10+4"),
    ],
)
def test_agonizing_blast(fifth, features, touch, blast):
    report = fifth.character(f"{WARLOCK}features: {features}")
    assert [item(report, "spells", name)["hit"] for name in ("Chill Touch", "Eldritch Blast")] == [touch, blast]
    assert fifth.problems() == []


def test_a_cantrip_that_they_lack_is_queried(fifth):
    fifth.character(WARLOCK + "features: [Agonizing Blast (Chil Touch)]")
    assert "a cantrip that they do not have" in fifth.problem()


def test_brackets_after_another_feature_assume_nothing(fifth):
    report = fifth.character(f"class: Rogue 1\n{STATS}weapons: [Shortbow]\nfeatures: [Archery (lost)]")
    assert item(report, "weapons", "Shortbow")["attack"] == 5


@pytest.mark.parametrize("prepared", ["yes", "no"])
def test_a_domain_spell_is_always_prepared(fifth, prepared):
    spells = f"spells: {{Bless: {{prepared: {prepared}}}, Bane: {{prepared: {prepared}}}}}"
    report = fifth.character(f"class: Cleric 3\nsubclass: Life\n{STATS}{spells}")
    assert [item(report, "spells", name)["preparation"] for name in ("Bless", "Bane")] == ["always", prepared]


ROGUE = f"class: Rogue 1\n{STATS}{REVISED}"


def test_only_chosen_masteries_print(fifth):
    weapons = "weapons: [Dagger, {use: Rapier, name: Sting}, Mace]\n"
    fifth.character(f"{ROGUE}{weapons}weapon_masteries: [Rapier, Dagger]")
    sheet = fifth.printed("characters/test")
    assert "Nick:" in sheet and "Vex:" in sheet and "Sap:" not in sheet and fifth.problems() == []


@pytest.mark.parametrize(("weapons", "boxes"), [("Dagger, Dagger +1, Rapier", 0), ("Dagger, Rapier, Mace", 3)])
def test_more_kinds_than_masteries_get_boxes(fifth, weapons, boxes):
    fifth.character(f"{ROGUE}weapons: [{weapons}]")
    sheet = fifth.printed("characters/test")
    assert sheet.count("· [1 boxes]") == boxes and ("Tick the 2 kinds" in sheet) == bool(boxes)


def test_too_many_masteries_are_queried(fifth):
    fifth.character(ROGUE + "weapon_masteries: [Rapier, Dagger, Mace]")
    assert "more weapon masteries" in fifth.problem()


def test_a_barbarian_masters_no_bow(fifth):
    fifth.character(f"class: Barbarian 1\n{STATS}{REVISED}weapons: [Greataxe, Longbow]")
    sheet = fifth.printed("characters/test")
    assert "Cleave:" in sheet and "Slow:" not in sheet


@pytest.mark.parametrize(
    ("lines", "line", "words"),
    [
        ("class: Sorcerer 5\nsubclass: Dracnic", 2, '"Draconic"'),
        ("class: Cleric 5 (Lief)", 1, '"Life"'),
        ("class: Sorceror 5\nsubclass: Draconic\nspells: [Zap: {class: Sorcerer}]", 1, '"Sorcerer"'),
        ("subclass: Champion\nclass: Fgtr 5", 2, "correct the class"),
        ("class: Wizard 5\nsubclass: Champion", 2, "belongs to a class"),
    ],
)
def test_a_slip_gives_one_message_on_its_own_line(fifth, lines, line, words):
    fifth.character(lines)
    assert f"test.yaml:{line}:" in fifth.problem() and words in fifth.problem()


@pytest.mark.parametrize(
    ("name", "ac"), [("Leather Armor", 14), ("Half-Plate Armor", 17), ("Plate Armour", 18), ("Hide Armor +1", 15)]
)
def test_armour_by_its_name_in_the_book(fifth, name, ac):
    assert values(fifth.character(f"{STATS}armour: {name}"))["ac"] == ac


@pytest.mark.parametrize(
    ("name", "working"), [("Plate +1", "armour 18 + magic 1"), ("Hide +1", "armour 12 + DEX 2 + magic 1")]
)
def test_the_magic_of_armour_is_not_put_down_to_dex(fifth, name, working):
    assert fifth.character(f"{STATS}armour: {name}")["values"]["ac"]["working"] == working


@pytest.mark.skipif(not (SHARED / "data").is_dir(), reason="the outside data is not here")
@pytest.mark.parametrize("folder", ["5e-database", "5e-database-2024"])
def test_every_weapon_and_armour_of_the_books(fifth, folder):
    equipment = json.loads((SHARED / "data" / folder / "5e-SRD-Equipment.json").read_text(encoding="utf-8"))
    armours = [each for each in equipment if "armor_class" in each and each["name"] != "Shield"]
    weapons = [each["name"] for each in equipment if "damage" in each]
    assert len(armours) == 12 and len(weapons) > 30
    for each in armours:
        report = fifth.character(f"stats: {{DEX: 10}}\narmour: {each['name']}")
        assert values(report)["ac"] == each["armor_class"]["base"]
    assert len(fifth.character(f"weapons: {json.dumps(weapons)}")["items"]["weapons"]) == len(weapons)
