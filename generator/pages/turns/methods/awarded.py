"""Awarded initiative in print."""

from generator.document.blocks import Block
from generator.document.spans import plain
from generator.pages.turns.wording import TurnWording, sprung_by
from generator.pages.wording.messages import titled
from generator.play.fights.fight import Fight
from generator.rules.initiative import AwardedInitiative
from generator.text.words import listing, say


class AwardedWording(TurnWording):
    def __init__(self, initiative: AwardedInitiative) -> None:
        self.label = initiative.label

    def above_roster(self, fight: Fight) -> list[Block]:
        return sprung_by(fight)

    def summary(self, fight: Fight) -> list[Block]:
        holders = listing([combatant.name for combatant in fight.turns.holder])
        return titled(self.label, plain(holders and say("turns.held_by", names=holders)))

    def rule(self) -> str:
        return say("turns.rule_awarded")
