import pytest

from tests.importers.files import imported
from tests.table import CASES, item, snapshot, values


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("separator", [",", ";", "\t"])
def test_a_spreadsheet(far_wastes, separator, encoding):
    text = (CASES / "import/spreadsheet.csv").read_text().replace(";", separator).replace("Salt stalker", "Zoë")
    assert imported(far_wastes, text.encode(encoding), "sheet.csv").stdout.startswith("2 imported, 0 skipped")
    warden = far_wastes.show("foes/warden-retired.yaml")
    assert (warden["name"], values(warden)["movement"], warden["charts"]["protection"]["Heat"]) == (
        "Warden, retired",
        18,
        13,
    )
    assert far_wastes.encounter("foes: [Zoë]")["combatants"][0]["values"]["reaction"]["value"] == 4


@pytest.mark.parametrize(("encoding", "name"), [("windows-1250", "Łowca"), ("shift_jis", "忍者"), ("cp437", "Zoë")])
def test_a_file_in_any_encoding_that_is_named(far_wastes, encoding, name):
    result = imported(far_wastes, f"Name,Health\n{name},9".encode(encoding), "sheet.csv", "--encoding", encoding)
    assert result.exit_code == 0
    assert far_wastes.show(f"foes/{name.lower()}.yaml")["name"] == name


@pytest.mark.parametrize(("encoding", "exit_code"), [("klingon", 2), ("base64", 2), ("utf-8", 1)])
def test_a_wrong_encoding_is_refused_by_name(far_wastes, encoding, exit_code):
    result = imported(far_wastes, "Name\nZoë".encode("cp1252"), "sheet.csv", "--encoding", encoding)
    assert (result.exit_code, encoding in result.stderr) == (exit_code, True)


def test_good_rows_are_imported_and_the_rest_reported(far_wastes):
    rows = (
        "Name,Finesse,Force,Weapon,Damage,Range (ft),Colour\nGood,2,3,Bow,1d6,100,red\nBad,lots\n,1\nRaider,1\nGood,1"
    )
    result = imported(far_wastes, rows, "sheet.csv")
    assert result.stdout.startswith("2 imported, 3 skipped")
    for words in (
        "without Colour",
        ':3:1: warning: "Bad": FIN: "lots" is not',
        "it has no name",
        "already exists",
        "the same name",
    ):
        assert words in result.stderr
    good = far_wastes.show("foes/good.yaml")
    assert (item(good, "weapons", "Bow")["squares"], item(good, "skills", "Force")["points"]) == (15, 3)


def test_nothing_is_replaced_without_force(far_wastes):
    before = snapshot(far_wastes.root)
    assert imported(far_wastes, "Name,Health\nRaider,99", "sheet.csv").exit_code == 1
    assert snapshot(far_wastes.root) == before
    imported(far_wastes, "Name,Health\nScout,9", "sheet.csv")
    assert imported(far_wastes, "Name,Health\nScout,99", "sheet.csv").exit_code == 1
    assert imported(far_wastes, "Name,Health\nScout,99", "sheet.csv", "--force").exit_code == 0
    assert values(far_wastes.show("foes/scout.yaml"))["health"] == 99
