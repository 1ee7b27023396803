"""What a 5e table carries from one night to the next, its units, and the SRDs' attribution."""

import pytest

from generator.build.plan.games import open_game
from generator.core.problems import Problems
from generator.pages.wording.prose import in_metres
from generator.play.figures.character import at_rest
from tests.table import ROOT, pdf_pages, values

STATS = "stats: {STR: 16, DEX: 10, CON: 14, INT: 8, WIS: 10, CHA: 18}\n"


def figures_of(table, text):
    path = table.write("characters/test.yaml", STATS + text)
    campaign, _ = open_game(table.root, None, Problems())
    return at_rest(campaign.character(path), campaign.problems)


def test_spent_boxes_are_marked(fifth):
    spent = "spent: {slots: [1, 2], pact_slots: 1, hit_dice: 2, Lay on Hands: 10}"
    figures = figures_of(fifth, f"class: Paladin 5 / Warlock 2\n{spent}")
    assert [figures.get(key).spent for key in ("slots1", "slots2", "pactboxes", "hitdiceboxes")] == [1, 2, 1, 2]
    assert [each.get("uses").spent for each in figures.each_item() if each.name == "Lay on Hands"] == [10]
    fifth.build(format="html")
    marked = (fifth.out / "characters/test.html").read_text(encoding="utf-8")
    fifth.edit("characters/test.yaml", spent, "")
    fifth.build(format="html")
    assert (fifth.out / "characters/test.html").read_text(encoding="utf-8") != marked


@pytest.mark.parametrize("spent", ["pact_slots: 1", "slots: 1", "slots: [0, 0, 1]"])
def test_a_warlocks_one_row_of_slots_goes_by_either_name(fifth, spent):
    assert figures_of(fifth, f"class: Warlock 5\nspent: {{{spent}}}").get("slots3").spent == 1


def test_the_screen_and_the_sheet_say_how_a_player_stands(fifth):
    fifth.character(STATS + "class: Fighter 1\ndamage: 5\ntemp_hp: 3\nexhaustion: 2\nxp: 950")
    screen = fifth.printed("screen")
    assert "Hit points now 7 left AC 10 Hit points 12 +3 temp ready for level 3" in screen
    assert "Conditions Exhaustion 2" in screen
    sheet = fifth.printed("characters/test")
    assert "half speed" in sheet and "enough for level 3" in sheet


@pytest.mark.parametrize("speed", ["9 m", "30", "30 ft", "6 squares"])
def test_a_metric_table_has_a_metre_and_a_half_to_the_square(fifth, speed):
    report = fifth.character(f"{STATS}units: metric\nspeed: {speed}\nweapons: [Longbow]\nnotes: Jumps 20 feet or 3 m.")
    sheet = fifth.printed("characters/test")
    assert values(report)["squares"] == 6
    assert all(words in sheet for words in ("6 sq 9 m", "45/180 m (30/120 sq)", "6 m (4 sq) or 3 m (2 sq)"))
    assert " ft" not in sheet and fifth.problems() == []


def test_a_metric_night_prints_no_feet(fifth):
    fifth.write("campaign.yaml", "game: 5e\nunits: metric")
    fifth.write("characters/ada.yaml", STATS + "class: Monk 5\nspecies: Elf")
    fifth.write("foes/wolf.yaml", STATS + "cr: 1\nhp: 9\nspeed: 40\nactions: {Bite: '+4 to hit, reach 5 ft., 2d4.'}")
    fifth.encounter("party: [ada]\nfoes: [wolf]\nmap: 12x8\nat: auto\ndistance: 9 m")
    for path in ("characters/ada", "screen", "encounters/test/gm", "encounters/test/cards", "encounters/test/players"):
        assert not {"ft", "ft.", "feet"} & set(fifth.printed(path).split()), path


def test_a_bare_number_that_looks_like_metres_is_queried(fifth):
    fifth.character("units: metric\nspeed: 9")
    assert "write 9 m" in fifth.problem()


def test_metres_are_exact_at_any_other_table(fifth):
    assert values(fifth.character("speed: 9 m"))["squares"] == 5


@pytest.mark.parametrize(
    ("feet", "metres"),
    [("reach 5 ft., one", "reach 1.5 m, one"), ("80/320 ft. Hit", "24/96 m. Hit"), ("a 20-foot cube", "a 6 m cube")],
)
def test_feet_in_text(feet, metres):
    assert in_metres(feet) == metres


@pytest.mark.slow
@pytest.mark.parametrize("setting", ["", "leave_out: [cover]"])
def test_a_job_has_each_srds_statement_once(fifth, setting):
    fifth.write("characters/ada.yaml", STATS + "class: Fighter 1")
    fifth.write("sessions/one.yaml", f"party: [ada]\n{setting}")
    fifth.build("sessions/one.yaml")
    printed = "".join("".join(pdf_pages(fifth.out / "sessions/one.pdf")).split())
    paragraphs = (ROOT / "NOTICE").read_text(encoding="utf-8").split("\n\n")
    statements = [each for each in paragraphs if each.startswith("This work")]
    assert len(statements) == 2
    assert [printed.replace("\ufffe", "-").count("".join(each.split())) for each in statements] == [1, 1]
