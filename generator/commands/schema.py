"""JSON Schema for a game's files: the keys that load/keys/ declares, with the game's own added."""

from collections.abc import Iterable
from typing import Any, Literal, get_args, get_origin

from generator.load.characters.library import Library
from generator.load.keys.entries import (
    BookingKeys,
    EventKeys,
    FollowerKeys,
    GenerateKeys,
    ItemKeys,
    LibraryEntryKeys,
    LootKeys,
    MapKeys,
    OverrideKeys,
    PassageKeys,
    RosterKeys,
)
from generator.load.keys.files import (
    CharacterKeys,
    EncounterKeys,
    LibraryKeys,
    SceneKeys,
    ScreenKeys,
    SessionKeys,
    SettingKeys,
    ThemeKeys,
)
from generator.load.keys.key import keys_of
from generator.load.keys.scenes import ClockKeys, HazardKeys, PersonKeys, RollTableKeys, RoomKeys, ShopKeys, WareKeys
from generator.load.keys.shapes import NUMERIC_TYPES, TEXT, TEXTS, Flag, Json, numeric, one_of, spellings
from generator.load.themes.theme_keys import THEME_ALIASES
from generator.model.themes.lengths import Sizes
from generator.model.themes.theme import Font, Theme
from generator.model.themes.theme_parts import is_group, parts_of, quantity_of
from generator.rules.definitions import Definition, ItemList, Schema
from generator.rules.game import Game

KINDS = ("campaign", "character", "foe", "encounter", "scene", "session", "library", "theme")
_ANYTHING: Json = {}
_A_ROLLED_DISTANCE: Json = {"type": "string", "pattern": r"[dD][\d%]"}


def json_schema(library: Library, kind: str | None) -> Json:
    """For one kind of file, or with no `kind` for any."""
    definitions = _parts(library) | _scene_parts(library.game) | _files(library.game)
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": f"gmfolio {kind or 'file'} for {library.game.name}",
        "definitions": definitions,
        **(definitions["character" if kind == "foe" else kind] if kind else {"anyOf": [_ref(each) for each in KINDS]}),
    }


def _files(game: Game) -> Json:
    offered_game = {"game": TEXT | {"examples": [game.id]}}
    settings = _declared(SettingKeys) | offered_game
    return {
        "campaign": _object(_declared(ScreenKeys) | offered_game | {"kind": _ANYTHING}) | _needs("game"),
        "character": _object(settings | _character(game)),
        "foe": _ref("character"),
        "encounter": _object(_declared(EncounterKeys) | offered_game),
        "scene": _object(_declared(SceneKeys) | offered_game),
        "session": _object(_declared(SessionKeys) | offered_game),
        "library": _object(_declared(LibraryKeys) | offered_game | {"kind": _ANYTHING} | _lists(game, game.lists)),
        "theme": _object(_declared(ThemeKeys) | _theme_parts(Theme)),
    }


def _parts(library: Library) -> Json:
    """What each `Nested` key refers to."""
    game = library.game
    results = (name for result in game.loot_results for name in (result.id, result.label))
    options = {name: _value(option) for option in game.options.values() for name in (option.id, *option.aliases)}
    extends = (ThemeKeys.extends.name, *ThemeKeys.extends.aliases)
    return {
        "anything": _ANYTHING,
        "bookings": _one_or_many(_either(_object(_declared(BookingKeys)), TEXT)),
        "cards": _cards(game),
        "difficulty": one_of(name for name, _ in game.difficulty.budgets) if game.difficulty else False,
        "distance": {"anyOf": [numeric("distance"), _A_ROLLED_DISTANCE]},
        "events": _entries(_object(_declared(EventKeys))),
        "generate": _object(_filters(game) | _declared(GenerateKeys)),
        "house-rules": _object(options),
        "loot": {"anyOf": [_named_list(_object(_declared(LootKeys))), _object(dict.fromkeys(results, _ref("loot")))]},
        "map": _either(_object(_declared(MapKeys)) | _needs("size", "file", "terrain"), {"type": ["string", "null"]}),
        "modifiers": {"type": ["object", "array", "null"]},
        "overrides": _overrides(game.schema),
        "followers": _named_list(_object(_declared(FollowerKeys) | _character(game))),
        "passages": _named_list(_object(_declared(PassageKeys))),
        "roster": _named_list(_object(_declared(RosterKeys) | _character(game))),
        "rows": TEXTS,
        "squares": TEXTS,
        "stats": _one_or_many(_stats(game)),
        "tables": {"type": ["object", "null"]},
        "theme-setting": _either(_ref("theme-changes"), TEXT),
        "theme-changes": _object(_theme_parts(Theme) | dict.fromkeys(extends, TEXT)),
        **{f"list-{key}": _items(item_list, library) for key, item_list in game.lists.items()},
    }


def _scene_parts(game: Game) -> Json:
    row = _object(_declared(RosterKeys) | _character(game) | _declared(LootKeys) | {"table": _ref("roll-rows")})
    return {
        "clocks": _entries(_object(_declared(ClockKeys))),
        "hazards": _entries(_object(_declared(HazardKeys))),
        "people": _entries(_object(_character(game) | _declared(PersonKeys))),
        "roll-rows": _entries(row, short=TEXT),
        "roll-tables": _entries(_object(_declared(RollTableKeys)), short=_ref("roll-rows")),
        "rooms": _entries(_object(_declared(RoomKeys))),
        "shops": _entries(_object(_declared(ShopKeys)), short=_ref("wares")),
        "wares": _entries(_object(_declared(WareKeys))),
    }


def _entries(entry: Json, short: Json = TEXTS) -> Json:
    """As `_named_list`, for entries that need no name. `short` is what may stand after a name in place of one."""
    return _one_or_many(_either(_entry_or(entry, {"additionalProperties": _entry_or(entry, short)}), TEXT))


def _entry_or(entry: Json, otherwise: Json) -> Json:
    """Only what has one of its keys is tried as an entry, because some validators trip over a key that is a number."""
    return {"if": _needs(*entry["properties"]), "then": {"anyOf": [entry, otherwise]}, "else": otherwise}


def _ref(name: str) -> Json:
    return {"$ref": f"#/definitions/{name}"}


def _declared(group: type) -> Json:
    # Beside a bare $ref, draft 7 ignores a description.
    return {
        name: {"allOf": [key.shape.schema()], "description": key.help}
        for key in keys_of(group)
        for name in (key.name, *key.aliases)
    }


def _object(properties: Json) -> Json:
    """A key in another spelling is let through, though only the usual spelling has its value checked."""
    schema = {"type": ["object", "null"], "properties": properties, "additionalProperties": False}
    return schema | {"patternProperties": {spellings(properties): _ANYTHING}} if properties else schema


def _needs(*any_of: str) -> Json:
    return {"not": {"type": "object", "propertyNames": {"not": {"type": "string", "pattern": spellings(any_of)}}}}


def _one_or_many(member: Json) -> Json:
    return {"if": {"type": "array"}, "then": {"items": member}, "else": member}


def _either(mapping: Json, otherwise: Json) -> Json:
    """if/then gives an editor better messages than anyOf."""
    return {"if": {"type": "object"}, "then": mapping, "else": otherwise}


def _named_list(entry: Json, name: Json = TEXT) -> Json:
    """Names, entries that name themselves, or a mapping from names to entries."""
    by_name = {"additionalProperties": _either(entry, TEXTS)}
    return _one_or_many(_either({"if": _needs("name", "use", "table"), "then": entry, "else": by_name}, name))


def _value(definition: Definition) -> Json:
    schema: Json
    if definition.type in NUMERIC_TYPES:
        schema = numeric("dice" if definition.rolled else definition.type)
        bounds = {"minimum": definition.lowest, "maximum": definition.highest}
        if definition.rolled and definition.type != "integer":
            schema = {"anyOf": [schema, numeric(definition.type), _A_ROLLED_DISTANCE]}
        schema |= {key: bound for key, bound in bounds.items() if bound is not None}
    elif definition.type == "choice" and not definition.open:
        schema = one_of(definition.choices)
    elif definition.type == "flag":
        schema = Flag().schema()
    else:
        schema = TEXT | {"examples": list(definition.choices)}
    if definition.many:
        schema = {"anyOf": [_one_or_many(schema), {"type": "string", "pattern": ","}]}
    return schema | {"description": definition.help or definition.label}


def _fields(definitions: Iterable[Definition]) -> Json:
    return {name: _value(each) for name, each in _enterable(definitions).items()}


def _enterable(definitions: Iterable[Definition]) -> dict[str, Definition]:
    return {name: each for each in definitions if each.enterable for name in (each.id, *each.aliases)}


def _overrides(schema: Schema) -> Json:
    override = _either(_object(_declared(OverrideKeys)) | _needs("value"), _ANYTHING)
    figures = (each for each in schema.definitions.values() if not each.takes)
    return _object({name: override for each in figures for name in (each.id, *each.aliases)})


def _stats(game: Game) -> Json:
    stats = _object({name: _value(stat) for stat in game.stats for name in (stat.id, stat.label, *stat.aliases)})
    return (
        stats | {"additionalProperties": {"anyOf": [numeric("integer"), numeric("dice")]}} if game.stats_open else stats
    )


def _lists(game: Game, keys: Iterable[str]) -> Json:
    return {name: _ref(f"list-{key}") for key in keys for name in game.spellings_of(game.lists[key])}


def _character(game: Game) -> Json:
    fields = (each for each in game.schema.definitions.values() if each not in game.stats)
    naming = (game.schema.definitions[each.named_by] for each in game.lists.values() if each.named_by)
    in_any_shape = {name: _ANYTHING for each in naming for name in (each.id, *each.aliases)}
    return _declared(CharacterKeys) | _fields(fields) | in_any_shape | _lists(game, game.written_lists)


def _items(item_list: ItemList, library: Library) -> Json:
    # Offered, not enforced: the library may grow after this schema is written.
    known = TEXT | {"examples": list(library.names(item_list))}
    own = (
        _declared(ItemKeys)
        | _declared(LibraryEntryKeys)
        | {"name": known, "use": known, "overrides": _overrides(item_list.schema)}
    )
    fields = {name: _or_formula(each) for name, each in _enterable(item_list.schema.definitions.values()).items()}
    return _named_list(_object(own | fields), known)


def _or_formula(definition: Definition) -> Json:
    """A formula for a number needs no = if it has a name in it."""
    value, pattern = _value(definition), "^=|[A-Za-z]" if definition.type in NUMERIC_TYPES else "^="
    return {"if": {"type": "string", "pattern": pattern}, "else": value, "description": value["description"]}


def _cards(game: Game) -> Json:
    aliases = (alias for each in game.lists.values() for alias in each.aliases)
    one = one_of([*(each.id for each in game.lists.values()), "none"], [*aliases, "no"])
    return {"anyOf": [_one_or_many(one), {"type": "string", "pattern": ","}]}


def _filters(game: Game) -> Json:
    figures = (each for each in game.schema.definitions.values() if not each.takes)
    return {name: _ANYTHING for each in figures for name in (each.id, *each.aliases)} | {"name": _ANYTHING}


def _theme_parts(group: type) -> Json:
    return {
        name: _theme_part(part.type)
        for part in parts_of(group)
        for name in (part.name, *THEME_ALIASES.get(part.name, ()))
    }


def _theme_part(annotation: Any) -> Json:
    if annotation is Font:
        return _either(_object(_theme_parts(Font)) | _needs("regular"), TEXT)
    if is_group(annotation):
        return _object(_theme_parts(annotation))
    if annotation == Sizes:
        return TEXTS
    if annotation is bool:
        return Flag().schema()
    if get_origin(annotation) is Literal:
        return one_of(get_args(annotation))
    quantity = quantity_of(annotation)
    return TEXT | {"description": f"From {quantity.limits}."} if quantity else TEXT
