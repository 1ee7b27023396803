"""A document is laid out again only for what layout cannot measure."""

import re
from collections import Counter

import pytest

from generator import build_campaign
from generator.build.workers import documents
from tests.table import EXAMPLES, GAMES, pdf_pages

pytestmark = pytest.mark.slow


@pytest.fixture
def layouts(monkeypatch):
    """The path of each document that is laid out, each time."""
    paths, typeset = [], documents.typeset

    def counted(document, *allowance):
        paths.append(document.path)
        return typeset(document, *allowance)

    monkeypatch.setattr(documents, "typeset", counted)
    return paths


@pytest.mark.parametrize("game", GAMES)
def test_no_example_needs_a_retry(tmp_path, layouts, game):
    paper = "letter" if game == "5e" else "a4"
    assert build_campaign(EXAMPLES / game, tmp_path, paper=paper, jobs=1).warnings == ()
    assert len(layouts) > 8
    # A night sets a scene's key once more, with the pages of its fights.
    repeated = Counter(layouts) - Counter(set(layouts))
    assert [path for path, times in repeated.items() if times > 1 or not re.fullmatch(r"scenes/.*/gm", path)] == []


def test_a_measuring_mistake_is_reported_and_not_hidden(far_wastes, layouts, monkeypatch):
    monkeypatch.setattr("generator.layout.blocks.tables.rows._row_padding", lambda table, space: -3)
    far_wastes.encounter("foes: [{use: raider, count: 60}]")
    (warning,) = far_wastes.build("encounters/test.yaml", only=["gm"]).warnings
    assert "overflows" in warning.message
    assert len(layouts) == 1


def test_a_campaigns_css_gets_more_room_and_a_warning_if_that_adds_pages(far_wastes, layouts):
    far_wastes.write("templates/large.css", "td, p { font-size: 1.7em }")
    (warning,) = far_wastes.build("encounters/overpass.yaml", only=["gm"]).warnings
    pages = len(pdf_pages(far_wastes.out / "encounters/overpass/gm.pdf"))
    assert f"takes {pages} pages instead of 1" in warning.message
    assert len(layouts) > 1
    again = far_wastes.build("encounters/overpass.yaml", only=["gm"])
    assert (again.built, again.warnings) == (0, (warning,))


def test_cards_do_not_overflow_under_a_campaigns_css(far_wastes, layouts):
    far_wastes.write("templates/large.css", ".card td { font-size: 1.5em }")
    warnings = far_wastes.build("encounters/overpass.yaml", only=["cards"]).warnings
    assert len(layouts) > 1
    assert not any("overflows" in warning.message for warning in warnings)


def test_css_that_takes_no_room_needs_no_retry(far_wastes, layouts):
    far_wastes.write("templates/navy.css", "h2 { color: navy }")
    assert far_wastes.build("encounters/overpass.yaml", only=["gm", "cards"]).warnings == ()
    assert len(layouts) == 2
