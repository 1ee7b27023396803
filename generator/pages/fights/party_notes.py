"""What a fight's or a scene's own file says of its players, which is on none of their sheets."""

from generator.core.problems import Source
from generator.document.blocks import Block
from generator.document.spans import joined, plain
from generator.model.encounter import RosterEntry
from generator.pages.figures.phrases import Context
from generator.pages.wording.messages import titled, under_heading, under_name
from generator.pages.wording.private import loot_line, private_notes
from generator.pages.wording.prose import prose_blocks
from generator.play.combatants.combatant import Combatant
from generator.play.fights.fight import Fight
from generator.play.figures.game_figures import GameFigures
from generator.play.scenes.scene import RolledScene
from generator.text.names import fold
from generator.text.words import say


def party_notes(fight: Fight) -> list[Block]:
    blocks: list[Block] = []
    for player in (player for player in fight.players if player.copy == 1):
        said = prose_blocks(player.entry.notes, fight.rules) + _item_text(player, fight.encounter.where.source)
        blocks += under_name(player.character.name, said)
    return under_heading(say("fight.party_notes"), blocks)


def scenes_party_notes(rolled: RolledScene) -> list[Block]:
    blocks, rules = [], rolled.rules
    for entry, finds in zip(rolled.scene.party, rolled.party_finds, strict=True):
        if entry.as_written:
            said = prose_blocks(entry.notes, rules) + secrets_written_in(entry, rules) + loot_line(finds, rules)
            blocks += under_name(entry.as_written.name, said)
    return under_heading(say("screen.party"), blocks)


def secrets_written_in(entry: RosterEntry, rules: GameFigures) -> list[Block]:
    return private_notes(entry.as_written, rules) if entry.as_written else []


def _item_text(player: Combatant, file: Source) -> list[Block]:
    """One who has a file of their own may be given a bare name too, which their sheet lacks."""
    blocks: list[Block] = []
    for key, item_list in player.figures.game.written_lists.items():
        bare = []
        for item in (item for item in player.figures.items[key] if item.where.source == file):
            texts = (Context(item).show(item.get(fold(field.id))) for field in item.item_list.text_fields)
            if text := joined(" · ", texts):
                blocks += titled(f"{item.name}.", text)
            elif player.entry.changes_to and item.item.listed:
                bare.append(item.name)
        blocks += titled(f"{item_list.label}.", plain(", ".join(bare)))
    return blocks
