"""Rows of boxes, each with a label, a large figure and a note."""

import math
from dataclasses import replace

from generator.document.blocks import Box, Boxes, BoxesStyle, lists_in
from generator.document.spans import Rich, Text, Ticks, WriteIn
from generator.layout.placed import PlacedBox, PlacedBoxes
from generator.layout.space import Space
from generator.layout.text.lines import set_text, width_range
from generator.layout.text.ticks import tick_scale, ticks_width

_FIGURE_CLEARANCE = 0.5
_CLEARANCE = 0.1  # so that rounding never breaks a word that was meant to fit
_SIZE_STEP = 1
_LONG_TRACK = 20
_WORDS_IN_A_SHORT_LINE = 2
_FEWEST_OF_A_LONG_TRACK_IN_A_ROW = 10


def _rule(boxes: Boxes, space: Space) -> float:
    look = space.theme.boxes
    return look.key_rule if boxes.style == "key" and not space.compact else look.rule


def _sides(boxes: Boxes, space: Space) -> float:
    return 2 * (space.theme.boxes.padding_side + _rule(boxes, space))


def _shield_padding(box: Box, space: Space) -> float:
    """At each side, and shared between the top and the bottom, to keep the text off a shield's outline."""
    is_drawn = box.shield and space.theme.ornaments.frame != "plain"
    return space.theme.boxes.shield_padding if is_drawn else 0


def _figure(box: Box, space: Space) -> Rich:
    """A unit in small print is as heavy as its figure."""
    if not space.theme.boxes.figure.bold:
        return box.value
    return tuple(span._replace(bold=True) if isinstance(span, Text) and span.small else span for span in box.value)


def _track_width(box: Box, space: Space) -> float:
    is_long = any(isinstance(span, Ticks) and span.number > _LONG_TRACK for span in box.value)
    return ticks_width(_FEWEST_OF_A_LONG_TRACK_IN_A_ROW, space.theme) * tick_scale(space) if is_long else 0


def _width_of_a_list(lines: Rich, space: Space) -> float:
    """Enough that a short line stays whole, and clear of the next list."""
    widths = width_range(lines, space)
    return min(widths.most, _WORDS_IN_A_SHORT_LINE * widths.least) + space.em / 2


def _least_widths(boxes: Boxes, space: Space) -> list[float]:
    """Those that break no word, and fold no track into a tower."""
    look, widths = space.theme.boxes, []
    for box in boxes.boxes:
        texts = (
            (box.label, space.in_small_print(look.label)),
            (_figure(box, space), space.at(space.points, look.figure)),
            (box.note, space.in_small_print()),
        )
        longest_word = max(width_range(text, text_space).least for text, text_space in texts)
        in_lists = [_width_of_a_list(each, space.in_small_print()) for each in lists_in(box)]
        sides = _sides(boxes, space) + 2 * _shield_padding(box, space)
        widths.append(
            max(longest_word, len(in_lists) * max(in_lists, default=0), _track_width(box, space)) + sides + _CLEARANCE
        )
    return widths


def _width_without_gaps(boxes: Boxes, space: Space) -> float:
    return space.width - space.theme.boxes.gap * (len(boxes.boxes) - 1)


def _fits_one_row(boxes: Boxes, space: Space) -> bool:
    return sum(_least_widths(boxes, space)) <= _width_without_gaps(boxes, space)


def _widths(boxes: Boxes, space: Space) -> list[float]:
    """By their shares, except that one with a long word takes what it needs from the others."""
    room, shares = _width_without_gaps(boxes, space), sum(box.share for box in boxes.boxes)
    fair = [room * box.share / shares for box in boxes.boxes]
    least = _least_widths(boxes, space)
    lacking = sum(max(0, needs - has) for needs, has in zip(least, fair, strict=True))
    if not lacking or sum(least) > room:
        return fair
    spare = sum(max(0, has - needs) for needs, has in zip(least, fair, strict=True))
    return [max(needs, has - (has - needs) * lacking / spare) for needs, has in zip(least, fair, strict=True)]


def box_rows(boxes: Boxes, space: Space) -> list[Boxes]:
    """The fewest even rows in which no word is broken. If more rows cannot help, one."""
    count = len(boxes.boxes)
    for row_count in range(1, count + 1):
        per_row = math.ceil(count / row_count)
        rows = [replace(boxes, boxes=boxes.boxes[start : start + per_row]) for start in range(0, count, per_row)]
        if all(_fits_one_row(row, space) for row in rows):
            return rows
    return [boxes]


def place_boxes(boxes: Boxes, space: Space) -> PlacedBoxes:
    look, sides = space.theme.boxes, _sides(boxes, space)
    placed = tuple(
        _place_box(box, width, space.narrowed(width - sides - 2 * _shield_padding(box, space)), boxes.style)
        for box, width in zip(boxes.boxes, _widths(boxes, space), strict=True)
    )
    frame = 2 * (look.padding_top * space.em + _rule(boxes, space))
    below = look.compact_below if space.compact else look.below
    height, width = max(box.height for box in placed) + frame, round(space.width + 2 * look.gap, 2)
    return PlacedBoxes(boxes, height + below, boxes.style, placed, width, round(height, 2), _rule(boxes, space))


def _figure_size(figure: Rich, inner: Space, style: BoxesStyle) -> float:
    """As large as keeps it on one line, down to the size of the text around it."""
    look = inner.theme.boxes
    if any(isinstance(span, Ticks) or (isinstance(span, WriteIn) and span.lines > 1) for span in figure):
        return inner.points
    usual = look.compact_figure_size if inner.compact else look.figure_size
    points = round(inner.points * (look.strip_figure_size if style == "strip" else usual), 1)
    while width_range(figure, inner.at(points, look.figure)).most > inner.width - _FIGURE_CLEARANCE:
        if points - _SIZE_STEP < inner.points:
            return inner.points
        points = round(points - _SIZE_STEP, 1)
    return points


def _place_box(box: Box, width: float, inner: Space, style: BoxesStyle) -> PlacedBox:
    look, figure = inner.theme.boxes, _figure(box, inner)
    points = _figure_size(figure, inner, style)
    label, label_height = set_text(box.label, inner.in_small_print(look.label))
    value, value_height = set_text(figure, inner.at(points, look.figure))
    note, note_height = set_text(box.note, inner.in_small_print())
    point = _shield_padding(box, inner)
    across = len(lists_in(box))
    lists = [set_text(each, inner.narrowed(inner.width / across).in_small_print()) for each in lists_in(box)]
    height = label_height + value_height + note_height + max((height for _, height in lists), default=0) + point
    return PlacedBox(label, value, note, round(width, 2), points, height, bool(point), tuple(text for text, _ in lists))
