"""An output folder that meets a second campaign, a second build, or names that ignore case."""

import json
import shutil
import subprocess
import sys

import pytest

from generator import Refused, build_campaign
from generator.build.output.folder import opened
from generator.build.output.manifest import MANIFEST, digest
from generator.model.templates import OUR_MARK
from tests.table import Table, page_text, run, snapshot


def campaign(folder, name, *characters):
    table = Table(folder)
    table.write("campaign.yaml", f"game: far-wastes\nname: {name}")
    for character in characters:
        table.write(f"characters/{character}.yaml", f"name: {character.title()} of {name}")
    return table


@pytest.fixture
def first(tmp_path):
    table = campaign(tmp_path / "first", "Dust", "ada", "bo")
    table.build(format="html")
    return table


@pytest.mark.parametrize("part", ["", "characters"])
@pytest.mark.parametrize(("name", "character"), [("Rust", "cy"), ("Rust", "ada"), ("Dust", "cy"), ("Dust", "ada")])
def test_a_second_campaign_is_refused_and_changes_nothing(tmp_path, first, name, character, part):
    second, before = campaign(tmp_path / "second", name, character), snapshot(first.out)
    with pytest.raises(Refused, match=r'holds the pages of another campaign, "Dust".*-o'):
        build_campaign(second.root / part, first.out, format="html", force=True)
    assert snapshot(first.out) == before


def test_pages_outlive_their_campaign(tmp_path, first):
    shutil.rmtree(first.root)
    with pytest.raises(Refused, match="another campaign"):
        build_campaign(campaign(tmp_path / "second", "Rust", "cy").root, first.out, format="html")


@pytest.mark.parametrize("change", ["renamed", "moved", "moved and renamed"])
def test_a_campaign_still_knows_its_own_output(first, change):
    if "renamed" in change:
        first.edit("campaign.yaml", "Dust", "Ash")
    if "moved" in change:
        first.root = first.root.rename(first.root.with_name("elsewhere"))
    first.build("characters/ada.yaml", format="html")
    (first.root / "characters/bo.yaml").unlink()
    first.build(format="html")
    assert [path.name for path in (first.out / "characters").iterdir()] == ["ada.html"]


def test_a_loose_file_neither_replaces_a_campaigns_page_nor_is_swept_away(tmp_path, first):
    loose = Table(tmp_path / "loose")
    with pytest.raises(Refused, match="characters/ada, which was built from another file"):
        build_campaign(loose.write("ada.yaml", "game: 5e"), first.out, format="html")
    build_campaign(loose.write("cy.yaml", "game: 5e"), first.out, format="html")
    first.build(format="html")
    assert (first.out / "characters/cy.html").exists()


@pytest.mark.slow
def test_a_second_folder_of_campaigns_leaves_the_firsts_pages(tmp_path):
    for shelf, name in (("one", "dust"), ("two", "rust")):
        table = campaign(tmp_path / shelf, name, "ada")
        table.root.rename(table.root.with_name(name))
        result = build_campaign(tmp_path / shelf, tmp_path / "out", format="html")
    assert "also holds dust/" in result.notices[0]
    assert "Ada of dust" in page_text(tmp_path / "out/dust/characters/ada.html")


@pytest.mark.slow
def test_builds_at_the_same_time_all_reach_the_index(tmp_path):
    names = ["ada", "bo", "cy", "di"]
    table = campaign(tmp_path, "Dust", *names)
    command = [sys.executable, "-m", "generator", "build", "--format", "html", "-o", table.out]
    builds = [subprocess.Popen([*command, table.root / f"characters/{name}.yaml"]) for name in names]
    assert [build.wait() for build in builds] == [0] * len(names)
    assert all(f"{name.title()} of Dust" in page_text(table.out / "index.html") for name in names)
    assert [path.name for path in table.out.glob(".*")] == [MANIFEST]


def test_a_rebuild_with_nothing_to_do_clears_what_a_killed_build_left(first):
    left = first.out / ".gmfolio-staging-1-abc/new"
    left.mkdir(parents=True)
    (first.out / ".gmfolio-lock").touch()
    assert first.build(format="html").built == 0
    assert [path.name for path in first.out.glob(".*")] == [MANIFEST]


@pytest.mark.parametrize("is_rewritten", [True, False])
def test_a_page_survives_the_removal_of_its_other_spelling(tmp_path, is_rewritten):
    """A second name for one folder stands in for a disk that ignores case."""
    page = OUR_MARK.encode()
    (tmp_path / "luci").mkdir()
    (tmp_path / "luci/gm.html").write_bytes(page)
    if not (tmp_path / "Luci").exists():
        (tmp_path / "Luci").symlink_to("luci")
    with opened(tmp_path) as output:
        output.stage("luci/gm.html", page)
        output.commit(["luci/gm.html"] if is_rewritten else [], {"Luci/gm.html": digest(page)}, ["luci/gm.html"])
    assert (tmp_path / "luci/gm.html").read_bytes() == page


def test_a_change_of_case_leaves_one_sheet_even_where_the_old_name_seems_to_exist(first, monkeypatch):
    (first.root / "characters/ada.yaml").rename(first.root / "characters/Ada.yaml")
    exists = type(first.root).exists
    monkeypatch.setattr(type(first.root), "exists", lambda path, **options: path.name == "ada.yaml" or exists(path))
    first.build(format="html")
    records = json.loads((first.out / MANIFEST).read_text())["records"]
    assert sorted(records) == ["characters/Ada", "characters/bo", "screen"]


@pytest.mark.parametrize("name", ["Aux", "CON", "nul.", "Com1", "LPT9"])
def test_new_and_import_write_no_name_that_windows_forbids(far_wastes, name):
    assert run("new", "foe", name, "--in", far_wastes.root).exit_code == 0
    written = far_wastes.root / f"foes/{name.lower().strip('.')}_.yaml"
    written.unlink()
    sheet = far_wastes.write("../sheet.csv", f"Name,FIN,OBS\n{name},1,1")
    assert run("import", sheet, "--into", far_wastes.root).exit_code == 0
    assert written.exists()
    assert far_wastes.encounter(f"foes: [{name}]")["combatants"][0]["name"] == name
