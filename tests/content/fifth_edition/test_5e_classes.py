"""5e characters from class, level and species. Expected figures are worked by hand from the SRDs."""

import json

import pytest

from generator.build.plan.games import open_game
from generator.core.problems import Problems
from generator.text.names import fold
from tests.table import item, values

CLASSES = [
    "Barbarian",
    "Bard",
    "Cleric",
    "Druid",
    "Fighter",
    "Monk",
    "Paladin",
    "Ranger",
    "Rogue",
    "Sorcerer",
    "Warlock",
    "Wizard",
]
STATS = "stats: {STR: 16, DEX: 14, CON: 14, INT: 12, WIS: 16, CHA: 18}\n"


def features(report):
    return {each["name"]: values(each) for each in report["items"]["features"]}


def saves(report):
    return [each["name"] for each in report["items"]["saves"] if values(each)["training"] == "proficient"]


def in_edition(table, edition):
    table.write("campaign.yaml", f"game: 5e\nformat: 2\nhouse_rules: {{edition: {edition}}}")
    return table


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("class: Barbarian 3\nspecies: Human\nshield: yes", {"ac": 16, "speed": 30, "hp": 14 + 2 * 9}),
        ("class: Barbarian 5\nspecies: Human\narmour: Plate", {"ac": 18, "speed": 30}),
        ("class: Barbarian 5\nspecies: Hill dwarf", {"speed": 35, "hp": 14 + 4 * 9 + 5}),
        ("class: Barbarian 5\nspecies: Human\nspeed: 30", {"speed": 30}),
        ("class: Monk 6\nspecies: Wood elf", {"ac": 15, "speed": 50, "passive_perception": 16}),
        ("class: Monk 6\nspecies: Human\nshield: yes", {"ac": 14, "speed": 30}),
        ("class: Barbarian 1 / Monk 1", {"ac": 14}),
        ("class: Barbarian 1 / Monk 1\nhouse_rules: {edition: 2024}", {"ac": 15}),
        ("class: Sorcerer 3\nsubclass: Draconic", {"ac": 15, "hp": 8 + 2 * 6 + 3}),
        ("class: Bard 5", {"initiative": 3, "passive_perception": 14}),
        ("class: Bard 2 / Fighter 7\nsubclass: Champion", {"initiative": 4}),
        ("class: Fighter 1\narmour: Plate\nfeatures: {Fighting Style: Defense}", {"ac": 19}),
        ("class: Fighter 1\nfeatures: [Defense]", {"ac": 12}),
        ("class: Wizard 1\ngear: [Cloak of Protection, Ring of Protection, Ring of Protection]", {"ac": 14}),
        ("class: Wizard 1\ngear: [{use: Cloak of Protection, attuned: no}, Shield +1]", {"ac": 15}),
        ("class: Wizard 1\ngear: [Headband of Intellect]", {"INT": 19, "spell_dc": 14}),
        ("class: Wizard 2\ngear: [Amulet of Health]", {"hp": 10 + 8}),
        ("species: Dwarf\nhouse_rules: {edition: 2024}", {"speed": 30, "senses": "darkvision 120 ft."}),
        ("species: Dragonborn (Silver)", {"resistances": "cold"}),
    ],
)
def test_figures_follow_from_class_species_and_items(fifth, text, expected):
    figures = values(fifth.character(STATS + text))
    assert {key: figures[key] for key in expected} == expected


def test_the_working_names_the_feature(fifth):
    report = fifth.character(STATS + "class: Monk 2\nspecies: Human\ngear: [Bracers of Defense]")["values"]
    assert "Unarmored Defense" in report["ac"]["working"] and "Bracers of Defense 2" in report["ac"]["working"]
    assert "Unarmored Movement 10" in report["speed"]["working"]


@pytest.mark.parametrize(("species", "speed"), [("Human", 20), ("Dwarf", 25)])
def test_armour_too_heavy_slows_all_but_a_dwarf(fifth, species, speed):
    assert values(fifth.character(f"stats: {{STR: 14}}\narmour: Plate\nspecies: {species}"))["speed"] == speed


def test_like_hit_dice_are_counted_together(fifth):
    assert values(fifth.character("class: Fighter 2 / Rogue 1 / Paladin 3"))["hit_dice"] == "5d10+1d8"


def test_each_level_gives_at_least_one_hit_point(fifth):
    assert values(fifth.character("class: Wizard 4\nstats: {CON: 1}"))["hp"] == 1 + 3


@pytest.mark.parametrize(
    "typed",
    ["Paladin 5 / Warlock 2", "paladin 5, warlock 2", "{Paladin: 5, Warlock: 2}", "Paladin/Warlock 2\nlevel: 7"],
)
def test_several_classes(fifth, typed):
    report = fifth.character(f"{STATS}class: {typed}")
    expected = {"level": 7, "hit_dice": "5d10+2d8", "hp": 12 + 4 * 8 + 2 * 7, "slots": [4, 2], "pact_slots": 2}
    assert {key: values(report)[key] for key in expected} == expected
    assert saves(report) == ["WIS", "CHA"]
    assert "Extra Attack" in features(report) and "Aura of Protection" not in features(report)


@pytest.mark.parametrize(
    ("classes", "edition", "slots"),
    [
        ("Paladin 3 / Sorcerer 3", 2014, [4, 3]),
        ("Paladin 3 / Sorcerer 3", 2024, [4, 3, 2]),
        ("Paladin 5 / Fighter 3", 2014, [4, 2]),
        ("Ranger 1 / Paladin 5", 2014, [4, 2]),
        ("Wizard 2 / Warlock 9", 2014, [3]),
        ("Fighter 3 / Warlock 3", 2014, [0, 2]),
    ],
)
def test_slots_of_several_classes(fifth, classes, edition, slots):
    assert values(in_edition(fifth, edition).character(f"{STATS}class: {classes}"))["slots"] == slots


def test_each_class_casts_by_its_own_ability_and_cantrips_by_total_level(fifth):
    report = fifth.character(
        STATS + "class: Cleric 3 / Wizard 2\nspells:\n"
        "  Spark: {level: 0, attack: yes, damage: 1d10, scales: yes, classes: [Wizard], time: 1 action}"
    )
    assert [item(report, "class_levels", name)["spell_dc"] for name in ("Cleric", "Wizard")] == [14, 12]
    assert "Spark cantrip, Wizard +4 2d10" in fifth.printed("characters/test")
    assert fifth.problems() == []


def test_a_spell_that_either_class_could_cast_is_queried(fifth):
    fifth.character(STATS + "class: Cleric 3 / Wizard 2\nspells: {Hold: {save: WIS, classes: [Cleric, Wizard]}}")
    assert "more than one of their classes" in fifth.problem()


def test_a_class_and_a_subclass_from_the_library(fifth):
    fifth.write(
        "library/own.yaml",
        """
        classes:
          Tinker:
            {hit_die: d8, saves: [CON, INT], caster: half, spell_stat: INT,
             grants: {features: {Plating: {from: 4, modifiers: {ac: 1}}, Late: {from: 6}}}}
        subclasses:
          Spellblade: {class: Fighter, caster: third, spell_stat: INT}
        """,
    )
    report = fifth.character(STATS + "class: Tinker 5")
    assert [values(report)[key] for key in ("hp", "ac", "slots", "spell_dc")] == [10 + 4 * 7, 13, [4, 2], 12]
    assert saves(report) == ["CON", "INT"] and list(features(report)) == ["Plating"]
    assert values(fifth.character(STATS + "class: Fighter 7\nsubclass: Spellblade"))["slots"] == [4, 2]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("class: Paladin 5 / Warlock 2\nlevel: 8", "do not add up"),
        ("class: Paladin / Warlock\nlevel: 8", "without their levels"),
        ("class: Draconic Sorcerer 3", 'did you mean "Sorcerer"'),
        ("class: Fighter/Rogue 3/4\nlevel: 7", "belongs to no name"),
        ("gear: [Ring of Protection (on my left hand)]", 'write just "Ring of Protection"'),
        ("gear: [Cloak of Protecton]", 'did you mean "Cloak of Protection"'),
        ("gear: [Shield]", "shield: yes"),
        ("gear: [Staff of Power]", "under weapons"),
        ("level: 1\nweapons: {Spike +1: {damage: 1d8}}", "magic: 1"),
        ("class: Wizzard 3", 'did you mean "Wizard"'),
        ("class: Wizard 3\nsubclass: Champion", "a class that they do not have"),
        ("class: Wizard 3\nxp: 2700", "XP for a new level"),
        ("gear: [Cloak of Protection, Ring of Protection, Winged Boots, Ring of Warmth]", "attuned to more"),
    ],
)
def test_doubtful_characters_are_reported(fifth, text, words):
    fifth.character(STATS + text)
    assert words in fifth.problem()


def test_a_name_that_only_resembles_a_bundled_one_is_let_be(fifth):
    fifth.character("shield: yes\ngear: [Shield, Potion of Fire Resistance]\nfeats: [Great Weapon Master]")
    assert fifth.problems() == []


@pytest.mark.parametrize(
    ("text", "weapon", "attack", "hit"),
    [
        ("class: Monk 5\nstats: {STR: 10, DEX: 18}\nweapons: [Dagger, Longsword]", "Dagger", 7, "1d6+4"),
        ("class: Monk 5\nstats: {STR: 10, DEX: 18}\nweapons: [Dagger, Longsword]", "Longsword", 0, "1d8"),
        ("class: Monk 5\nstats: {STR: 10, DEX: 18}", "Unarmed Strike", 7, "1d6+4"),
        ("level: 1\nstats: {STR: 6, DEX: 6}\nweapons: {Dagger: {off_hand: yes}}", "Dagger", 0, "1d4-2"),
        (f"level: 1\n{STATS}weapons: {{Dagger: {{off_hand: yes}}}}", "Dagger", 5, "1d4"),
        (f"level: 1\n{STATS}weapons: {{Club: {{off_hand: yes}}}}\nfeats: [Two-Weapon Fighting]", "Club", 5, "1d4+3"),
        (f"level: 1\n{STATS}weapons: [Longsword +2]\nfeatures: [Dueling]", "Longsword +2", 7, "1d8+7"),
        (f"level: 1\n{STATS}weapons: [Maul]\nfeatures: [Dueling]", "Maul", 5, "2d6+3"),
        (f"level: 1\n{STATS}weapons: [Sling]\nfeatures: [Archery]", "Sling", 6, "1d4+2"),
        (f"level: 1\n{STATS}weapons: {{Defender: {{attuned: no}}}}", "Defender", 5, "1d8+3"),
    ],
)
def test_attacks(fifth, text, weapon, attack, hit):
    figures = item(fifth.character(text), "weapons", weapon)
    assert (figures["attack"], figures["hit"]) == (attack, hit)


def test_two_damage_types_on_one_attack(fifth):
    fifth.character(STATS + "level: 1\nweapons: [Flame Tongue Shortsword]")
    assert "1d6+3 piercing + 2d6 fire avg 13" in fifth.printed("characters/test")


@pytest.mark.parametrize(
    ("own", "key", "expected"),
    [
        ("{name: Tough hide, replaces: Unarmored Defense, modifiers: {ac: CON_mod}}", "ac", 14),
        ("{name: Unarmored Defense, modifiers: {ac: 1}}", "ac", 13),
        ("{name: Stocky, modifiers: {hp: level}}", "hp", 14 + 9 + 2 + 2),
        ("{name: Lucky charm, modifiers: {ac: 1}}", "ac", 15),
    ],
)
def test_a_bonus_of_the_files_own_adds_unless_it_is_named_for_a_granted_one(fifth, own, key, expected):
    report = fifth.character(f"{STATS}class: Barbarian 2\nspecies: Hill dwarf\nfeatures: [{own}]")
    assert values(report)[key] == expected


def test_a_bonus_of_the_same_size_is_not_always_the_same_bonus(fifth):
    own = "[{name: Draconic Resilience, modifiers: {hp: level}}, {name: Mobile, modifiers: {speed: 10}}]"
    text = f"{STATS}class: Sorcerer 1 / Monk 2\nsubclass: Draconic\nspecies: Hill dwarf\nfeatures: {own}"
    figures = values(fifth.character(text))
    assert (figures["hp"], figures["speed"]) == (8 + 2 * 7 + 3 + 3, 25 + 10 + 10)


def test_a_feature_that_the_file_describes_prints_once_in_the_gms_words(fifth):
    fifth.character(STATS + "class: Fighter 1\nbonus_actions: [{name: Second Wind (1/Short Rest), text: Breathe.}]")
    sheet = fifth.printed("characters/test")
    assert sheet.count("Second Wind") == 1 and "(1/Short Rest) [1 boxes] Breathe." in sheet


@pytest.mark.parametrize("list_id", ["features", "actions", "bonus_actions", "reactions"])
def test_a_feature_prints_under_whichever_list_the_file_has_it(fifth, list_id):
    fifth.character(f"{STATS}class: Druid 2\n{list_id}: [{{name: Wild Shape, text: Bears only.}}]")
    assert "Wild Shape [2 boxes] Bears only." in fifth.printed("characters/test")


def test_a_monster_takes_nothing_from_its_class_but_has_its_casters_slots(fifth):
    report = fifth.character(STATS + "class: Monk\nlevel: 5\ncr: 3\ncaster_level: 5\nspell_stat: WIS")
    assert (values(report)["ac"], values(report)["slots"], features(report)) == (12, [4, 3, 2], {})


@pytest.mark.slow
@pytest.mark.parametrize("edition", [2014, 2024])
def test_every_entry_works_at_every_level(fifth, edition):
    campaign, game = open_game(in_edition(fifth, edition).root, None, Problems())
    library = campaign.library(game)
    subclasses, peoples = (library.every(game.lists[key]) for key in ("subclassoptions", "peoples"))
    lists = {key: json.dumps(library.names(game.lists[key])) for key in ("features", "gear", "weapons", "conditions")}
    texts = [f"class: {each.entered['class'].value}\nsubclass: {each.name}" for each in subclasses]
    texts += [f"class: Fighter\nspecies: {each.name}" for each in peoples]
    texts += [f"armour: {name}" for name in library.names(game.lists_by_spelling[fold("armour")])]
    texts += [f"class: Warlock\n{key}: {names}" for key, names in lists.items()]
    assert len(subclasses) > 12 and len(peoples) > 20
    for number, text in enumerate(texts):
        for level in (1, 3, 20):
            fifth.write(f"characters/c{number}-{level}.yaml", f"{STATS}level: {level}\n{text}")
    assert [str(each) for each in fifth.problems() if "attuned to more" not in each.message] == []


@pytest.mark.parametrize("text", [f"class: {name}" for name in CLASSES])
def test_a_class_with_nothing_else_entered_is_no_error(fifth, text):
    fifth.character(text)
    assert fifth.problems() == []
