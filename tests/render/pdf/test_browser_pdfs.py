"""A browser's PDFs are WeasyPrint's, page for page."""

import math
import shutil
from collections import Counter, defaultdict

import pikepdf
import pypdfium2
import pytest
from PIL import Image, ImageChops

from generator import build_campaign
from generator.render.html.font_files import characters_in
from generator.render.html.markup import css_string
from tests.chromium import CHROMIUM, needs_chromium
from tests.guide import WITH_PANGO, WITHOUT_PANGO, after_the_readme
from tests.table import EXAMPLES, FIXTURES, WORDS, characters_of, pdf_pages, printed_words, snapshot

pytestmark = [pytest.mark.slow, needs_chromium]
NEAR = 0.7  # millimetres


def misplaced(page, other):
    """The letters and digits of one page that are not at their place on the other."""
    places = defaultdict(list)
    for char, box in characters_of(other):
        places[char].append(box[:2])
    letters = ((char, box[:2]) for char, box in characters_of(page) if char.isalnum())
    return "".join(char for char, place in letters if all(math.dist(place, each) > NEAR for each in places[char]))


def assert_alike(table, tmp_path, name="", **options):
    outputs = {browser: tmp_path / f"by-{number}" for number, browser in enumerate(("none", CHROMIUM))}
    built = [
        build_campaign(table.root / name, output, format="pdf", jobs=1, browser=browser, **options)
        for browser, output in outputs.items()
    ]
    assert built[0].warnings == built[1].warnings
    paths = [path.relative_to(outputs["none"]) for path in outputs["none"].rglob("*.pdf")]
    assert paths
    for path in paths:
        ours, theirs = (pypdfium2.PdfDocument(output / path) for output in outputs.values())
        assert len(ours) == len(theirs), path
        assert [misplaced(*pages) for pages in zip(ours, theirs, strict=True)] == [""] * len(ours), path


def ink(page):
    """How dark each part of the page is, in squares of about 2 cm."""
    return page.render(scale=1).to_pil().convert("L").resize((12, 12), Image.Resampling.BILINEAR)


def test_a_whole_night_is_the_same_through_a_browser(made_once):
    """Each was built with no warning, or the README would not have been followed to its end."""
    outputs = [after_the_readme(made_once, machine) / "output" for machine in (WITH_PANGO, WITHOUT_PANGO)]
    jobs = [output / "sessions/low-tide.pdf" for output in outputs]
    assert jobs[0].read_bytes() != jobs[1].read_bytes()
    ours, theirs = map(pypdfium2.PdfDocument, jobs)
    assert len(theirs) == len(ours) > 15
    for number, (my_text, their_text) in enumerate(zip(*map(pdf_pages, jobs), strict=True)):
        assert Counter(their_text.replace(" ", "")) == Counter(my_text.replace(" ", "")), number
        assert theirs[number].get_size() == pytest.approx(ours[number].get_size(), abs=1)
        assert ImageChops.difference(ink(ours[number]), ink(theirs[number])).getextrema()[1] < 16, number
    with pikepdf.open(outputs[1] / "characters/odo.pdf") as pdf:
        assert dict(pdf.docinfo) == {"/Title": "Brother Odo: Character sheet", "/Creator": "gmfolio"}
        assert pdf.Root.ViewerPreferences.PrintScaling == "/None"
        assert pdf.Root.ViewerPreferences.Duplex == "/Simplex"


def test_a_browser_gives_the_same_bytes_twice_and_names_a_missing_character(far_wastes):
    far_wastes.edit("characters/luci.yaml", "name: Luci", "name: Luci \U000f0001 \U000f0002")
    builds = []
    for _ in range(2):
        warnings = far_wastes.build("characters/luci.yaml", browser=CHROMIUM, force=True).warnings
        assert [("U+F0001" in each.message, "U+F0002" in each.message) for each in warnings] == [(1, 0), (0, 1)]
        builds.append(snapshot(far_wastes.out))
    assert builds[0] == builds[1]


def test_a_card_that_overflows_in_a_browser_is_set_again(far_wastes):
    far_wastes.write("templates/large.css", ".card p { font-size: 11pt }")
    far_wastes.write("characters/ada.yaml", f"gear: [{{name: Book, card: yes, text: {' '.join(WORDS[:260])}}}]")
    far_wastes.build("characters/ada.yaml", format="html", only=["items"])
    as_planned = (far_wastes.out / "cards/ada.html").read_text().count('class="piece')
    assert far_wastes.build("characters/ada.yaml", browser=CHROMIUM, only=["items"]).warnings == ()
    assert (far_wastes.out / "cards/ada.html").read_text().count('class="piece') > as_planned
    assert sorted(printed_words(far_wastes.out / "cards/ada.pdf")) == sorted(WORDS[:260])


@pytest.mark.parametrize(
    ("theme", "paper"), [("tome", "a4"), ("salvage", "letter"), ("dropzone", "a4"), ("{text_size: 13pt}", "letter")]
)
def test_every_kind_of_block_lies_where_weasyprint_puts_it(table, tmp_path, theme, paper):
    shutil.copytree(FIXTURES / "every-block", table.root, ignore=shutil.ignore_patterns("themes"))
    table.append("campaign.yaml", f"theme: {theme}\npaper: {paper}\n")
    assert_alike(table, tmp_path)


def test_a_full_sheet_of_words_joined_by_slashes_does_not_run_on(far_wastes, tmp_path):
    gear = ", ".join(f"{{name: Kit {number}, text: {'slashing/piercing/bludgeoning ' * 6}}}" for number in range(50))
    far_wastes.write("characters/ada.yaml", f"gear: [{gear}]")
    assert_alike(far_wastes, tmp_path, "characters/ada.yaml")


def test_a_figure_stays_on_the_line_of_its_box(table, tmp_path):
    shutil.copytree(EXAMPLES / "old-school", table.root)
    assert_alike(table, tmp_path, only=["screen"])


def test_a_campaigns_own_backgrounds_are_printed(far_wastes):
    far_wastes.write("templates/red.css", "h1 { background: #f00 }")
    far_wastes.build("characters/luci.yaml", browser=CHROMIUM, only=["sheets"])
    picture = pypdfium2.PdfDocument(far_wastes.out / "characters/luci.pdf")[0].render().to_pil().convert("RGB")
    assert max(count for count, colour in picture.getcolors(2**24) if colour == (255, 0, 0)) > 1000


def test_a_template_without_our_stylesheet_prints_at_full_size(far_wastes, tmp_path):
    style = "@page { size: A5; margin: 1in } body { margin: 0; font: 12pt/1 DejaVu Sans }"
    far_wastes.write("templates/sheets.html", f"<!doctype html><style>{style}</style><div>Plainly Luci</div>")
    assert_alike(far_wastes, tmp_path, "characters/luci.yaml", only=["sheets"])


def test_a_length_that_is_a_share_of_the_page_is_that_share(far_wastes):
    far_wastes.write(
        "templates/indent.css", """/* Luci's */ #a { margin-left: 10vw } #a::after { content: ' of 7vh' }"""
    )
    far_wastes.write(
        "templates/sheets.html",
        """
        <!doctype html><link rel="stylesheet" href="{{ root }}{{ stylesheets[1] }}">
        <style>@page { size: 200mm 200mm; margin: 0 } body { margin: 0 } #b { margin-left:calc(25vw) }</style>
        <p id="a">A</p><p id="b">B</p><p style="margin-left: 50vw">C</p><p>Up 50vw</p>
        """,
    )
    far_wastes.build("characters/luci.yaml", browser=CHROMIUM, only=["sheets"])
    path = far_wastes.out / "characters/luci.pdf"
    lefts = {char: box[0] for char, box in characters_of(pypdfium2.PdfDocument(path)[0])}
    assert [lefts[char] for char in "ABC"] == pytest.approx([20, 50, 100], abs=1)
    assert pdf_pages(path) == ["A of 7vh B C Up 50vw"]


def test_a_font_keeps_what_only_the_footer_has_and_what_an_accent_joins_into():
    html = f"<style>@page {{ content: {css_string('Dust § Ash')} }}</style><p>Zoe\u0308 &amp;</p>"
    assert "§" not in html
    assert {"§", "ë", "&"} <= set(characters_in(html))
