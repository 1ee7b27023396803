"""One combatant taking its turns."""

import math
from bisect import bisect
from collections.abc import Callable, Sequence
from operator import attrgetter

from generator.core import limits
from generator.play.forecast.abilities.blows import Blow, Result
from generator.play.forecast.abilities.repertoire import Strike
from generator.play.forecast.playing.allowance import Allowance
from generator.play.forecast.playing.body import Body
from generator.play.forecast.playing.gaps import Gap
from generator.play.forecast.playing.tactics import Step, Tactics
from generator.play.maps.sight import Sight

_CLEAR = Sight.CLEAR.value
_HEALTH_LEFT = attrgetter("left")
_STEPS_IN_A_TURN = range(limits.TURNS_EACH)


class Team:
    def __init__(self) -> None:
        self.members: list[Fighter] = []  # those who have arrived
        self.targets: list[Fighter] = []  # its enemies who are here and standing
        self.standing = 0  # of its members


class Fighter(Body):
    def __init__(self, tactics: Tactics, team: Team, is_of_the_party: bool, random: Callable[[], float]) -> None:
        super().__init__(tactics.profile, random)
        self.tactics, self.team, self.is_of_the_party = tactics, team, is_of_the_party
        self.is_here, self.advanced = False, 0
        self.hostile_teams: list[Team] = []
        self._cures, self._most_targets = tactics.repertoire.cures, tactics.most_targets
        self._minds_hurt = "hurt" in tactics.profile.combat.minds
        self._gaps: dict[Fighter, Gap] = {}
        # How many squares must be closed for its favourite attack on each enemy, and for any.
        self._short_of_its_best: dict[Fighter, float] = {}
        self._short_of_any: dict[Fighter, float] = {}
        self._most_short: float = 0

    def face(self, enemy: "Fighter", gap: Gap) -> None:
        favourite, _, longest = self.tactics.reach(enemy.tactics)
        self._gaps[enemy] = gap
        self._short_of_any[enemy] = max(gap.squares - longest, gap.blind) if longest else math.inf
        self._short_of_its_best[enemy] = max(gap.squares - favourite, gap.blind) if favourite else math.inf
        self._most_short = max(self._most_short, self._short_of_its_best[enemy])

    def come_in(self) -> None:
        """On arriving, or on being healed from nothing."""
        self.team.standing += 1
        for team in self.hostile_teams:
            team.targets.append(self)

    def has_dropped_now(self) -> None:
        self.team.standing -= 1
        for team in self.hostile_teams:
            team.targets.remove(self)

    def take_turn(self, declared: "Fighter | None" = None) -> None:
        if self.has_upkeep or self.states:
            self.start_turn()
            if not self.can_act:
                self.end_turn()
                return
        if not self._cures:
            self._attack_with(self.tactics.turn, declared)
        elif left := self._attack_with(self._heal(self.tactics.turn, self._fallen()), declared):
            self._heal(left, self._badly_hurt())
        if self.ending:
            self.end_turn()

    def act_between_turns(self) -> None:
        if self.left and self.is_here and self.can_act:
            self._attack_with(self.tactics.between_turns, None)

    def pick(self, turn: Allowance) -> "Fighter":
        """The party takes the weakest that it can get at, and the others take any."""
        targets = self.team.targets
        stride = self.advanced + turn.stride
        if stride < self._most_short:
            short = self._short_of_its_best
            targets = [each for each in targets if short[each] <= stride + each.advanced] or self._further_off(stride)
        if self.is_of_the_party:
            return min(targets, key=_HEALTH_LEFT)
        return targets[int(self.random() * len(targets))]

    def _further_off(self, stride: int) -> list["Fighter"]:
        """Those in reach of any attack, or else the nearest."""
        short, targets = self._short_of_any, self.team.targets
        in_reach = [each for each in targets if short[each] <= stride + each.advanced]
        return in_reach or [min(targets, key=lambda each: short[each] - each.advanced)]

    def _attack_with(self, turn: Allowance, declared: "Fighter | None") -> Allowance | None:
        """Gives what is left of the turn. An attack that was declared on someone who has since dropped is lost."""
        targets, target, was_standing = self.team.targets, declared, self.left
        for _ in _STEPS_IN_A_TURN:
            if target is None or not target.left:
                if declared or not targets:
                    break
                target = self.pick(turn)
            for step in self._steps(turn, target):
                if not step.spends or (target.left > step.needless_up_to and self.can_pay(step.spends)):
                    break
            else:
                break
            self._take(step, target)
            if step.is_the_last or not step.left or (was_standing and not self.left):
                return step.left
            turn = step.left
        return turn

    def _steps(self, turn: Allowance, target: "Fighter") -> tuple[Step, ...]:
        squares, blind, sight = self._gaps[target]
        if closed := self.advanced + target.advanced:
            squares = squares - closed if squares > closed else 0
            blind = blind - closed if blind > closed else 0
            sight = _CLEAR
        crowd = min(len(self.team.targets), self._most_targets) if self._most_targets > 1 else 1
        hurt = self.health - self.left if self._minds_hurt else 0
        now = squares, sight, 0, hurt, self.states, target.states, self.team.standing < 2
        return self.tactics.steps(turn, target.tactics, now, blind, crowd)

    def _take(self, step: Step, target: "Fighter") -> None:
        action, spends, squares, blows, _, _, _, _ = step
        self.advanced += squares
        if spends:
            self.pay(spends)
        for strike, blow in blows:
            if strike.targets == 1 and target.left:
                self._strike(blow, target)
            else:
                self._strike_around(strike, target, squares)
        if action and action.backlash:
            self.suffer(action.backlash)
        if action and action.becomes:
            self.enter(action.becomes, 0)

    def _strike_around(self, strike: Strike, target: "Fighter", moved: int) -> None:
        """At each that an area catches, or at another once the target has dropped."""
        others = [each for each in self.team.targets if each is not target and self._reaches(each, strike)]
        if self.is_of_the_party:
            others.sort(key=_HEALTH_LEFT)
        else:
            others.sort(key=lambda _: self.random())
        for each in ([target, *others] if target.left else others)[: strike.targets]:
            (squares, _, sight), closed = self._gaps[each], self.advanced + each.advanced
            distance, hurt = max(0, squares - closed), self.health - self.left if self._minds_hurt else 0
            now = distance, _CLEAR if closed else sight, moved, hurt, self.states, each.states, self.team.standing < 2
            self._strike(self.tactics.blow_at(strike, each.tactics, now), each)

    def _reaches(self, target: "Fighter", strike: Strike) -> bool:
        squares, blind, _ = self._gaps[target]
        return max(squares - strike.range, blind) <= self.advanced + target.advanced

    def _strike(self, blow: Blow, target: "Fighter") -> None:
        if (result := blow.results[bisect(blow.bounds, self.random())]) is None:
            return
        _, spread, state, sticks, ends, additions = result
        damage = spread.totals[bisect(spread.bounds, self.random())]
        if additions:
            damage = self._with_additions(damage, result, target)
        if damage:
            target.suffer(damage)
        if state and target.left and self.random() < sticks:
            target.enter(state, ends)

    def _with_additions(self, damage: int, result: Result, target: "Fighter") -> int:
        """Nothing is spent on a blow that is enough already."""
        for ways in result.additions:
            for spread, spends in ways:
                if damage < target.left and self.can_pay(spends):
                    self.pay(spends)
                    damage += spread.totals[bisect(spread.bounds, self.random())]
                    break
        return damage

    def _fallen(self) -> list["Fighter"]:
        if self.team.standing == len(self.team.members):
            return []
        return [each for each in self.team.members if not each.left and each.profile.can_rise and each.tactics.strikes]

    def _badly_hurt(self) -> list["Fighter"]:
        return [each for each in self.team.members if 0 < 2 * each.left <= each.health and each.tactics.strikes]

    def _heal(self, turn: Allowance, needy: Sequence["Fighter"]) -> Allowance:
        """In the first way that it can pay for. Gives what is left of the turn."""
        if not (needy and self.left):
            return turn
        weakest_first = sorted(needy, key=_HEALTH_LEFT)
        for price, amount, most, only_itself in self._cures:
            patients = [each for each in needy if each is self] if only_itself else weakest_first[:most]
            if patients and (left := turn.after(price)) and self.can_pay(price.spends):
                self.pay(price.spends)
                for patient in patients:
                    patient._regain(amount.totals[bisect(amount.bounds, self.random())])
                return left
        return turn

    def _regain(self, healed: int) -> None:
        if healed and not self.left:
            self.come_in()
        self.left = min(self.health, self.left + healed)
