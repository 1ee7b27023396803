"""Finding the boxes that a character's `spent` names."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from generator.formula.figure import Figure
from generator.formula.values import shown
from generator.model.character import Spent
from generator.play.figures.figures import Figures
from generator.play.figures.game_figures import GameFigures
from generator.play.figures.tracks import track_state
from generator.rules.limited_uses import limited_uses
from generator.text.names import counted, fold, stem, unknown

_SAID_BY_A_NAME = ("count", "uses")


@dataclass(frozen=True)
class Boxes:
    """One row of them, on a character or on one of its items."""

    names: tuple[str, ...]  # under `spent`, with the usual one first
    label: str
    figures: Figures
    key: str
    size: int
    is_a_track: bool = False
    box_names: tuple[str, ...] = ()

    @property
    def marked(self) -> int:
        return self.figures.spent.get(self.key, 0)


def boxes_of(character: GameFigures) -> list[Boxes]:
    """With those of its own that it has none of, since a list under `spent` counts them."""
    of_its_items = (each for item in character.each_item() for each in _item_boxes(item))
    return [*_own_boxes(character), *of_its_items, *_tracks(character)]


def mark_spent(character: GameFigures, all_spent: Iterable[Spent]) -> None:
    # A likely slip, as in a class's name, has been reported, and may be why boxes are missing.
    is_in_doubt = any(each.item.queried for each in character.each_item())
    every = boxes_of(character)
    for spent in all_spent:
        rows = rows_named(spent.name, every)
        if len(spent.counts) == 1:
            # One number means the first row that has any boxes.
            rows = [row for row in rows if row.size] or rows
        if is_in_doubt and not any(row.size for row in rows):
            continue
        if not rows:
            known = (name for each in every if each.size for name in each.names)
            character.problems.error(spent.where, unknown("thing to spend", spent.name, known))
        elif len(spent.counts) > len(rows):
            message = f"{spent.name} takes {counted(len(rows), 'number')} at most; remove the others"
            character.problems.error(spent.where, message)
        for boxes, count in zip(rows, spent.counts, strict=False):
            _mark(boxes, count, spent)


def rows_named(name: str, every: Sequence[Boxes]) -> list[Boxes]:
    rows = [each for each in every if fold(name) in map(fold, each.names)]
    return rows or [each for each in every if stem(name) in map(stem, each.names)]


def _mark(boxes: Boxes, count: int, spent: Spent) -> None:
    character = boxes.figures.owner
    if count > boxes.size:
        message = f"{character.name} has spent {count} of {spent.name}, but has only {boxes.size}; all are marked"
        character.problems.warn(spent.where, message)
    boxes.figures.spent[boxes.key] = min(count, boxes.size)
    boxes.figures.known.pop(boxes.key, None)
    if boxes.is_a_track:
        character.settle(character.schema.definitions[boxes.key], Figure(boxes.marked, str(boxes.marked)))


def _count(figures: Figures, key: str) -> int:
    value = figures.get(key).value
    return value if isinstance(value, int) else 0


def _own_boxes(character: Figures) -> Iterator[Boxes]:
    for key, definition in character.schema.definitions.items():
        if names := (*definition.spent_as, *([definition.id] if definition.ticks else [])):
            yield Boxes(names, definition.label, character, key, _count(character, key))


def _item_boxes(item: Figures) -> Iterator[Boxes]:
    for key, definition in item.schema.definitions.items():
        if definition.ticks and (count := _count(item, key)):
            label = item.name if definition.id in _SAID_BY_A_NAME else f"{item.name} {definition.label.lower()}"
            yield Boxes((item.name,), label, item, key, count)
    for key in ("name", "text"):
        lines = shown(item.get(key).value).split("\n")
        if count := sum(number for line in lines for _, number in limited_uses(line, item.owner.game.tick_phrases)):
            yield Boxes((item.name,), item.name, item, key, count)


def _tracks(character: GameFigures) -> Iterator[Boxes]:
    for track in character.game.other_tracks:
        if len(track.marks) == 1 and not track.is_filled_by_rules and (state := track_state(character, track)).length:
            names, key = (track.id, track.label), fold(track.mark_id(track.marks[0]))
            yield Boxes(names, track.label, character, key, state.length, is_a_track=True, box_names=state.names)
