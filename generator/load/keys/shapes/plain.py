"""Values that read themselves: text, numbers, choices and formulas."""

import re
from collections.abc import Iterable, Mapping
from datetime import date

from generator.core import limits
from generator.core.icons import icon_codes
from generator.core.problems import BadValue, Problems
from generator.dice.notation import parse_dice
from generator.dice.rolls import Dice
from generator.formula.syntax import Formula, parse_formula
from generator.load.keys.json_schema import FLAG, TEXT, TEXTS, Json, SchemaParts, numeric, one_of
from generator.load.keys.key import Shape
from generator.load.yaml import scalars
from generator.load.yaml.form import comma_members, read_prose
from generator.load.yaml.nodes import Node, Scalar, Sequence
from generator.model.themes.lengths import parse_margin
from generator.text.dates import parse_date
from generator.text.names import fold, quoted, slug, unknown


class Text(Shape[str]):
    """Left empty, it clears what `use` brought."""

    def read(self, node: Node, problems: Problems, key: str) -> str:
        return scalars.read_text(node, problems, key)


class Name(Shape[str]):
    def read(self, node: Node, problems: Problems, key: str) -> str | None:
        return scalars.read_text(node, problems, key, scalars.parse_name) or None


class ProseWithPictures(Shape[str]):
    fixed_schema = TEXTS

    def read(self, node: Node, problems: Problems, key: str) -> str:
        return read_prose(node, problems, key)


class Prose(ProseWithPictures):
    def read(self, node: Node, problems: Problems, key: str) -> str:
        text = super().read(node, problems, key)
        scalars.warn_of_pictures(text, node, problems)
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

    fixed_schema = TEXTS

    def read(self, node: Node, problems: Problems, key: str) -> tuple[str, ...]:
        return tuple(scalars.read_text(member, problems, key) for member in comma_members(node))


class IconName(Shape[str]):
    """Left empty, it clears what `use` brought."""

    def read(self, node: Node, problems: Problems, key: str) -> str:
        return scalars.read_text(node, problems, key, self._parse)

    def _parse(self, text: str) -> str:
        name = slug(text).removeprefix("ra-")
        if name not in icon_codes():
            raise BadValue(unknown("icon", text, icon_codes(), "the manual shows them all, under Icons"))
        return name


class Margin(Shape[float]):
    fixed_schema = numeric("distance")

    def read(self, node: Node, problems: Problems, key: str) -> float | None:
        return scalars.read_scalar(node, parse_margin, problems, key)


class Day(Shape[date]):
    def read(self, node: Node, problems: Problems, key: str) -> date | None:
        return scalars.read_scalar(node, parse_date, problems, key)


class FormulaText(Shape[Formula]):
    fixed_schema = TEXTS

    def read(self, node: Node, problems: Problems, key: str) -> Formula | None:
        return read_formula(node, problems)


class Flag(Shape[bool]):
    fixed_schema = FLAG

    def read(self, node: Node, problems: Problems, key: str) -> bool | None:
        return scalars.read_scalar(node, scalars.parse_flag, problems, key)


class Whole(Shape[int]):
    def __init__(self, lowest: int, highest: int = limits.NUMBER) -> None:
        self.lowest = lowest
        self.highest = highest

    def read(self, node: Node, problems: Problems, key: str) -> int | None:
        return scalars.read_scalar(node, scalars.whole_between(self.lowest, self.highest), problems, key)

    def schema(self, parts: SchemaParts) -> Json:
        return numeric("integer") | {"minimum": self.lowest, "maximum": self.highest}


def _parse_number_or_dice(text: str) -> Dice:
    dice = parse_dice(text)
    if dice.highest < 0 and text.strip()[:1].isdigit() and not dice.handfuls:
        raise BadValue(f"{quoted(text)} is read as a subtraction; for one of several numbers write dice, such as 1d3+1")
    return dice


class Count(Shape[Dice]):
    """A number, or dice to roll for it."""

    fixed_schema = numeric("dice")

    def __init__(self, most: int) -> None:
        self.most = most

    def read(self, node: Node, problems: Problems, key: str) -> Dice | None:
        return scalars.read_scalar(node, self._parse, problems, key)

    def _parse(self, text: str) -> Dice:
        dice = _parse_number_or_dice(text)
        if dice.highest > self.most:
            raise BadValue(f"{dice} is too many; the limit is {self.most:,}")
        if dice.highest < 0:
            raise BadValue(f"{dice} is less than none; write 0 or more")
        return dice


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
            return scalars.parse_choice(meant, self.choices, key.replace("_", " "))

        return scalars.read_scalar(node, parse, problems, key)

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
        texts = (scalars.read_text(member, problems, "this list") for member in node.members)
        node = Scalar(node.where, f"[{', '.join(text if _is_number(text) else repr(text) for text in texts)}]")
    where = node.where
    return scalars.read_scalar(node, lambda text: parse_formula(text, where), problems, "formula")


def _is_number(text: str) -> bool:
    return bool(re.fullmatch(r"-?\d+(\.\d+)?", text))
