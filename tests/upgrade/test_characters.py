"""Where the formats differ on a character: the error, the figure after an upgrade, and the figure in format 2."""

import pytest

from tests.table import item, run, snapshot, values

# +3, +2, +2, +0, +0 and +3.
STATS = "stats: {STR: 16, DEX: 14, CON: 14, INT: 10, WIS: 10, CHA: 16}"
AC, HP = ("ac",), ("hp",)


def figure(report, way):
    return values(report)[way[0]] if len(way) == 1 else item(report, *way[:2])[way[2]]


def weapon(name, key):
    return "weapons", name, key


DIFFERENCES = {
    "like the aura": (
        "Paladin 6",
        "features: [{name: Mark, modifiers: {saves.bonus: 3}}]",
        ("saves", "STR", "bonus"),
        6,
        9,
    ),
    # 6 + 4 × 4 + 5 × 2, and 1 a level for the dragon.
    "like a feature": ("Sorcerer 5 (Draconic)", "features: {Vigour: {modifiers: [{to: hp, add: level}]}}", HP, 37, 42),
    "the first of two alike": (
        "Sorcerer 5 (Draconic)",
        "features: [{name: Vigour, modifiers: {hp: 5, speed: 5}}, {name: Grit, modifiers: {hp: 5}}]",
        HP,
        42,
        47,
    ),
    "more than the granted one": (
        "Paladin 6",
        "features: [{name: Mark, modifiers: [{to: 'saves.bonus, ac', add: 3}]}]",
        ("saves", "STR", "bonus"),
        6,
        9,
    ),
    # 3.5 + 3, and 4.5 once or twice, each rounded down.
    "a paladin's radiance, typed in": (
        "Paladin 11",
        "weapons: [{use: Mace, extra_damage: 1d8, extra_type: radiant}]",
        weapon("Mace", "average"),
        10,
        14,
    ),
    "whole damage": (
        "Fighter 3",
        "weapons: [{name: Longsword, damage: 1d8+3}]",
        weapon("Longsword", "hit"),
        "1d8+6",
        "1d8+3",
    ),
    "flat damage": ("Fighter 3", "weapons: {Kick: {damage: 2}}", weapon("Kick", "hit"), 5, 2),
    "two-handed damage": (
        "Fighter 3",
        "weapons: [{use: Longsword, versatile: 1d10+1}]",
        weapon("Longsword", "two_handed_hit"),
        "1d10+4",
        "1d10+1",
    ),
    "a sling of one's own": ("Fighter 3", "weapons: [{name: Sling, damage: 1d6}]", weapon("Sling", "attack"), 5, 4),
    "armour with a plus": ("Fighter 3", "armour: {name: Plate +1, base: 18, max_dex: 0}", AC, 18, 19),
    "magic armour": ("Fighter 3", "armour: {name: Elven Chain, base: 14, max_dex: 2}", AC, 16, 17),
    "the book's name": ("Fighter 3", "armour: {name: Hide Armor, base: 12}\noverrides: {DEX: 18}", AC, 16, 14),
    "untrained": ("Wizard 3", "weapons: [Dagger, Greatsword]", weapon("Greatsword", "attack"), 5, 3),
    "untrained, with commas": ("Wizard 3", "weapons: Dagger, Greatsword", weapon("Greatsword", "attack"), 5, 3),
    "untrained, alone": ("Wizard 3", "weapons: Greatsword +1", weapon("Greatsword +1", "attack"), 6, 4),
    "untrained, as a key": ("Wizard 3", "weapons:\n  Greatsword:\n  Dagger:", weapon("Greatsword", "attack"), 5, 3),
    "untrained, with text": ("Wizard 3", "weapons: {Greatsword: Her father's}", weapon("Greatsword", "attack"), 5, 3),
    "a style in a text": (
        "Fighter 3",
        "armour: Plate\nfeatures: [{name: Fighting Style, text: Archery. Defense was the other idea.}]",
        AC,
        19,
        18,
    ),
}


@pytest.fixture
def old(table):
    table.write("campaign.yaml", "# Ours.\ngame: 5e\nseed: 3\n")
    return table


@pytest.mark.parametrize(("calling", "lines", "way", "was", "now"), DIFFERENCES.values(), ids=DIFFERENCES)
def test_a_difference_is_reported_and_either_figure_can_be_had(old, calling, lines, way, was, now):
    text = f"name: Ida\nclass: {calling}\n{STATS}\n{lines}\n"
    old.write("characters/ida.yaml", text)
    [problem] = old.problems()
    assert (problem.severity, problem.where.source.name) == ("error", "characters/ida.yaml")
    assert problem.where.line >= 4
    assert f"is {was} in format 1, and {now} in format 2" in problem.message
    assert 'gmfolio upgrade to keep the old, or write "format: 2" in campaign.yaml' in problem.message

    assert figure(old.character(f"{text}format: 2"), way) == now
    (old.root / "characters/test.yaml").unlink()

    assert "characters/ida.yaml:" in run("upgrade", old.root).output
    assert figure(old.show("characters/ida.yaml"), way) == was
    upgraded = snapshot(old.root)
    assert upgraded["campaign.yaml"] == b"# Ours.\ngame: 5e\nformat: 2\nseed: 3\n"
    assert "nothing was changed" in run("upgrade", old.root).output
    assert snapshot(old.root) == upgraded


@pytest.mark.parametrize(
    "lines",
    [
        "features: [{name: Mark, modifiers: {saves.bonus: 2}}]",
        "features: [{name: Mark, modifiers: [{to: saves.bonus, add: 3, stacks: yes}]}]",
        "features: [{name: Aura of Protection, modifiers: {saves.bonus: 3}}]",
        "gear: [{name: Charm, modifiers: {saves.bonus: 3}}]",
        "features: [Fighting Style: Defense]\narmour: Plate",
        "weapons: [{name: Longsword, damage: 1d10}, Unarmed Strike, {name: Flail, damage: 1d8}]",
    ],
)
def test_where_the_formats_agree_nothing_is_said(old, lines):
    before = old.character(f"class: Paladin 6\n{STATS}\n{lines}")
    assert old.problems() == []
    assert run("upgrade", old.root).exit_code == 0
    after = old.show("characters/test.yaml")
    assert values(after) == values(before)
    assert item(after, "saves", "STR") == item(before, "saves", "STR")


def test_pact_slots_that_were_typed_get_no_second_row(old):
    old.write("characters/ida.yaml", f"class: Paladin 2 / Warlock 2\n{STATS}\nslots: [4]")
    assert "ida.yaml:3:8: error: Ida gets no boxes of their own for pact slots in format 1, and 2" in old.problem()
    run("upgrade", old.root)
    assert "pact, level" not in old.printed("characters/ida")
    old.edit("characters/ida.yaml", "pact_slots_apart: no", "")
    assert "pact, level 1 [2 boxes]" in old.printed("characters/ida")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("library/arms.yaml", "weapons:\n  Heirloom: {damage: 1d8+1}"),
        ("library/weapons.yaml", "# Ours.\nHeirloom: {damage: 1d8+1}"),
        ("games/ours.yaml", "extends: 5e\nlibrary: {weapons: {Heirloom: {damage: 1d8+1}}}"),
    ],
)
def test_an_entry_of_the_library_is_reported_once_at_its_own_line(old, name, text):
    old.write(name, text)
    if "games" in name:
        old.edit("campaign.yaml", "5e", "ours")
    for each in ("ida", "bo"):
        old.write(f"characters/{each}.yaml", f"format: 2\n{STATS}\nweapons: [Heirloom]")
    assert f"{name}:2:" in old.problem()
    run("upgrade", old.root)
    assert item(old.show("characters/bo.yaml"), "weapons", "Heirloom")["hit"] == "1d8+4"


def test_a_bonus_from_the_library_stays_for_those_who_lack_the_feature(old):
    old.write("library/boons.yaml", "features: {Mark: {modifiers: {saves.bonus: 3}}}")
    for name, calling in (("ida", "Paladin 6"), ("bo", "Wizard 6")):
        old.write(f"characters/{name}.yaml", f"class: {calling}\n{STATS}\nfeatures: [Mark]")
    assert "ida.yaml:3: Mark: removed a bonus that Aura of Protection gives" in run("upgrade", old.root).output
    assert [item(each, "saves", "STR")["bonus"] for each in old.show("characters")] == [6, 6]


def test_an_own_entry_that_gave_way_to_a_typed_field_still_does(old):
    old.write("library/arms.yaml", "weapons: {Pick: {damage: 1d6, magic: 1, replaced_by: damage}}")
    old.write("characters/ida.yaml", f"{STATS}\nweapons: [{{name: Pick, damage: 1d4}}]")
    assert "in format 1" in old.problem()
    run("upgrade", old.root)
    assert item(old.show("characters/ida.yaml"), "weapons", "Pick")["hit"] == "1d4+3"


def test_someone_written_in_a_fight_is_upgraded_there(old):
    foes = f"foes:\n  - {{name: Thug, cr: 1, {STATS}, weapons: [{{name: Cosh, damage: 1d6+1}}]}}"
    old.write("encounters/alley.yaml", f"name: Alley\n{foes}")
    assert "alley.yaml:3:" in old.problem()
    run("upgrade", old.root)
    assert item(old.show("encounters/alley.yaml")["combatants"][0], "weapons", "Cosh")["hit"] == "1d6+4"


def test_old_school_damage(table):
    table.write("campaign.yaml", "game: old-school")
    table.write("characters/al.yaml", "stats: {STR: 16}\nweapons: {Sword: 1d8+1}")
    assert "is 1d8+3 in format 1, and 1d8+1 in format 2" in table.problem()
    run("upgrade", table.root)
    assert item(table.show("characters/al.yaml"), "weapons", "Sword")["melee_damage"] == "1d8+3"
