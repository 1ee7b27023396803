"""The items that one of a character's text fields names, as class: Paladin 5 / Warlock 2 names two classes."""

import re
from dataclasses import replace

from generator.core.problems import Location, Problems
from generator.load.characters.library import Library
from generator.load.values import NEAR_MISS, read_typed
from generator.load.yaml.form import named_entries
from generator.load.yaml.nodes import Node, Scalar
from generator.load.yaml.scalars import read_text
from generator.model.character import Entered, Item
from generator.rules.definitions import ItemList
from generator.rules.distance import Squares
from generator.text.names import name_within, nearest

_SEPARATOR = re.compile(r"(?:[/,&;+]| and )(?![^()]*\))")
_NUMBER = re.compile(
    r"(?:\b(?:level|lvl|lv)\.? ?)?(?<![\d.])(\d+)(?![\d.])(?:(?:st|nd|rd|th)\b)?(?:[ -]level\b)?", re.I
)
_ORDINAL = re.compile(r"^(?:st|nd|rd|th)\b", re.I)
_BRACKETS = re.compile(r"\(([^()]*)\)")


def as_one_line(node: Node, problems: Problems) -> Scalar:
    """[Paladin 5, Warlock 2] and {Paladin: 5, Warlock: 2} are both Paladin 5 / Warlock 2."""
    if isinstance(node, Scalar):
        return node
    parts = (
        f"{read_text(name, problems, 'this entry')} {read_text(number, problems, 'this entry')}".strip()
        for name, number in named_entries(node, problems)
    )
    return Scalar(node.where, " / ".join(parts))


class NamedItems:
    def __init__(self, item_list: ItemList, library: Library) -> None:
        self.item_list, self.library, self.problems = item_list, library, library.problems

    def named_in(self, entry: Entered) -> tuple[Item, ...]:
        """A name that the library lacks is only a name, since the field takes any text."""
        text = str(entry.value)
        parts = [text] if self.item_list.single or self._has(text) else _SEPARATOR.split(text)
        return tuple(item for part in parts if (item := self._item(part.strip(), entry.where)))

    def in_brackets_of(self, entry: Entered, other: ItemList) -> tuple[Item, ...]:
        """What the field of another list names in passing: Cleric (Life)."""
        names = _BRACKETS.findall(str(entry.value))
        # Where entries have no numbers, brackets often belong to the entry's own name: Goliath (Frost).
        names = [name for name in names if self._has(name) or (other.number and self._near(name))]
        return tuple(item for name in names if (item := self._item(name, entry.where)))

    def _near(self, name: str) -> str | None:
        return nearest(name, self.library.spellings(self.item_list), NEAR_MISS)

    def _has(self, name: str) -> bool:
        return self.library.has(self.item_list, name)

    def _item(self, text: str, where: Location) -> Item | None:
        number = _NUMBER.search(text) if self.item_list.number and not self._has(text) else None
        name = text.replace(number[0], " ", 1).replace("( )", "").strip(" :-") if number else text
        if not name:
            if number:
                self.problems.warn(where, f"{text} belongs to no name; write each number right after its own name")
            return None
        item = self._entry(name, where)
        if not (item and number):
            return item
        definition = self.item_list.schema.definitions[self.item_list.number]
        value = read_typed(Scalar(where, number[1]), definition, self.library.game.unit, self.problems)
        if value is None or isinstance(value, Squares):
            return None
        return replace(item, entered={**item.entered, self.item_list.number: Entered(value, where)})

    def _entry(self, name: str, where: Location) -> Item | None:
        outside = _BRACKETS.sub("", name).strip()
        inside = " ".join(_BRACKETS.findall(name))
        # "Elf (High)" is a High Elf.
        for spelling in (name, f"{inside} {outside}", inside, outside):
            if self._has(spelling):
                item = self.library.item(self.item_list, spelling)
                return replace(item, where=where) if item else None
        match = name_within(outside, self.library.names(self.item_list))
        if not match:
            match = self._near(outside)
        elif not self.item_list.number:
            match = None  # a Sea Elf is a kind of its own, though a Draconic Sorcerer 5 is a Sorcerer 5
        if match:
            message = f'gmfolio has no figures for "{outside}", so only its name is printed; did you mean "{match}"?'
            self.problems.warn(where, message)
        return Item(outside or name, where, queried=bool(match))


def with_number_raised(text: str, place: int) -> str:
    """`place` is among its numbers: with 1, Paladin 5 / Warlock 2 becomes Paladin 5 / Warlock 3."""
    number = list(_NUMBER.finditer(text))[place]
    raised, rest = int(number[1]) + 1, text[number.end(1) :]
    ending = "th" if raised % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(raised % 10, "th")
    return f"{text[: number.start(1)]}{raised}{_ORDINAL.sub(ending, rest)}"
