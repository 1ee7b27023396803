"""An edit changes what it must, and no other byte."""

from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from generator.core.problems import BadValue, Source
from generator.editing.plain import Quoted, is_same
from generator.editing.yaml_file import YamlFile
from tests.table import EXAMPLES

GOBLIN = """\
# Grik's lot.
name: “Goblin: the boss”
stats: {STR: 8,   DEX: 14}
hp: 12 # tougher

actions:
    - {name: Bomb, text: My own.}  # mine
    - name: Scimitar
      text: 'It cuts.'
gear: [Rope (50 ft, silk), 1,000 gp, Torches: 5]
notes: |
  Pays in teeth.
  # Not a comment.
"""


def opened(data):
    return YamlFile(Source("goblin.yaml", Path("goblin.yaml")), data if isinstance(data, bytes) else data.encode())


def changed(text, **changes):
    file = opened(text)
    return file.saying({key: value for key, value in (file.fields | changes).items() if value is not ...}).decode()


BOMB, SCIMITAR = {"name": "Bomb", "text": "My own."}, {"name": "Scimitar", "text": "It cuts."}


@pytest.mark.parametrize(
    ("changes", "old", "new"),
    [
        ({"hp": 7}, "hp: 12 #", "hp: 7 #"),
        ({"stats": {"STR": 8, "DEX": 15}}, "DEX: 14", "DEX: 15"),
        ({"actions": [BOMB, SCIMITAR | {"uses": 2}]}, "'It cuts.'\n", "'It cuts.'\n      uses: 2\n"),
        ({"actions": [BOMB | {"card": True}, SCIMITAR]}, "My own.}", "My own., card: yes}"),
        ({"actions": [BOMB, {"name": "Scimitar"}]}, "      text: 'It cuts.'\n", ""),
        ({"tactics": "“Run!”"}, "a comment.\n", "a comment.\ntactics: '“Run!”'\n"),
        ({"stats": {"STR": 8, "DEX": None}}, "stats: {STR: 8,   DEX: 14}", "stats:\n  STR: 8\n  DEX:"),
        ({"actions": [{"name": "Bomb"}, SCIMITAR]}, "Bomb, text: My own.}", "Bomb}"),
        ({"gear": ["Rope (50 ft, silk)", {"Torches": 5}]}, "1,000 gp, ", ""),
        ({"gear": ["Rope (50 ft, silk)", "1,000 gp", {"Torches": 4}]}, "Torches: 5", "Torches: 4"),
        ({"gear": ["Rope (50 ft, silk)", "1,000 gp", {"Torches": 5}, "Salt, fine"]}, "5]", "5, 'Salt, fine']"),
        ({"tactics": "no"}, "a comment.\n", "a comment.\ntactics: 'no'\n"),
        ({"hp": Quoted("12")}, "hp: 12 #", 'hp: "12" #'),
    ],
)
def test_only_what_differs_is_changed(changes, old, new):
    assert changed(GOBLIN, **changes) == GOBLIN.replace(old, new)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_file_stays_as_it_was_saved(encoding, line_end):
    def saved(text):
        return text.replace("\n", line_end).encode(encoding)

    file = opened(saved(GOBLIN))
    assert file.saying(file.fields | {"hp": 7, "ac": 15}) == saved(GOBLIN.replace("hp: 12", "hp: 7") + "ac: 15\n")


def test_a_letter_that_the_code_page_lacks_is_not_lost():
    file = opened("name: Núñez\n".encode("cp1252"))
    assert file.saying(file.fields | {"player": "Łukasz"}).decode() == "name: Núñez\nplayer: Łukasz\n"


def test_a_comment_outlives_its_line():
    assert changed(GOBLIN, hp=...) == GOBLIN.replace("hp: 12 # tougher\n", "") + "# hp: 12 # tougher\n"


def test_an_alias_keeps_its_value_when_its_anchor_is_changed():
    text = changed("walk: &pace {feet: 30}\nswim: *pace\n", walk={"feet": 25})
    assert yaml.safe_load(text) == {"walk": {"feet": 25}, "swim": {"feet": 30}}


def test_a_file_with_a_mistake_is_never_edited():
    with pytest.raises(BadValue, match="has a mistake"):
        opened("gear: [unclosed\n")


FILES = sorted(EXAMPLES.rglob("*.yaml"))
WORDS = st.text("aZé 09,:#-[]{}'\"\n&*!|>%“", max_size=12) | st.sampled_from(["no", "1,000 gp", "a long text, " * 20])
KEYS = st.sampled_from(["name", "text", "uses", "Rope: 50 ft", "new key"])
VALUES = st.recursive(
    WORDS | st.integers(-9, 99) | st.booleans(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=5,
)


def with_an_edit(draw, value):
    """Something is added, removed or replaced, at any depth."""
    if not isinstance(value, dict | list) or not value:
        return draw(VALUES)
    copy = value.copy()
    place = draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
    match draw(st.sampled_from(["deeper", "deeper", "deeper", "add", "remove"])):
        case "deeper":
            copy[place] = with_an_edit(draw, value[place])
        case "remove" if len(copy) > 1:
            del copy[place]
        case _ if isinstance(copy, dict):
            copy[draw(KEYS)] = draw(VALUES)
        case _:
            copy.insert(place, draw(VALUES))
    return copy


@given(st.sampled_from(FILES), st.data())
def test_any_edit_reads_back_and_leaves_the_other_keys_alone(path, data):
    file = opened(path.read_bytes())
    wanted = with_an_edit(data.draw, file.fields)
    text = file.saying(wanted).decode()
    assert is_same(opened(text).fields, wanted)
    for key, _ in file.node.pairs.values():
        if key.text in wanted and is_same(wanted[key.text], file.fields[key.text]):
            assert key.where.text in text.splitlines()
