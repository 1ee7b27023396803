"""Ruling what is left of a page or panel, to write on."""

from generator.layout.blocks.pictures import ruled_lines_in
from generator.layout.flow import fill
from generator.layout.placed import Filled, Placed
from generator.layout.space import Space
from generator.pages.blocks import Heading, Lines
from generator.pages.captions import notes_heading


def ruled_for_notes(above: Filled, space: Space, room: float) -> tuple[Placed, ...]:
    """The lines get a heading, unless they follow on from notes already."""
    headings = [block for block in above.sources if isinstance(block, Heading) and block.style != "name"]
    follows_notes = bool(headings) and headings[-1].text == notes_heading().text
    heading = fill([] if follows_notes else [notes_heading()], space, at_top=not above.placed)
    count = ruled_lines_in(room - heading.height, space)
    return heading.placed + fill([Lines(count)], space).placed if count > 0 else ()
