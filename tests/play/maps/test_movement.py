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
