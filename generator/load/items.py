"""Reading the items in a character's lists."""

import re
from dataclasses import replace
from typing import Protocol

from generator.load.form import Form, comma_members, members, named_entries, parse_name, read_text, text_members
from generator.load.game.definitions import read_formula
from generator.load.game.naming import Naming, item_scope, with_inputs
from generator.load.keys.entries import ItemKeys
from generator.load.nodes import Mapping, Node, Scalar, Sequence
from generator.load.values import parse_typed, read_fields, read_overrides, warn_of_near_miss
from generator.model.character import Item
from generator.names import fold, nearest, unknown
from generator.problems import BadValue, Problems
from generator.rules.definitions import ItemList, Modifier, Schema
from generator.rules.game import Game


class LibraryEntries(Protocol):
    """What reading an item needs of the library."""

    @property
    def damaged(self) -> bool: ...
    def names(self, item_list: ItemList) -> tuple[str, ...]: ...
    def has(self, item_list: ItemList, name: str) -> bool: ...
    def item(self, item_list: ItemList, name: str) -> Item | None: ...
    def always(self, item_list: ItemList) -> list[Item]: ...


class ItemReader:
    def __init__(self, game: Game, problems: Problems, library: LibraryEntries) -> None:
        self.game, self.problems, self.library = game, problems, library

    def items(self, item_list: ItemList, node: Node | None) -> tuple[Item, ...]:
        if isinstance(node, Scalar):
            node = self._spelled_out(item_list, node)
        keys = item_list.schema.by_spelling
        if item_list.single and isinstance(node, Mapping) and node.pairs.keys() & keys.keys():
            node.pairs.setdefault("use" if "use" in node.pairs else "name", _named(item_list.label, node))
        entries = named_entries(node, self.problems, keys)
        if item_list.single and len(entries) > 1:
            self.problems.error(entries[1][1].where, f"{item_list.id} takes only one entry; remove the others")
        items = [item for name, body in entries if (item := self.item(item_list, name, body))]
        if not item_list.always:
            return tuple(items)
        by_name = {fold(item.name): item for item in self.library.always(item_list)}
        for item in items:
            if (earlier := by_name.get(fold(item.name))) and earlier.listed:
                self.problems.error(item.where, f'"{item.name}" is repeated from line {earlier.where.line}; keep one')
            by_name[fold(item.name)] = item
        return tuple(by_name.values())

    def _spelled_out(self, item_list: ItemList, node: Scalar) -> Node | None:
        """`none` is an empty list, and `a, b` is two entries if the library has both."""
        if self.library.has(item_list, node.text):
            return node
        if fold(node.text) in ("none", "null", "~"):
            return None
        parts = text_members(node, self.problems)
        known = all(isinstance(part, Scalar) and self.library.has(item_list, part.text) for part in parts)
        return Sequence(node.where, parts) if known else node

    def item(self, item_list: ItemList, name: Scalar | None, body: Node, in_library: bool = False) -> Item | None:
        errors = self.problems.errors_seen
        bare = isinstance(body, Scalar) and body.empty
        form = Form(self._long_form(item_list, body), self.problems, f"an entry of {item_list.id}")
        title = ItemKeys.name.read(form, read_text(name, self.problems, "name", parse_name))
        where = name.where if name else body.where
        used, use_node = ItemKeys.use.read(form, ""), ItemKeys.use.node(form)
        if used or (bare and not item_list.open and not in_library) or self.library.has(item_list, title):
            base = self._used(item_list, Scalar(use_node.where if use_node else where, used or title))
        else:
            base = Item(title, where)
            if not in_library and (bare or item_list.always):
                warn_of_near_miss(Scalar(where, title), self.library.names(item_list), "entry", self.problems)
        found = base or Item(title, where)
        definitions = list(item_list.schema.definitions.values())
        modifiers = ItemKeys.modifiers.node(form)
        item = replace(
            found,
            name=title if title and (used or in_library) else found.name,
            where=where,
            entered=read_fields(form, definitions, self.game.unit, found.entered),
            overrides={**found.overrides, **read_overrides(form, ItemKeys.overrides, item_list.schema, self.game.unit)},
            modifiers=found.modifiers if modifiers is None else self._modifiers(modifiers),
            secret=ItemKeys.secret.read(form, found.secret),
            card=ItemKeys.card.read(form, found.card),
        )
        form.finish(lambda key: derived_hint(item_list.schema, key))
        if not item.name:
            form.require("name", "Rope")
        for definition in definitions:
            if definition.required and fold(definition.id) not in item.entered and self.problems.errors_seen == errors:
                match = nearest(item.name, self.library.names(item_list))
                fix = f'did you mean "{match}"? If not, write' if match and match != item.name else "write"
                message = f'"{item.name}" needs its {definition.id}; {fix} {item.name}: {{{definition.id}: …}}'
                self.problems.error(where, message)
        return item if self.problems.errors_seen == errors else None

    def _used(self, item_list: ItemList, name: Scalar) -> Item | None:
        if self.library.has(item_list, name.text):
            return self.library.item(item_list, name.text)
        if self.library.damaged:
            self.problems.fail_quietly()
        else:
            what = item_list.id if item_list.single else f"entry of {item_list.id}"
            fix = f"write it out as {{name: {name.text[:40]}, …}}, or add it to library/"
            self.problems.error(name.where, unknown(what, name.text, self.library.names(item_list), fix))
        return None

    def _long_form(self, item_list: ItemList, body: Node) -> Node:
        """`Name: value` sets the first of the list's short fields that the value suits."""
        if not isinstance(body, Scalar) or body.empty:
            return body
        fields = [item_list.schema.definitions[key] for key in item_list.short]
        chosen = fields[0]
        for definition in fields:
            try:
                parse_typed(body.text, definition, self.game.unit)
            except BadValue:
                # A wrong number is reported against its field, never passed on to be taken as text.
                if definition.type not in ("integer", "number") or not re.fullmatch(r"[-+−\d.,]+", body.text):
                    continue
            chosen = definition
            break
        return Mapping(body.where, {fold(chosen.id): (Scalar(body.where, chosen.id), body)})

    def _modifiers(self, node: Node | None) -> tuple[Modifier, ...]:
        """A list of {to, add, when}, or a mapping from what is changed to how much."""
        modifiers: list[Modifier | None] = []
        for member in members(node):
            form = Form(member, self.problems, "a modifier")
            if not form.has("to") and not form.has("add"):
                modifiers += [self._modifier(target, amount, None) for target, amount in form.pairs()]
                continue
            targets, amount, when = comma_members(form.node("to")), form.node("add"), form.node("when")
            form.finish()
            form.require("to", "speed")
            form.require("add", "1")
            modifiers += [self._modifier(target, amount, when) for target in targets]
        return tuple(modifier for modifier in modifiers if modifier)

    def _modifier(self, target: Node, amount: Node | None, when: Node | None) -> Modifier | None:
        text = read_text(target, self.problems, "to")
        list_id, _, name = map(fold, text.rpartition("."))
        schemas = {"": self.game.schema} | {key: each.schema for key, each in self.game.lists.items()}
        definition = schemas[list_id].by_spelling.get(name) if list_id in schemas else None
        if not definition:
            known = [f"{key}.{d.id}".lstrip(".") for key, each in schemas.items() for d in each.definitions.values()]
            self.problems.error(target.where, unknown("figure", text, known))
            return None
        scope = with_inputs(item_scope(self.game.scope, list_id), definition, self.game.scope)
        formula, condition = read_formula(amount, self.problems), read_formula(when, self.problems)
        for part in (formula, condition):
            Naming(self.problems).check(part, scope)
        return Modifier(list_id, fold(definition.id), formula, condition) if formula else None


def derived_hint(schema: Schema, key: str) -> str:
    if fold(key) not in schema.definitions:
        return ""
    return f'"{key}" is worked out by the rules; to replace it, write overrides: {{{key}: {{value: …, why: …}}}}'


def _named(name: str, node: Node) -> tuple[Scalar, Node]:
    return Scalar(node.where, "name"), Scalar(node.where, name)
