import gc
import http.server
import shutil
import threading

import pytest
from hypothesis import HealthCheck, settings
from playwright.sync_api import sync_playwright

from tests.chromium import CHROMIUM
from tests.table import CASES, Table

pytest_plugins = ["tests.quick", "tests.sharing"]

settings.register_profile(
    "quick", derandomize=True, max_examples=60, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")


def pytest_collection_finish():
    """As the command line does. Python would otherwise spend a tenth of the time searching for garbage."""
    gc.freeze()
    gc.set_threshold(400_000)


@pytest.fixture
def table(tmp_path):
    return Table(tmp_path)


@pytest.fixture(scope="module")
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-quic"])
        yield browser
        browser.close()


@pytest.fixture
def page(chromium):
    """A tab of Chromium, which shares nothing with any other."""
    with chromium.new_context() as context:
        yield context.new_page()


@pytest.fixture
def server():
    """A loopback server that fails the test if anything is asked of it."""
    asked = []

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_error(404)

    listening = http.server.HTTPServer(("127.0.0.1", 0), Handler)
    threading.Thread(target=listening.serve_forever, args=(0.01,), daemon=True).start()
    yield f"http://127.0.0.1:{listening.server_port}/thing"
    listening.shutdown()
    listening.server_close()
    assert asked == []


def _case(name):
    @pytest.fixture
    def fixture(table):
        shutil.copytree(CASES / name, table.root)
        return table

    return fixture


dropships, space_madness, dam = _case("dropships"), _case("space-madness"), _case("scenes")
barrow = _case("barrow")
wild_die, old_school, d100 = _case("wild-die"), _case("old-school"), _case("d100")


@pytest.fixture
def far_wastes(table):
    """The Far Wastes case with its one warning mended: as written, Teo cannot afford to fire his rocket."""
    shutil.copytree(CASES / "far-wastes", table.root)
    table.edit("characters/teo.yaml", "cost: 16m", "cost: 14m")
    return table


@pytest.fixture
def own(table):
    """Call it with the text of a game, for a campaign that plays it."""

    def playing(game):
        table.write("campaign.yaml", "game: own\nformat: 2")
        table.write("games/own.yaml", game)
        return table

    return playing


@pytest.fixture
def fifth(table):
    table.write("campaign.yaml", "game: 5e\nformat: 2")
    return table


@pytest.fixture
def with_rat(fifth):
    """A 5e campaign with one foe, for an encounter that is there only to carry something else."""
    fifth.write("foes/rat.yaml", "stats: {DEX: 10}")
    return fifth
