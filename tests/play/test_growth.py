"""Work grows in step with the input, and what multiplies out of all measure is refused."""

import base64
import io
import json

import pytest
from PIL import Image

from generator.play.fights import rolling
from tests.adventures import HERO
from tests.table import values


def test_each_variant_is_drawn_a_fixed_number_of_times(with_rat, monkeypatch):
    drawn, roll_roster = [], rolling.roll_roster
    monkeypatch.setattr(rolling, "roll_roster", lambda *given: drawn.append(given) or roll_roster(*given))

    def draws(variants):
        drawn.clear()
        with_rat.write("encounters/e.yaml", f"foes: [rat]\nvariants: {variants}")
        assert with_rat.problems() == []
        return len(drawn)

    assert draws(20) == 10 * draws(2) > 0


def test_a_night_gets_the_variants_that_it_names_in_any_order(with_rat):
    variants = with_rat.encounter("foes: [{use: rat, count: 1d6}]\nvariants: 3")["variants"]
    with_rat.write("sessions/n.yaml", "encounters: [{use: test, variant: 3}, {use: test, variant: 1}]")
    assert with_rat.show("sessions/n.yaml")["encounters"] == [variants[2], variants[0]]


@pytest.mark.parametrize(
    ("handouts", "more", "problem"),
    [
        (["{name: A, copies: 500}"] * 400, "", "that is 200,000 handouts"),
        (["{name: A, copies: 500}"], "variants: 21", "that is 10,500 handouts"),
        (["{name: A, copies: each}"] * 5, "party: [{use: rat, count: 500}]", "that is 2,500 handouts"),
        ([f"{{name: A, copies: 500, text: {'word ' * 2_000}}}"], "", "too long for so many copies"),
    ],
    ids=["many", "variants", "each", "long"],
)
def test_handouts_are_limited_all_told(with_rat, handouts, more, problem):
    with_rat.write("encounters/e.yaml", f"foes: [rat]\nhandouts: [{', '.join(handouts)}]\n{more}")
    assert "e.yaml:2:11: error: " in with_rat.problem() and problem in with_rat.problem()


def test_a_scenes_are_too(fifth):
    fifth.write("scenes/s.yaml", f"handouts: [{', '.join(['{name: A, copies: 500}'] * 5)}]")
    assert "that is 2,500 handouts" in fifth.problem()


def test_and_so_are_cards(own):
    table = own("lists: {runes: {open: yes, fields: {count: {default: 1}}}}\ncards: [runes]")
    runes = ", ".join(f"{{name: R{number}, count: 500}}" for number in range(5))
    table.write("characters/kit.yaml", f"runes: [{runes}]")
    assert "too many cards of items" in table.problem()


def test_walls_are_limited_by_their_length(with_rat):
    picture = io.BytesIO()
    Image.new("RGB", (200, 200)).save(picture, "PNG")
    file = {
        "resolution": {"map_size": {"x": 200, "y": 200}},
        "line_of_sight": [[{"x": 0, "y": 0}, {"x": 200, "y": 200}]] * 501,
        "image": base64.b64encode(picture.getvalue()).decode(),
    }
    with_rat.write("encounters/m.dd2vtt", json.dumps(file))
    with_rat.write("encounters/e.yaml", "foes: [rat]\nmap: {file: m.dd2vtt}")
    assert "its walls are too long; the limit is 200,000 squares" in with_rat.problem()


def test_fights_that_share_figures_keep_their_own_rules_and_rolls(fifth):
    fifth.write("characters/brand.yaml", f"{HERO}\nspecies: Human\nconditions: [Exhaustion 1]")
    fifth.write("foes/thrower.yaml", "use: goblin\nweapons: [{name: Dart, count: 1d100}]")
    for name, edition in (("a", 2014), ("b", 2014), ("c", 2024)):
        fifth.write(f"encounters/{name}.yaml", f"party: [brand]\nfoes: [thrower]\nhouse_rules: {{edition: {edition}}}")
    fifth.write("sessions/n.yaml", "encounters: [a, b, c]")
    fights = fifth.show("sessions/n.yaml")["encounters"]
    assert fights == [fifth.show(f"encounters/{name}.yaml") for name in "abc"]
    # One level of exhaustion takes 5 feet only in 2024.
    assert [values(each["combatants"][0])["speed"] for each in fights] == [30, 30, 25]
