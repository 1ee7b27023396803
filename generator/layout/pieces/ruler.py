"""The range ruler, a strip at a time."""

from collections.abc import Sequence
from itertools import groupby

from generator.document.documents import Look, RulerSquare
from generator.document.spans import shortened
from generator.layout.paper.inventory import JobItem, Spot, key_of
from generator.layout.pieces.cut_outs import DrawnRow, RowPlace
from generator.layout.shapes import Area, Label, Shape, Stroke, line, rectangle
from generator.layout.text.labels import label_width, size_to_fit
from generator.model.themes.theme import Theme

RULER_HEIGHT = 17.0
# From its top edge.
_NUMBER_BASELINE = 7.0
_BANDS_TOP = 10.0
_BAND_BASELINE = 14.8
_TABLE_NUMBER_BASELINE = 3.0
_TABLE_NUMBER_LEFT = 7.0
_CLEARANCE = 0.5
_PADDING = 1.5
_WEIGHT = 0.3
_BAND_LETTERS_TO_A_SQUARE = 14


def ruler_strip(squares: Sequence[RulerSquare], place: RowPlace, look: Look) -> DrawnRow:
    theme, ink = look.theme, look.theme.colours.ink
    xs = [place.left + number * place.square for number in range(len(squares) + 1)]
    strip, bands_top = Area(place.left, place.top, xs[-1] - place.left, RULER_HEIGHT), place.top + _BANDS_TOP
    path = rectangle(*strip)
    path += "".join(line(x, place.top, x, bands_top) for x in xs[1:-1])
    shapes: list[Shape] = []
    start = 0
    for band, run in groupby(square.band for square in squares):
        count = len(list(run))
        left, right = xs[start], xs[start + count]
        path += line(left, place.top, left, strip.bottom)
        if band:
            path += line(left, bands_top, right, bands_top)
            name = shortened(band, _BAND_LETTERS_TO_A_SQUARE * count)
            points = size_to_fit(name, theme.cut_outs.ruler_band_size, right - left - _PADDING, theme, bold=True)
            shapes.append(Label((left + right) / 2, place.top + _BAND_BASELINE, name, points, ink, bold=True))
        start += count
    shapes.append(Stroke(path, _WEIGHT, ink))
    for number, square in enumerate(squares):
        shapes += _figures(place.first + number + 1, square.distance, xs[number], place, theme)
    key = key_of(look, squares, place.first, place.square)
    spot = Spot(place.left + _TABLE_NUMBER_LEFT, place.top + _TABLE_NUMBER_BASELINE)
    return DrawnRow([], shapes, [JobItem("ruler", key, spot, strip.inset(-_CLEARANCE), has_outline=True)])


def _figures(number: int, distance: str, left: float, place: RowPlace, theme: Theme) -> list[Label]:
    """Both stand at the mark that they measure to."""
    look, baseline = theme.cut_outs, place.top + _NUMBER_BASELINE
    right = left + place.square - _PADDING
    labels = [Label(right, baseline, str(number), look.ruler_number_size, theme.colours.ink, "end", bold=True)]
    if distance:
        end = right - label_width(str(number), look.ruler_number_size, theme, bold=True) - _PADDING
        points = size_to_fit(distance, look.ruler_distance_size, end - left - _PADDING, theme)
        labels.append(Label(end, baseline, distance, points, theme.colours.small_print, "end"))
    return labels
