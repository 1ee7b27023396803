"""Wild Die, Old School and d100, against the tables of the games that they follow."""

import re
import shutil

import pytest
import yaml

from tests.table import EXAMPLES, ROOT, item, page_text, pdf_pages, run, values

GAMES = ("wild-die", "old-school", "d100")


def foe(table, text):
    return values(table.show(table.write("foes/test.yaml", text)))


@pytest.mark.parametrize(("die", "half"), [("d4", 2), ("d12", 6), ("d12+1", 6), ("d12+2", 7)])
def test_parry_and_toughness_are_two_and_half_a_die(wild_die, die, half):
    figures = values(wild_die.character(f"stats: {{Vigor: {die}}}\nskills: {{Fighting: {die}}}\narmour: 1"))
    assert (figures["parry"], figures["toughness"]) == (2 + half, 3 + half)


def test_only_a_wild_card_rolls_a_second_die_and_takes_wounds(wild_die):
    extra, boss = (
        wild_die.show(wild_die.write("foes/test.yaml", f"skills: {{Shooting: d8}}\nwild_card: {flag}"))
        for flag in ("no", "yes")
    )
    # A d8 reaches 8 one time in eight. A d6 does so with a 6 and then 2 or more.
    assert item(extra, "skills", "Shooting")["raise"] == 1 / 8
    assert item(boss, "skills", "Shooting")["raise"] == pytest.approx(1 - 7 / 8 * (1 - 1 / 6 * 5 / 6))
    assert (extra["tracks"]["wounds"]["size"], boss["tracks"]["wounds"]["size"]) == (None, 3)


@pytest.mark.parametrize("typed", ["12/24/48", "12 / 24 / 48"])
def test_a_weapon_has_three_ranges_and_may_add_strength(wild_die, typed):
    weapons = f"weapons: [{{name: Axe, damage: str + d6, range: {typed}}}]"
    axe = item(wild_die.character(f"stats: {{Strength: d8}}\n{weapons}"), "weapons", "Axe")
    assert [axe[key] for key in ("damage", "short_range", "medium_range", "long_range")] == ["1d8+1d6", 12, 24, 48]


@pytest.mark.parametrize(
    ("score", "usual", "charisma"),
    [
        (3, -3, -2),
        (4, -2, -1),
        (5, -2, -1),
        (6, -1, -1),
        (8, -1, -1),
        (9, 0, 0),
        (12, 0, 0),
        (13, 1, 1),
        (16, 2, 1),
        (18, 3, 2),
    ],
)
def test_charisma_has_a_table_of_its_own(old_school, score, usual, charisma):
    figures = values(old_school.character(f"stats: {{DEX: {score}, CHA: {score}}}"))
    assert (figures["DEX_mod"], figures["ac"], figures["CHA_mod"]) == (usual, 9 - usual, charisma)


@pytest.mark.parametrize(
    ("hit_dice", "thac0", "hp", "death", "xp"),
    [
        ("1/2", 19, 2, 14, 5),
        ("1-1", 19, 3, 14, 5),
        ("1", 19, 4, 12, 10),
        ("1 + 1", 18, 5, 12, 15),
        ("3*", 17, 13, 12, 50),
        ("4+1", 15, 19, 10, 125),
        ("6+3**", 13, 30, 10, 950),
        ("7", 13, 31, 8, 450),
        ("9", 12, 40, 8, 900),
        ("22", 5, 99, 2, 2750),
    ],
)
def test_hit_dice_give_a_monsters_figures(old_school, hit_dice, thac0, hp, death, xp):
    figures = foe(old_school, f"hit_dice: {hit_dice}")
    assert [figures[key] for key in ("thac0", "hp", "death", "xp")] == [thac0, hp, death, xp]


def test_hit_points_that_are_given_are_not_rolled(old_school):
    old_school.append("foes/ogre.yaml", "hp: 19")
    assert [values(each)["hp"] for each in old_school.show("encounters/cave.yaml")["combatants"]] == [9, 19, 19]


@pytest.mark.parametrize(
    ("who", "thac0", "breath"),
    [
        ("Fighter, level: 7", 14, 10),
        ("Thief, level: 4", 19, 16),
        ("magic user, level: 6", 17, 14),
        ("Bard, level: 3", 19, None),
    ],
)
def test_a_class_gives_thac0_and_saves(old_school, who, thac0, breath):
    figures = values(old_school.character(f"{{class: {who}}}"))
    assert (figures["thac0"], figures["breath"]) == (thac0, breath)


def test_the_sheet_has_the_row_to_hit_from_9_to_minus_3(old_school):
    sheet = old_school.printed("characters/morgan")
    assert "9 8 7 6 5 4 3 2 1 0 −1 −2 −3 Roll 10 11 12 13 14 15 16 17 18 19 20 20 20 Melee, with +2 8 9 10" in sheet
    # 11 or 12 on 2d6 is three throws in 36.
    assert re.search(r"Morale 5 6 7 8 9 10 11 Flees (\d+% ){5}8%", old_school.printed("screen"))


@pytest.mark.parametrize(
    ("total", "bonus"),
    [
        (64, -2),
        (65, -1),
        (84, -1),
        (85, 0),
        (124, 0),
        (125, "1d4"),
        (164, "1d4"),
        (165, "1d6"),
        (204, "1d6"),
        (205, "2d6"),
        (285, "3d6"),
    ],
)
def test_damage_bonus_goes_by_strength_and_size(d100, total, bonus):
    assert values(d100.character(f"stats: {{STR: {total - 40}, SIZ: 40}}"))["damage_bonus"] == bonus


@pytest.mark.parametrize(("stats", "move"), [("STR: 40, DEX: 45", 7), ("STR: 50, DEX: 45", 8), ("STR: 55, DEX: 55", 9)])
def test_move_compares_strength_and_dexterity_with_size(d100, stats, move):
    assert values(d100.character(f"stats: {{{stats}, SIZ: 50}}"))["move"] == move


def test_the_sheet_has_46_skills_and_numbered_sanity(d100):
    d100.edit("characters/harriet.yaml", "Library Use", "Brawl")
    skills = d100.show("characters/harriet.yaml")["items"]["skills"]
    sheet = d100.printed("characters/harriet")
    assert (len(skills), sheet.count("[1 boxes]")) == (46, 44)
    assert "Fighting (Brawl) 70 35 14" in sheet
    assert f"[{'|'.join(map(str, range(58, 0, -1)))}]" in sheet


def test_a_foes_hit_points_are_a_box_while_a_players_stay_numbered(d100):
    stats = "stats: {STR: 50, CON: 60, SIZ: 60, DEX: 50, INT: 50, POW: 50}"  # 12 hit points
    d100.write("characters/ada.yaml", stats)
    d100.write("foes/thug.yaml", stats)
    d100.encounter("party: [ada]\nfoes: [thug]")
    assert "12 [ ]" in d100.printed("encounters/test/gm")
    assert "[12|11|10|9|8|7|6|5|4|3|2|1]" in d100.printed("characters/ada")


def test_a_readied_firearm_adds_50_to_the_order(d100):
    text = "party: [{use: harriet, readied: yes}]\nfoes: [{name: Thug, stats: {DEX: 90}}]"
    assert [slot["total"] for slot in d100.encounter(text)["orders"][0]] == [105, 90]


def test_copies_whose_stats_are_rolled_each_get_their_own_stat_block(d100):
    thugs = d100.encounter("foes: [{name: Thug, count: 3, stats: {STR: 3d6*5, DEX: 3d6*5}}]")["combatants"]
    sheet = d100.printed("encounters/test/gm")
    assert all(f"STR {values(each)['STR']} · DEX {values(each)['DEX']}" in sheet for each in thugs)


def test_each_characteristic_is_rolled_its_own_way(d100):
    for seed in range(8):
        run("new", "character", f"Ada {seed}", "--roll", "--seed", seed, "--in", d100.root)
        stats = yaml.safe_load((d100.root / f"characters/ada-{seed}.yaml").read_text(encoding="utf-8"))["stats"]
        assert all(score in range(40 if name in ("SIZ", "INT", "EDU") else 15, 91, 5) for name, score in stats.items())


@pytest.mark.parametrize("game", GAMES)
def test_the_manuals_examples_are_sound(table, game):
    examples = re.findall(r"```yaml\n(.*?)```", (ROOT / f"docs/games/{game}.md").read_text(encoding="utf-8"), re.DOTALL)
    table.write("campaign.yaml", f"game: {game}")
    for folder, text in zip(("characters", "foes"), examples, strict=False):
        table.write(f"{folder}/{folder}.yaml", text)
    assert examples
    assert table.problems() == []


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_four_players_and_their_foes_fit_one_page_of_letter(table, game):
    shutil.copytree(EXAMPLES / game, table.root)
    (fight,) = (table.root / "encounters").glob("*.yaml")
    model = min((table.root / "characters").glob("*.yaml")).stem
    for name in ("third", "fourth"):
        table.write(f"characters/{name}.yaml", f"use: {model}\nname: The {name}")
    table.edit(fight, "party: [", "party: [third, fourth, ")
    assert not table.build(fight, only=["gm"], paper="letter").warnings
    assert len(pdf_pages(table.out / f"encounters/{fight.stem}/gm.pdf")) == 1


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_blank_sheet_fits_one_page_of_letter(table, game):
    shutil.copytree(EXAMPLES / game, table.root)
    table.build(only=["sheets"], blank=True, paper="letter")
    assert len(pdf_pages(table.out / f"blank/{game}.pdf")) == 1


def test_a_blank_sheet_leaves_the_damage_bonus_to_fill_in(d100):
    d100.build(format="html", blank=True)
    words = page_text(d100.out / "blank/d100.html")
    assert "Damage bonus [ ]" in words
    assert "Spot Hidden 25 [ ]" in words


@pytest.mark.parametrize("hit_dice", ["1/4", "1 hp", "5-12", "3 to 7", "2d8", "6+3* (30hp)"])
def test_hit_dice_that_cannot_be_read_are_not_guessed_at(old_school, hit_dice):
    old_school.edit("foes/ogre.yaml", "4+1", hit_dice)
    assert "cannot be read" in old_school.problem("foes/ogre.yaml")


def test_a_weapon_finds_its_skill(d100):
    weapons = "{name: Sword}, {name: Hunting rifle, range: 100}, {name: Cane}, {name: Musket, skill: Rifle}"
    ada = d100.character(f"skills: {{Fighting (Sword): 70, Firearms (Rifle): 60}}\nweapons: [{weapons}]")
    assert [values(each)["score"] for each in ada["items"]["weapons"]] == [70, 60, 25, 60]


@pytest.mark.parametrize(
    ("strength", "weapon", "damage"),
    [
        ("d4", "name: Blade, damage: Str+d8", "2d4"),
        ("d6", "name: Blade, damage: d10+Strength+2", "2d6+2"),
        ("d10", "name: Blade, damage: Str+d8", "1d10+1d8"),
        ("d12+1", "name: Blade, damage: Str+d12", "1d12+1d12+1"),
        ("d4", "name: Gun, damage: d4+d8", "1d4+1d8"),
        ("d4", "name: Bite, damage: Str+d6", "1d4+1d6"),
        ("d4", "name: Beak, damage: Str+d6, natural: yes", "1d4+1d6"),
        ("d4", "name: Claw hammer, damage: Str+d6", "2d4"),
    ],
)
def test_strength_caps_the_die_of_a_weapon_that_adds_to_it(wild_die, strength, weapon, damage):
    report = wild_die.character(f"stats: {{Strength: {strength}}}\nweapons: [{{{weapon}}}]")
    assert values(report["items"]["weapons"][0])["damage"] == damage


@pytest.mark.parametrize(("pace", "wounds", "left"), [(6, 0, 6), (6, 2, 4), (8, 3, 5), (2, 3, 1), (0, 1, 0)])
def test_each_wound_slows_down_to_a_pace_of_one(wild_die, pace, wounds, left):
    assert values(wild_die.character(f"pace: {pace}\nwounds: {wounds}"))["pace"] == left


def test_wounds_come_off_trait_rolls_and_not_parry(wild_die):
    report = wild_die.character("skills: {Fighting: d8}\nwounds: 2")
    fighting = item(report, "skills", "Fighting")
    assert (fighting["roll"], values(report)["parry"]) == ("1d8-2", 6)
    # It now takes a 6, which a d8 misses five times in eight and a d6 five in six.
    assert fighting["chance"] == pytest.approx(1 - 5 / 8 * 5 / 6)
    assert "with −2 already in the figures here" in wild_die.printed("characters/test")


@pytest.mark.parametrize(
    ("square", "shot"), [(".", "Gun at Mox 4+"), ("o", "Gun at Mox; Mox has cover 4+"), ("#", "reach nobody")]
)
def test_a_range_at_the_start_minds_walls_and_cover(wild_die, square, shot):
    wild_die.encounter(f"""
        foes: [{{name: Ix, at: A1, weapons: [{{name: Gun, damage: 2d6, range: 12/24/48}}]}}]
        party: [{{name: Mox, at: E1}}]
        map: |
          ..{square}..
          ..{square}..
        """)
    assert f"Ix {shot}" in wild_die.printed("encounters/test/gm")


@pytest.mark.parametrize(("calling", "bonus"), [("Halfling", 3), ("Dwarf", 2), ("Bard", 2)])
def test_a_halfling_has_one_more_to_hit_with_missiles(old_school, calling, bonus):
    report = old_school.character(f"class: {calling}\nstats: {{STR: 10, DEX: 16}}\nweapons: [Sling, Dagger]")
    dagger = item(report, "weapons", "Dagger")
    assert (item(report, "weapons", "Sling")["bonus"], dagger["thrown_bonus"], dagger["bonus"]) == (bonus, bonus, 0)


@pytest.mark.parametrize(("large", "needs"), [("yes", "12+"), ("no", "10+"), ("", "10+ 12+ if large")])
def test_a_large_foe_needs_two_more_to_hit_a_halfling(old_school, large, needs):
    old_school.encounter(f"""
        party: [{{name: Pip, class: Halfling, level: 1, stats: {{DEX: 10}}}}]
        foes: [{{name: Brute, hit_dice: 1, large: {large}, weapons: {{Club: 1d6}}}}]
        """)
    page = old_school.printed("encounters/test/gm")
    assert f"Brute Club at Pip {needs}" in page
    assert ("if large" in page) == (not large)


@pytest.mark.parametrize(
    ("size", "damage"), [(10, "1d4−1"), (30, "1d4−1"), (50, "1d4"), (100, "1d4+(1d4÷2, rounded down)")]
)
def test_half_a_damage_bonus(d100, size, damage):
    d100.character(f"stats: {{STR: 50, SIZ: {size}}}\nweapons: [{{name: Rock, damage: 1d4+DB/2, range: 10 yd}}]")
    assert f" {damage} 10 yd" in d100.printed("characters/test")


def test_the_fights_table_to_hit_goes_past_20_so_that_a_bonus_can_come_off(old_school):
    old_school.encounter("party: [{name: Pip, class: Fighter, level: 1}]\nfoes: [{name: Brute, hit_dice: 1}]")
    assert "10 11 12 13 14 15 16 17 18 19 20 21 22" in old_school.printed("encounters/test/gm")
