"""The DevTools protocol over a browser's pipes: messages of JSON, each ended by a zero byte."""

import json
import threading
import time
from contextlib import suppress
from itertools import count
from queue import Empty, SimpleQueue
from typing import Any, BinaryIO

Message = dict[str, Any]
_END = b"\0"
_BYTES_AT_ONCE = 2**16
_CRASHED = "Inspector.targetCrashed"


class BrowserFailed(Exception):
    """Says why, in words that can follow "could not print"."""


class Deadline:
    def __init__(self, seconds: float, for_what: str) -> None:
        self._end = time.monotonic() + seconds
        self.reason = f"it took more than {seconds} seconds {for_what}"

    @property
    def seconds_left(self) -> float:
        return max(0, self._end - time.monotonic())


class Connection:
    """Threads of its own do the reading and writing, so that a browser that hangs holds no caller past a deadline."""

    def __init__(self, commands: BinaryIO, answers: BinaryIO) -> None:
        self._outbox: SimpleQueue[bytes] = SimpleQueue()
        self._inboxes: dict[str, SimpleQueue[Message | None]] = {}
        self._is_open = True
        threading.Thread(target=self._write, args=(commands,), daemon=True).start()
        threading.Thread(target=self._read, args=(answers,), daemon=True).start()

    def inbox_of(self, session: str) -> SimpleQueue[Message | None]:
        """None comes when the connection has ended."""
        return self._inboxes.setdefault(session, SimpleQueue())

    def send(self, message: Message) -> None:
        if not self._is_open:
            raise BrowserFailed("it stopped with no PDF")
        self._outbox.put(json.dumps(message).encode() + _END)

    def close(self) -> None:
        self._is_open = False
        self._outbox.put(b"")
        for inbox in list(self._inboxes.values()):
            inbox.put(None)

    def _write(self, commands: BinaryIO) -> None:
        with suppress(OSError), commands:
            while message := self._outbox.get():
                commands.write(message)
                commands.flush()

    def _read(self, answers: BinaryIO) -> None:
        pending = bytearray()
        with suppress(OSError, ValueError), answers:
            while chunk := answers.read(_BYTES_AT_ONCE):
                pending += chunk
                if _END in chunk:
                    *whole, pending = pending.split(_END)
                    for message in map(json.loads, whole):
                        self.inbox_of(message.get("sessionId", "")).put(message)
        self.close()


class Session:
    """Talk with one tab or, with no `name`, with the browser itself. It is for one thread at a time."""

    def __init__(self, connection: Connection, name: str = "") -> None:
        self._connection, self._inbox = connection, connection.inbox_of(name)
        self._address = {"sessionId": name} if name else {}
        self._numbers = count(1)
        self._events: list[Message] = []  # that came while an answer was awaited

    def call(self, method: str, deadline: Deadline, **parameters: object) -> Message:
        number = next(self._numbers)
        self._events.clear()
        self._connection.send({"id": number, "method": method, "params": parameters, **self._address})
        while (message := self._next_message(deadline)).get("id") != number:
            self._events.append(message)
        if "error" in message:
            raise BrowserFailed(f'it answered "{message["error"]["message"]}"')
        return dict(message["result"])

    def next_event(self, deadline: Deadline) -> Message:
        """Of those since the last call was made."""
        return self._events.pop(0) if self._events else self._next_message(deadline)

    def _next_message(self, deadline: Deadline) -> Message:
        try:
            message = self._inbox.get(timeout=deadline.seconds_left)
        except Empty:
            raise BrowserFailed(deadline.reason) from None
        if message is None or message.get("method") == _CRASHED:
            raise BrowserFailed("it stopped with no PDF")
        return message
