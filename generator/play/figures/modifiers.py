"""Applying modifiers to a figure, so that its working names each item that changed it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import floor
from typing import Protocol

from generator.core.problems import BadValue
from generator.dice.odds import average
from generator.dice.rolls import Dice, stepped
from generator.formula.arithmetic import add, multiply, same, subtract
from generator.formula.evaluate import Variables
from generator.formula.figure import ATOM, NONE, SUM, UNKNOWN, Figure, Missing, Value, notes_of
from generator.formula.syntax import Formula
from generator.formula.values import as_dice, as_number, as_whole, is_true, members_of, missing_among, shown
from generator.rules.definitions import Definition, ItemList
from generator.rules.modifiers import Modifier, Operation
from generator.text.numerals import Number
from generator.text.words import say


class Giver(Protocol):
    """The item that has a modifier."""

    name: str
    item_list: ItemList

    @property
    def is_working(self) -> bool: ...
    def get(self, name: str) -> Figure: ...


class Receiver(Protocol):
    """The character or item whose figure a modifier changes."""

    def evaluate(self, formula: Formula, variables: Variables | None = None) -> Figure: ...
    def report(self, formula: Formula, message: str) -> None: ...
    def counted_once(self, definition: Definition, modifier: Modifier) -> Variables: ...


Sourced = tuple[Giver, Modifier]


def is_temporary(source: Giver, modifier: Modifier) -> bool:
    return source.item_list.temporary and not modifier.in_forms


@dataclass(eq=False)
class _Effect:
    """A modifier whose conditions hold, or may."""

    source: Giver
    modifier: Modifier
    amount: Figure


@dataclass
class ModifierStack:
    """All the modifiers to one figure of one character or item."""

    figures: Receiver
    definition: Definition
    modifiers: Sequence[Sourced]
    variables: Variables | None

    def apply(self, figure: Figure, temporary: bool = False) -> Figure:
        """Those of conditions, or else all the others. One that is not applied may still outdo another of its type."""
        effects = list(self._effects())
        taken = [effect for effect in effects if is_temporary(effect.source, effect.modifier) == temporary]
        for effect in (each for change in Operation for each in taken if each.modifier.change is change):
            try:
                if not self._is_outdone(effect, effects):
                    figure = self._changed(figure, effect)
            except BadValue as error:
                self.figures.report(effect.modifier.amount, str(error))
                return Figure(UNKNOWN, "?")
        return figure

    def _effects(self) -> Iterator[_Effect]:
        for source, modifier in self.modifiers:
            if not source.is_working:
                continue
            variables = self._seen_by(source, modifier)
            applies = self.figures.evaluate(modifier.when, variables) if modifier.when else Figure(True)
            if applies.value is UNKNOWN:
                yield _Effect(source, modifier, applies)
            elif is_true(applies.value):
                amount = self.figures.evaluate(modifier.amount, variables)
                yield _Effect(source, modifier, amount._replace(notes=notes_of(amount, applies)))

    def _seen_by(self, source: Giver, modifier: Modifier) -> Variables:
        own = {name: source.get(name) for name in modifier.own_names}
        return {**self.figures.counted_once(self.definition, modifier), **(self.variables or {}), **own}

    def _is_outdone(self, effect: _Effect, effects: list[_Effect]) -> bool:
        return self._is_outdone_in_its_group(effect, effects) or self._is_outdone_in_its_type(effect, effects)

    def _is_outdone_in_its_group(self, effect: _Effect, effects: list[_Effect]) -> bool:
        group = [each for each in effects if effect.modifier.group and each.modifier.group == effect.modifier.group]
        if not group or any(isinstance(each.amount.value, Missing | str) for each in group):
            return False
        return effect is not max(group, key=lambda each: self._size(each.amount.value))

    def _is_outdone_in_its_type(self, effect: _Effect, effects: list[_Effect]) -> bool:
        alike = [each for each in effects if effect.modifier.type and each.modifier.type == effect.modifier.type]
        sizes = {
            each: self._size(each.amount.value) for each in alike if not isinstance(each.amount.value, Missing | str)
        }
        if effect not in sizes:
            return False
        strongest = min if sizes[effect] < 0 else max
        return effect is not strongest(sizes, key=lambda each: sizes[each])

    def _size(self, value: Value) -> Number:
        """Dice go by their average, and choices by their order."""
        if isinstance(value, Dice):
            return average(value)
        if isinstance(value, str) and value in self.definition.choices:
            return self.definition.choices.index(value)
        return as_number(value)

    def _changed(self, figure: Figure, effect: _Effect) -> Figure:
        change, amount = effect.modifier.change, effect.amount
        if change is Operation.ADD:
            return self._added(figure, effect)
        if change is Operation.STEP:
            return _stepped(figure, effect)
        if change is Operation.TIMES:
            return _multiplied(figure, effect)
        if change is not Operation.SET:
            if amount.value is NONE or figure.value is UNKNOWN:
                return figure
            are_known = figure.value is not NONE and amount.value is not UNKNOWN
            if are_known and self._size(amount.value) <= self._size(figure.value):
                return figure
        if amount.working == shown(amount.value):
            return Figure(amount.value, f"{effect.source.name} {amount.working}", amount.notes, ATOM)
        working = say("working.by", item=effect.source.name, figure=amount.working)
        return Figure(amount.value, working, amount.notes, SUM)

    def _added(self, figure: Figure, effect: _Effect) -> Figure:
        name, amount = effect.source.name, effect.amount
        if amount.value is NONE and self.definition.type == "text":
            return figure
        if isinstance(amount.value, str) and self.definition.many and not isinstance(figure.value, str):
            return _with_member(figure, amount.value, name)
        if isinstance(amount.value, str) and (figure.value is NONE or isinstance(figure.value, str)):
            return _with_words(figure, amount.value, name)
        value = self._up_to_its_ceiling(figure, effect)
        if value == 0 and effect.modifier.bundled and effect.modifier.granted:
            return figure
        figure = figure._replace(quiet=figure.working == "0")
        if isinstance(value, Missing | Dice) or as_number(value) >= 0 or figure.quiet:
            return add(figure, Figure(value, f"{name} {shown(value)}", amount.notes))
        size = -as_number(value)
        return subtract(figure, Figure(size, f"{name} {shown(size)}", amount.notes))

    def _up_to_its_ceiling(self, figure: Figure, effect: _Effect) -> Value:
        up_to = effect.modifier.up_to
        ceiling = self.figures.evaluate(up_to, self._seen_by(effect.source, effect.modifier)).value if up_to else NONE
        if any(isinstance(value, Missing) for value in (ceiling, figure.value, effect.amount.value)):
            return effect.amount.value
        return min(as_number(effect.amount.value), max(0, as_number(ceiling) - as_number(figure.value)))


def _stepped(figure: Figure, effect: _Effect) -> Figure:
    steps = effect.amount.value
    value = missing_among((figure.value, steps)) or stepped(as_dice(figure.value), as_whole(steps))
    working = say("working.stepped", figure=figure.working, item=effect.source.name)
    return Figure(value, working, notes_of(figure, effect.amount), SUM)


def _multiplied(figure: Figure, effect: _Effect) -> Figure:
    amount = effect.amount
    product = multiply(figure, Figure(amount.value, f"{effect.source.name} {shown(amount.value)}", amount.notes))
    if isinstance(product.value, Fraction):
        return Figure(floor(product.value), say("working.rounded_down", figure=product.working), product.notes, 0)
    return product


def _with_member(figure: Figure, member: str, source: str) -> Figure:
    members = members_of(figure.value)
    if any(same(member, each) for each in members):
        return figure
    working = f"{member} ({source})"
    return Figure((*members, str(member)), f"{figure.working}, {working}" if members else working, figure.notes)


def _with_words(figure: Figure, words: str, source: str) -> Figure:
    working = f"{words} ({source})"
    if figure.value is NONE:
        return Figure(words, working, figure.notes)
    if words.casefold() in shown(figure.value).casefold():
        return figure
    return Figure(f"{shown(figure.value)}, {words}", f"{figure.working}, {working}", figure.notes)
