"""The front page, the pages' links, the phone layout and the file to send, in a real Chromium."""

import base64
import re
import shutil
from urllib.parse import urlsplit
from urllib.request import url2pathname

import pypdfium2
import pytest
from PIL import Image

from generator import build_campaign
from tests.chromium import needs_chromium
from tests.table import EXAMPLES, GAMES, characters_of, page_text, pdf_pages, run

pytestmark = [pytest.mark.slow, needs_chromium]
PHONE = {"width": 390, "height": 844}
# Each visible run of text outside a drawing: its words, its size, and whether it is in reach without sliding the page.
TEXT_RUNS = """() => {
  const runs = [], walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT)
  while (walker.nextNode()) {
    const text = walker.currentNode, element = text.parentElement, range = document.createRange()
    range.selectNode(text)
    if (!text.data.trim() || element.closest("svg") || !element.checkVisibility()) continue
    const fits = range.getBoundingClientRect().right <= innerWidth || !!element.closest(".grid")
    runs.push([text.data, parseFloat(getComputedStyle(element).fontSize) * element.currentCSSZoom, fits])
  }
  return runs
}"""


def linked_files(page, selector="a"):
    addresses = page.locator(selector).evaluate_all("links => links.map(link => link.href)")
    return [url2pathname(urlsplit(address).path) for address in addresses]


def is_wider_than_the_screen(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")


@needs_chromium
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_browser_prints_the_same_pages_as_the_pdf(far_wastes, page, paper):
    far_wastes.build(paper=paper, only=["sheets", "gm", "cards", "players", "map", "screen"])
    documents = [path.with_suffix(".html") for path in far_wastes.out.rglob("*.pdf")]
    assert len(documents) == 10
    for path in documents:
        page.goto(path.as_uri())
        page.evaluate("document.fonts.ready")
        printed = page.pdf(prefer_css_page_size=True)
        ours, theirs = pypdfium2.PdfDocument(path.with_suffix(".pdf")), pypdfium2.PdfDocument(printed)
        assert len(theirs) == len(ours), path.name
        for mine, other in zip(ours, theirs, strict=True):
            assert other.get_size() == pytest.approx(mine.get_size(), abs=1.5)
            boxes = [[box for _, box in characters_of(each)] for each in (mine, other)]
            if not boxes[0]:  # the players' side of a screen's second sheet is all picture
                assert not boxes[1]
                continue
            extents = [
                [pick(box[side] for box in found) for side, pick in enumerate((min, min, max, max))] for found in boxes
            ]
            assert extents[1] == pytest.approx(extents[0], abs=1.5), path.name
        footed = [["seed 7" in text for text in pdf_pages(each)] for each in (path.with_suffix(".pdf"), printed)]
        assert footed[0][0] or path.stem in ("map", "poster-1")  # a full tile has no room
        assert not any("PDF" in text for text in pdf_pages(printed))
        assert footed[1] == footed[0]


def test_the_front_page_leads_with_the_night_and_works_offline_by_keyboard_and_on_a_phone(far_wastes, page):
    far_wastes.build()
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.set_viewport_size(PHONE)
    page.goto((far_wastes.out / "index.html").as_uri())

    night = far_wastes.out / "sessions/night-one.pdf"
    page.keyboard.press("Tab")
    assert linked_files(page, ":focus") == linked_files(page, ".button") == [str(night)]
    assert page.locator(":focus").inner_text() == f"Print this night {len(pdf_pages(night))} pages"
    assert page.locator(":focus").bounding_box()["y"] < PHONE["height"]

    pictures = page.locator("img").all()
    assert len(pictures) == 6  # the night, two characters, a fight and two screens
    for picture in pictures:
        picture.scroll_into_view_if_needed()
        assert picture.evaluate("image => image.decode().then(() => image.naturalWidth)") >= 300
    assert all(Image.open(path).convert("L").getextrema()[0] < 100 for path in far_wastes.out.rglob("*.jpg"))

    written = {str(path) for path in far_wastes.out.rglob("*") if path.suffix in (".html", ".pdf")}
    assert set(linked_files(page)) == written
    assert all(address.startswith(far_wastes.out.as_uri()) for address in asked)
    assert not is_wider_than_the_screen(page)
    assert min(size for _, size, _ in page.evaluate(TEXT_RUNS)) >= 13


def test_each_file_is_marked_as_the_gms_or_safe_to_show(far_wastes, page):
    far_wastes.build(format="html")
    far_wastes.build("foes/raider.yaml", format="html")
    page.goto((far_wastes.out / "index.html").as_uri())
    safe = {"characters/luci", "characters/teo", "send/luci", "send/teo"}
    safe |= {"encounters/overpass/players", "encounters/overpass/map", "sessions/night-one/shop/poster-1"}
    assert set(linked_files(page, ".safe + ul a")) == {str(far_wastes.out / f"{name}.html") for name in safe}
    the_gms = linked_files(page, ".gm-only + ul a")
    assert len(the_gms) == page.locator(".files a").count() - len(safe)
    assert str(far_wastes.out / "foes/raider.html") in the_gms


def test_parts_go_under_their_campaign_and_night_in_natural_order(tmp_path, page):
    for campaign in ("Saga 10", "Saga 2"):
        files = {
            "campaign.yaml": f"game: far-wastes\nname: {campaign}",
            **{
                f"encounters/f{n}.yaml": f"name: Fight {n}\nfoes: [{{name: Rat, stats: {{FIN: 0, OBS: 0}}}}]"
                for n in (1, 2, 3, 20, 100)
            },
            "sessions/week10.yaml": "name: Week 10\nencounters: [f2, f1]",
            "sessions/week9.yaml": "name: Week 9\nencounters: [f1]",
        }
        for name, text in files.items():
            path = tmp_path / "all" / campaign / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text)
    build_campaign(tmp_path / "all", tmp_path / "out", format="html", only=["gm"], jobs=1)
    page.goto((tmp_path / "out/index.html").as_uri())
    assert page.locator(".night h3").all_inner_texts() == ["Week 9", "Week 10"] * 2
    parts = ["Week 9", "Fight 1", "Week 10", "Fight 2", "Fight 1", "Not in a night", "Fight 3", "Fight 20", "Fight 100"]
    headings = page.locator("main > h2, main > h3, h5").all_inner_texts()
    assert headings == ["Game nights", "Saga 2", *parts, "Saga 10", *parts]


def test_a_night_at_two_tables_has_a_button_for_what_is_new_and_one_for_each(far_wastes, page):
    far_wastes.append("sessions/night-one.yaml", "variants: 2\n")
    assert run("printed", far_wastes.root).exit_code == 0
    far_wastes.edit("encounters/overpass.yaml", "goes in first", "waits")
    far_wastes.build(only=["sheets", "gm", "sessions"])
    page.goto((far_wastes.out / "index.html").as_uri())
    jobs = [str(far_wastes.out / f"sessions/night-one/{name}.pdf") for name in ("new", 1, 2)]
    assert linked_files(page, ".button") == jobs


def test_a_fight_that_a_night_changes_is_offered_as_it_will_be_played(far_wastes, page):
    far_wastes.edit("sessions/night-one.yaml", "[luci, teo]", "[luci]")
    far_wastes.build(format="html", only=["gm"])
    page.goto((far_wastes.out / "index.html").as_uri())
    copy, original = (
        str(far_wastes.out / f"{home}encounters/overpass/gm.html") for home in ("sessions/night-one/", "")
    )
    assert linked_files(page, ".files a:visible") == [copy]
    page.locator("summary").press("Enter")
    assert linked_files(page, ".files a:visible") == [copy, original]


def test_a_page_links_to_its_pdf_and_only_the_gms_to_the_index(far_wastes, page):
    far_wastes.build(only=["sheets", "gm", "players"])
    expected = {
        "characters/luci": ["characters/luci.pdf", "send/luci.html"],
        "encounters/overpass/players": ["encounters/overpass/players.pdf"],
        "encounters/overpass/gm": ["index.html", "encounters/overpass/gm.pdf"],
    }
    for name, links in expected.items():
        page.goto((far_wastes.out / f"{name}.html").as_uri())
        assert linked_files(page, "a:visible") == [str(far_wastes.out / link) for link in links]
        assert not any("PDF" in text for text in pdf_pages(far_wastes.out / f"{name}.pdf"))
    far_wastes.build(format="html", seed=3)
    assert ".pdf" not in (far_wastes.out / "characters/luci.html").read_text()


@pytest.mark.parametrize("game", GAMES)
def test_on_a_phone_a_players_pages_reflow_and_lose_nothing(tmp_path, page, game):
    build_campaign(EXAMPLES / game, tmp_path, format="html", only=["sheets", "items"], jobs=1)
    files = [*tmp_path.glob("characters/*.html"), *tmp_path.glob("cards/*.html"), *tmp_path.glob("send/*.html")]
    assert len(files) >= 4
    for path in files:
        page.set_viewport_size({"width": 1200, "height": 800})
        page.goto(path.as_uri())
        on_paper = {text for text, _, _ in page.evaluate(TEXT_RUNS)}
        page.set_viewport_size(PHONE)
        runs = page.evaluate(TEXT_RUNS)
        assert not is_wider_than_the_screen(page), path
        assert [text for text, size, fits in runs if size < 12 or not fits] == [], path
        # A wide table's headings move into its cells, and there are no lines for notes.
        moved = page.locator(".stacks th").all_text_contents()
        lost = on_paper - {text for text, _, _ in runs} - {"Notes"}
        assert [text for text in lost if not any(text in heading for heading in moved)] == [], path


def test_on_a_phone_scores_come_before_attacks_and_a_scenes_map_can_be_read(barrow, page):
    barrow.build(format="html", only=["sheets", "gm"])
    page.set_viewport_size(PHONE)
    page.goto((barrow.out / "characters/brand.html").as_uri())
    score, attack = (page.get_by_text(words).first.bounding_box()["y"] for words in ("Athletics", "Javelin"))
    assert score < attack

    page.goto((barrow.out / "scenes/barrow/gm.html").as_uri())
    sizes = page.locator(".plan svg text").evaluate_all(
        "texts => texts.map(text => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a)"
    )
    assert sizes and min(sizes) >= 10
    assert not is_wider_than_the_screen(page)


def test_a_file_to_send_stands_alone_and_holds_no_secret(far_wastes, page, tmp_path):
    far_wastes.write("characters/face.svg", '<svg viewBox="0 0 9 9"><title>Quillon</title><circle r="9"/></svg>')
    far_wastes.append("characters/luci.yaml", "portrait: face.svg\ncards: [features]\nnotes: See url(../assets/x.png)")
    far_wastes.write("templates/mine.css", "/* Quillon */ h1 { color: rgb(1, 2, 3); background: url(dot.svg) }")
    far_wastes.write("templates/dot.svg", '<svg viewBox="0 0 9 9"><circle r="1"/></svg>')
    far_wastes.build(format="html")
    alone = shutil.copy(far_wastes.out / "send/luci.html", tmp_path / "attachment.html")
    expected = [page_text(far_wastes.out / f"{folder}/luci.html") for folder in ("characters", "cards")]
    shutil.rmtree(far_wastes.out)

    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(alone.as_uri())
    assert [address for address in asked if not address.startswith("data:")] == [alone.as_uri()]
    assert page.locator("a").count() == 0
    assert page.locator("img").evaluate("image => image.naturalWidth") > 0
    assert page.locator("h1").first.evaluate("title => getComputedStyle(title).color") == "rgb(1, 2, 3)"
    states = page.evaluate("document.fonts.ready.then(fonts => [...fonts].map(font => font.status))")
    assert "loaded" in states and "error" not in states
    assert page_text(alone) == " ".join(expected)
    assert "See url(../assets/x.png)" in page_text(alone)

    source = alone.read_text(encoding="utf-8")
    inside = b"".join(base64.b64decode(data) for data in re.findall(r"base64,([\w+/=]+)", source))
    assert "Quillon" not in source and b"Quillon" not in inside
    assert alone.stat().st_size < 1_500_000
