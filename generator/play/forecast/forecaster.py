"""Playing one fight many times, and counting how it goes."""

from collections.abc import Callable
from dataclasses import asdict, replace
from functools import cached_property
from typing import Any

from generator.core import limits
from generator.core.digests import digest
from generator.model.encounter import RosterEntry
from generator.play.forecast.abilities.working import NotKnown
from generator.play.forecast.kept import kept
from generator.play.forecast.playing.battle import Battle
from generator.play.forecast.playing.gaps import Gaps
from generator.play.forecast.results import CannotForecast, Forecast, NoForecast
from generator.play.forecast.sides import Playbook, Sides
from generator.play.maps.board import Board
from generator.play.turns.lineup import Lineup
from generator.text.words import say

USUAL_RUNS = 2_000
ROUGH_RUNS = 400  # enough for tenths, where no finer figure is printed
_FEWEST_RUNS = 50
_MOST_UNFINISHED = 1 / 2


class Forecaster:
    def __init__(self, lineup: Lineup, board: Board | None, playbook: Playbook) -> None:
        self.lineup, self._gaps, self._playbook = lineup, Gaps(lineup, board), playbook

    @cached_property
    def key(self) -> str:
        """Changes with anything that a forecast rests on."""
        lineup = self.lineup
        encounter = replace(lineup.encounter, party=(), others=(), generate=None, glossaries={})
        characters = {id(each.character): each.character for each in lineup.combatants}
        places = [(each.id, each.copy, each.at, _bare(each.entry)) for each in lineup.combatants]
        return digest(repr((lineup.fight_id, encounter, list(characters.values()), places)))

    @cached_property
    def sides(self) -> Sides:
        combat = self.lineup.encounter.game.combat
        assert combat
        return Sides(self.lineup.combatants, combat, self._playbook)

    def battle(self, runs: int, lineup: Lineup | None = None) -> Battle:
        """Another `lineup` has only copies of those in this one. Raises CannotForecast."""
        lineup, kinds = lineup or self.lineup, {each.figures: its for each, its in self.sides.tactics.items()}
        return Battle(lineup, {each: kinds[each.figures] for each in lineup.combatants}, self._gaps, runs)

    def keeping(self, what: str, work_out: Callable[[], Any]) -> Any:
        return kept(f"{self.key} {what}", work_out, self.lineup.rules.problems)

    def forecast(self, runs: int | None = None) -> Forecast | NoForecast:
        """Unless it is told how many, it plays fewer fights of a horde."""
        usual = ROUGH_RUNS if self.lineup.encounter.is_in_a_book else USUAL_RUNS
        return self._forecast(runs or usual, is_bounded=not runs)

    def rough_forecast(self) -> Forecast | NoForecast:
        return self._forecast(ROUGH_RUNS, is_bounded=True)

    def _forecast(self, runs: int, is_bounded: bool) -> Forecast | NoForecast:
        data = self.keeping(f"{runs} {is_bounded}", lambda: asdict(self._or_why_not(runs, is_bounded)))
        if "why" in data:
            return NoForecast(**data)
        return Forecast(**data | {key: tuple(value) for key, value in data.items() if isinstance(value, list)})

    def _or_why_not(self, runs: int, is_bounded: bool) -> Forecast | NoForecast:
        try:
            return self.played(self.battle(runs), runs, is_bounded)
        except CannotForecast as reason:
            return NoForecast(str(reason))
        except NotKnown:
            return NoForecast(say("forecast.not_known"))

    def played(self, battle: Battle, runs: int, is_bounded: bool = True) -> Forecast:
        """Raises CannotForecast, or NotKnown."""
        players = {each.id: fighter for each, fighter in battle.fighters.items() if each.entry.player}
        most_rounds = limits.FORECAST_TURNS * runs / USUAL_RUNS / len(battle.fighters)
        down = dict.fromkeys(players, 0)
        played = wins = rounds = unfinished = anyone_down = 0
        while played < runs:
            battle.set_up()
            ending = battle.play()
            dropped = [name for name, fighter in players.items() if fighter.has_dropped]
            for name in dropped:
                down[name] += 1
            played, wins, rounds = played + 1, wins + ending.is_won, rounds + ending.rounds
            unfinished, anyone_down = unfinished + (not ending.rounds), anyone_down + bool(dropped)
            if played >= min(runs, _FEWEST_RUNS):
                if unfinished > played * _MOST_UNFINISHED:
                    raise CannotForecast(say("forecast.stalemate"))
                if is_bounded and rounds + unfinished * limits.FORECAST_ROUNDS > most_rounds:
                    break
        return Forecast(
            runs=played,
            wins=wins / played,
            rounds=rounds / (played - unfinished),
            down={name: times / played for name, times in down.items()},
            anyone_down=anyone_down / played,
            unfinished=unfinished / played,
            foes_left_out=self.sides.foes_left_out(),
            partys_left_out=self.sides.partys_left_out(),
            foes_threats=self.sides.foes_threats(),
        )


def _bare(entry: RosterEntry) -> RosterEntry:
    """Without its character, which is long, and is the same for all its copies."""
    return replace(entry, character=None, as_written=None, changes_to=None)
