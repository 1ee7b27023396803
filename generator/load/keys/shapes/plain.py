"""Values that read themselves: text, numbers, choices and formulas."""

import re
from collections.abc import Iterable, Mapping

from generator.core import limits
from generator.core.problems import BadValue, Problems
from generator.dice.notation import parse_dice
from generator.dice.rolls import Dice
from generator.formula.syntax import Formula, parse_formula
from generator.load.keys.json_schema import FLAG, TEXT, TEXTS, Json, SchemaParts, numeric, one_of
from generator.load.keys.key import Shape
from generator.load.yaml.form import comma_members, read_prose
from generator.load.yaml.nodes import Node, Scalar, Sequence
from generator.load.yaml.scalars import (
    parse_choice,
    parse_flag,
    parse_name,
    read_scalar,
    read_text,
    warn_of_pictures,
    whole_between,
)
from generator.text.names import fold, quoted


class Text(Shape[str]):
    """Left empty, it clears what `use` brought."""

    def read(self, node: Node, problems: Problems, key: str) -> str:
        return read_text(node, problems, key)

    def schema(self, parts: SchemaParts) -> Json:
        return TEXT


class Name(Shape[str]):
    def read(self, node: Node, problems: Problems, key: str) -> str | None:
        return read_text(node, problems, key, parse_name) or None

    def schema(self, parts: SchemaParts) -> Json:
        return TEXT


class ProseWithPictures(Shape[str]):
    def read(self, node: Node, problems: Problems, key: str) -> str:
        return read_prose(node, problems, key)

    def schema(self, parts: SchemaParts) -> Json:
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


class Names(Shape[tuple[str, ...]]):
    """In a list, or with commas between them."""

    def read(self, node: Node, problems: Problems, key: str) -> tuple[str, ...]:
        return tuple(read_text(member, problems, key) for member in comma_members(node))

    def schema(self, parts: SchemaParts) -> Json:
        return TEXTS


class FormulaText(Shape[Formula]):
    def read(self, node: Node, problems: Problems, key: str) -> Formula | None:
        return read_formula(node, problems)

    def schema(self, parts: SchemaParts) -> Json:
        return TEXTS


class Flag(Shape[bool]):
    def read(self, node: Node, problems: Problems, key: str) -> bool | None:
        return read_scalar(node, parse_flag, problems, key)

    def schema(self, parts: SchemaParts) -> Json:
        return FLAG


class Whole(Shape[int]):
    def __init__(self, lowest: int, highest: int = limits.NUMBER) -> None:
        self.lowest = lowest
        self.highest = highest

    def read(self, node: Node, problems: Problems, key: str) -> int | None:
        return read_scalar(node, whole_between(self.lowest, self.highest), problems, key)

    def schema(self, parts: SchemaParts) -> Json:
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

    def schema(self, parts: SchemaParts) -> Json:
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

    def schema(self, parts: SchemaParts) -> Json:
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

    def schema(self, parts: SchemaParts) -> Json:
        return {"anyOf": [{"type": "array", "items": self.one.schema(parts)}, TEXT]}


def read_formula(node: Node | None, problems: Problems) -> Formula | None:
    if node is None:
        return None
    if isinstance(node, Sequence):
        texts = (read_text(member, problems, "this list") for member in node.members)
        node = Scalar(node.where, f"[{', '.join(text if _is_number(text) else repr(text) for text in texts)}]")
    where = node.where
    return read_scalar(node, lambda text: parse_formula(text, where), problems, "formula")


def _is_number(text: str) -> bool:
    return bool(re.fullmatch(r"-?\d+(\.\d+)?", text))
