"""What one kind of combatant would do against a target, best first. See docs/forecast.md for the policy."""

from collections.abc import Iterator
from functools import cache
from itertools import chain
from typing import NamedTuple

from generator.play.forecast.abilities.blows import Blow, Situation, blow_of
from generator.play.forecast.abilities.profile import Profile, States
from generator.play.forecast.abilities.repertoire import Action, Strike
from generator.play.forecast.abilities.supplies import Spend
from generator.play.forecast.abilities.working import NotKnown
from generator.play.forecast.playing.allowance import Allowance, Allowances
from generator.play.forecast.results import CannotForecast
from generator.play.maps.sight import Sight
from generator.text.names import fold
from generator.text.words import say

_MOST_TURNS_WORTH_TAKING = 2  # from an enemy, since few fights go on much longer
# A Situation's fields in a plain tuple, which is far quicker to make.
BareSituation = tuple[int, str, int, int, States, States, bool]
_CLOSE_UP = Situation()
_NOT_KNOWN = Blow([], 0)
_DIGITS = 6  # of worth. Further ones are only rounding, which must not settle a tie


class Step(NamedTuple):
    """One thing done in a turn, after any move that it needs."""

    action: Action | None  # none if it only moves
    spends: tuple[Spend, ...]
    squares: int
    blows: tuple[tuple[Strike, Blow], ...]
    left: Allowance | None  # of the turn
    is_the_last: bool = False  # what is left allows no attack
    worth: float = 0
    needless_up_to: float = 0  # a target with so little health left is as well finished by something cheaper


class Reach(NamedTuple):
    """In squares. Each is none if no such attack can harm the target."""

    favourite: int | None  # of the best attack that spends nothing
    favourites_worth: float
    longest: int | None


class Tactics:
    def __init__(self, profile: Profile) -> None:
        self.profile, self.repertoire = profile, profile.repertoire
        allowances = Allowances(profile.repertoire)
        self.turn, self.between_turns = allowances.of(profile.turn), allowances.of(profile.between_turns)
        self.acts_between_turns = bool(profile.between_turns) and self.between_turns.stride >= 0
        self.strikes = [each for action in self.repertoire.attacks for choices in action.strikes for each in choices]
        self.most_targets = max((strike.targets for strike in self.strikes), default=1)
        self._minded = [fold(name) in profile.combat.minds for name in Situation._fields]
        self.blow, self.steps, self.reach = cache(self._blow), cache(self._steps), cache(self._reach)
        self._strikes_worth, self._worth_close_up = cache(self._worth_of), cache(self._worth_at_its_best)
        self.blow_at = cache(self._blow_at)
        self._threat_to = cache(self._most_damage_in_a_turn)

    def _as_it_matters(self, situation: BareSituation) -> Situation:
        """Without whatever the game's odds do not rest on, so that fewer are worked out."""
        parts = zip(self._minded, situation, _CLOSE_UP, strict=True)
        return Situation._make(actual if is_minded else usual for is_minded, actual, usual in parts)

    def _blow(self, strike: Strike, target: "Tactics", situation: Situation) -> Blow:
        try:
            return blow_of(strike, self.profile, target.profile, situation)
        except NotKnown:
            return _NOT_KNOWN

    def _blow_at(self, strike: Strike, target: "Tactics", situation: BareSituation) -> Blow:
        return self.blow(strike, target, self._as_it_matters(situation))

    def unknown_against(self, target: "Tactics") -> list[str]:
        """The names of its attacks whose odds need a figure that is missing."""
        return list(dict.fromkeys(s.name for s in self.strikes if self.blow(s, target, _CLOSE_UP) is _NOT_KNOWN))

    def _worth_of(self, strike: Strike, target: "Tactics", situation: Situation) -> float:
        """The damage that it deals, and that which it keeps the target from dealing."""
        blow = self.blow(strike, target, situation)
        worth, turn_takers = blow.mean, self.profile.turn_takers
        for result in filter(None, blow.results):
            added = sum(group[0].damage.mean_if_any for group in result.additions)
            worth += result.chance * min(added, max(0, target.profile.health - result.damage.mean_if_any))
            if result.inflicts in turn_takers and turn_takers.isdisjoint(situation.target_states):
                turns = min(1 / result.ends, _MOST_TURNS_WORTH_TAKING) if result.ends else _MOST_TURNS_WORTH_TAKING
                worth += result.chance * result.sticks * turns * target._threat_to(self)
        return worth

    def _most_damage_in_a_turn(self, target: "Tactics") -> float:
        return max(
            (
                self.turn.times_it_pays(action.price)
                * sum(max(self.blow(each, target, _CLOSE_UP).mean for each in choices) for choices in action.strikes)
                for action in self.repertoire.attacks
                if not action.price.spends
            ),
            default=0,
        )

    def _best_strikes(self, action: Action, target: "Tactics", situation: Situation, gap: int) -> list[Strike]:
        """Those of its strikes that reach so far, and are of any use."""
        best = []
        for choices in action.strikes:
            worths = {each: self._strikes_worth(each, target, situation) for each in choices if each.range >= gap}
            if any(worths.values()):
                best.append(max(worths, key=worths.__getitem__))
        return best

    def _worth_at_its_best(self, action: Action, target: "Tactics") -> float:
        strikes = self._best_strikes(action, target, _CLOSE_UP, 0)
        once = sum(self._strikes_worth(each, target, _CLOSE_UP) for each in strikes)
        return round(once * self.turn.times_it_pays(action.price), _DIGITS)

    def _reach(self, target: "Tactics") -> Reach:
        worths = {action: self._worth_close_up(action, target) for action in self.repertoire.attacks}
        ranges = {
            action: [strike.range for strike in self._best_strikes(action, target, _CLOSE_UP, 0)]
            for action, worth in worths.items()
            if worth
        }
        longest = max(map(max, ranges.values()), default=None)
        free = [(worths[action], min(ranges[action])) for action in ranges if not action.price.spends]
        worth, favourite = max(free) if free else (0, None)
        return Reach(favourite, worth, longest)

    def _steps(
        self, turn: Allowance, target: "Tactics", bare: BareSituation, blind: int, crowd: int
    ) -> tuple[Step, ...]:
        """`blind` is how far it must go to see the target, and `crowd` how many enemies an area might catch."""
        now = Situation(*bare)
        ways = (self._ways(action, turn, target, now, blind, crowd) for action in self.repertoire.attacks)
        attacks = sorted(chain(*ways), key=lambda step: (-step.worth, len(step.spends), step.squares))
        attacks = [_sparing(step, attacks[place + 1 :], crowd) for place, step in enumerate(attacks)]
        boosts = self._boosts(turn, now) if attacks else ()
        return (*boosts, *attacks, *self._approach(turn, target, now.distance, blind))

    def _ways(
        self, action: Action, turn: Allowance, target: "Tactics", now: Situation, blind: int, crowd: int
    ) -> Iterator[Step]:
        """One from each distance at which it is different. With a lesser attack, it closes in as far as it can."""
        if not (walks := turn.walks_before(action.price)):
            return
        reach, closing = self.reach(target), 0
        if reach.favourite and reach.favourites_worth > self._worth_close_up(action, target):
            closing = now.distance - reach.favourite
        for needed in sorted({max(0, now.distance - each.range, blind) for its in action.strikes for each in its}):
            wanted = max(needed, closing)
            furthest, left = next((walk for walk in walks if walk.squares >= wanted), walks[-1])
            if furthest < needed:
                break
            squares = min(furthest, wanted)
            gap, sight = max(0, now.distance - squares), Sight.CLEAR.value if squares else now.sight
            there = self._as_it_matters(now._replace(distance=gap, sight=sight, moved=squares))
            if strikes := self._best_strikes(action, target, there, gap):
                once = sum(self._strikes_worth(each, target, there) * min(each.targets, crowd) for each in strikes)
                blows = tuple((each, self.blow(each, target, there)) for each in strikes)
                worth = round(once * self._times_in_a_turn(action, 1 + left.times_it_pays(action.price)), _DIGITS)
                yield Step(action, action.price.spends, squares, blows, left, left.stride < 0, worth)

    def _times_in_a_turn(self, action: Action, most: int) -> int:
        stocks = self.repertoire.supplies.stocks
        return min([most, *(stocks[place].size // amount for place, amount, _ in action.price.spends if amount)])

    def _boosts(self, turn: Allowance, now: Situation) -> Iterator[Step]:
        for boost in self.repertoire.boosts:
            if boost.becomes not in now.states and (left := turn.after(boost.price)):
                yield Step(boost, boost.price.spends, 0, (), left)

    def _approach(self, turn: Allowance, target: "Tactics", gap: int, blind: int) -> Iterator[Step]:
        """For when no attack can be made. One that is in range already goes nearer, in case that helps."""
        reach = self.reach(target)
        aim = reach.favourite or reach.longest
        if not aim or (wanted := max(gap - aim if gap > aim else gap - 1, blind)) <= 0:
            return
        if not self.repertoire.knows_its_speed and max(gap - (reach.longest or 0), blind) > 0:
            key = "forecast.no_speed" if self.profile.combat.moves else "forecast.no_moves"
            raise CannotForecast(say(key, name=self.profile.figures.name))
        if furthest := turn.walks[-1].squares:
            yield Step(None, (), min(furthest, wanted), (), None, is_the_last=True)


def _sparing(step: Step, lesser: list[Step], crowd: int) -> Step:
    """The cheaper things are free attacks, and weaker uses of the same item, that take no more of the turn."""
    if not (step.spends and step.action) or (crowd > 1 and any(strike.targets > 1 for strike, _ in step.blows)):
        return step
    costs, source, enough = step.action.price.costs, step.action.source, 0.0
    for other in lesser:
        if other.action and other.squares <= step.squares and other.action.price.costs.keys() <= costs.keys():
            is_weaker = other.action.source is source and _if_it_lands(other) < _if_it_lands(step)
            if is_weaker or not other.spends:
                enough = max(enough, _if_it_lands(other))
    return step._replace(needless_up_to=enough)


def _if_it_lands(step: Step) -> float:
    return round(sum(blow.mean_if_any for _, blow in step.blows), _DIGITS)
