"""In format 1 some of the library's entries gave nothing to an item that typed a field of its own."""

from collections.abc import Iterator

from generator.load.characters.items import NOTHING_TO_USE
from generator.load.characters.library import Library
from generator.load.characters.modifiers import is_bundled
from generator.load.yaml.form import comma_members
from generator.load.yaml.nodes import Node, Scalar, is_empty
from generator.text.names import fold
from generator.upgrade.characters.entries import ListEntry
from generator.upgrade.old_folder import REPLACED_BY, value_of
from generator.upgrade.old_games import OldGame
from generator.upgrade.rewrites import Rewrite, folded


def standing_alone(entries: list[ListEntry], library: Library, files: list[Node], old: OldGame) -> Iterator[Rewrite]:
    own_keys = {
        (entry.item_list.id, fold(name)): _texts(value_of(entry.body, REPLACED_BY))
        for entry in entries
        if entry.in_library
        for name in (entry.name, *_texts(value_of(entry.body, "aliases")))
    }
    for entry in entries:
        is_in_a_game = folded(entry.keys)[:1] == ("library",)  # laid over its parent's key by key
        if entry.has("use") or "grants" in folded(entry.keys):
            continue
        origin = None if is_in_a_game else library.origin(entry.item_list, entry.name, of_the_game=entry.in_library)
        if not origin:
            keys = _figures_beside_a_plus(entry, library)
        elif is_bundled(origin):
            keys = _keys_for_bundled_entries(entry, files, old)
        else:
            keys = [] if entry.in_library else own_keys.get((entry.item_list.id, fold(entry.name)), [])
        if any(not is_empty(value_of(entry.body, key)) for key in keys):
            yield entry.adding("use", NOTHING_TO_USE, NOTHING_TO_USE, "so that it takes nothing from the library")


def _figures_beside_a_plus(entry: ListEntry, library: Library) -> list[str]:
    """They were taken to count in the +1 of its name."""
    has_a_plus = library.reader.with_plus(entry.item_list, entry.name)
    return [key for key in entry.item_list.schema.by_spelling if key != "text"] if has_a_plus else []


def _keys_for_bundled_entries(entry: ListEntry, files: list[Node], old: OldGame) -> list[str]:
    list_id = entry.item_list.id
    keys = [key for file in files for key in _texts(value_of(file, "lists", list_id, REPLACED_BY))]
    if list_id in old.turned_away_by and fold(entry.name) not in map(fold, old.always_taken):
        keys.append(old.turned_away_by[list_id])
    return keys


def _texts(node: Node | None) -> list[str]:
    return [member.text for member in comma_members(node) if isinstance(member, Scalar)]
