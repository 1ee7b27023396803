"""Sections to look things up in: charts, grids, band tables, and the key to a track's marks."""

from generator.core import limits
from generator.document.blocks import Block, Heading, Ladder, Paragraph, Row, Table
from generator.document.spans import Rich, Ticks, bold, joined, plain, small
from generator.formula.figure import Style
from generator.formula.values import shown
from generator.pages.figures.phrases import BOLD, Context
from generator.pages.wording.messages import sentence
from generator.rules.sections import BandsSection, ChartSection, GridSection
from generator.text.names import label_for
from generator.text.words import say


def chart_blocks(section: ChartSection, context: Context) -> list[Block]:
    chart = context.owner.game.schema.definitions[section.chart_id]
    rows = [(given, context.show(figure, (), BOLD)) for given, figure in context.owner.chart(chart)]
    if not rows:
        return []
    if not any(isinstance(given, str) for given, _ in rows):
        labels = plain(label_for(chart.takes[0])), plain("" if section.title else chart.label)
        return [Ladder(labels, tuple((plain(shown(given)), result) for given, result in rows), grid=True)]
    named = [(shown(given), result) for given, result in rows]
    if not context.owner.blank:
        named = _alike_together(named)
    if context.compact:
        return [Paragraph(joined(" · ", (joined(" ", (small(names), result)) for names, result in named)))]
    return [Table((), tuple(Row((plain(names), result)) for names, result in named))]


def _alike_together(rows: list[tuple[str, Rich]]) -> list[tuple[str, Rich]]:
    names_by_result: dict[Rich, list[str]] = {}
    for name, result in rows:
        names_by_result.setdefault(result, []).append(name)
    return [(", ".join(names), result) for result, names in names_by_result.items()]


def grid_blocks(section: GridSection, context: Context) -> list[Block]:
    columns = context.repeated(section.columns)
    if not columns:
        return []
    rows = []
    for row in context.repeated(section.rows, most=limits.REPEATS // len(columns)):
        cells = tuple(row.having(**column.variables).fill(section.cell) for column in columns)
        rows.append((row.fill(section.row_label), cells))
    if not rows:
        return []
    if section.joined:
        labels_by_cells: dict[tuple[Rich, ...], list[Rich]] = {}
        for label, cells in rows:
            labels_by_cells.setdefault(cells, []).append(label)
        rows = [(joined(section.joined, dict.fromkeys(labels)), cells) for cells, labels in labels_by_cells.items()]
    labels = (context.fill(section.corner), *(label for label, _ in rows))
    headings = (column.fill(section.column_label) for column in columns)
    return [Ladder(labels, tuple(zip(headings, *(cells for _, cells in rows), strict=True)), grid=True)]


def bands_blocks(section: BandsSection, context: Context) -> list[Block]:
    game = context.owner.game
    table = game.bands[section.table_id]
    style = Style(game.unit) if section.table_id == game.range_bands else Style()
    rows = []
    for band in table.bands:
        limit = context.show(context.figures.evaluate(band.limit)._replace(style=style))
        if table.mode != "exact":
            limit = sentence(f"bands.{table.mode}", limit=limit)
        rows.append(Row((bold(shown(band.value)), limit)))
    if table.otherwise is not None:
        rest = say("bands.beyond") if table.mode == "up_to" else say("bands.otherwise")
        rows.append(Row((bold(shown(table.otherwise)), plain(rest))))
    if not any(isinstance(band.value, str) for band in table.bands):
        # A name may lead its row, but a number is looked up from the left.
        rows = [Row(row.cells[::-1]) for row in rows]
    return [Heading(plain(table.label)), Table((), tuple(rows))] if rows else []


def track_key_blocks(context: Context) -> list[Block]:
    keys: list[Block] = []
    for track in context.owner.game.tracks:
        if len(track.marks) < 2:
            continue
        shape = "circles" if track.shape == "clock" else track.shape
        states = [(Ticks(1, shape), *plain(f" {say('track.unmarked')}"))]
        for name in track.marks:
            one_space = tuple(int(mark == name) for mark in track.marks)
            states.append((Ticks(1, shape, one_space), *plain(f" {name}")))
        keys.append(Paragraph(joined(" → ", states)))
    return keys
