"""Handouts, in their three styles."""

from collections import Counter
from collections.abc import Sequence
from itertools import count

from generator.core.digests import digest
from generator.document.blocks import Block, Frame, Handout, Heading, Image, Paragraph, Row, Table
from generator.document.spans import bold, plain, shortened, words_of
from generator.model.text import Passage
from generator.pages.wording.markdown import blocks_of, spans_of
from generator.pages.wording.prose import metric_if_wanted
from generator.play.figures.game_figures import GameFigures
from generator.text.words import say

_LONGEST_IN_A_CAPTION = 28


def passage_blocks(passage: Passage) -> list[Block]:
    blocks: list[Block] = [Image(passage.picture)] if passage.picture else []
    blocks += blocks_of(passage.text, passage.pictures)
    if passage.table:
        heading, *rows = (tuple(map(spans_of, row)) for row in passage.table)
        blocks.append(Table(heading, tuple(map(Row, rows))))
    return blocks


def letter_titles(handouts: Sequence[Passage]) -> list[str]:
    """What stands for each one's name where the players can see it. Empty for one that shows its own."""
    is_nameless = [each.style == "letter" and bool(each.text or each.picture or each.table) for each in handouts]
    key, numbers = "handout.numbered_letter" if sum(is_nameless) > 1 else "handout.letter", count(1)
    return [say(key, number=next(numbers)) if nameless else "" for nameless in is_nameless]


def handout_frames(handouts: Sequence[Passage], owner: str, players: int, rules: GameFigures) -> list[Frame]:
    frames = []
    earlier: Counter[str] = Counter()
    for handout in handouts:
        blocks, whole = metric_if_wanted(passage_blocks(handout), rules), repr(handout)
        copies = range(handout.copies or max(1, players))
        frames += [handout_frame(handout, owner, (earlier[whole], copy), blocks) for copy in copies]
        earlier[whole] += 1
    return frames


def handout_frame(handout: Passage, owner: str, copy: tuple[int, int], contents: Sequence[Block]) -> Frame:
    """`copy` tells it from others that read the same."""
    title, blocks = _in_its_style(handout, list(contents))
    names = (handout.name, owner)
    caption = " · ".join(shortened(name, _LONGEST_IN_A_CAPTION) for name in names)
    key = digest(repr((names, handout.style, blocks, *copy)))
    return Frame(title, tuple(blocks), "handout", handout=Handout(handout.style, caption, key))


def _in_its_style(handout: Passage, blocks: list[Block]) -> tuple[Heading, list[Block]]:
    """A letter is all in one hand, and has no title unless that is all there is."""
    if handout.style == "poster":
        return Heading(plain(handout.name), "banner"), blocks
    if handout.style == "plain":
        return Heading(bold(handout.name), "name"), blocks
    if not blocks:
        blocks.insert(0, Heading(plain(handout.name)))
    return Heading(()), [_by_hand(block) for block in blocks]


def _by_hand(block: Block) -> Block:
    """Headings and quotations have lettering of their own, which a letter does without."""
    if isinstance(block, Heading):
        return Paragraph(bold(words_of(block.text)))
    if isinstance(block, Paragraph) and block.style == "aloud":
        return Paragraph(block.text)
    return block
