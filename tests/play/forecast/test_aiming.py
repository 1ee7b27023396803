"""generate: {wins}."""

import shutil

import pytest

from tests.duels import forecast_report
from tests.table import EXAMPLES


def foes_of(report):
    return [each["name"] for each in report["combatants"] if each["side"] == "foes"]


@pytest.fixture
def mars(table):
    shutil.copytree(EXAMPLES / "dropships", table.root)
    table.append("campaign.yaml", "party: [adeyemi, brandt, quispe]")
    return table


@pytest.mark.parametrize("wins", ["70%", "7 in 10", "7/10", "0.7", "70", "70 %"])
def test_a_game_with_no_budgets_gets_a_fight_of_that_chance(mars, wins):
    report = forecast_report(mars.write("encounters/test.yaml", f"generate: {{wins: {wins}}}"), None)
    assert report["forecast"]["wins"] == pytest.approx(0.7, abs=0.1)
    assert mars.problems("encounters/test.yaml") == []


@pytest.mark.slow
@pytest.mark.parametrize("wins", [90, 50])
def test_5e_draws_from_its_books_and_keeps_the_foes_that_are_listed(barrow, wins):
    barrow.append("campaign.yaml", "party: [brand, ilse, moth, corvin]")
    fight = f"foes: [Wolf]\nvariants: 2\ngenerate: {{wins: {wins}%, habitat: forest, from: bestiary}}"
    variants = forecast_report(barrow.write("encounters/test.yaml", fight), None)["variants"]
    assert [each["forecast"]["wins"] for each in variants] == [pytest.approx(wins / 100, abs=0.05)] * 2
    assert all(foes_of(each)[0].startswith("Wolf") for each in variants)
    assert foes_of(variants[0]) != foes_of(variants[1])


def test_the_nearest_is_taken_with_a_warning_if_nothing_will_do(mars):
    report = mars.encounter("generate: {wins: 20%, max_foes: 2}")
    assert len(foes_of(report)) <= 2
    assert "warning: with the nearest foes that were found, the party wins 100%, not 20%" in mars.problem(
        "encounters/test.yaml"
    )


@pytest.mark.parametrize(
    ("request_", "complaint"),
    [
        ("{wins: 7}", "could be tenths or per cent"),
        ("{wins: 0%}", "the limits are 1% and 100%"),
        ("{wins: 130%}", "the limits are 1% and 100%"),
        ("{wins: 1 in 0}", "the limits are 1% and 100%"),
        ("{wins: likely}", "write it as 70% or 7 in 10"),
        ("{wins: 70%, difficulty: hard}", "and not both"),
        ("{difficulty: hard}", "write wins: 70% instead"),
        ("{max_foes: 3}", "wins: 70%"),
    ],
)
def test_a_bad_request_is_refused_at_its_line(mars, request_, complaint):
    mars.write("encounters/test.yaml", f"name: Test\ngenerate: {request_}")
    assert "test.yaml:2:" in mars.problem("encounters/test.yaml")
    assert complaint in mars.problem("encounters/test.yaml")


def test_it_says_why_where_there_can_be_no_forecast(far_wastes):
    far_wastes.write("encounters/test.yaml", "party: [luci]\ngenerate: {wins: 70%}")
    assert "attack_roll: d20" in far_wastes.problem("encounters/test.yaml")
    far_wastes.write("encounters/test.yaml", "generate: {wins: 70%}")
    assert "give the encounter a party" in far_wastes.problem("encounters/test.yaml")
