"""The pieces that gmfolio's JSON Schema is built from."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from generator.load.yaml.scalars import FLAGS
from generator.rules.definitions import ItemList
from generator.rules.game import Game

Json = dict[str, Any]
ANYTHING: Json = {}
A_ROLLED_DISTANCE: Json = {"type": "string", "pattern": r"[dD][\d%]"}
TEXT: Json = {"type": ["string", "number", "boolean", "null"]}
TEXTS: Json = {"type": ["string", "number", "boolean", "null", "array"]}
_SIGN = r"[-+−–—]"
_HANDFUL = r"\d* ?[dD](\d+|[%fF])!?([kK][hlHL]?\d+)?"
_BRACKETED = r"([mM]..\s*)?\(.+\)|\{.+\}\s*[kK][hlHL]?\d+"
_DIE = rf"({_HANDFUL}|\d+|{_BRACKETED})(\s*[xX×*]\s*[\d,]+)?"
_AMOUNT = r"[\d.,/' ¼½¾⅛⅓⅔]+"
_PATTERNS = {
    "integer": rf"^\s*{_SIGN}?[\d.,' ]+%?$",
    "number": rf"^\s*{_SIGN}?{_AMOUNT}%?$",
    "dice": rf"^\s*{_SIGN}?\s*{_DIE}(\s*{_SIGN}\s*{_DIE})*\s*$",
    "distance": rf"^\s*\+?{_AMOUNT}[ -]*([A-Za-z]+|['\"’′”])?\.?\s*$",
}
NUMERIC_TYPES = tuple(_PATTERNS)


def numeric(kind: str) -> Json:
    """A whole number, number, dice or distance, bare or as text."""
    bare = "number" if kind in ("number", "distance") else "integer"
    return {"type": [bare, "string", "null"], "pattern": _PATTERNS[kind]}


def spellings(names: Iterable[str]) -> str:
    """A pattern for these names as `fold` compares them. JSON Schema has no flag for ignoring case."""

    def piece(found: re.Match[str]) -> str:
        text = found[0]
        if text in ("or", "our"):
            return "[oO][uU]?[rR]"
        if text in " _-":
            return "[ _-]*"
        return f"[{text}{text.upper()}]" if text.isalpha() else re.escape(text)

    return "^(" + "|".join(re.sub(r"ou?r|.", piece, name.lower()) for name in names) + ")$"


def one_of(choices: Iterable[str], others: Iterable[str] = ()) -> Json:
    """`choices` are offered, and `others` only accepted. An editor's parser turns a bare yes or no into a boolean."""
    offered = list(choices)
    accepted = [*offered, *others]
    booleans = dict.fromkeys(FLAGS[word] for word in accepted if word in FLAGS)
    numbers = [int(word) for word in accepted if word.isdecimal()]
    return {
        "anyOf": [{"enum": [*offered, *booleans, *numbers, None]}, {"type": "string", "pattern": spellings(accepted)}]
    }


FLAG = one_of(("yes", "no"), FLAGS)


def mapping_of(properties: Json) -> Json:
    """A key in another spelling is let through, though only the usual spelling has its value checked."""
    schema = {"type": ["object", "null"], "properties": properties, "additionalProperties": False}
    return schema | {"patternProperties": {spellings(properties): ANYTHING}} if properties else schema


def needs(*any_of: str) -> Json:
    return {"not": {"type": "object", "propertyNames": {"not": {"type": "string", "pattern": spellings(any_of)}}}}


def one_or_many(member: Json) -> Json:
    return {"if": {"type": "array"}, "then": {"items": member}, "else": member}


def either(mapping: Json, otherwise: Json) -> Json:
    """if/then gives an editor better messages than anyOf."""
    return {"if": {"type": "object"}, "then": mapping, "else": otherwise}


def by_id(entry: Json) -> Json:
    """A mapping whose keys the writer chooses."""
    return {"type": ["object", "null"], "additionalProperties": entry}


def named_list(entry: Json, name: Json = TEXT) -> Json:
    """Names, entries that name themselves, or a mapping from names to entries."""
    by_name = {"additionalProperties": either(entry, TEXTS)}
    return one_or_many(either({"if": needs("name", "use", "table"), "then": entry, "else": by_name}, name))


def entries(entry: Json, short: Json = TEXTS) -> Json:
    """As `named_list`, for entries that need no name. `short` is what may stand after a name in place of one."""
    return one_or_many(either(_entry_or(entry, {"additionalProperties": _entry_or(entry, short)}), TEXT))


def _entry_or(entry: Json, otherwise: Json) -> Json:
    """Only what has one of its keys is tried as an entry, because some validators trip over a key that is a number."""
    return {"if": needs(*entry["properties"]), "then": {"anyOf": [entry, otherwise]}, "else": otherwise}


@dataclass
class SchemaParts:
    """The game that a schema is for, and the parts that are written once and referred to."""

    game: Game
    library_names: Callable[[ItemList], tuple[str, ...]]
    definitions: Json = field(default_factory=dict)

    def shared(self, name: str, describe: Callable[[], Json]) -> Json:
        if name not in self.definitions:
            self.definitions[name] = ANYTHING  # for now, since it may hold itself
            self.definitions[name] = describe()
        return {"$ref": f"#/definitions/{name}"}
