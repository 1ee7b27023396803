"""The sections that gmfolio writes itself, for whatever a game's layout does not place."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from generator.formula.figure import NONE
from generator.formula.syntax import parse_formula
from generator.load.game.drafts import ColumnsDraft, Draft, ListDraft, SidebarDraft, Unplaced
from generator.load.game.naming import item_scope, path_of
from generator.load.game.phrases import escaped
from generator.load.game.sections import SectionReader
from generator.names import fold
from generator.problems import Location
from generator.rules.definitions import WORD_TYPES, Definition, ItemList
from generator.rules.game import Game
from generator.rules.phrases import Phrase
from generator.rules.sections import (
    BandsSection,
    BoxesSection,
    BoxLayout,
    ChartSection,
    ColumnsSection,
    Each,
    Section,
    SidebarSection,
    TableSection,
    TextSection,
    in_even_rows,
)
from generator.words import say

BOXES_IN_A_ROW = 5
_ROSTER_COLUMNS = 3
_FITS_A_COLUMN = 3  # the most columns of a table that half a page holds


def anywhere(where: Location) -> bool:
    """For wanting what is defined in any of a game's files."""
    return True


class Automatic:
    """`compact` is for cards and stat blocks, where a line stands in for boxes and tables."""

    def __init__(self, game: Game, reader: SectionReader, where: Location, compact: bool) -> None:
        self.game, self.reader, self.where, self.compact = game, reader, where, compact
        self.placed = set(reader.mentioned)

    def expand(self, drafts: Iterable[Draft]) -> tuple[Section, ...]:
        sections: list[Section] = []
        for draft in drafts:
            match draft:
                case Unplaced():
                    sections += self._rest_of(draft)
                case ListDraft():
                    if item_list := self.game.lists.get(draft.list_id):
                        listing = self.listing(item_list)
                        if draft.where and listing.each:
                            listing = replace(listing, each=replace(listing.each, where=draft.where))
                        sections.append(replace(listing, title=draft.title or listing.title, when=draft.when))
                case ColumnsDraft():
                    sections.append(ColumnsSection(self.expand(draft.drafts), title=draft.title, when=draft.when))
                case SidebarDraft():
                    sidebar, main = self.expand(draft.sidebar), self.expand(draft.main)
                    sections.append(SidebarSection(sidebar, main, draft.width, title=draft.title, when=draft.when))
                case _:
                    sections.append(draft)
        return tuple(sections)

    def _rest_of(self, unplaced: Unplaced) -> Sequence[Section]:
        match unplaced.kind:
            case "values":
                return self.values(anywhere)
            case "tracks":
                return self.tracks(anywhere)
            case "lists":
                return self.lists(anywhere)
            case "charts":
                return self.charts(anywhere)
            case "bands":
                return [BandsSection(key) for key in self.game.bands]

    def _unplaced(self, path: str) -> bool:
        fresh = path not in self.placed
        self.placed.add(path)
        return fresh

    def phrase(self, text: str, list_id: str = "") -> Phrase:
        return self.reader.phrase_from(text, self.where, [item_scope(self.game.scope, list_id)])

    def values(self, wanted: Callable[[Location], bool]) -> list[Section]:
        shown_elsewhere = {fold(track.size.text) for track in self.game.tracks} | set(self.game.stats_by_spelling)
        definitions = [
            definition
            for key, definition in self.game.schema.definitions.items()
            if _printable(definition)
            and key not in shown_elsewhere
            and wanted(definition.where)
            and self._unplaced(key)
        ]
        lines = [d for d in definitions if self.compact or d.many or (d.type in WORD_TYPES and not d.formula)]
        boxed = [self._box(definition) for definition in definitions if definition not in lines]
        sections: list[Section] = [BoxesSection(row) for row in in_even_rows(boxed, BOXES_IN_A_ROW)]
        if lines:
            sections.append(TextSection(self.phrase(_inline(lines, after_name=False))))
        return sections

    def _box(self, definition: Definition) -> BoxLayout:
        name = definition.id
        note = f"{{{name}:{definition.ticks or 'working'}}}" if definition.formula or definition.ticks else ""
        when = parse_formula(f"known({name})", self.where) if definition.default is NONE else None
        return BoxLayout(
            self.phrase(escaped(definition.label)), self.phrase(f"{{{name}}}"), self.phrase(note), when=when
        )

    def tracks(self, wanted: Callable[[Location], bool]) -> list[Section]:
        keys = [fold(track.id) for track in self.game.tracks if wanted(track.size.where)]
        boxes = [BoxLayout(track=key, note=self._track_working(key)) for key in keys if self._unplaced(f"#{key}")]
        across = 1 if self.compact else 3
        return [BoxesSection(tuple(boxes[start : start + across])) for start in range(0, len(boxes), across)]

    def _track_working(self, key: str) -> Phrase:
        size = next(track.size.text for track in self.game.tracks if fold(track.id) == key)
        return self.phrase(f"{{{size}:working}}") if size.isidentifier() and not self.compact else ()

    def charts(self, wanted: Callable[[Location], bool]) -> list[Section]:
        return [
            ChartSection(key, title=self.phrase(escaped(chart.label)))
            for key, chart in self.game.schema.definitions.items()
            if chart.over and not chart.hidden and wanted(chart.where) and self._unplaced(key)
        ]

    def lists(self, wanted: Callable[[Location], bool]) -> list[Section]:
        """The game's own lists come before those that every game has."""
        ordered = sorted(self.game.written_lists.items(), key=lambda pair: pair[0] in ("features", "gear"))
        listings = [
            self.listing(item_list)
            for key, item_list in ordered
            if wanted(item_list.schema.definitions["text"].where) and self._unplaced(f"{key}.")
        ]
        if self.compact:
            return list(listings)
        wide = [each for each in listings if isinstance(each, TableSection) and len(each.headers) > _FITS_A_COLUMN]
        return [*wide, ColumnsSection(tuple(each for each in listings if each not in wide))]

    def added_fields(self, wanted: Callable[[Location], bool]) -> list[Section]:
        """Fields that were added to a list after its table was laid out."""
        sections: list[Section] = []
        for item_list in self.game.written_lists.values():
            fields = [d for d in _figures(item_list) if wanted(d.where) and self._unplaced(path_of(item_list.id, d.id))]
            if fields:
                text = self.phrase(f"**{{name}}** {_inline(fields)}", item_list.id)
                title = () if self.compact else self.phrase(escaped(item_list.label))
                any_known = " or ".join(f"known({d.id})" for d in fields)
                sections.append(TextSection(text, self._each(item_list, any_known), title=title))
        return sections

    def item_text(self) -> list[Section]:
        """Whatever may be written of an item that has no place on the page yet."""
        sections: list[Section] = []
        for item_list in self.game.written_lists.values():
            if fields := [d for d in item_list.text_fields if self._unplaced(path_of(item_list.id, d.id))]:
                labelled = _inline([d for d in fields if d.type != "prose"])
                text = self.phrase(f"**{{name}}.**{labelled}{_prose(fields)}", item_list.id)
                any_known = " or ".join(f"known({d.id})" for d in fields)
                sections.append(TextSection(text, self._each(item_list, any_known)))
        return sections

    def _each(self, item_list: ItemList, condition: str = "") -> Each:
        where = parse_formula(condition, self.where) if condition else None
        return Each((parse_formula(item_list.id, self.where),), where=where)

    def listing(self, item_list: ItemList) -> TextSection | TableSection:
        key, figures = item_list.id, _figures(item_list)
        self.placed |= {path_of(key, definition.id) for definition in (*figures, *item_list.text_fields)}
        if self.compact and item_list.main:
            figures = [d for d in figures if d.ticks or fold(d.id) == item_list.main or d in item_list.text_fields]
        title = self.phrase(escaped(item_list.label))
        each = self._each(item_list, "listed" if self.compact and item_list.always else "")
        prose = _prose(filter(_printable, item_list.schema.definitions.values()))
        if self.compact or all(definition.ticks for definition in figures):
            full_stop = "" if figures and self.compact else "[{?known(text)}**.**]"
            text = self.phrase("**{name}**" + full_stop + _inline(figures) + prose, key)
            return TextSection(text, each, title=() if self.compact else title)
        headers = (say("game.name"), *(definition.label for definition in figures))
        cells = ("**{name}**", *(_cell(definition) + self._band(item_list, definition) for definition in figures))
        return TableSection(
            title=title,
            headers=tuple(self.phrase(escaped(header)) for header in headers),
            rows=(tuple(self.phrase(cell, key) for cell in cells),),
            each=each,
            note=self.phrase(prose, key),
        )

    def _band(self, item_list: ItemList, definition: Definition) -> str:
        """A distance is followed by its band, unless the list works that out itself."""
        bands = self.game.bands.get(self.game.range_bands)
        if not bands or bands.otherwise is None or definition.type != "distance":
            return ""
        formulas = (each.formula.text for each in item_list.schema.definitions.values() if each.formula)
        return "" if any(bands.id in text for text in formulas) else f"[ · {{{bands.id}({definition.id})}}]"

    def roster(self) -> tuple[tuple[Phrase, Phrase], ...]:
        """A few worked-out figures, so that the fight sheet shows the party's too."""
        sizes = {fold(track.size.text) for track in self.game.tracks}
        worked = {key: d for key, d in self.game.schema.definitions.items() if d.formula and _printable(d)}
        chosen = [d for key, d in worked.items() if key not in sizes and not key.endswith("mod")][:_ROSTER_COLUMNS]
        return tuple((self.phrase(escaped(d.label)), self.phrase(f"**{{{d.id}}}**")) for d in chosen)

    def item_card(self, item_list: ItemList) -> tuple[Section, ...]:
        lines = [f"[{escaped(d.label)} {_cell(d)}]" for d in _figures(item_list)]
        lines += [f"{{{d.id}}}" for d in item_list.schema.definitions.values() if d.type == "prose"]
        return tuple(TextSection(self.phrase(line, item_list.id)) for line in lines)

    def glance(self) -> tuple[tuple[Phrase, Phrase], ...]:
        """The figures of the party, for the screen."""
        definitions = [d for d in self.game.schema.definitions.values() if _printable(d) and d.type != "prose"]
        return tuple((self.phrase(escaped(d.label)), self.phrase(f"**{{{d.id}}}**")) for d in definitions)


def _printable(definition: Definition) -> bool:
    return not definition.hidden and not definition.takes


def _figures(item_list: ItemList) -> list[Definition]:
    return [d for d in item_list.schema.definitions.values() if _printable(d) and d.type != "prose"]


def _prose(definitions: Iterable[Definition]) -> str:
    return "".join(f"[ {{{d.id}}}]" for d in definitions if d.type == "prose")


def _cell(definition: Definition) -> str:
    name = definition.id
    if definition.ticks:
        return f"{{{name}:{definition.ticks}}}"
    if definition.type == "stat":
        return f"{{{name}:working}}"
    if definition.formula and definition.type not in WORD_TYPES:
        return f"**{{{name}}}** ~{{{name}:working}}~"
    return f"{{{name}}}"


def _inline(definitions: list[Definition], after_name: bool = True) -> str:
    clauses = []
    for definition in definitions:
        label, unless_zero = f"· {escaped(definition.label)} ", f"{{?{definition.id} != 0}}"
        if definition.ticks and after_name and definition is definitions[0]:
            # Boxes that follow a name directly need no label.
            label = ""
        if not (definition.ticks or (definition.quiet and definition.type in ("integer", "number"))):
            unless_zero = ""
        value = _cell(definition) if definition.ticks or definition.type == "stat" else f"**{{{definition.id}}}**"
        clauses.append(f"[{unless_zero} {label}{value}]")
    return "".join(clauses)
