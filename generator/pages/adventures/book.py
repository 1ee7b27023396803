"""The GM's book of an adventure."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from generator.document.blocks import Block, Frame, Opening, Paragraph
from generator.document.documents import Book, Document, footer_of, gm_document
from generator.document.rewriting import everything_in, with_texts_changed
from generator.document.spans import NO_BREAK, PAGE_STAND_IN, Rich, Span, Text, joined, plain, shortened, words_of
from generator.model.adventure import Section
from generator.model.written import FightHere, Grid, Part, Prose, Run, Words
from generator.pages.adventures.appendix import glossary, stat_blocks
from generator.pages.adventures.outline import Outline, anchor_of, contents
from generator.pages.adventures.text import TextSetter, styled
from generator.pages.adventures.title_page import front, title_pages, typed_cover
from generator.pages.fights.brief import (
    closing_words,
    fight_box,
    is_brief,
    opening_words,
    pointer_to_a_fight,
    what_is_rolled,
)
from generator.pages.fights.fight_sheet import fight_sheet
from generator.pages.scenes.roll_tables import results_of
from generator.pages.sheets.stat_block_index import StatBlockIndex
from generator.pages.wording.messages import labelled, sentence, small_print
from generator.pages.wording.prose import with_distances
from generator.pages.wording.terms import adventure_name, foes_in
from generator.play.adventure import RolledAdventure
from generator.play.figures.character import CharacterFigures
from generator.text.words import say

_SHORTEST_WITH_A_DROP_CAP = 200
_LONGEST_PLACE = 40
_SHORT_LINE = 110
_MOST_HEADINGS_WITHOUT_CONTENTS = 20


def whole_book(rolled: RolledAdventure, path: str) -> Document:
    """To print by itself, so the sheets of its larger fights follow it, and it numbers its own pages."""
    index = StatBlockIndex()
    sheets = [fight_sheet(fight, path, index) for fight in rolled.fights.values() if not is_brief(fight)]
    book = book_of(rolled, path, index, stands_alone=True)
    parts = (*book.parts, *(part for sheet in sheets for part in sheet.parts))
    return replace(book, parts=parts, numbers_its_pages=True)


def book_of(rolled: RolledAdventure, path: str, index: StatBlockIndex, stands_alone: bool = False) -> Document:
    """Its appendix has each stat block that no page of the `index` has yet."""
    adventure, name = rolled.adventure, adventure_name(rolled.adventure)
    book = _with_room_for_page_numbers(_BookWriter(rolled, index).book(stands_alone))
    document = gm_document(path, "gm", say("document.adventure"), name, book, adventure.game, adventure.settings)
    return replace(document, footer=f"{say('page.gm_only')} · {footer_of(adventure.game, adventure.settings)}")


class _BookWriter:
    def __init__(self, rolled: RolledAdventure, index: StatBlockIndex) -> None:
        self.rolled, self.adventure, self.index = rolled, rolled.adventure, index
        self.name, self.outline = adventure_name(self.adventure), Outline(self.adventure)
        self.keys = {section.key for section in self.adventure.sections if not section.cleared}
        self.setter = TextSetter(self._worded, self._after)
        self._current: Section
        self._pointed_to: dict[str, CharacterFigures] = {}  # by the anchors of their stat blocks

    def book(self, stands_alone: bool) -> Book:
        """A night has a cover already, so there a title page is worth its paper only for long contents."""
        adventure, title = self.adventure, self._title()
        text = [block for section in adventure.sections for block in self._section(section)]
        creatures = stat_blocks(self.index, self._pointed_to)
        bookmarks = tuple(self.outline.bookmarks(has_an_appendix=bool(creatures)))
        text += [self.outline.appendix_heading(), *creatures] if creatures else []
        text += glossary(self.rolled)
        text += small_print(" · ".join(adventure.footers) if adventure.is_whole else "")
        text += small_print(adventure.game.attribution if stands_alone else "")
        _, *text = _with_drop_caps([title, *text])
        if not adventure.is_whole:
            return Book((), (title, *text), bookmarks)
        cover = self.setter.blocks(adventure.cover, is_reading=True)
        if not stands_alone and len(bookmarks) <= _MOST_HEADINGS_WITHOUT_CONTENTS:
            return Book((), (*front(title, adventure.subtitle, cover), *text), bookmarks)
        listed = contents(bookmarks, self.outline.unlisted())
        if (typed := typed_cover(text)) is None:
            return Book(title_pages(Opening(self.name), adventure.subtitle, cover, listed), (title, *text), bookmarks)
        fronts = title_pages(title, adventure.subtitle, [*cover, *typed], listed)
        return Book(fronts, tuple(text[len(typed) :]), bookmarks)

    def _title(self) -> Opening:
        adventure, title = self.adventure, self.outline.title
        kicker, name = title.kicker if title and title.kicker and not adventure.table else ("", self.name)
        return Opening(name, kicker, anchor=anchor_of(adventure, title.key) if title else "")

    def _section(self, section: Section) -> list[Block]:
        if section.cleared:
            return [Paragraph(sentence("scene.cleared", name=section.name))]
        self._current = section
        heading = [self.outline.heading(section)] if section.level and section is not self.outline.title else []
        blocks = self.setter.blocks(section.parts, is_reading=True)
        # A heading with one short line under it would still look stranded.
        if len(blocks) > 1 and isinstance(first := blocks[0], Paragraph) and len(words_of(first.text)) < _SHORT_LINE:
            blocks[0] = replace(first, leads=True)
        return [*heading, *blocks]

    def _worded(self, words: Words) -> Rich:
        """With the squares after each distance, and the pages that it points to."""
        spans: list[Span] = []
        brackets = 0  # that are open
        for run in _in_fewest_runs(words):
            spans += with_distances((styled(run),), self.rolled.rules)
            brackets += run.text.count("(") - run.text.count(")")
            if anchor := self._anchor_for(run):
                page = say("adventure.stat_block" if run.to_creature else "stamp.on_page", page=PAGE_STAND_IN)
                pointer = f",{NO_BREAK}{page}" if brackets > 0 else f"{NO_BREAK}({page})"
                spans.append(Text("", small=True, unbroken=True, page_of=anchor, room_for=pointer))
        return tuple(spans)

    def _anchor_for(self, run: Run) -> str:
        if run.to_creature:
            figures = self.rolled.creatures[run.to_creature]
            anchor = self.index.anchor_of(figures, self.name)
            self._pointed_to[anchor] = figures
            return anchor
        return anchor_of(self.adventure, run.to_section) if run.to_section in self.keys else ""

    def _after(self, part: Part) -> Sequence[Block]:
        if isinstance(part, Grid | Prose) and part.roll:
            return [results_of(self.rolled.tables[part.roll.name], self.rolled.rules)]
        return self._fight(part) if isinstance(part, FightHere) else ()

    def _fight(self, here: FightHere) -> list[Block]:
        """Its box says where it belongs, since it may come overleaf."""
        fight, section = self.rolled.fights[here.id], self._current
        others = labelled("adventure.also_named", joined(", ", (self._worded((run,)) for run in here.left_out)))
        if not is_brief(fight):
            return [pointer_to_a_fight(fight), *others]
        changes = labelled("adventure.changed_figures", plain("; ".join(here.changed_figures)))
        blocks = (
            *changes,
            *opening_words(fight),
            *what_is_rolled(fight, self.index, self.name),
            *others,
            *closing_words(fight),
        )
        has_a_name = fight.encounter.name not in (section.name, self.adventure.name) or not foes_in(fight)
        place = section.area.as_typed if section.area else shortened(section.name, _LONGEST_PLACE)
        return [fight_box(fight.encounter.name if has_a_name else foes_in(fight), fight, blocks, fight.key, place)]


def _in_fewest_runs(words: Words) -> list[Run]:
    """A run that points to a page ends there."""
    runs: list[Run] = []
    for run in words:
        last = runs[-1] if runs else None
        if last and styled(last)[1:] == styled(run)[1:] and not (last.to_section or last.to_creature):
            runs[-1] = run._replace(text=last.text + run.text)
        else:
            runs.append(run)
    return runs


def _with_drop_caps(blocks: list[Block]) -> list[Block]:
    """On a chapter's first paragraph, if that has the lines to stand beside one."""
    for place, (above, block) in enumerate(pairwise(blocks), 1):
        if isinstance(above, Opening) and isinstance(block, Paragraph) and block.is_reading and not block.style:
            first = block.text[0]
            is_a_capital = isinstance(first, Text) and first == Text(first.text) and first.text[0].isupper()
            if is_a_capital and len(words_of(block.text)) >= _SHORTEST_WITH_A_DROP_CAP:
                blocks[place] = replace(block, has_a_drop_cap=True)
    return blocks


def _with_room_for_page_numbers(book: Book) -> Book:
    """A fight's box points into the appendix too. With room kept for every number, numbering moves nothing."""
    anchors = {each.anchor for each in everything_in(book.blocks) if isinstance(each, Frame) and each.anchor}
    page = say("stamp.on_page", page=PAGE_STAND_IN)

    def with_room(span: Text) -> Text:
        return span._replace(unbroken=True, room_for=page) if span.page_of in anchors and not span.room_for else span

    return with_texts_changed(book, with_room)
