import subprocess
import sys

import pytest

from generator import build_campaign
from tests.table import EXAMPLES, GAMES, SHARED, pdf_pages

pytestmark = pytest.mark.slow
PROOF = SHARED / "tools/proof.py"


@pytest.fixture(scope="module", params=GAMES)
def example(request, tmp_path_factory):
    game, paper = request.param, "a4" if request.param == "5e" else "letter"
    output = tmp_path_factory.mktemp(game)
    kinds = ["sheets", "gm", "cards", "screen"]
    build_campaign(EXAMPLES / game, output, strict=True, paper=paper, blank=True, jobs=1, only=kinds)
    return output


def test_each_example_sheet_is_one_page(example):
    sheets = list((example / "characters").glob("*.pdf"))
    assert len(sheets) >= 2
    assert {len(pdf_pages(sheet)) for sheet in sheets} == {1}
    assert len(list((example / "blank").glob("*.pdf"))) == 1


@pytest.mark.skipif(not PROOF.exists(), reason=f"needs the print shop's checks in {PROOF}")
def test_each_example_passes_a_print_shops_proof(example):
    proof = subprocess.run([sys.executable, PROOF, example], capture_output=True, text=True)
    assert proof.returncode == 0, proof.stdout


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_an_ordinary_fight_is_one_page(far_wastes, paper):
    far_wastes.build("encounters/overpass.yaml", only=["gm"], paper=paper)
    (page,) = pdf_pages(far_wastes.out / "encounters/overpass/gm.pdf")
    assert "seed 7" in page


def test_a_campaign_can_override_a_template_and_add_css(far_wastes):
    far_wastes.write("templates/house.css", "h1 { text-transform: uppercase }")
    far_wastes.write(
        "templates/sheets.html",
        '{% extends "bundled/sheets.html" %}'
        "{% block flow %}<p>Property of {{ document.owner }}</p>{{ super() }}{% endblock %}",
    )
    far_wastes.build("characters/luci.yaml")
    (page,) = pdf_pages(far_wastes.out / "characters/luci.pdf")
    assert all(words in page for words in ("Property of Luci", "LUCI", "Pipe pistol"))
