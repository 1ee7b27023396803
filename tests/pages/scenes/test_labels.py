"""Rooms that a GM calls B4 or 12a."""

import pytest


def rooms_of(table, text):
    table.write("scenes/s.yaml", text)
    return table.show("scenes/s.yaml")["rooms"]


@pytest.mark.parametrize(
    ("rooms", "labels"),
    [
        ("{B4: {name: Loft}, C7: Wet., 12a: {name: Closet}}", ["B4", "C7", "12a"]),
        ("{13: Yard, 12: Hall, 12a: {name: Closet}, 12b: {name: Niche}}", ["12", "12a", "12b", "13"]),
        ("{2.1: {name: Loft}, Area 4: {name: Pit}, C: {name: Well}, B2. Cellar: Damp.}", ["2.1", "Area 4", "C", "B2"]),
        ("[{number: B4, name: Loft}, {number: 7, name: Pit}, {name: Well}]", ["B4", "7", "8"]),
        ("{Vault: Empty., 3 goblins: Asleep.}", ["1", "2"]),
    ],
)
def test_a_room_keeps_its_label(fifth, rooms, labels):
    assert [room["label"] for room in rooms_of(fifth, f"rooms: {rooms}")] == labels


def test_the_key_its_map_and_its_exits_use_the_labels(fifth):
    rooms = "{B4: {name: Loft, at: A1, people: [{name: Bo}]}, 12a: {name: Closet, at: C1}, C7: {name: Pit, at: E1}}"
    fifth.write("scenes/s.yaml", f"map: .+.S.\nentrance: c7\nrooms: {rooms}")
    key = fifth.printed("scenes/s/gm")
    assert all(words in key for words in ("B4 12a C7", "B4 · Loft", "east to 12a", "west to B4", "room B4"))


def test_a_label_changes_no_roll(fifth):
    loot = "{name: Loft, loot: [{name: Coins, count: 9d100}]}"
    labelled, numbered = (rooms_of(fifth, f"rooms: {{{key}: {loot}}}")[0]["loot"] for key in ("B4", 1))
    assert labelled == numbered != []


@pytest.mark.parametrize(
    ("rooms", "problem"),
    [
        ("[{number: B4}, {number: b4}]", "room b4 is also at line 1"),
        ("[{number: The long gallery}]", "the limit is 12 characters"),
    ],
)
def test_a_label_must_be_short_and_its_own(fifth, rooms, problem):
    fifth.write("scenes/s.yaml", f"rooms: {rooms}")
    assert problem in fifth.problem()
