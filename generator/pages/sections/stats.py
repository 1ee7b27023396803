"""Sections that show a character's stats."""

from dataclasses import replace

from generator.document.blocks import Block, Box, Boxes, Paragraph, Row, SideBySide, Table
from generator.document.spans import NO_BREAK, Rich, Text, joined, plain, small
from generator.formula.figure import Missing
from generator.formula.values import shown
from generator.pages.figures.phrases import BOLD, Context
from generator.play.figures.figures import Figures
from generator.play.figures.game_figures import GameFigures
from generator.rules.definitions import Definition
from generator.rules.sections import ByStatSection, in_even_rows
from generator.text.names import fold
from generator.text.words import say

_STATS_IN_A_ROW = 9
_SHARE_FOR_A_STATS_BOX = 0.31


def stats_blocks(context: Context) -> list[Block]:
    stats = _stats_to_show(context.owner)
    if context.compact:
        line = joined(" · ", (_stat_in_a_line(stat, context) for stat in stats))
        return [Paragraph(line)] if line else []
    return [Boxes(row, "stats") for row in in_even_rows([_stat_box(stat, context) for stat in stats], _STATS_IN_A_ROW)]


def _stats_to_show(owner: GameFigures) -> list[Definition]:
    """A foe that has been given no stats at all needs no boxes for them."""
    has_none = all(isinstance(owner.get(fold(stat.id)).value, Missing) for stat in owner.stats)
    return [] if has_none and owner.is_a_foe else owner.stats_had


def _stat_in_a_line(stat: Definition, context: Context) -> Rich:
    score, bonus = context.owner.get(fold(stat.id)), context.owner.stat(stat.id)
    if isinstance(score.value, Missing):
        return ()
    text = small(f"{stat.term or stat.id}{NO_BREAK}") + context.show(bonus, (), BOLD)
    return text if bonus is score else text + small(f" ({shown(score.value)})")


def _stat_box(stat: Definition, context: Context) -> Box:
    score, bonus = context.owner.get(fold(stat.id)), context.owner.stat(stat.id)
    name = stat.term or stat.id
    note = () if fold(stat.label) == fold(name) else plain(stat.label)
    if bonus is not score:
        note = joined(" ", (note, context.show(score)))
    return Box(plain(name), context.show(bonus), note)


def _stat_behind(item: Figures) -> str:
    """The folded id of the stat that the item's first `stat` field names, if it names just one."""
    for key, definition in item.schema.definitions.items():
        if definition.type == "stat":
            name = item.entered[key].value if key in item.entered else definition.default
            stat = item.owner.game.stats_by_spelling.get(fold(name)) if isinstance(name, str) else None
            return fold(stat.id) if stat else ""
    return ""


def by_stat_blocks(section: ByStatSection, context: Context) -> list[Block]:
    """Items that rest on no one stat come last."""
    rows: dict[str, list[Row]] = {}
    for item in context.repeated(section.each) if section.each and section.cells else ():
        rows.setdefault(_stat_behind(item.figures), []).append(Row(tuple(map(item.fill, section.cells))))
    every_row = tuple(row for group in rows.values() for row in group)
    others: list[Block] = [Table((), tuple(rows[""]), "tight")] if "" in rows else []
    if context.compact:
        return _stats_across(section, rows, context) + others
    blocks: list[Block] = []
    for stat in context.owner.stats_had:
        box = _stat_box(stat, context)
        if context.owner.game.stats_have_modifiers:
            box = replace(box, note=context.show(context.owner.get(fold(stat.id))))
        own = tuple(rows.get(fold(stat.id), ()))
        beside = (Table((), own, "tight", lines_up_with=every_row),) if own else ()
        blocks.append(SideBySide((Boxes((box,), "stats"),), beside, _SHARE_FOR_A_STATS_BOX))
    return blocks + others


def _stats_across(section: ByStatSection, rows: dict[str, list[Row]], context: Context) -> list[Block]:
    """A column for each stat that is known. Its rows are labelled only if there are two to tell apart."""
    owner = context.owner
    known = [stat for stat in owner.stats if not isinstance(owner.get(fold(stat.id)).value, Missing)]
    stats = [stat for stat in owner.stats if stat in known or _is_stated(stat, rows)]
    if not stats:
        return []
    headers, figures, items = [], [], []
    for stat in stats:
        score = context.show(owner.get(fold(stat.id))) if owner.game.stats_have_modifiers else ()
        headers.append(joined(" ", (plain(stat.term or stat.id), score)))
        figures.append(context.show(owner.stat(stat.id)))
        items.append(joined("\n", (joined(" ", row.cells) for row in rows.get(fold(stat.id), ()))))
    if not any(items):
        return [Table(tuple(headers), (Row(tuple(figures)),), "tinted", key_columns=0)]
    label = small(say("stats.modifier")) if owner.game.stats_have_modifiers else ()
    labelled_rows = Row((label, *figures)), Row((context.fill(section.label), *items))
    return [Table(((), *headers), labelled_rows, "tinted")]


def _is_stated(stat: Definition, rows: dict[str, list[Row]]) -> bool:
    """Whether one of its items has a figure though the stat has none."""
    spans = (span for row in rows.get(fold(stat.id), ()) for cell in row.cells for span in cell)
    return any(isinstance(span, Text) and span.figure for span in spans)
