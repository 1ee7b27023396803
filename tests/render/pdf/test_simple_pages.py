"""Our own pages give WeasyPrint less to do, which must change nothing that is printed."""

import io
import shutil
import subprocess
import sys

import pikepdf
import pypdfium2
import pytest
import weasyprint
from PIL import Image, ImageChops, ImageFilter

from generator.layout.shapes import Area, Drawing, Label
from generator.render.html.markup import svg
from generator.render.html.stylesheet import theme_files
from generator.render.jobs.lifting import lifted
from generator.render.pdf import with_weasyprint as pdf
from generator.render.pdf.simple_pages.layout import ThemeLayout
from tests.paper import documents_of
from tests.table import FIXTURES, characters_of, pdf_pages, snapshot

pytestmark = pytest.mark.slow
PLAN = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 30"><path d="M-9 -9L49 39H-9z" fill="#8ac"/></svg>'
ROUNDING = 0.02  # millimetres
DOTS_TO_A_POINT = 2
FAINTEST_MARK = 60  # of 255; edges are smoothed differently by less than this


@pytest.fixture
def sampler(table):
    shutil.copytree(FIXTURES / "every-block", table.root)
    (table.root / "themes/other.yaml").unlink()
    table.write("characters/dov.yaml", 'name: דב & <Co>\nnotes: "שלום **one** two\\\\\\nthree"')
    table.write("encounters/plan.svg", PLAN)
    Image.linear_gradient("L").resize((400, 300)).save(table.root / "encounters/photo.png")
    for name, picture in (("AV  office ♠", "plan.svg"), ("Photo", "photo.png")):
        fight = f"name: {name}\nparty: [{{use: ada, at: B2}}]\nmap: {{picture: {picture}, size: 4x3, grid: yes}}"
        table.write(f"encounters/{picture[:-4]}.yaml", fight)
    return table


def pdfs(table, **options):
    table.build(format="pdf", force=True, jobs=1, **options)
    return {name: data for name, data in snapshot(table.out).items() if name.endswith(".pdf")}


def marks_only_in(one, other):
    """Those that are more than a dot away from anything as dark."""
    pictures = [page.render(scale=DOTS_TO_A_POINT).to_pil().convert("RGB") for page in (one, other)]
    darker = ImageChops.subtract(pictures[1].filter(ImageFilter.MinFilter(3)), pictures[0])
    return darker.point(lambda level: 255 if level > FAINTEST_MARK else 0).getbbox()


def unaided(layout, html, base_url, fetcher):
    source = weasyprint.HTML(string=html, base_url=base_url, url_fetcher=fetcher)
    return source.render(font_config=layout.fonts, stylesheets=[layout.stylesheet])


@pytest.mark.parametrize("theme", ["plain", "tome"])
def test_the_pages_are_those_that_weasyprint_gives_unaided(sampler, monkeypatch, theme):
    options = {"theme": theme, "duplex": "long", "blank": True}
    ours = pdfs(sampler, **options)
    monkeypatch.setattr(pdf, "_layouts", {})
    monkeypatch.setattr(ThemeLayout, "laid_out", unaided)
    theirs = pdfs(sampler, **options)
    assert len(ours) > 12
    for name in ours:
        for page, expected in zip(pypdfium2.PdfDocument(ours[name]), pypdfium2.PdfDocument(theirs[name]), strict=True):
            for (letter, box), (wanted, place) in zip(characters_of(page), characters_of(expected), strict=True):
                assert (letter, *box) == pytest.approx((wanted, *place), abs=ROUNDING), name
            assert marks_only_in(page, expected) is None, name
            assert marks_only_in(expected, page) is None, name


def test_a_pdf_owes_nothing_to_what_was_printed_before_it(sampler, monkeypatch):
    monkeypatch.setattr(pdf, "_layouts", {})
    pdfs(sampler, ink="low", paper="letter")
    after_others = pdfs(sampler)
    monkeypatch.setattr(pdf, "_layouts", {})
    assert len(after_others) > 12
    assert pdfs(sampler) == after_others


def printed(sampler, body):
    theme = documents_of(sampler.root)[0].look.theme
    html = f"<html><head></head><body>{body}</body></html>"
    return pdf.render_pdf(html, "page", theme, lambda name: theme_files(theme)[name](), False).write("none")


def test_words_that_fitted_on_one_line_still_wrap_where_there_is_less_room(sampler):
    body = "".join(f'<p style="width:{width}mm">one two three four five</p>' for width in (100, 15))
    page = pypdfium2.PdfDocument(printed(sampler, body))[0]
    rights = [box[2] for _, box in characters_of(page)]
    half = len("onetwothreefourfive")
    assert max(rights[half:]) < 15 < max(rights[:half])


@pytest.mark.parametrize("indent", ["50%", "calc(50% + 0mm)"])
def test_a_share_of_the_width_is_worked_out_afresh_in_each_place(sampler, indent):
    body = "".join(f'<div style="width:{width}mm"><p style="margin-left:{indent}">I</p></div>' for width in (100, 40))
    first, second = (box[0] for _, box in characters_of(pypdfium2.PdfDocument(printed(sampler, body))[0]))
    assert first - second == pytest.approx(100 / 2 - 40 / 2, abs=ROUNDING)


def test_a_label_is_lifted_with_its_piece_even_if_it_begins_outside_it(sampler):
    label = Label(50, 20, "A label far wider than its piece", 12, "#000")
    with pikepdf.open(io.BytesIO(printed(sampler, svg(Drawing(100, 30, (label,)))))) as page:
        neighbour, own = lifted(page, 0, [Area(0, 0, 45, 30), Area(45, 0, 10, 30)])
    assert b" Do" in own
    assert neighbour == b""


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\x85", "\N{LINE SEPARATOR}", "\N{PARAGRAPH SEPARATOR}"])
def test_a_label_loses_nothing_at_a_line_end(sampler, line_end):
    label = Label(50, 20, f"North{line_end}gate", 12, "#000")
    assert pdf_pages(printed(sampler, svg(Drawing(100, 30, (label,))))) == ["North gate"]


LOOKS_FOR_CHANGES = """
import ctypes.util, logging, sys
import weasyprint
from generator import build_campaign

def state():
    modules = [module for name, module in sys.modules.items() if name.startswith(("weasyprint", "ctypes"))]
    names = {(module.__name__, name): id(value) for module in modules for name, value in vars(module).items()}
    log = logging.getLogger("weasyprint")
    return names, dict(weasyprint.html.HTML_HANDLERS), (log.level, log.propagate, [*log.handlers], [*log.filters])

logging.getLogger("weasyprint").setLevel(logging.ERROR)
names, *rest = state()
assert len(names) > 1000
assert build_campaign(sys.argv[1], sys.argv[2], jobs=1).pages
names_after, *rest_after = state()
assert [key for key in names if names_after[key] != names[key]] == []
assert rest_after == rest
"""


def test_a_build_leaves_weasyprint_as_it_found_it(far_wastes):
    command = [sys.executable, "-c", LOOKS_FOR_CHANGES, far_wastes.root / "characters/teo.yaml", far_wastes.out]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
