"""How a player stands: all that a night can change of them, and what a rest makes of that."""

from dataclasses import dataclass
from fractions import Fraction
from math import floor

from generator.formula.figure import UNKNOWN, Figure, Missing
from generator.play.figures.character import CharacterFigures
from generator.play.figures.game_figures import ItemFigures
from generator.play.figures.spent import Boxes, boxes_of
from generator.play.figures.tracks import health_of
from generator.rules.between_nights import ALL_THAT_ARE_SPENT, RAISED, Rest, Restoring
from generator.text.names import fold

DAMAGE = "damage"


@dataclass(frozen=True)
class Health:
    label: str
    damage: int
    most: int | None  # where it is counted down from this. Otherwise it is the damage that is counted

    @property
    def shown(self) -> int:
        return self.damage if self.most is None else max(0, self.most - self.damage)

    def damage_for(self, shown: int) -> int:
        return shown if self.most is None else self.most - shown


def health_now(player: CharacterFigures) -> Health | None:
    state, field = health_of(player), player.schema.definitions.get(DAMAGE)
    if not (state and field and field.enterable):
        return None
    track = state.track
    counts_down = state.length and len(track.marks) == 1 and not (track.labels or track.is_filled_by_rules)
    damage = whole(player.get(DAMAGE).value)
    return Health(track.label, damage, state.length) if counts_down else Health(field.label, damage, None)


def passing_fields(player: CharacterFigures) -> dict[str, int]:
    """Besides damage, those that some rest changes and that they have any of, such as temporary health."""
    keys = (key for rest in player.game.between_nights.rests for key, _ in rest.sets if key != DAMAGE)
    return {key: amount for key in keys if key in player.entered and (amount := whole(player.get(key).value))}


def rows_of_boxes(player: CharacterFigures) -> dict[str, Boxes]:
    """Those that it has any of, by ids that outlast a change to its other items."""
    rows: dict[str, Boxes] = {}
    for each in boxes_of(player):
        identifier = f"{each.figures.list_id}/{each.names[0]}/{each.key}"
        while identifier in rows:
            identifier += "+"
        rows[identifier] = each
    return {identifier: each for identifier, each in rows.items() if each.size}


def whole(value: object) -> int:
    """0 for what is no number."""
    return floor(value) if isinstance(value, int | Fraction) else 0


@dataclass(frozen=True)
class Rested:
    """Only what changes."""

    fields: dict[str, int | None]  # by folded id. None takes one away
    marked: dict[str, int]  # by the ids of `rows_of_boxes`
    conditions: dict[ItemFigures, int]  # the new number of each, which ends it at 0


def rested(player: CharacterFigures, rest: Rest) -> Rested | None:
    """None for one who gains nothing by it."""
    if rest.unless and player.holds(rest.unless):
        return None
    fields = {}
    for key, formula in rest.sets:
        value = player.evaluate(formula).value
        if value is not UNKNOWN and value != player.get(key).value:
            fields[key] = None if isinstance(value, Missing) else whole(value)
    rows = rows_of_boxes(player).items()
    marked = {identifier: max(0, each.marked - back) for identifier, each in rows if (back := _regained(each, rest))}
    easing = {fold(name): whole(player.evaluate(formula).value) for name, formula in rest.eases}
    conditions = {
        each: max(0, _number_of(each) - easing[fold(each.name)])
        for each in player.conditions
        if each.item.listed and easing.get(fold(each.name))
    }
    return Rested(fields, marked, conditions)


def _number_of(condition: ItemFigures) -> int:
    return whole(condition.get(condition.item_list.number).value) if condition.item_list.number else 1


def _regained(boxes: Boxes, rest: Rest) -> int:
    seen = {ALL_THAT_ARE_SPENT: Figure(boxes.marked)}
    amounts = (
        boxes.figures.evaluate(each.amount, seen) for each in rest.restores if boxes.marked and _is_for(each, boxes)
    )
    return max((0, *(whole(amount.value) for amount in amounts)))


def _is_for(restoring: Restoring, boxes: Boxes) -> bool:
    if restoring.list_id != boxes.figures.list_id:
        return False
    return restoring.name in ("", boxes.key) or (not restoring.list_id and restoring.name in map(fold, boxes.names))


def ways_to_level(player: CharacterFigures) -> dict[str, ItemFigures | None]:
    """By name: each of its classes, or an empty name in a game with none. Empty if it can rise no further."""
    levels = player.game.between_nights.levels
    if not levels or not isinstance(level := player.get(levels.field).value, int):
        return {}
    if level == player.schema.definitions[levels.field].highest:
        return {}
    return {each.name: each for each in player.items.get(levels.list_id, ())} or {"": None}


def level_earned(player: CharacterFigures) -> int:
    """0 unless it is above their own."""
    levels = player.game.between_nights.levels
    return whole(player.evaluate(levels.ready).value) if levels and levels.ready else 0


def to_choose(player: CharacterFigures, raised: ItemFigures | None) -> str:
    """At their next level."""
    levels = player.game.between_nights.levels
    if not (levels and levels.choose) or (levels.list_id and not raised):
        return ""
    value = player.evaluate(levels.choose, {RAISED: Figure(raised)} if raised else {}).value
    return value if isinstance(value, str) else ""
