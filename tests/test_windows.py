"""What Windows does differently, imitated here."""

import errno
import json
import mimetypes
import os
import subprocess
import sys
from pathlib import Path

import pikepdf
import pytest

from generator import Refused
from generator.core import long_paths, user_cache
from tests.machines import SPAWNING, command, imitating
from tests.table import run, snapshot

WESTERN_LOCALE = "import locale; locale.getpreferredencoding = lambda do_setlocale=True: 'cp1252'"
LONGEST_PATH = 259


@pytest.mark.slow
@pytest.mark.parametrize(("user", "jobs"), [("Łukasz", 1), ("Łukasz", 2), ("José", 2)])
def test_a_users_name_may_be_outside_the_locale(far_wastes, tmp_path, user, jobs):
    home = tmp_path / user
    (home / "Temp").mkdir(parents=True)
    with imitating(WESTERN_LOCALE, SPAWNING):
        arguments = ("build", far_wastes.root / "characters", "-o", home / "output", "--jobs", jobs)
        built = command(*arguments, TMPDIR=str(home / "Temp"))
    assert (built.returncode, built.stderr) == (0, "")
    with pikepdf.open(home / "output/characters/luci.pdf") as pdf:
        fonts = {str(font.BaseFont) for font in pdf.pages[0].Resources.Font.values()}
    assert fonts and all("Folio" in name for name in fonts)
    assert list((home / "Temp").iterdir()) == []


def test_nothing_that_is_kept_passes_through_a_folder_for_its_owner_alone(far_wastes, tmp_path, monkeypatch):
    """Under an administrator that owner is not the user, and a file that is moved out keeps those permissions."""
    modes, mkdir = {}, os.mkdir

    def noted(path, mode=0o777):
        modes[Path(path)] = mode
        mkdir(path, mode)

    monkeypatch.setenv(user_cache.CACHE_VARIABLE, str(tmp_path / "cache"))
    monkeypatch.setattr(user_cache, "_IS_WINDOWS", True)
    monkeypatch.setattr(os, "mkdir", noted)
    far_wastes.build(format="html")
    assert run("new", "foe", "Ada", "--in", far_wastes.root).exit_code == 0
    assert tmp_path / "cache" in modes and any(".gmfolio-staging" in path.name for path in modes)
    assert 0o700 not in modes.values()


@pytest.fixture
def short_paths_only(monkeypatch):
    def limited(method):
        def call(*paths_and_more):
            for path in (each for each in paths_and_more if isinstance(each, Path)):
                if len(str(path.absolute())) > LONGEST_PATH:
                    raise FileNotFoundError(errno.ENOENT, "The system cannot find the path specified", str(path))
            return method(*paths_and_more)

        return call

    monkeypatch.setattr(long_paths, "_IS_WINDOWS", True)
    for name in ("write_bytes", "replace"):
        monkeypatch.setattr(Path, name, limited(getattr(Path, name)))


def test_a_build_needs_no_longer_a_path_than_its_files_have(far_wastes, tmp_path, short_paths_only):
    far_wastes.write(f"characters/{'long-' * 12}name.yaml", "use: luci")
    far_wastes.build(format="html")
    longest = max(map(len, snapshot(far_wastes.out)))
    far_wastes.out = tmp_path / ("x" * (LONGEST_PATH - len(f"{tmp_path}//") - longest))
    assert far_wastes.build(format="html").built > 3

    far_wastes.out = far_wastes.out.with_name(far_wastes.out.name + "x")
    with pytest.raises(Refused, match=r"too long for this system; choose a folder with a shorter path"):
        far_wastes.build(format="html")
    assert not far_wastes.out.exists()


@pytest.mark.slow
@pytest.mark.parametrize("encoding", ["cp1252", "cp437", "cp932"])
def test_output_that_is_sent_to_a_file_in_a_code_page(far_wastes, encoding):
    path = far_wastes.write("characters/Łukasz.yaml", "use: luci\nname: Łukasz ♥")

    def said(*arguments):
        environment = os.environ | {"PYTHONIOENCODING": encoding}
        done = subprocess.run([sys.executable, "-m", "generator", *arguments], env=environment, capture_output=True)
        assert (done.returncode, done.stderr) == (0, b"")
        return done.stdout

    assert "20 + 2" in said("show", path).decode(encoding)
    assert json.loads(said("show", path, "--json"))["name"] == "Łukasz ♥"
    assert json.loads(said("schema", "far-wastes")) == json.loads(run("schema", "far-wastes").stdout)


@pytest.mark.slow
def test_no_file_is_read_or_written_in_the_locales_encoding(tmp_path):
    strictly = ("-X", "warn_default_encoding", "-W", "error::EncodingWarning", "-m", "generator")
    mine = tmp_path / "mine"
    for arguments in (
        ("init", mine, "--game", "5e"),
        ("new", "character", "Zoë", "--in", mine),
        ("build", mine, "-o", tmp_path / "output", "--format", "html", "--jobs", 1),
        ("schema", mine, "-o", tmp_path / "schemas"),
        ("printed", mine),
    ):
        done = command(*arguments, python=strictly)
        assert (done.returncode, done.stderr) == (0, ""), arguments


def test_a_files_kind_does_not_come_from_the_registry(far_wastes, monkeypatch):
    monkeypatch.setattr(mimetypes, "guess_type", lambda *_: ("text/plain", None))
    far_wastes.write("characters/face.svg", '<svg viewBox="0 0 9 9"><circle r="9"/></svg>')
    far_wastes.append("characters/luci.yaml", "portrait: face.svg\n")
    far_wastes.build("characters/luci.yaml", format="html")
    assert "data:image/svg+xml;base64" in (far_wastes.out / "send/luci.html").read_text(encoding="utf-8")
