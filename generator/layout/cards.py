"""Laying cards out on sheets, with their backs."""

import math
from collections.abc import Sequence

from generator.layout.card_faces import CARD_HEIGHT, CARD_WIDTH, Face, faces_of
from generator.layout.drawing.shapes import Point, Shape, Stroke, grid, line, rectangle
from generator.layout.flow import fill
from generator.layout.paper import UNPRINTABLE, CutPage, Piece, cut_line, cut_page, fold_line, paper_size
from generator.layout.space import Allowance, body_space
from generator.pages.captions import backs_caption, card_back
from generator.pages.documents import Deck, Document

_CUT_MARK_DOWN = 3.0
_CUT_MARK_ACROSS = 2.0
_CUT_MARK_WEIGHT = 0.3


def deck_pages(document: Document, deck: Deck, allowance: Allowance) -> list[CutPage]:
    theme, sheet = document.look.theme, _CardSheet(document, deck, allowance)
    faces = [face for card in (*deck.cards, *deck.spares[:1]) for face in faces_of(card, theme, allowance)]
    for spare in deck.spares[1:]:
        more, free_places = faces_of(spare, theme, allowance), -len(faces) % sheet.capacity
        if len(more) > free_places:
            break
        faces += more
    starts = range(0, len(faces), sheet.capacity)
    return [page for start in starts for page in sheet.pages(faces[start : start + sheet.capacity], start + 1)]


class _CardSheet:
    """Where cards go on a sheet: nine upright, or four sideways with each back beside its front."""

    def __init__(self, document: Document, deck: Deck, allowance: Allowance) -> None:
        self.document = document
        self.deck = deck
        self.allowance = allowance
        self.theme = document.look.theme
        is_folded = deck.backs == "fold"
        self.size = paper_size(document, landscape=is_folded)
        self.across, down = (2, 2) if is_folded else (3, 3)
        self.capacity = self.across * down
        self.pitch = 2 * CARD_WIDTH if is_folded else CARD_WIDTH
        self.left = (self.size.width - self.across * self.pitch) / 2
        self.top = (self.size.height - down * CARD_HEIGHT) / 2
        self.bottom = self.top + down * CARD_HEIGHT + _CUT_MARK_DOWN

    def pages(self, faces: Sequence[Face], first_number: int) -> list[CutPage]:
        """One sheet's fronts, and its backs if they are printed on the other side."""
        numbered = list(enumerate(faces))
        fronts = [self._front(f"card-{first_number + place}", face, self._corner(place)) for place, face in numbered]
        guides = self._cutting_guides(len(faces))
        if self.deck.backs == "none":
            return [self._page(fronts, guides, self.deck.caption)]
        corners = [self._behind(self._corner(place)) for place in range(len(faces))]
        backs = [self._back(f"back-{first_number + place}", face, corners[place]) for place, face in numbered]
        borders = self._back_borders(corners)
        if self.deck.backs == "fold":
            creases = fold_line("".join(line(x, y, x, y + CARD_HEIGHT) for x, y in corners), self.theme)
            return [self._page(fronts + backs, [*guides, borders, creases], self.deck.caption)]
        return [self._page(fronts, guides, self.deck.caption), self._page(backs, [borders], backs_caption())]

    def _page(self, pieces: list[Piece], shapes: list[Shape], caption: str) -> CutPage:
        return cut_page(self.document, self.size, pieces, shapes, caption, self.bottom)

    def _corner(self, place: int) -> Point:
        row, column = divmod(place, self.across)
        return self.left + column * self.pitch, self.top + row * CARD_HEIGHT

    def _behind(self, corner: Point) -> Point:
        """Where a card's back must be printed."""
        x, y = corner
        if self.deck.backs == "fold":
            return x + CARD_WIDTH, y
        if self.deck.backs == "short":
            return x, self.size.height - y - CARD_HEIGHT
        return self.size.width - x - CARD_WIDTH, y

    def _front(self, identifier: str, face: Face, corner: Point) -> Piece:
        (x, y), padding = corner, self.theme.card_faces.padding
        width, height = CARD_WIDTH - 2 * padding, CARD_HEIGHT - 2 * padding
        return Piece(identifier, x + padding, y + padding, width, height, face.points, face.blocks, "card")

    def _back(self, identifier: str, face: Face, corner: Point) -> Piece:
        (x, y), look, points = corner, self.theme.card_faces, self.theme.text_size
        inset = look.back_inset + look.back_padding
        space = body_space(self.theme, CARD_WIDTH - 2 * inset, points, self.allowance.stretch, compact=True)
        name = fill([card_back(face.card)], space)
        top = y + (CARD_HEIGHT - name.height) / 2
        upside_down = self.deck.backs == "short"
        return Piece(
            identifier, x + inset, top, space.width, name.height, points, name.placed, "card centred", upside_down
        )

    def _back_borders(self, corners: list[Point]) -> Stroke:
        inset = self.theme.card_faces.back_inset
        width, height = CARD_WIDTH - 2 * inset, CARD_HEIGHT - 2 * inset
        path = "".join(rectangle(x + inset, y + inset, width, height) for x, y in corners)
        return Stroke(path, self.theme.card_faces.back_rule, self.theme.colours.ink)

    def _cutting_guides(self, count: int) -> list[Shape]:
        """Dashes between the cards, and solid marks in the margin as far as a printer can reach."""
        xs = [self.left + column * self.pitch for column in range(min(self.across, count) + 1)]
        ys = [self.top + row * CARD_HEIGHT for row in range(math.ceil(count / self.across) + 1)]
        down = min(_CUT_MARK_DOWN, self.top - UNPRINTABLE)
        across = min(_CUT_MARK_ACROSS, self.left - UNPRINTABLE)
        marks = [line(x, ys[0] - down, x, ys[0]) + line(x, ys[-1], x, ys[-1] + down) for x in xs]
        marks += [line(xs[0] - across, y, xs[0], y) + line(xs[-1], y, xs[-1] + across, y) for y in ys]
        return [cut_line(grid(xs, ys), self.theme), Stroke("".join(marks), _CUT_MARK_WEIGHT, self.theme.colours.ink)]
