"""How a fight that is still on its form would go, and how hard it is."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from generator.core.problems import Problems, Refused
from generator.dice.rolls import Dice
from generator.model.character import Character
from generator.model.encounter import FOES, PARTY, Encounter, RosterEntry
from generator.model.settings import Settings
from generator.pages.fights.difficulty import against_budgets, share_of_each
from generator.pages.fights.forecast import in_tenths, length_of, not_counted
from generator.pages.wording.terms import difficulty_name
from generator.play.bestiary.groups import Drawn
from generator.play.fights.fight import Fight
from generator.play.fights.rolling import fights
from generator.play.forecast.results import NoForecast
from generator.rules.game import Game
from generator.text.words import say


class Reading(NamedTuple):
    label: str
    figure: str


class Outlook(NamedTuple):
    readings: list[Reading]
    remarks: list[str]


def outlook_of(party: Sequence[Character], foes: Drawn, game: Game, settings: Settings) -> Outlook:
    """Its order is not rolled until it has a file, so it is played in fresh ones."""
    outlook, where = Outlook([], []), game.schema.definitions["square"].where
    players = tuple(RosterEntry(each.id, where, PARTY, each, player=True) for each in party)
    others = tuple(RosterEntry(foe.id, where, FOES, foe, count=Dice((), heads)) for foe, heads in foes if heads)
    if not (players and others):
        return outlook
    encounter = Encounter("", "", where, game, replace(settings, players_roll=True), party=players, others=others)
    try:
        fight = next(fights(encounter, Problems()))
    except Refused:
        return outlook
    _add_the_forecast(fight, outlook)
    _add_the_difficulty(fight, outlook)
    return outlook


def _add_the_forecast(fight: Fight, outlook: Outlook) -> None:
    if not fight.wants_a_forecast:
        return
    forecast = fight.forecaster.rough_forecast()
    if isinstance(forecast, NoForecast):
        outlook.remarks.append(say("desk.no_forecast", why=forecast.why))
        return
    outlook.readings.append(Reading(say("forecast.wins"), in_tenths(forecast.wins)))
    outlook.readings.append(Reading(say("forecast.lasts"), length_of(forecast)))
    outlook.readings.append(Reading(say("desk.someone_drops"), in_tenths(forecast.anyone_down)))
    outlook.remarks.append(f"{say('desk.rough_forecast')} {not_counted(forecast)}".strip())


def _add_the_difficulty(fight: Fight, outlook: Outlook) -> None:
    rating, difficulty = fight.rating, fight.game.difficulty
    if not (rating and difficulty):
        return
    outlook.readings.append(Reading(say("difficulty.level"), difficulty_name(rating)))
    outlook.readings.append(Reading(say("desk.players"), str(rating.players)))
    if difficulty.is_awarded:
        outlook.readings.append(Reading(say("difficulty.award"), share_of_each(rating, difficulty.unit)))
    outlook.remarks.append(against_budgets(rating, difficulty.unit))
