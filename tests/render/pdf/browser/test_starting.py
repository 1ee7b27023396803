"""Where a browser is looked for, and what it is started with."""

import os
import shutil
from pathlib import Path

import pytest

from generator.render.pdf.browser.finding import usual_places
from generator.render.pdf.browser.process import command_line
from tests.chromium import StandIn, needs_a_shell
from tests.table import run


@pytest.mark.parametrize(("user", "has_sandbox"), [(0, False), (1000, True)])
def test_only_root_goes_without_the_sandbox(monkeypatch, user, has_sandbox):
    monkeypatch.setattr(os, "geteuid", lambda: user, raising=False)
    assert ("--no-sandbox" not in command_line("chrome", Path("profile"))) == has_sandbox


def test_it_opens_no_port_and_does_not_start_itself_again():
    switches = command_line("chrome", Path("profile"))
    assert {"--do-not-de-elevate", "--edge-skip-compat-layer-relaunch"} <= set(switches)
    assert [each for each in switches if "remote-debugging" in each] == ["--remote-debugging-pipe"]


def test_a_browser_that_is_not_there_is_refused_at_once(far_wastes, monkeypatch):
    monkeypatch.setenv("GMFOLIO_BROWSER", "no-such-browser")
    result = run("build", far_wastes.root, "-o", far_wastes.out)
    assert result.exit_code == 1
    assert 'no program "no-such-browser"' in result.stderr
    assert not far_wastes.out.exists()
    assert far_wastes.build("characters", format="html").built == 2


@needs_a_shell
@pytest.mark.parametrize(
    ("system", "home", "place"),
    [
        ("darwin", "HOME", "Applications/Google Chrome.app/Contents/MacOS/Google Chrome"),
        ("darwin", "HOME", "Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge"),
        ("win32", "PROGRAMFILES(X86)", "Microsoft/Edge/Application/msedge.exe"),
        ("win32", "PROGRAMW6432", "Google/Chrome/Application/chrome.exe"),
        ("win32", "LOCALAPPDATA", "Google/Chrome/Application/chrome.exe"),
    ],
)
def test_a_browser_is_found_in_its_usual_place(tmp_path, monkeypatch, system, home, place):
    monkeypatch.setenv(home, str(tmp_path))
    (tmp_path / place).parent.mkdir(parents=True)
    shutil.move(StandIn(tmp_path).program, tmp_path / place)
    assert str(tmp_path / place) in map(shutil.which, usual_places(system))
