"""What only the GM may read about a character or a find."""

from collections.abc import Iterable

from generator.model.character import Character
from generator.pages.blocks import Block
from generator.pages.markdown import spans_of
from generator.pages.spans import Rich, Ticks, joined, plain, small
from generator.pages.wording import labelled, sentence
from generator.play.loot import Find
from generator.words import say


def private_notes(character: Character, with_morale: bool = True) -> list[Block]:
    blocks = labelled("private.tactics", spans_of(character.tactics))
    if with_morale:
        blocks += labelled("private.morale", spans_of(character.morale))
    blocks += labelled("private.secret", spans_of(character.secret))
    for items in character.items.values():
        for item in items:
            blocks += labelled("private.item_secret", spans_of(item.secret), item=item.name)
    return blocks


def find_name(find: Find) -> str:
    return find.loot.name if find.count is None else f"{find.count} × {find.loot.name}"


def find_text(find: Find) -> Rich:
    loot = find.loot
    name = f"{find_name(find)}:" if loot.text else find_name(find)
    parts: list[Rich] = [(Ticks(1),), plain(name), spans_of(loot.text)]
    if find.carried_by:
        parts.append(small(say("loot.carrier", name=find.carried_by)))
    if loot.secret:
        parts.append(sentence("private.secret", text=spans_of(loot.secret)))
    return joined(" ", parts)


def loot_line(finds: Iterable[Find]) -> list[Block]:
    return labelled("private.loot", joined("  ", map(find_text, finds)))
