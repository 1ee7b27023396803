"""Where Chrome, Edge and Chromium are installed."""

import os
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

_COMMANDS = (
    "google-chrome",
    "google-chrome-stable",
    "chromium",
    "chromium-browser",
    "microsoft-edge",
    "microsoft-edge-stable",
)
_ON_A_MAC = ("Google Chrome", "Microsoft Edge", "Chromium")
_ON_WINDOWS = (
    "Google/Chrome/Application/chrome.exe",
    "Microsoft/Edge/Application/msedge.exe",
    "Chromium/Application/chrome.exe",
)
# To a 32-bit Python, only ProgramW6432 names the real Program Files. Edge is in the x86 one, whatever its own kind.
_WINDOWS_HOMES = ("PROGRAMW6432", "PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA")


def find_browser() -> str:
    """Its path, or nothing."""
    return next(filter(None, map(shutil.which, usual_places(sys.platform))), "")


def usual_places(system: str) -> Iterator[str]:
    if system == "darwin":
        for folder in (Path("/Applications"), Path.home() / "Applications"):
            yield from (str(folder / f"{name}.app/Contents/MacOS/{name}") for name in _ON_A_MAC)
    if system == "win32":
        homes = [os.environ[home] for home in _WINDOWS_HOMES if home in os.environ]
        yield from (str(Path(home, program)) for program in _ON_WINDOWS for home in homes)
    else:  # Windows would look for these in the current folder too, which may be a stranger's campaign
        yield from _COMMANDS
