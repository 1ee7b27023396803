"""Listening for the preview, on a loopback port that no other program has."""

import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from flask import Flask
from werkzeug.serving import WSGIRequestHandler, make_server

from generator.core.problems import refusal

_LOOPBACK = "127.0.0.1"
_USUAL_PORT = 8000


class _QuietHandler(WSGIRequestHandler):
    def log(self, type: str, message: str, *arguments: object) -> None:
        """The terminal is for the builds."""


@contextmanager
def serving(app: Flask, port: int | None) -> Iterator[str]:
    """Gives the address."""
    with _listening(port) as listener:
        server = make_server(_LOOPBACK, 0, app, threaded=True, request_handler=_QuietHandler, fd=listener.fileno())
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://{_LOOPBACK}:{server.port}/"
        finally:
            server.shutdown()


def _listening(port: int | None) -> socket.socket:
    """A server left to bind for itself would share a port on Windows, and look up its own name, which stalls a Mac."""
    for attempt in (_USUAL_PORT, 0) if port is None else (port,):
        with suppress(OSError):
            return socket.create_server((_LOOPBACK, attempt))
    raise refusal(f"cannot listen on port {port}, which is in use or not allowed; choose another with --port")
