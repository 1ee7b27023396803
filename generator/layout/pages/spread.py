"""A fight on one page, or on two that face each other."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from generator.document.blocks import Block, Columns, Frame, Header, Heading, Table, notes_in
from generator.document.documents import Document, Flow, Spread
from generator.layout.blocks.flow import fill
from generator.layout.pages.sheets import finished_page, flow_pages, flow_room, flow_space
from generator.layout.paper.pages import FlowPage
from generator.layout.placed import Filled
from generator.layout.space import Allowance, Space
from generator.pages.wording.captions import stat_blocks_heading
from generator.pages.wording.footnotes import footnote


class _Attempt(NamedTuple):
    """One page, at one size of type."""

    space: Space
    filled: Filled
    room_left: float


def spread_pages(document: Document, spread: Spread, allowance: Allowance) -> list[FlowPage]:
    setter = _FightSetter(document, spread, allowance)
    ways = () if setter.is_a_crowd else (setter.on_one_page, setter.on_two_pages, setter.with_foes_on_both)
    for way in ways:
        if attempts := way():
            return [finished_page(each.filled, each.space, each.room_left) for each in attempts]
    blocks = (*spread.run, *spread.tables, *spread.close, *setter.headed_foes())
    return flow_pages(document, Flow("sheet", spread.header, blocks, aim=2), allowance)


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

    def headed_foes(self) -> tuple[Block, ...]:
        return (stat_blocks_heading(), Columns(self.spread.foes)) if self.spread.foes else ()

    def _attempt(self, header: Header, blocks: Sequence[Block], space: Space) -> _Attempt:
        top = fill([header], space)
        room = self.room - top.height - fill(footnote(notes_in((header, *blocks))), space).height
        space = space._replace(page_room=room)
        body = fill(blocks, space, room)
        return _Attempt(space, Filled(top.placed + body.placed, body.rest), room - body.height)

    def _whole(self, header: Header, blocks: Sequence[Block]) -> _Attempt | None:
        """In the largest type that holds them all."""
        attempts = (self._attempt(header, blocks, space) for space in self.spaces)
        return next((attempt for attempt in attempts if not attempt.filled.rest), None)

    def on_one_page(self) -> list[_Attempt]:
        spread = self.spread
        # A bar over each stat block is heading enough.
        foes = self.headed_foes()[1:] if self.spaces[0].theme.frames.foe.bar else self.headed_foes()
        page = self._whole(spread.header, (*spread.run, *spread.tables, *foes, *spread.close))
        return [page] if page else []

    def _first_pages(self) -> Iterator[_Attempt]:
        """The best first: with all but the stat blocks, then less the game's last tables, and then as much as fits."""
        header, run, tables, close = self.spread.header, self.spread.run, self.spread.tables, self.spread.close
        if whole := self._whole(header, (*run, *tables, *close)):
            yield whole
            return
        starts = [place for place, block in enumerate(tables) if isinstance(block, Heading | Columns) and place]
        choices = [(space, count) for space in self.spaces for count in reversed(starts)]
        for space, count in (*choices, *((space, 0) for space in self.spaces)):
            attempt = self._attempt(header, (*run, *tables[:count], *close), space)
            if not attempt.filled.rest:
                yield attempt._replace(filled=attempt.filled._replace(rest=tables[count:]))
        yield self._attempt(header, (*run, *close, *tables), self.spaces[-1])

    def on_two_pages(self) -> list[_Attempt]:
        for first in self._first_pages() if self.spread.foes else ():
            for divisible in (False, True):
                blocks = (_in_two_columns(self.spread.foes, divisible), *first.filled.rest)
                if facing := self._whole(self.spread.facing_header, blocks):
                    return [first, self._with_extras(facing, blocks)]
        return []

    def _with_extras(self, facing: _Attempt, blocks: Sequence[Block]) -> _Attempt:
        """As many as fit, after their heading, with the type left as it is."""
        extras = self.spread.extras
        for count in range(len(extras), 1, -1):
            more = (*blocks, *extras[:count])
            attempt = self._attempt(self.spread.facing_header, more, facing.space)
            if not attempt.filled.rest:
                return attempt
        return facing

    def with_foes_on_both(self) -> list[_Attempt]:
        """When the facing page cannot hold every stat block, the least dangerous go in what is left of the first."""
        spread = self.spread
        for kept in range(len(spread.foes) - 1, 0, -1):
            moved = (stat_blocks_heading(), Columns(spread.foes[kept:]))
            first = self._whole(spread.header, (*spread.run, *spread.tables, *spread.close, *moved))
            if not first:
                break
            for divisible in (False, True):
                if facing := self._whole(spread.facing_header, (_in_two_columns(spread.foes[:kept], divisible),)):
                    return [first, facing]
        return []


def _in_two_columns(foes: Sequence[Frame], divisible: bool) -> Columns:
    return Columns(tuple(replace(frame, divisible=divisible) for frame in foes), most=2)
