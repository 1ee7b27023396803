"""A creature in a few lines, for where its whole stat block is elsewhere or would take too much room."""

from collections.abc import Iterable, Iterator

from generator.document.blocks import Block, Boxes, Ladder, Table, texts_in
from generator.document.spans import NO_BREAK, Rich, Text, joined, small, words_of
from generator.pages.figures.phrases import Context
from generator.pages.sections import section_blocks
from generator.play.figures.character import CharacterFigures


def roster_figures(figures: CharacterFigures) -> Rich:
    """What the game adds to its row of a fight's roster."""
    context = Context(figures, compact=True)
    columns = ((words_of(context.fill(header)), context.fill(cell)) for header, cell in figures.game.layout.roster)
    return joined(" · ", (joined(NO_BREAK, (small(label), _no_larger(value))) for label, value in columns if value))


def what_it_does(figures: CharacterFigures, ticks_in_text: bool = False) -> list[Rich]:
    """A line for each thing."""
    context = Context(figures, compact=True, ticks_for_counts=False, ticks_in_text=ticks_in_text)
    return [line for line in _as_lines(section_blocks(figures.game.layout.in_brief, context)) if line]


def _as_lines(blocks: Iterable[Block]) -> Iterator[Rich]:
    """Each figure of a table or a box follows its heading."""
    for block in blocks:
        match block:
            case Table():
                for row in block.rows:
                    headers = block.headers or ((),) * len(row.cells)
                    cells = (joined(NO_BREAK, pair) for pair in zip(headers, row.cells, strict=True) if pair[1])
                    yield joined(" ", (*cells, row.note))
            case Ladder():
                yield joined(" ", (joined(NO_BREAK, column) for column in block.columns))
            case Boxes():
                yield joined(" ", (joined(" ", (box.label, box.value, box.note)) for box in block.boxes))
            case _:
                yield from texts_in(block)


def _no_larger(cell: Rich) -> Rich:
    return tuple(span._replace(big=False) if isinstance(span, Text) else span for span in cell)
