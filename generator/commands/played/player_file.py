"""Writing how a player now stands into their own file."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from generator.commands.editor import Editor
from generator.core.problems import Problems
from generator.editing.entries import Entry, entries_in, in_the_form_of
from generator.editing.plain import as_plain
from generator.load.characters.items import short_field
from generator.load.characters.named_items import with_number_raised
from generator.load.keys.characters import CharacterKeys
from generator.load.yaml.form import Form, members
from generator.load.yaml.nodes import Mapping as MappingNode
from generator.load.yaml.nodes import Node, Scalar
from generator.play.between_nights.standing import Rested, rows_of_boxes, whole
from generator.play.figures.character import CharacterFigures
from generator.play.figures.game_figures import ItemFigures
from generator.play.figures.spent import Boxes, boxes_of, rows_named
from generator.rules.definitions import ItemList
from generator.rules.game import Game
from generator.text.names import fold


class PlayerFile:
    """`player` is how the file read before any of these edits. Each edit is of a key of its own."""

    def __init__(self, editor: Editor, path: Path, player: CharacterFigures) -> None:
        self.editor, self.path, self.player, self.game = editor, path, player, player.game
        # What it leaves out would come from that other character.
        self._uses_another = editor.file(path).node_of(CharacterKeys.use.name) is not None

    def set_field(self, key: str, value: Any) -> None:
        definition = self.player.schema.definitions[key]
        name = self.editor.file(self.path).key_for(definition.id, *definition.aliases)
        self.editor.update(self.path, {name: "" if value is None and self._uses_another else value})

    def mark(self, counts: Mapping[str, int]) -> None:
        """By the ids of `rows_of_boxes`. The others stay as they are."""
        rows, every = rows_of_boxes(self.player), boxes_of(self.player)
        if all(rows[identifier].marked == count for identifier, count in counts.items()):
            return
        now = {rows[identifier]: count for identifier, count in counts.items()}
        groups = members(self.editor.file(self.path).node_of(CharacterKeys.spent.name))
        typed = {
            name.text: as_plain(value)
            for each in groups
            if isinstance(each, MappingNode)
            for name, value in each.pairs.values()
        }
        # A name keeps its place and its spelling. One that names no boxes may be waiting for a slip to be mended.
        spent = {name: value for name, value in typed.items() if not any(row.size for row in rows_named(name, every))}
        for name in dict.fromkeys(row.names[0] for row in rows.values()):
            if marked := _counts_under(name, every, now):
                spelling = next((each for each in typed if rows_named(each, every) == rows_named(name, every)), name)
                is_one_number = len(marked) == 1 and not isinstance(typed.get(spelling), list)
                spent[spelling] = marked[0] if is_one_number else marked
        in_order = {name: spent[name] for name in (*typed, *spent) if name in spent}
        self.editor.update(self.path, {CharacterKeys.spent.name: in_order or ({} if self._uses_another else None)})

    def entries(self, item_list: ItemList) -> list[Entry]:
        """One for each item that is listed, whether here or in the character that this one uses."""
        node, listed = self._node_of(item_list), listed_items(self.player, item_list)
        if (
            item_list.single
            and isinstance(node, MappingNode)
            and node.pairs.keys() & item_list.schema.by_spelling.keys()
        ):
            return [Entry(None, as_plain(node), node.where)]
        return entries_in(node, splits_text=len(listed) > 1) if listed else []

    def _node_of(self, item_list: ItemList) -> Node | None:
        """A list replaces that of the character that it uses, so one that is added to must start from that."""
        spellings, file = self.game.spellings_of(item_list), self.editor.file(self.path)
        node, used = file.node_of(*spellings), file.node_of(CharacterKeys.use.name)
        while node is None and isinstance(used, Scalar):
            campaign = self.editor.campaign()
            other = campaign.file_of_creature(used.text, campaign.library(self.game))
            form = Form(other or used, Problems(), "")
            node, used = form.node(*spellings), CharacterKeys.use.node(form)
        return node

    def set_entries(self, item_list: ItemList, entries: Sequence[Entry]) -> None:
        value = in_the_form_of(self._node_of(item_list), entries)
        if item_list.single and isinstance(value, list) and len(value) == 1:
            value = value[0]
        name = self.editor.file(self.path).key_for(*self.game.spellings_of(item_list))
        self.editor.update(self.path, {name: value if entries or self._uses_another else None})

    def set_conditions(self, item_list: ItemList, names: Sequence[str]) -> None:
        """One that it has already keeps whatever is written of it."""
        had = dict(zip(map(fold, conditions_listed(self.player, item_list)), self.entries(item_list), strict=True))
        self.set_entries(item_list, [had.get(fold(name)) or Entry(name) for name in names])

    def take_rest(self, rested: Rested) -> None:
        for key, value in rested.fields.items():
            self.set_field(key, value)
        self.mark(rested.marked)
        for list_id in dict.fromkeys(each.list_id for each in rested.conditions):
            item_list, entries = self.game.lists[list_id], []
            for condition, entry in zip(listed_items(self.player, item_list), self.entries(item_list), strict=True):
                if condition not in rested.conditions:
                    entries.append(entry)
                elif number := rested.conditions[condition]:
                    entries.append(_with_its_number(entry, condition, number))
            self.set_entries(item_list, entries)

    def raise_level(self, raised: ItemFigures | None) -> None:
        """The level may be written by itself, after the name of its class, or both."""
        levels, entered = self.game.between_nights.levels, self.player.entered
        assert levels
        numbered = [each for each in self.player.items.get(levels.list_id, ()) if each.item_list.number in each.entered]
        if raised in numbered:
            assert raised
            field = raised.item_list.named_by
            self.set_field(field, with_number_raised(str(entered[field].value), numbered.index(raised)))
        if levels.field in entered or raised not in numbered:
            self.set_field(levels.field, whole(self.player.get(levels.field).value) + 1)


def short_key_of(entry: Entry, item_list: ItemList, game: Game) -> str:
    """The field that a lone value after its name stands for."""
    if entry.body is None or isinstance(entry.body, dict):
        return item_list.short[0]
    return short_field(item_list, str(entry.body), game).id


def listed_items(player: CharacterFigures, item_list: ItemList) -> list[ItemFigures]:
    return [each for each in player.items[fold(item_list.id)] if each.item.listed]


def conditions_listed(player: CharacterFigures, item_list: ItemList) -> list[str]:
    return [each.name_and_number for each in listed_items(player, item_list)]


def _with_its_number(entry: Entry, condition: ItemFigures, number: int) -> Entry:
    """The number goes after its name, wherever it was before."""
    item_list = condition.item_list
    definition = item_list.schema.definitions[item_list.number]
    elsewhere = dict.fromkeys(("name", definition.id, *definition.aliases))
    body = (
        entry.body
        if isinstance(entry.body, str)
        else Entry(None, entry.fields(definition.id)).having(elsewhere, "").body
    )
    return Entry(f"{condition.name} {number}", body)


def _counts_under(name: str, every: Sequence[Boxes], now: Mapping[Boxes, int]) -> list[int]:
    """As `spent` gives them: one number for the first row that has any boxes, or else one for each row."""
    rows = rows_named(name, every)
    counts = [now.get(row, row.marked) if fold(row.names[0]) == fold(name) else 0 for row in rows]
    while counts and not counts[-1]:
        counts.pop()
    first = next(place for place, row in enumerate(rows) if row.size)
    return counts[first:] if len(counts) == first + 1 else counts
