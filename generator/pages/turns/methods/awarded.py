"""Awarded initiative in print."""

from generator.document.blocks import Block
from generator.document.spans import plain
from generator.pages.turns.wording import TurnWording
from generator.pages.wording.messages import labelled, titled
from generator.pages.wording.terms import side_name
from generator.play.fights.fight import Fight
from generator.rules.initiative import AwardedInitiative
from generator.text.words import listing, say


class AwardedWording(TurnWording):
    def __init__(self, initiative: AwardedInitiative) -> None:
        self.label = initiative.label

    def roster_heading(self, fight: Fight) -> str:
        return say("turns.awarded_heading")

    def above_roster(self, fight: Fight) -> list[Block]:
        ambush = fight.encounter.ambush
        return labelled("turns.sprung_by", plain(side_name(ambush.text))) if ambush else []

    def summary(self, fight: Fight) -> list[Block]:
        return titled(self.label, plain(listing([combatant.name for combatant in fight.turns.holder])))

    def rule(self) -> str:
        return say("turns.rule_awarded")
