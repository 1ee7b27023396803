"""`import`: writing other tools' entries into a campaign as ordinary YAML."""

import os
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from generator import limits
from generator.build.games import open_game
from generator.build.output import opened
from generator.importers.draft import Draft, Plain
from generator.importers.inheritance import Inheritance
from generator.importers.sources import SourceReader
from generator.importers.yaml_text import yaml_text
from generator.load.campaign import CHARACTER_KINDS, Campaign
from generator.load.files import child_named, file_id
from generator.load.nodes import Node, parse_yaml
from generator.names import file_stem, fold, in_words, slug
from generator.play.audit import audit_character
from generator.play.character import at_rest
from generator.problems import BadValue, Problem, Problems, Source, collecting

_REPORTED_SINGLY = 10


@dataclass(frozen=True)
class ImportResult:
    imported: int
    skipped: int
    problems: tuple[Problem, ...]
    failed: bool


def import_files(paths: Sequence[Path], folder: Path, kind: str, force: bool, encoding: str | None) -> ImportResult:
    campaign, game = open_game(folder, None, Problems())
    library, problems = campaign.library(game), Problems()
    campaign.problems.refuse_if_any()
    reader = SourceReader(library, campaign.loaded_game_of(game).ancestry, encoding, problems)
    drafts = [draft for path in paths for draft in reader.drafts(path)]
    importer = _Importer(campaign, drafts, kind, force)
    taken: dict[Source, list[Draft]] = {}
    skipped = 0
    for draft in drafts:
        try:
            importer.take(draft)
        except BadValue as error:
            skipped += 1
            name = draft.name or draft.label or in_words(draft.extends)
            problems.warn(draft.where, f'skipped "{name}": {error}' if name else f"skipped this entry: {error}")
            continue
        taken.setdefault(draft.where.source, []).append(draft)
    for of_one_file in taken.values():
        _report_dropped([draft for draft in of_one_file if draft.dropped], problems)
    importer.write()
    imported = len(drafts) - skipped
    return ImportResult(imported, skipped, problems.listed(), bool(problems.errors_seen) or not imported)


def _report_dropped(drafts: list[Draft], problems: Problems) -> None:
    """Entry by entry for a few, and field by field for a whole bestiary."""
    if len(drafts) <= _REPORTED_SINGLY:
        for draft in drafts:
            problems.warn(draft.where, f'"{draft.name}" was imported without {in_words(draft.dropped)}')
        return
    counts = Counter(key for draft in drafts for key in draft.dropped)
    fields = ", ".join(f"{key} ({count})" for key, count in counts.items())
    message = f"these fields have no place of their own here, and were dropped from so many entries: {fields}"
    problems.warn(drafts[0].where, message)


class _Importer:
    def __init__(self, campaign: Campaign, drafts: list[Draft], kind: str, force: bool) -> None:
        assert campaign.game
        self.campaign, self.game, self.kind, self.force = campaign, campaign.game, kind, force
        self.library = campaign.library(self.game)
        self.existing = {
            fold(file_id(path)): path
            for path in campaign.files
            if campaign.folder_kind(path) in (*CHARACTER_KINDS, None)
        }
        self.inheritance = Inheritance(drafts, campaign, self.existing)
        self.characters: dict[Path, str] = {}
        self.library_files: dict[Path, dict[str, Plain]] = {}
        self._taken: set[tuple[str, str]] = set()

    def take(self, draft: Draft) -> None:
        """Raises BadValue, with the reason, for an entry that must be skipped."""
        if draft.fault:
            raise BadValue(draft.fault)
        if draft.extends and not draft.name:
            raise BadValue("it only shows another creature; give it a name to import it as a new one")
        if not slug(draft.name):
            raise BadValue("it has no name")
        identity = draft.list_id, fold(slug(draft.name))
        if identity in self._taken:
            raise BadValue("an earlier entry has the same name")
        if draft.list_id:
            self._take_item(draft)
        else:
            self._take_character(draft)
        self._taken.add(identity)

    def _home(self, name: str) -> Path:
        return child_named(self.campaign.root, name) or self.campaign.root / name

    def _refuse_to_replace(self, path: Path) -> None:
        if os.path.lexists(path) and not self.force:
            raise BadValue(f"{self.campaign.folder.source(path).name} already exists; --force replaces it")

    def _take_character(self, draft: Draft) -> None:
        home = self._home(f"{self.kind}s")
        identifier = slug(draft.name)
        stem = file_stem(identifier)
        path = self.existing.get(fold(identifier)) or self.existing.get(fold(stem)) or home / f"{stem}.yaml"
        if not path.is_relative_to(home):
            raise BadValue(f"{self.campaign.folder.source(path).name} has the same id; rename one of them")
        self._refuse_to_replace(path)
        text = yaml_text({"name": draft.name} | self.inheritance.fields_of(draft))
        self._try_reading(path, text, lambda node: self._try_reading_character(path, node))
        self.characters[path] = text

    def _try_reading_character(self, path: Path, node: Node) -> None:
        if character := self.campaign.unsaved_character(path, node):
            audit_character(at_rest(character, self.campaign.problems))

    def _take_item(self, draft: Draft) -> None:
        item_list = self.game.lists_by_spelling[fold(draft.list_id)]
        path = self._home("library") / f"{file_stem(slug(draft.where.source.path.stem)) or 'imported'}.yaml"
        self._refuse_to_replace(path)
        if (own := self.library.own_entry(item_list, draft.name)) and own.source.path != path:
            raise BadValue(f"{own.source.name} already has it; delete it there to import it")
        fields = {key: value for key, value in draft.fields.items() if key != "name"}
        # Under a name of its own, so that it is not taken for a change to an entry of the game's.
        self._try_reading(
            path, yaml_text({"name": "?", **fields}), lambda node: self.library.reader.item(item_list, None, node)
        )
        self.library_files.setdefault(path, {}).setdefault(item_list.id, {})[draft.name] = fields or None

    def _try_reading(self, path: Path, text: str, read: Callable[[Node], object]) -> None:
        """Read the new YAML exactly as a build would."""
        if len(text.encode(errors="replace")) > limits.FILE_BYTES:
            raise BadValue("it is too big for a campaign's file")
        problems = self.campaign.problems
        problems.clear()
        with collecting(problems):
            if node := parse_yaml(self.campaign.folder.source(path, tuple(text.split("\n"))), problems):
                read(node)
        if problems.errors_seen:
            messages = [problem.message for problem in problems if problem.severity == "error"]
            raise BadValue("; and ".join(messages[:3]) or "something that it uses has a problem; see gmfolio check")

    def write(self) -> None:
        files = self.characters | {
            path: yaml_text(lists).replace(": null\n", ":\n") for path, lists in self.library_files.items()
        }
        with opened(self.campaign.root) as output:
            names = [path.relative_to(self.campaign.root).as_posix() for path in files]
            for name, text in zip(names, files.values(), strict=True):
                output.guard(name, {name: ""})
                output.stage(name, text.encode(errors="replace"))
            output.commit(names, {})
