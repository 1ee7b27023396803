"""Reading a game's tracks."""

import ast

from generator.core.problems import Location, Problems
from generator.formula.syntax import Formula, parse_formula
from generator.load.game.definitions import valid_id
from generator.load.keys.game.figures import TrackKeys
from generator.load.yaml.form import Form, expanded
from generator.load.yaml.nodes import Node, Scalar
from generator.rules.definitions import Definition, Schema, Track
from generator.text.names import fold, label_for

_MOST_MARKS = 3


def read_tracks(form: Form, schema: Schema) -> tuple[list[Track], list[Definition]]:
    """The tracks, and a value for each of their marks that counts the spaces bearing it."""
    read = [_track(key, node, not place, schema, form.problems) for place, (key, node) in enumerate(form.pairs())]
    return [track for track, _ in read], [mark for _, marks in read for mark in marks]


def _track(
    key: Scalar, node: Node, is_health: bool, schema: Schema, problems: Problems
) -> tuple[Track, list[Definition]]:
    form = Form(expanded(node, TrackKeys.size.name), problems, "a track")
    identifier, labels = valid_id(key, problems), TrackKeys.labels.read(form, None)
    size = TrackKeys.size.read(form, None) or _size_of(labels) or parse_formula(identifier, key.where)
    filled = TrackKeys.filled.read(form, None) or parse_formula("damage" if is_health else "0", size.where)
    marks = TrackKeys.marks.read(form, ()) or ("damaged",)
    numbered = TrackKeys.numbered.read(form, "no")
    namesake = schema.definitions.get(fold(identifier))
    track = Track(
        id=identifier,
        label=TrackKeys.label.read(form, namesake.label if namesake else label_for(identifier)),
        size=size,
        marks=marks[:_MOST_MARKS],
        shape=TrackKeys.shape.read(form, "circles"),
        write_in=TrackKeys.write_in.read(form, False),
        numbered=numbered if numbered in ("up", "down") else "",
        labels=labels,
        only=TrackKeys.only.read(form, ""),
        is_filled_by_rules=filled.text != ("damage" if is_health else "0"),
    )
    form.finish()
    if len(marks) > _MOST_MARKS:
        problems.error(key.where, "a track has at most three marks")
    if sum((bool(track.numbered), bool(track.labels), track.shape == "clock")) > 1:
        problems.error(key.where, "a track is numbered, has labels or is a clock; keep one of these")
    return track, [_mark_value(track, place, filled.text, filled.where) for place in range(len(track.marks))]


def _size_of(labels: Formula | None) -> Formula | None:
    if labels and isinstance(labels.tree, ast.List):
        return parse_formula(str(len(labels.tree.elts)), labels.where)
    return None


def _mark_value(track: Track, place: int, filled: str, where: Location) -> Definition:
    def reached(step: int) -> str:
        return f"at_most(at_least(({filled}) - {step} * ({track.size.text}), 0), {track.size.text})"

    later = f" - {reached(place + 1)}" if place + 1 < len(track.marks) else ""
    formula = parse_formula(f"{reached(place)}{later} if ({filled}) > 0 else 0", where)
    mark = track.marks[place]
    return Definition(track.mark_id(mark), mark, where, "number", formula, quiet=True, hidden=True)
