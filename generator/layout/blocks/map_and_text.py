"""The GM's map with its distances beside it."""

import math

from generator.document.blocks import MapAndText
from generator.layout.blocks.paragraphs import gap_above_heading, heading_look
from generator.layout.blocks.pictures import KEY_RIGHT_EDGE, key_pieces
from generator.layout.drawing.maps.key import key_margin
from generator.layout.placed import Fill, PlacedColumns
from generator.layout.space import Space

_LARGEST_SHARE_FOR_THE_MAP = 0.48
_SMALLEST_SQUARE = 3.6
_NARROWEST_MAP_COLUMN = 68.0


def map_beside_text(block: MapAndText, space: Space, at_top: bool, fill: Fill) -> PlacedColumns | None:
    """None if the map needs the whole width, or has nothing to stand beside."""
    theme, key = space.theme, block.key
    edges = key_margin(theme) + KEY_RIGHT_EDGE
    largest_square = (space.width * _LARGEST_SHARE_FOR_THE_MAP - edges) / key.shown.columns
    if not block.beside or largest_square < space.enlarged(_SMALLEST_SQUARE) or len(key_pieces(key, theme)) > 1:
        return None
    # When the text is tightened the map shrinks too, but only half as fast.
    square = min(largest_square, theme.drawings.map_square_beside_text * math.sqrt(space.points / theme.text_size))
    left = space.narrowed(max(_NARROWEST_MAP_COLUMN, edges + key.shown.columns * square))
    right = space.inset(left.width + theme.columns.gap)
    if right.width < theme.columns.narrowest:
        return None
    under_the_text = (fill((block.heading, key), left), fill((*block.beside, *block.either), right))
    under_the_map = (fill((block.heading, key, *block.either), left), fill(block.beside, right))
    stacks = min(under_the_text, under_the_map, key=lambda way: max(stack.height for stack in way))
    top = 0 if at_top else gap_above_heading(heading_look(block.heading, space), space)
    return PlacedColumns(
        source=block,
        outer_height=top + max(stack.height for stack in stacks),
        stacks=tuple(stack.placed for stack in stacks),
        widths=(round(left.width, 2), round(right.width + theme.columns.gap, 2)),
        gap=theme.columns.gap,
        top=round(top, 2),
    )
