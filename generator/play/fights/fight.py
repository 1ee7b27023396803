"""An encounter with everything rolled."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from generator.core.problems import Problems
from generator.model.encounter import PARTY, Booking, Encounter
from generator.play.bestiary.rating import Rating
from generator.play.combatants.combatant import Combatant
from generator.play.fights.setting_out import maps_for_the_party
from generator.play.figures.game_figures import GameFigures
from generator.play.forecast.forecaster import Forecaster
from generator.play.forecast.results import Forecast, NoForecast
from generator.play.forecast.sides import Playbook
from generator.play.maps.board import Board
from generator.play.maps.secret_doors import PlayersMaps
from generator.play.tables.loot import Find
from generator.play.turns.events import Event
from generator.play.turns.lineup import Lineup
from generator.play.turns.slots import Turns
from generator.rules.game import Game


@dataclass(frozen=True)
class Fight:
    encounter: Encounter  # with its map drawn, if that is generated
    fight_id: str  # seeds its rolls
    variant: int  # 0 if the encounter has none
    rules: GameFigures  # the game as this encounter plays it
    combatants: tuple[Combatant, ...]
    turns: Turns
    events: tuple[Event, ...]
    finds: tuple[Find, ...]
    rating: Rating | None
    playbook: Playbook = field(repr=False, compare=False)

    @property
    def game(self) -> Game:
        return self.encounter.game

    @property
    def key(self) -> str:
        """That of its booking."""
        return Booking(self.encounter, self.variant, altered=False).key

    @property
    def teams(self) -> list[str]:
        return list(dict.fromkeys((PARTY, *(combatant.team for combatant in self.combatants))))

    @property
    def players(self) -> list[Combatant]:
        return [combatant for combatant in self.combatants if combatant.entry.player]

    @cached_property
    def board(self) -> Board | None:
        return Board(self.encounter.map, self.rules, self.combatants) if self.encounter.map else None

    @cached_property
    def forecaster(self) -> Forecaster:
        return Forecaster(Lineup(self.encounter, self.fight_id, self.rules, self.combatants), self.board, self.playbook)

    @cached_property
    def forecast(self) -> Forecast | NoForecast | None:
        """None if none is wanted, there is nothing to forecast, or the page cannot wait for it."""
        is_due = self.wants_a_forecast and not self.encounter.settings.is_a_draft
        return self.forecaster.forecast() if is_due else None

    @property
    def wants_a_forecast(self) -> bool:
        return bool(self.encounter.settings.forecast and self.game.combat and self.players and self.has_foes)

    @cached_property
    def players_maps(self) -> PlayersMaps | None:
        return maps_for_the_party(self.encounter.map, self.combatants) if self.encounter.map else None

    @property
    def has_foes(self) -> bool:
        return any(combatant.team != PARTY for combatant in self.combatants)

    def emptied(self) -> "Fight":
        """With nobody in it and no ground. What cannot then be worked out is no mistake of the GM's."""
        encounter = replace(self.encounter, map=None, distance=None)
        rules = GameFigures(self.game, self.rules.house_rules, encounter.where, Problems())
        return replace(self, encounter=encounter, rules=rules, combatants=(), turns=replace(self.turns, holder=()))

    def kinds(self) -> list[list[Combatant]]:
        """The combatants, grouped with their copies."""
        groups: dict[int, list[Combatant]] = {}
        for combatant in self.combatants:
            groups.setdefault(id(combatant.character), []).append(combatant)
        return list(groups.values())
