"""The README and Your first game night, each followed from its first command to its last."""

import re
from urllib.request import urlopen

import pypdfium2
import pytest

from generator import show_figures
from tests.chromium import needs_a_shell, needs_chromium
from tests.desk import double_clicked
from tests.guide import GUIDE, WITH_PANGO, WITHOUT_PANGO, Newcomer, after_the_readme, on, type_in
from tests.machines import imitating, lacking
from tests.table import ROOT, page_text, pdf_pages, values

either_machine = pytest.mark.parametrize("machine", [WITH_PANGO, pytest.param(WITHOUT_PANGO, marks=needs_chromium)])


@pytest.mark.slow
@either_machine
def test_the_readme_leads_to_a_night_and_a_packet(made_once, machine):
    folder = after_the_readme(made_once, machine)
    assert any("Ragna Holt" in page for page in pdf_pages(folder / "output/sessions/low-tide.pdf"))
    assert any("Mummy" in page for page in pdf_pages(folder / "crypts-pages/encounters/tomb/packet.pdf"))


@pytest.mark.slow
@needs_chromium
@needs_a_shell
@either_machine
def test_the_guide_leads_to_two_printed_nights(tmp_path, page, machine):
    newcomer, campaign = Newcomer(tmp_path, page), tmp_path / "mine"
    with on(machine):
        newcomer.follow_the_guide()

    # A wizard has 6 + CON, then 4 + CON a level, and a fighter 10 and 6. A DC is 8 + proficiency + INT.
    mira, ragna = (values(show_figures(campaign / f"characters/{name}.yaml")) for name in ("mira-thorn", "ragna"))
    assert (mira["hp"], mira["spell_dc"]) == (6 + 2 + 4 * (4 + 2), 8 + 3 + 4) == (32, 15)
    assert ragna["hp"] == 10 + 3 + 5 * (6 + 3) == 58
    assert "32 hit points and a spell DC of 15" in GUIDE and "from 49 to 58" in GUIDE

    whole, new = (newcomer.printed[label] for label in ("Print this night", "Print what is new"))
    assert pypdfium2.PdfDocument(whole)[0].get_size() == pytest.approx((8.5 * 72, 11 * 72), abs=1)
    first, second = (" ".join(pdf_pages(job)) for job in (whole, new))
    on_a_card = "whatever will burn"
    assert all(words in first for words in ("The Boathouse", "Nimble Escape", on_a_card, "The Causeway"))
    assert "23 left" in second and "The Causeway" not in second and on_a_card not in second
    assert "knocks against the hull" in page_text(campaign / "output/encounters/the-boathouse/gm.html")
    assert "**File to send**" in GUIDE and "File to send" in page_text(campaign / "output/index.html")


@pytest.mark.slow
@needs_a_shell
def test_a_launcher_opens_its_campaign_wherever_that_is_and_with_gmfolio_off_the_path(tmp_path):
    type_in("gmfolio init mine --game d100", tmp_path)
    moved = (tmp_path / "mine").rename(tmp_path / "Zoë's $games & more")
    with double_clicked(moved / "Open on a Mac.command", programs=tmp_path) as address, urlopen(address) as front_page:
        assert "Add a fight" in front_page.read().decode()
    batch_file = (moved / "Open on Windows.bat").read_bytes()
    assert b"gmfolio serve --open" in batch_file and batch_file.count(b"\n") == batch_file.count(b"\r\n")


@pytest.mark.slow
def test_the_guides_commands_also_pass_where_harfbuzz_subset_is_missing(far_wastes):
    with imitating(lacking("subset")):
        type_in("gmfolio build characters/luci.yaml", far_wastes.root)
        type_in("gmfolio serve characters/teo.yaml --open", far_wastes.root)
    assert sorted(path.name for path in far_wastes.root.glob("output/characters/*.pdf")) == ["luci.pdf", "teo.pdf"]


def test_every_link_in_the_manual_leads_somewhere():
    pages = [ROOT / "README.md", *(ROOT / "docs").rglob("*.md")]
    links = [(page, link) for page in pages for link in re.findall(r"\]\((?!http)([^) ]+)\)", page.read_text("utf-8"))]
    assert len(links) > 100
    for page, link in links:
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        assert target.exists(), f"{page.name}: {link}"
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            anchors = [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
            assert anchor in anchors, f"{page.name}: {link}"
