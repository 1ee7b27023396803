"""Everyone in a fight as the combat rules have them, if that is enough of them to go by."""

from collections.abc import Iterable, Iterator

from generator.core import limits
from generator.model.encounter import PARTY
from generator.play.combatants.combatant import Combatant
from generator.play.figures.character import CharacterFigures
from generator.play.forecast.abilities.left_out import LeftOut, is_mostly_left_out, left_out_of
from generator.play.forecast.abilities.profile import Profile
from generator.play.forecast.abilities.working import NotKnown
from generator.play.forecast.playing.tactics import Tactics
from generator.play.forecast.results import CannotForecast
from generator.rules.combat import Combat
from generator.text.words import listing, say

_MOST_NAMED_IN_A_REASON = 4


# Shared by fights that have combatants in common, so that their odds are worked out once.
Playbook = dict[CharacterFigures, Tactics]


class Sides:
    """Raises CannotForecast."""

    def __init__(self, combatants: tuple[Combatant, ...], combat: Combat, playbook: Playbook) -> None:
        if len(combatants) > limits.FORECAST_COMBATANTS:
            raise CannotForecast(say("forecast.too_many", count=limits.FORECAST_COMBATANTS))
        for figures in (each.figures for each in combatants):
            playbook[figures] = playbook.get(figures) or _tactics_of(figures, combat)
        self.tactics = {each: playbook[each.figures] for each in combatants}
        self._left_out = {kind: left_out_of(kind.profile) for kind in dict.fromkeys(self.tactics.values())}
        self._party = [self.tactics[each] for each in combatants if each.team == PARTY]
        self._foes = [self.tactics[each] for each in combatants if each.team != PARTY]
        for side, enemies, name in ((self._foes, self._party, "foes"), (self._party, self._foes, "party")):
            self._check_what_is_counted(side, name)
            for enemy in dict.fromkeys(enemies):
                _check_the_odds_against(enemy, list(dict.fromkeys(side)))

    def _check_what_is_counted(self, side: list[Tactics], name: str) -> None:
        if not is_mostly_left_out([(each.profile, self._left_out[each]) for each in side]):
            return
        weighty = list(dict.fromkeys(each.name for kind in side for each in self._left_out[kind] if each.weight))
        if weighty:
            raise CannotForecast(say(f"forecast.mostly.{name}", names=listing(weighty[:_MOST_NAMED_IN_A_REASON])))
        unarmed = list(dict.fromkeys(each.profile.figures.name for each in side if not each.repertoire.attacks))
        raise CannotForecast(say("forecast.unarmed", names=listing(unarmed[:_MOST_NAMED_IN_A_REASON])))

    def foes_left_out(self) -> tuple[str, ...]:
        return _weighty_first(self._left_out_of(self._foes, self._party))

    def partys_left_out(self) -> tuple[str, ...]:
        return _weighty_first(self._left_out_of(self._party, self._foes))

    def foes_threats(self) -> tuple[str, ...]:
        return _weighty_first(each for each in self._left_out_of(self._foes, self._party) if each.weight)

    def _left_out_of(self, side: list[Tactics], enemies: list[Tactics]) -> Iterator[LeftOut]:
        for kind in dict.fromkeys(side):
            yield from self._left_out[kind]
            for enemy in dict.fromkeys(enemies):
                for attack in kind.unknown_against(enemy):
                    yield LeftOut(say("forecast.against", attack=attack, name=enemy.profile.figures.name), 1)


def _weighty_first(left_out: Iterable[LeftOut]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(each.name for each in sorted(left_out, key=lambda each: -each.weight)))


def _tactics_of(figures: CharacterFigures, combat: Combat) -> Tactics:
    for refusal in combat.refusals:
        if figures.holds(refusal.when):
            raise CannotForecast(refusal.say)
    try:
        profile = Profile(figures, combat)
    except NotKnown:
        profile = None
    if not (profile and profile.health > 0):
        raise CannotForecast(say("forecast.no_figure", name=figures.name))
    return Tactics(profile)


def _check_the_odds_against(enemy: Tactics, side: list[Tactics]) -> None:
    unknown = [name for each in side for name in each.unknown_against(enemy)]
    if unknown and 2 * len(unknown) >= sum(len({strike.name for strike in each.strikes}) for each in side):
        raise CannotForecast(say("forecast.no_odds", attack=unknown[0], name=enemy.profile.figures.name))
