"""5e reads a character as it is written."""

import pytest

from tests.table import item, values

# +3, +2, +2, +0, +0 and +3.
STATS = "stats: {STR: 16, DEX: 14, CON: 14, INT: 10, WIS: 10, CHA: 16}\n"


@pytest.mark.parametrize("bonus", [2, 3, 4])
def test_a_homebrew_bonus_adds_to_a_granted_one(fifth, bonus):
    paladin = fifth.character(
        f"{STATS}class: Paladin 6\nfeatures: [{{name: Mark, modifiers: {{saves.bonus: {bonus}}}}}]"
    )
    assert item(paladin, "saves", "STR")["bonus"] == 3 + 3 + bonus


@pytest.mark.parametrize("naming", ["name: Aura of Protection", "name: Mark, replaces: aura of protection"])
def test_an_entry_stands_in_for_a_granted_one_by_name(fifth, naming):
    paladin = fifth.character(f"{STATS}class: Paladin 6\nfeatures: [{{{naming}, modifiers: {{saves.bonus: 1}}}}]")
    assert item(paladin, "saves", "STR")["bonus"] == 3 + 1
    assert sum(each["name"] in ("Mark", "Aura of Protection") for each in paladin["items"]["features"]) == 1


def test_a_slip_in_what_is_replaced_is_an_error(fifth):
    fifth.write("characters/ida.yaml", "class: Paladin 2\nfeatures: [{name: Mark, replaces: Aura of Protektion}]")
    assert 'ida.yaml:2:35: error: unknown granted entry "Aura of Protektion"; did you mean' in fifth.problem()


@pytest.mark.parametrize(
    ("entry", "lines", "hit", "two_handed"),
    [
        ("use: Longsword, damage: 1d8+4, magic: 1", "", "1d8+4", "1d10+4"),
        ("use: Longsword, damage: 1d8+5", "features: [Dueling]", "1d8+5", "1d10+3"),
        ("use: Longsword, damage: 1d8+1, adds_ability: yes", "features: [Dueling]", "1d8+6", "1d10+3"),
        ("use: Longsword, damage: 2d4", "features: [{name: Rage, modifiers: {weapons.damage: 2}}]", "2d4+5", "1d10+3"),
        ("use: Dagger, damage: 1d4+3, off_hand: yes", "features: [Two-Weapon Fighting]", "1d4+3", None),
        ("use: Dagger, adds_ability: no", "", "1d4", None),
        ("use: Unarmed Strike", "", 4, None),
        ("use: Unarmed Strike, damage: 1d4+3", "class: Monk 17", "1d4+3", None),
        ("use: Blowgun", "", 3, None),
    ],
)
def test_damage_with_a_number_in_it_is_whole(fifth, entry, lines, hit, two_handed):
    weapon = values(fifth.character(f"{STATS}weapons: [{{{entry}}}]\n{lines}")["items"]["weapons"][0])
    assert (weapon["hit"], weapon["two_handed_hit"]) == (hit, two_handed)


def test_a_typed_field_changes_that_field_alone(fifth):
    weapons = "weapons: [{name: Sling, damage: 1d6}, {name: Dart, use: none, damage: 1d6}]"
    fighter = fifth.character(f"{STATS}class: Fighter 3\narmour: {{name: Plate +1, base: 17}}\n{weapons}")
    assert values(fighter)["ac"] == 18
    assert [item(fighter, "weapons", name)["range"] for name in ("Sling", "Dart")] == [30, None]


ARMS = ("Club", "Dagger", "Mace", "Rapier", "Scimitar", "Shortsword", "Warhammer", "Longbow", "Staff of Power")
SIMPLE = {"Club", "Dagger", "Mace", "Staff of Power"}
A_WIZARDS = {"Dagger", "Staff of Power"}


@pytest.mark.parametrize(
    ("lines", "edition", "trained"),
    [
        ("class: Wizard 3", 2014, A_WIZARDS),
        ("class: Wizard 3", 2024, SIMPLE),
        ("class: Wizard 3\nspecies: Hill Dwarf", 2014, A_WIZARDS | {"Warhammer"}),
        ("class: Wizard 3\nspecies: High Elf", 2014, A_WIZARDS | {"Shortsword", "Longbow"}),
        ("class: Wizard 3\nspecies: High Elf", 2024, SIMPLE),
        ("class: Wizard 3 / Rogue 1", 2014, A_WIZARDS),
        ("class: Wizard 3 / Monk 1", 2014, SIMPLE | {"Shortsword"}),
        ("class: Wizard 3 / Monk 1", 2024, SIMPLE),
        ("class: Wizard 3 / Fighter 1", 2014, set(ARMS)),
        ("class: Druid 3", 2014, SIMPLE | {"Scimitar"}),
        ("class: Bard 3", 2014, SIMPLE | {"Rapier", "Shortsword"}),
        ("class: Rogue 3", 2024, SIMPLE | {"Rapier", "Scimitar", "Shortsword"}),
        ("class: Monk 3", 2024, SIMPLE | {"Scimitar", "Shortsword"}),
        ("class: Cleric 3\nfeatures: [Protector]", 2024, set(ARMS)),
        ("class: Wizard 3\ncr: 2", 2014, set(ARMS)),
        ("class: Gunslinger 3", 2014, set(ARMS)),
    ],
)
def test_proficiency_follows_from_class_and_species(fifth, lines, edition, trained):
    character = fifth.character(f"{STATS}{lines}\nhouse_rules: {{edition: {edition}}}\nweapons: [{', '.join(ARMS)}]")
    assert {name for name in ARMS if item(character, "weapons", name)["proficient"]} == trained


def test_the_file_overrules_and_the_sheet_says_what_is_untrained(fifth):
    weapons = "weapons: [{use: Maul, proficient: yes}, {use: Warhammer, proficient: no}]"
    fifth.write("characters/ida.yaml", f"{STATS}class: Wizard 3\nspecies: Dwarf\n{weapons}")
    sheet = fifth.printed("characters/ida")
    assert "Maul +5" in sheet
    assert "Warhammer not proficient +3" in sheet


def test_a_subclass_that_we_lack_may_give_a_weapon_so_the_gm_is_asked(fifth):
    fifth.write("characters/ida.yaml", f"{STATS}class: Warlock 3\nsubclass: Hexblade\nweapons: [Maul]")
    assert "write proficient: yes, or proficient: no" in fifth.problem()


@pytest.mark.parametrize(
    ("weapon", "printed", "average"),
    [
        ("Flame Tongue", "1d8+3 slashing + 2d6 fire + 1d8 radiant", 7 + 7 + 4),
        ("{use: Flame Tongue, attuned: no}", "1d8+3 slashing + 1d8 radiant", 7 + 4),
        ("Longsword", "1d8+3 slashing + 1d8 radiant", 7 + 4),
        ("{use: Longbow, extra_damage: 1d6, extra_type: cold}", "1d8+2 piercing + 1d6 cold", 6 + 3),
    ],
)
def test_a_paladins_radiance_is_on_every_melee_weapon(fifth, weapon, printed, average):
    fifth.character(f"{STATS}class: Paladin 11\nweapons: [{weapon}]")
    assert f"{printed} avg {average}" in fifth.printed("characters/test")


def test_a_mistyped_class_is_not_reported_again_under_spent(fifth):
    fifth.write("characters/kit.yaml", f"{STATS}class: Figther 5\nspent: {{Second Wind: 1, hit_dice: 2}}")
    assert 'did you mean "Fighter"' in fifth.problem()
