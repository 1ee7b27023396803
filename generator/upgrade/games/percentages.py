"""Format 1 guessed what `percent` meant, from a formula's shape and a figure's size. Format 2 is told."""

import contextlib
import re
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from functools import cached_property, partial
from typing import Any

from generator.core.problems import BadValue, Problems
from generator.formula.evaluate import evaluate
from generator.formula.figure import CHANCE, POINTS, RATIO, Value
from generator.formula.scope import names_used
from generator.formula.syntax import Formula, parse_formula
from generator.load.campaign.campaign import Campaign
from generator.load.game.naming import item_scope, path_of
from generator.load.yaml.nodes import Node, Scalar
from generator.play.figures.character import CharacterFigures, at_rest
from generator.play.figures.figures import Figures
from generator.rules.definitions import Definition
from generator.rules.game import Game
from generator.text.names import fold
from generator.text.numerals import Number, show_number, show_percent
from generator.upgrade.games.shapes import FormulaShape, Shapes
from generator.upgrade.old_folder import OldFolder, value_of
from generator.upgrade.rewrites import Keys, Rewrite, folded, walk, with_key

_TOO_BIG_FOR_A_RATIO = 10
_SLOT = re.compile(r"(?i)(?P<before>\{(?P<formula>[^{}]*):[\w, ]*?)\bpercent\b(?P<after>[\w, ]*\})")
_SECTIONS = ("options", "fields", "values", "charts")
_SHORT_FOR = {"options": "default", "fields": "type"}


def percentages(campaign: Campaign, folder: OldFolder) -> Iterator[Rewrite]:
    for files, loaded in list(campaign.loaded_games.items()):
        if loaded and not files.bundled:
            reader = _Percentages(campaign, loaded.game)
            old_files = (folder.typed(path) for path in files.paths if folder.is_old(path))
            for keys, node in (each for file in old_files for each in walk(file)):
                yield from reader.of_definition(keys, node)
                if isinstance(node, Scalar) and folded(keys)[:1] == ("layout",):
                    yield from reader.of_phrase(keys, node)


class _Percentages:
    def __init__(self, campaign: Campaign, game: Game) -> None:
        self.campaign, self.game, self.shapes = campaign, game, Shapes(game)

    def of_definition(self, keys: Keys, node: Node) -> Iterator[Rewrite]:
        way = folded(keys)
        list_id, rest = (way[1], way[2:]) if way[:1] == ("lists",) and len(way) == 4 else ("", way)
        if len(rest) != 2 or rest[0] not in _SECTIONS or (list_id and list_id not in self.game.lists):
            return
        schema = self.game.lists[list_id].schema if list_id else self.game.schema
        definition = schema.definitions.get(rest[1]) or self.game.options.get(rest[1])
        if not definition or CHANCE not in definition.style.formats:
            return
        shape = self.shapes.of_figure(path_of(list_id, definition.id))
        if meant := _meant(shape, self._values_of(definition, list_id)):
            kind, example = meant
            change = partial(_with_percent, kind, _SHORT_FOR.get(rest[0], "formula"))
            where = (value_of(node, "percent") or node).where
            summary = f"{definition.id} is now percent: {kind}"
            yield Rewrite(where, keys, change, summary, _difference(definition.id, kind, example))

    def of_phrase(self, keys: Keys, text: Scalar) -> Iterator[Rewrite]:
        for slot in _SLOT.finditer(text.text):
            with contextlib.suppress(BadValue):
                formula = parse_formula(slot["formula"], text.where)
                if meant := self._meant_by(formula):
                    kind, example = meant
                    new = slot["before"] + kind + slot["after"]
                    difference = _difference(formula.text, kind, example)
                    yield Rewrite(text.where, keys, partial(_with_slot, slot[0], new), f"wrote {new}", difference)

    def _meant_by(self, formula: Formula) -> tuple[str, Number] | None:
        """A phrase may be about a character, or an item of any list that has the names in it."""
        homes = [list_id for list_id in ("", *self.game.lists) if self._makes_sense_in(formula, list_id)]
        homes = homes[:1] if "" in homes else homes
        scopes = [item_scope(self.game.scope, list_id) for list_id in homes or [""]]
        values: list[Value] = []
        for holder in (each for list_id in homes for each in self._holders(list_id)):
            figure = evaluate(formula, holder, {}, holder.owner.budget)
            if {CHANCE, POINTS, RATIO} & set(figure.style.formats):
                return None  # its definition says
            values.append(figure.value)
        return _meant(max(self.shapes.of(formula.tree, scope) for scope in scopes), values)

    def _makes_sense_in(self, formula: Formula, list_id: str) -> bool:
        try:
            names_used(formula, item_scope(self.game.scope, list_id))
        except BadValue:
            return False
        return True

    @cached_property
    def _characters(self) -> list[CharacterFigures]:
        return [at_rest(each, Problems()) for each in self.campaign.everyone.values() if each.game == self.game]

    def _holders(self, list_id: str) -> Sequence[Figures]:
        if not list_id:
            return self._characters
        return [item for character in self._characters for item in character.items[list_id]]

    def _values_of(self, definition: Definition, list_id: str) -> Iterator[Value]:
        if isinstance(definition.default, int | Fraction):
            yield definition.default
        for holder in self._holders(list_id):
            if definition.over:
                yield from (figure.value for _, figure in holder.chart(definition))
            elif not definition.takes:
                yield holder.get(fold(definition.id)).value


def _meant(shape: FormulaShape, values: Iterable[Value]) -> tuple[str, Number] | None:
    """What format 2 must be told, with a figure that shows why. None where format 1 printed a chance."""
    largest = max((max(value, -value) for value in values if isinstance(value, int | Fraction)), default=0)
    if shape in (FormulaShape.WHOLE, FormulaShape.PER_CENT):
        return POINTS, largest or 1
    if largest <= 1:
        return None
    is_points = largest >= _TOO_BIG_FOR_A_RATIO or (shape is FormulaShape.UNSURE and largest.denominator == 1)
    return POINTS if is_points else RATIO, largest


def _difference(what: str, kind: str, example: Number) -> str:
    old = f"{show_number(example)}%" if kind == POINTS else show_percent(example)
    new = "refuses it as a chance" if kind == RATIO else f"takes it for a chance of {show_percent(example)}"
    return f"where {what} is {show_number(example)}, format 1 printed {old}, and format 2 {new}"


def _with_percent(kind: str, short_for: str, entry: Any) -> Any:
    return with_key(entry if isinstance(entry, dict) else {short_for: entry}, "percent", kind)


def _with_slot(old: str, new: str, text: str) -> str:
    return text.replace(old, new)
