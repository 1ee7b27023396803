"""Our own pages skip WeasyPrint's parser and defaults, which must change nothing that is printed."""

import shutil

import pytest
import weasyprint

from generator.render import pdf
from tests.table import FIXTURES, snapshot


@pytest.mark.parametrize("theme", ["plain", "tome"])
def test_the_pdfs_are_those_that_weasyprint_gives_unaided(table, monkeypatch, theme):
    shutil.copytree(FIXTURES / "every-block", table.root)
    (table.root / "themes/other.yaml").unlink()
    table.write("characters/dov.yaml", 'name: דב & <Co>\nnotes: "שלום **one** two\\\\\\nthree"')

    def pdfs():
        table.build(format="pdf", theme=theme, duplex="long", blank=True, force=True)
        return {name: data for name, data in snapshot(table.out).items() if name.endswith(".pdf")}

    def unaided(html, base_url, fetcher):
        return weasyprint.HTML(string=html, base_url=base_url, url_fetcher=fetcher)

    ours = pdfs()
    monkeypatch.setattr(pdf, "_our_page", unaided)
    theirs = pdfs()
    assert len(ours) > 7
    assert [name for name in ours if ours[name] != theirs[name]] == []
