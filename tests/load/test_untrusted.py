"""A shared campaign can reach nothing outside itself."""

import os

import pytest
from bs4 import BeautifulSoup
from PIL import Image

from generator import Refused
from tests.table import pdf_pages

SVG = '<svg xmlns="http://www.w3.org/2000/svg" xmlns:x="http://www.w3.org/1999/xlink" viewBox="0 0 9 9">{}</svg>'


@pytest.fixture
def outside(far_wastes):
    path = far_wastes.root.parent / "outside.png"
    Image.new("RGB", (4, 4)).save(path)
    return path


def refused(table, words):
    with pytest.raises(Refused, match=words):
        table.build("characters/luci.yaml")
    assert not table.out.exists()


def test_pictures_outside_the_campaign(far_wastes, outside, server):
    (far_wastes.root / "characters/link.png").symlink_to(outside)
    for name in ("../../outside.png", outside, "link.png", server):
        far_wastes.write("characters/luci.yaml", f"portrait: {name}")
        refused(far_wastes, "outside the campaign|nothing is fetched")


@pytest.mark.parametrize("link", ["characters/spy.yaml", "library", "templates/extra.css", "games/spy.yaml"])
def test_links_that_leave_the_campaign(far_wastes, link):
    elsewhere = far_wastes.root.parent / "elsewhere"
    elsewhere.mkdir()
    (elsewhere / "file").write_text("name: Private words")
    (far_wastes.root / link).parent.mkdir(exist_ok=True)
    (far_wastes.root / link).symlink_to(elsewhere / "file" if "." in link else elsewhere)
    problem = far_wastes.problem()
    assert "outside the campaign" in problem
    assert "Private words" not in problem


@pytest.mark.parametrize(
    "inner",
    [
        '<image href="{}"/>',
        '<use x:href="{}#a"/>',
        "<style>@import '{}';</style>",
        '<rect style="fill: u\\72l({})"/>',
        "<script>/* {} */</script>",
    ],
)
def test_references_inside_an_svg(far_wastes, outside, server, inner):
    far_wastes.write("characters/luci.yaml", "portrait: face.svg")
    for address in (server, outside.as_uri(), "../../outside.png"):
        far_wastes.write("characters/face.svg", SVG.format(inner.format(address)))
        refused(far_wastes, "outside the picture|script")


def test_svgs_that_expand(far_wastes):
    far_wastes.write("characters/luci.yaml", "portrait: face.svg")
    far_wastes.write("characters/face.svg", '<!DOCTYPE svg [<!ENTITY e SYSTEM "outside.png">]>' + SVG.format("&e;"))
    refused(far_wastes, "entities")
    groups = "".join(f'<g id="g{n}">' + f'<use href="#g{n + 1}"/>' * 9 + "</g>" for n in range(9))
    far_wastes.write("characters/face.svg", SVG.format(groups))
    refused(far_wastes, "too many shapes")


def test_a_huge_picture_is_refused_unread(far_wastes):
    far_wastes.write("characters/luci.yaml", "portrait: face.png")
    Image.new("1", (8000, 8000)).save(far_wastes.root / "characters/face.png")
    refused(far_wastes, "million pixels")


def test_css_and_templates_fetch_nothing(far_wastes, outside, server):
    for address in (server, outside.as_uri(), "../../../outside.png"):
        css = far_wastes.write("templates/extra.css", f"h1 {{ background: url({address}) }}")
        refused(far_wastes, "extra.css:1:1")
        css.unlink()
        template = far_wastes.write("templates/sheets.html", f'<p>\n<img src="{address}">')
        refused(far_wastes, "sheets.html:2:1")
        template.unlink()


@pytest.mark.parametrize(
    "text",
    [
        "{{ pages.__class__.__mro__ }}",
        "{{ cycler.__init__.__globals__ }}",
        '{% include "../campaign.yaml" %}',
        "{{ 9 ** 9 }}",
        "{{ nonsense }}",
        "{% if %}",
        "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}",
    ],
)
def test_templates_cannot_reach_python(far_wastes, text):
    far_wastes.write("templates/sheets.html", f"<p>\n{text}")
    assert "sheets.html:2:1: error" in far_wastes.problem()


def test_a_handout_fetches_no_picture(far_wastes, server):
    far_wastes.edit("encounters/overpass.yaml", "TOLL AHEAD.", f"A ![sign]({server})")
    assert "nothing is fetched" in far_wastes.problem()


@pytest.mark.slow
def test_text_stays_text(far_wastes, server):
    name = f'</style></title><img src="{server}">{{{{7*7}}}}\\"'
    far_wastes.write(
        "characters/a <b> & c.yaml", f"name: '{name}'\nstats: {{FIN: 1, OBS: 1}}\nnotes: '<script>1</script>'"
    )
    far_wastes.encounter(f"name: '{name}'\nparty: [{{use: 'a <b> & c', at: A1}}]\nmap: {{size: 2x2}}")
    far_wastes.build("encounters/test.yaml")
    far_wastes.build("characters/a <b> & c.yaml")
    pages = list(far_wastes.out.rglob("*.html"))
    assert len(pages) == 7
    for page in pages:
        tree = BeautifulSoup(page.read_text(), "html.parser")
        assert not tree.find("script")
        assert all(picture["src"].startswith("assets/previews/") for picture in tree.find_all("img"))
    assert "<script>1</script>" in pdf_pages(far_wastes.out / "characters/a <b> & c.pdf")[0]
    assert "a%20%3Cb%3E%20%26%20c.pdf" in (far_wastes.out / "index.html").read_text()


@pytest.mark.slow
@pytest.mark.skipif(os.name == "nt", reason="Windows allows no colon in a file's name")
def test_a_name_is_not_taken_for_an_address_in_a_campaign_with_templates(far_wastes):
    far_wastes.write("templates/sheets.html", '{% extends "bundled/sheets.html" %}')
    far_wastes.write("characters/act 1: ada.yaml", "name: Ada url(a:b)")
    assert far_wastes.build("characters/act 1: ada.yaml").built == 1
