"""Files to double-click, which open a campaign in the browser. A campaign may move, so it gets one for each system."""

import shlex
import sys

_SERVE = "serve --open"


def launchers() -> dict[str, str]:
    """By file name. Each tries the gmfolio on the PATH, and then the Python that is running now."""
    return {
        "Open on Windows.bat": _batch_file(),
        "Open on a Mac.command": _shell_script(),
        "Open on Linux.sh": _shell_script(),
    }


def _shell_script() -> str:
    lines = (
        "#!/bin/sh",
        "# Opens this campaign in your browser. Close this window to stop.",
        'cd "$(dirname "$0")" || exit 1',
        'PATH="$PATH:$HOME/.local/bin"',
        f"command -v gmfolio >/dev/null && exec gmfolio {_SERVE}",
        f"exec {shlex.quote(sys.executable)} -P -m generator {_SERVE}",
    )
    return "\n".join((*lines, ""))


def _batch_file() -> str:
    lines = (
        "@echo off",
        "rem Opens this campaign in your browser. Close this window to stop.",
        "chcp 65001 >nul",
        "rem A program that came with the campaign is never run in place of gmfolio.",
        "set NoDefaultCurrentDirectoryInExePath=1",
        'pushd "%~dp0"',
        "gmfolio --version >nul 2>nul && goto installed",
        f'"{sys.executable.replace("%", "%%")}" -P -m generator {_SERVE} || pause',
        "exit /b",
        ":installed",
        f"gmfolio {_SERVE} || pause",
    )
    return "\r\n".join((*lines, ""))
