"""`serve`: the output on a loopback port, rebuilt whenever the campaign changes."""

import html
import json
import mimetypes
import os
import secrets
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, Self
from urllib.parse import unquote, urlsplit

from watchfiles import Change, watch

from generator.build.manifest import MANIFEST, Manifest, read_manifest
from generator.build.run import BuildResult, build_campaign
from generator.load.files import is_litter
from generator.load.targets import campaign_root
from generator.problems import Problem, Refused, refusal

_USUAL_PORT = 8000
_STATE = "/.gmfolio-state"
_INDEX = "index.html"
_PAUSE_MS = 200
_NOTHING_YET = b"<!doctype html><title>gmfolio</title><body><p>Nothing is built here yet."
_STALE = "This page may be out of date. The front page says why."
_LOOPBACK_NAMES = ("127.0.0.1", "localhost")
_SCRIPT = """<script nonce="%s">
setInterval(async () => {
  try { if (await (await fetch("%s")).text() !== %s) location.reload() } catch (stopped) {}
}, 400)
</script>"""
_BANNER = """<style>@media print { #gmfolio-problems { display: none } }</style>
<pre id="gmfolio-problems" style="position:sticky;top:0;z-index:9;margin:0;padding:1em;max-height:50vh;overflow:auto;\
white-space:pre-wrap;font:13px/1.4 monospace;background:#fff4e5;border-bottom:4px solid #9a3412">%s</pre>"""


class Preview:
    def __init__(self, paths: list[Path], port: int | None, options: Mapping[str, Any]) -> None:
        self.paths, self.options, self.output = paths, options, Path(options["output"]).resolve()
        self.problems: tuple[Problem, ...] = ()
        self.files: set[str] = set()
        self.gm_pages = {_INDEX}
        self.version = ""
        self._watched: dict[Path, int] = {}
        if missing := [path for path in paths if not path.exists()]:
            raise refusal(f'there is no file or folder "{missing[0]}"')
        self._server = _listen(port, self)
        self.address = f"http://127.0.0.1:{self._server.server_port}/"

    def __enter__(self) -> Self:
        threading.Thread(target=self._server.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *error: object) -> None:
        self._server.shutdown()
        self._server.server_close()

    def builds(self) -> Iterator[BuildResult | Refused]:
        """One build now, and one after each change.

        A watch ends with the folder that it is on, so each time that one is replaced, as by a sync or a restored
        backup, the new one is watched and built.
        """
        here = Path.cwd()
        homes = [Path(os.path.abspath(path if path.is_dir() else path.parent)) for path in self.paths]  # noqa: PTH100
        roots = {campaign_root(home) or home for home in homes}
        while True:
            with suppress(FileNotFoundError):
                os.chdir(here)  # which may itself have been replaced
                yield from self._builds_until_replaced(roots)
            time.sleep(_PAUSE_MS / 1000)

    def _builds_until_replaced(self, roots: set[Path]) -> Iterator[BuildResult | Refused]:
        """The watch starts first, so that no edit is missed."""
        watched = self._watched = _identities(roots)
        built = False
        for changes in watch(
            *watched, watch_filter=self._matters, rust_timeout=_PAUSE_MS, yield_on_timeout=True, debounce=2 * _PAUSE_MS
        ):
            # A new folder may be given the number of the one that was deleted.
            was_deleted = any((Change.deleted, str(root)) in changes for root in watched)
            if was_deleted or watched != _identities(roots):
                return
            if changes or not built:
                built = True
                yield self._build()

    def _matters(self, change: Change, changed: str) -> bool:
        path = Path(changed)
        if path in self._watched:
            return change == Change.deleted
        if not path.is_relative_to(self.output):
            return not is_litter(path.name) and ".git" not in path.parts
        # With `-o .` the sources lie among the output.
        name = path.relative_to(self.output)
        made = path.suffix in (".html", ".pdf") and name.parts[0] != "templates"
        return bool(path.suffix) and not made and name.parts[0] != "assets" and not any(map(is_litter, name.parts))

    def _build(self) -> BuildResult | Refused:
        result: BuildResult | Refused
        try:
            result = build_campaign(self.paths, **self.options)
            self.problems = result.warnings
        except Refused as refused:
            result, self.problems = refused, refused.problems
        top = read_manifest(self.output)
        manifests = {"": top} | {f"{name}/": read_manifest(self.output / name) for name in top.campaigns}
        self.files = {folder + name for folder, manifest in manifests.items() for name in manifest.files} - {MANIFEST}
        self.gm_pages = {folder + name for folder, manifest in manifests.items() for name in _gm_pages(manifest)}
        self.version = secrets.token_hex(8)
        return result

    def content(self, name: str) -> bytes | None:
        """Only what a build wrote is served, even when the output is the campaign's own folder."""
        path = self.output / name
        try:
            return path.read_bytes() if name in self.files and Path(os.path.realpath(path)) == path else None
        except OSError:
            return None

    def _banner_text(self, name: str) -> str:
        """A problem quotes the campaign's files, secrets and all, so a page that players may see says only this."""
        if name in self.gm_pages:
            return "\n".join(map(str, self.problems))
        return _STALE if any(problem.severity == "error" for problem in self.problems) else ""

    def page(self, name: str, body: bytes, version: str, nonce: str) -> bytes:
        """A page with the script that reloads it, and the problems of the last build."""
        text = self._banner_text(name)
        extra = (_BANNER % html.escape(text) if text else "") + _SCRIPT % (nonce, _STATE, json.dumps(version))
        start = body.find(b">", body.find(b"<body")) + 1 if b"<body" in body else len(body)
        return body[:start] + extra.encode(errors="replace") + body[start:]


def _identities(folders: set[Path]) -> dict[Path, int]:
    return {folder.resolve(): folder.stat().st_ino for folder in folders}


def _gm_pages(manifest: Manifest) -> list[str]:
    return [_INDEX, *(name for product in manifest.products.values() if product.for_gm for name in product.files)]


def _listen(port: int | None, preview: Preview) -> ThreadingHTTPServer:
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            # A web page could otherwise reach this server through a name that it points at the loopback address.
            if self.headers.get("Host", "").partition(":")[0] not in _LOOPBACK_NAMES:
                self._send(HTTPStatus.FORBIDDEN, b"", "text/plain")
                return
            version, address = preview.version, unquote(urlsplit(self.path).path)
            name = (address + _INDEX if address.endswith("/") else address).removeprefix("/")
            body = version.encode() if address == _STATE else preview.content(name)
            status = HTTPStatus.OK if body is not None or name == _INDEX else HTTPStatus.NOT_FOUND
            if name.endswith(".html"):
                nonce = secrets.token_hex(8)
                page = preview.page(name, body or _NOTHING_YET, version, nonce)
                self._send(status, page, "text/html; charset=utf-8", nonce)
            else:
                self._send(status, body or b"", mimetypes.guess_type(name)[0] or "text/plain")

        def _send(self, status: HTTPStatus, body: bytes, kind: str, nonce: str = "") -> None:
            self.send_response(status)
            self.send_header("Content-Type", kind)
            self.send_header("Content-Length", str(len(body)))
            self.send_header("Cache-Control", "no-store")
            if nonce:
                self.send_header(
                    "Content-Security-Policy", f"default-src 'self' data: 'unsafe-inline'; script-src 'nonce-{nonce}'"
                )
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, format: str, *arguments: object) -> None:
            """The terminal is for the builds."""

    class Server(ThreadingHTTPServer):
        def handle_error(self, request: object, address: object) -> None:
            """A browser that hangs up early is no news."""

    for attempt in (_USUAL_PORT, 0) if port is None else (port,):
        try:
            return Server(("127.0.0.1", attempt), Handler)
        except OSError as error:
            reason = error.strerror
    raise refusal(f"cannot listen on port {port}: {reason}; choose another with --port")
