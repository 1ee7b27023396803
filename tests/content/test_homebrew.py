import re
import shutil

import pytest

from tests.table import FIXTURES, ROOT, item, pdf_pages, values

TUTORIAL = (ROOT / "docs/homebrew-tutorial.md").read_text(encoding="utf-8")


@pytest.fixture
def tutorial(table):
    files = re.findall(r"```yaml\n(# (\S+)\n.*?)```", TUTORIAL, re.DOTALL)
    assert len(files) == 6
    for text, name in files:
        table.write(name, text)
    return table


def test_the_tutorial_works_as_written(tutorial):
    for step in re.findall(r"```yaml\n((?:options|layout):.*?)```", TUTORIAL, re.DOTALL):
        tutorial.append("games/lantern-watch.yaml", step)
    assert tutorial.problems() == []
    ansa = tutorial.show("characters/ansa.yaml")
    assert ansa["values"]["pace"]["working"] == "8 + 2 × WIT 2 + Fleet 4"
    assert item(ansa, "weapons", "Sling")["hits"] == 5 / 12
    assert "Hits 33% 42% 50%" in tutorial.printed("screen")


def test_the_default_layout_prints_everything(tutorial):
    sheet = tutorial.printed("characters/ansa")
    for words in (
        "Brawn",
        "Pace 16 m",
        "Guard 11",
        "Grit 9 [9 circles]",
        "Sling 1d4 30 m [8 circles] Far",
        "runner",
        "[3 boxes]",
    ):
        assert words in sheet
    assert "Claws" in tutorial.printed("encounters/gate/cards")


@pytest.mark.slow
def test_the_game_written_from_the_docs_alone_prints(table):
    shutil.copytree(FIXTURES / "homebrew", table.root)
    table.build(strict=True)
    sheets = list((table.out / "characters").glob("*.pdf"))
    assert sheets
    assert all(len(pdf_pages(sheet)) == 1 for sheet in sheets)
    (encounter,) = (each for each in table.show("") if each["kind"] == "encounter")
    sides = {each["id"]: each["side"] for each in encounter["combatants"]}
    assert sorted(sorted({sides[name] for name in slot["ids"]}) for slot in encounter["orders"][0]) == [
        ["foes"],
        ["party"],
    ]


def test_an_extended_game_changes_a_few_entries_and_prints_what_it_adds(far_wastes):
    far_wastes.write(
        "games/fast.yaml",
        """
        extends: far-wastes
        fields: {luck: integer}
        values: {movement: 30 + 2 * FIN}
        lists:
          oaths:
          weapons: {fields: {weight: {optional: yes}}}
        library:
          armour: {Work Attire: {uni: 2}}
        """,
    )
    far_wastes.edit("campaign.yaml", "far-wastes", "fast")
    far_wastes.edit("characters/luci.yaml", "ammo: 6", "ammo: 6, weight: 77")
    far_wastes.append("characters/luci.yaml", "luck: 41\noaths: [{name: Never again}]\n")
    luci = far_wastes.show("characters/luci.yaml")
    assert (values(luci)["squares"], luci["charts"]["protection"]["Chill"], luci["charts"]["protection"]["Heat"]) == (
        17,
        2,
        10,
    )
    sheet = far_wastes.printed("characters/luci")
    assert all(words in sheet for words in ("34 m · 17 sq", "Luck 41", "Never again", "Weight 77"))


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("pace: 16", "pace: 15", "pace comes to 16"),
        ("damage: dice", "damage: dcie", 'did you mean "dice"'),
        ("{pace: 4}", "{pase: 4}", 'did you mean "pace"'),
        ("{pace: 4}", "{pace: pace}", "depends on itself"),
        ("band: range_band(range)", 'band: range_band(range) == "Naer"', 'did you mean "Near"'),
        ("tracks:", "trakcs:", 'did you mean "tracks"'),
        ("ties: [BRN]", "ties: [BNR]", 'did you mean "BRN"'),
        ("  rank:", "  use:", "keeps for itself"),
        ("  rank:", "  name:", "already names something"),
        ("name: Lantern Watch", "extends: lantern-watch", "unknown game"),
        ("name: Lantern Watch", "format: 3", "upgrade gmfolio"),
    ],
)
def test_a_mistake_in_a_game_is_located(tutorial, old, new, words):
    tutorial.edit("games/lantern-watch.yaml", old, new)
    problem = str(tutorial.problems()[0])
    assert re.search(r"lantern-watch.yaml:\d+:\d+: error", problem)
    assert words in "\n".join(map(str, tutorial.problems()))


def test_the_engine_names_no_game_and_none_of_their_terms():
    terms = r"far.?wastes|dropships?|space.?madness|5e|FIN|OBS|MGT|TEK|sagans?|wands?|pierce|salvage|honings?"
    terms += r"|sprint|reaction"
    terms += r"|fabletop|armou?r|spells?|legendary|proficiency|hit.points|wounds?|courage|wisdom"
    names = r"far.?wastes|dropships?|space.?madness|5e"
    sources = list((ROOT / "generator").rglob("*.py"))
    assert len(sources) > 50
    # A reader of another tool's files has to speak of what is in them.
    forbidden = {path: names if {"readers", "stat_blocks"} & {*path.parts} else terms for path in sources}
    found = {path: re.findall(rf"(?i)\b(?:{words})\b", path.read_text()) for path, words in forbidden.items()}
    assert {path: words for path, words in found.items() if words} == {}


def own_sheet(table, sections):
    table.write("campaign.yaml", "game: own")
    table.write("games/own.yaml", f"layout:\n  sheet: {sections}")
    table.write("characters/ada.yaml", "gear: [{name: Rope, count: 2}, {name: Oil, count: 3}, {name: Wax, count: 2}]")


def test_a_grid_sweeps_two_things_and_joins_rows_that_are_alike(table):
    grid = '{grid: "{count * n}", each: gear, row: "{name}", over: "n in steps(1, 3)", column: "×{n}", joined: /}'
    own_sheet(table, f"[{grid}]")
    assert "×1 ×2 ×3 Rope/Wax 2 4 6 Oil 3 6 9" in table.printed("characters/ada")


def test_then_repeats_inside_each(table):
    own_sheet(table, '[{text: "{name}{n}", each: gear, then: "n in steps(1, count)", where: n > 1, joined: " "}]')
    assert "Rope2 Oil2 Oil3 Wax2" in table.printed("characters/ada")


@pytest.mark.parametrize(
    ("section", "message"),
    [
        ('{text: x, each: "a in steps(1, 900)", then: "b in steps(1, 900)"}', "the limit for a section is 20,000"),
        ('{grid: x, each: "a in steps(1, 900)", over: "b in steps(1, 900)"}', "the limit for a section is 20,000"),
        ("{grid: x, each: gear}", "a grid needs its columns"),
        ("{text: x, then: gear}", "then repeats inside each"),
    ],
)
def test_mistakes_in_loops(table, section, message):
    own_sheet(table, f"[{section}]")
    assert any("own.yaml:2:" in str(problem) and message in problem.message for problem in table.problems())
