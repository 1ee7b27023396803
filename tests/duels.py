"""Forecasts by command, and exact answers that are worked out with no part of gmfolio."""

import json
from collections import Counter

import pytest
from icepool import Die, d, d20

from tests.table import run

RUNS = 6_000


def forecast_report(path, runs=RUNS):
    result = run("forecast", path, "--json", *(("--runs", runs) if runs else ()))
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


def forecast(table, encounter, runs=RUNS):
    report = forecast_report(table.write("encounters/test.yaml", encounter), runs)
    assert report["forecast"], report["no_forecast"]
    return report["forecast"]


def why_not(table, encounter):
    report = forecast_report(table.write("encounters/test.yaml", encounter), None)
    assert report["forecast"] is None
    return report["no_forecast"]


def about(chance, runs=RUNS):
    """Within four standard errors."""
    return pytest.approx(float(chance), abs=4 * (float(chance * (1 - chance)) / runs) ** 0.5 + 1e-9)


def agrees(found, exact):
    wins, rounds = exact
    assert 0.05 < wins < 0.95, "a duel that is all but settled tells little"
    return found["wins"] == about(wins) and found["rounds"] == pytest.approx(rounds, rel=0.035)


def solved(start, turns, winner):
    """The party's chance and the mean length.

    Each of `turns` takes a state and the round, and gives the odds of the next state. `winner` is True if the party
    has won, False if it has lost, and None while the fight goes on.
    """
    states, wins, rounds = {start: 1.0}, 0, 0
    for number in range(1, 101):
        for turn in turns:
            following = Counter()
            for state, chance in states.items():
                for after, odds in turn(state, number):
                    if (has_won := winner(after)) is None:
                        following[after] += chance * odds
                    else:
                        wins, rounds = wins + has_won * chance * odds, rounds + number * chance * odds
            states = {state: chance for state, chance in following.items() if chance > 1e-10}
    return wins, rounds


def odds_of(die):
    return [(outcome, ways / die.denominator()) for outcome, ways in die.items()]


def duel(player, foe, health, player_first=True):
    """Each deals a die of damage a turn, or whatever a function of the round gives. `health` is the player's first."""

    def turn_of(damage, target):
        def turn(state, number):
            for dealt, odds in odds_of(damage if isinstance(damage, Die) else Die([damage(number)])):
                yield tuple(left - max(dealt, 0) * (place == target) for place, left in enumerate(state)), odds

        return turn

    turns = [turn_of(player, 1), turn_of(foe, 0)]
    return solved(health, turns if player_first else turns[::-1], standing)


def standing(state):
    return False if state[0] <= 0 else True if state[1] <= 0 else None


def stars(dice):
    return dice @ (d(3) == 3)


def attack(needs, dice, bonus=0, roll=d20, critical_on=20):
    """By the rules of 5e."""
    return roll.map(lambda face: dice + dice + bonus if face >= critical_on else dice + bonus if face >= needs else 0)


def at_least(die, total):
    return die.probability(">=", total)
