"""Reading a spreadsheet's CSV, one character to a row, for any game."""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from generator.importers.cells import cell_entries, cell_value, is_wordy, spread_cell
from generator.importers.draft import Draft, Plain
from generator.load.keys.files import CharacterKeys
from generator.load.keys.key import keys_of
from generator.load.keys.shapes import Nested
from generator.load.library import Library
from generator.names import fold, nearest
from generator.problems import BadValue, Location, Source
from generator.rules.definitions import ItemList
from generator.rules.distance import unit_named

# A cell holds words, and a portrait's path would not hold in the campaign.
_OWN_KEYS = tuple(
    key.name
    for key in keys_of(CharacterKeys)
    if not isinstance(key.shape, Nested) and key is not CharacterKeys.portrait
)
_HEADER_WITHIN = 50
_INVISIBLE = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0b-\x1f\u200b]")


class NoHeader(BadValue):
    """It may be no spreadsheet at all."""


@dataclass(frozen=True)
class Column:
    key: str  # in the character's file; empty for a column that is dropped
    inner: str = ""  # a stat, an entry of a list, or a field of the item named to its left
    role: str = "field"  # or "stat", "entry", "list", "item" or "of item"
    unit: str = ""


def _rows(source: Source, delimiter: str) -> list[tuple[int, list[str]]]:
    reader = csv.reader((f"{line}\n" for line in source.lines), delimiter=delimiter, skipinitialspace=delimiter != "\t")
    rows, line = [], 1
    try:
        for cells in reader:
            rows.append((line, [_INVISIBLE.sub("", cell).strip() for cell in cells]))
            line = reader.line_num + 1
    except csv.Error as error:
        raise BadValue(f"line {line} cannot be read as CSV ({error}); check its quotes") from None
    return rows


def _columns(header: list[str], library: Library) -> list[Column]:
    game, columns = library.game, []
    current: ItemList | None = None
    for title in header:
        suffix = re.fullmatch(r"(.*?) *[(\[](.*)[)\]]", title)
        unit = suffix[2] if suffix and unit_named(suffix[2]) else ""
        name = fold(suffix[1] if suffix and unit else title.rstrip(":"))
        one_item = game.lists_by_spelling.get(re.sub(r"\d+$", "", name) + "s")
        entry_of = next((each for each in game.lists.values() if each.always and library.has(each, name)), None)
        definition = game.schema.by_spelling.get(name)
        if (
            current
            and (own := current.schema.by_spelling.get(re.sub(r"\d+$", "", name)))
            and own.enterable
            and name != "notes"
        ):
            columns.append(Column(current.id, own.id, "of item", unit))
            continue
        current = None
        if stat := game.stats_by_spelling.get(name):
            columns.append(Column("stats", stat.id, "stat"))
        elif name in _OWN_KEYS:
            columns.append(Column(name))
        # A bare "Damage" far more often means a weapon's than damage already taken.
        elif name == "damagetaken" or (definition and definition.enterable and definition.id != "damage"):
            columns.append(Column(definition.id if definition else "damage", unit=unit))
        elif item_list := game.lists_by_spelling.get(name):
            columns.append(Column(item_list.id, role="field" if item_list.single else "list"))
        elif entry_of:
            columns.append(Column(entry_of.id, title, "entry"))
        else:
            current = one_item
            columns.append(Column(one_item.id, role="item") if one_item else Column(""))
    return columns


def read_spreadsheet(source: Source, library: Library) -> Iterator[Draft]:
    """The header is the row, under whichever delimiter, that names the most things the game knows."""
    candidates = [
        (sum(bool(column.key) for column in columns), rows, place, columns)
        for rows in (_rows(source, delimiter) for delimiter in ",;\t|")
        for place, (_, cells) in enumerate(rows[:_HEADER_WITHIN])
        if Column("name") in (columns := _columns(cells, library))
    ]
    if not candidates:
        raise NoHeader('no header row was found; one column must be headed "Name"')
    _, rows, place, columns = max(candidates, key=lambda candidate: candidate[0])
    header = rows[place][1]
    single = [column for column in columns if column.key and column.role in ("field", "stat", "entry")]
    if twice := next((column for column in single if single.count(column) > 1), None):
        raise BadValue(f'two columns are for "{twice.inner or twice.key}"; keep only one')
    for line, cells in rows[place + 1 :]:
        if any(cells) and cells != header:
            yield _draft(Location(source, line), header, columns, cells, library)


def _draft(where: Location, header: list[str], columns: list[Column], cells: list[str], library: Library) -> Draft:
    draft, item = Draft(where, is_strict=True), dict[str, Any]()
    fields: Plain = draft.fields
    wordy_cells: list[tuple[Column, str]] = []
    for number, (title, column, cell) in enumerate(zip(header, columns, cells, strict=False), 1):
        item = {"name": cell} if column.role == "item" else item
        if not cell or (cell in ("-", "–", "—") and column.key != "name"):
            continue
        value = cell_value(cell, column.unit)
        if not column.key:
            draft.dropped.append(_with_hint(title, library) or f"column {number}")
        elif column.role == "field" and is_wordy(cell, column.key, library.game):
            wordy_cells.append((column, cell))
        elif column.role == "field":
            fields[column.key] = cell if column.key in _OWN_KEYS else value
        elif column.role == "stat":
            fields.setdefault("stats", {})[column.inner] = value
        elif column.role == "of item":
            item[column.inner] = value
            if not item["name"]:
                draft.dropped.append(title)
        else:
            added = {"entry": [{column.inner: value}], "item": [item]}.get(column.role) or cell_entries(cell)
            fields.setdefault(column.key, []).extend(added)
    # Last, so that a figure in a column of its own comes before the same figure in passing.
    for column, cell in wordy_cells:
        spread_cell(cell, column.key, column.unit, library.game, fields)
    if fold(draft.name) in ("total", "totals", "sum"):
        draft.fault = "it is a row of totals"
    elif any(cells[len(header) :]):
        draft.fault = "its row has more cells than the header; put text that holds the separator in quotes"
    return draft


def _with_hint(title: str, library: Library) -> str:
    match = nearest(title, (*library.game.scope.spellings(), *_OWN_KEYS), 0.75)
    return f'{title} (did you mean "{match}"?)' if match and fold(match) != fold(title) else title
