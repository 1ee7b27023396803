"""The part of a sheet that a print job may fill with pieces."""

from generator.layout.paper.inventory import Size
from generator.layout.pieces.card_faces import CARD_HEIGHT
from generator.layout.shapes import Area

_SIDE_MARGIN = 10.5
_END_MARGIN = 11.5
_ROWS_OF_CARDS = 3  # for which a short paper gives up its margins


def usable_area(paper: Size) -> Area:
    height = max(paper.height - 2 * _END_MARGIN, _ROWS_OF_CARDS * CARD_HEIGHT)
    return Area(_SIDE_MARGIN, (paper.height - height) / 2, paper.width - 2 * _SIDE_MARGIN, height)
