"""One browser for many pages: what it may do, and what happens when it dies or hangs."""

import io
import os
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pikepdf
import pytest
from PIL import Image

from generator import Refused
from generator.core import limits
from generator.render.html.embedding import Embedder
from generator.render.pdf.browser.printer import BrowserPage, BrowserPrinter
from tests.chromium import CHROMIUM, THE_REAL_ONE, StandIn, needs_a_shell, needs_chromium
from tests.table import pdf_pages

pytestmark = [pytest.mark.slow, needs_chromium]


@pytest.fixture
def printer():
    with closing(BrowserPrinter()) as printer:
        yield printer


def words_printed(printer, program, html):
    return pdf_pages(printer.print_page(BrowserPage(program, html)))


def test_it_runs_no_script_and_reaches_no_network(printer, server):
    html = f"""<p>Typed</p><img src="{server}"><script>document.write("Scripted")</script>"""
    assert [words_printed(printer, CHROMIUM, html) for _ in range(2)] == [["Typed"], ["Typed"]]


def test_it_reads_no_other_file(printer, tmp_path):
    (tmp_path / "diary.txt").write_text("Private")
    Image.new("RGB", (200, 200)).save(tmp_path / "black.png")
    diary, picture = ((tmp_path / name).as_uri() for name in ("diary.txt", "black.png"))
    # These two are ways of naming a file that the embedder does not look at.
    html = f'<p>Typed</p><object data="{diary}"></object><img srcset="{picture}"><img src="{picture}">'
    embedder = Embedder("characters/ada", read_asset={}.__getitem__)
    data = printer.print_page(BrowserPage(CHROMIUM, embedder.whole(html)))
    assert pdf_pages(data) == ["Typed"]
    with pikepdf.open(io.BytesIO(data)) as pdf:
        assert not any(each.get("/Width") == 200 for each in pdf.objects if isinstance(each, pikepdf.Stream))
    assert len(embedder.refused) == 1


@needs_a_shell
def test_pages_that_are_printed_at_once_share_one_browser_and_are_not_mixed_up(printer, tmp_path):
    browser, pages = StandIn(tmp_path), [f"Page {number}" for number in range(12)]
    with ThreadPoolExecutor(4) as threads:
        printed = threads.map(lambda html: words_printed(printer, browser.program, html), pages)
    assert list(printed) == [[page] for page in pages]
    assert len(browser.starts) == 1
    printer.close()
    assert browser.ends_soon()


@needs_a_shell
@pytest.mark.parametrize(
    ("part", "fate"), [("", "SIGKILL"), ("", "SIGSTOP"), ("--type=renderer", "SIGKILL"), ("--type=renderer", "SIGSTOP")]
)
def test_a_browser_that_dies_or_hangs_is_replaced(printer, tmp_path, monkeypatch, part, fate):
    browser = StandIn(tmp_path)
    assert words_printed(printer, browser.program, "Before") == ["Before"]
    victims = [number for number, words in browser.processes().items() if part in words]
    for number in victims:
        os.kill(number, getattr(signal, fate))
    if fate == "SIGSTOP":
        monkeypatch.setattr(limits, "BROWSER_SECONDS", 5)
    assert words_printed(printer, browser.program, "After") == ["After"]
    assert len(browser.starts) == 2
    assert victims and not browser.processes().keys() & victims


@needs_a_shell
def test_a_browser_that_fails_to_start_once_is_tried_again(printer, tmp_path):
    browser = StandIn(tmp_path, f"[ $starts -eq 1 ] && exit 1\n{THE_REAL_ONE}")
    assert words_printed(printer, browser.program, "Typed") == ["Typed"]


@needs_a_shell
@pytest.mark.parametrize(
    ("script", "words"),
    [
        ("sleep 600 & wait", "more than 1 seconds to start"),
        ("echo Policy forbids it; exit 3", "Policy forbids it"),
        ("printf 'Not JSON\\0' >&4; exec sleep 600", "no PDF"),
        ("", "no PDF"),
    ],
)
def test_a_second_failure_is_an_error_and_leaves_nothing(printer, tmp_path, monkeypatch, script, words):
    monkeypatch.setattr(limits, "BROWSER_START_SECONDS", 1)
    browser = StandIn(tmp_path, script)
    with pytest.raises(Refused, match=words):
        printer.print_page(BrowserPage(browser.program, "Typed"))
    profiles = {each.partition("=")[2] for start in browser.starts for each in start if "--user-data-dir=" in each}
    assert len(profiles) == len(browser.starts) == 2
    assert not any(os.path.lexists(profile.removesuffix("profile")) for profile in profiles)
    assert browser.ends_soon()
