"""A real Chromium for the tests that need one, and stand-ins for one that misbehaves."""

import os
import shlex
import subprocess
import time
from pathlib import Path

import pytest

from generator.render.pdf.browser.finding import find_browser

CHROMIUM = find_browser()
needs_chromium = pytest.mark.skipif(not CHROMIUM and not os.environ.get("CI"), reason="needs Chromium")
needs_a_shell = pytest.mark.skipif(os.name != "posix", reason="its stand-in is a shell script")
THE_REAL_ONE = f'exec {shlex.quote(CHROMIUM)} "$@"'


class StandIn:
    """A browser that notes each start and then runs `script`, in which $starts counts them."""

    def __init__(self, folder, script=THE_REAL_ONE):
        self._log, path = Path(folder, "starts.txt"), Path(folder, "stand-in")
        self._log.write_text("")
        path.write_text(f'#!/bin/sh\necho "$$ $*" >> "{self._log}"\nstarts=$(wc -l < "{self._log}")\n{script}\n')
        path.chmod(0o755)
        self.program = str(path)

    @property
    def starts(self):
        """The switches of each."""
        return [line.split()[1:] for line in self._log.read_text().splitlines()]

    def processes(self):
        """The command line of each that still runs, helpers included, by its number."""
        groups = {line.split()[0] for line in self._log.read_text().splitlines()}
        listing = subprocess.run(["ps", "-Awwo", "pgid=,pid=,stat=,args="], capture_output=True, text=True).stdout
        rows = (line.split(maxsplit=3) for line in listing.splitlines())
        return {int(number): words for group, number, state, words in rows if group in groups and state[0] != "Z"}

    def ends_soon(self):
        deadline = time.monotonic() + 30
        while self.processes() and time.monotonic() < deadline:
            time.sleep(0.05)
        return not self.processes()
