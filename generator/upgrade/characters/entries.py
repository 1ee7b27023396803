"""The entries of characters' lists, wherever a file has them, and how to add a key to one."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from generator.core.problems import Location, Problems
from generator.editing.plain import Plain, as_plain
from generator.load.characters.library import Library
from generator.load.yaml.form import named_entries, text_members
from generator.load.yaml.nodes import Mapping, Node, Scalar, Sequence
from generator.rules.definitions import ItemList
from generator.text.names import fold
from generator.upgrade.old_folder import value_of
from generator.upgrade.rewrites import Keys, Rewrite, folded, walk, with_key

# What stands under these is no character's list, whatever its name.
_NOT_LISTS = {"fields", "values", "lists", "layout", "charts", "bands", "modifiers", "overrides", "spent", "creation"}


@dataclass(frozen=True, eq=False)
class ListEntry:
    item_list: ItemList
    name: str
    where: Location  # as an item has it
    keys: Keys
    body: Node  # with its keys, even if it was typed as a lone value
    is_a_bare_name: bool
    in_library: bool

    def has(self, field: str) -> bool:
        return value_of(self.body, field) is not None

    def text(self, field: str) -> str:
        """By any of the field's spellings."""
        definition = self.item_list.schema.definitions.get(field)
        values = (value_of(self.body, each) for each in (field, *(definition.aliases if definition else ())))
        return next((value.text for value in values if isinstance(value, Scalar)), "")

    @cached_property
    def places(self) -> frozenset[Location]:
        return frozenset((self.where, *(node.where for _, node in walk(self.body))))

    def rewrite(self, change: Callable[[Plain], Plain], summary: str) -> Rewrite:
        def change_with_keys(value: Any) -> Plain:
            if isinstance(value, dict):
                return change(value)
            return change({"name": self.name} if self.is_a_bare_name else as_plain(self.body) or {})

        return Rewrite(self.where, self.keys, change_with_keys, f"{self.name}: {summary}", places=self.places)

    def adding(self, key: str, value: Any, written: str, reason: str) -> Rewrite:
        return self.rewrite(lambda fields: with_key(fields, key, value), f"added {key}: {written}, {reason}")


def entries_in(file: Node, library: Library, in_library: bool) -> Iterator[ListEntry]:
    lists = library.game.lists_by_spelling
    if in_library and (item_list := lists.get(fold(library.name_of_whole_file(file)))):
        yield from _entries_of(item_list, (), file, library, in_library=True)
    for keys, node in walk(file):
        way = folded(keys)
        item_list = lists.get(way[-1]) if way else None
        if item_list and _NOT_LISTS.isdisjoint(way[:-1]) and (in_library or not item_list.named_by):
            is_named_here = (in_library and len(way) == 1) or way[:-1] == ("library",)
            yield from _entries_of(item_list, keys, node, library, is_named_here)


def _entries_of(item_list: ItemList, keys: Keys, node: Node, library: Library, in_library: bool) -> Iterator[ListEntry]:
    if isinstance(node, Scalar) and not library.has(item_list, node.text):
        parts = text_members(node, Problems())
        node = Sequence(node.where, parts) if len(parts) > 1 else node
    keys_at = {(type(each), each.where, getattr(each, "text", "")): way for way, each in walk(node, keys)}
    fields = item_list.schema.by_spelling
    is_one_entry = item_list.single and isinstance(node, Mapping) and node.pairs.keys() & fields.keys()
    for name, body in [(None, node)] if is_one_entry else named_entries(node, Problems(), fields):
        way_to_name = keys_at.get((Scalar, name.where, name.text)) if name else None
        way = keys_at.get((type(body), body.where, getattr(body, "text", ""))) if way_to_name is None else way_to_name
        title = value_of(body, "name") or name or value_of(body, "use")
        if way is not None:
            text, where = title.text if isinstance(title, Scalar) else item_list.label, (name or body).where
            body = library.reader.long_form(item_list, body) if isinstance(body, Scalar) else body
            yield ListEntry(item_list, text, where, way, body, way_to_name is not None, in_library)
