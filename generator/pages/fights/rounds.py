"""The grid, round by round, of the order if that changes, of what comes back each round, and of what happens."""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction

from generator.document.blocks import Block, Ladder
from generator.document.spans import Rich, Text, bold, joined, plain, small
from generator.pages.figures.phrases import Context
from generator.pages.figures.tracks import ticks
from generator.pages.turns.events import event_paragraph
from generator.pages.turns.wording import GridLine
from generator.pages.wording.terms import roll_call
from generator.play.combatants.combatant import Combatant
from generator.play.fights.fight import Fight
from generator.play.turns.events import Event
from generator.text.words import say

_USUAL_ROUNDS = 6
_MOST_ROUNDS_FOR_AN_EVENT = 12  # one that comes later is only listed
_MOST_ROUNDS_AT_FULL_SIZE = 8
_LONG_WORD = re.compile(r"([^\W\d]{9})[^\W\d]{3,}")


def round_grid(fight: Fight, turn_order: Sequence[GridLine]) -> list[Block]:
    """Nothing, if there is nothing to keep track of."""
    rounds = range(1, (len(turn_order[0].cells) if turn_order else _round_count(fight)) + 1)
    lines = [*turn_order, *_lines_of_boxes(fight, len(rounds))]
    arrivals = GridLine(bold(say("rounds.arrives")), tuple(_arrivals(fight, number) for number in rounds))
    events = GridLine(bold(say("rounds.happens")), tuple(_events(fight, number, turn_order) for number in rounds))
    if not lines and not any(events.cells):
        return []
    lines += [line for line in (arrivals, events) if any(line.cells)]
    if len(rounds) > _MOST_ROUNDS_AT_FULL_SIZE:
        lines = [GridLine(label, tuple(map(_narrowed, cells))) for label, cells in lines]
    labels = (plain(say("rounds.round")), *(line.label for line in lines))
    columns = zip((bold(str(number)) for number in rounds), *(line.cells for line in lines), strict=True)
    return [Ladder(labels, tuple(columns), unbroken=True)]


def _narrowed(cell: Rich) -> Rich:
    """One long name would otherwise halve the columns, and so double the grid. The page has it whole elsewhere."""
    return tuple(
        span._replace(text=_LONG_WORD.sub(r"\1…", span.text), small=True) if isinstance(span, Text) else span
        for span in cell
    )


def _round_count(fight: Fight) -> int:
    named = (number for event in fight.events for number in event.rounds if number <= _MOST_ROUNDS_FOR_AN_EVENT)
    return fight.encounter.rounds or max((_USUAL_ROUNDS, *named))


def events_in_full(fight: Fight, grid: Sequence[Block]) -> list[Block]:
    """Those that have no row of the roster, and more to them than the grid shows."""
    last = max((len(block.columns) for block in grid if isinstance(block, Ladder)), default=0)
    events = (event for event in fight.events if not event.takes_a_turn)
    return [event_paragraph(event, fight.rules) for event in events if not _is_all_in_the_grid(event, last)]


def _is_all_in_the_grid(event: Event, last_round: int) -> bool:
    return not (event.text or event.every or event.rounds[-1] > last_round or _LONG_WORD.search(event.name))


def _events(fight: Fight, number: int, turn_order: Sequence[GridLine]) -> Rich:
    """Where the grid has the order, an event with a total is in that."""
    events = (event for event in fight.events if event.happens_in(number) and not event.is_in_every_round)
    return small(", ".join(event.name for event in events if event.total is None or not turn_order))


def _lines_of_boxes(fight: Fight, round_count: int) -> Iterator[GridLine]:
    """For what comes back each round to those whom the GM runs."""
    for copies in fight.kinds():
        if not copies[0].entry.player:
            yield from (GridLine(label, (boxes,) * round_count) for label, boxes in _lines(copies))


def _lines(copies: list[Combatant]) -> Iterator[tuple[Rich, Rich]]:
    """Each line's label and boxes. Copies that have one box each share a line."""
    figures = copies[0].figures
    for line in figures.game.layout.each_round:
        for context in Context(figures, ticks_in_text=False).repeated(line.each) if figures.holds(line.when) else ():
            count = context.figures.evaluate(line.boxes, context.variables).value if line.boxes else 1
            if not isinstance(count, int | Fraction) or count < 1:
                continue
            for group in [copies] if count == 1 else [[copy] for copy in copies]:
                label = joined(" ", (bold(roll_call(group)), context.fill(line.label)))
                yield label, ticks(int(count) * len(group), "boxes")


def _arrivals(fight: Fight, number: int) -> Rich:
    return small(roll_call([each for each in fight.combatants if each.entry.arrives == number > 1]))
