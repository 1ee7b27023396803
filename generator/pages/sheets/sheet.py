"""Character sheets, foes' sheets and blank sheets."""

from collections.abc import Sequence
from dataclasses import replace

from generator.document.blocks import Block, Header, SideBySide
from generator.document.documents import Document, Flow, footer_of, look_of
from generator.document.spans import WriteIn, joined, small
from generator.model.character import Character
from generator.pages.figures.phrases import Context
from generator.pages.sections import section_blocks
from generator.pages.sheets.stat_blocks import followers_blocks
from generator.pages.wording.captions import notes_heading
from generator.pages.wording.messages import under_heading
from generator.pages.wording.private import loot_line, private_notes
from generator.pages.wording.prose import prose_blocks
from generator.play.figures.character import CharacterFigures
from generator.play.tables.loot import Find
from generator.text.words import say


def reader_of(character: Character) -> str:
    if character.kind == "foe":
        return say("reader.gm")
    return character.player or say("reader.player", character=character.name)


def sheet(figures: CharacterFigures, loot: Sequence[Find], path: str) -> Document:
    """Only a foe's sheet shows its `loot` and secrets."""
    character, game = figures.character, figures.game
    context = Context(figures, health_style=character.settings.health_style)
    if character.kind == "foe":
        what, tag = say("document.foe_sheet"), say("page.gm_only")
        blocks = list(section_blocks(game.layout.foe_sheet, context))
        blocks += under_heading(say("private.heading"), private_notes(character, figures) + loot_line(loot, figures))
    else:
        what, tag = say("document.character_sheet"), game.name
        blocks = list(section_blocks(game.layout.sheet, context))
    if notes := character.notes if character.kind == "foe" else character.public_notes:
        blocks += [notes_heading(), *prose_blocks(notes, figures)]
    blocks = _beside_the_sidebar([*blocks, *followers_blocks(figures)])
    if figures.blank:
        what = say("document.blank_sheet")
        subtitle = joined("  ", ((*small(f"{label} "), WriteIn("phrase")) for label in game.layout.blank_subtitle))
    else:
        subtitle = context.fill(game.layout.subtitle)
    header = Header(character.name, subtitle, tag, portrait=character.portrait, tag_is_game=character.kind != "foe")
    return Document(
        path=path,
        kind="sheets",
        what=what,
        owner=character.name or game.name,
        reader=reader_of(character),
        for_gm=character.kind == "foe",
        footer=footer_of(game, character.settings),
        look=look_of(game, character.settings),
        parts=(Flow("sheet", header, tuple(blocks), game.layout.sheet_pages),),
    )


def _beside_the_sidebar(blocks: list[Block]) -> list[Block]:
    """What follows a sidebar goes on beside it, or it would wait for the longer of the two sides."""
    for place, block in enumerate(blocks):
        if isinstance(block, SideBySide) and block.is_sidebar:
            return [*blocks[:place], replace(block, right=(*block.right, *blocks[place + 1 :]))]
    return blocks
