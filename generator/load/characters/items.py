"""Reading the items in a character's lists."""

import re
from dataclasses import replace
from typing import Protocol

from generator.core.problems import BadValue, Location, Named, Problems
from generator.load.characters.grants import read_grants
from generator.load.characters.modifiers import ModifierReader
from generator.load.game.naming import item_scope
from generator.load.keys.items import ItemKeys, LibraryEntryKeys
from generator.load.keys.key import pass_over
from generator.load.values import NEAR_MISS, parse_typed, read_fields, read_overrides, read_typed, warn_of_near_miss
from generator.load.yaml.form import Form, expanded, members, named_entries, text_members
from generator.load.yaml.nodes import Mapping, Node, Scalar, Sequence
from generator.load.yaml.scalars import parse_name, read_text
from generator.model.character import Entered, Item
from generator.model.grants import completed
from generator.rules.definitions import WORD_TYPES, Definition, ItemList, Schema
from generator.rules.distance import Squares
from generator.rules.game import Game
from generator.rules.modifiers import Operation
from generator.text.names import fold, name_within, nearest, unknown

# Stricter than a near miss, where a game bundles a few of many like names: a Potion of X is no Ring of X.
_MISPRINT = 0.9
NOTHING_TO_USE = "none"
_PLUS = re.compile(r"^\+(?P<before>\d) |,? \(?\+(?P<after>\d)\)?$")
_NUMBERED = re.compile(r"(?P<name>.*?\S) \(?(?:level )?(?P<number>[0-9]{1,9})\)?", re.IGNORECASE)
_BRACKETED = re.compile(r"(?P<name>[^()]+)\((?P<words>[^()]+)\)")


class LibraryEntries(Protocol):
    """What reading an item needs of the library."""

    damaged: bool

    def names(self, item_list: ItemList) -> tuple[str, ...]: ...
    def names_with_books(self, item_list: ItemList) -> tuple[str, ...]: ...
    def is_only_in_a_book(self, item_list: ItemList, name: str) -> bool: ...
    def has(self, item_list: ItemList, name: str) -> bool: ...
    def own_entry(self, item_list: ItemList, name: str) -> Location | None: ...
    def item(self, item_list: ItemList, name: str) -> Item | None: ...
    def always(self, item_list: ItemList) -> list[Item]: ...


def short_field(item_list: ItemList, text: str, game: Game) -> Definition:
    """`Name: value` sets the first of the list's short fields that the value suits."""
    fields = [item_list.schema.definitions[key] for key in item_list.short]
    chosen = next((each for each in fields if _suits(text, each, game)), None)
    if not chosen and fold(text) in game.stats_by_spelling:
        chosen = next((each for each in item_list.schema.definitions.values() if each.type == "stat"), None)
    return chosen or fields[0]


def _suits(text: str, definition: Definition, game: Game) -> bool:
    try:
        parse_typed(text, definition, game.unit)
    except BadValue:
        # A wrong number is reported against its field, never passed on to be taken as text.
        return definition.type in ("integer", "number") and bool(re.fullmatch(r"[-+−\d.,]+", text))
    return True


class ItemReader:
    def __init__(self, game: Game, problems: Problems, library: LibraryEntries) -> None:
        self.game, self.problems, self.library = game, problems, library

    def items(self, item_list: ItemList, node: Node | None) -> tuple[Item, ...]:
        if isinstance(node, Scalar):
            node = self._spelled_out(item_list, node)
        keys = item_list.schema.by_spelling
        if item_list.single and isinstance(node, Mapping) and node.pairs.keys() & keys.keys():
            _name_after_its_list(node, item_list)
        entries = named_entries(node, self.problems, keys.keys() - self._fields_used_as_names(item_list, node))
        if item_list.single and len(entries) > 1:
            self.problems.error(entries[1][1].where, f"{item_list.id} takes only one entry; remove the others")
        items = [item for name, body in entries if (item := self.item(item_list, name, body))]
        if not item_list.always:
            return tuple(items)
        by_name = {fold(item.name): item for item in self.library.always(item_list)}
        for item in items:
            entry = None if item.stands_alone else self.library.item(item_list, item.name)
            if entry and fold(entry.name) != fold(item.name):
                item = replace(item, name=entry.name)  # by an alias, which would otherwise be a second entry
            if (earlier := by_name.get(fold(item.name))) and earlier.listed:
                self.problems.error(item.where, f'"{item.name}" is repeated from line {earlier.where.line}; keep one')
            by_name[fold(item.name)] = item
        return tuple(by_name.values())

    def _fields_used_as_names(self, item_list: ItemList, node: Node | None) -> set[str]:
        """`- Attack: two claws` is an entry called Attack, where `- attack: 4` is a figure that has strayed."""
        fields = item_list.schema.by_spelling
        lone = (each for each in members(node) if isinstance(each, Mapping) and len(each.pairs) == 1)
        return {
            key
            for each in (lone if item_list.open else ())
            for key, (name, value) in each.pairs.items()
            if key in fields
            and (
                name.text[:1].isupper()
                or not (isinstance(value, Scalar) and _suits(value.text, fields[key], self.game))
            )
        }

    def _spelled_out(self, item_list: ItemList, node: Scalar) -> Node | None:
        """`none` is an empty list, and `a, b` is two entries if the library has both."""
        if self.library.has(item_list, node.text):
            return node
        if fold(node.text) in ("none", "null", "~"):
            return None
        parts = text_members(node, self.problems)
        known = all(isinstance(part, Scalar) and self._is_known(item_list, part.text) for part in parts)
        return Sequence(node.where, parts) if known else node

    def _is_known(self, item_list: ItemList, name: str) -> bool:
        return self.library.has(item_list, name) or self._with_a_figure(item_list, name) is not None

    def form_of(self, item_list: ItemList, body: Node) -> Form:
        what = f"an entry of {item_list.id}"
        return Form(self.long_form(item_list, body), self.problems, what, item_list.schema.by_spelling.keys())

    def item(self, item_list: ItemList, name: Scalar | None, body: Node, in_library: bool = False) -> Item | None:
        errors = self.problems.errors_seen
        bare = isinstance(body, Scalar) and body.empty
        form = self.form_of(item_list, body)
        title = self._title(name, form)
        used = self._used_name(form)
        must_be_known = bare and not (item_list.open or in_library)
        if used and fold(used.text) == NOTHING_TO_USE and not self.library.has(item_list, used.text):
            base = Item(title.text, title.where, stands_alone=True)
        elif used:
            base = replace(self._used(item_list, used), where=title.where)
            base = replace(base, name=title.text or base.name)
        elif must_be_known or self._takes_from_library(item_list, title.text, form, in_library):
            base = self._used(item_list, title)
            base = replace(base, name=title.text) if in_library else base
        else:
            base = Item(title.text, title.where)
            if not in_library and (bare or item_list.always):
                self._query(item_list, title)
        if in_library:
            pass_over(form, LibraryEntryKeys.aliases)
        return self._laid_over(base, form, item_list, errors)

    def granted_item(self, item_list: ItemList, name: Scalar | None, form: Form) -> Item | None:
        """The campaign's library has the last word on it, as a character's own file has later."""
        errors = self.problems.errors_seen
        title = self._title(name, form)
        is_own = self.library.own_entry(item_list, title.text) is not None
        base = Item(title.text, title.where)
        if used := self._used_name(form):
            base = self._used(item_list, used)
        elif self._with_a_figure(item_list, title.text):
            base = self._used(item_list, title)
            title = Scalar(title.where, base.name)
        elif self._starts_from_entry(item_list, title.text, form) and (not is_own or not item_list.open):
            base = self._used(item_list, title)
        item = self._laid_over(replace(base, name=title.text or base.name), form, item_list, errors)
        own = self.library.item(item_list, title.text) if is_own and item_list.open else None
        return completed(own, item, item_list, self.game) if own and item else item

    def _query(self, item_list: ItemList, name: Scalar) -> None:
        """A bare name that the library lacks may be a slip for one that it has."""
        names = self.library.names_with_books(item_list)
        match = nearest(name.text, self.library.names(item_list), NEAR_MISS)
        is_near_their_own = match and self.library.own_entry(item_list, match)
        if item_list.temporary and (known := name_within(name.text, names)):
            advice = f'if it should, write "{known}", and any remark after a colon'
            self.problems.warn(name.where, f'"{name.text}" is taken as a new entry, and changes no figure; {advice}')
        elif not item_list.library_is_a_sample or is_near_their_own or nearest(name.text, names, _MISPRINT):
            warn_of_near_miss(name, names, "entry", self.problems)
        else:
            self._warn_of_a_missed_bonus(item_list, name)

    def _warn_of_a_missed_bonus(self, item_list: ItemList, name: Scalar) -> None:
        """The other words may say that it is lost or lent, so the bonus is never assumed."""
        known = name_within(name.text, self.library.names(item_list))
        entry = self.library.item(item_list, known) if known else None
        if entry and any(modifier.change is not Operation.OR for modifier in entry.modifiers):
            self.problems.warn(name.where, f'"{name.text}" gives no bonus; if it should, write just "{known}"')

    def _title(self, name: Scalar | None, form: Form) -> Scalar:
        text = ItemKeys.name.read(form, read_text(name, self.problems, "name", parse_name))
        return Scalar(name.where if name else form.where, text)

    def _used_name(self, form: Form) -> Scalar | None:
        text, node = ItemKeys.use.read(form, ""), ItemKeys.use.node(form)
        return Scalar(node.where, text) if text and node else None

    def _starts_from_entry(self, item_list: ItemList, name: str, form: Form) -> bool:
        """One that says for itself what it is takes nothing from a book, which may be of other rules than the GM's."""
        if not self.library.is_only_in_a_book(item_list, name):
            return self.library.has(item_list, name)
        fields = item_list.schema.by_spelling
        typed = {fold(fields[fold(key.text)].id) for key, _ in form.pairs() if fold(key.text) in fields}
        return typed.issubset(item_list.personal) and not ItemKeys.modifiers.is_in(form)

    def _takes_from_library(self, item_list: ItemList, name: str, form: Form, in_library: bool) -> bool:
        if self._starts_from_entry(item_list, name, form) or self.with_plus(item_list, name):
            return True
        return not in_library and self._with_a_figure(item_list, name) is not None

    def _laid_over(self, base: Item, form: Form, item_list: ItemList, errors_before: int) -> Item | None:
        definitions = list(item_list.schema.definitions.values())
        modifiers, grants = ItemKeys.modifiers.node(form), ItemKeys.grants.node(form)
        scope = item_scope(self.game.scope, item_list.id)
        entered = read_fields(form, definitions, self.game.unit, base.entered, scope)
        modifier_reader = ModifierReader(self.game, item_list, self.problems)
        item = replace(
            base,
            entered=self._with_aliases_resolved(entered, item_list),
            overrides={**base.overrides, **read_overrides(form, ItemKeys.overrides, item_list.schema, self.game.unit)},
            modifiers=base.modifiers if modifiers is None else modifier_reader.read(modifiers),
            grants=base.grants if grants is None else read_grants(grants, item_list, self) + base.grants,
            replaces=self._replaced(form) or base.replaces,
            secret=ItemKeys.secret.read(form, base.secret),
            card=ItemKeys.card.read(form, base.card),
        )
        form.finish(lambda key: derived_hint(item_list.schema, key))
        if not item.name:
            form.require(ItemKeys.name.name, "Rope")
        for definition in definitions:
            is_missing = definition.required and fold(definition.id) not in item.entered
            if is_missing and self.problems.errors_seen == errors_before:
                match = nearest(item.name, self.library.names(item_list))
                fix = f'did you mean "{match}"? If not, write' if match and match != item.name else "write"
                message = f'"{item.name}" needs its {definition.id}; {fix} {item.name}: {{{definition.id}: …}}'
                self.problems.error(item.where, message)
        return item if self.problems.errors_seen == errors_before else None

    def _replaced(self, form: Form) -> tuple[Named, ...]:
        key = ItemKeys.replaces
        names = text_members(key.node(form), self.problems)
        return tuple(Named(read_text(name, self.problems, key.name, parse_name), name.where) for name in names)

    def _used(self, item_list: ItemList, name: Scalar) -> Item:
        """The library's entry. If there is none that is reported, and an empty one stands in."""
        empty = Item(name.text, name.where)
        if self.library.has(item_list, name.text):
            found = self.library.item(item_list, name.text) or empty
            # A condition goes by one name, so that it is never had twice.
            keeps_alias = fold(found.name) != fold(name.text) and not item_list.temporary
            return replace(found, name=name.text if keeps_alias else found.name, where=name.where)
        if with_a_figure := self._with_a_figure(item_list, name.text):
            found, key, text = with_a_figure
            definition = item_list.schema.definitions[key]
            value = read_typed(Scalar(name.where, text), definition, self.game.unit, self.problems)
            own = {} if value is None or isinstance(value, Squares) else {key: Entered(value, name.where)}
            title = found.name if key == item_list.number else name.text
            return replace(found, name=title, where=name.where, entered={**found.entered, **own})
        if with_plus := self.with_plus(item_list, name.text):
            plain_name, plus = with_plus
            found = self.library.item(item_list, plain_name) or empty
            entered = {**found.entered, item_list.number: Entered(plus, name.where)}
            return replace(found, name=name.text, where=name.where, entered=entered)
        if self.library.damaged:
            self.problems.fail_quietly()
        else:
            what = item_list.id if item_list.single else f"entry of {item_list.id}"
            fix = f"write it out as {{name: {name.text[:40]}, …}}, or add it to library/"
            self.problems.error(name.where, unknown(what, name.text, self.library.names_with_books(item_list), fix))
        return empty

    def _with_a_figure(self, item_list: ItemList, name: str) -> tuple[Item, str, str] | None:
        """The library's entry, the field that the rest of the name sets, and that rest: "Dazed 2", "Hex (Fire)"."""
        if self.library.has(item_list, name):
            return None
        numbered = _NUMBERED.fullmatch(name) if item_list.temporary and item_list.number else None
        if numbered and (entry := self.library.item(item_list, numbered["name"])):
            return entry, item_list.number, numbered["number"]
        bracketed = _BRACKETED.fullmatch(name) if item_list.brackets else None
        entry = self.library.item(item_list, bracketed["name"]) if bracketed else None
        if bracketed and entry and item_list.brackets in entry.entered:
            return entry, item_list.brackets, bracketed["words"]
        return None

    def with_plus(self, item_list: ItemList, name: str) -> tuple[str, int] | None:
        """ "Longsword +1" is the library's Longsword, and 1."""
        found = _PLUS.search(name) if item_list.number else None
        plain_name = _PLUS.sub("", name, count=1)
        if found and self.library.has(item_list, plain_name):
            return plain_name, int(found["before"] or found["after"])
        return None

    def long_form(self, item_list: ItemList, body: Node) -> Node:
        if not isinstance(body, Scalar) or body.empty:
            return body
        if item_list.short == ("text",) and not item_list.is_bundled:
            self._warn_of_a_value_taken_for_text(item_list, body)
        return expanded(body, short_field(item_list, body.text, self.game).id)

    def _warn_of_a_value_taken_for_text(self, item_list: ItemList, value: Scalar) -> None:
        for field in item_list.schema.definitions.values():
            takes_only_some_text = field.type not in (*WORD_TYPES, "stat") or (field.choices and not field.open)
            if field.enterable and takes_only_some_text and _suits(value.text, field, self.game):
                advice = f"write {{{field.id}: {value.text}}}, or give the game's list short: {field.id}"
                message = f'"{value.text}" is taken as a description; if it is a figure, {advice}'
                self.problems.warn(value.where, message)
                return

    def _with_aliases_resolved(self, entered: dict[str, Entered], item_list: ItemList) -> dict[str, Entered]:
        """In a list that everyone has whole, an entry is known by its own name alone."""
        for key, entry in entered.items():
            other = self.game.lists.get(item_list.schema.definitions[key].of)
            if other and other.always and other is not item_list and isinstance(entry.value, str):
                named = self.library.item(other, entry.value)
                entered[key] = replace(entry, value=named.name) if named else entry
        return entered


def derived_hint(schema: Schema, key: str) -> str:
    if fold(key) not in schema.definitions:
        return ""
    return f'"{key}" is worked out by the rules; to replace it, write overrides: {{{key}: {{value: …, why: …}}}}'


def _name_after_its_list(entry: Mapping, item_list: ItemList) -> None:
    """Unless it has a name of its own, or takes one from the library."""
    key = ItemKeys.name.name
    if ItemKeys.use.name not in entry.pairs:
        entry.pairs.setdefault(key, (Scalar(entry.where, key), Scalar(entry.where, item_list.label)))
