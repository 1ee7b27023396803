"""The examples on the 5e page give the figures that it says they do."""

import re

import pytest

from tests.table import ROOT, item, values

PAGE = (ROOT / "docs/games/5e.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```yaml\n(.*?)```", PAGE, re.DOTALL)


def example(start):
    return next(text for text in EXAMPLES if text.startswith(start))


@pytest.mark.parametrize("name", ["Kestrel", "Seraphine", "Tam"])
def test_the_characters(fifth, name):
    ac, hp = re.search(rf"{name} gets AC (\d+)(?:,| and) (\d+) hit", PAGE).groups()
    figures = values(fifth.character(example(f"name: {name}")))
    assert (figures["ac"], figures["hp"], fifth.problems()) == (int(ac), int(hp), [])


def test_between_nights(fifth):
    fifth.character(example("name: Seraphine") + example("damage"))
    assert "Hit points now 41 left" in fifth.printed("screen")


def test_the_library(fifth):
    fifth.write("library/own.yaml", example("classes"))
    report = fifth.character("class: Tinker 5\nspecies: Otterfolk\nstats: {DEX: 10}")
    assert [values(report)[key] for key in ("ac", "swim")] == [11, 30]
    spark = item(report, "features", "Spark")
    assert (spark["uses"], spark["text"]) == (3, "Heal 1d6+5.")
