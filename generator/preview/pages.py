"""Answering with a page: one of the campaign's with the bar added, or one of our own."""

import secrets
from collections.abc import Sequence
from http import HTTPStatus

from flask import Response, request

from generator.preview.guards import policy_for_a_campaigns_page, policy_for_our_page
from generator.preview.live import State
from generator.preview.site import Site
from generator.preview.status import A_FORM, Bar


def campaigns_page(site: Site, name: str, state: State, body: bytes, status: int = HTTPStatus.OK) -> Response:
    nonce = secrets.token_hex(16)
    added = Bar(site, name, state).html(body, nonce).encode(errors="replace")
    start = body.find(b">", body.find(b"<body")) + 1 if b"<body" in body else len(body)
    headers = {"Content-Security-Policy": policy_for_a_campaigns_page(nonce)}
    return Response(body[:start] + added + body[start:], status, headers, mimetype="text/html")


def no_page(site: Site, name: str, state: State, message: str, status: int) -> Response:
    """In place of a file that cannot be given. It may be shown to a player, so it has none of our forms."""
    nonce = secrets.token_hex(16)
    page = site.fill("preview/no-page.html", message=message, bar=Bar(site, name, state).html(None, nonce))
    return Response(page, status, {"Content-Security-Policy": policy_for_a_campaigns_page(nonce)}, mimetype="text/html")


def our_page(
    site: Site,
    template: str,
    status: int = HTTPStatus.OK,
    page: str = A_FORM,
    state: State | None = None,
    **context: object,
) -> Response:
    nonce = secrets.token_hex(16)
    notice = site.notice if request.args.get("saved") == site.notice.id else None
    bar = Bar(site, page, state or site.live.state()).html(None, nonce)
    html = site.fill(f"preview/{template}.html", site=site, state=state, bar=bar, nonce=nonce, notice=notice, **context)
    headers = {"Content-Security-Policy": policy_for_our_page(nonce)}
    return Response(html.encode(errors="replace"), status, headers, mimetype="text/html")


def refused_page(site: Site, reasons: Sequence[tuple[str, str]], status: int) -> Response:
    """Each reason has the address of its line, if it has one. What was sent is kept in the page, to be sent again."""
    sent = [(name, value) for name, value in request.form.items(multi=True) if name != "token"]
    return our_page(site, "refused", status, reasons=reasons, sent=[] if request.files else sent)
