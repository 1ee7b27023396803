"""A character with a new name updates its old file, and two characters are never taken for one."""

import json

import pytest

from tests.importers.files import beyond_character, foundry_actor, foundry_class, foundry_item, imported, saved
from tests.table import run

HEADER = "Name,FIN,Health,Gear\n"
ADA, BO = '2,9,"Rope, Lamp"\n', "-1,14,Spade\n"


def actor(name, its_id=None, level=4, its_class="Fighter"):
    things = (foundry_item("loot", thing) for thing in ("Torch", "Map"))
    return foundry_actor(foundry_class(its_class, level), *things) | {"name": name, "_id": its_id}


def files(table, folder="characters"):
    return {path.stem: path.read_text(encoding="utf-8") for path in (table.root / folder).iterdir()}


@pytest.mark.parametrize(("its_id", "later_file"), [("abc", "other.json"), (None, "tam.json")])
def test_a_renamed_character_updates_its_old_file(fifth, its_id, later_file):
    imported(fifth, actor("Tam", its_id), "tam.json")
    fifth.append("characters/tam.yaml", "secret: Owes the guild.\n")
    before = files(fifth)
    result = imported(fifth, actor("Tamsin", its_id, 5), later_file)
    assert "under a new name" in result.stderr and files(fifth) == before
    assert "Tamsin: was Tam; " in imported(fifth, actor("Tamsin", its_id, 5), later_file, "--force").stdout
    imported(fifth, actor("Tamsin", its_id, 6), later_file, "--force")
    assert files(fifth) == {"tam": before["tam"].replace("name: Tam", "name: Tamsin").replace("Fighter 4", "Fighter 6")}


def test_a_record_that_holds_only_fields_by_name_still_opens_whole(fifth):
    imported(fifth, actor("Tam"), "Tam.json")
    imported(fifth, beyond_character("Rogue", die=8) | {"name": "Ann"}, "Ann.json")
    record = json.loads((fifth.root / "gmfolio-imported.json").read_bytes())
    by_name = {fields["name"]: fields for fields in record["imported"].values()}
    fifth.write("gmfolio-imported.json", json.dumps({"generator": "gmfolio", "format": 1, "imported": by_name}))
    fifth.edit("characters/tam.yaml", "Torch, ", "")
    imported(fifth, actor("Tamsin", "abc", 5), "Tam.json", "--force")
    assert files(fifth).keys() == {"tam", "ann"} and "name: Tamsin" in files(fifth)["tam"]
    assert "Torch" not in files(fifth)["tam"]
    assert json.loads((fifth.root / "gmfolio-imported.json").read_bytes())["imported"]["Ann"] == by_name["Ann"]


def test_twins_with_ids_of_their_own_are_two(fifth):
    imported(fifth, actor("Tam", "abc"))
    assert imported(fifth, actor("Tom", "xyz"), "import.json", "--force").stderr == ""
    assert files(fifth).keys() == {"tam", "tom"}


def test_a_newcomer_may_take_the_name_that_another_gave_up(fifth):
    imported(fifth, actor("Tam", "abc"))
    both = saved(fifth, actor("Tam", "xyz", 1), "a.json"), saved(fifth, actor("Tamsin", "abc"), "b.json")
    for _ in range(2):
        assert run("import", *both, "--into", fifth.root, "--force").stdout.startswith("2 imported")
        assert {name: text.split("\n")[0] for name, text in files(fifth).items()} == {
            "tam": "name: Tamsin",
            "tam-2": "name: Tam",
        }


def test_a_namesake_does_not_take_anothers_file(fifth):
    imported(fifth, actor("Tam", "abc"))
    before = files(fifth)
    result = imported(fifth, actor("Tam", "xyz", its_class="Rogue"), "import.json", "--force")
    assert "another character of this name" in result.stderr and files(fifth) == before


def test_a_second_of_one_name_stays_out_when_both_are_imported_again(fifth):
    both = saved(fifth, actor("Tam", "abc"), "a.json"), saved(fifth, actor("Tam", "xyz", 1), "b.json")
    for arguments in (both, both, (*reversed(both), "--force")):
        run("import", *arguments, "--into", fifth.root)
        assert files(fifth).keys() == {"tam"} and "Fighter 4" in files(fifth)["tam"]


@pytest.mark.parametrize(("its_class", "later_file"), [("Fighter", "other.json"), ("Barbarian", "tam.json")])
def test_in_doubt_nothing_is_merged_and_the_gm_is_told_what_to_do(fifth, its_class, later_file):
    imported(fifth, actor("Tam"), "tam.json")
    before, later = files(fifth), actor("Tamsin", its_class=its_class)
    assert "change the name in that file" in imported(fifth, later, later_file, "--force").stderr
    assert files(fifth) == before
    fifth.edit("characters/tam.yaml", "name: Tam", "name: Tamsin")
    assert imported(fifth, later, later_file, "--force").exit_code == 0 and files(fifth).keys() == {"tam"}


def test_a_renamed_row_updates_its_old_file(far_wastes):
    imported(far_wastes, f"{HEADER}Ada,{ADA}Bo,{BO}", "rows.csv")
    before = files(far_wastes, "foes")
    imported(far_wastes, f"{HEADER}Adele,{ADA}Bo,{BO}", "rows.csv", "--force")
    assert files(far_wastes, "foes") == before | {"ada": before["ada"].replace("Ada", "Adele")}


@pytest.mark.parametrize(
    ("first", "later"),
    [
        (f"Ada,{ADA}Bo,{BO}", f"Cy,{ADA}Di,{ADA}Bo,{BO}"),  # either might be Ada
        (f"Ada,{ADA}Bo,{ADA}", f"Cy,{ADA}Bo,{ADA}"),  # all are of one pattern
        (f"Ada,{ADA}Bo,{BO}", f"Cy,{ADA}"),  # another spreadsheet
        (f"Ada,{ADA}", f"Cy,{BO}"),
    ],
)
def test_rows_that_may_be_different_people_are_not_merged(far_wastes, first, later):
    imported(far_wastes, HEADER + first, "rows.csv")
    before = files(far_wastes, "foes")
    imported(far_wastes, HEADER + later, "rows.csv", "--force")
    imported(far_wastes, HEADER + later, "rows.csv")
    assert before.items() < files(far_wastes, "foes").items() and "cy" in files(far_wastes, "foes")
