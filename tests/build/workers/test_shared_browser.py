"""A build has one browser, whichever of its processes needs a PDF, and leaves none behind."""

import os
import signal
import subprocess
import sys
import time

import pytest

from generator import Refused
from tests.chromium import StandIn, needs_a_shell, needs_chromium
from tests.machines import SPAWNING, command, imitating
from tests.table import pdf_pages, run, snapshot

pytestmark = [pytest.mark.slow, needs_chromium, needs_a_shell]


def test_one_browser_gives_the_same_bytes_to_one_process_and_to_workers_of_either_kind(far_wastes, tmp_path):
    builds = []
    for jobs, traits in ((1, ()), (3, ()), (3, (SPAWNING,))):
        browser, output = StandIn(tmp_path), tmp_path / f"output-{len(builds)}"
        with imitating(*traits):
            built = command("build", far_wastes.root, "-o", output, "--jobs", jobs, "--browser", browser.program)
        assert (built.returncode, built.stderr) == (0, "")
        assert len(browser.starts) == 1
        assert browser.ends_soon()
        builds.append({name: data for name, data in snapshot(output).items() if name.endswith(".pdf")})
    assert builds[0] == builds[1] == builds[2]
    assert "24 m · 12 sq" in pdf_pages(builds[0]["characters/luci.pdf"])[0]


def test_a_blank_sheet_leaves_no_browser(tmp_path):
    browser = StandIn(tmp_path)
    assert run("blank", "dropships", "-o", tmp_path / "output", "--browser", browser.program).exit_code == 0
    assert len(browser.starts) == 1
    assert browser.ends_soon()


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_browser_that_fails_leaves_earlier_output(far_wastes, tmp_path, jobs):
    browser = StandIn(tmp_path, "echo Policy forbids it; exit 3")
    far_wastes.build("characters", format="html")
    before = snapshot(far_wastes.out)
    with pytest.raises(Refused, match="Policy forbids it"):
        far_wastes.build("characters", browser=browser.program, jobs=jobs)
    assert snapshot(far_wastes.out) == before
    doctor = run("doctor", "--browser", browser.program)
    assert doctor.exit_code == 1
    assert "Policy forbids it" in doctor.stdout


@pytest.mark.parametrize("ending", ["SIGTERM", "SIGKILL"])
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_no_browser_outlives_a_build_that_is_ended(far_wastes, tmp_path, jobs, ending):
    browser = StandIn(tmp_path)
    arguments = ["build", far_wastes.root, "-o", far_wastes.out, "--jobs", jobs, "--browser", browser.program]
    with subprocess.Popen([sys.executable, "-m", "generator", *arguments], stderr=subprocess.PIPE, text=True) as build:
        while not any("--type=renderer" in words for words in browser.processes().values()):
            assert build.poll() is None
            time.sleep(0.02)
        os.kill(build.pid, getattr(signal, ending))
        assert "Traceback" not in build.communicate()[1]
    assert build.returncode != 0
    assert browser.ends_soon()
