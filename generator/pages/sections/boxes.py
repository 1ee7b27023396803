"""Sections of boxes that a layout arranges."""

from generator.document.blocks import Block, Box, Boxes
from generator.document.spans import WriteIn, joined, plain
from generator.pages.figures import tracks
from generator.pages.figures.phrases import Context
from generator.play.figures.tracks import track_state
from generator.rules.sections import BoxesSection, BoxLayout, in_even_rows
from generator.text.names import fold
from generator.text.words import say

_LINES_FOR_A_NIGHTS_SUMS = 3
_SHARE_FOR_THE_MOST = 0.3  # of a track's width, when the rest is for writing in


def boxes_blocks(section: BoxesSection, context: Context) -> list[Block]:
    wanted = (layout for layout in section.boxes if context.figures.holds(layout.when, context.variables))
    # A track may be two boxes, which stay in one row.
    sets = [boxes for layout in wanted if (boxes := _boxes(layout, context))]
    rows = in_even_rows(sets, section.most_in_a_row or len(sets)) if sets else []
    return [Boxes(tuple(box for boxes in row for box in boxes)) for row in rows]


def _boxes(layout: BoxLayout, context: Context) -> list[Box]:
    label, note, game = context.fill(layout.label), context.fill(layout.note), context.owner.game
    if not layout.track:
        value = context.fill(layout.value)
        return [Box(label, value, note, layout.width, layout.shield)] if value or not layout.needs_a_value else []
    state = track_state(context.owner, next(track for track in game.tracks if fold(track.id) == layout.track))
    if not state.applies:
        return []
    if not tracks.takes_a_box(state, game, context.health_style, on_a_sheet=not context.compact):
        most = tracks.MOST_TICKS if context.compact else tracks.MOST_TICKS_ON_A_SHEET
        return [Box(label or context.track_label(state), tracks.track_ticks(state, most), note, layout.width)]
    if context.compact:
        sums = tracks.box_for_sums(state, on_a_card=True)
        return [Box(label or context.track_label(state), sums, note, layout.width)]
    size = context.show(state.size, ("bare",))
    now = joined(" ", (plain(say("track.now")), tracks.what_is_left(state)))
    room = (WriteIn("nothing", state.track.id, _LINES_FOR_A_NIGHTS_SUMS),)
    return [
        Box(label or plain(state.track.label), size, note, layout.width * _SHARE_FOR_THE_MOST),
        Box(now, room, share=layout.width * (1 - _SHARE_FOR_THE_MOST)),
    ]
