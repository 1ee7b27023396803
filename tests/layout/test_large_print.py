import ctypes
import math
import re
import shutil

import pypdfium2
import pytest

from tests.table import EXAMPLES, WORDS, page_text, pdf_pages, printed_words


def type_sizes(path):
    """Of each letter and digit, in points."""
    for page in pypdfium2.PdfDocument(path):
        text, matrix = page.get_textpage(), pypdfium2.raw.FS_MATRIX()
        for index in range(text.count_chars()):
            if chr(pypdfium2.raw.FPDFText_GetUnicode(text, index)).isalnum():
                pypdfium2.raw.FPDFText_GetMatrix(text, index, ctypes.byref(matrix))
                yield round(pypdfium2.raw.FPDFText_GetFontSize(text, index) * math.hypot(matrix.a, matrix.b), 1)


def body_sizes(path):
    html = path.read_text(encoding="utf-8")
    return {
        float(size) for size in re.findall(r'class="(?:flow|piece card|piece panel) [^>]*font-size:([\d.]+)pt', html)
    }


@pytest.mark.slow
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_no_page_of_a_night_tightens_back_to_small_type(table, paper):
    shutil.copytree(EXAMPLES / "5e", table.root)
    table.append("campaign.yaml", "theme: {text_size: 13pt}\n")
    assert table.build(paper=paper, only=["sheets", "items", "gm", "cards", "screen", "players", "map"]).warnings == ()
    pdfs = list(table.out.rglob("*.pdf"))
    assert len(pdfs) > 10
    for pdf in pdfs:
        assert all(size >= 13 for size in body_sizes(pdf.with_suffix(".html")))
        # The smallest labels are 7 pt beside 9 pt text, and keep that distance from it.
        assert min(type_sizes(pdf)) >= 11
    assert body_sizes(table.out / "characters/hesper.html") == {13}


@pytest.mark.slow
@pytest.mark.parametrize("size", [13, 18])
def test_large_print_loses_nothing(far_wastes, size):
    saga = " ".join(WORDS[:200])
    far_wastes.character(
        f"use: luci\ntheme: {{text_size: {size}}}\nfeatures: [{{name: Saga, card: yes, text: {saga}}}]"
    )
    assert far_wastes.build("characters/test.yaml").warnings == ()
    assert printed_words(far_wastes.out / "characters/test.pdf") == WORDS[:200]
    assert printed_words(far_wastes.out / "cards/test.pdf") == WORDS[:200]


def test_one_player_can_have_large_print_in_a_night(far_wastes):
    far_wastes.append("characters/luci.yaml", "theme: {text_size: 14pt}\n")
    far_wastes.build("sessions/night-one.yaml", format="html")
    assert body_sizes(far_wastes.out / "characters/luci.html") == {14}
    assert max(body_sizes(far_wastes.out / "characters/teo.html")) <= 9
    assert not (far_wastes.out / "sessions/night-one/characters").exists()


@pytest.mark.parametrize("tonight", ['{accent: "#166534"}', "plain", "{text_size: 11pt}"])
def test_a_nights_theme_leaves_a_player_their_large_print(far_wastes, tonight):
    far_wastes.append("characters/luci.yaml", "theme: {text_size: 14pt}\n")
    far_wastes.append("sessions/night-one.yaml", f"theme: {tonight}\n")
    far_wastes.build("sessions/night-one.yaml", format="html")
    assert {size for path in far_wastes.out.rglob("luci.html") for size in body_sizes(path) if size < 14} == set()
    assert body_sizes(next(far_wastes.out.rglob("characters/luci.html"))) == {14}


@pytest.mark.slow
def test_a_track_taller_than_its_card_runs_on_with_its_marks(far_wastes):
    """A player who is written in place has no sheet for their card to point to."""
    far_wastes.encounter(
        "theme: {text_size: 18pt}\nparty: [{name: Ada, stats: {FIN: 0, OBS: 0}, health: 58, damage: 7, gear: [Rope]}]"
    )
    assert far_wastes.build("encounters/test.yaml", only=["cards"]).warnings == ()
    path = far_wastes.out / "encounters/test/cards.html"
    assert sum(map(int, re.findall(r"\[(\d+) circles\]", page_text(path)))) == 58
    struck = re.findall(r'<path d="([^"]*)"[^>]*stroke-width="0.45"', path.read_text(encoding="utf-8"))
    assert "".join(struck).count("M") == 7


@pytest.mark.slow
def test_columns_and_boxes_that_no_longer_fit_go_below_unbroken(table):
    names = [f"Heading{letter}" for letter in "ABCDEFGHIJKL"]
    boxes = ", ".join(f"{{label: Box{name}, value: x}}" for name in names)
    rows = f"[[{', '.join(f'cell{name}' for name in names)}]]"
    table.write("campaign.yaml", "game: own\ntheme: {text_size: 13pt}")
    table.write("games/own.yaml", f"layout: {{sheet: [{{boxes: [{boxes}]}}, {{table: {names}, rows: {rows}}}]}}")
    table.character("name: Ada")
    table.build("characters/test.yaml")
    words = pdf_pages(table.out / "characters/test.pdf")[0].split()
    assert all(word in words for name in names for word in (name, f"cell{name}", f"BOX{name.upper()}"))
    assert words.count("cellHeadingA") > 1
