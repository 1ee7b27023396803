"""One or two changes that would ease a fight, or harden it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from generator.core import limits
from generator.model.encounter import PARTY
from generator.play.combatants.combatant import Combatant
from generator.play.forecast.abilities.working import NotKnown
from generator.play.forecast.forecaster import ROUGH_RUNS, Forecaster
from generator.play.forecast.results import CannotForecast, tenths
from generator.text.numerals import round_half_up
from generator.text.words import say

_LESS_HEALTH, _MORE_HEALTH = (Fraction(3, 4), Fraction(1, 2)), (Fraction(3, 2), Fraction(2))
_SURE, _HOPELESS = 10, 0
_EASIER, _HARDER = 1, -1
_NEAR_ENOUGH_IN_A_HORDE = 8  # a count is found to within one part in this
_MOST_SINGLES = 4  # foes with no copies, whom it tries the fight without


class Change(NamedTuple):
    words: str
    wins: float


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
        """One that makes no difference is given only for want of any other."""
        eased = self._first_that_tells(self._easings(), _EASIER) if self.now < _SURE else None
        hardened = self._first_that_tells(self._hardenings(), _HARDER) if self.now > _HOPELESS else None
        changes = [change for change in (eased, hardened) if change]
        return [change for change in changes if tenths(change.wins) != self.now] or changes[:1]

    def _moves(self, change: Change | None, sign: int) -> bool:
        return change is not None and sign * (tenths(change.wins) - self.now) > 0

    def _is_enough(self, change: Change | None, sign: int) -> bool:
        """A fight that has no forecast once it is changed is a stalemate, which is harder than a win."""
        return self._moves(change, sign) if change else sign == _HARDER

    def _first_that_tells(self, tried: Iterator[Change | None], sign: int) -> Change | None:
        """The first that moves the chance by a tenth, or else the last, to show that even that is too little."""
        last = None
        for change in filter(None, tried):
            if self._moves(change, sign):
                return change
            # A move the wrong way is the noise of so few fights, or of another order.
            last = change if tenths(change.wins) == self.now else last
        return last

    def _fewest_that_tell(self, changing: Callable[[int], Change | None], most: int, sign: int) -> Change | None:
        """Found by halving, though in a close fight one is usually enough."""
        is_close = _HOPELESS < self.now < _SURE
        if is_close and most > 1 and self._moves(one := changing(1), sign):
            return one
        too_few, enough, change = int(is_close), most, changing(most)
        while self._is_enough(change, sign) and enough - too_few > max(1, enough // _NEAR_ENOUGH_IN_A_HORDE):
            count = (too_few + enough) // 2
            if self._is_enough(fewer := changing(count), sign):
                enough, change = count, fewer or change
            else:
                too_few = count
        return change

    def _tried(self, words: str, combatants: Sequence[Combatant], health: Mapping[Combatant, int]) -> Change | None:
        with suppress(CannotForecast, NotKnown):
            battle = self.forecaster.battle(ROUGH_RUNS, replace(self.forecaster.lineup, combatants=tuple(combatants)))
            for foe, points in health.items():
                fighter = battle.fighters[foe]
                fighter.health, fighter.starting_health = points, points - fighter.profile.taken
            return Change(words, self.forecaster.played(battle, ROUGH_RUNS).wins)
        return None

    def _health_of(self, combatant: Combatant) -> int:
        return self.forecaster.sides.tactics[combatant].profile.health

    @property
    def _main_kind(self) -> list[Combatant]:
        """Of those that have copies, the one with most health in all."""
        return max(self.kinds, key=lambda kind: (len(kind) > 1, sum(map(self._health_of, kind))))

    def _easings(self) -> Iterator[Change | None]:
        if len(self._main_kind) > 1:
            yield self._fewest_that_tell(self._with_fewer, len(self._main_kind) - 1, _EASIER)
        singles = sorted((its[0] for its in self.kinds if len(its) == 1), key=self._health_of)[-_MOST_SINGLES:]
        yield from map(self._without, singles[:-1])
        if singles:
            yield from self._with_health(singles[-1], _LESS_HEALTH)
        if singles and len(self.kinds) > 1:
            yield self._without(singles[-1])

    def _hardenings(self) -> Iterator[Change | None]:
        kind = self._main_kind
        if len(kind) == 1:
            yield from self._with_health(kind[0], _MORE_HEALTH)
        if most := min(2 * len(kind), limits.FORECAST_COMBATANTS - len(self.everyone)):
            yield self._fewest_that_tell(self._with_more, most, _HARDER)

    def _with_fewer(self, count: int) -> Change | None:
        gone = self._main_kind[-count:]
        words = say("forecast.change.fewer", count=count, name=gone[0].character.name)
        return self._tried(words, [each for each in self.everyone if each not in gone], {})

    def _with_more(self, count: int) -> Change | None:
        last = self._main_kind[-1]
        copies = [replace(last, copy=last.copy + more, id=f"{last.id}+{more}") for more in range(1, count + 1)]
        words = say("forecast.change.more", count=count, name=last.character.name)
        return self._tried(words, [*self.everyone, *copies], {})

    def _without(self, foe: Combatant) -> Change | None:
        words = say("forecast.change.without", name=foe.name)
        return self._tried(words, [each for each in self.everyone if each is not foe], {})

    def _with_health(self, foe: Combatant, shares: Sequence[Fraction]) -> Iterator[Change | None]:
        """Only where its health is the length of its track, which a GM can simply change."""
        profile, track = self.forecaster.sides.tactics[foe].profile, foe.figures.game.health
        if not track or foe.figures.evaluate(track.size).value != profile.health:
            return
        for health in (round_half_up(profile.health * share) for share in shares):
            if health > profile.taken and health != profile.health:
                words = say("forecast.change.health", name=foe.name, health=health, track=track.label)
                yield self._tried(words, self.everyone, {foe: health})
