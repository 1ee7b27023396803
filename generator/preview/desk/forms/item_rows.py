"""One of a character's lists, as a row of fields for each entry and some empty ones."""

from collections import Counter
from typing import NamedTuple

from generator.commands.played.player_file import PlayerFile, short_key_of
from generator.document.spans import shortened
from generator.editing.entries import Entry
from generator.load.characters.library import Library
from generator.preview.desk.forms.answers import Answers, Values
from generator.preview.desk.forms.fields import Field, as_text, as_value, field_for
from generator.rules.definitions import Definition, ItemList
from generator.text.names import fold
from generator.text.words import say

# The page shows one more each time that one is filled.
_EMPTY_ROWS, _EMPTY_ROWS_OUT_OF_VIEW = 10, 2
_LONGEST_SUMMARY = 70


class ItemRow(NamedTuple):
    name: str  # of the field for its name
    fields: list[Field]
    summary: str  # of those that are filled in
    is_empty: bool


class ItemRows:
    def __init__(self, item_list: ItemList, library: Library, entries: list[Entry]) -> None:
        self.item_list, self.game, self.label = item_list, library.game, item_list.label
        asks = {fold(name) for name, _ in self.game.creation.asks}
        self.is_in_view = bool(entries or not asks or fold(item_list.id) in asks)
        self.known = library.names_with_books(item_list)
        # A row goes by its entry's name, so that it is the same row after the file has gained or lost another.
        seen: Counter[str] = Counter()
        self.entries: dict[str, Entry] = {}
        for entry in entries:
            seen[entry.name] += 1
            self.entries[f"list/{item_list.id}/{entry.name}/{seen[entry.name]}"] = entry
        self.rows_written: list[str] = []

    def _short_key(self, entry: Entry) -> str:
        return short_key_of(entry, self.item_list, self.game)

    def _typed(self, entry: Entry) -> dict[Definition, tuple[str, object]]:
        """Each with its key as the file writes it."""
        spellings, fields = self.item_list.schema.by_spelling, entry.fields(self._short_key(entry))
        return {spellings[fold(key)]: (key, value) for key, value in fields.items() if fold(key) in spellings}

    def _definitions(self, entry: Entry) -> list[Definition]:
        typed = self._typed(entry)
        return [
            each
            for each in self.item_list.schema.definitions.values()
            if each in typed or (each.enterable and not each.hidden)
        ]

    def defaults(self) -> Values:
        values: Values = {}
        for row, entry in self.entries.items():
            values[row] = [entry.name]
            values |= {f"{row}/{each.id}": [as_text(value)] for each, (_, value) in self._typed(entry).items()}
        return values

    def _new_rows(self, answers: Answers) -> list[str]:
        prefix = f"list/{self.item_list.id}/+"
        if self.item_list.single:
            return [] if self.entries else [f"{prefix}0"]
        filled = (
            name.removeprefix(prefix) for name in answers.names() if name.startswith(prefix) and answers.text(name)
        )
        spare = _EMPTY_ROWS if self.is_in_view else _EMPTY_ROWS_OUT_OF_VIEW
        last = max((int(number) for number in filled if number.isdecimal() and len(number) < 4), default=-1)
        return [f"{prefix}{number}" for number in range(last + 1 + spare)]

    def _every_row(self, answers: Answers) -> dict[str, Entry]:
        return self.entries | dict.fromkeys(self._new_rows(answers), Entry(""))

    def rows(self, answers: Answers) -> list[ItemRow]:
        rows = []
        for row, entry in self._every_row(answers).items():
            fields = [field_for(each, f"{row}/{each.id}", self.game) for each in self._definitions(entry)]
            typed = (f"{field.label} {text}" for field in fields if (text := answers.text(field.name)))
            is_empty = row not in self.entries and not answers.text(row)
            rows.append(ItemRow(row, fields, shortened(", ".join(typed), _LONGEST_SUMMARY), is_empty))
        return rows

    def apply(self, answers: Answers, file: PlayerFile) -> None:
        """An entry whose name is rubbed out goes."""
        kept: dict[str, Entry] = {}
        for row, entry in self._every_row(answers).items():
            changed = [each for each in self._definitions(entry) if answers.is_changed(f"{row}/{each.id}")]
            if answers.text(row) or (row in self.entries and not entry.name):
                kept[row] = self._changed(entry, row, changed, answers)
            elif changed and row not in self.entries:
                answers.errors[row] = say("desk.needs_a_name")
        self.rows_written = list(kept)
        if list(kept.values()) != list(self.entries.values()):
            file.set_entries(self.item_list, list(kept.values()))

    def _changed(self, entry: Entry, row: str, changed: list[Definition], answers: Answers) -> Entry:
        keys = {each: key for each, (key, _) in self._typed(entry).items()}
        changes = {keys.get(each, each.id): as_value(answers.text(f"{row}/{each.id}"), each) for each in changed}
        if answers.is_changed(row) and entry.title is None:
            changes["name"] = answers.text(row)
        elif answers.is_changed(row):
            entry = entry._replace(title=answers.text(row))
        if not changes:
            return entry
        # A lone value after a name might be taken for another of the list's short fields.
        short = entry.having(changes, self._short_key(entry))
        is_clear = self._short_key(short) == self._short_key(entry) or isinstance(short.body, dict | None)
        return short if is_clear else short._replace(body=short.fields(self._short_key(entry)))
