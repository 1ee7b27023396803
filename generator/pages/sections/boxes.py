"""Sections of boxes: those that a layout arranges, and the stats."""

from generator.formula.figure import Missing, shown
from generator.names import fold
from generator.pages.blocks import Block, Box, Boxes, Paragraph
from generator.pages.phrases import BOLD, Context
from generator.pages.spans import Rich, joined, plain, small
from generator.pages.tracks import MOST_TICKS, MOST_TICKS_ON_A_SHEET, track_ticks
from generator.play.tracks import track_state
from generator.rules.definitions import Definition
from generator.rules.sections import BoxesSection, BoxLayout, in_even_rows

_STATS_IN_A_ROW = 9


def boxes_blocks(section: BoxesSection, context: Context) -> list[Block]:
    wanted = (layout for layout in section.boxes if context.figures.holds(layout.when, context.variables))
    boxes = tuple(box for layout in wanted if (box := _box(layout, context)))
    return [Boxes(boxes)] if boxes else []


def _box(layout: BoxLayout, context: Context) -> Box | None:
    label, note = context.fill(layout.label), context.fill(layout.note)
    if not layout.track:
        return Box(label, context.fill(layout.value), note, layout.width)
    track = next(track for track in context.owner.game.tracks if fold(track.id) == layout.track)
    state = track_state(context.owner, track)
    if not state.applies:
        return None
    most = MOST_TICKS if context.compact else MOST_TICKS_ON_A_SHEET
    return Box(label or context.track_label(state), track_ticks(state, most), note, layout.width)


def stats_blocks(context: Context) -> list[Block]:
    stats = context.owner.stats
    if context.compact:
        line = joined(" · ", (_stat_in_a_line(stat, context) for stat in stats))
        return [Paragraph(line)] if line else []
    return [Boxes(row, "stats") for row in in_even_rows([_stat_box(stat, context) for stat in stats], _STATS_IN_A_ROW)]


def _stat_in_a_line(stat: Definition, context: Context) -> Rich:
    score, bonus = context.owner.get(fold(stat.id)), context.owner.stat(stat.id)
    if isinstance(score.value, Missing):
        return ()
    text = small(f"{stat.term or stat.id} ") + context.show(bonus, (), BOLD)
    return text if bonus is score else text + small(f" ({shown(score.value)})")


def _stat_box(stat: Definition, context: Context) -> Box:
    score, bonus = context.owner.get(fold(stat.id)), context.owner.stat(stat.id)
    name = stat.term or stat.id
    note = () if fold(stat.label) == fold(name) else plain(stat.label)
    if bonus is not score:
        note = joined(" ", (note, context.show(score)))
    return Box(plain(name), context.show(bonus), note)
