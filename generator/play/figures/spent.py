"""Finding the boxes that a character's `spent` names."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from generator.formula.values import shown
from generator.model.character import Spent
from generator.play.figures.figures import Figures
from generator.play.figures.game_figures import GameFigures
from generator.rules.limited_uses import limited_uses
from generator.text.names import counted, fold, stem, unknown


class _Boxes(NamedTuple):
    name: str
    figures: Figures
    key: str
    size: int


def mark_spent(character: GameFigures, all_spent: Iterable[Spent]) -> None:
    # A likely slip, as in a class's name, has been reported, and may be why boxes are missing.
    is_in_doubt = any(each.item.queried for each in character.each_item())
    every = [*_own_boxes(character), *(each for item in character.each_item() for each in _item_boxes(item))]
    for spent in all_spent:
        rows = _rows_named(spent.name, every)
        if len(spent.counts) == 1:
            # One number means the first row that has any boxes.
            rows = [row for row in rows if row.size] or rows
        if is_in_doubt and not any(row.size for row in rows):
            continue
        if not rows:
            known = (each.name for each in every if each.size)
            character.problems.error(spent.where, unknown("thing to spend", spent.name, known))
        elif len(spent.counts) > len(rows):
            message = f"{spent.name} takes {counted(len(rows), 'number')} at most; remove the others"
            character.problems.error(spent.where, message)
        for boxes, count in zip(rows, spent.counts, strict=False):
            _mark(boxes, count, spent)


def _rows_named(name: str, every: list[_Boxes]) -> list[_Boxes]:
    rows = [each for each in every if fold(each.name) == fold(name)]
    return rows or [each for each in every if stem(each.name) == stem(name)]


def _mark(boxes: _Boxes, count: int, spent: Spent) -> None:
    character = boxes.figures.owner
    if count > boxes.size:
        message = f"{character.name} has spent {count} of {spent.name}, but has only {boxes.size}; all are marked"
        character.problems.warn(spent.where, message)
    boxes.figures.spent[boxes.key] = min(count, boxes.size)
    boxes.figures.known.pop(boxes.key, None)


def _count(figures: Figures, key: str) -> int:
    value = figures.get(key).value
    return value if isinstance(value, int) else 0


def _own_boxes(character: Figures) -> Iterator[_Boxes]:
    for key, definition in character.schema.definitions.items():
        for name in (*definition.spent_as, *([definition.id] if definition.ticks else [])):
            yield _Boxes(name, character, key, _count(character, key))


def _item_boxes(item: Figures) -> Iterator[_Boxes]:
    for key, definition in item.schema.definitions.items():
        if definition.ticks and (count := _count(item, key)):
            yield _Boxes(item.name, item, key, count)
    for key in ("name", "text"):
        lines = shown(item.get(key).value).split("\n")
        if count := sum(number for line in lines for _, number in limited_uses(line, item.owner.game.tick_phrases)):
            yield _Boxes(item.name, item, key, count)
