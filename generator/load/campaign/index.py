"""Which files a campaign has, and of what kind each is."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path

from generator.core.problems import Location, Problems
from generator.load.campaign.kinds import MARKS_OF_A_SCENE, kind_by_keys, kind_of_folders
from generator.load.keys.encounters import EncounterKeys
from generator.load.keys.files import KIND_FOLDERS, FileKeys
from generator.load.keys.key import Key
from generator.load.themes.finding import Themes
from generator.load.yaml.files import (
    ADVENTURES,
    CAMPAIGN_FILES,
    SUPPORT_FOLDERS,
    Folder,
    adventure_id,
    child_named,
    file_id,
    is_litter,
)
from generator.load.yaml.form import Form
from generator.load.yaml.nodes import Mapping, Node, Scalar
from generator.load.yaml.parsing import read_quietly, read_yaml
from generator.text.names import fold


def _is_own_folder(path: Path) -> bool:
    """One that the GM made for more of the campaign's files. A leading _ sets a folder aside."""
    if not path.is_dir() or path.is_symlink() or is_litter(path.name) or path.name.startswith("_"):
        return False
    return path.name.lower() not in SUPPORT_FOLDERS and not child_named(path, *CAMPAIGN_FILES, "pyvenv.cfg")


class FileIndex:
    def __init__(
        self, folder: Folder, themes: Themes, is_a_campaign: bool, games_keys: Callable[[Path], frozenset[str]]
    ) -> None:
        """`games_keys` gives the keys that a file's game has taken, which say nothing of its kind."""
        self.folder, self.root, self.problems = folder, folder.root, folder.problems
        self.themes, self._is_a_campaign, self._games_keys = themes, is_a_campaign, games_keys

    @cached_property
    def search(self) -> tuple[list[Path], Problems]:
        """Every YAML file in the campaign's own folders, and what went wrong in looking for them."""
        folder = self.folder.afresh()
        homes = [child_named(self.root, name) or self.root / name for name in KIND_FOLDERS]
        others = sorted(self.root.iterdir()) if self._is_a_campaign else []
        homes += [home for home in others if home not in homes and _is_own_folder(home)]
        top = [path for path in folder.yaml_files(self.root, deep=False) if path.name.lower() not in CAMPAIGN_FILES]
        return top + [path for home in homes for path in folder.yaml_files(home)], folder.problems

    @cached_property
    def files(self) -> list[Path]:
        """Every character, foe, encounter, scene and session file."""
        return [path for path in self.search[0] if not self.is_theme(path)]

    @cached_property
    def adventures(self) -> list[Path]:
        """Each Markdown file in adventures/, and each folder of them there. A leading _ sets one aside."""
        home, folder = child_named(self.root, ADVENTURES), Folder(self.root, Problems())
        tops = {home / path.relative_to(home).parts[0] for path in folder.notes(home)} if home else set()
        return sorted(top for top in tops if not top.name.startswith("_") and top.name.lower() != "readme.md")

    @property
    def theme_files(self) -> list[Path]:
        return [path for path in self.search[0] if self.is_theme(path)] if self.themes.home else []

    def is_theme(self, path: Path) -> bool:
        """Whatever is in themes/, unless it says that it is something else."""
        if not self.themes.home or not path.is_relative_to(self.themes.home):
            return False
        return fold(self.peek(path, FileKeys.kind)) in ("", "theme")

    def folder_kind(self, path: Path) -> str | None:
        return kind_of_folders(path.relative_to(self.root).parts[:-1])

    def _implied_kind(self, path: Path, node: Node | None) -> str:
        keys = set(node.pairs) if isinstance(node, Mapping) else set()
        if kind := self.folder_kind(path):
            # A fight is a scene, to many GMs.
            return "encounter" if kind == "scene" and EncounterKeys.foes.name in keys else kind
        return kind_by_keys(keys - self._games_keys(path) if keys & MARKS_OF_A_SCENE else keys)

    def kind_of(self, path: Path) -> str | None:
        if (node := read_yaml(self.folder, path)) is None:
            return None
        form = Form(node, self.problems, "this file")
        if form.failed or not form.current_format():
            return None
        if FileKeys.kind.is_in(form):
            form.games_keys = self._games_keys(path)
        kind = FileKeys.kind.read(form, self._implied_kind(path, node))
        return None if form.failed else kind

    @cached_property
    def by_id(self) -> dict[str, list[Path]]:
        index: dict[str, list[Path]] = {}
        for path in self.files:
            index.setdefault(fold(file_id(path)), []).append(path)
        return index

    def may_be(self, path: Path, kinds: tuple[str, ...]) -> bool:
        """Looks into a file without reporting on it: a broken neighbour is no concern of a loose file's."""
        stated = self.peek(path, FileKeys.kind)
        if stated and FileKeys.kind.name not in self._games_keys(path):
            return stated.lower() in kinds
        return self._implied_kind(path, read_quietly(self.folder, path)) in kinds

    def peek(self, path: Path, key: Key[str]) -> str:
        node = read_quietly(self.folder, path)
        value = node.pairs[key.name][1] if isinstance(node, Mapping) and key.name in node.pairs else None
        return value.text if isinstance(value, Scalar) else ""

    def check_own_id(self, path: Path, kinds: tuple[str, ...]) -> None:
        twins = (other for other in self.by_id.get(fold(file_id(path)), ()) if other != path)
        if twin := next((twin for twin in twins if self.may_be(twin, kinds)), None):
            first, second = sorted((path, twin))
            message = f'this file and {self.folder.source(first).name} both have the id "{file_id(first)}"; rename one'
            node = read_quietly(self.folder, second)
            self.problems.error(node.where if node else Location(self.folder.source(second)), message)

    def adventure_called(self, name: str) -> Path | None:
        spellings = ((path, (adventure_id(path), path.name)) for path in self.adventures)
        return next((path for path, names in spellings if fold(name) in map(fold, names)), None)

    def check_adventures_id(self, path: Path, where: Location) -> None:
        """A scene or a fight may have it too, so long as no night names it."""
        if (first := self.adventure_called(adventure_id(path))) and first != path:
            other = self.folder.source(first).name
            self.problems.error(where, f'this and {other} both have the id "{adventure_id(path)}"; rename one')

    def files_of(self, kinds: tuple[str, ...]) -> list[Path]:
        return [path for path in self.files if self.may_be(path, kinds)]
