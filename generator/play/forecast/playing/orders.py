"""The orders that a fight is played in: the printed one, or fresh ones where the table rolls."""

from dataclasses import replace
from typing import NamedTuple

from generator.core import limits
from generator.core.problems import Problems, Refused
from generator.play.combatants.combatant import Combatant
from generator.play.figures.game_figures import GameFigures
from generator.play.forecast.results import CannotForecast
from generator.play.turns import order_turns
from generator.play.turns.lineup import Lineup
from generator.play.turns.rounds import ambush_round
from generator.play.turns.slots import Rounds, TurnOrder, Turns
from generator.rules.initiative import AwardedInitiative, FixedInitiative, LastResort
from generator.text.words import say

_FIGHTS_TO_A_FRESH_ORDER = 10
_FIGHTS_TO_A_FRESH_DEAL = 40  # which is an order for each round
_MOST_FRESH_ROLLS = 50_000


class Moment(NamedTuple):
    members: tuple[Combatant, ...]
    declared: bool = False  # all pick their targets before anyone rolls
    at_once: bool = False  # whoever drops in it still acts


Round = tuple[Moment, ...]


class Order(NamedTuple):
    opening: tuple[Round, ...]
    repeating: tuple[Round, ...]


def is_left_to_the_table(lineup: Lineup) -> bool:
    is_rolled = not isinstance(lineup.encounter.game.initiative, AwardedInitiative | FixedInitiative)
    return is_rolled and lineup.encounter.settings.players_roll


def orders_of(lineup: Lineup, runs: int) -> list[Order]:
    """For that many fights to go through in turn."""
    turns = _rolled(lineup, 1)
    if not is_left_to_the_table(lineup):
        return [_order(turns.rounds or (_first(turns.orders[0], lineup), turns.orders[0]), turns, lineup)]
    rounds = len(turns.combats[0]) if turns.combats else 1
    wanted = runs // (_FIGHTS_TO_A_FRESH_DEAL if turns.combats else _FIGHTS_TO_A_FRESH_ORDER)
    most = _MOST_FRESH_ROLLS // (rounds * len(lineup.combatants))
    turns = _rolled(lineup.reseeded("forecast"), max(1, min(wanted, most)))
    combats = turns.combats or tuple((order, order) for order in turns.orders)
    return [_order((_first(first, lineup), *later), turns, lineup) for first, *later in combats]


def _rolled(lineup: Lineup, orders: int) -> Turns:
    """With rounds enough for the last to arrive. Each has rolls of its own, so those that are printed stay the same."""
    encounter, rules = lineup.encounter, lineup.rules
    rounds = min(max(lineup.round_count, _last_arrival(lineup) + 1), limits.FORECAST_ROUNDS)
    settings = replace(encounter.settings, players_roll=False)
    encounter = replace(encounter, settings=settings, orders=orders, variants=0, rounds=rounds)
    # A foe who is taken out to ease the fight may be one whom the encounter names.
    unheard = GameFigures(encounter.game, rules.house_rules, encounter.where, Problems())
    try:
        with rules.problems.apart() as reported:
            turns = order_turns(replace(lineup, encounter=encounter, rules=unheard))
    except Refused:
        raise CannotForecast(say("forecast.no_order")) from None
    if any(problem.severity == "error" for problem in reported):
        raise CannotForecast(say("forecast.no_order"))
    return turns


def _last_arrival(lineup: Lineup) -> int:
    return max(each.entry.arrives for each in lineup.combatants)


def _first(order: TurnOrder, lineup: Lineup) -> TurnOrder:
    with lineup.rules.problems.apart():
        ambush = ambush_round(order, lineup)
    return order if ambush is None else ambush


def _order(rounds: Rounds, turns: Turns, lineup: Lineup) -> Order:
    """Past the last round, those come again that have everybody in them."""
    has_no_order = isinstance(lineup.encounter.game.initiative, AwardedInitiative) and not turns.holder
    every = tuple(_all_at_once(order) if has_no_order else _moments(order) for order in rounds)
    opening = min(max(1, _last_arrival(lineup) - 1), len(every) - 1)
    return Order(every[:opening], every[opening:])


def _all_at_once(order: TurnOrder) -> Round:
    return (Moment(tuple(member for slot in order for member in slot.members), at_once=True),)


def _moments(order: TurnOrder) -> Round:
    moments: list[Moment] = []
    tied: tuple[Combatant, ...] = ()
    for slot in (slot for slot in order if slot.turn):
        if slot.tie is LastResort.AT_ONCE:
            tied += slot.members
        elif tied:
            moments.append(Moment((*tied, *slot.members), at_once=True))
            tied = ()
        elif slot.together:
            moments.append(Moment(slot.members, declared=True))
        else:
            moments += (Moment((member,)) for member in slot.members)
    return (*moments, *(Moment((member,)) for member in tied))
