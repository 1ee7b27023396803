"""A comma inside brackets or inside a number does not end an entry."""

import pytest

from generator.importers.run import import_files
from tests.table import item, values

LISTS = [
    ("Rope (50 ft, silk), 1,000 gp", ["Rope (50 ft, silk)", "1,000 gp"]),
    ("Pack (rope (50 ft, silk), 2 pitons), Lamp", ["Pack (rope (50 ft, silk), 2 pitons)", "Lamp"]),
    ("2,500,000 cp, Gem worth 1,250 gp", ["2,500,000 cp", "Gem worth 1,250 gp"]),
    ("Seil 1,5 m, Lampe", ["Seil 1,5 m", "Lampe"]),
    ("Key 7, 100 gp", ["Key 7", "100 gp"]),
    ("Rope,Lamp,Potion x2,50 gp", ["Rope", "Lamp", "Potion x2", "50 gp"]),
    ("Oil (flask, pint): 2, Lamp", ["Oil (flask, pint)", "Lamp"]),
    ("Arrows: 20,50 ft of rope", ["Arrows", "50 ft of rope"]),
]


def gear(report):
    return [each["name"] for each in report["items"]["gear"]]


def imported(table, sheet):
    path = table.write("../sheet.csv", sheet)
    result = import_files([path], table.root, "foe", False, None)
    assert result.problems == ()
    return table.show("foes/ada.yaml")


@pytest.mark.parametrize(("typed", "entries"), LISTS)
def test_a_yaml_list(fifth, typed, entries):
    assert gear(fifth.character(f"gear: [{typed}]")) == entries
    assert fifth.problems() == []


@pytest.mark.parametrize(("typed", "entries"), [*LISTS, ("Rope, silk; Map (a; b: c)", ["Rope, silk", "Map (a; b: c)"])])
def test_a_spreadsheets_cell(fifth, typed, entries):
    assert gear(imported(fifth, f'Name,Gear\nAda,"{typed}"')) == entries


def test_a_count_keeps_its_thousands(fifth):
    assert item(fifth.character("gear: [Coins: 1,200, Lamp]"), "gear", "Coins")["count"] == 1200
    assert item(imported(fifth, 'Name,Gear\nAda,"Coins: 1,200, Lamp"'), "gear", "Coins")["count"] == 1200


def test_a_list_of_numbers_is_split_at_every_comma(fifth):
    assert values(fifth.character("slots: [4,3,2]"))["slots"] == [4, 3, 2]


def test_a_bracket_that_is_never_closed_is_warned_of(fifth):
    assert gear(fifth.character("gear: [Rope (50 ft, Lamp]")) == ["Rope (50 ft", "Lamp"]
    assert "test.yaml:1:8: warning: this entry ends at a comma" in fifth.problem()


def test_loot_notes_and_table_rows(with_rat):
    with_rat.write(
        "encounters/test.yaml",
        """
        foes: [rat]
        loot: [1,000 gp, Rope (50 ft, silk)]
        notes: [Pay them 2,500 sp]
        handouts: [{name: Prices, table: [[Ware, Price], [Ship (old, leaky), 10,000 gp]]}]
        """,
    )
    assert with_rat.problems() == []
    finds = with_rat.show("encounters/test.yaml")["loot"]
    assert [find["name"] for find in finds] == [
        "1,000 gp",
        "Rope (50 ft, silk)",
    ]
    assert "Pay them 2,500 sp" in with_rat.printed("encounters/test/gm")
    assert "Ware Price Ship (old, leaky) 10,000 gp" in with_rat.printed("encounters/test/players")


def test_a_row_longer_than_its_heading_is_warned_of(fifth):
    fifth.write("campaign.yaml", "game: 5e\npanels: [{name: Finds, table: [[d6, Find], [1, Mud, and more mud]]}]")
    assert "this row has 3 cells and the first has 2" in fifth.problem()


@pytest.mark.parametrize(
    ("cell", "figures"),
    [
        ("10 ft., fly 60 ft.", {"speed": 10, "fly": 60}),
        ("30 ft. swim 40 ft.; Climb: 20", {"speed": 30, "swim": 40, "climb": 20}),
        ("walk 0, 50 ft fly (hover)", {"speed": 0, "fly": 50, "hover": True}),
        ("fly", {"speed": None, "fly": None, "speed_note": "fly"}),
        ("fly, swim", {"speed": None, "speed_note": "fly, swim"}),
        ("30 ft. (40 ft., climb 30 ft. as a bear)", {"speed": 30, "speed_note": "40 ft., climb 30 ft. as a bear"}),
        ("30 ft., teleport 20 ft.", {"speed": 30, "speed_note": "teleport 20 ft."}),
    ],
)
def test_a_speed_that_names_ways_of_moving(fifth, cell, figures):
    found = values(imported(fifth, f'Name,Speed\nAda,"{cell}"'))
    assert {key: found[key] for key in figures} == figures


def test_a_remark_after_any_figure_is_kept(fifth):
    found = values(imported(fifth, "Name,AC,HP\nAda,15 (shell),9 (when fed)"))
    assert (found["ac"], found["ac_note"], found["hp"]) == (15, "shell", 9)
    assert "HP: when fed" in (fifth.root / "foes/ada.yaml").read_text()


@pytest.mark.parametrize(
    ("encoding", "name", "notes"),
    [
        ("cp1251", "Иван", "Боится огня"),
        ("cp1251", "Ґанна", "Її меч"),
        ("cp1251", "Гоблин", "2d6"),
        ("cp1252", "Zoë", "Née à Orléans, très âgée"),
        ("cp1252", "Jörg", "Größe: übermäßig"),
        ("cp1252", "Åsa", "¿Qué? ½ £"),
    ],
)
def test_a_spreadsheet_saved_by_windows(fifth, encoding, name, notes):
    path = fifth.write("../sheet.csv", f"Name;Notes\r\n{name};{notes}\r\n".encode(encoding))
    import_files([path], fifth.root, "foe", False, None)
    (written,) = (fifth.root / "foes").iterdir()
    assert name in written.read_text(encoding="utf-8") and notes in written.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("encoding", "name"), [("cp1252", "Núñez"), ("cp1252", "Éowyn"), ("cp1251", "Орк"), ("cp1251", "Ёж")]
)
def test_a_name_is_never_imported_garbled(fifth, encoding, name):
    rows = f"Name,AC,HP,Speed\nGoblin,15,7,30\nOrc,13,15,30\nWolf,13,11,40\nSkeleton,13,13,30\n{name},12,9,30\n"
    path = fifth.write("../sheet.csv", rows.encode(encoding))
    result = import_files([path], fifth.root, "foe", False, None)
    if result.failed:
        assert "--encoding" in result.problems[0].message and not result.imported
        import_files([path], fifth.root, "foe", False, encoding)
    assert name in [each["name"] for each in fifth.show("foes")]
