"""What an encounter's own file says of its players, which is on none of their sheets."""

from generator.names import fold
from generator.pages.blocks import Block, Heading
from generator.pages.messages import titled
from generator.pages.phrases import Context
from generator.pages.prose import prose_blocks
from generator.pages.spans import bold, joined, plain
from generator.play.combatant import Combatant
from generator.play.fight import Fight
from generator.problems import Source
from generator.words import say


def party_notes(fight: Fight) -> list[Block]:
    blocks: list[Block] = []
    for player in fight.players:
        said = prose_blocks(player.entry.notes, fight.rules) + _item_text(player, fight.encounter.where.source)
        if said and player.copy == 1:
            blocks += [Heading(bold(player.character.name), "name"), *said]
    return [Heading(plain(say("fight.party_notes"))), *blocks] if blocks else []


def _item_text(player: Combatant, file: Source) -> list[Block]:
    blocks: list[Block] = []
    for items in player.figures.items.values():
        for item in items:
            if item.where.source == file:
                texts = (Context(item).show(item.get(fold(field.id))) for field in item.item_list.text_fields)
                blocks += titled(f"{item.name}.", joined(" · ", texts))
    return blocks
