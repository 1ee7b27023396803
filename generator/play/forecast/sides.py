"""Everyone in a fight as the combat rules have them, if that is enough of them to go by."""

from collections.abc import Iterator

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


class Sides:
    """Raises CannotForecast."""

    def __init__(self, combatants: tuple[Combatant, ...], combat: Combat) -> None:
        if len(combatants) > limits.FORECAST_COMBATANTS:
            raise CannotForecast(say("forecast.too_many", count=limits.FORECAST_COMBATANTS))
        kinds = {figures: _tactics_of(figures, combat) for figures in dict.fromkeys(c.figures for c in combatants)}
        self.tactics = {each: kinds[each.figures] for each in combatants}
        self._left_out = {kind: left_out_of(kind.profile) for kind in kinds.values()}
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

    def left_out(self) -> list[LeftOut]:
        """The weighty first, and within those the foes' first, since the GM plays them."""
        kinds = dict.fromkeys((*self._foes, *self._party))
        found = [each for kind in kinds for each in (*self._left_out[kind], *_with_unknown_odds(kind))]
        by_name: dict[str, LeftOut] = {}
        for each in sorted(found, key=lambda each: not each.weight):
            by_name.setdefault(each.name, each)
        return list(by_name.values())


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
    for each in side:
        each.reach(enemy)
    unknown = [name for each in side for name in each.unknown.get(enemy, ())]
    every = sum(len({action.strikes[0][0].name for action in each.repertoire.attacks}) for each in side)
    if 2 * len(unknown) >= every:
        raise CannotForecast(say("forecast.no_odds", attack=unknown[0], name=enemy.profile.figures.name))


def _with_unknown_odds(kind: Tactics) -> Iterator[LeftOut]:
    for target, attacks in kind.unknown.items():
        for attack in attacks:
            yield LeftOut(say("forecast.against", attack=attack, name=target.profile.figures.name), 1)
