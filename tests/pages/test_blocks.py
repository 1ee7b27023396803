"""What blocks say is data, and is never read back from their wording."""

import re

from generator.document.blocks import Boxes
from tests.paper import documents_of


def own_game(table, layout):
    table.write("campaign.yaml", "game: own")
    table.write("games/own.yaml", f"fields: {{wits: integer}}\nvalues: {{guard: 10 + wits}}\nlayout: {layout}")


def test_a_games_own_heading_called_notes_is_kept(table):
    own_game(table, "{screen: {Lore: [{title: Notes, text: Iron burns them.}, {title: Tides, text: Twice a day.}]}}")
    assert "Lore Notes Iron burns them. Tides Twice a day." in table.printed("screen")


def test_a_heading_that_itself_ends_in_continued_is_still_marked_when_it_runs_on(table):
    own_game(table, f"{{sheet: [{{title: Saga (continued), text: {'word ' * 3000}}}]}}")
    table.character("name: Ada")
    assert "Saga (continued) (continued) word" in table.printed("characters/test")


def test_a_footnote_keeps_its_kind_whatever_it_says(table):
    table.write("campaign.yaml", "game: own")
    table.write(
        "games/own.yaml", "options: {base: {default: 9, assumed: 'House rule: none'}}\nvalues: {guard: base + 1}"
    )
    table.character("name: Ada")
    assert "† Assumed: House rule: none." in table.printed("characters/test")


def test_a_box_knows_the_figure_that_it_shows(table):
    own_game(table, "{sheet: [{boxes: [{label: Defence, value: '{guard}'}, {label: Mind, value: '{wits}'}]}]}")
    table.character("name: Ada\nwits: 3")
    table.write("characters/unfinished.yaml", "name: Bo")
    for sheet in (each for each in documents_of(table.root) if each.kind == "sheets"):
        (boxes,) = (block for block in sheet.parts[0].blocks if isinstance(block, Boxes))
        assert [box.value[0].figure for box in boxes.boxes] == ["guard", "wits"]
    table.build(format="html")
    html = (table.out / "characters/test.html").read_text(encoding="utf-8")
    assert re.search(r'data-figure="guard"[^>]*><div class="label">Defence</div><div[^>]*>13<', html)
