import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.dice.seeded import Roller
from generator.model.maps.battlemap import GENERATED_STYLES, BattleMap
from generator.model.maps.squares import parse_square
from generator.play.maps.generating import generate_map


def walkable_from(start, rows):
    """With no diagonals, which no house rule can forbid."""
    left, found = ground_of(rows) - {start}, [start]
    for x, y in found:
        beside = left & {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)}
        left -= beside
        found += beside
    return set(found)


def ground_of(rows):
    return {(x, y) for y, row in enumerate(rows) for x, symbol in enumerate(row) if symbol != "#"}


@pytest.mark.parametrize("style", GENERATED_STYLES)
@given(st.integers(5, 30), st.integers(5, 30), st.integers(0, 10**6))
def test_every_square_can_be_walked_to(style, width, height, seed):
    rows = generate_map(BattleMap(("." * width,) * height, to_generate=style), Roller(seed, "map")).map.rows
    assert (len(rows[0]), len(rows)) == (width, height)
    assert walkable_from(min(ground_of(rows)), rows) == ground_of(rows)


def fight(table, style="rooms", more=""):
    return table.encounter(
        "party: [{use: rat, name: Ada}, {use: rat, name: Bo}]\n"
        "foes: [{use: rat, name: Rat, count: 4}, {use: rat, name: Ogre, size: Large}]\n"
        f"map: {{generate: {style}, size: 24x16}}\n{more}"
    )


def test_the_seed_decides_the_ground_and_each_variant_has_its_own(with_rat):
    assert fight(with_rat)["map"] == fight(with_rat)["map"] != fight(with_rat, more="seed: 2")["map"]
    assert len({tuple(each["map"]) for each in fight(with_rat, more="variants: 3")["variants"]}) == 3


@pytest.mark.parametrize("style", GENERATED_STYLES)
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_everyone_is_placed_on_ground_of_their_own_and_apart_from_the_enemy(with_rat, style, seed):
    report = fight(with_rat, style, f"seed: {seed}")
    covered = [
        parse_square(each["at"]).moved(across, down)
        for each in report["combatants"]
        for across in range(each["footprint"])
        for down in range(each["footprint"])
    ]
    assert len(set(covered)) == 2 + 4 + 2 * 2
    assert set(covered) <= ground_of(report["map"])
    assert min(each["squares"] for each in report["distances"]) > 1
    assert with_rat.problems() == []


def test_a_square_that_the_gm_gave_is_kept_clear(with_rat):
    report = with_rat.encounter("foes: [{use: rat, at: A1}]\nmap: {generate: cave, size: 12x9}")
    assert report["combatants"][0]["at"] == "A1"
    assert walkable_from((0, 0), report["map"]) == ground_of(report["map"])


def test_auto_places_one_side_at_the_opening_distance(with_rat):
    report = with_rat.encounter("party: [{use: rat, at: A1}]\nfoes: [{use: rat, at: auto}]\ndistance: 30\nmap: 20x1")
    assert report["combatants"][1]["at"] == "G1"


def test_auto_says_when_the_map_is_full(with_rat):
    with_rat.encounter("foes: [{use: rat, count: 3, at: auto}]\nmap: 2x1")
    assert "warning: there is no room left on the map for Rat" in with_rat.problem()
