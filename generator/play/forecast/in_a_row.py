"""A night's fights played one after another, with no rest."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from generator.core.digests import digest
from generator.model.encounter import PARTY
from generator.play.forecast.abilities.working import NotKnown
from generator.play.forecast.forecaster import ROUGH_RUNS, Forecaster
from generator.play.forecast.playing.battle import Battle
from generator.play.forecast.playing.fighter import Fighter
from generator.play.forecast.results import CannotForecast, Forecast


class Stage(NamedTuple):
    """How the party stands after one more fight."""

    wins: float  # the chance of having won every one so far
    health: float  # the share of its health that it then has left, if it has


class _Wear(NamedTuple):
    """What one member of the party has left."""

    lost: int
    stocks: dict[tuple[str, str], int]


_Party = dict[str, _Wear]


def in_a_row(fights: Sequence[Forecaster]) -> list[Stage]:
    """It stops before a horde, and after a fight that the party never gets through."""
    if not fights:
        return []
    what = f"in a row {digest(*(each.key for each in fights))}"
    return [Stage(*stage) for stage in fights[0].keeping(what, lambda: _stages(fights))]


def _stages(fights: Sequence[Forecaster]) -> list[Stage]:
    stages = []
    parties: list[_Party] = [{} for _ in range(ROUGH_RUNS)]
    with suppress(CannotForecast, NotKnown):
        for fight in fights:
            forecast = fight.forecast()
            if not (parties and isinstance(forecast, Forecast)) or forecast.runs < ROUGH_RUNS:
                break
            parties, health = _after(fight.battle(ROUGH_RUNS), parties)
            stages.append(Stage(len(parties) / ROUGH_RUNS, health))
    return stages


def _after(battle: Battle, parties: list[_Party]) -> tuple[list[_Party], float]:
    """Those that win it, and the share of their players' health that is left."""
    members = {each.id: fighter for each, fighter in battle.fighters.items() if each.team == PARTY}
    players = [fighter for each, fighter in battle.fighters.items() if each.entry.player]
    winners, left = [], 0
    for party in parties:
        battle.set_up()
        for name in party.keys() & members.keys():
            _carry_in(party[name], members[name])
        if battle.play().is_won:
            winners.append(party | {name: _wear_of(fighter) for name, fighter in members.items()})
            left += sum(min(fighter.left, fighter.health) for fighter in players)
    return winners, left / (sum(fighter.health for fighter in players) * len(winners) or 1)


def _wear_of(fighter: Fighter) -> _Wear:
    """Whatever comes back during a fight does so between two."""
    stocks = zip(fighter.profile.repertoire.supplies.stocks, fighter.stocks, strict=True)
    return _Wear(fighter.health - fighter.left, {each.name: left for each, left in stocks if not each.comes_back})


def _carry_in(wear: _Wear, fighter: Fighter) -> None:
    fighter.left = max(0, fighter.health - wear.lost)
    for place, stock in enumerate(fighter.profile.repertoire.supplies.stocks):
        fighter.stocks[place] = wear.stocks.get(stock.name, fighter.stocks[place])
