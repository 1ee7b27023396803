import json
import multiprocessing
import os
import shutil

import pytest

from generator import Refused, build_campaign
from generator.build import changes
from generator.build.output.manifest import read_manifest
from generator.build.plan import output_plan
from generator.core.digests import digest
from tests.table import snapshot

SVG = '<svg viewBox="0 0 9 9"><circle r="{}"/></svg>'
THE_NIGHTS_OWN = {"sessions/night-one/screen", "sessions/night-one/slip"}
LUCI = {"characters/luci", "encounters/overpass/gm", "encounters/overpass/cards", "screen", *THE_NIGHTS_OWN}


@pytest.fixture
def built(far_wastes, monkeypatch):
    """A campaign built as HTML, whose `rendered()` builds again and says which documents were made."""
    far_wastes.write("characters/teo.svg", SVG.format(1))
    far_wastes.append("characters/teo.yaml", "portrait: teo.svg\n")
    far_wastes.write("library/kit.yaml", "gear: {Rope: Ten metres.}")
    far_wastes.build(format="html")
    made, real = [], output_plan.render_document
    monkeypatch.setattr(output_plan, "packed", lambda task: task)  # the spy cannot be pickled
    monkeypatch.setattr(
        output_plan, "render_document", lambda document, *rest: made.append(document.path) or real(document, *rest)
    )

    def rendered(**options):
        made.clear()
        far_wastes.build(format="html", **options)
        found = set(made)
        fresh = far_wastes.root.parent / "fresh"
        build_campaign(far_wastes.root, fresh, format="html", jobs=1, **options)
        assert snapshot(far_wastes.out) == snapshot(fresh)
        shutil.rmtree(fresh)
        return found

    far_wastes.rendered = rendered
    return far_wastes


def test_nothing_is_rendered_when_nothing_that_prints_changed(built):
    assert built.rendered() == set()
    built.write("characters/luci.yaml", "# A comment\n" + (built.root / "characters/luci.yaml").read_text())
    assert built.rendered() == set()


def test_a_campaign_is_not_even_loaded_when_no_byte_of_it_changed(built, monkeypatch):
    before = built.build(format="html", force=True)
    monkeypatch.delattr("generator.upgrade.opening.open_targets")
    after = built.build(format="html")
    assert (after.built, after.unchanged, after.pages) == (0, before.built, before.pages)


def test_a_change_to_a_picture_in_a_hidden_folder_is_seen(built):
    built.write("characters/.art/teo.svg", SVG.format(1))
    built.edit("characters/teo.yaml", "teo.svg", ".art/teo.svg")
    built.rendered()
    built.write("characters/.art/teo.svg", SVG.format(2))
    assert "characters/teo" in built.rendered()


def test_a_warning_is_repeated_though_nothing_is_rendered(built):
    built.edit("characters/teo.yaml", "cost: 14m", "cost: 16m")
    built.rendered()
    result = built.build(format="html")
    assert (result.built, "Survey rocket" in result.warnings[0].message) == (0, True)


def test_a_warning_is_repeated_without_loading_the_campaign(built, monkeypatch):
    built.edit("characters/teo.yaml", "cost: 14m", "cost: 16m")
    first = built.build(format="html").warnings
    monkeypatch.delattr("generator.upgrade.opening.open_targets")
    again = built.build(format="html").warnings
    assert (again, str(again[0])) == (first, str(first[0]))
    assert "cost: 16m" in str(again[0])
    with pytest.raises(Refused, match="Survey rocket"):
        built.build(format="html", strict=True)


def test_a_record_with_fields_of_another_release_still_says_which_files_are_ours(built):
    manifest = built.out / ".gmfolio.json"
    body = {key: value for key, value in json.loads(manifest.read_bytes()).items() if key not in ("generator", "check")}
    del body["settled_warnings"]
    for product in body["records"]["characters/teo"]["products"].values():
        product |= {"handling": "", "lacks_a_font": False}
        del product["missing_characters"]
    check = digest(json.dumps(body, sort_keys=True))
    manifest.write_text(json.dumps({"generator": "gmfolio", "check": check, **body}))
    assert "characters/teo.html" in read_manifest(built.out).files


@pytest.mark.parametrize(
    ("name", "old", "new", "expected"),
    [
        ("encounters/overpass.yaml", "goes in first", "waits", {"encounters/overpass/gm"}),
        ("characters/luci.yaml", "health: 28", "health: 29", LUCI),
        ("foes/raider.yaml", "1d8+1", "1d8+3", {"encounters/overpass/gm", "encounters/overpass/cards"}),
        ("library/kit.yaml", "Ten", "Six", {"characters/luci"}),
        ("sessions/night-one.yaml", "Night one", "Opening", THE_NIGHTS_OWN),
        (
            "characters/teo.svg",
            '"1"',
            '"2"',
            {"characters/teo", *(f"encounters/overpass/{n}" for n in ("gm", "cards", "players", "map"))},
        ),
    ],
)
def test_an_edit_renders_only_what_it_changes(built, name, old, new, expected):
    built.edit(name, old, new)
    assert built.rendered() == expected


@pytest.mark.parametrize("options", [{"paper": "letter"}, {"seed": 8}, {"ink": "low"}, {"force": True}])
def test_options_render_everything(built, options):
    assert len(built.rendered(**options)) == 10


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("templates/extra.css", "h1 { color: red }"),
        ("templates/gm.html", '{% extends "base.html" %}'),
        ("games/far-wastes.yaml", 'extends: far-wastes\naccent: "#000"'),
    ],
)
def test_templates_and_games_render_everything(built, name, text):
    path = built.write(name, text)
    assert len(built.rendered()) == 10
    path.unlink()
    assert len(built.rendered()) == 10


def test_a_new_version_renders_everything(built, monkeypatch):
    for module in (output_plan, changes):
        monkeypatch.setattr(module, "tool_digest", lambda: "another version")
    assert len(built.rendered()) == 10


def test_damage_heals(built):
    (built.out / "screen.html").write_text("scribble")
    (built.out / "characters/teo.html").unlink()
    next((built.out / "assets/pictures").iterdir()).write_text("scribble")
    assert built.rendered() == {"screen", "characters/teo"}
    manifest = built.out / ".gmfolio.json"
    for damage in (b"", b"[1]", b"\xff{", manifest.read_bytes().replace(b'"pages": 1', b'"pages": 4')):
        manifest.write_bytes(damage)
        assert len(built.rendered()) == 10


def test_output_whose_source_is_gone_is_removed(built):
    shutil.rmtree(built.root / "sessions")
    shutil.rmtree(built.root / "encounters")
    (built.root / "characters/teo.yaml").unlink()
    assert built.rendered() == {"screen"}
    assert not (built.out / "encounters").exists()


@pytest.mark.slow
@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods()[:2])
def test_pdfs_are_the_same_whatever_the_jobs_and_history(dropships, method):
    previous = multiprocessing.get_start_method()
    multiprocessing.set_start_method(method, force=True)
    try:
        dropships.build("encounters/tunnel.yaml", jobs=2)
    finally:
        multiprocessing.set_start_method(previous, force=True)
    dropships.append("encounters/tunnel.yaml", "tactics: Wait.\n")
    result = dropships.build("encounters/tunnel.yaml")
    assert (result.built, result.unchanged) == (2, 3)
    moved = shutil.copytree(dropships.root, dropships.root.parent / "moved" / dropships.root.name)
    build_campaign(moved / "encounters/tunnel.yaml", moved.with_name("out"), jobs=1)
    assert snapshot(dropships.out) == snapshot(moved.with_name("out"))


def die(*arguments):
    os._exit(9)


@pytest.mark.slow
@pytest.mark.skipif(multiprocessing.get_start_method() != "fork", reason="a spawned worker cannot import this test")
def test_a_worker_that_dies_gives_a_clear_error(far_wastes, monkeypatch):
    monkeypatch.setattr("generator.build.workers.documents.typeset", die)
    with pytest.raises(Refused, match="a worker process died"):
        far_wastes.build(jobs=2)
    assert not far_wastes.out.exists()


@pytest.mark.slow
@pytest.mark.parametrize("formats", [("html", "pdf"), ("pdf", "html")])
def test_a_page_links_to_a_pdf_that_was_built_at_another_time(far_wastes, formats):
    for each in formats:
        far_wastes.build("characters/luci.yaml", format=each)
    assert 'href="luci.pdf"' in (far_wastes.out / "characters/luci.html").read_text()
