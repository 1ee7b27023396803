"""Conditions in any game: their numbers, what they reach, and where they print."""

import pytest

from tests.table import item, values

GAME = """
    stats: [AGI]
    fields: {guard: integer, pace: {type: distance, final: yes}, level: {default: 9}}
    values:
      dodge: {formula: 10 + AGI, stated: warn, type: integer}
      parry: {formula: dodge + 1, stated: quiet, type: integer}
      vigour: {formula: "20", stated: quiet, type: integer, min: 1, rolled: in_fight}
    initiative: {dice: d6}
    lists:
      weapons:
        number: edge
        fields: {level: {default: 0}, edge: {default: 0}}
        values: {attack: {formula: AGI + edge, stated: quiet, type: integer}}
      conditions: {number: level, fields: {level: {default: 1, max: 5}}}
    library:
      weapons: {Knife: {level: 7}}
      conditions:
        Frightened: {modifiers: [{to: [guard, dodge, weapons.attack], add: -level, type: status}]}
        Clumsy: {modifiers: {AGI: -level}}
        Mired: {modifiers: [{to: [pace, vigour], times: 1/2}]}
        Lame: {modifiers: {pace: -10}}
        Routed: {grants: {conditions: [Frightened 3]}}
"""


@pytest.fixture
def game(own):
    return own(GAME)


@pytest.mark.parametrize(
    ("written", "guard"),
    [
        ("[Frightened]", 15),
        ("[Frightened 2]", 14),
        ("[Frightened (2)]", 14),
        ("[Frightened (level 2)]", 14),
        ("{Frightened: 2}", 14),
        ("[{name: Frightened 2, text: Of the dark.}]", 14),
        ("Lame, Frightened 2", 14),
        ("[Routed]", 13),
    ],
)
def test_a_condition_reads_its_own_number(game, written, guard):
    assert values(game.character(f"guard: 16\nconditions: {written}"))["guard"] == guard


def test_a_number_out_of_bounds_is_refused(game):
    game.write("characters/a.yaml", "name: A\nconditions: [Frightened 6]")
    assert "a.yaml:2" in game.problem()


def test_a_number_after_a_weapon_is_no_bonus(game):
    game.write("characters/a.yaml", "weapons: [Knife 2]")
    assert 'did you mean "Knife"' in game.problem()


def test_it_reaches_what_is_stated_and_contradicts_nothing(game):
    report = game.character("stats: {AGI: 3}\ndodge: 13\nweapons: {Knife: {attack: 8}}\nconditions: [Frightened 2]")
    assert (values(report)["dodge"], item(report, "weapons", "Knife")["attack"]) == (11, 6)
    assert game.problems() == []


def test_a_stated_figure_moves_with_what_it_rests_on(game):
    report = game.character("stats: {AGI: 3}\nparry: 20\nconditions: [Clumsy 2, Frightened 1]")
    assert (values(report)["dodge"], values(report)["parry"]) == (10, 17)


def test_an_override_moves_too(game):
    text = "stats: {AGI: 3}\noverrides: {dodge: {value: 18, why: blessed}}\nconditions: [Clumsy 2, Frightened 1]"
    assert values(game.character(text))["dodge"] == 15


def test_a_contradiction_is_given_without_conditions(game):
    game.character("stats: {AGI: 3}\ndodge: 11\nconditions: [Clumsy 2]")
    assert "stated as 11, but the rules give 13" in game.problem()


@pytest.mark.parametrize(("curse", "guard"), [(-1, 14), (-2, 14), (-3, 13), (1, 15)])
def test_it_does_not_stack_with_a_lasting_penalty_of_its_type(game, curse, guard):
    features = f"features: [{{name: Hex, modifiers: {{guard: {{add: {curse}, type: status}}}}}}]"
    assert values(game.character(f"guard: 16\n{features}\nconditions: [Frightened 2]"))["guard"] == guard


def test_halving_rounds_down_and_comes_after_other_modifiers(game):
    boots = "gear: [{name: Boots, modifiers: {pace: {at_least: 9}}}]"
    report = values(game.character(f"pace: 5\nvigour: 1\n{boots}\nconditions: [Mired]"))
    assert (report["pace"], report["vigour"]) == (4, 1)


def test_a_distance_stops_at_nothing(game):
    assert values(game.character("pace: 6\nconditions: [Lame]"))["pace"] == 0


def test_any_item_reads_its_own_fields_where_the_name_is_free(game):
    weapon = "weapons: {Knife: {edge: 2, modifiers: {guard: edge + level}}}"
    assert values(game.character(f"guard: 0\n{weapon}"))["guard"] == 2 + 9


def test_they_print_on_the_roster_and_the_screen(game):
    game.character("name: Ana\nconditions: [Frightened 2]")
    game.encounter("party: [test]\nfoes: [{name: Rat, stats: {AGI: 1}, conditions: [Clumsy 3]}]")
    sheet = game.printed("encounters/test/gm")
    assert "Frightened 2" in sheet and "Clumsy 3" in sheet
    assert "Conditions Frightened 2" in game.printed("screen")


def chain(link, length, last=""):
    entries = "".join(f"  F{n}: {link.replace('NEXT', f'F{n + 1}')}\n" for n in range(length))
    return f"features:\n{entries}  F{length}: {last or '{text: End.}'}\n"


GRANT = "{grants: {features: [{use: NEXT}]}}"


@pytest.mark.parametrize(
    ("library", "message"),
    [
        (chain(GRANT, 60), "this chain of grants is too long (F0 → … → F41); the limit is 40 steps"),
        (chain("{use: NEXT}", 60), "this chain of use is too long"),
        (chain(GRANT, 1, GRANT.replace("NEXT", "F0")), "grants go round in a loop (F0 → F1 → F0)"),
        (chain("{use: NEXT}", 2, "{use: F1}"), "use goes round in a loop (F1 → F2 → F1)"),
    ],
    ids=["long grants", "long use", "loop of grants", "loop of use"],
)
def test_a_chain_is_reported_as_what_it_is(game, library, message):
    game.write("library/own.yaml", library)
    game.write("characters/a.yaml", "features: [F0]")
    assert message in game.problem("characters/a.yaml")
