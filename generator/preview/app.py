"""What the preview answers at each address, and the status that it adds to each page."""

import secrets
from http import HTTPStatus
from urllib.parse import quote

from flask import Flask, Response, abort, request

from generator.build.workers.documents import bundled_writer
from generator.core.digests import digest
from generator.core.media_types import media_type
from generator.preview.live import LiveOutput, State
from generator.preview.published import INDEX
from generator.text.words import say

_STATE = "/.gmfolio-state"
_LOOPBACK_NAMES = ("127.0.0.1", "localhost")


def preview_app(live: LiveOutput) -> Flask:
    app = Flask(__name__, static_folder=None)

    @app.before_request
    def refuse_other_hosts() -> None:
        """A web page could otherwise reach this server through a name that it points at the loopback address."""
        if request.headers.get("Host", "").partition(":")[0] not in _LOOPBACK_NAMES:
            abort(HTTPStatus.FORBIDDEN)

    @app.after_request
    def forbid_keeping(response: Response) -> Response:
        response.cache_control.no_store = True
        return response

    @app.get(_STATE)
    def state() -> dict[str, object]:
        return _news(live, request.args.get("page", INDEX), live.state())

    @app.get("/")
    @app.get("/<path:name>")
    def file(name: str = INDEX) -> Response:
        return _from_the_output(live, name + INDEX if name.endswith("/") else name)

    return app


def _from_the_output(live: LiveOutput, name: str) -> Response:
    origin = live.published.origins.get(name)
    if name.endswith(".pdf") or (origin and origin.is_to_send):
        return _to_take_away(live, name)
    if name.endswith(".html"):
        state, body = live.state(), live.page(name)
        status = HTTPStatus.OK if body or name == INDEX else HTTPStatus.NOT_FOUND
        otherwise = say("preview.being_built" if state.status == "working" else "preview.not_built")
        return _with_status(live, name, state, status, body, otherwise)
    return _plain(name, live.asset(name))


def _to_take_away(live: LiveOutput, name: str) -> Response:
    """Once printed or sent, it cannot say that it is old, so only the current one is given."""
    state = live.settled_state()
    if state.status == "stale":
        return _with_status(live, name, state, HTTPStatus.CONFLICT, None, say("preview.withheld"))
    return _plain(name, live.published.read(name))


def _plain(name: str, body: bytes | None) -> Response:
    if body is None:
        abort(HTTPStatus.NOT_FOUND)
    return Response(body, content_type=media_type(name))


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
) -> Response:
    """The nonce lets the page run our script, and no other."""
    jinja, nonce = bundled_writer().jinja, secrets.token_hex(8)
    added = jinja.get_template("preview-status.html").render(
        status=state.status,
        problems=_problems(live, name, state),
        shown={"save": state.save, "built": digest(body or b""), "news": f"{_STATE}?page={quote(name)}"},
        nonce=nonce,
    )
    page = body or jinja.get_template("preview-no-page.html").render(message=otherwise).encode()
    start = page.find(b">", page.find(b"<body")) + 1 if b"<body" in page else len(page)
    policy = f"default-src 'self' data: 'unsafe-inline'; script-src 'nonce-{nonce}'"
    page = page[:start] + added.encode(errors="replace") + page[start:]
    return Response(page, status, {"Content-Security-Policy": policy}, mimetype="text/html")
