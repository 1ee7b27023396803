"""One bad file, row or cell never costs another, or the rest of itself."""

import pytest

from generator.core import limits
from generator.importers.readers import foundry
from generator.importers.readers.common.html_text import as_markdown
from generator.importers.readers.foundry import character
from generator.importers.readers.spreadsheet.rows import rows_in
from generator.importers.writing.character_files import CharacterFiles
from tests.importers.files import (
    beyond_character,
    figures,
    foundry_actor,
    foundry_class,
    foundry_item,
    imported,
    names,
    saved,
)
from tests.table import CASES, item, page_text, run


@pytest.fixture
def empty(table):
    table.write("campaign.yaml", "game: 5e")
    return table


def text_of(table, name):
    return (table.root / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("tool", ["ddb", "foundry"])
def test_a_heading_in_a_caption(empty, tool):
    assert run("import", CASES / f"import/{tool}-heading-in-caption.json", "--into", empty.root).stderr == ""
    written = text_of(empty, "characters/tam.yaml")
    assert written.count("Tide Gifts") == 1 and "A shell" in written


@pytest.mark.parametrize(
    "html",
    [
        "<details><summary><h3>One</h3></summary>two</details>",
        "<h1>One<h2>two",
        "<table><tr><td><h4>One</h4></td><td>two</td></tr></table>",
        "<svg><style>p {}</style></svg>One two",
        "<p>One</p>" + "<div>" * 2000 + "two",
    ],
    ids=range(5),
)
def test_odd_html_keeps_its_words(html):
    text = as_markdown(html)
    assert (text.count("One"), text.count("two")) == (1, 1)


def fail_for_bo(monkeypatch, module, function):
    real = getattr(module, function)

    def failing(*arguments):
        if any(getattr(each, "name", "") == "Bo" or "Bo" in str(getattr(each, "data", "")) for each in arguments):
            raise KeyError("unforeseen")
        return real(*arguments)

    monkeypatch.setattr(module, function, failing)


@pytest.mark.parametrize(
    ("module", "function", "exit_code"),
    [(foundry, "recognises", 1), (foundry, "player_sheet", 0), (CharacterFiles, "take", 0)],
)
def test_an_unforeseen_failure_costs_one_entry(empty, monkeypatch, module, function, exit_code):
    files = [saved(empty, foundry_actor(foundry_class()) | {"name": name}, f"{name}.json") for name in ("Bo", "Al")]
    fail_for_bo(monkeypatch, module, function)
    result = run("import", *files, "--into", empty.root)
    assert result.exit_code == exit_code and "Bo.json:" in result.stderr and "unforeseen" in result.stderr
    assert [path.name for path in (empty.root / "characters").iterdir()] == ["al.yaml"]


def test_a_reader_that_fails_outright_costs_one_file(empty, monkeypatch):
    real = foundry.drafts

    def failing(files, reading):
        assert all(file.path.stem != "Bo" for file in files)
        return real(files, reading)

    monkeypatch.setattr(foundry, "drafts", failing)
    files = [saved(empty, foundry_actor(foundry_class()) | {"name": n}, f"{n}.json") for n in ("Al", "Bo", "Cy")]
    result = run("import", *files, "--into", empty.root)
    assert result.stdout.startswith("2 imported") and result.exit_code == 1 and "Bo.json:1" in result.stderr


def test_an_unforeseen_failure_costs_one_item(empty, monkeypatch):
    fail_for_bo(monkeypatch, character, "_feature")
    result = imported(empty, foundry_actor(foundry_class(), foundry_item("feat", "Bo"), foundry_item("feat", "Knack")))
    assert 'its "Bo" is left out' in result.stderr
    assert "Knack" in names(empty.show("characters/tam.yaml"), "features")


def test_a_level_that_cannot_be_keeps_the_character(empty):
    assert imported(empty, beyond_character(level=25)).exit_code == 0
    assert "Fighter 25" in text_of(empty, "characters/tam.yaml")
    assert figures(empty.show("characters/tam.yaml"), "ac") == [10 + 2]


def test_a_figure_that_cannot_be_keeps_the_character(empty):
    result = imported(empty, beyond_character(baseHitPoints=limits.NUMBER))
    assert '"hp" in D&D Beyond cannot be used' in result.stderr
    assert figures(empty.show("characters/tam.yaml"), "hp") == [10 + 2 * 6 + 3 * 2]


def test_one_bad_field_keeps_the_spell(empty):
    spell = {"name": "Hum", "level": "high", "casting_time": "1 action", "range": "Self", "desc": ["You hum."]}
    assert imported(empty, [spell]).stdout.startswith("1 imported")
    hum = item(empty.character("class: Wizard 1\nspells: [Hum]"), "spells", "Hum")
    assert (hum["level"], hum["time"], hum["text"].split()) == (None, "1 action", ["You", "hum.", "Level:", "high"])


def test_a_bad_first_row_keeps_the_table(empty):
    rat = {"model": "api_v2.creature", "pk": "rat", "fields": {"name": "Rat", "hit_points": 1}}
    bite = {"model": "api_v2.creatureaction", "pk": "b", "fields": {"parent": "rat", "name": "Bite", "desc": "Ow."}}
    files = saved(empty, [None, rat], "Creature.json"), saved(empty, [7, bite], "actions.json")
    run("import", *files, "--into", empty.root)
    assert names(empty.show("foes/rat.yaml"), "actions") == ["Bite"]


def test_one_bad_line_keeps_the_stat_block(empty):
    imported(empty, "```statblock\nname: Mule\nhp: 11\ntraits: [{name: Sure]\nac: 10\n```", "mule.md")
    assert figures(empty.show("foes/mule.yaml"), "hp", "ac") == [11, 10]
    assert "traits: [{name: Sure]" in text_of(empty, "foes/mule.yaml")


def test_one_bad_cell_keeps_the_row(empty):
    result = run("import", CASES / "import/one-bad-cell.csv", "--into", empty.root)
    assert result.stdout.startswith("2 imported, 0 skipped") and ':3:1: warning: "Bo": STR: "1O"' in result.stderr
    assert figures(empty.show("characters/bo.yaml"), "initiative") == [1]
    assert "STR 1O" in empty.printed("characters/bo")


def test_one_bad_cell_keeps_the_weapon(empty):
    imported(empty, "Name,Weapon,Damage,Range,Gear\nAl,Blowpipe,1d,40,Rope", "a.csv")
    al = empty.show("foes/al.yaml")
    assert (item(al, "weapons", "Blowpipe")["squares"], names(al, "gear")) == (8, ["Rope"])
    assert "damage: 1d" in text_of(empty, "foes/al.yaml")


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ('"Al,1\nBo,2', [["Al", "1"], ["Bo", "2"]]),
        ('"Al,1\nBo,"2, 3"', [["Al", "1"], ["Bo", "2, 3"]]),
        (',"Big" Al,"a, ""b""",', [["", '"Big" Al', 'a, "b"', ""]]),
        ('Al,"one\ntwo"\nBo,6\'2"', [["Al", "one\ntwo"], ["Bo", "6'2\""]]),
    ],
)
def test_a_stray_quote_takes_no_other_row(text, rows):
    assert [cells for _, cells in rows_in(text.split("\n"), ",")] == rows


def test_a_separator_in_the_only_cell_that_could_hold_it(empty):
    assert imported(empty, "Name,Gear,DEX,HP\nAl,Rope,Torch,14,9", "a.csv").exit_code == 0
    assert figures(empty.show("foes/al.yaml"), "initiative", "hp") == [2, 9]
    assert imported(empty, "Name,DEX,Notes\nBo,14,tall, thin", "a.csv").stderr == ""
    assert "notes: tall, thin" in text_of(empty, "foes/bo.yaml")


def test_cells_in_doubt_reach_no_players_page(empty):
    imported(empty, "Name,Player,DEX,Secret,Notes\nAl,Sam,14,A spy, a traitor,Tall", "a.csv")
    assert figures(empty.show("characters/al.yaml"), "initiative") == [2]
    assert "traitor" in empty.printed("screen") and "traitor" not in page_text(empty.out / "characters/al.html")


def test_a_column_that_comes_twice(empty):
    assert imported(empty, "Name,HP,Secret,HP,Secret\nAl,9,Spy,12,Heir", "a.csv").exit_code == 0
    assert figures(empty.show("foes/al.yaml"), "hp") == [9]
    written, _, notes = text_of(empty, "foes/al.yaml").partition("notes:")
    assert "Spy" in written and "Heir" in written and "12" in notes


def test_a_row_that_uses_another(empty):
    assert imported(empty, "Name,Use,HP,AC\nChief,Orc,30,\nOrc,,15,13", "a.csv").stderr == ""
    assert figures(empty.show("foes/chief.yaml"), "hp", "ac") == [30, 13]


def test_a_row_with_a_class_is_a_character_unless_it_is_known_as_a_foe(empty):
    imported(empty, "Name,HP\nCy,5", "a.csv")
    imported(empty, "Name,Class,CR\nAl,Fighter 1,\nBo,Fighter 1,1\nCy,Fighter 1,", "a.csv", "--force")
    assert sorted(path.relative_to(empty.root).as_posix() for path in empty.root.glob("[cf]*/*.yaml")) == [
        "characters/al.yaml",
        "foes/bo.yaml",
        "foes/cy.yaml",
    ]
