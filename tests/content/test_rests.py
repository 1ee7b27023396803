"""What each game's rests give back, by SRD 5.1, SRD 5.2.1 and the sources that each game's page names."""

import json

import pytest
import yaml

from generator.core.problems import Problems
from generator.play.between_nights.standing import rows_of_boxes, to_choose, ways_to_level
from generator.play.figures.character import at_rest
from generator.upgrade.opening import open_campaign
from tests.table import SHARED, run

STATS = "stats: {STR: 14, DEX: 14, CON: 14, INT: 14, WIS: 14, CHA: 16}"
CLASSES = "Barbarian Bard Cleric Druid Fighter Monk Paladin Ranger Rogue Sorcerer Warlock Wizard".split()  # noqa: SIM905


def after(table, rest, character, game="5e", edition=None):
    """The character's file."""
    table.write(
        "campaign.yaml", f"game: {game}\nformat: 2\n" + (f"house_rules: {{edition: {edition}}}" if edition else "")
    )
    path = table.write("characters/hero.yaml", f"{STATS if game == '5e' else ''}\n{character}\n")
    result = run("played", table.write("sessions/night.yaml", "party: [hero]\n"), "--rest", rest)
    assert result.exit_code == 0, result.stderr
    return yaml.safe_load(path.read_text(encoding="utf-8"))


def figures_of(table, character, edition):
    table.write("campaign.yaml", f"game: 5e\nformat: 2\nhouse_rules: {{edition: {edition}}}")
    path = table.write("characters/hero.yaml", f"{STATS}\n{character}")
    return at_rest(open_campaign(table.root, Problems()).character(path), Problems())


@pytest.mark.parametrize(
    ("edition", "level", "spent", "left"), [(2014, 8, 7, 3), (2014, 5, 5, 3), (2014, 1, 1, 0), (2024, 8, 7, 0)]
)
def test_a_long_rest_gives_back_half_the_hit_dice_in_2014_and_all_in_2024(table, edition, level, spent, left):
    hero = after(table, "long", f"class: Rogue {level}\nspent: {{hit_dice: {spent}}}", edition=edition)
    assert hero.get("spent", {}).get("hit_dice", 0) == left


def test_a_long_rest_gives_back_hit_points_slots_and_features_but_no_gear(table):
    spent = "{slots: [4, 0, 1], Arcane Recovery: 1, Torches: 2, Lucky: 3, Wand: 1}"
    lists = "features: [Lucky: 3]\ngear: [Torches: 5, {name: Wand, uses: 7}]"
    hero = after(table, "long", f"class: Wizard 5\ndamage: 20\ntemp_hp: 4\n{lists}\nspent: {spent}")
    assert (hero["damage"], hero["spent"], "temp_hp" in hero) == (0, {"Torches": 2, "Wand": 1}, False)


def test_nobody_at_0_hit_points_gains_by_a_long_rest(table):
    assert after(table, "long", "class: Wizard 1\ndamage: 8")["damage"] == 6 + 2


@pytest.mark.parametrize(
    ("typed", "then"),
    [
        ("exhaustion: 2", {"exhaustion": 1}),
        ("conditions: [Poisoned, Exhaustion 3]", {"conditions": ["Poisoned", "Exhaustion 2"]}),
        ("conditions: {Exhaustion: {level: 2}}", {"conditions": ["Exhaustion 1"]}),
        ("conditions: [Exhaustion]", {}),
    ],
)
def test_a_long_rest_takes_off_one_level_of_exhaustion(table, typed, then):
    hero = after(table, "long", f"class: Rogue 3\n{typed}")
    assert {key: hero[key] for key in ("exhaustion", "conditions") if key in hero} == then


@pytest.mark.parametrize(
    ("edition", "who", "spent", "left"),
    [
        (2014, "Fighter 9", {"Second Wind": 1, "Action Surge": 1, "Indomitable": 1}, {"Indomitable": 1}),
        (2024, "Fighter 4", {"Second Wind": 3, "hit_dice": 2}, {"Second Wind": 2, "hit_dice": 2}),
        (2014, "Barbarian 3", {"Rage": 3}, {"Rage": 3}),
        (2024, "Barbarian 3", {"Rage": 3}, {"Rage": 2}),
        (2014, "Cleric 6", {"Channel Divinity": 2, "slots": [1, 2]}, {"slots": [1, 2]}),
        (2024, "Cleric 6", {"Channel Divinity": 3}, {"Channel Divinity": 2}),
        (2014, "Bard 4", {"Bardic Inspiration": 2}, {"Bardic Inspiration": 2}),
        (2014, "Bard 5", {"Bardic Inspiration": 2}, None),
        (2014, "Monk 5", {"ki": 5}, None),
        (2014, "Warlock 5", {"slots": 2}, None),
        (2014, "Paladin 5 / Warlock 2", {"slots": [1, 2], "pact_slots": 2}, {"slots": [1, 2]}),
        (2014, "Sorcerer 20", {"Sorcery Points": 10}, {"Sorcery Points": 6}),
    ],
)
def test_a_short_rest(table, edition, who, spent, left):
    hero = after(table, "short", f"class: {who}\ndamage: 5\nspent: {json.dumps(spent)}", edition=edition)
    assert (hero.get("spent"), hero["damage"]) == (left, 5)


def test_a_feature_of_ones_own_says_whether_a_short_rest_brings_it_back(table):
    features = "[Roar (2/Short Rest), Glare (1/Day), {name: Knack, uses: 3, short_rest: 1}]"
    hero = after(table, "short", f"level: 3\nfeatures: {features}\nspent: {{Roar: 2, Glare: 1, Knack: 3}}")
    assert hero["spent"] == {"Glare": 1, "Knack": 2}


@pytest.mark.parametrize("edition", [2014, 2024])
def test_each_granted_feature_comes_back_as_its_line_on_the_sheet_says(table, edition):
    everyone = [f"class: {name} {level}" for name in CLASSES for level in (3, 19)]
    everyone += ["class: Rogue 20\nspecies: Dragonborn", "class: Warlock 6\nsubclass: Fiend\nspecies: Orc"]
    seen = 0
    for character in everyone:
        for row in rows_of_boxes(figures_of(table, character, edition)).values():
            if row.figures.list_id == "features" and row.key == "uses":
                text, back = str(row.figures.get("text").value), row.figures.get("shortrest").value
                wanted = 1 if "One back on a short" in text else row.size if "Back on a short" in text else 0
                assert (back if isinstance(back, int) else 0) == wanted, (character, row.label)
                seen += bool(wanted)
    assert seen > 12


@pytest.mark.parametrize(("rest", "health", "left"), [("hour", 37, 20 - 3), ("hour", 9, 20 - 1), ("night", 37, 0)])
def test_the_far_wastes_heals_a_tenth_in_an_hour_and_all_in_a_night(table, rest, health, left):
    assert after(table, rest, f"health: {health}\ndamage: 20", "far-wastes")["damage"] == left


def test_in_space_madness_an_hour_gives_a_wand_one_sagan_and_heals_nothing(table):
    wand = "wands: [{use: Mark V Universal, boxes: 3}]\nspent: {Mark V Universal: [5, 2]}"
    hero = after(table, "hour", f"health: 8\ndamage: 3\n{wand}", "space-madness")
    assert (hero["spent"], hero["damage"]) == ({"Mark V Universal": [4, 2]}, 3)


def test_a_game_with_no_rule_for_a_rest_invents_none(dropships):
    result = run("played", dropships.write("sessions/night.yaml", "party: [okafor]"), "--rest", "long")
    assert (result.exit_code, "has no rules for a rest" in result.stderr) == (1, True)


OWN = """
fields: {grit: {}, xp: {}}
tracks: {body: {size: "10"}, nerve: {size: grit}}
initiative: {dice: d6}
rests:
  camp: {sets: {damage: "at_least(damage - grit, 0)"}, restores: {nerve: "2", gear.uses: all}}
"""


def test_any_game_can_declare_a_rest(table):
    table.write("games/own.yaml", OWN)
    gear = "gear: [{name: Lamp, count: 2, uses: 3}]\nspent: {nerve: 3, Lamp: [1, 3]}"
    hero = after(table, "camp", f"grit: 4\ndamage: 6\n{gear}", "own")
    assert (hero["damage"], hero["spent"]) == (2, {"nerve": 1, "Lamp": [1]})
    assert table.show("characters/hero.yaml")["tracks"]["nerve"]["marks"] == {"damaged": 1}


@pytest.mark.parametrize(("right", "wrong"), [("{damage:", "{damge:"), ("{nerve:", "{nerv:"), ("- grit", "- grt")])
def test_a_slip_in_a_rest_is_reported_at_its_line(own, right, wrong):
    *before, rest = OWN.strip().split("\n")
    assert "own.yaml:5:" in own("\n".join((*before, rest.replace(right, wrong)))).problem()


def test_a_game_that_has_removed_what_a_rest_of_ours_needs_still_opens(own):
    table = own("extends: space-madness\nlists: {wands: {fields: {sagans: {ticks: }}}}")
    assert table.problems() == []


def choices(table, who, edition):
    hero = figures_of(table, f"class: {who}", edition)
    return to_choose(hero, *ways_to_level(hero).values())


@pytest.mark.skipif(not (SHARED / "data/5e-database").is_dir(), reason="needs the 5e-database in ../shared/data")
@pytest.mark.parametrize("name", CLASSES)
def test_the_choices_at_each_level_are_those_of_the_5e_database(table, name):
    levels = json.loads((SHARED / "data/5e-database/5e-SRD-Levels.json").read_text(encoding="utf-8"))
    own = [each for each in levels if each["class"]["name"] == name]
    first_of_a_subclass = min(each["level"] for each in own if "subclass" in each)
    rows = [each for each in own if "subclass" not in each and each["level"] > 1]
    assert len(rows) == 19
    for row in rows:
        said, gained = choices(table, f"{name} {row['level'] - 1}", 2014), str(row["features"])
        assert ("subclass" in said) == (row["level"] >= first_of_a_subclass)
        for feature in ("Ability Score Improvement", "Expertise", "Fighting Style", "Metamagic", "Mystic Arcanum"):
            assert (feature in said) == (feature in gained), (row["level"], feature)


@pytest.mark.parametrize(
    ("who", "said"),
    [
        ("Wizard 1", "Expertise, any new spells"),
        ("Cleric 2", "a subclass, any new spells"),
        ("Fighter 3 (Champion)", "an Ability Score Improvement or a feat, a weapon mastery"),
        ("Fighter 6 (Champion)", "a Fighting Style"),
        ("Monk 18 (Open Hand)", "an Epic Boon"),
        ("Monk 4 (Open Hand)", ""),
    ],
)
def test_the_choices_of_the_2024_rules(table, who, said):
    assert choices(table, who, 2024) == said
