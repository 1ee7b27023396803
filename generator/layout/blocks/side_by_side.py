"""Two runs of blocks that each keep to their own side: a sheet's sidebar, or a box with a list beside it."""

from collections.abc import Sequence
from dataclasses import replace

from generator.document.blocks import Block, Columns, SideBySide
from generator.layout.blocks.tables.widths import SizedTable
from generator.layout.placed import Fill, Fit, PlacedColumns, RoomLeft
from generator.layout.space import Space

_FEWEST_LINES_TO_BEGIN_A_SIDEBAR = 20


def _gap(block: SideBySide, space: Space) -> float:
    return space.theme.columns.gap if block.is_sidebar or block.is_one_table else space.theme.boxes.gap


def spaces_of(block: SideBySide, space: Space) -> tuple[Space, Space]:
    gap = _gap(block, space)
    left = space.narrowed((space.width - gap) * block.left_share)
    return left, space.inset(left.width + gap)


def one_after_the_other(block: SideBySide, space: Space, fill: Fill) -> Sequence[Block]:
    """Its blocks, if they cannot stand side by side here. Otherwise nothing."""
    if block.is_sidebar and not (block.left and block.right):
        return [each.unsized() if isinstance(each, SizedTable) else each for each in block.blocks]
    left, right = spaces_of(block, space)
    if block.is_sidebar:
        is_too_narrow = min(left.width, right.width) < space.theme.columns.narrowest
        return (Columns(block.left), *block.right) if is_too_narrow else ()
    is_too_tall = max(fill(block.left, left).height, fill(block.right, right).height) > space.page_room
    return block.blocks if is_too_tall else ()


def fit_side_by_side(block: SideBySide, space: Space, room_left: RoomLeft, fill: Fill) -> Fit:
    left_space, right_space = spaces_of(block, space)
    left, right = fill(block.left, left_space), fill(block.right, right_space)
    if max(left.height, right.height) > room_left.height:
        may_begin = block.is_sidebar and room_left.height > _FEWEST_LINES_TO_BEGIN_A_SIDEBAR * space.line
        if not may_begin and not room_left.forced:
            return Fit(None, block)
        left = fill(block.left, left_space, room_left.height, must=True)
        right = fill(block.right, right_space, room_left.height, must=True)
    gap = _gap(block, space)
    placed = PlacedColumns(
        source=replace(block, left=left.sources, right=right.sources),
        outer_height=max(left.height, right.height),
        stacks=(left.placed, right.placed),
        widths=(round(left_space.width, 2), round(right_space.width + gap, 2)),
        gap=gap,
        top=0,
    )
    return Fit(placed, replace(block, left=left.rest, right=right.rest) if left.rest or right.rest else None)
