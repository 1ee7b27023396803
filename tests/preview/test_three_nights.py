"""The barrow, played through in a real Chromium with no terminal and no editor."""

import re

import pytest
from playwright.sync_api import expect

from tests.barrow import own_files, text_of
from tests.chromium import needs_chromium
from tests.desk import PATIENCE, opened_pdf, served, wait_for_the_build
from tests.table import item, pdf_pages, values

pytestmark = [pytest.mark.slow, needs_chromium]
PHONE = {"width": 390, "height": 800}


@pytest.fixture(autouse=True)
def patient_and_watchful(page):
    """The builds share two cores with the browser. No script may fail, and nothing may be asked of a network."""
    failures, asked = [], []
    page.on("pageerror", lambda error: failures.append(error))
    page.on("request", lambda request: asked.append(request.url))
    page.set_default_timeout(PATIENCE)
    expect.set_options(timeout=PATIENCE)
    yield
    expect.set_options(timeout=5000)
    assert failures == []
    assert [address for address in asked if not address.startswith(("http://127.0.0.1:", "data:"))] == []


def follow(page, label):
    page.get_by_role("link", name=label, exact=True).first.click()


def tick(within, *labels):
    for label in labels:
        within.get_by_label(label, exact=True).check()


def save(page, label="Save"):
    page.get_by_role("button", name=label, exact=True).click()
    expect(page.locator("#saved")).to_be_visible()


def player(page, name):
    return page.get_by_role("group", name=name, exact=True)


def i_printed_it(page):
    save(page, "I printed it")
    expect(
        page.get_by_text("All of it is on paper already.").or_(page.get_by_text("Print what is new")).first
    ).to_be_visible()


def sheets_in(pages):
    """Whose they are, by the name at the foot of each page that has a player's hit points."""
    feet = (re.search(r"MAX HP .* TEMP (.+) page \d+ ", page) for page in pages)
    return sorted(foot[1] for foot in feet if foot)


def test_three_nights_of_the_barrow(barrow, page):
    with served(barrow.root, "-o", barrow.out) as address:
        page.goto(address)
        first_paper = the_first_night(barrow, page)
        the_second_night(barrow, page)
        the_third_night(barrow, page)
        page.get_by_text("3 nights played").click()
        wait_for_the_build(page)
    assert (barrow.out / "sessions/week1.pdf").read_bytes() == first_paper
    # XP by SRD 5.2.1: rats 75, skeletons 100 and bats 50; goblins 175, a spider 200 and wolves 200;
    # zombies 100 and the king's court 400.
    brand, moth = (barrow.show(f"characters/{name}.yaml") for name in ("brand", "moth"))
    assert values(brand)["xp"] == 400 + 225 // 4 + 575 // 3 + 500 // 4 + 200
    assert values(moth)["xp"] == 400 + 225 // 4 + 500 // 4 + 200
    assert (values(brand)["level"], values(brand)["hp"]) == (3, 12 + 8 + 8)
    assert not re.search(r"^damage: *[1-9]", text_of(barrow, "characters/brand.yaml"), re.MULTILINE)
    assert values(moth)["ac"] == 11 + 3 + 1 and item(moth, "gear", "Jar of honey")
    assert "name: Brand Oake   # Sam's" in text_of(barrow, "characters/brand.yaml")


def the_first_night(barrow, page):
    """Returns its job, as it was last built."""
    expect(page.locator(".night").first).to_contain_text(re.compile("Next night.*Into the barrow", re.S))
    pages = pdf_pages(opened_pdf(page, "Print this night"))
    assert "Fill this in" in pages[-1] and sheets_in(pages) == ["Brand Oake", "Corvin Ash", "Moth", "Sister Ilse"]
    expect(page.get_by_text("You opened the PDF of Into the barrow")).to_be_visible()

    # An edit comes between printing and saying so. Only what it changed is then new.
    follow(page, "Moth")
    page.get_by_label("Played by").fill("Priya")
    save(page)
    i_printed_it(page)
    assert sheets_in(pdf_pages(opened_pdf(page, "Print what is new"))) == ["Moth"]
    i_printed_it(page)
    expect(page.locator(".night").first).to_contain_text("All of it is on paper already.")
    expect(page.locator(".night").first).not_to_contain_text("what is new")
    paper = (barrow.out / "sessions/week1.pdf").read_bytes()

    follow(page, "After the night")
    tick(page, "1 Porch", "2 Hall of Doors", "3 Larder")
    expect(page.locator("#share")).to_contain_text("it is 56")
    page.get_by_label("Moth: Hit points").fill("60")
    expect(player(page, "Moth")).to_contain_text("15")
    expect(player(page, "Moth").locator(".error").first).to_be_visible()
    page.get_by_label("Moth: Hit points").fill("6")
    tick(player(page, "Corvin Ash: Level 1 slots"), "Box 1 is used", "Box 2 is used")
    page.get_by_label("Sister Ilse: Conditions").fill("Poisoned")
    page.get_by_label("Jar of honey").select_option("Moth")
    expect(page.locator("#trial")).to_contain_text("takes Jar of honey")
    save(page)
    return paper


def the_second_night(barrow, page):
    expect(page.locator(".night").first).to_contain_text(re.compile("Next night.*Back to the barrow", re.S))
    expect(page.get_by_role("heading", name="Into the barrow")).to_have_count(0)
    follow(page, "Who plays, and what")
    page.get_by_label("Moth", exact=True).uncheck()
    save(page)

    # Three players of level 2 have budgets of 300, 450 and 600, and a wolf is worth 50.
    follow(page, "Add a fight")
    page.get_by_role("searchbox").fill("wol")
    page.get_by_role("button", name="Add Wolf", exact=True).click()
    page.get_by_label("Wolf: how many").fill("7")
    expect(page.locator("#difficulty")).to_contain_text("moderate")
    page.get_by_label("Wolf: how many").fill("3")
    page.get_by_role("button", name="One more Wolf").click()
    expect(page.locator("#difficulty")).to_contain_text("200 XP against")
    page.get_by_label("Name", exact=True).fill("On the way home")
    save(page, "Add to the night")

    new = pdf_pages(opened_pdf(page, "Print what is new"))
    printed = " ".join(new)
    assert "1 · Porch is cleared" in printed and "on the way home" in printed.lower() and "Poisoned" in printed
    assert "Gnawed" not in printed and "Giant Rat ×3" not in printed and "Moth" not in printed
    i_printed_it(page)

    follow(page, "After the night")
    tick(page, "4 The Dig", "5 Stair Foot", "On the way home", "Long rest")
    page.get_by_label("Sister Ilse: Conditions").fill("")
    before = own_files(barrow)
    save(page)
    page.get_by_role("button", name="Undo the last change").click()
    expect(page.locator("#saved")).to_contain_text("back as before")
    assert own_files(barrow) == before
    follow(page, "After the night")
    tick(page, "4 The Dig", "5 Stair Foot", "On the way home", "Long rest")
    page.get_by_label("Sister Ilse: Conditions").fill("")
    page.get_by_label("Silver pieces").select_option("Shared out")
    save(page)


def the_third_night(barrow, page):
    page.get_by_role("link", name="Plan the next night").click()
    page.get_by_label("Name", exact=True).fill("The throne")
    page.get_by_label("Date").fill("2027-01-22")
    save(page)
    printed = " ".join(pdf_pages(opened_pdf(page, "All of it")))
    assert "5 · Stair Foot is cleared" in printed and "crown is too big" in printed and "Wolf" not in printed

    follow(page, "After the night")
    tick(page, "6 Feast Hall", "7 Robing Room", "8 Throne Room", "Long rest")
    page.get_by_label("XP each").fill(str(500 // 4 + 200))
    page.get_by_label("Cloak of Protection").select_option("Moth")
    tick(player(page, "Brand Oake"), "Level up")
    save(page)
    expect(page.locator("#saved")).to_contain_text("Brand Oake has to choose a subclass.")
    follow(page, "Brand Oake")
    page.get_by_label("Subclass").fill("Champion")
    save(page)


@pytest.fixture
def quickly_served(barrow):
    with served(barrow.root, "-o", barrow.out, "--format", "html", "--jobs", "1") as address:
        yield address


def test_a_file_is_edited_beside_its_page_with_each_problem_at_its_line(barrow, page, quickly_served):
    page.goto(quickly_served + "characters/brand.html")
    expect(page.locator("h1")).to_have_text("Brand Oake")
    wait_for_the_build(page)
    follow(page, "Edit as text")
    text, beside = page.get_by_role("textbox"), page.frame_locator("iframe").locator("body")
    text.fill(text.input_value().replace("Fighter 2", "Figther 2"))
    page.keyboard.press("Control+s")
    # That is only a warning, but it leaves the sheet with no hit points.
    expect(page.get_by_role("status")).to_have_text("Built, but see 1 warning")
    expect(page.locator(".has-a-problem")).to_have_text("class: Figther 2")
    expect(page.locator(".problems-here")).to_contain_text('2 gmfolio has no figures for "Figther"')
    page.get_by_role("status").get_by_role("link").click()
    follow(page, "Go to line 2")
    expect(page.get_by_role("textbox")).to_be_focused()
    text.fill(text.input_value().replace("Figther 2", "Fighter 5"))
    save(page)
    expect(beside).to_contain_text("Extra Attack")
    expect(page.locator(".has-a-problem")).to_have_count(0)


def test_a_file_that_is_dropped_on_the_page_is_imported(barrow, page, quickly_served):
    page.goto(quickly_served + "-/character")
    files = page.evaluate_handle(
        """() => { const files = new DataTransfer()
        files.items.add(new File(["Name,Class,DEX\\nMira,Wizard 2,14"], "party.csv")); return files }"""
    )
    page.dispatch_event("h1", "drop", {"dataTransfer": files})
    expect(page.locator("#saved")).to_contain_text("1 imported")
    assert (barrow.root / "characters/mira.yaml").exists()


def test_a_file_to_send_is_downloaded_from_the_front_page_and_from_its_sheet(page, quickly_served):
    for path in ("", "characters/brand.html"):
        page.goto(quickly_served + path)
        wait_for_the_build(page)
        with page.expect_download() as download:
            page.locator("a[href$='send/brand.html']").first.click()
        assert download.value.suggested_filename == "brand.html"
        assert "Brand Oake" in download.value.path().read_text(encoding="utf-8")


def test_every_page_fits_a_phone_names_its_fields_and_leads_to_the_front_page(page, quickly_served):
    page.set_viewport_size(PHONE)
    page.goto(quickly_served)
    wait_for_the_build(page)
    forms = ["after?file=sessions/week1.yaml", "fight", "night", "character?file=characters/ilse.yaml", "files"]
    others = ["", "-/text?file=scenes/barrow.yaml", "-/after", "characters/moth.html", "nothing.html", "nothing.png"]
    for path in (*(f"-/{form}" for form in forms), *others):
        page.goto(quickly_served + path)
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"], path
        assert page.locator("a[href='/']").first.is_visible(), path
        unnamed = "fields => fields.filter(each => !each.labels.length && !each.ariaLabel).map(each => each.name)"
        assert page.locator("input:not([type=hidden]), select, textarea").evaluate_all(unnamed) == [], path


def test_a_fight_is_made_by_keyboard_alone(barrow, page, quickly_served):
    def tab_to(label, key="Tab"):
        for _ in range(40):
            page.keyboard.press(key)
            if page.evaluate("document.activeElement.ariaLabel ?? document.activeElement.textContent") == label:
                return
        pytest.fail(f"the keyboard does not reach {label}")

    page.goto(quickly_served + "-/fight")
    tab_to("Search the bestiary")
    page.keyboard.type("dire wolf\n")
    expect(page.locator("#found .creature")).to_have_count(1)
    tab_to("Add Dire Wolf")
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="One more Dire Wolf")).to_be_focused()
    page.keyboard.press("Space")
    expect(page.get_by_label("Dire Wolf: how many")).to_have_value("2")
    tab_to("Add to the night")
    page.keyboard.press("Enter")
    expect(page.locator("#saved")).to_contain_text("Added to Into the barrow.")
    assert len(barrow.show("encounters/dire-wolf.yaml")["combatants"]) == 4 + 2
