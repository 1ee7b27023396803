"""The pages of a game that has no layout."""

import re

import pytest

from tests.table import pdf_pages

SKILLS = [f"Skill {first}{second}" for first in "abcdefgh" for second in "uvwxyz"][:46]
GAME = f"""
stats: [STR, DEX, CON, INT, WIS, CHA]
stat_rules: {{modifier: (score - 10) // 2}}
fields:
  hp: integer
  veteran: {{type: flag, default: no}}
values:
  guard: 10 + max(DEX_mod, WIS_mod) + (2 if veteran and CON > 12 else 0)
  carry_limit: floor(STR * 3 / 2)
tracks: {{hp: {{size: hp}}}}
initiative: {{dice: d20, value: DEX_mod}}
lists:
  skills:
    always: yes
    short: score
    main: score
    fields:
      score: {{default: 21}}
      used: {{default: 1, ticks: boxes}}
    values:
      half: score // 2
  weapons:
    fields: {{damage: dice, melee: {{type: flag, default: no}}}}
library:
  skills: [{", ".join(SKILLS)}]
"""


@pytest.fixture
def bare(own):
    table = own(GAME)
    stats = "stats: {STR: 12, DEX: 14, CON: 9, INT: 8, WIS: 10, CHA: 11}"
    table.write("characters/ada.yaml", f"{stats}\nhp: 9\nskills: {{Skill av: {{score: 47, text: Only at sea.}}}}")
    weapons = "weapons: [{name: Spit, damage: d4}, {name: Claw, damage: d6, melee: yes}]"
    table.write("foes/imp.yaml", f"hp: 4\nskills: {{Skill bu: 60}}\n{weapons}")
    table.write("encounters/den.yaml", "party: [ada]\nfoes: [{use: imp, count: 2, overrides: {DEX_mod: 1}}]")
    return table


def test_a_foe_has_only_the_skills_that_it_was_given(bare):
    sheet = bare.printed("encounters/den/gm")
    assert re.findall(r"Skill \w\w(?: \d+)?", sheet) == ["Skill bu 60"]


def test_a_monster_has_no_empty_boxes_for_what_it_lacks(bare):
    bare.build("foes/imp.yaml", format="html")
    assert [path for path in ("foes/imp", "encounters/den/gm") if "[ ]" in bare.printed(path)] == []


def test_a_flag_prints_only_when_it_holds(bare):
    assert "Spit · Damage d4 Claw · Damage d6 · Melee" in bare.printed("encounters/den/gm")
    assert "Veteran" not in bare.printed("characters/ada")


def test_the_screen_has_formulas_in_words(bare):
    screen = bare.printed("screen")
    assert "Carry limit STR × 3 ÷ 2, rounded down" in screen
    assert "(2 if Veteran and CON is over 12; otherwise 0)" in screen
    assert "d20 + DEX modifier" in screen
    assert not re.search(r"_|//|\w\(", screen)


@pytest.mark.slow
def test_46_skills_go_in_columns_without_their_working(bare):
    sheet = bare.printed("characters/ada")
    assert re.findall(r"(Skill \w\w) (?:21 \[1 boxes\] 10|47 \[1 boxes\] 23) ", sheet) == SKILLS
    assert sheet.count("Name Score") >= 3
    assert "Skill av Only at sea." in sheet
    assert "Score 21" not in sheet
    assert not bare.build("characters/ada.yaml", paper="letter").warnings
    assert len(pdf_pages(bare.out / "characters/ada.pdf")) == 1


@pytest.mark.slow
def test_a_very_long_list_in_columns_loses_nothing(bare):
    gear = [f"w{number}x" for number in range(700)]
    bare.append("characters/ada.yaml", f"\ngear: [{', '.join(gear)}]")
    assert not bare.build("characters/ada.yaml").warnings
    pages = pdf_pages(bare.out / "characters/ada.pdf")
    assert sorted(re.findall(r"w\d+x", " ".join(pages))) == sorted(gear)
    assert len(pages) <= 6
