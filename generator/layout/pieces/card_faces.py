"""Fitting a card's blocks on one face, or on as few as will hold them."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from generator.document.blocks import Block, Heading, Paragraph, Table, notes_in
from generator.document.documents import Card
from generator.layout.blocks.flow import fill
from generator.layout.paper.pages import CARD_HEIGHT, CARD_WIDTH
from generator.layout.placed import Filled, Placed
from generator.layout.space import Allowance, Space, body_space
from generator.layout.text.breaks import sentence_breaks
from generator.model.themes.theme import Theme
from generator.pages.wording.captions import card_pointer, continued_card_header
from generator.pages.wording.footnotes import card_footnote

_MOST_BLOCKS_TRIED = 40  # no card holds as many
_SENTENCES_IN_BRIEF = 2  # an attack's roll, and its damage


class CardFace(NamedTuple):
    card: Card
    points: float
    blocks: tuple[Placed, ...]


def _faces_in(card: Card, space: Space, room: float) -> list[CardFace]:
    footnote = fill(card_footnote(notes_in(card.blocks)), space)
    faces: list[CardFace] = []
    header, rest = card.header, card.blocks
    owes_footnote = False
    while not faces or rest or owes_footnote:
        top = fill([header], space)
        below_header = room - top.height
        body = fill(rest, space._replace(page_room=below_header), below_header - footnote.height, must=True)
        # A continued card has a shorter header, so what overflows the first may yet fit there.
        if not faces and body.height > below_header:
            body = Filled(rest=rest)
        blocks = top.placed + body.placed
        owes_footnote = owes_footnote or bool(body.notes)
        if owes_footnote and (body.height + footnote.height <= below_header or not body.placed):
            blocks, owes_footnote = blocks + footnote.placed, False
        faces.append(CardFace(card, space.points, blocks))
        header, rest = continued_card_header(card, len(faces) + 1), body.rest
    return faces


def _whole(card: Card, blocks: Sequence[Block], space: Space) -> Filled:
    return fill((card.header, *blocks, *card_footnote(notes_in(blocks))), space)


def _item_named(block: Block) -> str:
    return block.about if isinstance(block, Paragraph) else ""


def _with_only(card: Card, kept: dict[int, Block]) -> list[Block]:
    """The kept blocks under their headings, and then a line that says where the others are."""
    blocks: list[Block] = []
    heading: list[Block] = []
    for place, block in enumerate(card.blocks):
        if isinstance(block, Heading):
            heading = [block]
        elif place in kept:
            blocks += [*heading, kept[place]]
            heading = []
    left_off = (block for place, block in enumerate(card.blocks) if kept.get(place) != block)
    return [*blocks, card_pointer(card, [_item_named(block) for block in left_off if not isinstance(block, Heading)])]


def _short_forms(block: Block) -> list[Block]:
    """The best first: an item's opening sentences, or a table with one row fewer each time."""
    if isinstance(block, Table):
        counts = range(min(len(block.rows), _MOST_BLOCKS_TRIED), 0, -1)
        return [replace(block, rows=block.rows[:count]) for count in counts]
    if isinstance(block, Paragraph) and block.about:
        openings = [head for head, _ in islice(sentence_breaks(block.text), _SENTENCES_IN_BRIEF)]
        if len(openings) == _SENTENCES_IN_BRIEF:
            return [replace(block, text=openings[-1])]
    return [block]


def _abridged(card: Card, space: Space, room: float) -> CardFace:
    """Each block in brief, in order, and then each in full while there is room."""
    places = [place for place, block in enumerate(card.blocks) if not isinstance(block, Heading)]
    kept: dict[int, Block] = {}

    def keep_first_that_fits(place: int, forms: list[Block]) -> None:
        for form in forms:
            if _whole(card, _with_only(card, kept | {place: form}), space).height <= room:
                kept[place] = form
                return

    for place in places[:_MOST_BLOCKS_TRIED]:
        keep_first_that_fits(place, _short_forms(card.blocks[place]))
    for place in [place for place in kept if kept[place] != card.blocks[place]]:
        keep_first_that_fits(place, [card.blocks[place]])
    return CardFace(card, space.points, _whole(card, _with_only(card, kept), space).placed)


def faces_of(card: Card, theme: Theme, allowance: Allowance) -> list[CardFace]:
    """In the largest type that needs the fewest. A card that can point to the rest has only one."""
    padding = theme.card_faces.padding
    room = (CARD_HEIGHT - 2 * padding) * allowance.fullness
    spaces = [
        body_space(theme, CARD_WIDTH - 2 * padding, points, allowance.stretch, compact=True)
        for points in (theme.sizes.roomy_card + theme.sizes.card if card.roomy else theme.sizes.card)
    ]
    for space in spaces:
        whole = _whole(card, card.blocks, space._replace(page_room=room))
        if whole.height <= room:
            return [CardFace(card, space.points, whole.placed)]
    if card.rest_is_on:
        nearly_smallest = spaces[max(0, len(spaces) - 2)]
        return [_abridged(card, nearly_smallest._replace(page_room=room), room)]
    return min((_faces_in(card, space._replace(whole_sentences=True), room) for space in spaces), key=len)
