"""One or two changes that would ease a fight, or harden it."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from generator.core import limits
from generator.model.encounter import PARTY
from generator.play.combatants.combatant import Combatant
from generator.play.forecast.abilities.working import NotKnown
from generator.play.forecast.forecaster import ROUGH_RUNS, Forecaster
from generator.play.forecast.playing.battle import Battle
from generator.play.forecast.results import CannotForecast, tenths
from generator.text.numerals import round_half_up
from generator.text.words import say

_LESS_HEALTH, _MORE_HEALTH = (Fraction(3, 4), Fraction(1, 2)), (Fraction(3, 2), Fraction(2))
_SURE, _HOPELESS = 10, 0
_MOST_SINGLES = 4  # foes with no copies, whom it tries the fight without


class Change(NamedTuple):
    words: str
    wins: float


class _Trial(NamedTuple):
    words: str
    battle: Callable[[], Battle]


def changes_to(forecaster: Forecaster, wins: float) -> list[Change]:
    found = forecaster.keeping(f"changes from {tenths(wins)}", lambda: _Changes(forecaster, wins).found())
    return [Change(*each) for each in found]


class _Changes:
    def __init__(self, forecaster: Forecaster, wins: float) -> None:
        self.forecaster, self.now, self.everyone = forecaster, tenths(wins), forecaster.lineup.combatants
        kinds: dict[str, list[Combatant]] = {}
        for foe in (each for each in self.everyone if each.team != PARTY):
            kinds.setdefault(foe.character.name, []).append(foe)
        self.kinds = list(kinds.values())

    def found(self) -> list[Change]:
        eased = self._least_that_tells(self._easings(), 1) if self.now < _SURE else None
        hardened = self._least_that_tells(self._hardenings(), -1) if self.now > _HOPELESS else None
        return [change for change in (eased, hardened) if change]

    def _least_that_tells(self, trials: Iterator[_Trial], sign: int) -> Change | None:
        """The first that moves the chance by a tenth, or else the last, to show that even that is too little."""
        change = None
        for trial in trials:
            with suppress(CannotForecast, NotKnown):
                wins = self.forecaster.played(trial.battle(), ROUGH_RUNS).wins
                # A move the wrong way is the noise of so few fights, or of another order.
                if (moved := sign * (tenths(wins) - self.now)) >= 0:
                    change = Change(trial.words, wins)
                if moved > 0:
                    break
        return change

    def _health_of(self, combatant: Combatant) -> int:
        return self.forecaster.sides.tactics[combatant].profile.health

    @property
    def _main_kind(self) -> list[Combatant]:
        """Of those that have copies, the one with most health in all."""
        return max(self.kinds, key=lambda kind: (len(kind) > 1, sum(map(self._health_of, kind))))

    def _easings(self) -> Iterator[_Trial]:
        kind = self._main_kind
        if len(kind) > 1:
            for count in sorted({1, (len(kind) + 1) // 2, len(kind) - 1}):
                words = say("forecast.change.fewer", count=count, name=kind[0].character.name)
                yield self._with(words, [each for each in self.everyone if each not in kind[-count:]])
        singles = sorted((its[0] for its in self.kinds if len(its) == 1), key=self._health_of)[-_MOST_SINGLES:]
        yield from map(self._without, singles[:-1])
        if singles:
            yield from self._with_health(singles[-1], _LESS_HEALTH)
        if singles and len(self.kinds) > 1:
            yield self._without(singles[-1])

    def _without(self, foe: Combatant) -> _Trial:
        words = say("forecast.change.without", name=foe.name)
        return self._with(words, [each for each in self.everyone if each is not foe])

    def _hardenings(self) -> Iterator[_Trial]:
        kind = self._main_kind
        last, room = kind[-1], limits.FORECAST_COMBATANTS - len(self.everyone)
        if len(kind) == 1:
            yield from self._with_health(last, _MORE_HEALTH)
        for count in sorted({1, len(kind), 2 * len(kind)}):
            copies = [replace(last, copy=last.copy + more, id=f"{last.id}+{more}") for more in range(1, count + 1)]
            if count <= room:
                words = say("forecast.change.more", count=count, name=last.character.name)
                yield self._with(words, [*self.everyone, *copies])

    def _with(self, words: str, combatants: Sequence[Combatant]) -> _Trial:
        lineup = replace(self.forecaster.lineup, combatants=tuple(combatants))
        return _Trial(words, lambda: self.forecaster.battle(ROUGH_RUNS, lineup))

    def _with_health(self, foe: Combatant, shares: Sequence[Fraction]) -> Iterator[_Trial]:
        """Only where its health is the length of its track, which a GM can simply change."""
        profile, track = self.forecaster.sides.tactics[foe].profile, foe.figures.game.health
        if not track or foe.figures.evaluate(track.size).value != profile.health:
            return
        for health in (round_half_up(profile.health * share) for share in shares):
            if health > profile.taken and health != profile.health:
                words = say("forecast.change.health", name=foe.name, health=health, track=track.label)
                yield _Trial(words, partial(self._battle_with_health, foe, health))

    def _battle_with_health(self, foe: Combatant, health: int) -> Battle:
        battle = self.forecaster.battle(ROUGH_RUNS)
        fighter = battle.fighters[foe]
        fighter.health, fighter.starting_health = health, health - fighter.profile.taken
        return battle
