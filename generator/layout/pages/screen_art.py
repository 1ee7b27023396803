"""The side of the GM screen that the players see."""

from dataclasses import replace

from generator.document.documents import Look
from generator.layout.blocks.flow import fill
from generator.layout.drawing.artwork import VISTA_ASPECT, emblem, vista
from generator.layout.drawing.borders import frames
from generator.layout.paper.inventory import Size
from generator.layout.paper.pages import CutPage, Piece, bare_page
from generator.layout.shapes import Area
from generator.layout.space import Allowance, body_space
from generator.layout.text.lines import largest_fitting
from generator.pages.wording.captions import screen_title

_FRAME_INSET = 9.0
_FRAME_WEIGHT = 0.7
_INNER_FRAME_INSET = 11.0
_INNER_FRAME_WEIGHT = 0.25
_PICTURE_INSET = 14.0
_EMBLEM_SIDE = 30.0
_LONE_EMBLEM_SIDE = 62.0
_MOST_TITLE_LINES = 2


def players_side(title: str, number: int, size: Size, look: Look, allowance: Allowance) -> CutPage:
    """The first sheet has the title. The vista is mirrored on every other one, so that neighbours join up."""
    theme, paper = look.theme, Area(0, 0, *size)
    inner = paper.inset(_PICTURE_INSET)
    sky = inner._replace(height=inner.height - inner.width / VISTA_ASPECT)
    shapes = frames([paper.inset(_FRAME_INSET)], _FRAME_WEIGHT, look)
    shapes += frames([paper.inset(_INNER_FRAME_INSET)], _INNER_FRAME_WEIGHT, look)[:1]
    shapes += vista((sky.left, sky.bottom), sky.width, look, mirrored=number % 2 == 0)
    pieces = []
    if number == 1:
        shapes += emblem((sky.centre[0], sky.top + _EMBLEM_SIDE / 2), _EMBLEM_SIDE, look)
        name = screen_title(title)
        space = body_space(theme, sky.width, theme.text_size, allowance.stretch, compact=True)
        sizes = theme.cut_outs.screen_title_sizes
        lettered = space.at(space.points, theme.cut_outs.lettering)
        points = largest_fitting(name.text, lettered, sizes, _MOST_TITLE_LINES) or sizes[-1]
        filled = fill([name], space.at(points))
        top = (sky.top + _EMBLEM_SIDE + sky.bottom - filled.height) / 2
        pieces.append(Piece("title", sky.left, top, sky.width, filled.height, points, filled.placed, "centred"))
    else:
        shapes += emblem(sky.centre, _LONE_EMBLEM_SIDE, look)
    page = bare_page(size, pieces, shapes)
    # A sideways sheet that is flipped on its long edge has its back upside down.
    return _upside_down(page) if look.duplex == "long" else page


def _upside_down(page: CutPage) -> CutPage:
    pieces = (replace(each, top=page.drawing.height - each.top - each.height, upside_down=True) for each in page.pieces)
    return replace(page, pieces=tuple(pieces), drawing=replace(page.drawing, upside_down=True))
