"""An adventure's headings, and the contents and bookmarks that are made of them."""

from collections.abc import Sequence
from itertools import zip_longest

from generator.document.blocks import Block, Heading, HeadingStyle, Opening, Row, Table
from generator.document.documents import Bookmark
from generator.document.spans import NO_BREAK, PAGE_STAND_IN, Rich, Text, joined, plain, shortened
from generator.model.adventure import Adventure, Section
from generator.text.words import say

_STYLES: tuple[HeadingStyle, ...] = ("level_1", "level_2", "level_3", "level_4")
# Shorter than this on average, the top sections are rooms or notes, and their headings stay in the columns.
_LEAST_LETTERS_OF_A_CHAPTER = 1_500
_DEEPEST_IN_CONTENTS = 3
_LONGEST_IN_CONTENTS = 120
_INDENT = NO_BREAK * 4


def anchor_of(adventure: Adventure, key: str) -> str:
    return f"{adventure.id}#{key}"


class Outline:
    def __init__(self, adventure: Adventure) -> None:
        self.adventure = adventure
        self.headed = [section for section in adventure.sections if section.level and not section.cleared]
        first = self.headed[0] if self.headed else None
        self.title = first if first and first.name == adventure.name else None
        others = [section for section in self.headed if section is not self.title]
        self._levels = sorted({section.level for section in others})
        tops = sum(section.level == 1 for section in others)
        self.has_chapters = tops > 0 and sum(len(each.text) for each in others) / tops >= _LEAST_LETTERS_OF_A_CHAPTER

    def heading(self, section: Section) -> Heading | Opening:
        anchor = anchor_of(self.adventure, section.key)
        if self.has_chapters and section.level == 1:
            kicker, title = section.kicker or ("", section.name)
            return Opening(title, kicker, anchor=anchor)
        style = _STYLES[min(self._levels.index(section.level) - self.has_chapters, len(_STYLES) - 1)]
        return Heading(_title_of(section), style, repeats=False, anchor=anchor)

    def appendix_heading(self) -> Heading:
        return Heading(plain(say("adventure.creatures")), "level_1", repeats=False, anchor=self._appendix_anchor)

    @property
    def _appendix_anchor(self) -> str:
        return anchor_of(self.adventure, "+creatures")

    def unlisted(self) -> set[str]:
        """The anchors of the title, and of each heading that heads nothing."""
        pairs = zip_longest(self.headed, self.headed[1:])
        empty = (each for each, after in pairs if not each.parts and (not after or after.level <= each.level))
        return {anchor_of(self.adventure, each.key) for each in (self.title, *empty) if each}

    def bookmarks(self, has_an_appendix: bool) -> list[Bookmark]:
        """A section is as deep as the number of others that it is in."""
        bookmarks, above = [], list[int]()
        for section in self.headed:
            if section is not self.title:
                above = [*(level for level in above if level < section.level), section.level]
            depth = max(len(above) - 1, 0)
            bookmarks.append(Bookmark(section.name, depth, anchor_of(self.adventure, section.key)))
        appendix = [Bookmark(say("adventure.creatures"), 0, self._appendix_anchor)] if has_an_appendix else []
        return bookmarks + appendix


def _title_of(section: Section) -> Rich:
    if not section.area:
        return plain(section.name)
    badge = Text(section.area.as_typed, bold=True, unbroken=True, look="area-label")
    return joined(" ", ((badge,), plain(section.area.name)))


def contents(bookmarks: Sequence[Bookmark], unlisted: set[str]) -> list[list[Block]]:
    """With as many levels as there are, and then with ever fewer."""
    bookmarks = [each for each in bookmarks if each.anchor not in unlisted]
    depths = sorted({min(each.depth + 1, _DEEPEST_IN_CONTENTS) for each in bookmarks}, reverse=True)
    return [_listed([each for each in bookmarks if each.depth < depth]) for depth in depths] or [[]]


def _listed(bookmarks: Sequence[Bookmark]) -> list[Block]:
    """A table for each top section, so that the columns part between them."""
    tables: list[list[Row]] = []
    for each in bookmarks:
        title = Text(_INDENT * each.depth + shortened(each.title, _LONGEST_IN_CONTENTS), bold=not each.depth)
        page = Text("", bold=not each.depth, unbroken=True, page_of=each.anchor, room_for=PAGE_STAND_IN)
        if not each.depth or not tables:
            tables.append([])
        tables[-1].append(Row(((title,), (page,))))
    return [Table((), tuple(rows), "contents") for rows in tables]
