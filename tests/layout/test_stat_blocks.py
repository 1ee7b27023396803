"""The top of a stat block."""

import re

import pytest

GAME = """
fields: {breed: {type: text}}
options: {rank: {default: 2, assumed: all are of the second rank}}
layout: {subtitle: "{breed}, rank {rank}"}
"""


def names_on_blocks(table):
    page = (table.out / "encounters/test/gm.html").read_text(encoding="utf-8")
    return [" ".join(re.sub("<[^>]*>", "", name).split()) for name in re.findall(r'<h3 class="name">(.*?)</h3>', page)]


@pytest.mark.parametrize(("breed", "line"), [("hound", "Rex hound, rank 2†"), ("very " * 40 + "old hound", "Rex")])
def test_a_subtitle_stands_beside_the_name_if_one_line_holds_both(own, breed, line):
    table = own(GAME)
    table.encounter(f"foes: [{{name: Rex, breed: {breed}}}]")
    sheet = table.printed("encounters/test/gm")
    assert names_on_blocks(table) == [line]
    assert sheet.count(f"Rex {breed}, rank 2†") == sheet.count("all are of the second rank") == 1


def test_the_letters_of_copies_are_kept_apart_from_the_subtitle(own):
    table = own(GAME)
    table.encounter("foes: [{name: Rex, breed: hound, count: 2}]")
    assert "Rex A, B · hound" in table.printed("encounters/test/gm")


def test_a_block_that_runs_on_repeats_its_name_alone(own):
    table = own(GAME)
    table.encounter(f"foes: [{{name: Rex, breed: hound, notes: {'It barks at the moon. ' * 800}}}]")
    sheet = table.printed("encounters/test/gm")
    first, *others = names_on_blocks(table)
    assert (first, set(others)) == ("Rex hound, rank 2†", {"Rex (continued)"})
    assert sheet.count("moon") == 800


def test_a_single_row_of_modifiers_needs_no_label(fifth):
    fifth.encounter("foes: [Ogre]")
    assert "STR 19 DEX 8 CON 16 INT 5 WIS 7 CHA 7 +4 −1 +3 −3 −2 −2" in fifth.printed("encounters/test/gm")
