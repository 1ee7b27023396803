"""Grants, modifiers and spent boxes, in a game that is not 5e."""

import pytest

from tests.table import values

GAME = """
stats: [Grit]
fields: {calling: {type: text, optional: yes}, rank: {default: 1}}
values:
  guard: 10 + Grit
  luck: {formula: "3", ticks: boxes}
lists:
  callings: {named_by: calling, grant_level: rank}
library:
  callings:
    Warden:
      grants:
        features:
          Watchful: {uses: = rank + 1}
          Bulwark: {from: 3, modifiers: {guard: 2}}
          Mighty: {when: Grit > 4}
"""


@pytest.fixture
def own(table):
    table.write("campaign.yaml", "game: own")
    table.write("games/own.yaml", GAME)
    return table


@pytest.mark.parametrize(("rank", "names", "guard"), [(2, ["Watchful"], 12), (3, ["Watchful", "Bulwark"], 14)])
def test_an_entry_grants_others_by_level(own, rank, names, guard):
    report = own.character(f"calling: warden\nrank: {rank}\nstats: {{Grit: 2}}")
    assert [each["name"] for each in report["items"]["features"]] == names
    assert (values(report["items"]["features"][0])["uses"], values(report)["guard"]) == (rank + 1, guard)


@pytest.mark.parametrize(
    ("modifiers", "guard"),
    [
        (["{or: 15}", "{or: 13}", "1"], 16),
        (["{or: 11}"], 12),
        (["1", "{set: 5}"], 6),
        (["{at_least: 14}", "1"], 14),
        (["{add: 1, group: shield}", "{add: 3, group: shield}", "1"], 16),
        (["{add: 5, up_to: 14}"], 14),
        (["{add: 5, when: rank > 1}"], 12),
    ],
)
def test_modifiers(own, modifiers, guard):
    gear = "".join(f"  - {{name: Item {n}, modifiers: {{guard: {each}}}}}\n" for n, each in enumerate(modifiers))
    assert values(own.character(f"stats: {{Grit: 2}}\ngear:\n{gear}"))["guard"] == guard


@pytest.mark.parametrize(
    ("spent", "words"), [("{Watchfull: 1}", 'did you mean "Watchful"'), ("{Watchful: 3}", "has only 2")]
)
def test_what_cannot_be_spent_is_reported(own, spent, words):
    own.write("characters/test.yaml", f"calling: Warden\nstats: {{Grit: 2}}\nspent: {spent}")
    assert words in own.problem()
