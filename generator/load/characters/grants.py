"""Reading the entries that come with an entry, such as a class's features."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Protocol

from generator.core.problems import Problems
from generator.formula.syntax import Formula
from generator.load.game.naming import Naming, item_scope
from generator.load.keys.items import GrantKeys
from generator.load.yaml.form import Form, members, named_entries
from generator.load.yaml.nodes import Node, Scalar
from generator.model.character import Grant, Item
from generator.rules.definitions import ItemList
from generator.rules.game import Game


class EntryReader(Protocol):
    """What reading a grant needs of whatever reads items."""

    game: Game
    problems: Problems

    def form_of(self, item_list: ItemList, body: Node) -> Form: ...
    def granted_item(self, item_list: ItemList, name: Scalar | None, form: Form) -> Item | None: ...


def read_grants(node: Node | None, giver: ItemList | None, reader: EntryReader) -> tuple[Grant, ...]:
    """A mapping from each list to its entries, or several such. `from` and `when` go on a mapping or on an entry.

    With no `giver`, they are the game's own.
    """
    grants: list[Grant] = []
    for member in members(node):
        group = Form(member, reader.problems, "grants")
        level, conditions = _terms(group, giver, reader)
        for key, item_list in reader.game.written_lists.items():
            entries = group.node(*reader.game.spellings_of(item_list))
            for grant in _grants_to(key, entries, giver, reader):
                grants.append(replace(grant, level=max(level, grant.level), conditions=conditions + grant.conditions))
        group.finish()
    return tuple(sorted(grants, key=lambda grant: grant.level))


def _grants_to(list_id: str, node: Node | None, giver: ItemList | None, reader: EntryReader) -> Iterator[Grant]:
    item_list = reader.game.lists[list_id]
    for name, body in named_entries(node, reader.problems, item_list.schema.by_spelling):
        form = reader.form_of(item_list, body)
        level, conditions = _terms(form, giver, reader)
        if item := reader.granted_item(item_list, name, form):
            modifiers = tuple(replace(modifier, granted=True) for modifier in item.modifiers)
            yield Grant(list_id, replace(item, modifiers=modifiers, listed=item_list.always), level, conditions)


def _terms(form: Form, giver: ItemList | None, reader: EntryReader) -> tuple[int, tuple[Formula, ...]]:
    level = GrantKeys.from_.read(form, 0)
    if level and not (giver and giver.grant_level):
        givers = f"entries of {giver.id}" if giver else "a game's own grants"
        message = f"{givers} have no level for from to go by; write a condition under when instead"
        form.problems.error(form.where, message)
    when = GrantKeys.when.read(form, None)
    Naming(form.problems).check(when, item_scope(reader.game.scope, giver.id if giver else ""))
    return level, (when,) if when else ()
