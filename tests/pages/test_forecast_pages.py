"""The forecast on paper, at the terminal and in the preview."""

import re
import shutil

import pypdfium2
import pytest

from generator.build.options import checked_options
from generator.pages.fights.forecast import in_tenths
from generator.play.forecast.playing.battle import Battle
from generator.preview.drafts import Drafts
from tests.duels import forecast_report
from tests.table import CASES, EXAMPLES, characters_of, page_text, pdf_pages, run

KING = "encounters/thin-king"
NAMES = ("Brand", "Seraphine", "Moth", "Corvin")
STATS = "{STR: 10, DEX: 10, CON: 10}"


@pytest.fixture
def duel(table):
    table.write("campaign.yaml", "game: 5e\nformat: 2")
    table.write("encounters/duel.yaml", (CASES / "forecast/duel.yaml").read_text(encoding="utf-8"))
    return table


@pytest.mark.parametrize(
    ("chance", "words"),
    [
        (0, "0 in 10"),
        (0.01, "under 1 in 10"),
        (0.05, "1 in 10"),
        (0.65, "7 in 10"),
        (0.949, "9 in 10"),
        (0.999, "nearly 10 in 10"),
        (1, "10 in 10"),
    ],
)
def test_only_a_certainty_is_called_one(chance, words):
    assert in_tenths(chance) == words


def test_the_strip(duel):
    # The duel is won 8,991 times in 10,000, in 3.2 rounds.
    sheet = duel.printed("encounters/duel/gm")
    assert "The party wins 9 in 10 It lasts about 3 rounds Chance of dropping" in sheet
    assert re.search(r"\b(9|10|11)% Quick", sheet)
    assert re.search(r"To adjust Slow with 23 Hit points: nearly 10 in 10 Slow with 45 Hit points: [67] in 10", sheet)
    assert "Forecast from 2,000 plain fights in this order, at today's health." in sheet


def test_a_change_that_is_offered_does_what_it_says(barrow):
    offered = forecast_report(barrow.root / f"{KING}.yaml", None)["forecast"]["changes"]
    assert [each["change"] for each in offered] == ["Remove one Skeleton", "Add one Skeleton"]
    barrow.edit(f"{KING}.yaml", "count: 2", "count: 3")
    assert forecast_report(barrow.root / f"{KING}.yaml", None)["forecast"]["wins"] == pytest.approx(
        offered[1]["wins"], abs=0.1
    )


def test_the_change_that_is_offered_is_the_least_that_tells(barrow):
    def forecast_with(wolves):
        fight = f"party: [brand, ilse, moth, corvin]\nplayers_roll: yes\nfoes: [{{use: Wolf, count: {wolves}}}]"
        return forecast_report(barrow.write("encounters/test.yaml", fight), None)["forecast"]

    (offered,) = forecast_with(4)["changes"]
    added = int(offered["change"].partition("×")[2] or 1)
    assert offered["wins"] < 0.95
    assert forecast_with(4 + added - 1)["wins"] > 0.9


def test_it_is_the_gms_alone_and_can_be_turned_off(barrow):
    def pages_with_one():
        barrow.build(format="html")
        pages = list(barrow.out.rglob("*.html"))
        assert len(pages) > 20
        return {path.stem for path in pages if re.search(r"\d in 10|orecast", page_text(path))}

    assert pages_with_one() == {"gm", "screen"}
    assert "100 XP each · low (moderate for 3 players, low for 5)" in barrow.printed(f"{KING}/gm")
    barrow.append("campaign.yaml", "forecast: no")
    assert pages_with_one() == set()
    assert "Difficulty low" in barrow.printed(f"{KING}/gm")


@pytest.mark.slow
def test_a_brief_fight_gets_a_few_words(barrow):
    barrow.build("sessions/week1.yaml", format="pdf")
    job = " ".join(pdf_pages(barrow.out / "sessions/week1.pdf"))
    assert re.search(r"The Larder safe · 1 round · low · 12 XP each", job)
    assert re.search(r"The Diggers someone drops \d in 10 · 2 rounds", job)
    assert "Web safe ·" not in job
    assert "The forecast leaves out Web." in job


def test_a_saved_page_in_the_preview_waits_for_no_forecast(duel, monkeypatch):
    monkeypatch.delattr(Battle, "play")
    drafts = Drafts(checked_options(duel.root, duel.out, format="html"))
    page = drafts.page("encounters/duel/gm.html", "encounters/duel", has_pdf=False).decode()
    assert "The forecast is being worked out" in page


def test_the_command(barrow):
    said = run("forecast", barrow.root).stdout
    assert said.count("The Thin King\n  The party wins") == 1
    assert "Into the barrow, with no rest\n  After Rats in the Porch: the party has won every fight 100%" in said
    assert run("forecast", barrow.root / "characters").stdout == "There is no fight here.\n"
    assert run("forecast", barrow.root / "Wolf").exit_code == 1
    assert run("forecast", barrow.root, "--runs", 0).exit_code == 2


@pytest.mark.slow
def test_in_large_print_no_bar_runs_into_a_name(fifth):
    players = (f"{{name: {name}, class: Fighter 3, stats: {STATS}, weapons: [Club]}}" for name in NAMES)
    foes = "[Ogre, Wolf, Bandit]"  # enough for two pages, so that the strip is kept
    fifth.write("encounters/test.yaml", f"theme: {{text_size: 13pt}}\nparty: [{', '.join(players)}]\nfoes: {foes}")
    fifth.build(format="pdf", only=["gm"])
    page = pypdfium2.PdfDocument(fifth.out / "encounters/test/gm.pdf")[0]
    letters, boxes = zip(*characters_of(page), strict=True)
    end_of_the_name = "".join(letters).index("%Seraphine") + len("Seraphine")
    second_column = "".join(letters).index("%Corvin")
    assert boxes[second_column][0] - boxes[end_of_the_name][2] > 12  # millimetres, which a bar takes


def test_it_is_a_paragraph_where_its_strip_would_take_a_second_page(table):
    shutil.copytree(EXAMPLES / "dropships", table.root)
    sheet = table.printed("encounters/vault/gm")
    assert re.search(r"The party wins 10 in 10, in about \d rounds. Chance of dropping: \d+%.Adeyemi, ", sheet)
    assert re.search(r"Quispe. To adjust. Add [^:]+: \d in 10. Forecast from", sheet)
    assert "The Vault Door: foes" not in sheet
    assert "It lasts about" in table.printed("encounters/landing-zone/gm")


def test_a_stalemate_with_more_foes_does_not_hide_a_smaller_change(table):
    shutil.copytree(EXAMPLES / "space-madness", table.root)
    fight = "initiative: foes\ndistance: 6m\nparty: [vega, ozymand]\nfoes: [{use: claim-jumper, count: COUNT}]"

    def forecast_of(count):
        table.write("encounters/test.yaml", fight.replace("COUNT", str(count)))
        return run("forecast", table.root / "encounters/test.yaml").stdout

    assert "neither side can finish" in forecast_of(4)
    assert re.search(r"The party wins [78]\d%", forecast_of(3))
    assert "Add one Claim jumper" in forecast_of(2)


def test_a_night_of_two_fights_speaks_of_both(table):
    shutil.copytree(EXAMPLES / "dropships", table.root)
    assert "the chance of winning both fights is" in table.printed("sessions/first-drop/screen")
