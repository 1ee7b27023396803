"""One tab, which prints one page after another."""

import base64
from pathlib import Path

from generator.render.pdf.browser.devtools import BrowserFailed, Deadline, Session

_BYTES_AT_ONCE = 2**22


class Tab:
    """Each page is given to it as `file`, since a browser takes no very long message."""

    def __init__(self, session: Session, file: Path, deadline: Deadline) -> None:
        self._session, self._file = session, file
        session.call("Emulation.setScriptExecutionDisabled", deadline, value=True)
        session.call("Emulation.setEmulatedMedia", deadline, media="print")  # or it is laid out for a screen first
        session.call("Page.enable", deadline)
        session.call("Page.setLifecycleEventsEnabled", deadline, enabled=True)

    def print_page(self, html: str, scale: float, deadline: Deadline) -> bytes:
        self._file.write_bytes(html.encode(errors="replace"))
        self._load(deadline)
        stream = self._session.call(
            "Page.printToPDF",
            deadline,
            scale=scale,
            preferCSSPageSize=True,
            printBackground=True,
            generateTaggedPDF=False,
            transferMode="ReturnAsStream",
        )["stream"]
        return self._read(stream, deadline)

    def _load(self, deadline: Deadline) -> None:
        loading = self._session.call("Page.navigate", deadline, url=self._file.as_uri())
        if "errorText" in loading:
            raise BrowserFailed(f"it could not open the page ({loading['errorText']})")
        while True:
            event = self._session.next_event(deadline)["params"]
            if event.get("name") == "load" and event.get("loaderId") == loading["loaderId"]:
                return

    def _read(self, stream: str, deadline: Deadline) -> bytes:
        data = b""
        while True:
            part = self._session.call("IO.read", deadline, handle=stream, size=_BYTES_AT_ONCE)
            data += base64.b64decode(part["data"])
            if part["eof"]:
                self._session.call("IO.close", deadline, handle=stream)
                return data
