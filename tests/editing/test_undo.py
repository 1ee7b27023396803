"""A change is made whole or not at all, and undo gives back the same bytes."""

import json
import subprocess
import sys
import tempfile
import threading
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from watchfiles import Change as Saved

from generator.core import limits
from generator.core.problems import Refused
from generator.editing.changes import changing
from generator.editing.steps import HISTORY
from generator.editing.undo import undo
from generator.preview.watcher import Watcher
from tests.editing.test_yaml_files import FILES, opened, with_an_edit
from tests.table import ROOT, run, snapshot

NAMES = ("a.yaml", "foes/b.yaml", "foes/deep/c.yaml", "library/é d.yaml")
BEFORE = {"a.yaml": b"a: 1\r\n", "foes/b.yaml": b"b: 1"}
AFTER = {"a.yaml": b"a: 2", "new/c.yaml": b"c: 2", "foes/b.yaml": b"b: 2"}


def change(root, files):
    with changing(root, "import") as changes:
        for name, data in files.items():
            changes.read(root / name)
            changes.write(root / name, data)


def everything(root):
    """Empty folders too."""
    return {path.relative_to(root).as_posix(): path.is_file() and path.read_bytes() for path in root.rglob("*")}


def own_files(root):
    return {name: data for name, data in everything(root).items() if not name.startswith(HISTORY)}


def in_another_process(code, *arguments):
    return subprocess.Popen([sys.executable, "-c", code, *map(str, arguments)], cwd=ROOT, stderr=subprocess.PIPE)


@pytest.fixture
def root(table):
    for name, data in BEFORE.items():
        table.write(name, data)
    return table.root


@settings(max_examples=30)
@given(st.data())
def test_any_edits_and_their_undos_give_back_the_same_bytes(data):
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)
        encoding, line_end = data.draw(st.sampled_from([("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")]))
        text = data.draw(st.sampled_from(FILES)).read_text(encoding="utf-8")
        (root / "campaign.yaml").write_bytes(text.replace("\n", line_end).encode(encoding))
        states = [own_files(root)]
        for is_undo in data.draw(st.lists(st.booleans(), min_size=1, max_size=6)):
            if is_undo and len(states) > 1:
                undo(root)
                states.pop()
                assert own_files(root) == states[-1]
                continue
            file = opened((root / "campaign.yaml").read_bytes())
            others = data.draw(st.dictionaries(st.sampled_from(NAMES), st.binary(max_size=4), max_size=2))
            change(root, others | {"campaign.yaml": file.saying(with_an_edit(data.draw, file.fields))})
            if own_files(root) != states[-1]:
                states.append(own_files(root))
        for state in reversed(states[:-1]):
            undo(root)
            assert own_files(root) == state
        assert everything(root) == states[0]


@pytest.mark.parametrize("edited", ["a.yaml", "new/c.yaml"])
def test_undo_never_drops_a_later_edit(root, edited):
    change(root, AFTER)
    (root / edited).write_bytes(b"mine: yes")
    before = everything(root)
    result = run("undo", root)
    assert (result.exit_code, everything(root)) == (1, before)
    assert f"you have changed {edited}" in result.stderr


def test_undo_leaves_a_file_that_was_added_since(root):
    change(root, AFTER)
    (root / "new/mine.yaml").write_bytes(b"mine")
    assert run("undo", root).stdout.splitlines()[1:] == [
        "Restored a.yaml",
        "Restored foes/b.yaml",
        "Removed new/c.yaml",
    ]
    assert snapshot(root) == BEFORE | {"new/mine.yaml": b"mine"}


def test_an_edit_between_two_changes_stops_the_second_undo(root):
    change(root, {"a.yaml": b"a: 2"})
    (root / "a.yaml").write_bytes(b"a: 2 # mine")
    change(root, {"a.yaml": b"a: 3 # mine"})
    assert [run("undo", root).exit_code for _ in range(2)] == [0, 1]
    assert (root / "a.yaml").read_bytes() == b"a: 2 # mine"


def test_a_file_whose_earlier_copy_is_gone_is_not_taken_for_a_new_one(root):
    change(root, AFTER)
    (root / HISTORY / "1/before/a.yaml").unlink()
    before = everything(root)
    assert "damaged" in run("undo", root).stderr and everything(root) == before


def test_a_history_cannot_name_a_file_outside_the_campaign(root):
    change(root, {"c.yaml": b"c"})
    (root.parent / "c.yaml").write_bytes(b"c")
    summary = root / HISTORY / "1/change.json"
    summary.write_bytes(summary.read_bytes().replace(b"c.yaml", b"../c.yaml"))
    assert run("undo", root).exit_code == 1 and (root.parent / "c.yaml").exists()


def test_only_the_last_changes_are_kept(root, monkeypatch):
    monkeypatch.setattr(limits, "UNDO_STEPS", 2)
    for number in b"234":
        change(root, {"a.yaml": bytes([number])})
    assert [run("undo", root).exit_code for _ in range(3)] == [0, 0, 1]
    assert (root / "a.yaml").read_bytes() == b"2"


def test_a_file_that_is_saved_meanwhile_stops_the_whole_change(root):
    with pytest.raises(Refused, match="was saved while"), changing(root, "import") as changes:
        for name, data in AFTER.items():
            changes.read(root / name)
            changes.write(root / name, data)
        (root / "a.yaml").write_bytes(b"mine")
    assert snapshot(root) == BEFORE | {"a.yaml": b"mine"}


CRASHING = f"""
import os, pathlib, sys
from generator.editing.changes import changing
root, left, replace = pathlib.Path(sys.argv[1]), [int(sys.argv[2])], pathlib.Path.replace

def replace_or_crash(path, target):
    left[0] -= 1
    return os._exit(9) if left[0] < 0 else replace(path, target)

pathlib.Path.replace = replace_or_crash
with changing(root, "import") as change:
    for name, data in {AFTER!r}.items():
        change.read(root / name)
        change.write(root / name, data)
"""


@pytest.mark.slow
@pytest.mark.parametrize("renames", range(len(AFTER) + 1))
def test_the_next_change_first_takes_back_one_that_crashed(root, renames):
    before = everything(root)
    with in_another_process(CRASHING, root, renames) as process:
        assert process.wait() == 9
    assert (snapshot(root)["a.yaml"] == AFTER["a.yaml"]) == (renames > 1)
    change(root, {})
    assert everything(root) == before


@pytest.mark.slow
def test_undo_after_a_crash_keeps_what_was_written_since(root):
    with in_another_process(CRASHING, root, 3) as process:
        assert process.wait() == 9
    (root / "new/c.yaml").write_bytes(b"mine")
    assert run("undo", root).exit_code == 0
    assert snapshot(root) == BEFORE | {"new/c.yaml": b"mine"}


FULL_DISK = """
import resource, sys
from generator.cli import main
sys.dont_write_bytecode = True
resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))
main(sys.argv[1:])
"""


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on the size of files")
@pytest.mark.parametrize("command", ["import", "new", "printed", "init"])
def test_a_full_disk_leaves_everything_as_it_was(far_wastes, command):
    folder = far_wastes.root.parent
    (folder / "rows.csv").write_text(f"Name,Notes\nAda,Short.\nBo,{'Long. ' * 50}", encoding="utf-8")
    far_wastes.write("sessions/short.yaml", "party: [luci]")
    arguments = {
        "import": (folder / "rows.csv", "--into", far_wastes.root),
        "new": ("foe", "Ada", "--in", far_wastes.root),
        "printed": (far_wastes.root / "sessions/short.yaml",),
        "init": (folder / "other/campaign", "--game", "far-wastes"),
    }
    before = everything(folder)
    with in_another_process(FULL_DISK, command, *arguments[command]) as process:
        assert b"free some space. Nothing was changed" in process.communicate()[1]
    assert (process.returncode, everything(folder)) == (1, before)


@pytest.mark.slow
def test_two_imports_at_once_lose_no_record(far_wastes):
    names = ("Ada", "Bo", "Cy")
    for name in names:
        (far_wastes.root.parent / f"{name}.csv").write_text(f"Name,Gear\n{name},Rope", encoding="utf-8")
    importing = "import sys; from generator.cli import main; main(sys.argv[1:])"
    paths = (far_wastes.root.parent / f"{name}.csv" for name in names)
    for process in [in_another_process(importing, "import", path, "--into", far_wastes.root) for path in paths]:
        assert (process.communicate()[1], process.returncode) == (b"", 0)
    record = json.loads((far_wastes.root / "gmfolio-imported.json").read_bytes())
    assert sorted(fields["name"] for fields in record["imported"].values()) == list(names)


def test_changes_take_turns(root):
    def add_one_often():
        for _ in range(5):
            with changing(root, "import") as changes:
                changes.write(root / "count", (changes.read(root / "count") or b"") + b"x")

    threads = [threading.Thread(target=add_one_often) for _ in range(4)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert (root / "count").read_bytes() == b"x" * 20


def test_new_and_printed_can_be_undone_but_not_init(tmp_path):
    root = tmp_path / "mine"
    run("init", root, "--game", "far-wastes")
    (root / "sessions/short.yaml").write_bytes(b"party: [marrow]")
    before = everything(root)
    assert (
        run("new", "foe", "Ada", "--in", root).exit_code == run("printed", root / "sessions/short.yaml").exit_code == 0
    )
    assert run("undo", root / "foes").stdout == "Took back gmfolio printed.\nRemoved gmfolio-printed.json\n"
    assert run("undo", root).stdout == "Took back gmfolio new.\nRemoved foes/ada.yaml\n"
    assert "nothing to undo" in run("undo", root).stderr and everything(root) == before


def test_the_history_and_the_record_are_no_part_of_a_build(fifth):
    fifth.write("characters/ada.yaml", "gear: [unclosed")
    change(fifth.root, {"characters/ada.yaml": b"name: Ada"})
    assert fifth.problems() == [] and fifth.build(format="html").built
    cache = (fifth.out / ".gmfolio.json").read_bytes()
    change(fifth.root, {"gmfolio-imported.json": b"{}"})
    assert (fifth.build(format="html").built, (fifth.out / ".gmfolio.json").read_bytes()) == (0, cache)


@pytest.mark.parametrize("output", ["out", "campaign"])
def test_the_preview_does_not_rebuild_for_them(fifth, output):
    watcher = Watcher([fifth.root], fifth.root.parent / output)
    names = (f"{HISTORY}/1/before/foes/rat.yaml", ".gmfolio-edit-lock", "gmfolio-imported.json", "foes/rat.yaml")
    assert [watcher._matters(Saved.added, str(fifth.root / name)) for name in names] == [False, False, False, True]
