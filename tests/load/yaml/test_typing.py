"""Files as people really type and save them."""

import shutil
from functools import cache

import pytest

from generator import show_figures
from tests.table import EXAMPLES, GAMES, item, values

SAVED = {
    "bom and crlf": lambda text: b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 without a mark": lambda text: text.encode("utf-16-be"),
    "windows-1252": lambda text: text.encode("cp1252"),
    "no-break spaces": lambda text: text.replace("\n  ", "\n\xa0\xa0").replace("name: ", "name:\xa0").encode(),
    "document markers": lambda text: f"---\n{text}...\n".encode(),
    "capitals": lambda text: (
        text.replace("name:", "NAME:").replace("stats:", "Stats:").replace("use:", "Use:").encode()
    ),
}


@cache
def clean(game):
    return show_figures(EXAMPLES / game)


@pytest.mark.slow
@pytest.mark.parametrize("way", SAVED)
@pytest.mark.parametrize("game", GAMES)
def test_every_kind_of_file_survives_how_it_is_saved(table, game, way):
    shutil.copytree(EXAMPLES / game, table.root)
    files = list(table.root.rglob("*.yaml"))
    assert len(files) > 5
    for path in files:
        path.with_suffix(".YML").write_bytes(SAVED[way](path.read_text(encoding="utf-8")))
        path.unlink()
    assert table.show("") == clean(game)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_a_short_file_in_any_listed_encoding(far_wastes, encoding):
    for name in ("Bob", "Zoë", "é", "O’Neil", "Ægir Þór", "São João", "½ €", "ÀÉÎÕÜ"):
        assert far_wastes.character(f"name: {name}\n".encode(encoding))["name"] == name


@pytest.mark.parametrize("typed", ["-3", "−3", "–3", "—3", "‐3", '"-3"', "-03", "“−3”", "－３", "'- 3'"])
def test_any_minus(far_wastes, typed):
    assert values(far_wastes.character(f"stats: {{Finesse: {typed}}}"))["FIN"] == -3


def test_a_decimal_comma_works_even_inside_braces(far_wastes):
    assert item(far_wastes.character("weapons: [{name: W, range: 2,5 m, cost: 4}]"), "weapons", "W")["range"] == 2.5


@pytest.mark.parametrize(
    "name", ["No", "1:30", "010", "null", "1e3", "2024-01-02", "O’Neil", "“Red” and “Blue”", "a\xa0b"]
)
def test_text_keeps_what_was_typed(far_wastes, name):
    assert far_wastes.character(f"name: {name}")["name"] == name


@pytest.mark.parametrize("quotes", ["“”", "‘’", "„“", "«»"])
def test_curly_quotes_around_a_whole_value_act_as_quotes(far_wastes, quotes):
    typed = "Unit #2: go, now".join(quotes)
    report = far_wastes.character(f"name: {typed}\ngear: [{{name: {typed}, count: 1}}]")
    assert report["name"] == report["items"]["gear"][0]["name"] == "Unit #2: go, now"


def test_block_text_is_left_alone(far_wastes):
    far_wastes.character("notes: |\n  He said: “Halt”\n  time:noon\n  – a dash")
    assert "He said: “Halt” time:noon – a dash" in far_wastes.printed("characters/test")


def test_a_named_list_may_be_written_either_way(far_wastes):
    ways = (
        "{Force: 2}",
        "[{name: Force, points: 2}]",
        "[{Force: 2}]",
        "{force: {points: 2}}",
        "[{use: FORCE, points: 2}]",
    )
    assert {
        item(far_wastes.character(f"stats: {{MGT: 1}}\nskills: {way}"), "skills", "Force")["score"] for way in ways
    } == {3}


def test_backup_and_lock_files_are_ignored(far_wastes):
    for name in (
        "luci.yaml~",
        ".#luci.yaml",
        "~$luci.yaml",
        "luci.yaml.bak",
        "._luci.yaml",
        "#luci.yaml#",
        ".luci.yaml.swp",
    ):
        far_wastes.write(f"characters/{name}", b"\xff\x00 [")
    assert far_wastes.problems() == []


def test_aliases_and_merge_keys_work(far_wastes):
    report = far_wastes.character("weapons:\n  - &gun {name: A, range: 10m}\n  - {<<: *gun, name: B}")
    assert item(report, "weapons", "B")["squares"] == 5
