"""Fitting a card's blocks on one face, or on as few as will hold them."""

from typing import NamedTuple

from generator.layout.flow import fill
from generator.layout.placed import Filled, Placed
from generator.layout.space import Allowance, Space, body_space
from generator.model.theme import Theme
from generator.pages.blocks import notes_in
from generator.pages.captions import continued_card_header
from generator.pages.documents import Card
from generator.pages.footnotes import card_footnote

# Poker size.
CARD_WIDTH = 63.0
CARD_HEIGHT = 88.0


class Face(NamedTuple):
    card: Card
    points: float
    blocks: tuple[Placed, ...]


def _faces_in(card: Card, space: Space, room: float) -> list[Face]:
    footnote = fill(card_footnote(notes_in(card.blocks)), space)
    faces: list[Face] = []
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
        faces.append(Face(card, space.points, blocks))
        header, rest = continued_card_header(card, len(faces) + 1), body.rest
    return faces


def faces_of(card: Card, theme: Theme, allowance: Allowance) -> list[Face]:
    """In the largest type that needs the fewest."""
    padding = theme.card_faces.padding
    room = (CARD_HEIGHT - 2 * padding) * allowance.fullness
    sizes = theme.sizes.roomy_card + theme.sizes.card if card.roomy else theme.sizes.card
    ways = []
    for points in sizes:
        space = body_space(theme, CARD_WIDTH - 2 * padding, points, allowance.stretch, compact=True)
        ways.append(_faces_in(card, space, room))
        if len(ways[-1]) == 1:
            break
    return min(ways, key=len)
