"""`gmfolio played`. By SRD 5.2.1 a giant rat is worth 25 XP, and a skeleton and a swarm of bats 50 each."""

import pytest

from tests.barrow import lines_changed, own_files, played, text_of
from tests.table import run, values

MILL = """
# The Mill
It has stood empty for years.
## Ground floor
### M1. Yard
Two **wolves** are gnawing a rope.
#### Under the cart
A lost boot.
### M2. Loft
A **ghoul** sleeps on the sacks.
## The chase
Three **bandits** give chase.
### Afterwards
The miller pays.
"""


@pytest.fixture
def mill(barrow):
    barrow.write("adventures/mill.md", MILL)
    for night in ("week1", "week2"):
        barrow.edit(f"sessions/{night}.yaml", "[barrow]", "[mill]")
    return barrow


def test_it_changes_only_the_lines_that_it_must_and_says_so(barrow):
    before = own_files(barrow)
    result = played(barrow, "--cleared", "Porch", "--cleared", "doorwards", "--xp", "fights")
    share = (3 * 25 + 2 * 50) // 4
    porch = "  1: {name: Porch, read_aloud: Gnawed candle ends cover the floor., encounter: rats"
    assert lines_changed(before, own_files(barrow)) == {
        "sessions/week1.yaml": ["+played: yes"],
        "scenes/barrow.yaml": [f"-{porch}}}", f"+{porch}, cleared: yes}}"],
        "encounters/rats.yaml": ["+cleared: yes"],
        "encounters/doorwards.yaml": ["+cleared: yes"],
        **{
            f"characters/{each}.yaml": ["-xp: 400", f"+xp: {400 + share}"]
            for each in ("brand", "corvin", "ilse", "moth")
        },
    }
    assert "Cleared 1 Porch and The Doorwards." in result.stdout
    assert "Moth: XP 400 → 443." in result.stdout


def test_a_night_is_played_once_and_can_be_taken_back(barrow):
    before = own_files(barrow)
    assert played(barrow, "--xp", "100", "--rest", "long", "--cleared", "barrow").exit_code == 0
    after, again = own_files(barrow), played(barrow, "--xp", "100")
    assert (again.exit_code, own_files(barrow)) == (1, after)
    assert "played already" in again.stderr
    assert run("undo", barrow.root).exit_code == 0
    assert own_files(barrow) == before


@pytest.mark.parametrize("name", ["3", "barrow#3", "Barrow/3", "room 3", "barrow#Larder", "3 larder"])
def test_a_room_goes_by_its_number_or_its_name(barrow, name):
    played(barrow, "--cleared", name)
    assert [room["name"] for room in barrow.show("scenes/barrow.yaml")["rooms"] if room["cleared"]] == ["Larder"]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--cleared", "ratz"], 'did you mean "rats"'),
        (["--rest", "nap"], "short"),
        (["--xp", "fights"], "name each with --cleared"),
    ],
)
def test_a_mistake_changes_nothing(barrow, options, words):
    before, result = own_files(barrow), played(barrow, *options)
    assert (result.exit_code, own_files(barrow)) == (1, before)
    assert words in result.stderr


@pytest.mark.parametrize("amount", ["-5", "lots", "1.5", "9" * 30])
def test_experience_is_a_whole_number(barrow, amount):
    assert played(barrow, f"--xp={amount}").exit_code == 2


def test_a_night_can_be_named_from_inside_its_campaign(barrow, monkeypatch):
    monkeypatch.chdir(barrow.root / "characters")
    assert run("played", "Back to the barrow").exit_code == 0
    assert "played: yes" in text_of(barrow, "sessions/week2.yaml")
    assert "week1" in run("played", "weak1").stderr
    assert "is not a night" in run("played", "moth.yaml").stderr


def test_a_fight_earns_its_experience_once(barrow):
    played(barrow, "--cleared", "rats", "--cleared", "1", "--xp", "fights")
    result = played(
        barrow, "--cleared", "rats", "--cleared", "Porch", "--cleared", "larder", "--xp", "fights", night="week2"
    )
    assert values(barrow.show("characters/moth.yaml"))["xp"] == 400 + 75 // 4 + 50 // 4
    assert "rats was cleared on an earlier night" in result.stdout


def test_whoever_is_away_gains_nothing_and_a_guest_takes_a_share(barrow):
    barrow.append(
        "sessions/week1.yaml", "party: [brand, {use: ilse, damage: 2}, {name: Pim, stats: {DEX: 10}, level: 2}]\n"
    )
    before = own_files(barrow)
    result = played(barrow, "--cleared", "rats", "--xp", "fights", "--rest", "long")
    changed = lines_changed(before, own_files(barrow))
    assert "characters/corvin.yaml" not in changed
    assert f"+xp: {400 + 75 // 3}" in changed["characters/ilse.yaml"]
    assert "+damage: 0 # the wolves" in changed["characters/brand.yaml"]
    assert "Nothing is kept for Pim" in result.stdout


def test_a_fight_that_serves_two_rooms_is_over_only_when_both_are(barrow):
    barrow.edit("scenes/barrow.yaml", "encounter: servants", "encounter: rats")
    played(barrow, "--cleared", "1")
    assert "cleared" not in text_of(barrow, "encounters/rats.yaml")
    assert "Rats in the Porch: Giant Rat ×3" in barrow.printed("scenes/barrow/gm")
    played(barrow, "--cleared", "6", night="week2")
    assert "cleared: yes" in text_of(barrow, "encounters/rats.yaml")


def test_one_variant_does_not_clear_the_others(barrow):
    barrow.append("encounters/web.yaml", "variants: 3\n")
    barrow.edit("sessions/week1.yaml", "[barrow]", "[{use: web, variant: 2}]")
    result = played(barrow, "--cleared", "web", "--xp", "fights")
    assert "cleared" not in text_of(barrow, "encounters/web.yaml")
    assert "has other variants" in result.stdout and "XP 400 → 450" in result.stdout


@pytest.mark.parametrize(
    "rooms",
    [
        "{1: Cell, 2: Vault}",
        "[Cell, Vault]",
        "\n  - {name: Cell}\n  - name: Vault\n    text: Gold.",
        "\n  Cell: Straw.\n  Vault: Gold.",
        "\n  1. Cell: Straw.\n  2. Vault: Gold.",
        "\n  - 1: Cell\n  - 2: Vault # the far one",
    ],
)
def test_a_room_is_cleared_however_it_was_written(barrow, rooms):
    barrow.write("scenes/barrow.yaml", f"rooms: {rooms}\n")
    assert played(barrow, "--cleared", "Vault").exit_code == 0
    shown = [(room["name"], room["cleared"]) for room in barrow.show("scenes/barrow.yaml")["rooms"]]
    assert shown == [("Cell", False), ("Vault", True)]
    assert ("Gold." in rooms) == ("Gold." in text_of(barrow, "scenes/barrow.yaml"))


def test_files_from_notepad_keep_their_mark_and_line_ends(barrow):
    typed = "\ufeff" + text_of(barrow, "characters/moth.yaml").replace("xp:", "XP:").replace("\n", "\r\n")
    path = barrow.write("characters/moth.yaml", typed.encode())
    played(barrow, "--xp", "50")
    assert path.read_bytes() == typed.replace("400", "450").encode()


def test_a_player_who_uses_another_gets_figures_of_their_own(barrow):
    barrow.write("characters/twin.yaml", "use: brand\nname: Twin\n")
    barrow.append("sessions/week1.yaml", "party: [twin]\n")
    played(barrow, "--xp", "10", "--rest", "long")
    assert text_of(barrow, "characters/twin.yaml") == "use: brand\nname: Twin\ndamage: 0\nspent: {}\nxp: 410\n"
    assert "damage: 11" in text_of(barrow, "characters/brand.yaml")


def test_a_player_with_no_experience_written_starts_from_that_of_their_level(barrow):
    barrow.edit("characters/moth.yaml", "xp: 400\n", "")
    assert "assumed to have been 300" in played(barrow, "--xp", "10").stdout
    assert values(barrow.show("characters/moth.yaml"))["xp"] == 310


def test_a_new_level_says_what_there_is_to_choose(barrow):
    said = played(barrow, "--xp", "500").stdout
    assert "Moth has earned level 3. As a Rogue, the next level brings a choice of a subclass." in said
    assert "900 XP is enough for level 3. At level 3, choose a subclass." in barrow.printed("characters/moth")
    barrow.edit("characters/moth.yaml", "Rogue 2", "Rogue 3")
    assert "To choose: a Rogue subclass." in barrow.printed("characters/moth")
    barrow.append("characters/moth.yaml", "subclass: Thief\n")
    assert "choose" not in barrow.printed("characters/moth").lower()


def test_an_adventures_room_is_one_line_on_later_nights_and_stays_in_its_book(mill):
    before = own_files(mill)
    played(mill, "--cleared", "M1", "--xp", "fights")
    changed = lines_changed(before, own_files(mill))
    assert changed["campaign.yaml"] == ["+cleared: [mill#M1. Yard]"] and "adventures/mill.md" not in changed
    assert f"+xp: {400 + 2 * 50 // 4}" in changed["characters/moth.yaml"]
    tonight = mill.printed("sessions/week2/adventures/mill/gm")
    assert "M1. Yard is cleared." in tonight and "sleeps on the sacks" in tonight
    assert not any(words in tonight for words in ("gnawing", "lost boot", "Wolf"))
    assert "gnawing" in mill.printed("adventures/mill/gm")


def test_a_chapter_clears_its_rooms_but_a_fight_leaves_what_follows_it(mill):
    played(mill, "--cleared", "mill#Ground floor", "--cleared", "The chase", "--xp", "fights")
    assert values(mill.show("characters/moth.yaml"))["xp"] == 400 + (2 * 50 + 200 + 3 * 25) // 4
    tonight = mill.printed("sessions/week2/adventures/mill/gm")
    assert "Ground floor is cleared. The chase is cleared." in tonight and "The miller pays" in tonight
    assert mill.show("sessions/week2.yaml")["encounters"] == []
    assert len(mill.show("sessions/week2.yaml")["party"]) == 4


def test_a_heading_that_is_there_twice_is_told_by_the_one_above_it(mill):
    mill.append("adventures/mill.md", "## Cellar\n### M2. Loft\nA **zombie** stands here.\n")
    assert "could be" in played(mill, "--cleared", "M2").stderr
    played(mill, "--cleared", "mill#m2-loft_2")
    assert "mill#Cellar#M2. Loft" in text_of(mill, "campaign.yaml")
    assert "sleeps on the sacks" in mill.printed("sessions/week2/adventures/mill/gm")


@pytest.mark.parametrize("entry", ["mill#M9. Attic", "barn#Loft", "rats"])
def test_something_cleared_that_is_not_there_is_a_warning_at_its_line(mill, entry):
    mill.append("campaign.yaml", f"cleared: [{entry}]\n")
    assert "campaign.yaml:6:11: warning" in mill.problem()
