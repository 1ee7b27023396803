import re

import pytest


def sheet(table, rows, foe="E1", rules="{}", squares=4):
    """A runner at A1 with so many squares of movement, and a foe that cannot move."""
    drawn = "".join(f"  {row}\n" for row in rows)
    table.encounter(
        f"house_rules: {rules}\n"
        f"party: [{{name: Runner, at: A1, stats: {{FIN: {squares - 10}, OBS: 0}}}}]\n"
        f"foes: [{{name: Post, at: {foe}, stats: {{FIN: -10, OBS: 0}}}}]\nmap: |\n{drawn}"
    )
    return table.printed("encounters/test/gm")


@pytest.mark.parametrize(
    ("rows", "rules", "needed"),
    [
        (["....."], "{}", 3),
        ([".~o.."], "{}", 5),
        ([".~o.."], "{rough_cost: 1}", 4),
        (["..+.."], "{}", 3),
        (["..#..", "..#..", "....."], "{}", 5),
        (["..#..", "..#..", "....."], "{cut_corners: yes}", 3),
        (["..+..", "....."], "{doors_open: no, diagonal: 2}", 4),
    ],
)
def test_reach_goes_round_walls_and_pays_for_rough_ground(far_wastes, rows, rules, needed):
    marked = sheet(far_wastes, rows, rules=rules, squares=needed)
    assert re.search(r"Runner Post \d sq \d+ m \w+ (?:[◊∅] )?» .*» can get next to", marked)
    assert "Nobody can reach an enemy" in sheet(far_wastes, rows, rules=rules, squares=needed - 1)


@pytest.mark.parametrize(
    ("speeds", "between", "mark"),
    [
        ("speed: 0, swim: 40", "wwwwwwww", "•"),
        ("speed: 0, swim: 40", "wwwwwwwww", "»"),
        ("speed: 0, swim: 40", "ww.", ""),
        ("speed: 40", "wwwwwwww", "»"),
        ("speed: 20, swim: 30", "....ww", "•"),
        ("speed: 20, swim: 30", "ww....", "»"),
        ("speed: 10, fly: 40", "~~~~wwww", "•"),
        ("speed: 10, fly: 40", "~~~~wwww.", "»"),
        ("speed: 10, fly: 40", "~~~~wwwo", "»"),
        ("speed: 30, fly: 20", "~~~~..", "•"),
        ("speed: 30, fly: 20", "..~~~~", "»"),
    ],
)
def test_a_first_turn_counts_swimming_and_flying(table, speeds, between, mark):
    """By the SRD, what it has moved is taken from the speed that it switches to."""
    table.write("campaign.yaml", "game: 5e\nformat: 2")
    table.write("characters/ana.yaml", "level: 1\nspeed: 0\nstats: {DEX: 10}")
    table.write("foes/eel.yaml", f"{{cr: 1, stats: {{DEX: 10}}, {speeds}}}")
    ana = f"{'ABCDEFGHIJK'[len(between) + 1]}1"
    table.encounter(f"party: [{{use: ana, at: {ana}}}]\nfoes: [{{use: eel, at: A1}}]\nmap: w{between}.")
    printed = table.printed("encounters/test/gm")
    assert " ".join(f"Eel {mark} {len(between) + 1} In squares".split()) in printed.replace(" ◊", "")
    assert ("a flier passes over rough ground and water" in printed) == ("fly" in speeds)


def test_nobody_passes_through_a_foe(far_wastes):
    fight = "party: [{use: luci, at: A1}]\nfoes: [{use: raider, at: C1}, {use: scrap-hound, at: F1}]\nmap: {size: 6x1}"
    far_wastes.encounter(fight)
    marked = "Raider • 2 sq 4 m Close • Scrap hound • 5 sq 10 m Close"
    assert f"{marked} In a first turn: • can close and strike" in far_wastes.printed("encounters/test/gm")
    far_wastes.encounter(f"{fight}\nhouse_rules: {{through_foes: yes}}")
    assert f"{marked} • In a first turn" in far_wastes.printed("encounters/test/gm")


def test_opening_distances_in_squares_metres_and_bands(far_wastes):
    """B4 and C6 to P5 are 14 and 13 columns."""
    assert "Mother Rust 14 sq 28 m Mid 13 sq 26 m Mid" in far_wastes.printed("encounters/overpass/gm")


def test_opening_distances_give_cover_both_ways(dropships):
    """At 10 squares, free ranges of 5 and 6 give cover 2 and 2; at 11, 3 and 2."""
    dropships.encounter("party: [{use: okafor, at: A1}]\nfoes: [{use: warden, at: L1}]\nmap: {size: 12x1}")
    assert "Warden 11 sq cover 3/2" in dropships.printed("encounters/test/gm")
