"""The sections that gmfolio writes itself, for whatever a game's layout does not place."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace

from generator.core.problems import Location
from generator.formula.syntax import parse_formula
from generator.load.game.layout.cells import Cells, figures_of, is_for_the_page, prose_of
from generator.load.game.layout.drafts import ColumnsDraft, Draft, ListDraft, SidebarDraft, Unplaced
from generator.load.game.layout.phrases import escaped
from generator.load.game.layout.sections import SectionReader
from generator.load.game.naming import item_scope, path_of
from generator.rules import sections as rules
from generator.rules.definitions import WORD_TYPES, Definition, ItemList
from generator.rules.game import Game
from generator.rules.phrases import Phrase
from generator.text.names import fold
from generator.text.words import say

BOXES_IN_A_ROW = 5
_TRACKS_IN_A_ROW = 3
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

    def expand(self, drafts: Iterable[Draft]) -> tuple[rules.Section, ...]:
        sections: list[rules.Section] = []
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
                    sections.append(rules.ColumnsSection(self.expand(draft.drafts), title=draft.title, when=draft.when))
                case SidebarDraft():
                    sidebar, main = self.expand(draft.sidebar), self.expand(draft.main)
                    sections.append(
                        rules.SidebarSection(sidebar, main, draft.width, title=draft.title, when=draft.when)
                    )
                case _:
                    sections.append(draft)
        return tuple(sections)

    def _rest_of(self, unplaced: Unplaced) -> Sequence[rules.Section]:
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
                return [rules.BandsSection(key) for key in self.game.bands]

    def _unplaced(self, path: str) -> bool:
        fresh = path not in self.placed
        self.placed.add(path)
        return fresh

    def phrase(self, text: str, list_id: str = "") -> Phrase:
        return self.reader.phrase_from(text, self.where, [item_scope(self.game.scope, list_id)])

    def _cells(self, item_list: ItemList | None = None) -> Cells:
        return Cells(self.reader.flags, item_list)

    def values(self, wanted: Callable[[Location], bool]) -> list[rules.Section]:
        sizes = (fold(track.size.text) for track in self.game.tracks)
        shown_elsewhere = {*sizes, *self.game.stats_by_spelling, *self.game.modifier_ids}
        definitions = [
            definition
            for key, definition in self.game.schema.definitions.items()
            if is_for_the_page(definition)
            and key not in shown_elsewhere
            and wanted(definition.where)
            and self._unplaced(key)
        ]
        lines = [definition for definition in definitions if self._goes_in_a_line(definition)]
        boxed = [self._box(definition) for definition in definitions if definition not in lines]
        sections: list[rules.Section] = (
            [rules.BoxesSection(tuple(boxed), most_in_a_row=BOXES_IN_A_ROW)] if boxed else []
        )
        if lines:
            sections.append(rules.TextSection(self.phrase(self._cells().inline(lines, after_name=False))))
        if not self.compact and (flags := [each for each in lines if self._cells().is_a_flag(each) and each.enterable]):
            to_tick = "  ".join(f"{{no:check}} {escaped(each.label)}" for each in flags)
            sections.append(rules.TextSection(self.phrase(to_tick), when=parse_formula("blank", self.where)))
        return sections

    def _goes_in_a_line(self, definition: Definition) -> bool:
        is_words = definition.type in WORD_TYPES and not definition.formula
        return self.compact or definition.many or is_words or self._cells().is_a_flag(definition)

    def _box(self, definition: Definition) -> rules.BoxLayout:
        name, condition = definition.id, self._cells().worth_printing(definition)
        note = f"{{{name}:{definition.ticks or 'working'}}}" if definition.formula or definition.ticks else ""
        return rules.BoxLayout(
            label=self.phrase(escaped(definition.label)),
            value=self.phrase(f"{{{name}}}"),
            note=self.phrase(note),
            when=parse_formula(condition, self.where) if condition else None,
            needs_a_value=True,
        )

    def tracks(self, wanted: Callable[[Location], bool]) -> list[rules.Section]:
        keys = [fold(track.id) for track in self.game.tracks if wanted(track.size.where)]
        boxes = tuple(self._track_box(key) for key in keys if self._unplaced(f"#{key}"))
        return [rules.BoxesSection(boxes, most_in_a_row=1 if self.compact else _TRACKS_IN_A_ROW)] if boxes else []

    def _track_box(self, key: str) -> rules.BoxLayout:
        """A foe needs a box for its health, but none for another track whose size it lacks."""
        track = next(track for track in self.game.tracks if fold(track.id) == key)
        size = track.size.text
        if not size.isidentifier():
            return rules.BoxLayout(track=key)
        note = () if self.compact else self.phrase(f"{{{size}:working}}")
        when = None if track == self.game.health else parse_formula(f"known({size}) or not foe", self.where)
        return rules.BoxLayout(track=key, note=note, when=when)

    def charts(self, wanted: Callable[[Location], bool]) -> list[rules.Section]:
        return [
            rules.ChartSection(key, title=self.phrase(escaped(chart.label)))
            for key, chart in self.game.schema.definitions.items()
            if chart.over and not chart.hidden and wanted(chart.where) and self._unplaced(key)
        ]

    def lists(self, wanted: Callable[[Location], bool]) -> list[rules.Section]:
        """The game's own lists come before those that every game has."""
        ordered = sorted(self.game.written_lists.items(), key=lambda pair: pair[0] in ("features", "gear"))
        unplaced = [
            item_list
            for key, item_list in ordered
            if wanted(item_list.schema.definitions["text"].where) and self._unplaced(f"{key}.")
        ]
        if self.compact:
            return [self.listing(item_list) for item_list in unplaced]
        wide = [each for each in unplaced if self._needs_the_whole_width(each)]
        narrow = tuple(self.listing(each) for each in unplaced if each not in wide)
        return [*map(self.listing, wide), rules.ColumnsSection(narrow)]

    def _needs_the_whole_width(self, item_list: ItemList) -> bool:
        meaning = self.game.scope.find(item_list.id)
        is_long = bool(meaning and len(meaning.entries) >= rules.LONG_LIST)
        figures = figures_of(item_list)
        return is_long or (len(figures) >= _FITS_A_COLUMN and not all(each.ticks for each in figures))

    def added_fields(self, wanted: Callable[[Location], bool], on_cards: Collection[str]) -> list[rules.Section]:
        """Fields that a game adds to a list whose table is laid out by a game that it extends."""
        sections: list[rules.Section] = []
        for item_list in self.game.written_lists.values():
            paths = ((d, path_of(item_list.id, d.id)) for d in figures_of(item_list) if wanted(d.where))
            fields = [d for d, path in paths if path not in on_cards and self._unplaced(path)]
            if fields:
                text = self.phrase(f"**{{name}}** {self._cells(item_list).inline(fields)}", item_list.id)
                title = () if self.compact else self.phrase(escaped(item_list.label))
                any_known = " or ".join(f"known({d.id})" for d in fields)
                sections.append(rules.TextSection(text, self._each(item_list, any_known), title=title))
        return sections

    def item_text(self, on_cards: Collection[str]) -> list[rules.Section]:
        """Whatever may be written of an item that has no place on the page yet, or is `on_cards` that it may lack."""
        sections: list[rules.Section] = []
        for item_list in self.game.written_lists.values():
            unplaced = [d for d in item_list.text_fields if self._unplaced(path_of(item_list.id, d.id))]
            for_a_card = [d for d in unplaced if path_of(item_list.id, d.id) in on_cards]
            if fields := [d for d in unplaced if d not in for_a_card]:
                sections.append(self._text_of(item_list, fields))
            if for_a_card:
                sections.append(self._text_of(item_list, for_a_card, "not has_card and "))
        return sections

    def _text_of(self, item_list: ItemList, fields: list[Definition], condition: str = "") -> rules.TextSection:
        labelled = self._cells(item_list).inline([d for d in fields if d.type != "prose"])
        text = self.phrase(f"**{{name}}.**{labelled}{prose_of(fields)}", item_list.id)
        any_known = " or ".join(f"known({d.id})" for d in fields)
        return rules.TextSection(text, self._each(item_list, f"{condition}({any_known})"))

    def _each(self, item_list: ItemList, condition: str = "") -> rules.Each:
        where = parse_formula(condition, self.where) if condition else None
        return rules.Each((parse_formula(item_list.id, self.where),), where=where)

    def listing(self, item_list: ItemList) -> rules.TextSection | rules.TableSection:
        key, figures, cells = item_list.id, figures_of(item_list), self._cells(item_list)
        self.placed |= {path_of(key, definition.id) for definition in (*figures, *item_list.text_fields)}
        title = self.phrase(escaped(item_list.label))
        prose = prose_of(filter(is_for_the_page, item_list.schema.definitions.values()))
        if self.compact:
            return self._compact_listing(item_list, prose)
        if all(definition.ticks for definition in figures):
            text = self.phrase("**{name}**[{?known(text)}**.**]" + cells.inline(figures) + prose, key)
            return rules.TextSection(text, self._each(item_list), title=title, in_columns=True)
        headers = (say("game.name"), *(definition.label for definition in figures))
        row = ("**{name}**", *(cells.cell(definition) + self._band(item_list, definition) for definition in figures))
        return rules.TableSection(
            title=title,
            headers=tuple(self.phrase(escaped(header)) for header in headers),
            rows=(tuple(self.phrase(cell, key) for cell in row),),
            each=self._each(item_list),
            note=self.phrase(prose, key),
            in_columns=True,
        )

    def _compact_listing(self, item_list: ItemList, prose: str) -> rules.TextSection:
        """Of a list that everyone has whole, only what the file names, and that in one paragraph."""
        key, figures, cells = item_list.id, figures_of(item_list), self._cells(item_list)
        if item_list.always:
            # A box that every item has by default is for a player to tick.
            figures = [d for d in figures if not (d.ticks and isinstance(d.default, int) and d.default > 0)]
        if item_list.main:
            figures = [d for d in figures if d.ticks or fold(d.id) == item_list.main or d in item_list.text_fields]
        if item_list.always and item_list.main:
            others = [d for d in figures if fold(d.id) != item_list.main]
            text = f"{{name}} **{{{item_list.main}}}**{cells.inline(others)}{prose}"
            return rules.TextSection(self.phrase(text, key), self._each(item_list, "listed"), joined=" · ")
        full_stop = "" if figures else "[{?known(text)}**.**]"
        phrase = self.phrase("**{name}**" + full_stop + cells.inline(figures) + prose, key)
        return rules.TextSection(phrase, self._each(item_list, "listed" if item_list.always else ""))

    def _band(self, item_list: ItemList, definition: Definition) -> str:
        """A distance is followed by its band, unless the list works that out itself."""
        bands = self.game.bands.get(self.game.range_bands)
        if not bands or bands.otherwise is None or definition.type != "distance":
            return ""
        formulas = (each.formula.text for each in item_list.schema.definitions.values() if each.formula)
        return "" if any(bands.id in text for text in formulas) else f"[ · {{{bands.id}({definition.id})}}]"

    def roster(self) -> tuple[tuple[Phrase, Phrase], ...]:
        """A few worked-out figures, so that the fight sheet shows the party's too."""
        shown_elsewhere = {*(fold(track.size.text) for track in self.game.tracks), *self.game.modifier_ids}
        worked = {key: d for key, d in self.game.schema.definitions.items() if d.formula and is_for_the_page(d)}
        chosen = [d for key, d in worked.items() if key not in shown_elsewhere and not key.endswith("mod")]
        # One that others are worked out from is only a step on the way.
        steps = {path for needed in self.reader.naming.needs.values() for path in needed}
        chosen.sort(key=lambda definition: fold(definition.id) in steps)
        return tuple(
            (self.phrase(escaped(d.label)), self.phrase(self._cells().cell(d))) for d in chosen[:_ROSTER_COLUMNS]
        )

    def item_card(self, item_list: ItemList) -> tuple[rules.Section, ...]:
        """A `count` with no boxes is the number of cards."""
        figures = [d for d in figures_of(item_list) if d.ticks or fold(d.id) != "count"]
        lines = [self._cells(item_list).labelled(d) for d in figures]
        lines += [f"{{{d.id}}}" for d in item_list.schema.definitions.values() if d.type == "prose"]
        return tuple(rules.TextSection(self.phrase(line, item_list.id)) for line in lines)

    def at_a_glance(self) -> tuple[tuple[Phrase, Phrase], ...]:
        """The figures of the party, for the screen."""
        rows = []
        for key, definition in self.game.schema.definitions.items():
            if not is_for_the_page(definition) or definition.type == "prose" or key in self.game.modifier_ids:
                continue
            if definition in self.game.stats and self.game.stats_have_modifiers:
                cell = f"[**{{{definition.id}_mod}}** ~{{{definition.id}}}~]"
            elif self._cells().is_a_flag(definition):
                cell = self._cells().cell(definition)
            else:
                cell = f"**{{{definition.id}}}**"
            rows.append((self.phrase(escaped(definition.label)), self.phrase(cell)))
        return tuple(rows)
