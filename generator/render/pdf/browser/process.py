"""Starting a browser with a new profile and no network, and stopping it.

It is driven through a pair of pipes. Unlike a port they are closed to every other program, and the browser ends when
they do, so it goes with gmfolio even if that is killed.
"""

import os
import signal
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

_QUIETLY = (
    "--headless",
    "--no-startup-window",
    "--disable-gpu",
    "--no-first-run",
    "--no-default-browser-check",
    "--disable-extensions",
    "--disable-component-extensions-with-background-pages",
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
# On Windows, Chrome under an administrator and Edge at other times start a second copy, which lacks our pipes.
_ONLY_ONCE = ("--do-not-de-elevate", "--edge-skip-compat-layer-relaunch")
_UNUSED_FEATURES = (
    # Even with no window to show, loading these would double the work of starting.
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    "InitialWebUI",
    "SpareRendererForSitePerProcess",
    # A Mac's copy of the whole program, which a browser that had to be killed would leave behind.
    "MacAppCodeSignClone",
)
_BRISKLY = (f"--disable-features={','.join(_UNUSED_FEATURES)}", "--disable-renderer-backgrounding")
# The browser reads descriptor 3 and writes to 4. Python can give a child only its first three.
_ON_3_AND_4 = ("/bin/sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >&2', "sh")

_SECONDS_TO_STOP = 2


class BrowserProcess:
    """Whoever reads `answers` and writes `commands` closes them. Closing `commands` asks the browser to end."""

    def __init__(self, program: str) -> None:
        self._scratch = tempfile.TemporaryDirectory(prefix="gmfolio-", ignore_cleanup_errors=True)
        self.folder = Path(self._scratch.name)
        self._log = self.folder / "log.txt"
        its_input, self.commands = _pipe()
        self.answers, its_output = _pipe()
        try:
            with its_input, its_output, self._log.open("wb") as log:
                self._process = _started(command_line(program, self.folder / "profile"), its_input, its_output, log)
        except BaseException:
            self.commands.close()
            self.answers.close()
            self._scratch.cleanup()
            raise

    def last_words(self) -> str:
        with suppress(OSError):  # it has been cleared away
            return self._log.read_text(encoding="utf-8", errors="replace").strip().rpartition("\n")[2][:200]
        return ""

    def stop(self) -> None:
        """It is given a moment to tidy up, if it has been asked to end."""
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_SECONDS_TO_STOP)
        if sys.platform == "win32":
            self._process.kill()  # its helpers go with it
        else:
            with suppress(OSError):  # none of them is left
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()
        self._scratch.cleanup()


def command_line(program: str, profile: Path) -> list[str]:
    switches = [*_QUIETLY, *_OFFLINE, *_ONLY_ONCE, *_BRISKLY, "--remote-debugging-pipe", f"--user-data-dir={profile}"]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        switches.append("--no-sandbox")  # it will not start as root otherwise
    return [program, *switches]


def _pipe() -> tuple[BinaryIO, BinaryIO]:
    reading, writing = os.pipe()
    return os.fdopen(reading, "rb", buffering=0), os.fdopen(writing, "wb")


def _started(command: list[str], its_input: BinaryIO, its_output: BinaryIO, log: BinaryIO) -> "subprocess.Popen[bytes]":
    if sys.platform == "win32":
        import msvcrt

        handles = [msvcrt.get_osfhandle(pipe.fileno()) for pipe in (its_input, its_output)]
        for handle in handles:
            os.set_handle_inheritable(handle, True)
        command = [*command, f"--remote-debugging-io-pipes={handles[0]},{handles[1]}"]
        inherited = subprocess.STARTUPINFO(lpAttributeList={"handle_list": handles})
        return subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, startupinfo=inherited)
    # In a group of its own it is spared Ctrl-C, and can be killed together with its helpers.
    return subprocess.Popen([*_ON_3_AND_4, *command], stdin=its_input, stdout=its_output, stderr=log, process_group=0)
