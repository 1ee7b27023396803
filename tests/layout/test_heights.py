"""Layout and the stylesheet read one theme, so what is planned is what is printed."""

import re
import shutil

import pytest
from fontTools import subset
from fontTools.ttLib import TTFont

from generator.core.bundled import TEMPLATES, THEMES, fallback_font
from generator.layout.placed import Placed
from generator.render.html import stylesheet
from tests.paper import documents_of, heights
from tests.table import FIXTURES

ROUNDING = 0.1  # millimetres
BUNDLED_THEMES = sorted(path.stem for path in THEMES.glob("*.yaml"))
STYLES = {
    "header": {"page", "running", "card"},
    "heading": {"section", "name", "title", "banner", "level_1", "level_2", "level_3", "level_4"},
    "paragraph": {"", "aloud", "bullet", "footnote", "display", "caption", "break"}
    | {"reading", "bullet reading", "aloud reading", "aloud reading goes-on"},
    "table": {"", "grid", "form", "tight", "tinted", "contents"},
    "boxes": {"key", "stats", "strip"},
    "frame": {"foe", "handout", "aside"},
}


@pytest.fixture(scope="module")
def wide_font(tmp_path_factory):
    """Wider and taller than any bundled font, and with no dagger or minus sign, which must fall back."""
    font = TTFont(fallback_font(bold=False, italic=False))
    subsetter = subset.Subsetter(subset.Options(layout_features=[]))
    subsetter.populate(unicodes=range(0x20, 0x7F))
    subsetter.subset(font)
    for name, (advance, bearing) in font["hmtx"].metrics.items():
        font["hmtx"][name] = round(advance * 1.3), bearing
    font["hhea"].ascent = font["OS/2"].sTypoAscender = 1_000
    path = tmp_path_factory.mktemp("font") / "wide.ttf"
    font.save(path)
    return path


@pytest.fixture
def sampler(table, wide_font):
    shutil.copytree(FIXTURES / "every-block", table.root)
    shutil.copy(wide_font, table.root / "themes")
    table.edit("characters/ada.yaml", "A favour.", "And another debt. " * 500)
    return table


def measured(table, kinds=None):
    table.build(format="html", blank=True)
    documents = [each for each in documents_of(table.root) if not kinds or each.kind in kinds]
    return [height for document in documents for height in heights(document, table.out)]


def misjudged(found):
    """Kerning is not measured, so now and then a text saves a line. That is room to spare, and never the reverse."""
    taller = [each for each in found if each.rendered > each.planned + ROUNDING]
    shorter = [each for each in found if each.rendered < each.planned - ROUNDING]
    return taller + (shorter if len(shorter) > len(found) / 25 else [])


@pytest.mark.slow
@pytest.mark.parametrize("theme", [*BUNDLED_THEMES, "other", "{text_size: 13pt}"])
def test_every_kind_of_block_is_as_tall_as_planned(sampler, theme):
    sampler.append("campaign.yaml", f"theme: {theme}\n")
    found = measured(sampler)
    assert misjudged(found) == []
    exact = {(each.kind, each.style) for each in found if abs(each.rendered - each.planned) <= ROUNDING}
    assert exact == {(block.kind, style) for block in Placed.__subclasses__() for style in STYLES.get(block.kind, [""])}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("var(--tables-padding-top)", "0.45em"),
        ("var(--tables-padding-top)", "0.2em"),
        ("var(--paragraphs-line-height)", "1.3"),
        ("var(--headings-section-above)", "1em"),
        ("var(--boxes-below)", "2.5mm"),
        ("var(--headers-page-padding)", "2mm"),
        ("var(--frames-foe-padding-top)", "2.3mm"),
        ("font-family: var(--text-family)", "font-family: monospace"),
    ],
)
def test_a_change_to_the_css_alone_is_caught(sampler, monkeypatch, old, new):
    css = stylesheet.source_css()
    assert old in css
    monkeypatch.setattr(stylesheet, "source_css", lambda: css.replace(old, new))
    assert misjudged(measured(sampler, kinds=["sheets", "gm"]))


def test_printed_css_has_no_length_of_its_own():
    only_for_screens = ("7-browser.css", "8-phone.css", "index.css", "desk.css")
    files = [path for path in (TEMPLATES / "css").glob("*.css") if path.name not in only_for_screens]
    assert len(files) > 5
    css = "".join(path.read_text(encoding="utf-8") for path in files)
    assert re.findall(r"[\d.]*[1-9][\d.]*(?:mm|cm|pt|px|em|in)\b", css) == []
