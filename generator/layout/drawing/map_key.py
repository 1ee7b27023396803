"""The GM's small map, with its coordinates, who stands where, and a legend."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from generator.layout.drawing.labels import baseline_centred_on, label_width
from generator.layout.drawing.shapes import WHITE, Drawing, Label, Shape, Stroke
from generator.layout.drawing.terrain import team_outline, terrain
from generator.layout.placed import PlacedMap
from generator.layout.space import enlargement
from generator.model.battlemap import BattleMap
from generator.model.theme import Theme
from generator.names import letters
from generator.pages.blocks import Marker
from generator.pages.captions import legend_names

_MARGIN = 4.6  # above and to the left, for the coordinates
_LETTER_GAP = 1.0
_NUMBER_GAP = 0.7
_LEGEND_TOP = 1.4
_LEGEND_PADDING = 0.6
_LEGEND_ROW = 4.8
_LEGEND_SQUARE = 3.4
_LEGEND_NAME_GAP = 1.0
_LEGEND_ENTRY_GAP = 3.0
_MARKER_RADIUS = 0.45  # of a square
_MARKER_WEIGHT = 0.35
_UNSEEN_DASH = "0.7 0.5"
_SMALLEST_SQUARE_FOR_LABELS = 5.0  # below this, marks are as small as coordinates
_LONGEST_WHITE_MARK = 2  # a longer one would run off its dark marker


class LegendEntry(NamedTuple):
    symbol: str  # empty for the marker of someone not yet seen
    name: str
    x: float
    row: int


class _MarkerStyle(NamedTuple):
    solid: bool
    dashed: bool


def key_margin(theme: Theme) -> float:
    return _MARGIN * enlargement(theme)


def legend(battle_map: BattleMap, markers: Iterable[Marker], width: float, theme: Theme) -> list[LegendEntry]:
    entries: list[LegendEntry] = []
    x, row = key_margin(theme), 0
    for symbol, name in legend_names(battle_map, markers).items():
        name_width = label_width(name, theme.drawings.label_size, theme)
        entry_width = _LEGEND_SQUARE * enlargement(theme) + _LEGEND_NAME_GAP + name_width + _LEGEND_ENTRY_GAP
        if entries and x + entry_width > width:
            x, row = key_margin(theme), row + 1
        entries.append(LegendEntry(symbol, name, x, row))
        x += entry_width
    return entries


def legend_height(entries: list[LegendEntry], theme: Theme) -> float:
    rows = entries[-1].row + 1 if entries else 0
    return rows * _LEGEND_ROW * enlargement(theme) + _LEGEND_PADDING


def key_drawing(key: PlacedMap, low_ink: bool) -> Drawing:
    theme, margin = key.theme, key_margin(key.theme)
    bottom = margin + key.map.height * key.side
    entries = legend(key.map, key.markers, key.width, theme)
    shapes = terrain(key.map, (margin, margin), key.side, theme.colours, low_ink)
    shapes += _coordinates(key)
    shapes += _markers(key, low_ink)
    for entry in entries:
        shapes += _legend_entry(entry, bottom, theme, low_ink)
    return Drawing(key.width, round(bottom + legend_height(entries, theme), 2), tuple(shapes))


def _middle_of(place: int, key: PlacedMap) -> float:
    """Of a column across the drawing, or of a row down it."""
    return key_margin(key.theme) + (place + 0.5) * key.side


def _coordinates(key: PlacedMap) -> list[Shape]:
    margin, points, ink = key_margin(key.theme), key.theme.drawings.coordinate_size, key.theme.colours.ink
    labels: list[Shape] = []
    for column in range(key.map.width):
        name = letters(key.origin.column + column)
        labels.append(Label(_middle_of(column, key), margin - _LETTER_GAP, name, points, ink))
    for row in range(key.map.height):
        baseline = baseline_centred_on(_middle_of(row, key), points)
        labels.append(Label(margin - _NUMBER_GAP, baseline, str(key.origin.row + row + 1), points, ink, "end"))
    return labels


def _markers(key: PlacedMap, low_ink: bool) -> list[Shape]:
    look, ink = key.theme.drawings, key.theme.colours.ink
    is_roomy = key.side > _SMALLEST_SQUARE_FOR_LABELS * enlargement(key.theme)
    points = look.label_size if is_roomy else look.coordinate_size
    outlines: dict[_MarkerStyle, str] = defaultdict(str)
    marks = []
    for marker in key.markers:
        x, y = _middle_of(marker.square.column, key), _middle_of(marker.square.row, key)
        solid = marker.team > 0 and not low_ink and not marker.unseen and len(marker.mark) <= _LONGEST_WHITE_MARK
        outlines[_MarkerStyle(solid, marker.unseen)] += team_outline(marker.team, x, y, key.side * _MARKER_RADIUS)
        marks.append(Label(x, baseline_centred_on(y, points), marker.mark, points, WHITE if solid else ink, bold=True))
    return [*(_marker_stroke(path, style, ink) for style, path in outlines.items()), *marks]


def _marker_stroke(path: str, style: _MarkerStyle, ink: str) -> Stroke:
    return Stroke(path, _MARKER_WEIGHT, ink, ink if style.solid else WHITE, _UNSEEN_DASH if style.dashed else "")


def _legend_entry(entry: LegendEntry, map_bottom: float, theme: Theme, low_ink: bool) -> list[Shape]:
    side, points = _LEGEND_SQUARE * enlargement(theme), theme.drawings.label_size
    top = map_bottom + _LEGEND_TOP + entry.row * _LEGEND_ROW * enlargement(theme)
    if entry.symbol:
        shapes = terrain(BattleMap((entry.symbol,)), (entry.x, top), side, theme.colours, low_ink)
    else:
        outline = team_outline(1, entry.x + side / 2, top + side / 2, side / 2)
        shapes = [_marker_stroke(outline, _MarkerStyle(solid=False, dashed=True), theme.colours.ink)]
    x, baseline = entry.x + side + _LEGEND_NAME_GAP, baseline_centred_on(top + side / 2, points)
    return [*shapes, Label(x, baseline, entry.name, points, theme.colours.small_print, "start")]
