import re
from fractions import Fraction
from itertools import product

import pytest

from tests.table import item, values

TROOPER = """
stats: {Might: 2, Agility: 2, Wisdom: 2}
initiative: 3
carried_mass: 10
dodge: 1
weapons:
  - {name: Gun, kind: ranged}
  - {name: Blade, kind: melee}
  - {name: Bomb, kind: thrown, range: 4, blast: 1, damage: 3}
"""


@pytest.mark.parametrize(("might", "move"), [(1, 2), (2, 2), (3, 3), (4, 3), (5, 4)])
def test_move_and_sprint(dropships, might, move):
    found = values(dropships.character(f"stats: {{Might: {might}}}"))
    assert (found["move"], found["sprint"], found["move_and_sprint"]) == (move, move - 1, 2 * move - 1)


@pytest.mark.parametrize(
    ("characteristic", "changes"),
    [
        ("Hunter", {"initiative": 4, "Gun.pool": 3, "Blade.pool": 3}),
        ("Fencer", {"Blade.pool": 4, "Blade.pierce": 1, "Gun.pool": 2, "Gun.pierce": 0}),
        ("Demolitionist", {"Bomb.blast": 2, "Bomb.range": 5}),
        ("Salvager", {"salvage": 4, "carried_mass": 13}),
        ("Mechanic", {"repair": 3, "use_item": 4, "tech_use": 2}),
        ("Lazy", {"initiative": 2}),
        ("Weak", {"carried_mass": 6}),
        ("Bad Toss", {"Bomb.range": 3, "Bomb.damage": 2}),
        ("Helpless", {"Blade.pool": 1, "dodge": 0}),
        ("Fumbling", {"repair": 1}),
    ],
)
def test_characteristics_apply_and_are_named(dropships, characteristic, changes):
    report = dropships.character(f"{TROOPER}characteristics: [{characteristic}]")
    found = values(report) | {
        f"{name}.{key}": value
        for name in ("Gun", "Blade", "Bomb")
        for key, value in item(report, "weapons", name).items()
    }
    assert {key: found[key] for key in changes} == changes
    workings = [
        figure["working"] for each in (report, *report["items"]["weapons"]) for figure in each["values"].values()
    ]
    assert any(characteristic in working for working in workings)


def test_a_sniper_pierces_from_five_squares(dropships):
    chart = dropships.show("characters/okafor.yaml")["charts"]["pierce_by_distance"]
    assert (chart["4"], chart["5"], len(chart)) == (0, 1, 20)


@pytest.mark.parametrize(("xp", "tier"), [(99, "Regular"), (100, "Veteran"), (200, "Elite"), (300, "Legendary")])
def test_tiers(dropships, xp, tier):
    assert values(dropships.character(f"xp: {xp}"))["tier"] == tier


def odds(dice, stopped):
    """The chance to hurt and the average damage, as printed, by trying every roll."""
    stars = [sum(roll) for roll in product((1, 0, 0), repeat=dice)]
    chance = Fraction(sum(count > stopped for count in stars), len(stars))
    damage = sum(max(0, count - stopped) for count in stars) / len(stars)
    return "<1%" if 0 < chance < 0.005 else f"{round(100 * chance)}%", f"{round(damage, 2):g}"


def stopped_at(sheet, row, squares):
    """The figure in "Any shot" for that distance, in the row that begins so."""
    table = sheet.partition("squares to the target At ")[2]
    spans = re.match(r"(?:\d+(?:–\d+)? )+", table)[0].split()
    column = next(place for place, span in enumerate(spans) if squares <= int(span.split("–")[-1]))
    return int(table.partition(f"{row} ")[2].split()[column].replace("−", "-"))


@pytest.mark.parametrize(
    ("rules", "stopped"),
    [("{}", 4), ("{pierce: separate}", 3), ("{armour_wears: yes}", 4), ("{pierce: separate, armour_wears: yes}", 3)],
)
def test_the_stars_stopped_follow_the_pierce_reading(dropships, rules, stopped):
    """Pierce 1, against armour 3 and the cover 2 of four squares past free range."""
    dropships.append("campaign.yaml", f"house_rules: {rules}\n")
    dropships.write("characters/ada.yaml", SHOOTER.replace("ranged", "ranged, pierce: 1"))
    dropships.encounter("party: [ada]\nfoes: [{name: Dummy, initiative: 0, armour: 3}]")
    sheet = dropships.printed("encounters/test/gm")
    assert stopped_at(sheet, "3 dice Dummy", 12) == stopped
    assert ("Take pierce off armour, and again off cover" in sheet) == ("separate" in rules)


SHOOTER = "stats: {Might: 2, Agility: 3, Wisdom: 4}\ninitiative: 1\nweapons: [{name: Gun, kind: ranged}]\n"
DUMMY = "name: Dummy, initiative: 0, armour: 1"


@pytest.mark.parametrize(
    ("characteristic", "squares", "dice", "stopped"),
    [("Sniper", 4, 3, 1), ("Sniper", 5, 4, 0), ("Sniper", 12, 4, 2), ("Poor Aim", 3, 3, 1), ("Poor Aim", 4, 2, 1)],
)
@pytest.mark.parametrize("mapped", [True, False])
def test_a_foes_first_shot_is_for_the_opening_distance(dropships, characteristic, squares, dice, stopped, mapped):
    """Free range is 8, so 12 squares give cover 2. From 5 squares a Sniper has a die more, and pierce 1."""
    dropships.write("foes/ada.yaml", f"{SHOOTER}characteristics: [{characteristic}]")
    on_a_map = f"foes: [{{use: ada, at: A1}}]\nparty: [{{{DUMMY}, at: A{squares + 1}}}]\nmap: {{size: 2x13}}"
    dropships.encounter(on_a_map if mapped else f"foes: [ada]\nparty: [{{{DUMMY}}}]\ndistance: {squares}")
    assert f"Ada Gun at Dummy {dice} dice, {stopped} stopped" in dropships.printed("encounters/test/gm")


def test_copies_share_a_column_only_while_they_stop_as_many(dropships):
    dropships.write("foes/ada.yaml", SHOOTER)
    party = f"party: [{{{DUMMY}, count: 3, at: [A2, A11, A3]}}]"
    dropships.encounter(f"foes: [{{use: ada, at: A1}}]\n{party}\nmap: {{size: 2x13}}")
    sheet = dropships.printed("encounters/test/gm")
    assert "Dummy A/C Dummy B Ada Gun at anyone 3 dice, 1 stopped 3 dice, 2 stopped" in sheet


def test_any_other_attack_takes_one_look(dropships):
    dropships.write("foes/ada.yaml", f"{SHOOTER}characteristics: [Sniper]")
    dropships.encounter(f"party: [{{{DUMMY}}}]\nfoes: [ada]")
    sheet = dropships.printed("encounters/test/gm")
    for squares in range(1, 21):
        armour_and_cover, pierce = 1 + max(0, squares - 8) // 2, int(squares >= 5)
        assert stopped_at(sheet, "Ada Gun 3 dice, or 4 from 5 sq Dummy", squares) == armour_and_cover - pierce
    screen = dropships.printed("screen")
    for stopped in (0, 1):
        assert f"{stopped + 1}+ {' '.join(odds(dice, stopped)[0] for dice in range(1, 5))}" in screen
        assert f"{stopped} stopped {' '.join(odds(dice, stopped)[1] for dice in range(1, 5))}" in screen


@pytest.mark.parametrize(
    ("size", "rules", "longest"), [("12x3", "{}", 11), ("7x7", "{diagonal: 2}", 12), ("30x3", "{}", 20)]
)
def test_the_table_of_shots_ends_where_the_map_does(dropships, size, rules, longest):
    dropships.append("campaign.yaml", f"house_rules: {rules}\n")
    dropships.write("foes/ada.yaml", SHOOTER)
    dropships.encounter(f"foes: [{{use: ada, at: A1}}]\nparty: [{{{DUMMY}, at: A2}}]\nmap: {{size: {size}}}")
    assert re.search(rf"target At [\d– ]*\b{longest} Ada", dropships.printed("encounters/test/gm"))


@pytest.mark.parametrize(
    ("armour", "power", "cell"), [(2, 0, "3 dice, 2 stopped"), (3, 0, "cannot hurt"), (3, 1, "3 dice, 3 stopped")]
)
def test_a_first_shot_that_cannot_hurt_says_so(dropships, armour, power, cell):
    dropships.write("foes/ada.yaml", f"{SHOOTER}power: {power}")
    dropships.encounter(f"foes: [ada]\nparty: [{{name: Dummy, initiative: 0, armour: {armour}}}]")
    assert f"Ada Gun at Dummy {cell}" in dropships.printed("encounters/test/gm")


def test_a_free_star_is_counted_once(dropships):
    """A Hunter's attack +1 is a star here, and takes up 1 of the 2 that armour stops."""
    dropships.append("campaign.yaml", "house_rules: {bonuses_are_dice: no}\n")
    dropships.write("foes/ada.yaml", f"{SHOOTER}characteristics: [Hunter]")
    dropships.encounter("foes: [ada]\nparty: [{name: Dummy, initiative: 0, armour: 2}]")
    sheet = dropships.printed("encounters/test/gm")
    assert "Ada Gun at Dummy 3 dice, 1 stopped" in sheet and "Free stars are counted already" in sheet


@pytest.mark.slow
@pytest.mark.parametrize(("squares", "cell"), [(4, "3 dice, 1 stopped"), (12, "4 dice, 2 stopped")])
def test_a_brief_fight_has_the_dice_for_its_distance(dropships, squares, cell):
    """From 5 squares a Sniper has a die more, and pierce 1. Twelve squares give cover 2."""
    dropships.write("foes/ada.yaml", f"{SHOOTER}characteristics: [Sniper]")
    assert f"Dummy Ada Gun {cell}" in dropships.in_boxes(f"foes: [ada]\nparty: [{{{DUMMY}}}]\ndistance: {squares}")


def test_salvage_shows_the_chance_of_four_stars(dropships):
    """Lindqvist has Wisdom 3, Salvaging 1 and the Salvager's 2."""
    assert f"4+ stars {odds(6, 3)[0]}" in dropships.printed("characters/lindqvist")


def test_an_override_is_footnoted_with_its_reason(dropships):
    dropships.append("characters/okafor.yaml", "overrides: {move: {value: 6, why: Jump pack}}\n")
    sheet = dropships.printed("characters/okafor")
    assert all(words in sheet for words in ("Move 6 sq†", "Sprint 5 sq†", "Move is 6, instead of 3 (Jump pack)"))


def test_armour_that_wears_is_a_track(dropships):
    dropships.append("campaign.yaml", "house_rules: {armour_wears: true}\n")
    assert "Armour 2† [2 boxes]" in dropships.printed("characters/okafor")


def test_tied_teammates_share_a_slot_and_sides_are_drawn(dropships):
    first, second, last = dropships.show("encounters/crater.yaml")["orders"][0]
    assert sorted([first["ids"], second["ids"]]) == [["okafor", "lindqvist"], ["skitter-a", "skitter-b"]]
    assert (first["tie"], first["roll"], second["tie"], last["ids"]) == ("random", None, None, ["warden"])
    assert "declare together, then roll" in dropships.printed("encounters/crater/gm")
    leaders = {dropships.show("encounters/crater.yaml", seed=seed)["orders"][0][0]["ids"][0] for seed in range(12)}
    assert leaders == {"okafor", "skitter-a"}


def test_ambushers_go_first_in_round_one(dropships):
    report = dropships.show("encounters/tunnel.yaml")
    assert [slot["total"] for slot in report["first_round"]] == [2, 1, 4]
    assert [slot["total"] for slot in report["orders"][0]] == [4, 2, 1]
    dropships.append("campaign.yaml", "house_rules: {ambush_round: alone}\n")
    assert len(dropships.show("encounters/tunnel.yaml")["first_round"]) == 2


def test_loot_is_laid_out_by_salvage_result(dropships):
    dropships.append("encounters/crater.yaml", "loot: [Cells, {name: Core, result: moon}]\n")
    sheet = dropships.printed("encounters/crater/gm")
    assert "1–3 stars [1 boxes] Cells 4+ stars Better than common goods. Moon [1 boxes] Core Skull" in sheet


def test_guns_have_condition_and_jam_boxes(dropships):
    assert "1 [4 boxes] [1 boxes] Entrenching tool melee 3 Might 3 0 [3 boxes]" in dropships.printed(
        "characters/okafor"
    )


def facing_across(table, square, kind="ranged", rules=""):
    """Bo's opening attack, with 3 dice and inside free range, on someone with no armour."""
    table.encounter(f"""
        house_rules: {{{rules}}}
        foes:
          - name: Bo
            at: A1
            stats: &stats {{Might: 3, Agility: 3, Wisdom: 2}}
            initiative: 3
            weapons: [{{name: Arm, kind: {kind}}}]
        party: [{{name: Grey, at: E1, stats: *stats, initiative: 2}}]
        map: |
          ..{square}..
          ..{square}..
        """)
    return table.printed("encounters/test/gm").partition("Can ")[2].partition("Each 5 or 6")[0]


@pytest.mark.parametrize(
    ("square", "kind", "rules", "stopped"),
    [
        (".", "ranged", "", 0),
        ("o", "ranged", "", 2),
        ("o", "ranged", "map_cover: 1", 1),
        ("o", "melee", "", 0),
    ],
)
def test_cover_on_the_map_stops_a_shots_stars(dropships, square, kind, rules, stopped):
    assert f"3 dice, {stopped} stopped" in facing_across(dropships, square, kind, rules)
    assert ("a pillar or crate in the way gives 2 cover" in dropships.printed("encounters/test/gm")) == (not rules)


def test_there_is_no_shot_through_a_wall(dropships):
    attack = facing_across(dropships, "#")
    assert "reach nobody" in attack


@pytest.mark.slow
@pytest.mark.parametrize("page", ["characters/test", "encounters/test/gm", "screen"])
def test_the_faces_of_the_dice_are_given_and_footnoted(dropships, page):
    dropships.character(TROOPER)
    facing_across(dropships, ".")
    printed = dropships.printed(page)
    assert "each 5 or 6† is a star" in printed.lower()
    assert "a d6 shows a star on 5 or 6" in printed and "one extra d6 gives a Moon on 6 and a Skull on 1" in printed
