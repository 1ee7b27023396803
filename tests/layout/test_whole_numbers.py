"""No line ends in the middle of a number or of dice."""

import pypdfium2
import pytest

pytestmark = pytest.mark.slow
WORDS = ["Bartholomew", "Northumberland", "Blacksmithing", "Immortality", "Thunderstorms", "Cartography", "Bureaucracy"]
FIGURES = ["1200000", "12d10+100", "1,000,000,000", "123456789012345678901234567890"]


def lines_of(path):
    return [line for page in pypdfium2.PdfDocument(path) for line in page.get_textpage().get_text_range().splitlines()]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_wide_table_is_split_before_anything_in_it_is(with_rat, paper):
    cells = [*WORDS, *FIGURES, "Antidisestablishmentarianism", *WORDS]
    passage = {"name": "Ledger", "table": [[f"H{number}" for number in range(len(cells))], cells]}
    with_rat.write("campaign.yaml", f"game: 5e\npanels: [{passage}]")
    with_rat.write("encounters/test.yaml", f"foes: [rat]\nhandouts: [{passage}]")
    assert with_rat.build(paper=paper, only=["players", "screen"]).warnings == ()
    for name in ("encounters/test/players.pdf", "screen.pdf"):
        assert set(cells) <= {word for line in lines_of(with_rat.out / name) for word in line.split()}


@pytest.mark.parametrize("figure", ["(2d6 + 3)", "1 200 000", "126–150", "A/B/C"])
def test_figures_with_spaces_or_dashes_stay_on_one_line(with_rat, figure):
    text = " ".join(f"{'i' * (number % 7 + 1)} {figure}" for number in range(150))
    with_rat.write("encounters/test.yaml", f"foes: [rat]\nhandouts: [{{name: Note, text: {text}}}]")
    with_rat.build(only=["players"])
    assert sum(line.count(figure) for line in lines_of(with_rat.out / "encounters/test/players.pdf")) == 150
