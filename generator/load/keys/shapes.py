"""The shapes that a key's value can have. Each one reads itself, and says in JSON Schema what it would read."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from typing import Any, Generic, TypeVar

from generator.core import limits
from generator.core.problems import BadValue, Problems
from generator.dice.notation import parse_dice
from generator.dice.rolls import Dice
from generator.load.yaml.form import (
    FLAGS,
    comma_members,
    parse_choice,
    parse_flag,
    parse_name,
    read_prose,
    read_scalar,
    read_text,
    warn_of_pictures,
    whole_between,
)
from generator.load.yaml.nodes import Node
from generator.text.names import fold, quoted

T = TypeVar("T")
Json = dict[str, Any]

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


class Shape(ABC, Generic[T]):
    @abstractmethod
    def read(self, node: Node, problems: Problems, key: str) -> T | None:
        """None if the value is left out or wrong."""

    @abstractmethod
    def schema(self) -> Json: ...


class Text(Shape[str]):
    """Left empty, it clears what `use` brought."""

    def read(self, node: Node, problems: Problems, key: str) -> str:
        return read_text(node, problems, key)

    def schema(self) -> Json:
        return TEXT


class Name(Shape[str]):
    def read(self, node: Node, problems: Problems, key: str) -> str | None:
        return read_text(node, problems, key, parse_name) or None

    def schema(self) -> Json:
        return TEXT


class ProseWithPictures(Shape[str]):
    def read(self, node: Node, problems: Problems, key: str) -> str:
        return read_prose(node, problems, key)

    def schema(self) -> Json:
        return TEXTS


class Prose(ProseWithPictures):
    def read(self, node: Node, problems: Problems, key: str) -> str:
        text = super().read(node, problems, key)
        warn_of_pictures(text, node, problems)
        return text


class Secret(Prose):
    def read(self, node: Node, problems: Problems, key: str) -> str:
        text = super().read(node, problems, key)
        if fold(text) in ("yes", "true"):
            message = "secret takes the secret's own words and does not hide what it stands on; move the words here"
            problems.error(node.where, f"{message} (a foe is kept off the players' pages by hidden: yes)")
        return text


class Flag(Shape[bool]):
    def read(self, node: Node, problems: Problems, key: str) -> bool | None:
        return read_scalar(node, parse_flag, problems, key)

    def schema(self) -> Json:
        return one_of(("yes", "no"), FLAGS)


class Whole(Shape[int]):
    def __init__(self, lowest: int, highest: int = limits.NUMBER) -> None:
        self.lowest = lowest
        self.highest = highest

    def read(self, node: Node, problems: Problems, key: str) -> int | None:
        return read_scalar(node, whole_between(self.lowest, self.highest), problems, key)

    def schema(self) -> Json:
        return numeric("integer") | {"minimum": self.lowest, "maximum": self.highest}


def _parse_number_or_dice(text: str) -> Dice:
    dice = parse_dice(text)
    if dice.highest < 0 and text.strip()[:1].isdigit() and not dice.handfuls:
        raise BadValue(f"{quoted(text)} is read as a subtraction; for one of several numbers write dice, such as 1d3+1")
    return dice


class Count(Shape[Dice]):
    """A number, or dice to roll for it."""

    def __init__(self, most: int) -> None:
        self.most = most

    def read(self, node: Node, problems: Problems, key: str) -> Dice | None:
        return read_scalar(node, self._parse, problems, key)

    def _parse(self, text: str) -> Dice:
        dice = _parse_number_or_dice(text)
        if dice.highest > self.most:
            raise BadValue(f"{dice} is too many; the limit is {self.most:,}")
        if dice.highest < 0:
            raise BadValue(f"{dice} is less than none; write 0 or more")
        return dice

    def schema(self) -> Json:
        return numeric("dice")


class Round(Count):
    """The number of a round, or dice to roll for it."""

    def _parse(self, text: str) -> Dice:
        dice = _parse_number_or_dice(text)
        if dice.lowest < 1 or dice.highest > self.most:
            raise BadValue(f"{dice} is out of range; the limits are 1 and {self.most:,}")
        return dice


class Choice(Shape[str]):
    """`synonyms` maps other words to the choices that they mean."""

    def __init__(self, choices: Iterable[str], synonyms: Mapping[str, str] | None = None) -> None:
        self.choices = tuple(choices)
        self.synonyms = synonyms or {}

    def read(self, node: Node, problems: Problems, key: str) -> str | None:
        def parse(text: str) -> str:
            meant = next((choice for word, choice in self.synonyms.items() if fold(word) == fold(text)), text)
            return parse_choice(meant, self.choices, key.replace("_", " "))

        return read_scalar(node, parse, problems, key)

    def schema(self) -> Json:
        return one_of(self.choices, self.synonyms)


class Choices(Shape[tuple[str, ...]]):
    """Any number of them, in the singular or the plural. `meanings` has what each stands for."""

    def __init__(self, meanings: Mapping[str, tuple[str, ...]], synonyms: Mapping[str, str]) -> None:
        self.meanings = {**meanings, "none": ()}
        names = {**{name: name for name in meanings}, **synonyms, "no": "none", "nothing": "none"}
        other_numbers = {form: meant for name, meant in names.items() for form in (name.removesuffix("s"), f"{name}s")}
        self.one = Choice(self.meanings, other_numbers | names)

    def read(self, node: Node, problems: Problems, key: str) -> tuple[str, ...]:
        chosen = (self.one.read(member, problems, f"thing to {key}") for member in comma_members(node))
        return tuple(sorted({meaning for name in chosen if name for meaning in self.meanings[name]}))

    def schema(self) -> Json:
        return {"anyOf": [{"type": "array", "items": self.one.schema()}, TEXT]}


class Nested(Shape[Node]):
    """What has a reader of its own, or depends on the game. `definition` names its part of the schema."""

    def __init__(self, definition: str) -> None:
        self.definition = definition

    def read(self, node: Node, problems: Problems, key: str) -> Node:
        return node

    def schema(self) -> Json:
        return {"$ref": f"#/definitions/{self.definition}"}
