"""What the preview refuses, asked of a real `gmfolio serve` on this computer."""

import errno
import http.client
import json
import os
import re
import shutil
import socket
from contextlib import closing
from html import unescape
from urllib.parse import urlencode, urlsplit

import pytest

from generator.core import limits
from generator.core.digests import digest
from tests.barrow import own_files
from tests.chromium import needs_chromium
from tests.desk import served
from tests.table import CASES, Table, snapshot

pytestmark = pytest.mark.slow
LUCI = "/-/text?file=characters/luci.yaml"
WRITES = (
    "after?file=sessions/night-one.yaml",
    "fight",
    "night",
    "character",
    "text?file=campaign.yaml",
    "undo",
    "printed",
    "import",
)
HOSTILE = """<script>fetch("/").then(r => r.text()).then(t => { document.title = "ran" })</script>"""


class Preview:
    def __init__(self, table, address):
        self.table, self.address, self.port = table, address, urlsplit(address).port
        self.origin = address.rstrip("/")

    def ask(self, method, path, body=None, **headers):
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)) as connection:
            connection.request(method, path, body, {"Content-Type": "application/x-www-form-urlencoded", **headers})
            response = connection.getresponse()
            return response.status, response.read().decode(errors="replace"), response.headers

    def hidden_fields(self, path):
        found = re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', self.ask("GET", path)[1])
        return {name: unescape(value) for name, value in found}

    def post(self, path, fields, **headers):
        return self.ask("POST", path, urlencode(fields), **{"Origin": self.origin, **headers})[0]

    def settle(self):
        """A PDF is not given, or refused, until the build has ended."""
        self.ask("GET", "/any.pdf")
        return self.ask("GET", "/send/luci.html")[0]


@pytest.fixture(scope="module")
def preview(tmp_path_factory):
    table = Table(tmp_path_factory.mktemp("guarded"))
    shutil.copytree(CASES / "far-wastes", table.root)
    table.write("templates/mine.css", "button { position: fixed; inset: 0 }")
    table.write("templates/notes.yaml", "name: Mine")
    table.write("templates/dot.svg", '<svg xmlns="http://www.w3.org/2000/svg"><circle r="1"/></svg>')
    table.append("characters/teo.yaml", """notes: '<script>document.title = "ran"</script><form action="/-/undo">'\n""")
    with served(table.root, "-o", table.out, "--format", "html", "--jobs", "1") as address:
        preview = Preview(table, address)
        assert preview.settle() == 200
        yield preview


@pytest.fixture
def unchanged(preview):
    before = own_files(preview.table)
    yield
    assert own_files(preview.table) == before


def an_edit(preview, path=LUCI):
    return preview.hidden_fields(LUCI) | preview.hidden_fields(path) | {"text": "name: Changed", "save": "text"}


def test_our_own_page_can_write_and_take_it_back(preview, unchanged):
    assert preview.post(LUCI, an_edit(preview)) == 303
    assert (preview.table.root / "characters/luci.yaml").read_text() == "name: Changed"
    assert preview.post("/-/undo", preview.hidden_fields("/")) == 303
    preview.settle()


@pytest.mark.parametrize("token", [None, "", "guess", "é"])
def test_every_write_needs_this_runs_token(preview, unchanged, token):
    fields = {name: value for name, value in (an_edit(preview) | {"token": token}).items() if value is not None}
    assert {preview.post(f"/-/{path}", fields) for path in WRITES} == {403}


@pytest.mark.parametrize(
    "origin", ["null", "http://elsewhere.example", "http://127.0.0.1:1", "https://127.0.0.1:{}", ""]
)
def test_every_write_needs_our_own_origin(preview, unchanged, origin):
    body, headers = urlencode(an_edit(preview)), {"Origin": origin.format(preview.port)} if origin else {}
    answers = [preview.ask("POST", f"/-/{path}", body, **headers) for path in WRITES]
    assert {status for status, _, _ in answers} == {403}
    assert not any(an_edit(preview)["token"] in page for _, page, _ in answers)


def test_another_name_for_this_computer_can_neither_read_nor_write(preview, unchanged):
    host = f"rebound.example:{preview.port}"
    status, page, _ = preview.ask("GET", LUCI, Host=host)
    assert status == 403 and "Luci" not in page and "token" not in page
    assert preview.post(LUCI, an_edit(preview), Host=host, Origin=f"http://{host}") == 403


def test_asking_for_a_page_never_writes(preview, unchanged):
    query = urlencode(an_edit(preview))
    statuses = [preview.ask("GET", f"/-/{path}{'&' if '?' in path else '?'}{query}")[0] for path in WRITES]
    assert statuses == [200] * 5 + [404] * 3
    assert preview.ask("PUT", LUCI, query, Origin=preview.origin)[0] == 405


@pytest.mark.parametrize(
    "file",
    ["templates/mine.css", "templates/notes.yaml", "../outside.yaml", "characters/../templates/notes.yaml", "new.yaml"],
)
def test_only_the_campaigns_own_content_is_read_or_written(preview, unchanged, file):
    outside = preview.table.write("../outside.yaml", "name: Mine")
    for name in (file, str(outside)):
        path = f"/-/text?{urlencode({'file': name})}"
        status, page, _ = preview.ask("GET", path)
        assert status == 409 and "Mine" not in page
        assert preview.post(path, an_edit(preview)) == 409
    assert outside.read_text() == "name: Mine"


@pytest.mark.skipif(os.name == "nt", reason="makes links")
def test_nothing_is_written_through_a_link(preview, unchanged):
    root = preview.table.root
    links = {root / "foes/link.yaml": root / "foes/raider.yaml", root / "adventures": root / "templates"}
    for link, target in links.items():
        link.symlink_to(target)
    preview.settle()
    before, token = snapshot(root / "templates"), an_edit(preview)["token"]
    assert preview.post("/-/text?file=foes/link.yaml", an_edit(preview)) == 409
    parts = {'name="token"': token, 'name="kind"': "adventure", 'name="files"; filename="tale.md"': "# Tale"}
    body = "".join(f"--x\r\nContent-Disposition: form-data; {head}\r\n\r\n{value}\r\n" for head, value in parts.items())
    headers = {"Origin": preview.origin, "Content-Type": "multipart/form-data; boundary=x"}
    status, page, _ = preview.ask("POST", "/-/import", f"{body}--x--\r\n", **headers)
    assert (status, "is a link" in page, snapshot(root / "templates")) == (409, True, before)
    for link in links:
        link.unlink()
    preview.settle()


def test_a_history_that_came_with_the_campaign_cannot_undo_its_way_into_templates(preview, unchanged):
    table, name = preview.table, "templates/mine.css"
    step = {
        "command": "serve",
        "files": {name: digest((table.root / name).read_bytes())},
        "replaced": [name],
        "folders": [],
    }
    table.write(".gmfolio-undo/9/change.json", json.dumps(step))
    table.write(f".gmfolio-undo/9/before/{name}", "body { display: none }")
    assert preview.post("/-/undo", preview.hidden_fields("/")) == 409
    shutil.rmtree(table.root / ".gmfolio-undo")


def test_a_request_has_a_size_limit_and_so_has_a_file(preview, unchanged):
    too_long = {"Content-Length": str(limits.REQUEST_BYTES + 1), "Origin": preview.origin}
    status, page, _ = preview.ask("POST", LUCI, "text=", **too_long)
    assert (status, 'href="/"' in page) == (413, True)
    assert preview.post(LUCI, an_edit(preview) | {"text": "#" * (limits.FILE_BYTES + 1)}) == 422


def test_it_listens_on_one_loopback_address_alone(preview):
    with socket.socket() as other:
        try:
            other.bind(("127.0.0.2", preview.port))
        except OSError as error:
            assert error.errno != errno.EADDRINUSE
            pytest.skip("this computer has no second loopback address")


def test_the_token_is_in_no_page_that_a_campaign_has_a_hand_in(preview):
    token, out = an_edit(preview)["token"], preview.table.out
    pages = [f"/{path.relative_to(out).as_posix()}?built" for path in out.rglob("*.html")]
    assert len(pages) > 10
    for path in (*pages, "/no-such-page.html", "/.gmfolio-state"):
        _, page, headers = preview.ask("GET", path)
        assert token not in page
        assert re.search("form-action 'none'|sandbox", headers["Content-Security-Policy"])
    for path in ("/", LUCI):
        _, page, headers = preview.ask("GET", path)
        assert "mine.css" not in page and "frame-ancestors 'none'" in headers["Content-Security-Policy"]


@needs_chromium
def test_a_campaigns_text_pictures_and_templates_run_nothing_and_send_nothing(preview, unchanged, page):
    token, out = an_edit(preview)["token"], preview.table.out
    form = f'<form method="post" action="/-/night"><input name="token" value="{token}"><input name="name" value="x">'
    # A build would refuse these, so they are put where one that had missed them would.
    planted = {
        "assets/custom/dot.svg": f'<svg xmlns="http://www.w3.org/2000/svg"><title>dot</title>{HOSTILE}</svg>',
        "characters/luci.html": f'<body>{HOSTILE}{form}<button name="save">Go</button></form><iframe src="/"></iframe>',
    }
    for name, text in planted.items():
        (out / name).write_text(text, encoding="utf-8")
    for path in (
        "characters/teo.html",
        "-/text?file=characters/teo.yaml",
        "-/character?file=characters/teo.yaml",
        *planted,
    ):
        assert page.goto(preview.address + path).status == 200
        page.wait_for_timeout(200)
        assert page.title() != "ran"
    assert not any(token in frame.content() for frame in page.frames[1:])
    with page.expect_console_message(lambda message: "form-action" in message.text):
        page.get_by_role("button", name="Go").click(no_wait_after=True)
