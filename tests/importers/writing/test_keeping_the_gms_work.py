"""`import --force` on foes, rows and library entries, with a record of the last import and without one."""

import json

import pytest

from generator.core import limits
from generator.importers.writing.merging import Merge
from tests.importers.files import imported
from tests.table import run, snapshot

RECORD, GOBLIN, SPELLS = "gmfolio-imported.json", "foes/goblin.yaml", "library/spells.yaml"


def goblin(hp=7, ac=15, cut="It cuts.", desc="Small."):
    scores = {"strength": 8, "dexterity": 14, "constitution": 10, "intelligence": 10, "wisdom": 8, "charisma": 8}
    actions = [{"name": "Scimitar", "desc": cut}]
    return [{"name": "Goblin", "hit_points": hp, "armor_class": ac, **scores, "actions": actions, "desc": desc}]


def spell(name, level=1, text="It zaps."):
    return {"name": name, "level": level, "desc": [text], "range": "30 feet", "casting_time": "1 action"}


def text_of(table, name):
    return (table.root / name).read_text(encoding="utf-8")


def again(table, content, name="import.json"):
    return imported(table, content, name, "--force")


@pytest.fixture(params=["with a record", "with none"])
def forget(request, table):
    return lambda: request.param == "with none" and (table.root / RECORD).unlink()


@pytest.fixture
def tougher(fifth):
    imported(fifth, goblin())
    fifth.edit(GOBLIN, "hp: 7", "hp:   12 # tougher")
    fifth.edit(GOBLIN, "actions:\n", "actions:\n  - {name: Bomb, text: My own action.}\n")
    fifth.edit(GOBLIN, "Small.", "Small. Works for Grik, who pays in teeth.")
    fifth.append(GOBLIN, "secret: Spy.\ngear: [Key to the mill]\n")
    return fifth


def test_a_foe_keeps_every_byte_that_the_import_did_not_change(tougher, forget):
    before = text_of(tougher, GOBLIN)
    forget()
    assert "AC 15 → 16" in again(tougher, goblin(ac=16)).stdout
    assert text_of(tougher, GOBLIN) == before.replace("ac: 15", "ac: 16")
    assert run("undo", tougher.root).exit_code == 0 and text_of(tougher, GOBLIN) == before


def test_with_no_record_the_summary_names_what_is_kept(tougher):
    (tougher.root / RECORD).unlink()
    assert '"hp, actions (Bomb), notes, secret and gear" is kept as yours' in again(tougher, goblin()).stderr


def test_where_both_changed_the_imports_figure_stands_and_the_gms_words(tougher):
    tougher.edit(GOBLIN, "It cuts.", "A rusty thing.")
    before = text_of(tougher, GOBLIN)
    said = again(tougher, goblin(hp=9, cut="It slices.", desc="Tiny.")).stderr
    assert text_of(tougher, GOBLIN) == before.replace("12 #", "9 #").replace("Small.", "Tiny.")
    assert """the import's "9" takes the place of your "12\"""" in said
    assert 'your words stay, though the import now has "It slices."' in said


def test_a_row_keeps_what_the_gm_added(far_wastes, forget):
    imported(far_wastes, "Name,FIN,Health,Gear\nAda,2,9,Rope", "rows.csv")
    far_wastes.edit("foes/ada.yaml", "[Rope]", "[Rope, Locket]\nnotes: Limps.")
    before = text_of(far_wastes, "foes/ada.yaml")
    forget()
    again(far_wastes, "Name,FIN,Health,Gear\nAda,2,11,Rope", "rows.csv")
    assert text_of(far_wastes, "foes/ada.yaml") == before.replace("health: 9", "health: 11") != before


@pytest.mark.parametrize(
    ("own", "words"), [("name: Goblin\nhp: 30\nac: 15\nnotes: Mine.\n", "your own work"), ("hp: [7\n", "has a mistake")]
)
def test_a_file_that_no_import_wrote_is_left_alone(fifth, own, words):
    fifth.write(GOBLIN, own)
    before = snapshot(fifth.root)
    result = again(fifth, goblin())
    assert (result.exit_code, snapshot(fifth.root)) == (1, before) and words in result.stderr


def test_a_foe_is_found_in_the_file_that_the_gm_renamed(tougher):
    (tougher.root / GOBLIN).rename(tougher.root / "foes/gob.yaml")
    again(tougher, goblin(ac=16))
    assert "ac: 16" in text_of(tougher, "foes/gob.yaml") and not (tougher.root / GOBLIN).exists()


def test_library_entries_merge_in_place(fifth, forget):
    imported(fifth, [spell("Zap"), spell("Zing")], "spells.json")
    fifth.edit(SPELLS, "  Zap:\n", "  # nerfed after night 3\n  Zap:\n    secret: The cult can hear it.\n")
    fifth.write(SPELLS, (text_of(fifth, SPELLS) + "  My Own: {level: 2, text: Hours of homebrew.}\n").encode())
    before = text_of(fifth, SPELLS)
    forget()
    result = again(fifth, [spell("Zap", 3), spell("Zing"), spell("Zoom"), spell("My Own")], "spells.json")
    assert "3 imported, 1 skipped" in result.stdout and "Zap: changed level; kept your secret" in result.stdout
    kept, _, zoom = text_of(fifth, SPELLS).partition("  Zoom:\n")
    assert kept == before.replace("level: 1", "level: 3", 1) and "It zaps." in zoom
    assert fifth.problems() == []


@pytest.mark.parametrize(
    "own",
    [
        "# all my homebrew\nZap: {level: 2, text: Hours of homebrew.}\n",
        "spells:\n  Zap: {level: 1, range: 30 feet, text: Hours of homebrew.}\n",
        "- {name: Zap, level: 2}\n",
    ],
)
def test_a_hand_written_library_file_is_never_written_in(fifth, own):
    fifth.write(SPELLS, own)
    for level in (1, 2):
        result = again(fifth, [spell("Zap"), spell("Zing", level)], "spells.json")
        assert 'skipped "Zap": the one in "library/spells.yaml" is kept' in result.stderr
        assert text_of(fifth, SPELLS) == own and f"level: {level}" in text_of(fifth, "library/spells.part-2.yaml")
    assert len(list((fifth.root / "library").iterdir())) == 2 and fifth.problems() == []


def test_an_entry_that_the_gm_deleted_comes_back_only_when_asked_for(fifth):
    imported(fifth, [spell("Zap"), spell("Zing")], "spells.json")
    whole = text_of(fifth, SPELLS)
    fifth.write(SPELLS, whole.partition("  Zing:")[0].encode())
    assert "you have deleted it" in again(fifth, [spell("Zing")], "spells.json").stderr
    imported(fifth, [spell("Zing")], "spells.json")
    assert text_of(fifth, SPELLS) == whole


@pytest.mark.parametrize("damage", ["<<<<", "[]", '{"imported": {"a": ' + "[" * 500 + "]" * 500 + "}}"])
def test_a_damaged_record_costs_nothing_of_the_gms(tougher, damage):
    tougher.write(RECORD, damage)
    assert "is damaged" in again(tougher, goblin(ac=16)).stderr and "My own action." in text_of(tougher, GOBLIN)
    assert json.loads(text_of(tougher, RECORD))["imported"][GOBLIN]["ac"] == 16


def test_the_record_has_a_limit(fifth, monkeypatch):
    monkeypatch.setattr(limits, "IMPORTED_BYTES", 100)
    before = snapshot(fifth.root)
    assert "the limit is" in imported(fifth, goblin()).stderr and snapshot(fifth.root) == before


ROPE = {"name": "Rope", "secret": "Cut."}


@pytest.mark.parametrize(
    ("own", "last", "new", "merged"),
    [
        ({"name": "Mail", "secret": "Stolen."}, "Mail", "Plate", {"name": "Plate", "secret": "Stolen."}),
        ("Common, Elvish", "Common", "Common, Orc", "Common, Orc, Elvish"),
        ([4, 1], [4, 2], [4, 3, 2], [4, 3, 2]),
        (["Key", "Map"], ["Map", "Rope"], ["Map", "Rope", "Lamp"], ["Key", "Map", "Lamp"]),
        ([ROPE], ["Rope"], ["Lamp"], ["Lamp", ROPE]),
        (
            [{"Rope": {"secret": "Cut."}}],
            ["Rope"],
            [{"name": "Rope", "count": 2}],
            [{"Rope": {"count": 2, "secret": "Cut."}}],
        ),
        ({"Rope": None, "Key": 2}, ["Rope"], ["Rope", "Lamp"], {"Rope": None, "Lamp": None, "Key": 2}),
        ([{"Torch": 7}], [{"Torch": 5}], [{"Torch": 2}], [{"Torch": 2}]),
        (ROPE, ["Rope"], ["Rope", "Lamp"], [ROPE, "Lamp"]),
    ],
)
def test_each_way_of_writing_a_value_is_merged(own, last, new, merged):
    assert Merge(frozenset(), {"key": own}, {"key": last}, {"key": new}).fields == {"key": merged}
