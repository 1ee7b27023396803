"""Telling what a file is from what it holds, and reading its entries."""

import json
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from generator import limits
from generator.importers.draft import Draft
from generator.importers.mapping import Format, formats
from generator.importers.notes import fenced_blocks, read_block
from generator.importers.spreadsheet import read_spreadsheet
from generator.load.files import IMPORT_ENCODINGS, Folder, decode
from generator.load.library import Library
from generator.problems import BadValue, Location, Problems, Source

_IN_FOLDERS = (".md", ".markdown", ".json", ".csv", ".tsv")


class SourceReader:
    def __init__(self, library: Library, ancestry: Sequence[str], encoding: str | None, problems: Problems) -> None:
        self.library = library
        self.ancestry = ancestry
        self.encoding = encoding
        self.problems = problems
        self.formats = {each.reads: each for each in formats()}

    def drafts(self, path: Path) -> list[Draft]:
        """In a folder, a file with nothing to import is passed over; a vault is mostly such files."""
        in_folder = path.is_dir()
        folder = Folder(path.resolve() if in_folder else path.resolve().parent, self.problems)
        files = (
            [file for file in folder.files(folder.root) if file.suffix.lower() in _IN_FOLDERS]
            if in_folder
            else [path.resolve()]
        )
        found: list[Draft] = []
        for file in files:
            try:
                text = decode(folder.read(file, limits.IMPORT_BYTES), self.encoding, IMPORT_ENCODINGS)
                found += self._read(folder.source(file, tuple(text.split("\n"))), text)
            except BadValue as error:
                (self.problems.warn if in_folder else self.problems.error)(Location(folder.source(file)), str(error))
        if not found and not self.problems.errors_seen:
            fence = self.formats["markdown"].settings["fence"]
            self.problems.error(None, f'"{path}" holds nothing to import: no JSON entries, CSV rows or {fence} blocks')
        return found

    def _read(self, source: Source, text: str) -> list[Draft]:
        suffix, notes = source.path.suffix.lower(), self.formats["markdown"]
        if suffix == ".json" or (suffix not in _IN_FOLDERS[:2] and re.match(r'\s*\[?\s*\{\s*"', text)):
            return list(self._json(source, text, self._for_this_game(self.formats["json"])))
        blocks = list(fenced_blocks(source, notes.settings["fence"]))
        if blocks or suffix in _IN_FOLDERS[:2]:
            return [_from_block(self._for_this_game(notes), where, lines) for where, lines in blocks]
        return list(read_spreadsheet(source, self.library))

    def _for_this_game(self, format: Format) -> Format:
        if format.game not in self.ancestry:
            game = self.library.game.name
            raise BadValue(
                f"{format.name} files are for the game {format.game}, and this campaign plays {game}; use CSV"
            )
        return format

    @staticmethod
    def _json(source: Source, text: str, format: Format) -> Iterator[Draft]:
        try:
            data = json.loads(text)
            position, line = 0, 1
            for entry in data if isinstance(data, list) else [data]:
                # The parser keeps no positions, so each entry is found again by its first field.
                first = next(iter(entry.items()), None) if isinstance(entry, dict) else None
                pattern = (
                    rf"{re.escape(json.dumps(first[0]))}\s*:\s*{re.escape(json.dumps(first[1]))}" if first else "^"
                )
                if found := re.compile(pattern).search(text, position, position + 200_000):
                    position, line = found.end(), line + text.count("\n", position, found.end())
                yield format.draft(entry, Location(source, line))
        except (ValueError, RecursionError) as error:
            raise BadValue(f"this is not valid JSON ({error}); download or save it again") from None


def _from_block(format: Format, where: Location, lines: list[str]) -> Draft:
    try:
        entry, repeated = read_block(lines, where)
    except BadValue as error:
        names = (line.partition(":")[2].strip() for line in lines if line.lower().startswith("name:"))
        return Draft(where, fault=str(error), label=next(names, ""))
    draft = format.draft(entry, where)
    draft.dropped += repeated
    return draft
