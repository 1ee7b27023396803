"""Rolled initiative in print."""

from generator.dice.rolls import Dice
from generator.document.blocks import Block, Header, Heading, Paragraph
from generator.document.documents import Card
from generator.document.spans import Rich, big, joined, plain, small
from generator.pages.figures.phrases import SMALL, Context
from generator.pages.turns.ranked import RankedWording
from generator.pages.wording.formulas import in_words_of
from generator.play.fights.fight import Fight
from generator.play.turns.slots import Slot, Spare
from generator.rules.initiative import RolledInitiative
from generator.text.numerals import show_number
from generator.text.words import say

_ROWS_ON_A_SPARE = 7


class RolledWording(RankedWording):
    heading_key = "turns.rolled_heading"
    initiative: RolledInitiative

    def terms(self) -> list[str]:
        dice = self.initiative.dice
        return [dice.printed if isinstance(dice, Dice) else in_words_of(dice, self.rules.game), *super().terms()]

    def working(self, slot: Slot) -> Rich:
        if slot.roll is None:
            return self.prospects(slot)
        if self.ranking.value or slot.advantage:
            roll = show_number(slot.roll)
            if slot.advantage:
                roll = say("turns.advantage" if slot.advantage > 0 else "turns.disadvantage", roll=roll)
            return joined(" ", (small(roll), self._bonus(slot)))
        return () if isinstance(self.initiative.dice, Dice) else self.prospects(slot)

    def prospects(self, group: Slot) -> Rich:
        return joined(" ", (small(group.dice.printed if group.dice else ""), self._bonus(group)))

    def _bonus(self, slot: Slot) -> Rich:
        return Context(slot.leader.figures).show(slot.bonus, ("term", "bare"), SMALL) if self.ranking.value else ()

    def spare_cards(self, fight: Fight) -> list[Card]:
        return [self._spare_card(number, spare) for number, spare in enumerate(fight.turns.spares, 1)]

    def _spare_card(self, number: int, spare: Spare) -> Card:
        blocks: list[Block] = [self.unnumbered_table(spare.order, max(0, _ROWS_ON_A_SPARE - len(spare.order)))]
        if ties := self.tie_notes(spare.order):
            blocks.append(Paragraph(small(" ".join(ties))))
        if spare.foe_rolls:
            advice = say("deck.each_roll_with_bonus" if self.ranking.value else "deck.each_roll", dice=self.terms()[0])
            rolls = " · ".join(map(show_number, spare.foe_rolls))
            blocks += [Heading(plain(say("deck.foe_rolls"))), Paragraph(small(f"{advice}\n") + big(rolls))]
        header = Header(say("deck.spare", number=number), plain(say("deck.spare_advice")), style="card")
        return Card(header, tuple(blocks), self.label, kind="spare_cards")
