import pytest


def scene(table, text):
    table.write("scenes/test.yaml", text)
    return table.show("scenes/test.yaml")


def exits(report):
    return {
        room["number"]: [(each["way"], each["direction"], each["to"]) for each in room["exits"]]
        for room in report["rooms"]
    }


def test_exits_are_worked_out_from_the_map(dam):
    assert exits(dam.show("scenes/dam.yaml")) == {
        1: [("door", "east", [2])],
        2: [("door", "west", [1]), ("door", "east", [3]), ("secret_door", "south", [4])],
        3: [("door", "west", [2])],
        4: [("secret_door", "north", [2])],
    }


def test_a_corridor_leads_to_every_room_on_it(fifth):
    report = scene(fifth, "rooms: [A, B, C]\nmap: |\n  1+...+2\n  ###+###\n  ###3###")
    assert exits(report)[1] == [("door", "east", [2, 3])]


def test_rooms_with_no_door_between_them_are_open_to_each_other(fifth):
    assert exits(scene(fifth, "rooms: [A, B]\nmap: '#1....2#'")) == {
        1: [("passage", "east", [2])],
        2: [("passage", "west", [1])],
    }


def test_a_room_past_nine_gives_its_square(fifth):
    assert exits(scene(fifth, "rooms: {1: A, 12: {at: C1}}\nmap: 1+."))[1] == [("door", "east", [12])]


def test_a_generated_map_finds_a_place_for_each_room(fifth):
    report = scene(fifth, "rooms: [A, B, C, D]\nmap: {generate: rooms, size: 24x16}")
    assert len({room["at"] for room in report["rooms"]}) == 4
    assert all(exits(report).values())


@pytest.mark.parametrize(
    "rooms",
    [
        "[Hall, Vault]",
        "{1: Hall, 2: {name: Vault}}",
        "{Hall: Dusty., Vault: {text: Shut.}}",
        "{2. Vault: Shut., 1) Hall: Dusty.}",
        "[{number: 2, name: Vault}, {number: 1, name: Hall}]",
    ],
)
def test_ways_to_write_rooms(fifth, rooms):
    listed = scene(fifth, f"rooms: {rooms}")["rooms"]
    assert [(room["number"], room["name"]) for room in listed] == [(1, "Hall"), (2, "Vault")]


@pytest.mark.parametrize("dice", ["2d6x10", "2d6 × 10", "2D6*10"])
def test_treasure_is_multiplied(fifth, dice):
    def coins(count):
        (room,) = scene(fifth, f"rooms: {{1: {{loot: [{{name: Coins, count: {count}}}]}}}}")["rooms"]
        return room["loot"][0]["count"]

    assert coins(dice) == 10 * coins("2d6")


def test_a_person_may_have_a_foes_figures_with_changes(dam):
    (person,) = scene(dam, "people: [{name: Bob, use: raider, stats: {FIN: 3}}]")["people"]
    assert person["figures"]["values"]["movement"]["value"] == 20 + 2 * 3


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("map: '1..'\nrooms:\n  1: A\n  2: B", "4:3: error: room 2 is not on the map"),
        ("map: |\n  ...\n  1.2\nrooms: [A]", "3:5: error: the map has a 2, but no room 2"),
        ("map: |\n  1.1\nrooms: [A]", "2:5: error: room 1 is at both A1 and C1"),
        ("map: 3x3\nrooms: {1: {at: Z9}}", "2:17: error: Z9 is off the map"),
        ("rooms: {1: {at: B2}}", "1:17: error: at needs a map"),
        ("rooms: {1000: A}", "1:9: error: a room's number: 1000 is out of range; the limits are 1 and 999"),
        ("rooms: {1: {encounter: turbins}}", '1:24: error: unknown encounter "turbins"; did you mean "turbines"?'),
        ("rooms: {1: {people: [Wern]}}\npeople: [Wren]", '1:22: error: unknown person "Wern"; did you mean "Wren"?'),
        ("rooms: {1: {people: [Tam]}}\npeople: [Tam, Tam]", '1:22: error: 2 people are "Tam"'),
        ("map:\n  ####\n  #..#", "1:5: warning: rows that begin with # are skipped as comments"),
        ("map:\n  ####\n  ....", "3:3: warning: rows that begin with # are skipped as comments"),
        ("map: {picture: a.dd2vtt}", "1:16: error: that is a Universal VTT file; write map: {file: a.dd2vtt}"),
        ("tables: {Sky: [1-3 Rain, 4 Fog]}", "1:16: warning: these numbers are printed as text"),
        ("rooms: [A]\nentrance: 2", "2:11: error: there is no room 2"),
        ("clocks: {Alarm: 25}", "1:17: error: size: 25 is out of range; the limits are 2 and 24"),
        ("clocks: {Alarm: {size: 4, filled: 5}}", "1:17: error: this clock has 4 slices"),
    ],
)
def test_a_mistake_is_reported_where_it_is(dam, text, problem):
    dam.write("scenes/test.yaml", text)
    assert f"test.yaml:{problem}" in dam.problem("scenes/test.yaml")


def test_a_door_to_the_street_does_not_lead_to_the_other_houses(fifth):
    rows = [".........", ".###.###.", ".#1+.+2#.", ".###.###.", "........."]
    report = scene(fifth, "rooms: [Inn, Forge]\nmap: |\n" + "".join(f"  {row}\n" for row in rows))
    assert exits(report) == {1: [("door", "east", [])], 2: [("door", "west", [])]}
    assert "Door east to the outside." in fifth.printed("scenes/test/gm")
