"""What a build makes of played nights, cleared rooms and the campaign's own party."""

import re
import shutil

import pytest

from tests.barrow import played
from tests.table import EXAMPLES, page_text, pdf_pages, run, snapshot

EVERYONE = ["brand", "ilse", "moth", "corvin"]


def paper_of(table, night):
    return {name: data for name, data in snapshot(table.out).items() if name.startswith(f"sessions/{night}")}


def nights_on_the_front_page(table):
    table.build(format="html", only=["screen"])
    return re.findall(r'<h3 dir="auto">([^<]*)', (table.out / "index.html").read_text(encoding="utf-8"))


def test_a_played_night_keeps_its_paper_whatever_changes(barrow):
    barrow.build(format="html")
    paper = paper_of(barrow, "week1")
    assert len(paper) >= 3
    played(barrow, "--cleared", "1", "--xp", "50")
    barrow.edit("campaign.yaml", "letter", "a4")
    barrow.edit("sessions/week1.yaml", "[barrow]", "[a scene that is gone]")
    barrow.build(format="html", force=True)
    assert paper_of(barrow, "week1") == paper
    assert barrow.problems() == []
    assert "stays as it was" in barrow.build("sessions/week1.yaml", format="html").notices[0]
    assert barrow.show("sessions/week1.yaml")["played"] is True


def test_a_night_that_is_taken_back_is_built_again(barrow):
    played(barrow)
    barrow.build(format="html", only=["screen"])
    assert not paper_of(barrow, "week1")
    assert "no paper for it here" in page_text(barrow.out / "index.html")
    run("undo", barrow.root)
    barrow.build(format="html", only=["screen"])
    assert paper_of(barrow, "week1")


def test_a_cleared_room_is_one_line_with_its_exits_and_no_other_roll_changes(barrow):
    before = {each["id"]: each for each in barrow.show("sessions/week2.yaml")["encounters"]}
    played(barrow, "--cleared", "4", "--cleared", "rats")
    key = barrow.printed("scenes/barrow/gm")
    assert "4 · The Dig is cleared. Door east to 5. 5 · Stair Foot" in key
    assert "shovel" not in key and "Silver" not in key
    assert "Gnawed candle ends cover the floor. Rats in the Porch is cleared." in key
    del before["diggers"], before["rats"]
    assert {each["id"]: each for each in barrow.show("sessions/week2.yaml")["encounters"]} == before


def test_a_cleared_fight_that_a_night_lists_is_one_line_on_its_screen(barrow):
    barrow.append("encounters/web.yaml", "cleared: yes\n")
    barrow.edit("sessions/week1.yaml", "[barrow]", "[web]")
    night = barrow.show("sessions/week1.yaml")
    assert (night["encounters"], night["party"]) == ([], EVERYONE)
    assert "The Web is cleared." in barrow.printed("sessions/week1/screen")


def test_a_fight_that_takes_its_map_from_a_cleared_room_still_builds(barrow):
    barrow.append("encounters/web.yaml", "map: {from: room}\n")
    played(barrow, "--cleared", "5")
    assert barrow.problems() == []


def test_the_campaigns_party_plays_wherever_nobody_else_is_named(barrow):
    barrow.append("campaign.yaml", "party: [brand, moth]\n")
    barrow.write("encounters/bare.yaml", "foes: [Wolf]")
    barrow.write("adventures/tale.md", "## Ford\nA **wolf** waits.")
    barrow.write("sessions/talk.yaml", "name: Talk")
    barrow.write("sessions/tale.yaml", "encounters: [tale, bare]")
    barrow.write("sessions/short.yaml", "encounters: [bare]\nparty: [ilse]")

    def players(fight):
        return [each["id"] for each in fight["combatants"] if each["side"] == "party"]

    assert (
        players(barrow.show("encounters/bare.yaml")) == barrow.show("sessions/talk.yaml")["party"] == ["brand", "moth"]
    )
    assert list(map(players, barrow.show("sessions/tale.yaml")["encounters"])) == [["brand", "moth"]] * 2
    assert players(barrow.show("sessions/short.yaml")["encounters"][0]) == ["ilse"]
    assert players(barrow.show("encounters/rats.yaml")) == EVERYONE
    assert "Corvin" not in barrow.printed("screen")


def test_a_slip_in_the_campaigns_party_is_reported_once(barrow):
    barrow.append("campaign.yaml", "party: [brand, mothh]\n")
    assert "campaign.yaml:6:16: error" in barrow.problem()


def test_nights_go_by_date_and_then_by_file_name_with_the_played_ones_last(fifth):
    nights = {"a": "", "b": "date: 8 February 2027", "c": "date: 2027-1-9", "w10": "", "w9": "", "old": "played: yes"}
    for name, line in nights.items():
        fifth.write(f"sessions/{name}.yaml", f"name: Night {name}\n{line}")
    assert nights_on_the_front_page(fifth) == [f"Night {name}" for name in ("c", "b", "a", "w9", "w10", "old")]
    assert "Next night · 2027-01-09 Night c" in page_text(fifth.out / "index.html")


@pytest.mark.parametrize("day", ["2027-01-08", "2027/1/8", "8th January 2027", "Jan 8, 2027"])
def test_a_date_as_people_write_it(fifth, day):
    fifth.write("sessions/night.yaml", f"date: {day}")
    assert fifth.show("sessions/night.yaml")["date"] == "2027-01-08"


@pytest.mark.parametrize("day", ["1/2/2027", "2027-02-30", "Friday"])
def test_a_date_that_could_mean_two_days_or_none_is_refused(fifth, day):
    fifth.write("sessions/night.yaml", f"date: {day}")
    assert "night.yaml:1:7: error" in fifth.problem()


def test_the_slip_asks_what_the_form_asks(barrow):
    played(barrow, "--cleared", "1")
    slip = barrow.printed("sessions/week2/slip")
    asked = [
        "2 Hall of Doors 100 XP",
        "XP each",
        "Long rest",
        "Brand Oake [ ] of 20 Hit dice [2 boxes]",
        "Jar of honey",
        "Anything else",
    ]
    assert [slip.index(words) for words in asked] == sorted(slip.index(words) for words in asked)
    assert "Porch" not in slip and "GM only" in slip


def test_a_night_with_nothing_to_ask_has_no_slip(fifth):
    fifth.write("sessions/talk.yaml", "name: Only talk")
    fifth.build(format="html")
    assert [path.name for path in (fifth.out / "sessions/talk").glob("s*.html")] == ["screen.html"]


def test_the_built_output_has_no_forms_and_no_script(barrow):
    barrow.build(format="html")
    pages = list(barrow.out.rglob("*.html"))
    assert len(pages) > 30
    assert not [page for page in pages if re.search("<(form|script|input|button)", page.read_text(encoding="utf-8"))]


@pytest.mark.slow
@pytest.mark.parametrize("duplex", ["none", "long"])
def test_the_job_ends_with_the_slip_unless_it_is_left_out(far_wastes, duplex):
    far_wastes.build("sessions", duplex=duplex)
    pages = pdf_pages(far_wastes.out / "sessions/night-one.pdf")
    assert "Fill this in" in pages[-1] and f"{len(pages)} After the night" in pages[0]
    far_wastes.append("sessions/night-one.yaml", "leave_out: slip\n")
    far_wastes.build("sessions", duplex=duplex)
    assert len(pdf_pages(far_wastes.out / "sessions/night-one.pdf")) == len(pages) - 1


@pytest.mark.slow
def test_the_spare_cards_that_a_job_passed_over_are_not_new_once_it_is_printed(table):
    shutil.copytree(EXAMPLES / "far-wastes", table.root, dirs_exist_ok=True)
    table.build(only=["cards", "sessions"])
    assert run("printed", table.root).exit_code == 0
    table.build(only=["cards", "sessions"])
    assert "All of it is on paper already" in page_text(table.out / "index.html")


@pytest.mark.slow
def test_printed_records_the_job_as_it_was_built_and_says_that_the_files_have_changed(far_wastes):
    far_wastes.build()
    assert "changed" not in run("printed", far_wastes.root).stdout
    far_wastes.build()
    assert "new.pdf" not in (far_wastes.out / "index.html").read_text(encoding="utf-8")
    run("undo", far_wastes.root)
    far_wastes.edit("characters/luci.yaml", "FIN: 2", "FIN: 3")
    assert "The files have changed since the job for" in run("printed", far_wastes.root).stdout
    far_wastes.build()
    sheets = [page for page in pdf_pages(far_wastes.out / "sessions/night-one/new.pdf") if "played by" in page]
    assert len(sheets) == 1 and "26 m" in sheets[0]
    assert "Print what is new" in page_text(far_wastes.out / "index.html")
