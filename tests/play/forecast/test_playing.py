"""The policy, in a game where every attack lands, and what must hold of any fight."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from icepool import d6

from generator.core import user_cache
from generator.play.forecast.playing.battle import Battle
from tests.duels import about, duel, forecast, forecast_report, why_not
from tests.table import Table

GAME = """
    fields: {health: {min: 1}, quickness: {default: 0}, pace: {default: 3}, armour: {default: 0}}
    tracks: {health: {size: health}}
    lists:
      weapons:
        short: damage
        fields: {damage: dice, range: {default: 1}, ammo: {default: 0, ticks: circles}}
    initiative: {method: fixed, value: quickness}
    combat:
      out_at: health
      turn: {action: 1, move: 1}
      moves:
        - {distance: pace, costs: {move: 1}}
        - {distance: pace}
      attacks:
        - each: weapons
          range: range
          spends: ammo
          outcomes: {hit: damage - target.armour}
    """
HERO = "{name: Hero, health: 10, quickness: 5, weapons: {Sword: 2}}"


@pytest.fixture
def plain(own):
    return own(GAME)


def certain(table, fight):
    found = forecast(table, fight, 20)
    return found["wins"], found["rounds"]


@pytest.mark.parametrize(
    ("more", "ending"),
    [
        ("", (1, 5)),
        ("ambush: foes", (1, 5)),  # it goes first in round one alone
        ("ambush: foes\nhouse_rules: {ambush_round: alone}", (0, 5)),
        ("distance: 4", (1, 5)),  # a move of 3, and then a blow
        ("distance: 7", (0, 5)),  # the Hero runs up, and the foe strikes first
        ("distance: 25", (1, 7)),  # each runs 6 for two rounds
    ],
)
def test_the_order_an_ambush_and_the_distance(plain, more, ending):
    fight = f"party: [{HERO}]\nfoes: [{{name: Foe, health: 10, weapons: {{Club: 2}}}}]\n{more}"
    assert certain(plain, fight) == ending


def test_the_fight_goes_on_for_a_foe_who_is_still_to_come(plain):
    foes = "[{name: Rat, health: 2, weapons: {Bite: 1}}, {name: Cat, health: 4, arrives: 4, weapons: {Bite: 1}}]"
    assert certain(plain, f"party: [{HERO}]\nfoes: {foes}") == (1, 5)


def test_an_ally_who_comes_late_may_still_win(plain):
    fight = f"""
        party: [{HERO}]
        allies: [{{name: Giant, health: 99, arrives: 3, weapons: {{Rock: 99}}}}]
        foes: [{{name: Foe, health: 50, weapons: {{Club: 10}}}}]
        """
    found = forecast(plain, fight, 20)
    assert (found["wins"], found["rounds"], found["down"]) == (1, 3, {"hero": 1})


def test_the_party_finishes_off_the_weakest(plain):
    # With the Imp first, the Hero takes 4 in all. With the Ox first, the Imp would have time to win.
    foes = "[{name: Ox, health: 8, weapons: {Horn: 1}}, {name: Imp, health: 2, weapons: {Fork: 5}}]"
    assert certain(plain, f"party: [{HERO}]\nfoes: {foes}") == (1, 5)


def test_foes_pick_among_those_that_they_can_reach(plain):
    fight = """
        party:
          - {name: Ann, health: 1, at: A1, weapons: [{name: Bow, damage: 9, range: 30}]}
          - {name: Bea, health: 1, at: B2, weapons: [{name: Bow, damage: 9, range: 30}]}
          - {name: Cy, health: 1, at: T1, weapons: [{name: Bow, damage: 9, range: 30}]}
        foes: [{name: Foe, health: 1, quickness: 5, at: C1, weapons: {Club: 1}}]
        map: 20x2
        """
    assert forecast(plain, fight)["down"] == {"ann": about(1 / 2), "bea": about(1 / 2), "cy": 0}


def test_a_wall_must_be_walked_round(plain):
    fight = """
        party: [{name: Ann, health: 9, quickness: 5, at: A1, weapons: [{name: Bow, damage: 9, range: 30}]}]
        foes: [{name: Foe, health: 1, pace: 0, at: C1, weapons: {Club: 1}}]
        map: |
          .%s.
          .#.
          .#.
          .#.
          .#.
          ...
        """
    assert certain(plain, fight % ".") == (1, 1)
    assert certain(plain, fight % "#")[1] > 1


def test_each_takes_what_does_most_until_it_runs_out_and_wastes_none(plain):
    hero = "{name: Hero, health: 99, quickness: 5, weapons: [Knife: 2, {name: Gun, damage: 10, ammo: 3}], %s}"
    giant = "{name: Giant, health: 34, weapons: {Club: 1}}"
    assert certain(plain, f"party: [{hero % ''}]\nfoes: [{giant}]") == (1, 5)
    assert certain(plain, f"party: [{hero % 'spent: {Gun: 1}'}]\nfoes: [{giant}]") == (1, 9)
    rats = "{name: Rat, health: 2, count: 3, weapons: {Bite: 1}}"
    assert certain(plain, f"party: [{hero % ''}]\nfoes: [{giant}, {rats}]") == (1, 8)


def test_where_the_players_roll_the_order_is_fresh(own):
    table = own(GAME.replace("method: fixed", "dice: d2, last_tie: random"))
    fight = "party: [{name: A, health: 9, weapons: {Axe: d6}}]\nfoes: [{name: B, health: 9, weapons: {Axe: d6}}]\n"
    printed = forecast(table, fight)["wins"]
    assert printed in (about(duel(d6, d6, (9, 9), first)[0]) for first in (True, False))
    assert forecast(table, fight + "players_roll: yes")["wins"] == pytest.approx(0.5, abs=0.04)


@pytest.mark.parametrize("players_roll", ["no", "yes"])
@pytest.mark.parametrize(
    "initiative", ["tokens: 1", "deck: 10", "dice: d20, pass_cost: 10", "dice: d6, turns: 2", "method: awarded"]
)
def test_any_way_of_ordering_turns_is_played_past_the_rounds_that_are_printed(own, initiative, players_roll):
    table = own(GAME.replace("method: fixed, value: quickness", initiative))
    foe = "{name: Foe, health: 2, arrives: 15, weapons: {Club: 1}}"
    assert certain(table, f"players_roll: {players_roll}\nparty: [{HERO}]\nfoes: [{foe}]") == (1, 15)


def test_a_third_side_fights_the_other_two(plain):
    foes = (
        "[{name: Foe, health: 99, weapons: {Club: 1}}, {name: Wolf, side: wolves, health: 2, quickness: 9, "
        "weapons: {Bite: 99}}]"
    )
    # The Wolf's first bite falls on either. If it ends the Foe, the Hero ends the Wolf.
    assert forecast(plain, f"party: [{HERO}]\nfoes: {foes}")["wins"] == about(1 / 2)


def test_a_fight_that_nobody_can_finish_has_none(plain):
    fight = (
        f"party: [{HERO.replace('health', 'armour: 9, health')}]\n"
        f"foes: [{{name: Foe, health: 1, armour: 9, weapons: {{Club: 1}}}}]"
    )
    assert "neither side can finish" in why_not(plain, fight)


def test_a_horde_is_played_fewer_times_and_an_army_not_at_all(plain):
    fight = (
        "party: [{name: Hero, health: 900, weapons: {Sword: d6}}]\n"
        "foes: [{name: Rat, health: 2, count: %d, weapons: {Bite: d2-1}}]"
    )
    assert forecast(plain, fight % 3, None)["runs"] == 2_000
    assert 50 <= forecast(plain, fight % 150, None)["runs"] < 300
    assert "more than 200 combatants" in why_not(plain, fight % 200)


@settings(max_examples=12)
@given(st.integers(6, 14), st.integers(0, 2), st.integers(1, 4), st.integers(0, 12), st.integers(1, 99))
def test_more_armour_or_one_more_ally_never_hurts(tmp_path_factory, health, armour, foes, distance, seed):
    table = Table(tmp_path_factory.mktemp("more"))
    table.write("campaign.yaml", "game: own\nformat: 2")
    table.write("games/own.yaml", GAME)

    def wins(armour, allies):
        fight = f"""
            seed: {seed}
            distance: {distance}
            party: [{{name: Hero, health: {health}, armour: {armour}, quickness: 2, weapons: {{Sword: d8}}}}]
            allies: [{{name: Page, health: 3, count: {allies}, weapons: [{{name: Sling, damage: d4, range: 6}}]}}]
            foes: [{{name: Foe, health: 6, quickness: 1, count: {foes}, weapons: {{Club: d6}}}}]
            """
        return forecast(table, fight, 600)["wins"]

    # Four standard errors of a difference.
    assert min(wins(armour + 1, 1), wins(armour, 2)) >= wins(armour, 1) - 4 * (0.5 / 600) ** 0.5


CHANCY = (
    "party: [{name: A, health: 9, weapons: {Axe: d6}}]\nfoes: [{name: B, health: 3d4, count: 2, weapons: {Axe: d2}}]"
)


def test_the_same_seed_gives_the_same_figures_and_no_other_roll_changes(own, monkeypatch, tmp_path):
    table = own(GAME.replace("method: fixed", "dice: d20").replace("{min: 1}", "{min: 1, rolled: always}"))
    path = table.write("encounters/test.yaml", CHANCY + "\nloot: [{name: Coins, count: 9d6}]")
    with_one = forecast_report(path)
    monkeypatch.setenv(user_cache.CACHE_VARIABLE, str(tmp_path / "another"))
    assert forecast_report(path) == with_one
    table.append("encounters/test.yaml", "\nforecast: no")
    assert forecast_report(path) == with_one | {"forecast": None, "no_forecast": "It has forecast: no."}
    assert table.show("encounters/test.yaml").items() < with_one.items()


def test_a_forecast_is_kept_until_something_that_it_rests_on_changes(plain, monkeypatch, tmp_path):
    monkeypatch.setenv(user_cache.CACHE_VARIABLE, str(tmp_path / "cache"))
    plain.write("characters/hero.yaml", HERO)
    path = plain.write("encounters/test.yaml", "party: [hero]\nfoes: [{name: Foe, health: 10, weapons: {Club: 2}}]")
    assert forecast_report(path, 20)["forecast"]["wins"] == 1
    with monkeypatch.context() as patch:
        patch.delattr(Battle, "play")
        assert forecast_report(path, 20)["forecast"]["wins"] == 1
    kept = list((tmp_path / "cache" / "forecasts").iterdir())
    assert kept
    for file in kept:
        file.write_bytes(file.read_bytes().replace(b'"wins": 1.0', b'"wins": 0.5'))
    assert forecast_report(path, 20)["forecast"]["wins"] == 1
    plain.edit("characters/hero.yaml", "health: 10", "health: 10, damage: 2")
    assert forecast_report(path, 20)["forecast"]["wins"] == 0
    plain.edit("games/own.yaml", "damage - target.armour", "10 * damage")
    assert forecast_report(path, 20)["forecast"]["wins"] == 1


def test_a_night_carries_wounds_and_what_is_spent_from_fight_to_fight(plain):
    plain.write(
        "characters/hero.yaml", "{health: 10, quickness: 5, weapons: [Knife: 2, {name: Gun, damage: 6, ammo: 1}]}"
    )
    for name in ("one", "two", "three", "four"):
        plain.write(f"encounters/{name}.yaml", "foes: [{name: Foe, health: 6, weapons: {Club: 2}}]")
    plain.append("campaign.yaml", "\nparty: [hero]")
    night = plain.write("sessions/night.yaml", "encounters: [one, two, three, four]")
    # The Gun ends the first at once. Each of the others costs 4.
    stages = [(each["name"], each["wins"], each["health"]) for each in forecast_report(night, 20)["in_a_row"]]
    assert stages == [("One", 1, 1), ("Two", 1, 0.6), ("Three", 1, 0.2), ("Four", 0, 0)]
    assert (
        "With no rest, the chance of winning all 4 fights is 0 in 10. Half of its health is gone after Three. "
        "It is likeliest to fall at Four."
    ) in plain.printed("sessions/night/screen")
    plain.append("encounters/three.yaml", "\nforecast: no")
    assert "as far as Two is 10 in 10; it cannot be told further. The party then has 60%" in plain.printed(
        "sessions/night/screen"
    )


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("out_at: health", "out_at: helth", 'own.yaml:9:11: error: unknown name "helth"'),
        ("  out_at: health\n", "", "out_at"),
        ("target.armour", "target.armor_class", 'unknown name "armor_class"'),
        ("costs: {move: 1}", "costs: {mvoe: 1}", 'unknown part of a turn "mvoe"'),
        ("{hit: damage - target.armour}", "{hit: {chance: 2, damage: 1}}", "a chance is between 0 and 1, not 2"),
        ("{hit: damage - target.armour}", "{a: {chance: 2/3}, b: {chance: 2/3}}", "come to more than 1"),
        ("{hit: damage - target.armour}", "{hit: {inflicts: '\"Dazed\"'}}", 'unknown state "Dazed"'),
        ("{hit: damage - target.armour}", "{hit: name}", '"Sword" is not a number'),
        ("spends: ammo", "spends: amo", 'unknown figure "amo"'),
        ("range: range", "range: distance", 'unknown name "distance"'),
    ],
)
def test_a_mistake_in_a_games_combat_is_reported_at_its_line(plain, old, new, complaint):
    plain.edit("games/own.yaml", old, new)
    plain.write("encounters/test.yaml", f"party: [{HERO}]\nfoes: [{{name: Foe, health: 1, weapons: {{Sword: 1}}}}]")
    problems = [str(each) for each in plain.problems()]
    assert any(complaint in each and "own.yaml:" in each for each in problems), problems


def test_a_game_that_takes_away_what_our_rules_need_just_has_no_forecast(own):
    table = own("extends: d100\nvalues: {major_wound: }\nlayout:")
    fight = "party: [{name: A, stats: {DEX: 50}}]\nfoes: [{name: B, stats: {DEX: 50}}]"
    assert "does not say how a fight is resolved" in why_not(table, fight)
