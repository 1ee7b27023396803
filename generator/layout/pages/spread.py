"""A fight on one page, or on two that face each other."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from generator.document.blocks import Block, Boxes, Columns, Frame, Header, Heading, MapAndText, Table, notes_in
from generator.document.documents import Document, Flow, Spread
from generator.layout.blocks.flow import fill
from generator.layout.pages.sheets import finished_page, flow_pages, flow_room, flow_space
from generator.layout.paper.pages import FlowPage
from generator.layout.placed import Filled
from generator.layout.space import Allowance, Space
from generator.pages.wording.captions import stat_blocks_heading
from generator.pages.wording.footnotes import footnote

Blocks = tuple[Block, ...]


class _Attempt(NamedTuple):
    """One page, at one size of type."""

    space: Space
    filled: Filled
    room_left: float


class _Division(NamedTuple):
    """One way of sharing a fight between two pages. The first always has its `run`."""

    by_the_map: Blocks
    below: Blocks
    facing_foes: tuple[Frame, ...]
    after_the_foes: Blocks = ()


def spread_pages(document: Document, spread: Spread, allowance: Allowance) -> list[FlowPage]:
    setter = _FightSetter(document, spread, allowance)
    ways = [setter.on_one_page]
    if spread.in_less_room:
        ways.append(_FightSetter(document, _shortened(spread), allowance).on_one_page)
    ways.append(setter.on_two_pages)
    if spread.for_beforehand:
        ways.append(_FightSetter(document, _with_less_in_its_run(spread), allowance).on_two_pages)
    ways.append(setter.running_over)
    for way in () if setter.is_a_crowd else ways:
        if attempts := way():
            return [finished_page(each.filled, each.space, each.room_left) for each in attempts]
    blocks = (*setter.run_with(spread.distances), *spread.tables, *_closing(spread), *_headed(spread.foes))
    return flow_pages(document, Flow("sheet", spread.header, blocks, aim=2), allowance)


def _shortened(spread: Spread) -> Spread:
    start = spread.run.index(spread.for_beforehand[0])
    end = start + len(spread.for_beforehand)
    return replace(spread, run=(*spread.run[:start], *spread.in_less_room, *spread.run[end:]))


def _with_less_in_its_run(spread: Spread) -> Spread:
    run = tuple(block for block in spread.run if block not in spread.for_beforehand)
    return replace(spread, run=run, tables=(*spread.tables, *spread.for_beforehand))


class _FightSetter:
    """Each way of setting the fight gives its pages, or nothing if they will not hold it."""

    def __init__(self, document: Document, spread: Spread, allowance: Allowance) -> None:
        self.spread = spread
        self.room = flow_room(document, allowance)
        self.spaces = [flow_space(document, points, allowance) for points in document.look.theme.sizes.sheet]

    @property
    def is_a_crowd(self) -> bool:
        """Its tables have more rows than two pages have lines, so it would be slow to try and sure to fail."""
        rows = sum(len(block.rows) for block in self.spread.run if isinstance(block, Table))
        return rows * min(space.line for space in self.spaces) > 2 * self.room

    def run_with(self, by_the_map: Blocks) -> Blocks:
        """They fill what room the map and its text leave beside each other. With no map, they follow."""
        run = self.spread.run
        if not any(isinstance(block, MapAndText) for block in run):
            return *run, *_in_columns(by_the_map)
        return tuple(replace(block, either=by_the_map) if isinstance(block, MapAndText) else block for block in run)

    def _attempt(self, header: Header, blocks: Sequence[Block], space: Space) -> _Attempt:
        top = fill([header], space)
        room = self.room - top.height - fill(footnote(notes_in((header, *blocks))), space).height
        space = space._replace(page_room=room)
        body = fill(blocks, space, room)
        return _Attempt(space, Filled(top.placed + body.placed, body.rest), room - body.height)

    def _whole(self, header: Header, blocks: Sequence[Block], spaces: Sequence[Space]) -> _Attempt | None:
        """In the first of these sizes of type that holds them all."""
        attempts = (self._attempt(header, blocks, space) for space in spaces)
        return next((attempt for attempt in attempts if not attempt.filled.rest), None)

    def _first(self, by_the_map: Blocks, below: Blocks, spaces: Sequence[Space]) -> _Attempt | None:
        return self._whole(self.spread.header, (*self.run_with(by_the_map), *below), spaces)

    def on_one_page(self) -> list[_Attempt]:
        """Only the distances are given up for that. They are worth one size of type, and no more."""
        spread = self.spread
        # A bar over each stat block is heading enough.
        foes = _headed(spread.foes)[1:] if self.spaces[0].theme.frames.foe.bar else _headed(spread.foes)
        below = (*spread.tables, *foes, *spread.notes)
        page = self._first(spread.asides, below, self.spaces)
        if page and spread.distances:
            larger = sum(space.points > page.space.points for space in self.spaces)
            page = self._first((*spread.distances, *spread.asides), below, self.spaces[larger : larger + 2]) or page
        return [page] if page else []

    def _divisions(self) -> Iterator[_Division]:
        """The best first: all but the stat blocks on the first page, then ever less, and then some of them too."""
        spread = self.spread
        tables, asides, notes, foes = spread.tables, spread.asides, spread.notes, spread.foes
        starts = [place for place, block in enumerate(tables) if isinstance(block, Heading | Columns | Boxes) and place]
        for count in dict.fromkeys((len(tables), *reversed(starts), 0)):
            yield _Division(asides, (*tables[:count], *notes), foes, tables[count:])
        if asides or notes:
            yield _Division((), (), foes, (*tables, *_closing(spread)))
        for kept in range(len(foes) - 1, 0, -1):
            yield _Division(asides, (*tables, *notes, *_headed(foes[kept:])), foes[:kept])

    def on_two_pages(self) -> list[_Attempt]:
        """In the largest type that both can have. Either may then be larger."""
        for count, space in enumerate(self.spaces if self.spread.foes else (), 1):
            for division in self._divisions():
                if not self._first(division.by_the_map, division.below, [space]):
                    if len(division.facing_foes) < len(self.spread.foes):
                        break  # with more stat blocks it would only be fuller
                    continue
                if pages := self._divided(division, self.spaces[:count]):
                    return pages
        return []

    def _divided(self, division: _Division, spaces: Sequence[Space]) -> list[_Attempt]:
        facing = self._facing(division.facing_foes, division.after_the_foes, spaces)
        if not facing:
            return []
        distances = self.spread.distances
        if distances and (first := self._first((*distances, *division.by_the_map), division.below, spaces)):
            return [first, self._with_extras(*facing)]
        first = self._first(division.by_the_map, division.below, spaces)
        assert first
        if distances:
            facing = self._facing(division.facing_foes, (*division.after_the_foes, *distances), spaces) or facing
        return [first, self._with_extras(*facing)]

    def _facing(self, foes: Sequence[Frame], rest: Blocks, spaces: Sequence[Space]) -> tuple[_Attempt, Blocks] | None:
        """The page, and what is on it. A stat block runs from one column into the next only if it must."""
        for divisible in (False, True):
            blocks = (Columns(tuple(replace(frame, divisible=divisible) for frame in foes), most=2), *rest)
            if page := self._whole(self.spread.facing_header, blocks, spaces):
                return page, blocks
        return None

    def running_over(self) -> list[_Attempt]:
        """As much as fits goes on the first page, and the rest follows the stat blocks."""
        spread = self.spread
        first = self._attempt(spread.header, (*spread.run, *_closing(spread), *spread.tables), self.spaces[-1])
        facing = self._facing(spread.foes, first.filled.rest, self.spaces) if spread.foes else None
        return [first, self._with_extras(*facing)] if facing else []

    def _with_extras(self, facing: _Attempt, blocks: Blocks) -> _Attempt:
        """As many as fit, after their heading, with the type left as it is."""
        extras = self.spread.extras
        for count in range(len(extras), 1, -1):
            attempt = self._attempt(self.spread.facing_header, (*blocks, *extras[:count]), facing.space)
            if not attempt.filled.rest:
                return attempt
        return facing


def _in_columns(blocks: Blocks) -> Blocks:
    return (Columns(blocks),) if blocks else ()


def _closing(spread: Spread) -> Blocks:
    return *_in_columns(spread.asides), *spread.notes


def _headed(foes: tuple[Frame, ...]) -> Blocks:
    return (stat_blocks_heading(), Columns(foes)) if foes else ()
