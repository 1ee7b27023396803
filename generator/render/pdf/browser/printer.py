"""One browser for many pages. It is started for the first, and again if it dies or hangs."""

import threading
from typing import NamedTuple

from generator.core import limits
from generator.core.problems import refusal
from generator.render.pdf.browser.devtools import BrowserFailed, Connection, Deadline, Session
from generator.render.pdf.browser.process import BrowserProcess
from generator.render.pdf.browser.tab import Tab

_TRIES = 2


class BrowserPage(NamedTuple):
    """What to print, and with which browser."""

    program: str
    html: str  # which must hold all that it needs
    scale: float = 1


class BrowserPrinter:
    """Several threads may print at once, and any may close it."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._browser: _RunningBrowser | None = None
        self._is_closed = False

    def print_page(self, page: BrowserPage) -> bytes:
        for _ in range(_TRIES):
            try:
                return self._running(page.program).print_page(page)
            except BrowserFailed as failure:
                reason = str(failure)
        raise refusal(f'"{page.program}" could not print: {reason}; name another browser with --browser')

    def _running(self, program: str) -> "_RunningBrowser":
        with self._lock:
            if self._is_closed:
                raise BrowserFailed("it was stopped")
            if not self._browser or self._browser.is_stopped:
                self._browser = _RunningBrowser(program)
            return self._browser

    def close(self) -> None:
        with self._lock:
            self._is_closed = True
        if self._browser:
            self._browser.stop()


class _RunningBrowser:
    """It has a tab for each page that it has had to print at once. Any failure stops it."""

    def __init__(self, program: str) -> None:
        try:
            self._process = BrowserProcess(program)
        except OSError as error:
            raise BrowserFailed(f"it would not start ({error.strerror})") from None
        self._connection = Connection(self._process.commands, self._process.answers)
        self._session = Session(self._connection)
        self._idle_tabs: list[Tab] = []
        self._taking_a_tab, self._stopping = threading.Lock(), threading.Lock()
        self.is_stopped = False

    def print_page(self, page: BrowserPage) -> bytes:
        try:
            tab = self._free_tab()
            data = tab.print_page(page.html, page.scale, Deadline(limits.BROWSER_SECONDS, "over one document"))
        except (BrowserFailed, OSError) as failure:
            said = self._process.last_words()
            self.stop()
            raise BrowserFailed(f'{failure}, and last said "{said}"' if said else str(failure)) from None
        self._idle_tabs.append(tab)
        return data

    def _free_tab(self) -> Tab:
        deadline = Deadline(limits.BROWSER_START_SECONDS, "to start")
        with self._taking_a_tab:
            if self._idle_tabs:
                return self._idle_tabs.pop()
            target = self._session.call("Target.createTarget", deadline, url="about:blank")["targetId"]
            name = self._session.call("Target.attachToTarget", deadline, targetId=target, flatten=True)["sessionId"]
        return Tab(Session(self._connection, name), self._process.folder / f"{name}.html", deadline)

    def stop(self) -> None:
        with self._stopping:
            if not self.is_stopped:
                self._connection.close()
                self._process.stop()
                self.is_stopped = True
