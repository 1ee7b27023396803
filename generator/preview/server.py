"""The preview's web server, and the status that it adds to each page."""

import json
import mimetypes
import secrets
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple
from urllib.parse import parse_qs, quote, unquote, urlsplit

from generator.build.workers.documents import bundled_writer
from generator.core.digests import digest
from generator.core.problems import refusal
from generator.preview.live import LiveOutput, State
from generator.preview.published import INDEX
from generator.text.words import say

_USUAL_PORT = 8000
_STATE = "/.gmfolio-state"
_LOOPBACK_NAMES = ("127.0.0.1", "localhost")


class Answer(NamedTuple):
    status: HTTPStatus
    body: bytes = b""
    kind: str = "text/plain"
    nonce: str = ""  # that lets the page run our script, and no other


def _answer(live: LiveOutput, url: str) -> Answer:
    parts = urlsplit(url)
    if parts.path == _STATE:
        name = parse_qs(parts.query).get("page", [INDEX])[0]
        return Answer(HTTPStatus.OK, json.dumps(_news(live, name, live.state())).encode(), "application/json")
    address = unquote(parts.path)
    name = (address + INDEX if address.endswith("/") else address).removeprefix("/")
    origin = live.published.origins.get(name)
    if name.endswith(".pdf") or (origin and origin.is_to_send):
        return _to_take_away(live, name)
    if name.endswith(".html"):
        state, body = live.state(), live.page(name)
        status = HTTPStatus.OK if body or name == INDEX else HTTPStatus.NOT_FOUND
        otherwise = say("preview.being_built" if state.status == "working" else "preview.not_built")
        return _with_status(live, name, state, status, body, otherwise)
    return _plain(name, live.asset(name))


def _to_take_away(live: LiveOutput, name: str) -> Answer:
    """Once printed or sent, it cannot say that it is old, so only the current one is given."""
    state = live.settled_state()
    if state.status == "stale":
        return _with_status(live, name, state, HTTPStatus.CONFLICT, None, say("preview.withheld"))
    return _plain(name, live.published.read(name))


def _plain(name: str, body: bytes | None) -> Answer:
    if body is None:
        return Answer(HTTPStatus.NOT_FOUND)
    return Answer(HTTPStatus.OK, body, mimetypes.guess_type(name)[0] or "text/plain")


def _news(live: LiveOutput, name: str, state: State) -> dict[str, object]:
    """What an open page needs to know. It loads itself again after a save, or if the build gave something else."""
    built = digest(live.published.read(name) or b"") if state.status == "current" else ""
    return {"status": state.status, "save": state.save, "built": built, "problems": _problems(live, name, state)}


def _problems(live: LiveOutput, name: str, state: State) -> str:
    """A problem quotes the campaign's files, secrets and all, so it is shown only on the GM's pages."""
    if name in live.published.for_gm:
        return "\n".join(map(str, state.problems))
    return say("preview.see_the_index") if state.status == "stale" else ""


def _with_status(
    live: LiveOutput, name: str, state: State, status: HTTPStatus, body: bytes | None, otherwise: str
) -> Answer:
    jinja, nonce = bundled_writer().jinja, secrets.token_hex(8)
    added = jinja.get_template("preview-status.html").render(
        status=state.status,
        problems=_problems(live, name, state),
        shown={"save": state.save, "built": digest(body or b""), "news": f"{_STATE}?page={quote(name)}"},
        nonce=nonce,
    )
    page = body or jinja.get_template("preview-no-page.html").render(message=otherwise).encode()
    start = page.find(b">", page.find(b"<body")) + 1 if b"<body" in page else len(page)
    return Answer(
        status, page[:start] + added.encode(errors="replace") + page[start:], "text/html; charset=utf-8", nonce
    )


@contextmanager
def serving(live: LiveOutput, port: int | None) -> Iterator[str]:
    """Gives the address."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            # A web page could otherwise reach this server through a name that it points at the loopback address.
            is_local = self.headers.get("Host", "").partition(":")[0] in _LOOPBACK_NAMES
            answer = _answer(live, self.path) if is_local else Answer(HTTPStatus.FORBIDDEN)
            self.send_response(answer.status)
            self.send_header("Content-Type", answer.kind)
            self.send_header("Content-Length", str(len(answer.body)))
            self.send_header("Cache-Control", "no-store")
            if answer.nonce:
                policy = f"default-src 'self' data: 'unsafe-inline'; script-src 'nonce-{answer.nonce}'"
                self.send_header("Content-Security-Policy", policy)
            self.end_headers()
            self.wfile.write(answer.body)

        def log_message(self, format: str, *arguments: object) -> None:
            """The terminal is for the builds."""

    with _listening(port, Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


class _Server(ThreadingHTTPServer):
    def handle_error(self, request: object, address: object) -> None:
        """A browser that hangs up early is no news."""


def _listening(port: int | None, handler: type[BaseHTTPRequestHandler]) -> _Server:
    for attempt in (_USUAL_PORT, 0) if port is None else (port,):
        try:
            return _Server(("127.0.0.1", attempt), handler)
        except OSError as error:
            reason = error.strerror
    raise refusal(f"cannot listen on port {port}: {reason}; choose another with --port")
