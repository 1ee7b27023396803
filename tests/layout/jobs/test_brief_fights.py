"""Small fights in a print job, and all the variants of one in a file."""

import re
import shutil

import pytest

from tests.table import CASES, Table, pdf_pages

ADA = "name: Ada\nclass: Fighter 3\nstats: {STR: 16, DEX: 12, CON: 14, INT: 10, WIS: 10, CHA: 10}"
SKELETONS_BLOCK = "Passive Perception 9"


@pytest.fixture
def crypt(fifth):
    """Skeletons in two rooms of three."""
    fifth.write("characters/ada.yaml", ADA)
    fifth.write(
        "encounters/one.yaml",
        "name: First\nparty: [ada]\nfoes: [{use: Skeleton, count: 3}]\ntactics: Hold the door.\nloot: [A tin cup]",
    )
    fifth.write("encounters/two.yaml", "name: Second\nparty: [ada]\nfoes: [{use: Skeleton, count: 2}]")
    rooms = "{1: {name: Porch, encounter: one}, 2: {name: Hall, encounter: two}, 3: {name: Well}}"
    fifth.write("scenes/crypt.yaml", f"name: Crypt\nrooms: {rooms}")
    fifth.write("sessions/night.yaml", "encounters: [crypt]\nleave_out: [screen, sheets, slip]")

    def pages():
        fifth.build("sessions/night.yaml")
        return pdf_pages(fifth.out / "sessions/night.pdf")

    fifth.pages = pages
    return fifth


@pytest.mark.slow
def test_a_brief_fight_is_a_box_in_its_room(crypt):
    cover, key, pieces = crypt.pages()
    first = key.partition("Porch")[2].partition("Hall")[0]
    order = crypt.show("encounters/one.yaml")["orders"][0]
    assert " → ".join(slot["names"][0].removeprefix("Skeleton ") for slot in order) in first.replace("Skeleton ", "")
    assert all(words in first for words in ("Hold the door.", "A tin cup", "AC 13", "Shortsword +4", "page 2"))
    assert key.count(SKELETONS_BLOCK) == 1
    # Three tokens serve both fights, and there are no tents or cards.
    assert pieces.count("Skeleton") == 3
    assert "Tents" not in cover and "cards" not in cover
    assert "Turn order" in crypt.printed("encounters/one/gm")
    assert "Skeleton C" in crypt.printed("encounters/one/cards")


@pytest.mark.slow
def test_those_of_one_name_who_differ_can_be_told_apart(fifth):
    fifth.write("characters/ada.yaml", ADA)
    page = fifth.in_boxes("party: [ada]\nfoes: [Skeleton, {use: Skeleton, ac: 17}]")
    in_boxes = re.findall(r"Skeleton ([AB]) AC (\d+) .*?In full: page 1(, version 2)?", page)
    assert in_boxes == [("A", "13", ""), ("B", "17", ", version 2")] * 2
    assert re.search(r"(?<!, )version 2 .*?AC (\d+)", page)[1] == "17"


@pytest.mark.slow
def test_what_holds_for_every_copy_is_said_once(fifth):
    fifth.write("characters/ada.yaml", ADA)
    page = fifth.in_boxes("party: [ada]\nfoes: [{use: Skeleton, count: 2, arrives: 3}]")
    assert "Skeleton AC 13 · arrives in round 3 · Hit points: A 13" in page


@pytest.mark.parametrize(
    ("scale", "said"),
    [("10 ft", "1 square of the map = 10 ft, but in fights 1 sq = 5 ft"), ("5 feet", "1 square = 5 feet")],
)
def test_a_key_says_when_its_squares_are_not_those_of_its_fights(crypt, scale, said):
    crypt.append("scenes/crypt.yaml", f"\nscale: {scale}\nmap: |\n  1.2.3\n")
    assert said in crypt.printed("scenes/crypt/gm")


@pytest.mark.slow
def test_it_brings_its_deck_and_tents_when_asked(crypt):
    crypt.append("encounters/two.yaml", "\nbring: [deck, tents]")
    cover, *_ = crypt.pages()
    assert "Tents" in cover and "Initiative cards" in cover and "Fight sheet" not in cover


@pytest.mark.slow
@pytest.mark.parametrize(
    ("change", "is_full"),
    [
        ("foes: [Skeleton]\nsheet: full", True),
        ("foes: [Skeleton]\nmap: 5x5", True),
        ("foes: [Skeleton]\nmap: 5x5\nsheet: brief", False),
        ("foes: [Skeleton, Rat, Wolf]", False),
        ("foes: [Skeleton, Rat, Wolf, Zombie]", True),
        ("foes: [Skeleton, Unicorn]", True),  # it has legendary actions
    ],
)
def test_which_fights_keep_their_sheet(crypt, change, is_full):
    crypt.write("encounters/two.yaml", f"name: Second\nparty: [ada]\n{change}")
    cover, *pages = crypt.pages()
    assert ("Fight sheet" in cover) == is_full
    assert " ".join(pages).count(SKELETONS_BLOCK + ";") == 1


@pytest.mark.slow
def test_assumptions_are_on_the_screen_unless_there_is_none(crypt):
    crypt.append("encounters/two.yaml", "\nmap: 6x6\nat: auto")
    assumed = "a diagonal step is one square"
    assert [assumed in page for page in crypt.pages() if "WHERE THEY STAND" in page.upper()] == [True]
    crypt.write("sessions/night.yaml", "encounters: [crypt]\nleave_out: [sheets]")
    pages = crypt.pages()
    (sheet,) = (page for page in pages if "WHERE THEY STAND" in page.upper())
    assert "† Assumed: see the GM screen" in sheet and assumed not in sheet
    assert [assumed in page for page in pages].count(True) == 1


@pytest.mark.slow
def test_all_variants_are_behind_a_table_to_roll_on(fifth):
    fifth.write("characters/ada.yaml", ADA)
    fifth.encounter("party: [ada]\nvariants: 5\ntactics: They flee.\nfoes: [{use: Skeleton, count: 1d20+1}]")
    fifth.build("encounters/test.yaml", only=["gm", "packets"])
    (page,) = pdf_pages(fifth.out / "encounters/test/all.pdf")
    for number, variant in enumerate(fifth.show("encounters/test.yaml")["variants"], 1):
        assert re.search(
            rf"{2 * number - 1}–{2 * number} Skeleton ×{len(variant['combatants']) - 1} [^×]* page 1", page
        )
    assert "Roll a d10" in page
    assert (page.count(SKELETONS_BLOCK), page.count("They flee."), page.count("No forecast.")) == (1, 1, 1)


@pytest.mark.slow
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_barrow_is_a_short_night(tmp_path, paper):
    barrow = Table(tmp_path)
    shutil.copytree(CASES / "barrow", barrow.root)
    barrow.build("sessions/week1.yaml", paper=paper, format="pdf")
    assert len(pdf_pages(barrow.out / "sessions/week1.pdf")) <= 16
