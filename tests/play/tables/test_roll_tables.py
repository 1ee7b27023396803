from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.model.roll_tables import RollRow, RollTable
from generator.play.tables.roll_tables import dice_and_spans


def rolled(table, rows):
    table.write("scenes/test.yaml", f"tables: {{Weather: {rows}}}")
    return table.show("scenes/test.yaml")["tables"][0]


def ranges(report):
    return [(row["from"], row["to"]) for row in report["rows"]]


@pytest.mark.parametrize(
    ("weights", "die", "expected"),
    [
        ([3, 1, 2], 6, [(1, 3), (4, 4), (5, 6)]),
        ([1, 1, 1], 6, [(1, 2), (3, 4), (5, 6)]),
        ([4, 1], 10, [(1, 8), (9, 10)]),
        ([50, 50], 100, [(1, 50), (51, 100)]),
        ([24, 1], 100, [(1, 96), (97, 100)]),
        ([300, 100], 4, [(1, 3), (4, 4)]),
        ([6, 1], 8, [(1, 6), (7, 7)]),
    ],
)
def test_the_die_and_its_ranges(fifth, weights, die, expected):
    report = rolled(fifth, [{"text": "Rain", "weight": weight} for weight in weights])
    assert (report["roll"], ranges(report)) == (f"1d{die}", expected)


@given(st.lists(st.integers(1, 300), min_size=1, max_size=30))
def test_the_ranges_give_exactly_the_odds_of_the_weights(weights):
    die, spans = dice_and_spans(RollTable("", None, tuple(map(RollRow, weights))))
    faces = [range(first, last + 1) for first, last in spans]
    used = [face for each in faces for face in each]
    assert used == list(range(1, die.highest + 1))[: len(used)]
    assert [Fraction(len(each), len(used)) for each in faces] == [Fraction(each, sum(weights)) for each in weights]


def test_spare_faces_are_rolled_again(fifth):
    rolled(fifth, "[A, B, C, D, E, F, G]")
    assert "7 G 8 Roll again" in fifth.printed("scenes/test/gm")


def test_each_result_is_the_row_that_its_roll_gives(dam):
    faces = ["Raider"] * 3 + ["Scrap hound"] + ["Water drips on a tin roof."] * 2
    for seed in range(5):
        (wandering,) = dam.show("scenes/dam.yaml", seed=seed)["tables"]
        assert len(wandering["results"]) == 4
        for result in wandering["results"]:
            (drawn,) = result["drawn"]
            assert drawn["name"] == faces[result["roll"] - 1]
            assert drawn["count"] in ((1, 2, 3, 4) if drawn["name"] == "Raider" else (None,))


@pytest.mark.parametrize(
    ("rows", "die", "expected"),
    [
        ("{1-3: Rain, 4–5: Fog, 6: Sun}", 6, [(1, 3), (4, 5), (6, 6)]),
        ("{01-90: A, 91-00: B}", 100, [(1, 90), (91, 100)]),
    ],
)
def test_a_table_typed_as_a_book_prints_it_keeps_its_numbers(fifth, rows, die, expected):
    report = rolled(fifth, rows)
    assert (report["roll"], ranges(report)) == (f"1d{die}", expected)


def test_a_table_for_two_dice_is_rolled_with_two_dice(fifth):
    rolled(fifth, "{roll: 2d6, rows: {2-5: Rain, 6-8: Fog, 9-12: Sun}}")
    assert "Weather 2d6 2–5 Rain 6–8 Fog 9–12 Sun Pre-rolled" in fifth.printed("scenes/test/gm")
    results = [
        each for seed in range(100) for each in fifth.show("scenes/test.yaml", seed=seed)["tables"][0]["results"]
    ]
    fog = [each["roll"] for each in results if each["drawn"][0]["name"] == "Fog"]
    assert set(fog) == {6, 7, 8}
    # Those totals come up 16 times in 36, where an even chance of each total would give 3 in 11.
    assert len(fog) / len(results) == pytest.approx(16 / 36, abs=0.07)


@pytest.mark.parametrize("finds", ["Finds: [Rope, Lamp]", "Other: {name: Finds, rows: [Rope, Lamp]}"])
def test_a_row_may_draw_on_a_table_beside_it_which_prints_once(fifth, finds):
    fifth.write("scenes/test.yaml", f"tables:\n  Search: [{{table: finds}}]\n  {finds}")
    search, _ = fifth.show("scenes/test.yaml")["tables"]
    assert {each["drawn"][0]["name"] for each in search["results"]} <= {"Rope", "Lamp"}
    key = fifth.printed("scenes/test/gm")
    assert "Roll on Finds" in key
    assert key.count("Finds d4 1–2 Rope 3–4 Lamp") == 1


def test_a_table_of_foes_that_another_draws_on_prints_once(dam):
    dam.write("scenes/test.yaml", "tables: {Noise: [Wind, {table: Wandering}], Wandering: [raider, scrap-hound]}")
    assert dam.printed("scenes/test/gm").count("Wandering d4") == 1


def test_a_table_may_add_to_the_librarys_of_the_same_name(fifth):
    fifth.write("library/tables.yaml", "weather: [Rain, Fog]")
    inner = rolled(fifth, "[Ash, {table: weather}]")["rows"][1]["table"]
    assert [row["name"] for row in inner["rows"]] == ["Rain", "Fog"]


def test_a_night_puts_a_scenes_table_and_a_librarys_on_its_screen(dam):
    dam.write("library/tables.yaml", "weather: [Rain, Fog, Hail, Sun]")
    dam.append("sessions/night.yaml", "tables: [Wandering, weather]\n")
    screen = dam.printed("sessions/night/screen")
    assert "Wandering d6 1–3 1d4 × Raider 4 Scrap hound 5–6 Water drips on a tin roof." in screen
    assert "Weather d4 1 Rain 2 Fog 3 Hail 4 Sun" in screen


@pytest.mark.parametrize("file", ["scenes/test.yaml", "campaign.yaml"])
@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("[]", "this table is empty"),
        ("nowhere", 'unknown table "nowhere"'),
        ("{2-6: Rain, 7-12: Fog}", "this row should begin at 1"),
        ("{1-3: Rain, 5-6: Fog}", "this row should begin at 4"),
        ("{roll: 2d6, rows: {1-6: Rain, 7-12: Fog}}", "this row should begin at 2"),
        ("{roll: 2d6, rows: {2-6: Rain, 7-11: Fog}}", "the last row should end at 12"),
        ("{roll: 2d6, rows: [Rain, Fog]}", "number every row by the totals of 2d6"),
        ("{roll: 6, rows: {6: Rain}}", "cannot roll 6 on a table"),
        ("[Rain, {table: Weather}]", "these tables loop"),
        ("{1-3: Rain, Fog: Thick}", "only some of these rows have numbers"),
        ("[{text: Rain, weight: 10000}, Fog]", "the limit for a table's weights is 10,000"),
    ],
)
def test_a_bad_table_is_reported(fifth, file, rows, message):
    fifth.write(file, f"game: 5e\ntables: {{Weather: {rows}}}")
    assert f"{file}:2:" in fifth.problem()
    assert message in fifth.problem()


def test_a_mistake_in_a_scene_is_not_blamed_on_the_night_that_names_its_table(dam):
    dam.append("scenes/dam.yaml", "entrance: 99\n")
    dam.append("sessions/night.yaml", "tables: [Wandering]\n")
    (error,) = [each for each in dam.problems() if each.severity == "error"]
    assert "there is no room 99" in error.message
