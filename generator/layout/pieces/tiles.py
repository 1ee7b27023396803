"""The pages of the play-size map, with the marks for taping them together."""

from dataclasses import replace

from generator.document.documents import Document, Look, Tiles
from generator.layout.drawing.maps.terrain import terrain
from generator.layout.drawing.maps.view import MapView
from generator.layout.drawing.maps.walls import is_ground
from generator.layout.paper import pages as sheet
from generator.layout.paper.footers import FOOTER_ROOM, TURNED_FOOTER_MARGIN, UNPRINTABLE
from generator.layout.paper.inventory import JobItem, Spot, key_of
from generator.layout.pieces.tiling import tiles_of
from generator.layout.shapes import WHITE, Anchor, Area, Label, Shape, Stroke, line, polygon, rectangle
from generator.layout.text.labels import baseline_centred_on, label_ground, shortened_to_fit
from generator.model.maps.squares import Rectangle
from generator.model.themes.lengths import POINT
from generator.pages.wording.captions import join_caption, scale_caption, tile_caption

_BORDER_CLEARANCE = 0.25
_COORDINATE_LEFT = 1.3
_COORDINATE_TOP = 0.9
_MARK_WEIGHT = 0.3
_DIAMOND_REACH = 2.2
_JOIN_LABEL_ACROSS = 2.8
_JOIN_LABEL_DOWN = 4.2
_SCALE_BAR_INSET = 2.0
_SCALE_BAR_BELOW_MAP = 2.5
_SCALE_BAR_ROOM = 5.0
_SCALE_BAR_END = 1.0
_SCALE_LABEL_GAP = 2.0
_PIECE_MARGIN = 1.5
_PIECE_CLEARANCE = 0.5  # so that the line round it counts as its own
# As shares of a page.
_LARGEST_SECRET_PART_TO_MOVE = 0.7
_LARGEST_TILE_TO_MOVE = 0.35
_ANCHORS: dict[int, Anchor] = {1: "start", 0: "middle", -1: "end"}


def tiles_on_paper(part: Tiles, look: Look) -> list[Rectangle]:
    return tiles_of(part.map, *_squares_to_a_page(part, look))


def _squares_to_a_page(part: Tiles, look: Look) -> tuple[int, int]:
    side, margins = sheet.SQUARE_SIDES[part.square_size], 2 * (UNPRINTABLE + _BORDER_CLEARANCE)
    paper = sheet.paper_size(look)
    return int((paper.width - margins) // side), int((paper.height - margins) // side)


def tile_pages(document: Document, part: Tiles) -> list[sheet.CutPage]:
    tiles, (short, _) = tiles_on_paper(part, document.look), _squares_to_a_page(part, document.look)
    pages = [_TilePage(document, part, tile, landscape=tile.columns > short) for tile in tiles]
    is_a_whole_map = len(pages) == 1 and not part.caption
    return [page.as_a_piece(tiles) if page.is_small and not is_a_whole_map else page.among(tiles) for page in pages]


class _TilePage:
    def __init__(self, document: Document, part: Tiles, tile: Rectangle, landscape: bool) -> None:
        self.document = document
        self.part = part
        self.tile = tile
        self.theme = document.look.theme
        self.key = key_of(document.look, part)
        self.side = sheet.SQUARE_SIDES[part.square_size]
        self.size = sheet.paper_size(document.look, landscape)
        self.left = (self.size.width - tile.columns * self.side) / 2
        self.top = (self.size.height - tile.rows * self.side) / 2
        if self.top < FOOTER_ROOM and self.left < FOOTER_ROOM:
            self.top = UNPRINTABLE + _BORDER_CLEARANCE
        self.bottom = self.top + tile.rows * self.side
        self.view = MapView(tile, self.left, self.top, self.side)

    def among(self, tiles: list[Rectangle]) -> sheet.CutPage:
        page = sheet.cut_page(self.document, self.size, [], self._shapes(tiles), self._caption(tiles), self.bottom)
        return sheet.offered_whole(page, self.kind, self.key)

    def _shapes(self, tiles: list[Rectangle]) -> list[Shape]:
        trim_line = [sheet.cut_line(rectangle(*self.view.area), self.theme)] if len(tiles) > 1 else []
        shapes = [*trim_line, *terrain(self.part.map, self.view, self.document.look), *self._coordinates()]
        for number, other in enumerate(tiles, 1):
            shapes += self._join(other, number)
        return shapes + self._scale_check()

    def _caption(self, tiles: list[Rectangle]) -> str:
        if self.part.caption and len(tiles) == 1:
            return self.part.caption
        return tile_caption(tiles.index(self.tile) + 1, len(tiles), self.part.caption)

    @property
    def kind(self) -> str:
        if self.part.caption:
            return "secret_maps"
        return "blank_tiles" if self.part.map.is_blank else "maps"

    @property
    def is_small(self) -> bool:
        area, usable = self._piece_area(), sheet.usable_area(sheet.paper_size(self.document.look))
        share = _LARGEST_SECRET_PART_TO_MOVE if self.part.caption else _LARGEST_TILE_TO_MOVE
        fits = area.width <= usable.width and area.height <= usable.height
        return fits and area.width * area.height <= usable.width * usable.height * share

    def _piece_area(self) -> Area:
        area = self.view.area.inset(-_PIECE_MARGIN)
        return area._replace(height=area.height + self.theme.frames.caption_height)

    def as_a_piece(self, tiles: list[Rectangle]) -> sheet.CutPage:
        """A print job cuts it from a shared sheet."""
        area, theme = self._piece_area(), self.theme
        points, baseline = theme.drawings.coordinate_size, area.bottom - _PIECE_MARGIN
        caption = self._caption(tiles)
        whose = f"{caption} · {self.part.public_owner or self.document.owner}"
        whose = shortened_to_fit(whose, points, self.view.area.width, theme)
        shapes = [*self._shapes(tiles), sheet.cut_line(rectangle(*area), theme)]
        shapes.append(Label(self.left, baseline, whose, points, theme.colours.small_print, "start"))
        page = sheet.cut_page(self.document, self.size, [], shapes, caption, area.bottom)
        spot = Spot(area.centre[0], self.bottom - _PIECE_MARGIN)
        piece = JobItem(self.kind, self.key, spot, area.inset(-_PIECE_CLEARANCE), has_outline=True)
        return replace(page, job_items=(piece,))

    def _coordinates(self) -> list[Shape]:
        """In the first square of ground in each column and each row. A picture is left as it is."""
        battle_map, points, colours = self.part.map, self.theme.drawings.coordinate_size, self.theme.colours
        if battle_map.picture:
            return []
        ground = [square for square in self.tile.squares if is_ground(battle_map, square)]
        tops, lefts = {each.column: each for each in reversed(ground)}, {each.row: each for each in reversed(ground)}
        labels: list[Shape] = []
        for square in sorted({*tops.values(), *lefts.values()}):
            x, y = self.view.at(*square)
            baseline = y + _COORDINATE_TOP + points * POINT
            labels.append(Label(x + _COORDINATE_LEFT, baseline, str(square), points, colours.guides, "start"))
        return labels

    def _join(self, other: Rectangle, number: int) -> list[Shape]:
        """Half a diamond on the edge that two tiles share, if they do. Taped together, the halves meet."""
        tile = self.tile
        left, right = max(tile.column, other.column), min(tile.column + tile.columns, other.column + other.columns)
        top, bottom = max(tile.row, other.row), min(tile.row + tile.rows, other.row + other.rows)
        # `across` and `down` point from the edge into this tile.
        if left == right and top < bottom:
            across, down = (1 if left == tile.column else -1), 0
            x, y = self.view.at(left, (top + bottom) // 2 + 0.5)
        elif top == bottom and left < right:
            across, down = 0, (1 if top == tile.row else -1)
            x, y = self.view.at((left + right) // 2 + 0.5, top)
        else:
            return []
        dx, dy = _DIAMOND_REACH * across, _DIAMOND_REACH * down
        half = polygon((x - dy, y - dx), (x + dx, y + dy), (x + dy, y + dx))
        points, colours = self.theme.drawings.coordinate_size, self.theme.colours
        label_x, baseline = x + _JOIN_LABEL_ACROSS * across, baseline_centred_on(y + _JOIN_LABEL_DOWN * down, points)
        label = Label(label_x, baseline, join_caption(number), points, colours.guides, _ANCHORS[across])
        return [label_ground(label, self.theme), Stroke(half, _MARK_WEIGHT, colours.ink, WHITE), label]

    def _scale_check(self) -> list[Shape]:
        """A bar one square long, in whichever margin has room."""
        text, points, colours = scale_caption(self.part.square_size), self.theme.page.footer_size, self.theme.colours
        end = _SCALE_BAR_END
        if self.left >= FOOTER_ROOM and self.size.height - self.bottom < FOOTER_ROOM + _SCALE_BAR_ROOM:
            x, foot = self.size.width - UNPRINTABLE - _SCALE_BAR_INSET, self.size.height - TURNED_FOOTER_MARGIN
            head = foot - self.side
            bar = line(x, foot, x, head) + line(x - end, foot, x + end, foot) + line(x - end, head, x + end, head)
            baseline = baseline_centred_on(x, points)
            label = Label(baseline, head - _SCALE_LABEL_GAP, text, points, colours.guides, "start", turned=True)
        else:
            y = UNPRINTABLE + _SCALE_BAR_INSET if self.top >= FOOTER_ROOM else self.bottom + _SCALE_BAR_BELOW_MAP
            left, right = TURNED_FOOTER_MARGIN, TURNED_FOOTER_MARGIN + self.side
            bar = line(left, y, right, y) + line(left, y - end, left, y + end) + line(right, y - end, right, y + end)
            baseline = baseline_centred_on(y, points)
            label = Label(right + _SCALE_LABEL_GAP, baseline, text, points, colours.guides, "start")
        return [Stroke(bar, _MARK_WEIGHT, colours.ink), label]
