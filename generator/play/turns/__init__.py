"""The order of turns. Each way of ordering them has a module under methods/."""

from generator.play.turns.lineup import Lineup
from generator.play.turns.methods.awarded import awarded_turns
from generator.play.turns.methods.bag import bag_turns
from generator.play.turns.methods.drawn import drawn_turns
from generator.play.turns.methods.fixed import fixed_turns
from generator.play.turns.methods.rolled import rolled_turns
from generator.play.turns.slots import Turns
from generator.rules.initiative import (
    AwardedInitiative,
    BagInitiative,
    DrawnInitiative,
    FixedInitiative,
    RolledInitiative,
)


def order_turns(lineup: Lineup) -> Turns:
    match initiative := lineup.encounter.game.initiative:
        case RolledInitiative():
            return rolled_turns(initiative, lineup)
        case FixedInitiative():
            return fixed_turns(initiative, lineup)
        case DrawnInitiative():
            return drawn_turns(initiative, lineup)
        case BagInitiative():
            return bag_turns(initiative, lineup)
        case AwardedInitiative():
            return awarded_turns(initiative, lineup)
