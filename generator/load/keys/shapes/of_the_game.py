"""What a game's own definitions allow in a campaign's files."""

from collections.abc import Iterable

from generator.load.keys.json_schema import (
    A_ROLLED_DISTANCE,
    ANYTHING,
    FLAG,
    NUMERIC_TYPES,
    TEXT,
    Json,
    SchemaParts,
    mapping_of,
    numeric,
    one_of,
    one_or_many,
)
from generator.rules.definitions import Definition
from generator.rules.game import Game


def value_schema(definition: Definition) -> Json:
    schema: Json
    if definition.type in NUMERIC_TYPES:
        schema = numeric("dice" if definition.rolled else definition.type)
        bounds = {"minimum": definition.lowest, "maximum": definition.highest}
        if definition.rolled and definition.type != "integer":
            schema = {"anyOf": [schema, numeric(definition.type), A_ROLLED_DISTANCE]}
        schema |= {key: bound for key, bound in bounds.items() if bound is not None}
    elif definition.type == "choice" and not definition.open:
        schema = one_of(definition.choices)
    elif definition.type == "flag":
        schema = FLAG
    else:
        schema = TEXT | {"examples": list(definition.choices)}
    if definition.many:
        schema = {"anyOf": [one_or_many(schema), {"type": "string", "pattern": ","}]}
    return schema | {"description": definition.help or definition.label}


def enterable(definitions: Iterable[Definition]) -> dict[str, Definition]:
    return {name: each for each in definitions if each.enterable for name in (each.id, *each.aliases)}


def stats_schema(parts: SchemaParts) -> Json:
    named = {name: value_schema(stat) for stat in parts.game.stats for name in (stat.id, stat.label, *stat.aliases)}
    others = {"anyOf": [numeric("integer"), numeric("dice")]} if parts.game.stats_open else False
    return one_or_many(mapping_of(named) | {"additionalProperties": others})


def house_rules_schema(parts: SchemaParts) -> Json:
    options = parts.game.options.values()
    return mapping_of({name: value_schema(option) for option in options for name in (option.id, *option.aliases)})


def difficulty_schema(parts: SchemaParts) -> Json:
    difficulty = parts.game.difficulty
    return one_of(name for name, _ in difficulty.budgets) if difficulty else {"not": ANYTHING}


def character_fields(game: Game) -> Json:
    fields = enterable(each for each in game.schema.definitions.values() if each not in game.stats)
    naming = (game.schema.definitions[each.named_by] for each in game.lists.values() if each.named_by)
    in_any_shape = {name: ANYTHING for each in naming for name in (each.id, *each.aliases)}
    return {name: value_schema(each) for name, each in fields.items()} | in_any_shape


def value_or_formula(definition: Definition) -> Json:
    """A formula for a number needs no = if it has a name in it."""
    value, pattern = value_schema(definition), "^=|[A-Za-z]" if definition.type in NUMERIC_TYPES else "^="
    return {"if": {"type": "string", "pattern": pattern}, "else": value, "description": value["description"]}


def cards_schema(parts: SchemaParts) -> Json:
    game = parts.game
    aliases = (alias for each in game.lists.values() for alias in each.aliases)
    one = one_of([*(each.id for each in game.lists.values()), "none"], [*aliases, "no"])
    return {"anyOf": [one_or_many(one), {"type": "string", "pattern": ","}]}


def filters(parts: SchemaParts) -> Json:
    figures = (each for each in parts.game.schema.definitions.values() if not each.takes)
    return {name: ANYTHING for each in figures for name in (each.id, *each.aliases)} | {"name": ANYTHING}
