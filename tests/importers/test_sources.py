import copy
import random

import pytest

from generator.core import limits
from tests.importers.files import (
    beyond_character,
    effect,
    fivetools_monster,
    foundry_actor,
    foundry_class,
    foundry_item,
    imported,
    saved,
    zipped,
)
from tests.table import run, snapshot, values


@pytest.mark.parametrize(
    ("text", "name", "words"),
    [
        ("[{", "a.json", "not valid JSON"),
        ("a,b\n1,2", "a.csv", 'headed "Name"'),
        ("Hello", "a.md", "nothing to import"),
    ],
)
def test_a_file_with_nothing_to_import_says_why(fifth, text, name, words):
    result = imported(fifth, text, name)
    assert (result.exit_code, words in result.stderr) == (1, True)


def test_malformed_json_entries_are_skipped_alone(fifth):
    entries = [
        3,
        {"name": "Odd", "hit_points": {"a": 1}},
        {"name": "../Fine", "hit_points": 5, "colour": "red"},
        {"name": "What"},
    ]
    result = imported(fifth, entries, "monsters.json")
    assert result.stdout.startswith("2 imported, 2 skipped")
    assert values(fifth.show("foes/fine.yaml"))["hp"] == 5


@pytest.mark.parametrize(
    ("content", "name"),
    [
        ([{"title": n} for n in range(50)], "a.json"),
        ({"name": "Elf", "system": {"abilities": {"str": {"mod": 2}}}}, "another-game.json"),
        ("<monster/>", "a.xml"),
        (b"%PDF-1.7\n\xff\x81\x8d\x00", "sheet.pdf"),
    ],
)
def test_an_unknown_format_gets_one_message_that_lists_the_formats(fifth, content, name):
    result = imported(fifth, content, name)
    assert (result.exit_code, len(result.stderr.splitlines())) == (1, 1)
    assert all(tool in result.stderr for tool in ("Foundry", "Beyond", "Open5e", "5etools", "Improved", "CSV"))


def test_a_tool_for_another_game_is_refused(far_wastes):
    result = imported(far_wastes, foundry_actor(foundry_class()))
    assert result.exit_code == 1 and "this campaign plays" in result.stderr


def test_the_summary_has_a_line_for_each_cause(fifth):
    monsters = [{"name": f"Rat {number}", "hit_points": 1, "colour": "grey", "xp": "lots"} for number in range(40)]
    first, again = (imported(fifth, monsters) for _ in range(2))
    assert len(first.stderr.splitlines()) == 2 and "colour (40)" in first.stderr and "Likewise 39 more" in first.stderr
    assert len(again.stderr.splitlines()) == 1 and "--force" in again.stderr


def test_a_zip_writes_nothing_outside_the_campaign(fifth):
    rat = [{"name": "../../Rat", "hit_points": 1}]
    archive = saved(fifth, zipped({"../up.json": rat, "/top.json": rat, "__MACOSX/._a.json": "junk"}), "a.zip")
    before = set(snapshot(fifth.root.parent))
    assert run("import", archive, "--into", fifth.root).exit_code == 0
    written = {name for name in set(snapshot(fifth.root.parent)) - before if "campaign/.gmfolio-undo/" not in name}
    assert written == {"campaign/foes/rat.yaml", "campaign/gmfolio-imported.json"}


@pytest.mark.parametrize(
    ("limit", "value", "words"),
    [("IMPORT_BYTES", 1000, "too big"), ("ZIP_BYTES", 2500, "unpacks to too much"), ("ZIP_FILES", 2, "too many files")],
)
def test_limits_hold_for_a_zip(fifth, monkeypatch, limit, value, words):
    monkeypatch.setattr(limits, limit, value)
    assert words in imported(fifth, zipped({f"{n}.json": "[" + " " * 1500 + "]" for n in range(3)}), "a.zip").stderr


def test_a_damaged_zip(fifth):
    result = imported(fifth, zipped({"a.json": []})[:30], "a.zip")
    assert result.exit_code == 1 and "damaged" in result.stderr


def test_a_library_too_big_for_one_file_runs_on(fifth, monkeypatch):
    monkeypatch.setattr(limits, "FILE_BYTES", 60_000)
    spells = [{"name": f"Hum {n}", "casting_time": "1 action", "desc": ["la " * 3000]} for n in range(20)]
    assert imported(fifth, spells, "hums.json").stdout.startswith("20 imported")
    assert len(list((fifth.root / "library").glob("hums*"))) > 2
    assert imported(fifth, spells[-2:], "hums.json", "--force").stdout.startswith("2 imported")
    assert fifth.problems() == []


def _places(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from _places(value[key])


SWORD = foundry_item(
    "weapon",
    "Sword",
    [effect(("attributes.ac.bonus", 2, "1"))],
    equipped=True,
    actionType="mwak",
    damage={"parts": [["1d8 + @mod", "slashing"]]},
    description={"value": "<p>[[/attack extended]] [[lookup @name]]</p>"},
)
COPY = {"name": "Heir", "_copy": {"name": "Bog Warden", "_mod": {"action": {"mode": "removeArr", "names": "Spear"}}}}


@pytest.mark.slow
@pytest.mark.parametrize(
    "whole",
    [
        foundry_actor(foundry_class(), SWORD),
        foundry_actor(SWORD, kind="npc", details={"cr": 1}),
        beyond_character(
            inventory=[{"equipped": True, "definition": {"name": "Axe", "attackType": 1, "fixedDamage": 2}}]
        ),
        {"monster": [fivetools_monster(), COPY]},
    ],
)
def test_a_mangled_file_never_ends_in_a_traceback_or_a_broken_campaign(table, whole):
    table.write("campaign.yaml", "game: 5e")
    chance = random.Random(15)
    for _ in range(12):
        mangled = copy.deepcopy(whole)
        for holder, key in chance.sample(list(_places(mangled)), 4):
            holder[key] = chance.choice([None, "", "x", -7, 1e30, True, [], [3], {}, {"a": []}])
        assert imported(table, mangled, "a.json", "--force").exit_code in (0, 1)
    assert [problem for problem in table.problems() if problem.severity == "error"] == []
