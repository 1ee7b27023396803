"""Finding Chrome, Edge or Chromium, and having it print one file."""

import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import current_thread, main_thread

from generator.core import limits
from generator.core.problems import Refused, refusal

_COMMANDS = ("google-chrome", "google-chrome-stable", "chromium", "chromium-browser", "microsoft-edge")
_ON_A_MAC = ("Google Chrome", "Microsoft Edge", "Chromium")
_ON_WINDOWS = (
    "Google/Chrome/Application/chrome.exe",
    "Microsoft/Edge/Application/msedge.exe",
    "Chromium/Application/chrome.exe",
)
_WINDOWS_HOMES = ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA")

_QUIETLY = (
    "--headless",
    "--disable-gpu",
    "--no-first-run",
    "--no-default-browser-check",
    "--disable-extensions",
    "--disable-breakpad",
    # Or a Mac or a Linux desktop asks for the keychain's password.
    "--use-mock-keychain",
    "--password-store=basic",
)
_OFFLINE = (
    "--host-resolver-rules=MAP * ~NOTFOUND",
    "--no-proxy-server",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
)
_PLAIN_PAGES = ("--no-pdf-header-footer", "--disable-pdf-tagging")
# The switch for this would stop the printing too, so it is said in the profile.
_BLOCKED = 2
_NO_SCRIPTS = {"profile": {"default_content_setting_values": {"javascript": _BLOCKED}}}

_SECONDS_BETWEEN_LOOKS = 0.02
_SECONDS_TO_STOP = 5


def find_browser() -> str:
    """Its path, or nothing."""
    return next(filter(None, map(shutil.which, _usual_places(sys.platform))), "")


def _usual_places(system: str) -> Iterator[str]:
    if system == "darwin":
        for folder in (Path("/Applications"), Path.home() / "Applications"):
            yield from (str(folder / f"{name}.app/Contents/MacOS/{name}") for name in _ON_A_MAC)
    if system == "win32":
        homes = [os.environ[home] for home in _WINDOWS_HOMES if home in os.environ]
        yield from (str(Path(home, program)) for program in _ON_WINDOWS for home in homes)
    else:  # Windows would look for these in the current folder too, which may be a stranger's campaign
        yield from _COMMANDS


def print_page(browser: str, html: str) -> bytes:
    """The page must hold all that it needs."""
    with tempfile.TemporaryDirectory(prefix="gmfolio-", ignore_cleanup_errors=True) as scratch:
        page, pdf, log, profile = (Path(scratch, name) for name in ("page.html", "page.pdf", "log.txt", "profile"))
        page.write_bytes(html.encode(errors="replace"))
        (profile / "Default").mkdir(parents=True)
        (profile / "Default" / "Preferences").write_text(json.dumps(_NO_SCRIPTS), encoding="utf-8")
        command = [browser, *_QUIETLY, *_OFFLINE, *_PLAIN_PAGES, f"--user-data-dir={profile}", f"--print-to-pdf={pdf}"]
        if hasattr(os, "geteuid") and os.geteuid() == 0:
            command.append("--no-sandbox")  # it will not start as root otherwise
        with log.open("wb") as said:
            try:
                process = subprocess.Popen(
                    [*command, page.as_uri()], stdin=subprocess.DEVNULL, stdout=said, stderr=said
                )
            except OSError as error:
                raise _failure(browser, f"it would not start ({error.strerror})") from None
        with _stopped_afterwards(process):
            return _wait_for(pdf, process, browser, log)


def _wait_for(pdf: Path, process: "subprocess.Popen[bytes]", browser: str, log: Path) -> bytes:
    """The file is watched and not the program: on a Mac that may never end, and on Windows it may end first."""
    deadline = time.monotonic() + limits.BROWSER_SECONDS
    while time.monotonic() < deadline:
        code = process.poll()
        if data := _finished(pdf):
            return data
        if code or (code == 0 and sys.platform != "win32"):
            last_line = log.read_text(encoding="utf-8", errors="replace").strip().rpartition("\n")[2]
            raise _failure(browser, f"it stopped with no PDF ({last_line[:200] or f'exit code {code}'})")
        time.sleep(_SECONDS_BETWEEN_LOOKS)
    raise _failure(browser, f"it took more than {limits.BROWSER_SECONDS} seconds over one document")


def _finished(pdf: Path) -> bytes:
    try:
        data = pdf.read_bytes()
    except OSError:
        return b""
    return data if data.rstrip().endswith(b"%%EOF") else b""


@contextmanager
def _stopped_afterwards(process: "subprocess.Popen[bytes]") -> Iterator[None]:
    """Even if this is a worker that is told to end, which otherwise it does without tidying up."""

    def end_together(*_: object) -> None:
        process.kill()
        os._exit(1)

    ends_abruptly = current_thread() is main_thread() and signal.getsignal(signal.SIGTERM) == signal.SIG_DFL
    if ends_abruptly:
        signal.signal(signal.SIGTERM, end_together)
    try:
        yield
    finally:
        _stop(process)
        if ends_abruptly:
            signal.signal(signal.SIGTERM, signal.SIG_DFL)


def _stop(process: "subprocess.Popen[bytes]") -> None:
    process.terminate()
    try:
        process.wait(_SECONDS_TO_STOP)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()


def _failure(browser: str, reason: str) -> Refused:
    return refusal(f'"{browser}" could not print: {reason}; name another browser with --browser')
