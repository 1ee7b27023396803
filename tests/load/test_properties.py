"""Any input gives a result or a located problem, and never a traceback."""

import shutil
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from generator import Refused
from generator.core.problems import BadValue, Location, Source
from generator.dice.notation import parse_dice
from generator.formula.syntax import parse_formula
from generator.model.maps.battlemap import blank_map, parse_map
from generator.model.maps.squares import parse_square
from generator.rules.distance import parse_distance
from generator.text.numerals import parse_number
from tests.table import EXAMPLES, FIXTURES, GAMES, Table

NOWHERE = Location(Source("test", Path("test")))
PIECES = [
    *"0123456789dDkhl%+-−*/.,:#^~o x()[]{}'\"\n\t&!|>?½²٣",
    "m",
    "sq",
    " if ",
    " else ",
    " for ",
    " in ",
    "FIN",
    "max",
    "use",
]
TEXT = st.one_of(st.text(max_size=20), st.lists(st.sampled_from(PIECES), max_size=14).map("".join))
PARSERS = {
    "dice": parse_dice,
    "number": parse_number,
    "distance": lambda text: parse_distance(text, "m"),
    "formula": lambda text: parse_formula(text, NOWHERE),
    "map": parse_map,
    "map size": blank_map,
    "square": parse_square,
}
VALUES = [
    "",
    "0",
    "-1",
    "1.5",
    "[]",
    "{}",
    "[[1]]",
    "{a: b}",
    "x",
    "1d0",
    "999999999",
    "[a, 1]",
    "yes",
    "none",
    "{use: x}",
    "2d6",
]


@pytest.mark.slow
@pytest.mark.parametrize("parser", PARSERS)
@settings(max_examples=300)
@given(text=TEXT)
def test_parsers(parser, text):
    try:
        assert PARSERS[parser](text) is not None
    except BadValue as error:
        assert str(error)


@given(st.integers(1, 99), st.integers(1, 99), st.integers(-99, 99))
def test_dice_read_back_as_they_are_written(count, sides, bonus):
    dice = parse_dice(f"{count}D{sides} {bonus:+d}")
    assert parse_dice(dice.printed) == dice
    assert (dice.lowest, dice.highest) == (count + bonus, count * sides + bonus)


def mutated(text, draw):
    lines = text.split("\n")
    place = draw(st.integers(0, len(lines) - 1))
    line, cut = lines[place], draw(st.integers(0, len(lines[place])))
    head, colon, _ = line.rpartition(": ") if draw(st.booleans()) else line.partition(": ")
    closing = "}" * (head.count("{") - head.count("}")) + "]" * (head.count("[") - head.count("]"))
    changes = [line[:cut] + draw(TEXT) + line[cut:], line[:cut], f"{line}\n{line}", f" {line}", ""]
    lines[place] = draw(st.sampled_from([*changes, *[head + colon + draw(st.sampled_from(VALUES)) + closing] * 5]))
    return "\n".join(lines)


@pytest.mark.slow
@pytest.mark.parametrize("campaign", [*sorted(EXAMPLES.iterdir()), FIXTURES / "homebrew"], ids=lambda path: path.name)
@settings(max_examples=20)
@given(data=st.data())
def test_the_loader(tmp_path_factory, made_once, campaign, data):
    def build(folder):
        shutil.copytree(campaign, Table(folder).root)
        Table(folder).build(format="html")

    table = Table(tmp_path_factory.mktemp("mutant"))
    # Built already, so that only what the slip touches is made again.
    shutil.copytree(made_once(f"html of {campaign.name}", build), table.root.parent, dirs_exist_ok=True)
    path = data.draw(st.sampled_from(sorted(table.root.rglob("*.yaml"))))
    path.write_bytes(mutated(path.read_text(encoding="utf-8"), data.draw).encode(errors="replace"))
    problems = table.problems()
    assert all(problem.where and problem.where.line >= 1 for problem in problems)
    if not any(problem.severity == "error" for problem in problems):
        assert table.build(format="html").pages


MARKUP = [*"|*_#>-+`\\\n\n ", "|---|", "\n|a|b|\n|-|-|\n", "1. ", "```", "![](", "[x](", ")", "שם", "2d6", "6 m"]
MARKDOWN = st.lists(st.sampled_from(MARKUP), max_size=12).map("".join)
FIGURES_FOR_A_TURN = {
    "far-wastes": {"stats": {"FIN": 0, "OBS": 0}},
    "dropships": {"initiative": 1},
    "space-madness": {},
    "5e": {"stats": {"DEX": 9}},
    "wild-die": {},
    "old-school": {},
    "d100": {"stats": {"DEX": 50}},
}
CELLS = st.recursive(MARKDOWN, lambda inner: st.lists(inner, max_size=3), max_leaves=6)
PASSAGES = st.lists(
    st.fixed_dictionaries({"name": st.just("Note")}, optional={"text": MARKDOWN, "table": CELLS, "secret": MARKDOWN}),
    max_size=2,
)


@pytest.mark.slow
@given(game=st.sampled_from(GAMES), panels=PASSAGES, handouts=PASSAGES, words=MARKDOWN)
def test_whatever_check_passes_build_prints(tmp_path_factory, game, panels, handouts, words):
    table = Table(tmp_path_factory.mktemp("written"))
    character = {"name": "Ada", "notes": words, "features": [{"name": "Knack", "text": words, "card": "yes"}]}
    loot = [{"name": "Ring", "text": words, "card": "yes"}]
    encounter = {"foes": ["ada"], "handouts": handouts, "read_aloud": words, "tactics": words, "loot": loot}
    table.write("campaign.yaml", yaml.dump({"game": game, "panels": panels}))
    table.write("characters/ada.yaml", yaml.dump(character | FIGURES_FOR_A_TURN[game]))
    table.write("encounters/test.yaml", yaml.dump(encounter))
    if any(problem.severity == "error" for problem in table.problems()):
        with pytest.raises(Refused):
            table.build(format="html")
    else:
        assert table.build(format="html").built
