"""Turning the sections of a game's layout into blocks."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from generator.document.blocks import Block, Columns, Heading, Paragraph, SideBySide
from generator.document.spans import joined
from generator.pages.figures.phrases import Context
from generator.pages.sections.boxes import boxes_blocks
from generator.pages.sections.charts import bands_blocks, chart_blocks, grid_blocks, track_key_blocks
from generator.pages.sections.glossary import glossary_blocks
from generator.pages.sections.lists import AlignedTables, text_blocks
from generator.pages.sections.matchups import matchups_blocks
from generator.pages.sections.stats import by_stat_blocks, stats_blocks
from generator.rules import sections as kinds


def section_blocks(sections: Iterable[kinds.Section], context: Context) -> tuple[Block, ...]:
    """A section with nothing to show is left out, title and all."""
    blocks: list[Block] = []
    wanted = [section for section in sections if context.may_hold(section.when)]
    tables = AlignedTables(wanted, context)
    for section in wanted:
        if body := _body(section, context, tables):
            if title := context.fill(section.title):
                blocks.append(Heading(title))
            blocks += body
            if isinstance(section, kinds.TextSection) and section.runs_on:
                _run_together(blocks, len(blocks) - len(body))
    return tuple(blocks)


def _run_together(blocks: list[Block], place: int) -> None:
    """The paragraph at this place joins the one before it, if there is one."""
    match blocks[max(place - 1, 0) : place + 1]:
        case [Paragraph() as first, Paragraph() as second]:
            blocks[place - 1 : place + 1] = [replace(first, text=joined(" · ", (first.text, second.text)))]


def _body(section: kinds.Section, context: Context, tables: AlignedTables) -> Sequence[Block]:
    match section:
        case kinds.TextSection():
            return text_blocks(section, context)
        case kinds.TableSection():
            return tables.blocks(section)
        case kinds.GridSection():
            return grid_blocks(section, context)
        case kinds.BoxesSection():
            return boxes_blocks(section, context)
        case kinds.ColumnsSection():
            blocks = section_blocks(section.sections, context)
            return [Columns(blocks)] if blocks and not context.compact else blocks
        case kinds.SidebarSection():
            sidebar, main = section_blocks(section.sidebar, context), section_blocks(section.main, context)
            if context.compact or not (sidebar and main):
                return sidebar + main
            return [SideBySide(sidebar, main, section.width / 100, is_sidebar=True)]
        case kinds.ByStatSection():
            return by_stat_blocks(section, context)
        case kinds.StatsSection():
            return stats_blocks(context)
        case kinds.TrackKeySection():
            return track_key_blocks(context)
        case kinds.ChartSection():
            return chart_blocks(section, context)
        case kinds.BandsSection():
            return bands_blocks(section, context)
        case kinds.MatchupsSection():
            return matchups_blocks(section, context)
        case kinds.GlossarySection():
            return glossary_blocks(section, context)
