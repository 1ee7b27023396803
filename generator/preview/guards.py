"""What keeps other sites, and a stranger's campaign, from reading the preview or writing through it."""

import secrets
from http import HTTPStatus

from flask import Flask, Response, abort, request

from generator.core import limits

TOKEN = "token"
_LOOPBACK_NAMES = ("127.0.0.1", "localhost")
_READING = ("GET", "HEAD")
# An SVG that is opened by itself could otherwise run a script as one of our pages.
_FOR_ANY_OTHER_FILE = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox"


def policy_for_a_campaigns_page(nonce: str) -> str:
    """Its templates, styles and text are somebody else's, so it runs only our script and sends no form."""
    own = f"default-src 'self' data: 'unsafe-inline'; script-src 'nonce-{nonce}'; frame-src 'none'; object-src 'none'"
    return f"{own}; form-action 'none'; base-uri 'none'; frame-ancestors 'self'"


def policy_for_our_page(nonce: str) -> str:
    """It has the token, so nothing may frame it, and no style of a campaign's can dress up its buttons."""
    own = f"default-src 'self' data:; style-src 'self' 'unsafe-inline'; script-src 'nonce-{nonce}'"
    return f"{own}; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"


def has_the_token(token: str) -> bool:
    return secrets.compare_digest(request.form.get(TOKEN, "").encode(errors="replace"), token.encode())


def is_opened_by_the_gm() -> bool:
    """As against fetched by a picture, or by another site."""
    headers = request.headers
    is_a_page = request.method == "GET" and headers.get("Sec-Fetch-Dest", "document") == "document"
    return is_a_page and headers.get("Sec-Fetch-Site", "none") in ("none", "same-origin")


def guard(app: Flask) -> None:
    app.config.update(
        MAX_CONTENT_LENGTH=limits.REQUEST_BYTES,
        MAX_FORM_MEMORY_SIZE=limits.REQUEST_BYTES,
        MAX_FORM_PARTS=limits.FORM_FIELDS,
    )

    @app.before_request
    def refuse_strangers() -> None:
        """A web page could otherwise reach this server through a name that it points at the loopback address."""
        host = request.headers.get("Host", "")
        if host.partition(":")[0] not in _LOOPBACK_NAMES:
            abort(HTTPStatus.FORBIDDEN)
        if request.method not in _READING and request.headers.get("Origin") != f"http://{host}":
            abort(HTTPStatus.FORBIDDEN)

    @app.after_request
    def confine(response: Response) -> Response:
        response.cache_control.no_store = True
        response.headers["X-Content-Type-Options"] = "nosniff"
        response.headers["Referrer-Policy"] = "same-origin"
        response.headers["Cross-Origin-Resource-Policy"] = "same-origin"
        if response.mimetype != "application/pdf":  # a browser's viewer will not start in a sandbox
            response.headers.setdefault("Content-Security-Policy", _FOR_ANY_OTHER_FILE)
        return response
