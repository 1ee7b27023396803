"""A change that makes format 2 say what format 1 took a file to mean."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from generator.core.problems import BadValue, Location, refusal
from generator.editing.plain import Plain, entries_of
from generator.editing.yaml_file import YamlFile
from generator.load.yaml.nodes import Mapping, Node, Sequence
from generator.text.names import fold
from generator.text.punctuation import split_list
from generator.upgrade.old_folder import OldFolder

Keys = tuple[str | int, ...]  # the way from the top of a file to one value


@dataclass(frozen=True)
class Rewrite:
    where: Location
    keys: Keys
    change: Callable[[Any], Any]  # from the value that is there to the one that should be
    summary: str  # for the list of what an upgrade did
    difference: str = ""  # what the two formats make of it, where that is known without working out a character
    places: frozenset[Location] = frozenset()  # a character is affected if anything of theirs was typed at one of these


def walk(node: Node | None, keys: Keys = ()) -> Iterator[tuple[Keys, Node]]:
    """A value and every value inside it."""
    if node is not None:
        yield keys, node
    if isinstance(node, Mapping):
        for key, value in node.pairs.values():
            yield from walk(value, (*keys, key.text))
    elif isinstance(node, Sequence):
        for number, entry in enumerate(entries_of(node)):
            yield from walk(entry, (*keys, number))


def folded(keys: Keys) -> tuple[str, ...]:
    return tuple(fold(str(key)) for key in keys)


def with_key(fields: Plain, key: str, value: Any) -> Plain:
    """In the place and spelling of the key that is there, or else last."""
    return fields | {next((each for each in fields if fold(each) == fold(key)), key): value}


def without_key(fields: Plain, key: str) -> Plain:
    return {each: value for each, value in fields.items() if fold(each) != fold(key)}


def rewritten_files(folder: OldFolder, rewrites: Iterable[Rewrite]) -> dict[Path, bytes]:
    by_file: dict[Path, list[Rewrite]] = {}
    for rewrite in rewrites:
        by_file.setdefault(rewrite.where.source.path, []).append(rewrite)
    return {path: _rewritten_file(folder, path, own) for path, own in by_file.items()}


def _rewritten_file(folder: OldFolder, path: Path, rewrites: list[Rewrite]) -> bytes:
    try:
        file = YamlFile(folder.source(path), folder.read(path))
        fields = file.fields
        # The innermost first, since a change further out may move them.
        for rewrite in sorted(rewrites, key=lambda each: -len(each.keys)):
            fields = _changed(fields, rewrite.keys, rewrite.change)
        return file.saying(fields)
    except BadValue as error:
        raise refusal(str(error), rewrites[0].where) from None


def _changed(value: Any, keys: Keys, change: Callable[[Any], Any]) -> Any:
    if not keys:
        return change(value)
    key, rest = keys[0], keys[1:]
    if isinstance(key, str):
        return value | {key: _changed(value[key], rest, change)}
    entries = list(value) if isinstance(value, list) else split_list(value)
    entries[key] = _changed(entries[key], rest, change)
    return entries
