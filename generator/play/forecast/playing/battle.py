"""A fight that is ready to be played again and again."""

from collections.abc import Callable, Iterator, Mapping
from itertools import chain, cycle, islice, permutations
from random import Random
from typing import NamedTuple

from generator.core import limits
from generator.model.encounter import PARTY
from generator.play.combatants.combatant import Combatant
from generator.play.forecast.playing.fighter import Fighter, Team
from generator.play.forecast.playing.gaps import Gaps
from generator.play.forecast.playing.orders import Moment, Order, Round, orders_of
from generator.play.forecast.playing.tactics import Tactics
from generator.play.turns.lineup import Lineup

_SEEDS = 2**64
_Played = Fighter | Callable[[], None]  # one's own turn, or one that several share


class Ending(NamedTuple):
    is_won: bool
    rounds: int  # 0 if neither side could finish the other


class Battle:
    def __init__(self, lineup: Lineup, tactics: Mapping[Combatant, Tactics], gaps: Gaps, runs: int) -> None:
        # Python promises that `random` gives the same numbers from the same seed in every version.
        random = Random(lineup.roller("forecast", 0, "", 0).below(_SEEDS)).random
        self._teams = {name: Team() for name in (PARTY, *(each.team for each in lineup.combatants))}
        self.fighters = {
            each: Fighter(tactics[each], self._teams[each.team], each.team == PARTY, random)
            for each in lineup.combatants
        }
        self._arrivals: dict[int, list[Fighter]] = {}
        for combatant, fighter in self.fighters.items():
            fighter.hostile_teams = [team for team in self._teams.values() if team is not fighter.team]
            self._arrivals.setdefault(combatant.entry.arrives, []).append(fighter)
        for one, other in permutations(lineup.combatants, 2):
            if one.team != other.team:
                self.fighters[one].face(self.fighters[other], gaps.between(one, other))
        self._party = self._teams[PARTY]
        self._last_foe_arrives = max(each.entry.arrives for each in lineup.combatants if each.team != PARTY)
        self._last_friend_arrives = max(each.entry.arrives for each in lineup.combatants if each.team == PARTY)
        self._interrupters = [each for each in self.fighters.values() if each.tactics.acts_between_turns]
        self._orders = cycle([self._prepared(order) for order in orders_of(lineup, runs)])

    def _prepared(self, order: Order) -> tuple[list[list[_Played]], list[list[_Played]]]:
        def played(moments: Round) -> list[_Played]:
            return [self._played(moment) for moment in moments]

        return list(map(played, order.opening)), list(map(played, order.repeating))

    def _played(self, moment: Moment) -> _Played:
        members = [self.fighters[member] for member in moment.members]
        if moment.at_once:
            return lambda: _act_at_once(members)
        return (lambda: _act_together(members)) if moment.declared else members[0]

    def set_up(self) -> None:
        for team in self._teams.values():
            team.members, team.targets, team.standing = [], [], 0
        for fighter in self.fighters.values():
            fighter.stand_afresh()
            fighter.is_here, fighter.advanced = False, 0

    def play(self) -> Ending:
        """From however `set_up`, and any change since, has left everyone."""
        party, interrupters = self._party, self._interrupters
        for number, turns in enumerate(self._rounds(), 1):
            if number in self._arrivals:
                _arrive(self._arrivals[number])
            for turn in turns:
                if not (party.standing and party.targets) and (ending := self._ending(number)):
                    return ending
                if not isinstance(turn, Fighter):
                    turn()
                elif turn.left and turn.is_here:
                    turn.take_turn()
                    for other in interrupters:
                        if other.team is not turn.team:
                            other.act_between_turns()
            if not (party.standing and party.targets) and (ending := self._ending(number)):
                return ending
        return Ending(False, 0)

    def _rounds(self) -> Iterator[list[_Played]]:
        opening, repeating = next(self._orders)
        return islice(chain(opening, cycle(repeating)), limits.FORECAST_ROUNDS)

    def _ending(self, number: int) -> Ending | None:
        """None while the side that has nobody standing has someone still to come."""
        if not self._party.standing:
            return Ending(False, number) if number >= self._last_friend_arrives else None
        return Ending(True, number) if number >= self._last_foe_arrives else None


def _arrive(fighters: list[Fighter]) -> None:
    for fighter in fighters:
        fighter.is_here = True
        fighter.team.members.append(fighter)
        if fighter.left:
            fighter.come_in()


def _ready(fighters: list[Fighter]) -> list[Fighter]:
    return [each for each in fighters if each.left and each.is_here]


def _act_at_once(fighters: list[Fighter]) -> None:
    for fighter in _ready(fighters):
        fighter.take_turn()


def _act_together(fighters: list[Fighter]) -> None:
    declared = [(each, each.pick(each.tactics.turn) if each.team.targets else None) for each in _ready(fighters)]
    for fighter, target in declared:
        fighter.take_turn(target)
