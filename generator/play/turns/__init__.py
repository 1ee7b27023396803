"""The order of turns. Each way of ordering them has a module under methods/."""

from generator.play.turns.lineup import Lineup
from generator.play.turns.methods.awarded import awarded_turns
from generator.play.turns.methods.bag import bag_turns
from generator.play.turns.methods.drawn import drawn_turns
from generator.play.turns.methods.fixed import fixed_turns
from generator.play.turns.methods.rolled import rolled_turns
from generator.play.turns.slots import Turns
from generator.rules import initiative as ordering


def order_turns(lineup: Lineup) -> Turns:
    match initiative := lineup.encounter.game.initiative:
        case ordering.RolledInitiative():
            return rolled_turns(initiative, lineup)
        case ordering.FixedInitiative():
            return fixed_turns(initiative, lineup)
        case ordering.DrawnInitiative():
            return drawn_turns(initiative, lineup)
        case ordering.BagInitiative():
            return bag_turns(initiative, lineup)
        case ordering.AwardedInitiative():
            return awarded_turns(initiative, lineup)
