"""How one combatant stands as a fight goes on: its health, its states and what it has left."""

from collections.abc import Callable, Sequence

from generator.play.forecast.abilities.profile import Profile
from generator.play.forecast.abilities.supplies import Spend


class Body:
    def __init__(self, profile: Profile, random: Callable[[], float]) -> None:
        self.profile, self.random, self.health = profile, random, profile.health
        stocks, states = profile.repertoire.supplies.stocks, profile.combat.states
        self.starting_health = max(0, profile.health - profile.taken)
        self.starting_stocks = [max(0, stock.size - stock.spent) for stock in stocks]
        self._refills = [(place, each.size, each.comes_back) for place, each in enumerate(stocks) if each.comes_back]
        self._ended_by_harm = frozenset(state.name for state in states if state.ends_when_hurt)
        self._regenerates = any(profile.upkeep(profile.states, hurt).regains for hurt in (1, profile.health - 1))
        self.has_upkeep = bool(self._refills) or self._regenerates
        self.stand_afresh()

    def stand_afresh(self) -> None:
        self.left, self.stocks, self.states = self.starting_health, self.starting_stocks.copy(), self.profile.states
        self.has_dropped = not self.left
        self.ending: dict[str, float] = {}  # each state's chance of ending with a turn

    def has_dropped_now(self) -> None:
        """For whoever keeps count of those who stand."""

    def suffer(self, damage: int) -> None:
        if self.left <= 0:
            return
        self.left -= damage
        profile = self.profile
        if profile.knockout_chance and damage >= profile.knockout_damage and self.random() < profile.knockout_chance:
            self.left = 0
        if self.left <= 0:
            self.left, self.has_dropped = 0, True
            self.states, self.ending = profile.states, {}
            self.has_dropped_now()
        elif self.states:
            self.states -= self._ended_by_harm

    def enter(self, state: str, ends: float) -> None:
        if state not in self.profile.states:
            self.states |= {state}
            self.ending[state] = ends

    def can_pay(self, spends: Sequence[Spend]) -> bool:
        for place, _, needs in spends:  # noqa: SIM110 - all() takes three times as long, and this is asked often
            if self.stocks[place] < needs:
                return False
        return True

    def pay(self, spends: Sequence[Spend]) -> None:
        for place, amount, _ in spends:
            self.stocks[place] -= amount

    @property
    def can_act(self) -> bool:
        return self.profile.turn_takers.isdisjoint(self.states)

    def start_turn(self) -> None:
        for place, size, chance in self._refills:
            if self.stocks[place] < size and self.random() < chance:
                self.stocks[place] = size
        if not (self.states or self._regenerates):
            return
        regains, recoveries = self.profile.upkeep(self.states, self.health - self.left)
        if regains and 0 < self.left < self.health:
            self.left = min(self.health, self.left + regains)
        for state, chance in recoveries:
            if self.random() < chance:
                self.states -= {state}

    def end_turn(self) -> None:
        for state, chance in list(self.ending.items()):
            if chance and self.random() < chance:
                self.states -= {state}
                del self.ending[state]
