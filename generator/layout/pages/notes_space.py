"""Ruling what is left of a page or panel, to write on."""

from dataclasses import replace

from generator.document.blocks import Heading, Lines, SideBySide
from generator.layout.blocks.flow import fill
from generator.layout.blocks.pictures import ruled_lines_in
from generator.layout.blocks.side_by_side import spaces_of
from generator.layout.placed import Filled, Placed, PlacedColumns
from generator.layout.space import Space
from generator.pages.wording.captions import notes_heading


def ruled_for_notes(above: Filled, space: Space, room: float) -> tuple[Placed, ...]:
    """The lines get a heading, unless they follow on from notes already."""
    headings = [block for block in above.sources if isinstance(block, Heading) and block.style != "name"]
    follows_notes = bool(headings) and headings[-1].text == notes_heading().text
    heading = fill([] if follows_notes else [notes_heading()], space, at_top=not above.placed)
    count = ruled_lines_in(room - heading.height, space)
    return heading.placed + fill([Lines(count)], space).placed if count > 0 else ()


def ends_in_a_sidebar(page: Filled) -> bool:
    last = page.sources[-1] if page.placed else None
    return isinstance(last, SideBySide) and last.is_sidebar


def with_notes_ruled(page: Filled, space: Space, room: float, runs_on: bool = False) -> tuple[Placed, ...]:
    """A page's blocks, with lines in the `room` below them. A sidebar and what is beside it each get their own.

    If the page `runs_on`, the longer of the two was cut short, and lines there would seem to end it.
    """
    if not ends_in_a_sidebar(page):
        return page.placed + ruled_for_notes(page, space, room)
    *above, last = page.placed
    assert isinstance(last, PlacedColumns) and isinstance(last.source, SideBySide)
    stacks = []
    longest = max(Filled(stack).height for stack in last.stacks)
    for stack, inner in zip(map(Filled, last.stacks), spaces_of(last.source, space), strict=True):
        if runs_on and stack.height == longest:
            stacks.append(stack)
            continue
        stacks.append(Filled(stack.placed + ruled_for_notes(stack, inner, room + last.outer_height - stack.height)))
    height = max(stack.height for stack in stacks)
    return *above, replace(last, stacks=tuple(stack.placed for stack in stacks), outer_height=height)
