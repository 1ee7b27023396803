import pytest

from generator.model.maps.battlemap import BattleMap
from generator.model.maps.squares import Square
from generator.play.maps.secret_doors import players_maps
from tests.table import page_text, pdf_pages


def players_map(table, middle_row):
    wall = "#" * len(middle_row)
    table.encounter(
        f"party: [{{use: rat, name: Ada, at: B2}}]\nfoes: [rat]\nmap: |\n  {wall}\n  {middle_row}\n  {wall}"
    )
    table.build(format="html")
    return (table.out / "encounters/test/map.html").read_text()


def test_the_players_map_is_the_same_with_or_without_what_is_behind_a_secret_door(with_rat):
    assert players_map(with_rat, "#...S.o>w#") == players_map(with_rat, "#...######")
    assert players_map(with_rat, "#...+.o>w#") != players_map(with_rat, "#...######")


def test_the_players_map_has_no_room_numbers(with_rat):
    assert players_map(with_rat, "#.1.+w2w#") == players_map(with_rat, "#...+www#")


def test_the_gm_gets_what_is_behind_it_to_lay_down_later(with_rat):
    players_map(with_rat, "#...S.o>w#")
    hidden = page_text(with_rat.out / "encounters/test/hidden.html")
    assert "Behind E2" in hidden
    assert "F2" in hidden


@pytest.mark.parametrize(
    ("row", "party", "in_the_open", "behind"),
    [
        ("..S.S..", 0, "..#    ", ["  +.#  ", "    +.."]),
        ("..S.S..", 6, "    #..", ["  #.+  ", "..+    "]),
        (".S>", None, " #>", [".+ "]),
        (".S..", None, " #..", [".+  "]),
    ],
)
def test_each_part_is_revealed_on_its_own(row, party, in_the_open, behind):
    maps = players_maps(BattleMap((row,)), [] if party is None else [Square(party, 0)])
    assert maps.open.rows == (in_the_open,)
    assert [part.map.rows[0] for part in maps.secret] == behind


def test_what_can_also_be_reached_openly_is_shown():
    maps = players_maps(BattleMap((".S.", "...")), [Square(0, 0)])
    assert (maps.open.rows, maps.secret) == ((".#.", "..."), ())


@pytest.mark.slow
def test_a_map_of_nothing_but_wall_still_prints(with_rat):
    with_rat.write("scenes/rock.yaml", "map: '#S#'")
    with_rat.build("scenes/rock.yaml")
    assert len(pdf_pages(with_rat.out / "scenes/rock/map.pdf")) == 1
