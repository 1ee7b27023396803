"""The order of turns. Each way of ordering them has a module, and a type for what it rolled."""

from generator.play.turns.lineup import Lineup
from generator.play.turns.methods.awarded import AwardedTurns, awarded_turns
from generator.play.turns.methods.bag import BagTurns, bag_turns
from generator.play.turns.methods.drawn import DrawnTurns, drawn_turns
from generator.play.turns.methods.fixed import FixedTurns, fixed_turns
from generator.play.turns.methods.rolled import RolledTurns, rolled_turns
from generator.rules.initiative import (
    AwardedInitiative,
    BagInitiative,
    DrawnInitiative,
    FixedInitiative,
    RolledInitiative,
)

Turns = RolledTurns | FixedTurns | DrawnTurns | BagTurns | AwardedTurns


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
