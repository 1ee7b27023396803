"""Conditions, exhaustion, advantage and reach in 5e. The figures are worked out by hand from the SRDs."""

import hashlib
import json

import pytest

from tests.table import item, values

STATS = "stats: {STR: 16, DEX: 16, CON: 14, INT: 10, WIS: 10, CHA: 16}\n"
FIGHTER = f"name: Hob\nclass: Fighter 3\nspecies: Human\nweapons: [Longsword]\n{STATS}"
OGRE = """name: Ogre
cr: 2
stats: {STR: 19, DEX: 8, CON: 16, INT: 5, WIS: 7, CHA: 7}
ac: 11
hp: 59
speed: 40
fly: 15
initiative: -1
passive_perception: 8
saves: {CON: 5}
actions: [{name: Club, text: "Melee Attack Roll: +6, reach 5 ft. Hit: 13 (2d8 + 4)."}]
"""


@pytest.fixture
def revised(table):
    table.write("campaign.yaml", "game: 5e\nhouse_rules: {edition: 2024}")
    return table


def figures(report, *keys):
    return tuple(values(report)[key] for key in keys)


@pytest.mark.parametrize("written", ["exhaustion: 2", "conditions: [Exhaustion 2]", "conditions: {Exhausted: 2}"])
def test_exhaustion_by_the_2024_rules(revised, written):
    report = revised.character(FIGHTER + written)
    assert figures(report, "speed", "initiative", "hp", "ac", "passive_perception") == (20, -1, 28, 13, 6)
    assert item(report, "weapons", "Longsword")["attack"] == 1
    assert item(report, "weapons", "Longsword")["hit"] == "1d8+3"
    assert (item(report, "saves", "STR")["bonus"], item(report, "skills", "Stealth")["bonus"]) == (1, -1)
    assert revised.problems() == []


def test_it_lowers_a_spell_attack_but_no_dc(revised):
    report = revised.character(f"class: Sorcerer 1\n{STATS}exhaustion: 1")
    assert figures(report, "spell_attack", "spell_dc") == (3, 13)


def test_passive_scores_may_be_spared(revised):
    report = revised.character(FIGHTER + "exhaustion: 2\nhouse_rules: {exhaustion_lowers_passives: no}")
    assert values(report)["passive_perception"] == 10


@pytest.mark.parametrize(
    ("level", "speed", "hp", "passive"),
    [(0, 30, 28, 10), (1, 30, 28, 5), (2, 15, 28, 5), (4, 15, 14, 5), (5, 0, 14, 5)],
)
def test_exhaustion_by_the_2014_rules(fifth, level, speed, hp, passive):
    report = fifth.character(f"{FIGHTER}exhaustion: {level}")
    assert figures(report, "speed", "hp", "passive_perception", "initiative") == (speed, hp, passive, 3)


def test_it_reaches_a_stat_block(revised):
    report = revised.show(revised.write("foes/ogre.yaml", OGRE + "exhaustion: 4"))
    assert figures(report, "speed", "fly", "initiative", "passive_perception") == (20, 0, -9, 0)
    assert item(report, "saves", "CON")["bonus"] == -3 and revised.problems() == []
    revised.encounter("foes: [ogre]")
    assert "Now −2 to hit" in revised.printed("encounters/test/gm")


def test_a_weary_copy_is_told_from_a_fresh_one(revised):
    revised.character(FIGHTER)
    revised.write("foes/ogre.yaml", OGRE)
    revised.encounter("party: [test]\nfoes: [ogre, {use: ogre, exhaustion: 1}]")
    assert "Ogre A Club at Hob 7+ Ogre B Club at Hob 9+" in revised.printed("encounters/test/gm")


def test_a_short_stat_block_loses_passive_perception_once(fifth):
    report = fifth.character("passive_perception: 12\nexhaustion: 1\nconditions: [Poisoned]")
    assert values(report)["passive_perception"] == 7


def test_a_speed_that_equals_another_is_slowed_once(revised):
    assert figures(
        revised.character(FIGHTER + "gear: [Slippers of Spider Climbing]\nexhaustion: 2"), "speed", "climb"
    ) == (20, 20)


def test_a_druid_is_as_weary_in_a_form(revised):
    revised.write("foes/ogre.yaml", OGRE)
    revised.character(f"class: Druid 8\n{STATS}exhaustion: 1\nforms: [ogre]")
    assert "speed 35 ft" in revised.printed("characters/test")


def test_two_levels_of_exhaustion_are_queried(fifth):
    fifth.character(FIGHTER + "exhaustion: 1\nconditions: [Exhaustion 3]")
    assert "written twice" in fifth.problem()


def test_a_remark_goes_after_a_colon(fifth):
    assert values(fifth.character(FIGHTER + "conditions: [Grappled: escape DC 13]"))["speed"] == 0
    fifth.character(FIGHTER + "conditions: [Grappled by the eel]")
    assert 'write "Grappled"' in fifth.problem()


def test_imported_text_keeps_the_figures(revised):
    revised.write("library/conditions.yaml", "Exhaustion: {text: In full.}\nGrappled: {text: In full.}")
    assert values(revised.character(FIGHTER + "exhaustion: 1"))["speed"] == 25
    assert values(revised.character(FIGHTER + "conditions: [Grappled]"))["speed"] == 0


@pytest.mark.parametrize("edition", [2014, 2024])
@pytest.mark.parametrize("name", ["Grappled", "Paralyzed", "Petrified", "Restrained", "Stunned", "Unconscious"])
def test_who_cannot_move(fifth, edition, name):
    report = fifth.character(f"{OGRE}conditions: [{name}]\nhouse_rules: {{edition: {edition}}}")
    assert figures(report, "speed", "fly") == ((40, 15) if (edition, name) == (2024, "Stunned") else (0, 0))


@pytest.mark.parametrize(("condition", "save"), [("Prone", 5), ("Unconscious", 2)])
def test_an_aura_needs_a_waking_paladin(fifth, condition, save):
    report = fifth.character(f"class: Paladin 6\n{STATS}conditions: [{condition}]")
    assert item(report, "saves", "CON")["bonus"] == save


@pytest.mark.parametrize(
    ("lines", "perception", "insight"),
    [
        ("gear: [Rod of Alertness]", 15, 10),
        ("gear: [Rod of Alertness]\nadvantage_on: Perception", 15, 10),
        ("gear: [Rod of Alertness]\nconditions: [Poisoned]\nexhaustion: 1", 10, 5),
        ("advantage_on: [WIS checks]", 15, 15),
        ("disadvantage_on: [STR checks, Insight]", 10, 5),
    ],
)
def test_passive_scores(fifth, lines, perception, insight):
    assert figures(fifth.character(FIGHTER + lines), "passive_perception", "passive_insight") == (perception, insight)


def d20(draw):
    """As docs/development/promises.md gives it."""
    key = json.dumps([1, "test", "initiative", 1, "test", 1])
    return int(hashlib.sha256(f"{key}#{draw}".encode()).hexdigest(), 16) % 20 + 1


@pytest.mark.parametrize(
    ("lines", "kept"),
    [
        ("", lambda first, second: first),
        ("subclass: Champion", max),
        ("conditions: [Invisible]", max),
        ("conditions: [Poisoned]", min),
        ("conditions: [Stunned]", min),
        ("subclass: Champion\nconditions: [Poisoned]", lambda first, second: first),
    ],
)
def test_initiative(revised, lines, kept):
    revised.character(FIGHTER + lines)
    report = revised.encounter("party: [test]\nfoes: [{name: Rat, stats: {DEX: 10}}]")
    assert d20(0) != d20(1)
    assert f'"total": {kept(d20(0), d20(1)) + 3}' in json.dumps([t for t in report["orders"][0] if "test" in str(t)])


def test_the_fight_sheet_and_the_screen_show_them(revised):
    revised.character(FIGHTER + "conditions: [Poisoned]\nexhaustion: 2")
    revised.write("foes/ogre.yaml", OGRE)
    revised.encounter("party: [test]\nfoes: [{use: ogre, conditions: [Unconscious]}]")
    sheet = revised.printed("encounters/test/gm")
    assert "Poisoned, Exhaustion 2" in sheet and "Fails STR and DEX saves" in sheet
    assert "Conditions Poisoned, Exhaustion 2" in revised.printed("screen")


@pytest.mark.parametrize(
    ("foe", "column", "said"),
    [
        ("weapons: [Pike]", "I", "move up to Al"),
        ("weapons: [Club]", "I", "only dash up to Al"),
        ("weapons: [Pike]", "J", "only dash up to Al"),
        ('actions: [{name: Tail, text: "+5 to hit, reach 15 ft., one target."}]', "J", "move, then Tail at Al"),
        ("fly: 40", "J", "move up to Al"),
        ("conditions: [Prone]", "F", "only dash up to Al"),
        ("conditions: [Unconscious]", "B", "reach nobody"),
    ],
)
def test_reach_in_the_first_turn(fifth, foe, column, said):
    body = "stats: {DEX: 10}, speed: 30"
    party, foes = f"[{{name: Al, {body}, at: A1}}]", f"[{{name: Piker, {body}, at: {column}1, {foe}}}]"
    fifth.encounter(f"party: {party}\nfoes: {foes}\nmap: {{size: 10x2}}")
    assert f"Piker {said}" in fifth.printed("encounters/test/gm")
