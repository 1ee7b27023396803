import errno
import json
import re
import shutil
from pathlib import Path
from urllib.parse import unquote

import pytest

from generator import Refused, build_campaign
from generator.build.output.manifest import Manifest, digest
from tests.table import CASES, snapshot


@pytest.fixture
def edited(far_wastes):
    far_wastes.build(format="html")
    far_wastes.before = snapshot(far_wastes.out)
    far_wastes.edit("campaign.yaml", "seed: 7", "seed: 8")
    return far_wastes


def test_bad_input_leaves_earlier_output(edited):
    edited.edit("foes/lookout.yaml", "OBS", "BOS")
    with pytest.raises(Refused, match="BOS"):
        edited.build(format="html")
    assert snapshot(edited.out) == edited.before


@pytest.mark.parametrize(
    ("method", "failure", "words"),
    [
        ("write_bytes", OSError(errno.ENOSPC, "No space left on device"), "free some space"),
        ("replace", PermissionError(errno.EACCES, "Access is denied"), "close it if it is open"),
        ("replace", KeyboardInterrupt(), None),
    ],
)
def test_a_failure_part_way_leaves_earlier_output(edited, monkeypatch, method, failure, words):
    calls, real = [], getattr(Path, method)

    def fourth_fails(*arguments):
        calls.append(1)
        if len(calls) == 4:
            raise failure
        return real(*arguments)

    monkeypatch.setattr(Path, method, fourth_fails)
    with pytest.raises(Refused if words else KeyboardInterrupt, match=words):
        edited.build(format="html")
    assert snapshot(edited.out) == edited.before
    assert not list(edited.out.glob(".gmfolio-*"))


def test_building_into_the_campaign_touches_none_of_its_files(far_wastes):
    far_wastes.write("characters/sketch.html", "mine")
    far_wastes.write("assets/map.png", "mine")
    own = snapshot(far_wastes.root)
    for _ in range(2):
        build_campaign(far_wastes.root, far_wastes.root, format="html", jobs=1)
    assert own.items() <= snapshot(far_wastes.root).items()


def test_a_users_file_in_the_way_is_never_replaced(far_wastes):
    far_wastes.write("index.html", "mine")
    own = snapshot(far_wastes.root)
    with pytest.raises(Refused, match="was not written by gmfolio"):
        build_campaign(far_wastes.root, far_wastes.root, format="html", jobs=1, force=True)
    assert snapshot(far_wastes.root) == own


def test_a_forged_manifest_deletes_nothing(far_wastes):
    far_wastes.out.mkdir()
    for name in ("../precious.pdf", "precious.pdf", "assets/precious.png", "precious.yaml"):
        path = far_wastes.out / name
        path.parent.mkdir(exist_ok=True)
        path.write_text("mine")
        (far_wastes.out / ".gmfolio.json").write_bytes(Manifest(support={name: digest(b"mine")}).encoded())
        far_wastes.build(format="html")
        assert path.read_text() == "mine"


def test_nothing_is_written_through_a_link(far_wastes):
    elsewhere = far_wastes.root.parent / "elsewhere"
    elsewhere.mkdir()
    far_wastes.out.mkdir()
    (far_wastes.out / "characters").symlink_to(elsewhere)
    with pytest.raises(Refused, match="link"):
        far_wastes.build(format="html")
    assert list(elsewhere.iterdir()) == []


def test_building_a_part_keeps_the_rest_and_the_index(edited):
    edited.build("foes/raider.yaml", format="html")
    edited.build("characters", format="html")
    after = snapshot(edited.out)
    assert after["encounters/overpass/gm.html"] == edited.before["encounters/overpass/gm.html"]
    assert after["characters/luci.html"] != edited.before["characters/luci.html"]
    assert all(link in after["index.html"] for link in (b"foes/raider.html", b"overpass/gm.html", b"luci.html"))


def test_only_builds_the_chosen_kinds(far_wastes):
    far_wastes.build(format="html", only=["gm", "screen"])
    assert sorted(path.name for path in far_wastes.out.rglob("*.html")) == [
        "gm.html",
        "index.html",
        "screen.html",
        "screen.html",
        "slip.html",
    ]


def test_a_folder_of_campaigns_and_every_link_survives_a_move(tmp_path):
    shutil.copytree(CASES / "dropships", tmp_path / "all/one")
    shutil.copytree(CASES / "space-madness", tmp_path / "all/two")
    build_campaign(tmp_path / "all", tmp_path / "out", format="html", jobs=1)
    moved = (tmp_path / "out").rename(tmp_path / "moved")
    links = [
        path.parent / unquote(address)
        for path in (*moved.rglob("*.html"), *moved.rglob("*.css"))
        for address in re.findall(r'(?:href="|src="|url\()([^")]+)', path.read_text())
    ]
    assert moved / "two/encounters/saloon/gm.html" in links
    assert all(link.exists() and link.resolve().is_relative_to(moved) for link in links)
    shutil.rmtree(tmp_path / "all/two")
    build_campaign(tmp_path / "all", moved, format="html", jobs=1)
    assert json.loads((moved / ".gmfolio.json").read_text())["campaigns"] == ["one"]
    assert not (moved / "two").exists()


def test_a_loose_file_builds_alone_beside_broken_ones(tmp_path):
    build_campaign(CASES / "typed/clean.yaml", tmp_path, format="html")
    assert (tmp_path / "characters/clean.html").exists()
