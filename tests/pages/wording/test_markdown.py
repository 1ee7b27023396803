import pytest

from generator.document.spans import words_of
from generator.pages.wording.markdown import blocks_of, spans_of
from tests.table import page_text

DOT = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="3"/></svg>'


@pytest.mark.parametrize(
    "text",
    [
        "The chest holds 2d6*10 gp and 3d6*100 sp.",
        "(1d4+1)*10 or 10*(2d6)",
        "level*5 gp, or 2*level",
        "STR*DEX and CON*WIS",
        "a 10'*20' room and a 5ft*5ft pit",
        "d6*d10 or d8*d4",
        "2**3 is less than 4**2",
        "2d6 * 10 and 3d6 * 100",
    ],
)
def test_an_asterisk_between_figures_is_multiplication(text):
    assert words_of(spans_of(text)) == text


@pytest.mark.parametrize(
    ("text", "emphasised"),
    [
        ("*2d6*10 gp* each", "2d6*10 gp"),
        ("**2d6*10** gp", "2d6*10"),
        ('she says "*2 more*"', "2 more"),
        ("*Hit:* 5, and 3 *more*", "Hit:more"),
        ("这是*3个*苹果", "3个"),
    ],
)
def test_emphasis_still_works_beside_figures(text, emphasised):
    assert "".join(span.text for span in spans_of(text) if span.bold or span.italic) == emphasised


def test_a_games_own_phrases_multiply_too(table):
    table.write("campaign.yaml", "game: own")
    table.write("games/own.yaml", "layout: {sheet: [{text: 'Start with 2d6*10 gp and 3d6*100 sp.'}]}")
    table.write("characters/ada.yaml", "name: Ada")
    assert "2d6*10 gp and 3d6*100 sp" in table.printed("characters/ada")


@pytest.mark.parametrize("margin", ["", "> ", "  "])
def test_a_rows_extra_cells_widen_its_table(margin):
    lines = ["| Day | Tide |", "|---|---|", "| 1 | low | **Quillon** | a \\| b |", "2 | high", "| 3 |"]
    (table,) = blocks_of("\n".join(margin + line for line in lines))
    assert [list(map(words_of, cells)) for cells in (table.headers, *(row.cells for row in table.rows))] == [
        ["Day", "Tide", "", ""],
        ["1", "low", "Quillon", "a | b"],
        ["2", "high", "", ""],
        ["3", "", "", ""],
    ]


@pytest.mark.parametrize(
    ("file", "typed"),
    [
        ("my map.svg", "my map.svg"),
        ("my map.svg", "my%20map.svg"),
        ("my map.svg", "<my map.svg>"),
        ("old maps/map (2).svg", 'old maps/map (2).svg "The keep"'),
        ("карта.svg", "карта.svg"),
    ],
)
def test_a_pictures_name_may_hold_spaces(with_rat, file, typed):
    with_rat.write(f"encounters/{file}", DOT)
    with_rat.write("encounters/test.yaml", f"foes: [rat]\nhandouts:\n  - name: Map\n    text: See ![]({typed}) (here)")
    assert with_rat.build(format="html").warnings == ()
    page = with_rat.out / "encounters/test/players.html"
    assert page.read_text().count("<img") == 1
    assert "svg" not in page_text(page)


def test_a_picture_that_cannot_print_is_named_and_warned_of(fifth):
    fifth.write("characters/ada.yaml", "notes: See ![the keep](keep.png)")
    assert "only in a handout or a panel" in fifth.problem()
    assert "See the keep (keep.png)" in fifth.printed("characters/ada")


def test_a_missing_picture_with_spaces_in_its_name_does_not_stop_a_campaign_that_opened_before(with_rat):
    with_rat.write("encounters/test.yaml", "foes: [rat]\nhandouts: [{name: Map, text: '![](my map.png)'}]")
    assert "test.yaml:2:30: warning: cannot use the picture" in with_rat.problem()


@pytest.mark.parametrize("passage", ["table: [[Day, Tide]]", 'text: "| Day | Tide |\\n|---|---|"'])
def test_a_table_of_headings_alone_prints(fifth, passage):
    fifth.write("campaign.yaml", f"game: 5e\npanels: [{{name: Tides, {passage}}}]")
    assert "Day Tide" in fifth.printed("screen")


def test_a_word_in_place_of_a_tables_rows_is_reported(fifth):
    fifth.write("campaign.yaml", "game: 5e\npanels: [{name: Swamp, table: swamp}]")
    assert "campaign.yaml:2:31: error: table takes rows of cells" in fifth.problem()
