"""Blocks in a border: stat blocks and handouts."""

from dataclasses import replace

from generator.layout.placed import Fill, Filled, Fit, PlacedFrame, PlacedHeading, Vacancy
from generator.layout.space import Space
from generator.model.theme import FrameLook
from generator.pages.blocks import Frame

_FEWEST_LINES_TO_BEGIN_A_LONG_FRAME = 12


def fit_frame(frame: Frame, space: Space, vacancy: Vacancy, fill: Fill) -> Fit:
    """It is divided only if no page could hold it whole."""
    look: FrameLook = getattr(space.theme.frames, frame.style)
    edges = look.padding_top + look.padding_bottom + 2 * look.rule
    around = edges + space.theme.frames.gap
    inner = space.inset(2 * (look.padding_side + look.rule))
    inner = inner._replace(compact=space.compact or frame.style == "foe", page_room=space.page_room - edges)

    def framed(filled: Filled, least_height: float) -> PlacedFrame:
        title = filled.placed[0]
        assert isinstance(title, PlacedHeading)
        source, height = replace(frame, blocks=filled.sources[1:]), max(filled.height, least_height) + around
        return PlacedFrame(source, height, frame.style, title.text, filled.placed, least_height)

    contents = (frame.title, *frame.blocks)
    whole = framed(fill(contents, inner), look.least_height)
    if whole.outer_height <= vacancy.room:
        return Fit(whole)
    fits_a_page = whole.outer_height <= space.page_room
    if not vacancy.forced and (fits_a_page or vacancy.room < _FEWEST_LINES_TO_BEGIN_A_LONG_FRAME * space.line):
        return Fit(None, frame)
    part = fill(contents, inner, vacancy.room - around, must=True)
    title_again = replace(frame.title, continued=True)
    rest = tuple(block for block in part.rest if block != title_again)
    return Fit(framed(part, 0), replace(frame, title=title_again, blocks=rest) if rest else None)
