"""What the preview answers at each address of the output."""

import posixpath
import time
from dataclasses import replace
from http import HTTPStatus
from urllib.parse import quote

from flask import Flask, abort, request
from werkzeug import Response
from werkzeug.exceptions import HTTPException

from generator.build.output.editions import Editions
from generator.core import limits
from generator.core.digests import digest
from generator.core.media_types import media_type
from generator.preview.desk.routes import add_the_desk, front_page
from generator.preview.guards import guard, is_opened_by_the_gm
from generator.preview.live import LiveOutput
from generator.preview.pages import campaigns_page, no_page
from generator.preview.published import INDEX
from generator.preview.site import Site
from generator.preview.status import STATE, Bar
from generator.text.words import say

_WORDS_FOR = {
    HTTPStatus.NOT_FOUND: "preview.not_built",
    HTTPStatus.FORBIDDEN: "preview.forbidden",
    HTTPStatus.REQUEST_ENTITY_TOO_LARGE: "preview.too_large",
}


def preview_app(live: LiveOutput) -> Flask:
    app, site = Flask(__name__, static_folder=None), Site(live)
    guard(app)
    add_the_desk(app, site)

    @app.errorhandler(HTTPException)
    def error_page(error: HTTPException) -> Response:
        """It says nothing of the campaign, since a stranger may be reading it."""
        status = HTTPStatus(error.code or HTTPStatus.INTERNAL_SERVER_ERROR)
        message = say(_WORDS_FOR.get(status, "preview.failed"), limit=limits.REQUEST_BYTES // 1_000_000)
        return Response(site.fill("preview/no-page.html", message=message, bar=""), status, mimetype="text/html")

    @app.get(STATE)
    def state() -> dict[str, object]:
        return Bar(site, request.args.get("page", INDEX), live.state()).news()

    @app.get("/<path:name>")
    def file(name: str) -> Response:
        name += INDEX if name.endswith("/") else ""
        if name == INDEX and "built" not in request.args:
            return front_page(site)
        return _from_the_output(site, name)

    return app


def _from_the_output(site: Site, name: str) -> Response:
    origin = site.live.published.origins.get(name)
    if name.endswith(".pdf") or (origin and origin.is_to_send):
        return _to_take_away(site, name)
    if not name.endswith(".html"):
        return _plain(name, site.live.asset(name))
    state = site.live.state()
    if body := site.live.page(name):
        return campaigns_page(site, name, state, body)
    message = say("preview.being_built" if state.status == "working" else "preview.not_built")
    return no_page(site, name, state, message, HTTPStatus.NOT_FOUND)


def _to_take_away(site: Site, name: str) -> Response:
    """Once printed or sent, it cannot say that it is old, so only the current one is given."""
    state = site.live.settled_state()
    if state.status == "stale":
        return no_page(site, name, state, say("preview.withheld"), HTTPStatus.CONFLICT)
    published = site.live.published
    response = _plain(name, published.read(name))
    if not name.endswith(".pdf"):
        response.headers["Content-Disposition"] = f"attachment; filename*=UTF-8''{quote(posixpath.basename(name))}"
    job = published.jobs.get(name)
    if job and job.checksum == digest(response.get_data()) and is_opened_by_the_gm():
        Editions(job.root, site.live.options.forced).note_opened(job.night, replace(job.edition, opened_at=time.time()))
        site.jobs_opened += 1
    return response


def _plain(name: str, body: bytes | None) -> Response:
    if body is None:
        abort(HTTPStatus.NOT_FOUND)
    return Response(body, content_type=media_type(name))
