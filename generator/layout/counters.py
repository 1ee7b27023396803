"""What stands for a combatant on the table: tents, flat tokens and standees, a row at a time."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from generator.layout.blocks.paragraphs import gap_below_paragraph
from generator.layout.drawing.labels import label_width, size_to_fit
from generator.layout.drawing.shapes import Label, Shape, Stroke, grid, line
from generator.layout.drawing.terrain import team_outline
from generator.layout.flow import fill
from generator.layout.paper import Piece, cut_line, fold_line
from generator.layout.space import body_space
from generator.layout.text import largest_fitting
from generator.model.theme import Theme
from generator.pages.blocks import Block, Image
from generator.pages.captions import standee_blocks, tent_blocks, token_name
from generator.pages.documents import Token
from generator.pages.spans import bold

TENT_WIDTH = 46.0
TENT_SIDE = 41.0
_TENT_PADDING = 3.5
_TENT_NAME_PADDING = 4.0
_LONGEST_TENT_NAME = 90
_SHORT_TENT_NAME = 30
_LINES_FOR_A_SHORT_NAME = 2
_LINES_FOR_A_LONG_NAME = 4

STANDEE_SIDE = 34.0
STANDEE_FOOT = 9.0
_STANDEE_PADDING = 1.0
_LONGEST_STANDEE_NAME = 14
_SHORTEST_NAME = 4

_TOKEN_GAP = 1.0
_TOKEN_OUTLINE = 0.4
_POINTED_OUTLINE_INSET = 0.8  # a third team's corners reach past its radius
_LONGEST_TOKEN_NAME = 16
# As shares of a token's side.
_TOKEN_NAME_WIDTH = 0.72
_TOKEN_MARK_WIDTH = 0.85
# From a token's centre.
_TOKEN_NAME_BASELINE = 6.6
_TOKEN_MARK_BASELINE = 2.0
_PORTRAIT_MARK_BASELINE = 3.4
_PORTRAIT_WIDTH = 12.0
_PORTRAIT_HEIGHT = 11.0


class RowPlace(NamedTuple):
    left: float
    top: float
    square: float  # the side of a square on the map
    first: int  # how many came in the rows before


class Drawn(NamedTuple):
    pieces: list[Piece]
    shapes: list[Shape]


class _Area(NamedTuple):
    left: float
    top: float
    width: float
    height: float


def _centred(
    identifier: str, blocks: Sequence[Block], area: _Area, points: float, theme: Theme, upside_down: bool = False
) -> Piece:
    space = body_space(theme, area.width, points, compact=True)
    filled = fill(blocks, space)
    # The gap under the last block is not seen, so it does not count towards the middle.
    nudge = gap_below_paragraph(space) / 2
    top = area.top + (area.height - filled.height) / 2 + (-nudge if upside_down else nudge)
    return Piece(identifier, area.left, top, area.width, filled.height, points, filled.placed, "centred", upside_down)


def _both_sides(
    identifier: str,
    blocks_for: Callable[[int], Sequence[Block]],
    longest: int,
    back: _Area,
    points: float,
    theme: Theme,
) -> list[Piece]:
    """Either side of a fold, the upper one upside down. `blocks_for` cuts the name to a length, until it fits."""
    space = body_space(theme, back.width, points, compact=True)
    while longest > _SHORTEST_NAME and fill(blocks_for(longest), space).height > back.height:
        longest -= 1
    blocks, front = blocks_for(longest), back._replace(top=back.top + back.height)
    return [
        _centred(f"{identifier}-0", blocks, back, points, theme, upside_down=True),
        _centred(f"{identifier}-1", blocks, front, points, theme),
    ]


def _tent_size(token: Token, theme: Theme) -> float:
    name, look = token_name(token, _LONGEST_TENT_NAME), theme.cut_outs
    sizes = look.portrait_tent_sizes if token.portrait else look.tent_sizes
    most_lines = _LINES_FOR_A_SHORT_NAME if len(name) < _SHORT_TENT_NAME else _LINES_FOR_A_LONG_NAME
    space = body_space(theme, TENT_WIDTH - 2 * _TENT_NAME_PADDING, theme.text_size)
    return largest_fitting(bold(name), space, sizes, most_lines) or sizes[-1]


def tents(tokens: Sequence[Token], place: RowPlace, theme: Theme) -> Drawn:
    xs = [place.left + number * TENT_WIDTH for number in range(len(tokens) + 1)]
    ridge = place.top + TENT_SIDE
    pieces = []
    for number, token in enumerate(tokens):
        back = _Area(xs[number] + _TENT_PADDING, place.top, TENT_WIDTH - 2 * _TENT_PADDING, TENT_SIDE)
        identifier, points = f"tent-{place.first + number}", _tent_size(token, theme)
        pieces += _both_sides(identifier, partial(tent_blocks, token), _LONGEST_TENT_NAME, back, points, theme)
    cuts = cut_line(grid(xs, [place.top, ridge + TENT_SIDE]), theme)
    return Drawn(pieces, [cuts, fold_line(line(xs[0], ridge, xs[-1], ridge), theme)])


def standees(tokens: Sequence[Token], place: RowPlace, theme: Theme) -> Drawn:
    xs = [place.left + number * place.square for number in range(len(tokens) + 1)]
    creases = [place.top + STANDEE_FOOT + number * STANDEE_SIDE for number in range(3)]
    pieces = []
    for number, token in enumerate(tokens):
        back = _Area(xs[number] + _STANDEE_PADDING, creases[0], place.square - 2 * _STANDEE_PADDING, STANDEE_SIDE)
        wanted = theme.cut_outs.portrait_mark_size if token.portrait else theme.cut_outs.standee_mark_size
        points = size_to_fit(token.mark, wanted, place.square * _TOKEN_MARK_WIDTH, theme, bold=True)
        identifier = f"standee-{place.first + number}"
        pieces += _both_sides(identifier, partial(standee_blocks, token), _LONGEST_STANDEE_NAME, back, points, theme)
    cuts = cut_line(grid(xs, [place.top, creases[-1] + STANDEE_FOOT]), theme)
    return Drawn(pieces, [cuts, fold_line("".join(line(xs[0], y, xs[-1], y) for y in creases), theme)])


def flat_tokens(tokens: Sequence[Token], place: RowPlace, theme: Theme) -> Drawn:
    look, ink, side = theme.cut_outs, theme.colours.ink, place.square
    drawn, outlines = Drawn([], []), ""
    for number, token in enumerate(tokens):
        x, y = place.left + number * (side + _TOKEN_GAP) + side / 2, place.top + side / 2
        radius = (side - _TOKEN_OUTLINE) / 2 - (_POINTED_OUTLINE_INSET if token.team > 1 else 0)
        outlines += team_outline(token.team, x, y, radius)
        name = _name_on_token(token, side * _TOKEN_NAME_WIDTH, theme)
        drawn.shapes.append(Label(x, y + _TOKEN_NAME_BASELINE, name, look.name_size, ink))
        if token.portrait:
            area = _Area(x - _PORTRAIT_WIDTH / 2, y - _PORTRAIT_HEIGHT, _PORTRAIT_WIDTH, _PORTRAIT_HEIGHT)
            identifier = f"token-{place.first + number}"
            drawn.pieces.append(_centred(identifier, [Image(token.portrait, "token")], area, theme.text_size, theme))
            baseline, wanted = y + _PORTRAIT_MARK_BASELINE, look.portrait_mark_size
        else:
            baseline, wanted = y + _TOKEN_MARK_BASELINE, look.mark_size
        points = size_to_fit(token.mark, wanted, side * _TOKEN_MARK_WIDTH, theme, bold=True)
        drawn.shapes.append(Label(x, baseline, token.mark, points, ink, bold=True))
    drawn.shapes.append(Stroke(outlines, _TOKEN_OUTLINE, ink))
    return drawn


def _name_on_token(token: Token, width: float, theme: Theme) -> str:
    names = [token_name(token, longest) for longest in range(_LONGEST_TOKEN_NAME, 0, -1)]
    return next((name for name in names if label_width(name, theme.cut_outs.name_size, theme) <= width), names[-1])
