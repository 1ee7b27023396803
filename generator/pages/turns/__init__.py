"""The order of turns in print. Each way of ordering them has a class that words it."""

from generator.pages.turns.methods.awarded import AwardedWording
from generator.pages.turns.methods.bag import BagWording
from generator.pages.turns.methods.drawn import DrawnWording
from generator.pages.turns.methods.fixed import FixedWording
from generator.pages.turns.methods.rolled import RolledWording
from generator.pages.turns.round_by_round import RoundByRoundWording
from generator.pages.turns.wording import TurnWording
from generator.play.fights.fight import Fight
from generator.play.figures.game_figures import GameFigures
from generator.rules import initiative as ordering


def method_wording(rules: GameFigures) -> TurnWording:
    match initiative := rules.game.initiative:
        case ordering.RolledInitiative():
            return RolledWording(initiative, rules)
        case ordering.FixedInitiative():
            return FixedWording(initiative, rules)
        case ordering.DrawnInitiative():
            return DrawnWording(initiative, rules)
        case ordering.BagInitiative():
            return BagWording(initiative)
        case ordering.AwardedInitiative():
            return AwardedWording(initiative)


def turn_wording(fight: Fight) -> TurnWording:
    method = method_wording(fight.rules)
    return RoundByRoundWording(method) if fight.turns.groups else method
