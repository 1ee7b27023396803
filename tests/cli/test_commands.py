import json
import os
import re
import signal
import subprocess
import sys
import time

import pytest

import generator
from generator.cli import main
from tests.chromium import needs_chromium
from tests.machines import command, imitating, lacking
from tests.table import GAMES, ROOT, pdf_pages, run, snapshot


def without(library, *arguments):
    with imitating(lacking(library)):
        return command(*arguments)


@pytest.mark.slow
def test_exit_codes(far_wastes):
    far_wastes.edit("characters/teo.yaml", "cost: 14m", "cost: 16m")
    assert run("check", far_wastes.root).exit_code == 0
    assert run("check", "--strict", far_wastes.root).exit_code == 1
    assert run("build", "--strict", far_wastes.root, "-o", far_wastes.out).exit_code == 1
    assert run("build", far_wastes.root / "nowhere").exit_code == 1
    assert run("build", "--paper", "a3").exit_code == run("build", "--only", "crads").exit_code == 2
    assert not far_wastes.out.exists()


def test_version_games_and_doctor():
    assert run("--version").stdout == f"gmfolio {generator.__version__}\n"
    assert sorted(line.split()[0] for line in run("games").stdout.splitlines()) == sorted(GAMES)
    assert re.search(r"Pango +found", run("doctor").stdout)


def test_show_prints_working_and_json(far_wastes):
    assert re.search(r"movement +24 m +20 \+ 2 × FIN 2", run("show", far_wastes.root / "characters/luci.yaml").stdout)
    assert "Order 3" in run("show", far_wastes.root / "sessions").stdout
    luci, _ = json.loads(run("show", far_wastes.root / "characters", "--json").stdout)
    assert luci["values"]["movement"] == {"value": 24, "unit": "m", "working": "20 + 2 × FIN 2"}


def test_a_build_ends_with_one_line(far_wastes):
    arguments = ("build", far_wastes.root / "characters", "-o", far_wastes.out, "--format", "html", "--jobs", 1)
    assert run(*arguments).stdout == f"2 built, 0 unchanged, 2 pages in {far_wastes.out}\n"
    assert run(*arguments).stdout == f"0 built, 2 unchanged, 2 pages in {far_wastes.out}\n"


def test_a_blank_sheet_needs_no_campaign(tmp_path):
    assert run("blank", "dropships", "-o", tmp_path, "--format", "html").exit_code == 0
    assert "Free range" in (tmp_path / "blank/dropships.html").read_text()


@pytest.mark.slow
def test_quick_commands_never_import_weasyprint(far_wastes):
    luci = far_wastes.root / "characters/luci.yaml"
    far_wastes.build("characters/luci.yaml")
    for arguments in (["--help"], ["check", far_wastes.root], ["show", luci], ["build", luci, "-o", far_wastes.out]):
        result = command(*arguments, python=("-X", "importtime", "-m", "generator"))
        assert result.returncode == 0
        assert "generator.cli" in result.stderr
        assert "weasyprint" not in result.stderr.replace(str(far_wastes.root), "")


@pytest.mark.slow
@needs_chromium
def test_without_pango_an_installed_browser_prints(far_wastes):
    result = without("pango", "build", far_wastes.root / "characters", "-o", far_wastes.out, "--jobs", 1)
    assert (result.returncode, result.stderr) == (0, "")
    assert "24 m · 12 sq" in pdf_pages(far_wastes.out / "characters/luci.pdf")[0]
    doctor = without("pango", "doctor")
    assert doctor.returncode == 0
    assert re.search(r"Pango +missing: cannot load libpango.*PDFs +will work, through the browser", doctor.stdout, re.S)


@pytest.mark.slow
def test_with_neither_pango_nor_a_browser_everything_but_pdf_works(far_wastes, monkeypatch):
    monkeypatch.setenv("GMFOLIO_BROWSER", "none")
    plain = without("pango", "build", far_wastes.root, "-o", far_wastes.out, "--jobs", 1)
    assert plain.returncode == 0
    assert all(plain.stderr.count(system) == 1 for system in ("Linux", "macOS", "Windows"))
    assert (far_wastes.out / "encounters/overpass/cards.html").exists()
    assert not list(far_wastes.out.rglob("*.pdf"))
    before = snapshot(far_wastes.out)
    assert (
        without("pango", "build", far_wastes.root, "-o", far_wastes.out, "--format", "pdf", "--jobs", 1).returncode == 1
    )
    assert snapshot(far_wastes.out) == before
    doctor = without("pango", "doctor")
    assert doctor.returncode == 1
    for advice in ("Chrome", "DYLD_FALLBACK_LIBRARY_PATH", "mingw-w64-ucrt-x86_64-pango", "WEASYPRINT_DLL_DIRECTORIES"):
        assert advice in doctor.stdout


@pytest.mark.slow
def test_without_the_subsetter_it_says_so_once(far_wastes):
    result = without("subset", "build", far_wastes.root / "characters", "-o", far_wastes.out, "--jobs", 1)
    assert (result.returncode, result.stderr.count("HarfBuzz-Subset")) == (0, 1)


@pytest.mark.slow
def test_accents_in_paths_on_an_ascii_terminal(far_wastes):
    path = far_wastes.write("characters/Zoë l'aînée.yaml", "use: luci")
    terminal = {"PYTHONIOENCODING": "ascii", "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    assert "20 + 2" in command("show", path, **terminal).stdout
    assert command("build", path, "-o", far_wastes.out / "été 1", **terminal).returncode == 0
    assert (far_wastes.out / "été 1/characters/Zoë l'aînée.pdf").exists()


@pytest.mark.slow
@pytest.mark.skipif(os.name != "posix", reason="sends a signal to a process group")
def test_ctrl_c_gives_one_line_and_leaves_earlier_output(dropships):
    dropships.build(format="html")
    before = snapshot(dropships.out)
    arguments = [
        sys.executable,
        "-m",
        "generator",
        "build",
        dropships.root,
        "-o",
        dropships.out,
        "--seed",
        "2",
        "-j",
        "2",
    ]
    process = subprocess.Popen(
        arguments,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    while process.poll() is None and not list(dropships.out.glob(".gmfolio-staging-*/new/*")):
        time.sleep(0.02)
    os.killpg(process.pid, signal.SIGINT)
    assert process.communicate()[1] == "gmfolio: interrupted; earlier output is unchanged\n"
    assert snapshot(dropships.out) == before


def test_every_command_and_option_is_documented():
    manual = (ROOT / "docs/commands.md").read_text(encoding="utf-8")
    options = {
        max(option.opts, key=len)
        for each in main.commands.values()
        for option in each.params
        if option.opts[0][0] == "-"
    }
    assert len(options) > 15
    assert [name for name in (*options, *(f"gmfolio {name}" for name in main.commands)) if name not in manual] == []


def test_the_public_api_is_documented_and_importable():
    manual = (ROOT / "docs/python-api.md").read_text(encoding="utf-8")
    assert all(getattr(generator, name) and name in manual for name in generator.__all__)
