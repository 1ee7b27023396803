"""A bag of tokens in print. Its order is always new each round, so `RoundByRoundWording` says the rest."""

from generator.document.spans import Rich, small
from generator.pages.turns.wording import TurnWording
from generator.play.turns.methods.bag import tokens_of
from generator.play.turns.slots import Rounds, Slot
from generator.rules.initiative import BagInitiative
from generator.text.words import say


class BagWording(TurnWording):
    is_new_each_round = True

    def __init__(self, initiative: BagInitiative) -> None:
        self.initiative = initiative

    def prospects(self, group: Slot) -> Rich:
        return small(say("bag.tokens", count=tokens_of(self.initiative, group)))

    def key_to(self, rounds: Rounds) -> list[str]:
        return [say("bag.key")] if self.initiative.end_of_round else []

    def rule(self) -> str:
        return say("bag.rule_with_an_end" if self.initiative.end_of_round else "bag.rule")
