"""The keys of an item in one of a character's lists, and of a library of them."""

from collections.abc import Mapping
from functools import partial

from generator.load.keys.files import FileKeys
from generator.load.keys.json_schema import (
    ANYTHING,
    TEXT,
    TEXTS,
    Json,
    SchemaParts,
    by_id,
    either,
    mapping_of,
    named_list,
    needs,
    one_or_many,
)
from generator.load.keys.key import Key, declared, mapping
from generator.load.keys.shapes.nested import ANY_MAPPING, ANY_VALUE, ONE_OR_MORE, Nested
from generator.load.keys.shapes.of_the_game import enterable, value_or_formula
from generator.load.keys.shapes.plain import Flag, FormulaText, Name, Secret, Text, Whole
from generator.rules.definitions import ItemList, Schema
from generator.rules.modifiers import Operation


class OverrideKeys:
    value = Key(ANY_VALUE, "The figure to use instead.")
    why = Key(Text(), "The reason, for the footnote.")


class ModifierKeys:
    """It also has one key that says what is done, such as `add`: see `Operation`."""

    to = Key(ONE_OR_MORE, "The figures that it changes.", "speed")
    when = Key(FormulaText(), "A condition.")
    up_to = Key(FormulaText(), "An addition stops at this ceiling.")
    group = Key(Name(), "Of the additions in one group, only the largest counts.")
    type = Key(Name(), "Of those of one type, only the best bonus and the worst penalty count.")
    in_forms = Key(Flag(), "It changes the character's forms instead.")


def _modifiers(parts: SchemaParts) -> Json:
    whole = mapping_of(declared(parts, ModifierKeys) | {operation.value: TEXTS for operation in Operation})
    return one_or_many({"if": needs("to", "add"), "then": whole, "else": by_id(either(whole, TEXTS))})


class GrantKeys:
    """On a granted entry, or on a whole mapping of them."""

    from_ = Key(Whole(0), "The level from which it is granted.")
    when = Key(FormulaText(), "A condition.")


class ItemKeys:
    """An item in one of a character's lists. It takes the list's own fields too."""

    name = Key(Name(), "The name in print.")
    use = Key(Name(), "An entry of the library to start from.")
    secret = Key(Secret(), "Printed for the GM alone.")
    card = Key(Flag(), "Whether it gets a card.")
    modifiers = Key(Nested(_modifiers, "modifiers"), "What it adds to other figures.")
    overrides = Key(ANY_MAPPING, "Replaces figures that the rules work out.")
    grants = Key(ANY_VALUE, "Entries of other lists that come with it.")
    replaces = Key(ONE_OR_MORE, "A granted entry of another name that this one stands in for.")


class LibraryEntryKeys:
    """What an item takes besides, when it stands in a library."""

    aliases = Key(ONE_OR_MORE, "Its other names.")


def overrides_schema(parts: SchemaParts, schema: Schema) -> Json:
    override = parts.shared("override", lambda: either(mapping(parts, OverrideKeys) | needs("value"), ANYTHING))
    figures = (each for each in schema.definitions.values() if not each.takes)
    return mapping_of({name: override for each in figures for name in (each.id, *each.aliases)})


def _items(parts: SchemaParts, item_list: ItemList) -> Json:
    # Offered, not enforced: the library may grow after this schema is written.
    known = TEXT | {"examples": list(parts.library_names(item_list))}
    own = {"name": known, "use": known, "overrides": overrides_schema(parts, item_list.schema)}
    fields = {name: value_or_formula(each) for name, each in enterable(item_list.schema.definitions.values()).items()}
    return named_list(mapping_of(declared(parts, ItemKeys, LibraryEntryKeys) | own | fields), known)


def lists_schema(parts: SchemaParts, lists: Mapping[str, ItemList]) -> Json:
    items = {key: parts.shared(f"list-{key}", partial(_items, parts, each)) for key, each in lists.items()}
    return {name: items[key] for key, each in lists.items() for name in parts.game.spellings_of(each)}


class LibraryKeys(FileKeys):
    """A library file also has a key for each of the game's lists."""

    tables = Key(ANY_MAPPING, "Weighted tables of foes or loot, by name.")

    @staticmethod
    def games_keys(parts: SchemaParts) -> Json:
        return lists_schema(parts, parts.game.lists)
