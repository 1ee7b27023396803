"""The entries of a library list that the foes can inflict."""

import re
from collections.abc import Sequence

from generator.formula.figure import members_of, shown
from generator.pages.blocks import Block, Paragraph
from generator.pages.phrases import Context
from generator.pages.spans import bold, joined, small
from generator.play.figures import Figures
from generator.play.game_figures import ItemFigures
from generator.rules.sections import GlossarySection
from generator.words import listing, say

_LONGEST_CLAUSE = 60


def glossary_blocks(section: GlossarySection, context: Context) -> list[Block]:
    foes = members_of(context.variables["foes"].value) if "foes" in context.variables else ()
    texts = [
        (foe.name, f"{item.figures.name}. {shown(item.figures.get('text').value)}")
        for foe in foes
        if isinstance(foe, Figures)
        for item in Context(foe).repeated(section.each)
        if "text" in item.figures.schema.definitions
    ]
    table = context.figures.owner
    blocks: list[Block] = []
    for entry in context.glossaries.get(section.list_id, ()):
        names = dict.fromkeys(name for name, text in texts if _mentions(text, entry.name, section.ignore_after))
        if names:
            title = bold(entry.name) + small(say("screen.inflicted_by", names=listing(list(names))))
            text = context.show(ItemFigures(entry, table.game.lists[section.list_id], table).get("text"))
            blocks.append(Paragraph(joined("\n", (title, text))))
    return blocks


def _mentions(text: str, name: str, ignore_after: Sequence[str]) -> bool:
    for found in re.finditer(rf"\b{re.escape(name)}\b", text, re.IGNORECASE):
        before = text[max(0, found.start() - _LONGEST_CLAUSE) : found.start()]
        clause = re.split(r"[.;:]", before)[-1].lower().replace("’", "'")
        # In "isn't blinded, deafened or stunned", the words before the list govern all of it.
        clause = re.sub(r"(\w+,\s+)*(\w+,? or\s+|or\s+)?$", "", clause).rstrip()
        if not any(clause.endswith(words.lower()) for words in ignore_after):
            return True
    return False
