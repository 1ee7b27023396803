"""A campaign's folder, any of whose files may be in format 1."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from generator.core import limits
from generator.core.bundled import is_part_of_a_game
from generator.core.problems import Problems
from generator.load.yaml import nodes
from generator.load.yaml.files import CAMPAIGN_FILES, Folder, child_named, is_yaml
from generator.load.yaml.nodes import Node, Scalar
from generator.load.yaml.parsing import read_quietly
from generator.text.names import fold

# Format 2 always does what `stacks: yes` asked for, and never what `replaced_by` did.
_STACKS, REPLACED_BY = "stacks", fold("replaced_by")


class OldFolder(Folder):
    """Its files are read as format 2, less the keys that only format 1 had."""

    def __init__(self, root: Path, problems: Problems, unsaved: Mapping[Path, bytes] | None = None) -> None:
        super().__init__(root, problems)
        self.unsaved = dict(unsaved or {})
        self.campaign_file = child_named(root, *CAMPAIGN_FILES)
        self._typed: dict[Path, Node] = {}

    def afresh(self) -> "OldFolder":
        return OldFolder(self.root, Problems(), self.unsaved)

    def as_if(self, files: Mapping[Path, bytes]) -> "OldFolder":
        """The folder as it would be with these files saved. Its problems are its own."""
        other = OldFolder(self.root, Problems(), {**self.unsaved, **files})
        if not list(self.problems):  # a file that is not parsed again is not reported on again
            other.nodes = {path: node for path, node in self.nodes.items() if path not in files}
            other._typed = {path: node for path, node in self._typed.items() if path not in files}
        return other

    def read(self, path: Path, most_bytes: int = limits.FILE_BYTES) -> bytes:
        return self.unsaved[path] if path in self.unsaved else super().read(path, most_bytes)

    def files(self, folder: Path | None, deep: bool = True) -> Iterator[Path]:
        yield from super().files(folder, deep)
        new = (path for path in self.unsaved if folder and not path.exists() and path.is_relative_to(folder))
        yield from (path for path in new if deep or path.parent == folder)

    def keep(self, path: Path, node: Node | None) -> None:
        self.nodes[path] = node
        text = "".join(node.where.source.lines).lower() if node else ""
        if node and ("stacks" in text or "replaced" in text) and self.is_old(path):
            self._typed[path], self.nodes[path] = node, _without_retired_keys(node)

    def typed(self, path: Path) -> Node | None:
        """A file with every key that it has."""
        node = read_quietly(self, path)
        return self._typed.get(path, node)

    def is_old(self, path: Path) -> bool:
        """A file's own word comes first, and then its campaign's. Bundled files and adventures are never old."""
        if not is_yaml(path):
            return False
        stated = stated_format(self, path) or stated_format(self, self.campaign_file) or "1"
        return stated == "1" and path.is_relative_to(self.root) and not is_part_of_a_game(path)

    def old_files(self) -> Iterator[tuple[Path, Node]]:
        """Those that have been read so far."""
        for path in list(self.nodes):
            if self.is_old(path) and (node := self.typed(path)):
                yield path, node


def stated_format(folder: Folder, path: Path | None) -> str:
    value = value_of(read_quietly(folder, path), "format") if path else None
    return value.text if isinstance(value, Scalar) and value.text.isdecimal() else ""


def value_of(node: Node | None, *keys: str) -> Node | None:
    """What stands under these keys, each inside the one before."""
    for key in keys:
        pair = node.pairs.get(fold(key)) if isinstance(node, nodes.Mapping) else None
        node = pair[1] if pair else None
    return node


def _without_retired_keys(node: Node, under: tuple[str, ...] = ()) -> Node:
    if isinstance(node, nodes.Sequence):
        return replace(node, members=[_without_retired_keys(member, under) for member in node.members])
    if isinstance(node, Scalar):
        return node
    pairs = {
        key: (name, _without_retired_keys(value, (*under, key)))
        for key, (name, value) in node.pairs.items()
        if not is_retired(key, node, under)
    }
    return replace(node, pairs=pairs)


def is_retired(key: str, holder: nodes.Mapping, under: tuple[str, ...]) -> bool:
    """Either may also be the id of something of the game's own, which stays."""
    if key == _STACKS:
        return "modifiers" in under and "add" in holder.pairs
    return key == REPLACED_BY and not {"fields", "values", "layout"} & set(under)
