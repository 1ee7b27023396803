"""The order of turns in print. Each way of ordering them has a class that words it."""

from generator.pages.turns.awarded import AwardedWording
from generator.pages.turns.fixed import FixedWording
from generator.pages.turns.rolled import RolledWording
from generator.pages.turns.wording import TurnWording
from generator.rules.initiative import AwardedInitiative, FixedInitiative, Initiative, RolledInitiative


def turn_wording(initiative: Initiative) -> TurnWording:
    match initiative:
        case RolledInitiative():
            return RolledWording(initiative)
        case FixedInitiative():
            return FixedWording(initiative)
        case AwardedInitiative():
            return AwardedWording(initiative)
