"""Turning a table's weights into a die with ranges, and rolling on it a few times."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import NamedTuple

from generator.core import limits
from generator.core.problems import refusal
from generator.dice.rolls import Dice, handful
from generator.dice.seeded import Roller
from generator.model.roll_tables import RollRow, RollTable
from generator.play.tables.amounts import with_amount_rolled

_USUAL_DICE = (4, 6, 8, 10, 12, 20, 100)
_DICE = (*_USUAL_DICE, 1_000, limits.TABLE_WEIGHT)
_RESULTS = 4


class Span(NamedTuple):
    """The totals that give one row."""

    first: int
    last: int


@dataclass(frozen=True)
class RolledRow:
    row: RollRow
    count: int | None
    words: str  # its name, or else its text, with any dice that lead it rolled


class Result(NamedTuple):
    roll: int
    row: RollRow
    drawn: tuple[RolledRow, ...]  # several, where the row draws on another table


@dataclass(frozen=True)
class RolledTable:
    table: RollTable
    results: tuple[Result, ...]


def dice_and_spans(table: RollTable) -> tuple[Dice, tuple[Span, ...]]:
    """What to roll, and a span for each row. Any total past the last span is rolled again."""
    if table.dice:
        return table.dice, _spans(table.dice.totals, [row.weight for row in table.rows])
    sides, faces = _die_for(table)
    return Dice((handful(1, sides),)), _spans(range(1, sides + 1), faces)


def _die_for(table: RollTable) -> tuple[int, list[int]]:
    """The smallest die that gives exactly the table's odds, and how many of its faces each row takes."""
    weights = [row.weight for row in table.rows]
    if sum(weights) not in _USUAL_DICE:
        weights = [weight // math.gcd(*weights) for weight in weights]
    total = sum(weights)
    if total > limits.TABLE_WEIGHT:
        raise refusal(f"no die is that large; the limit for a table's weights is {limits.TABLE_WEIGHT:,}", table.where)
    exact = [die for die in _USUAL_DICE if die % total == 0]
    die = min(exact or [die for die in _DICE if die >= total])
    return die, [weight * (die // total) for weight in weights]


def _spans(totals: Sequence[int], lengths: Sequence[int]) -> tuple[Span, ...]:
    starts = accumulate(lengths, initial=0)
    return tuple(Span(totals[start], totals[next_start - 1]) for start, next_start in pairwise(starts))


def roll_tables(tables: Sequence[RollTable], seed: int, owner_id: str) -> tuple[RolledTable, ...]:
    return tuple(_rolled(table, seed, owner_id) for table in tables)


def _rolled(table: RollTable, seed: int, owner_id: str) -> RolledTable:
    roller, amounts = (Roller(seed, owner_id, purpose, 0, table.name, 0) for purpose in ("table", "amount"))
    results = []
    for _ in range(_RESULTS):
        roll, row = _roll_on(table, roller)
        results.append(Result(roll, row, tuple(_TableRoller(table, roller, amounts).drawn_for(row))))
    return RolledTable(table, tuple(results))


def _roll_on(table: RollTable, roller: Roller) -> tuple[int, RollRow]:
    _, spans = dice_and_spans(table)
    roll = roller.roll(table.dice) if table.dice else 1 + roller.below(spans[-1].last)
    return roll, next(row for row, span in zip(table.rows, spans, strict=True) if roll <= span.last)


class _TableRoller:
    def __init__(self, table: RollTable, roller: Roller, amounts: Roller) -> None:
        self.table, self.roller, self.amounts = table, roller, amounts
        self.draws = 0

    def drawn_for(self, row: RollRow) -> Iterator[RolledRow]:
        self.draws += 1
        if self.draws > limits.COUNT + 1:
            raise refusal("these tables draw too often; lower their counts", self.table.where)
        count = max(0, self.roller.roll(row.count)) if row.count else None
        if row.table:
            for _ in range(1 if count is None else count):
                _, inner_row = _roll_on(row.table, self.roller)
                yield from self.drawn_for(inner_row)
        elif count != 0:
            words = row.name or row.text
            if words := words if row.count or row.foe else with_amount_rolled(words, self.amounts):
                yield RolledRow(row, count, words)


def rows_within(table: RollTable) -> Iterator[RollRow]:
    """With those of every table that it draws on."""
    for row in table.rows:
        yield row
        if row.table:
            yield from rows_within(row.table)
