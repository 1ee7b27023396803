"""The theme's frame round a box, a card or a tent, and the borders of letters and posters."""

from collections.abc import Iterable

from generator.document.documents import Look
from generator.layout.placed import PlacedBoxes, PlacedFrame
from generator.layout.shapes import Area, Drawing, Shape, Stroke, coordinates, dot, line, polygon, rectangle

_NOTCH = 1.9
_CHAMFER = 2.6
_RIVET_INSET = 1.3
_RIVET = 0.7
_TAB_LENGTH = 5.0
_TAB_WEIGHT = 0.8
_LARGEST_ROUNDING = 6.0
_LINING_INSET = 0.7
_PILLAR = 1.1
_STEP = 0.9
# As shares of a shield's height.
_SHIELD_SHOULDER = 0.1
_SHIELD_WAIST = 0.62

_HANDOUT_BORDER_INSET = 2.5  # from the line that it is cut on
_POSTER_WEIGHT = 0.9
_POSTER_INNER_GAP = 1.4
_THIN = 0.2
_DECKLE_PITCH = 9.0
_DECKLE_DEPTHS = (0.0, 0.7, 0.2, 1.0, 0.4, 0.1, 0.8)


def frames(areas: Iterable[Area], weight: float, look: Look, corner: float | None = None) -> list[Shape]:
    """`corner` is the most that a frame may be rounded, where text comes close to its corners."""
    style, ink, areas = look.theme.ornaments.frame, look.theme.colours.ink, list(areas)
    rounding = corner or (_LARGEST_ROUNDING if style == "rounded" else look.theme.boxes.corner)
    shapes: list[Shape] = [Stroke("".join(_outline(style, area, rounding) for area in areas), weight, ink)]
    if style == "riveted":
        shapes.append(Stroke("".join(map(_rivets, areas)), _RIVET, ink, round_ends=True))
    elif style == "chamfered":
        shapes.append(Stroke("".join(map(_tab, areas)), _TAB_WEIGHT, look.ornament_colour))
    elif style == "lined":
        inner_rounding = max(0, rounding - _LINING_INSET)
        linings = (_outline(style, area.inset(_LINING_INSET), inner_rounding) for area in areas)
        shapes.append(Stroke("".join(linings), _THIN, look.ornament_colour))
    elif style == "pillared":
        fill = "none" if look.low_ink else look.accent
        shapes.append(Stroke("".join(map(_pillars, areas)), weight, look.ornament_colour, fill))
    return shapes


def _outline(style: str, area: Area, rounding: float) -> str:
    left, top, right, bottom = area.left, area.top, area.right, area.bottom
    if style in ("riveted", "pillared"):
        return rectangle(*area)
    if style == "stepped":
        return _with_stepped_corners(area)
    if style == "chamfered":
        cut = _CHAMFER
        corners = (left + cut, top), (right, top), (right, bottom - cut), (right - cut, bottom), (left, bottom)
        return polygon(*corners, (left, top + cut))
    if style == "notched":
        return _with_curved_corners(area, _NOTCH, hollow=True)
    return _with_curved_corners(area, min(rounding, area.width / 2, area.height / 2), hollow=False)


def _with_curved_corners(area: Area, size: float, hollow: bool) -> str:
    """Clockwise from the top left. A hollow corner bends towards the middle."""
    path = f"M{coordinates(area.left + size, area.top)}"
    for across, down in ((1, 0), (0, 1), (-1, 0), (0, -1)):
        along = across * size, down * size
        turned = -down * size, across * size
        side = across * (area.width - 2 * size), down * (area.height - 2 * size)
        handle = turned if hollow else along
        path += f"l{coordinates(*side)}q{coordinates(*handle, along[0] + turned[0], along[1] + turned[1])}"
    return path + "z"


def _with_stepped_corners(area: Area) -> str:
    """Clockwise from the top left, with two steps at each corner."""
    corner = 2 * _STEP
    path = f"M{coordinates(area.left + corner, area.top)}"
    for across, down in ((1, 0), (0, 1), (-1, 0), (0, -1)):
        side = across * (area.width - 2 * corner), down * (area.height - 2 * corner)
        step = -down * _STEP, across * _STEP, across * _STEP, down * _STEP
        path += f"l{coordinates(*side, *step, *step)}"
    return path + "z"


def _pillars(area: Area) -> str:
    lefts, tops = (area.left, area.right - _PILLAR), (area.top, area.bottom - _PILLAR)
    return "".join(rectangle(x, y, _PILLAR, _PILLAR) for x in lefts for y in tops)


def _rivets(area: Area) -> str:
    inner = area.inset(_RIVET_INSET)
    return "".join(dot(x, y) for x in (inner.left, inner.right) for y in (inner.top, inner.bottom))


def _tab(area: Area) -> str:
    _, middle = area.centre
    return line(area.left, middle - _TAB_LENGTH / 2, area.left, middle + _TAB_LENGTH / 2)


def _shield(area: Area) -> str:
    left, top, right, bottom = area.left, area.top, area.right, area.bottom
    middle, _ = area.centre
    shoulder, waist = top + area.height * _SHIELD_SHOULDER, top + area.height * _SHIELD_WAIST
    hip = bottom - area.height * _SHIELD_SHOULDER
    return (
        f"M{coordinates(middle, top)}Q{coordinates((middle + right) / 2, shoulder, right, shoulder)}"
        f"V{coordinates(waist)}Q{coordinates(right, hip, middle, bottom)}Q{coordinates(left, hip, left, waist)}"
        f"V{coordinates(shoulder)}Q{coordinates((middle + left) / 2, shoulder, middle, top)}z"
    )


def box_frames(boxes: PlacedBoxes, look: Look) -> Drawing:
    """Those of a whole row, as wide as the row is."""
    gap, ordinary, shields = look.theme.boxes.gap, [], ""
    left = gap
    for box in boxes.boxes:
        area = Area(left, 0, box.width, boxes.height).inset(boxes.rule / 2)
        if box.shield:
            shields += _shield(area)
        else:
            ordinary.append(area)
        left += box.width + gap
    shapes = frames(ordinary, boxes.rule, look) if ordinary else []
    if shields:
        shapes.append(Stroke(shields, boxes.rule, look.theme.colours.ink))
    return Drawing(boxes.width, boxes.height, tuple(shapes))


def handout_border(frame: PlacedFrame, look: Look) -> Drawing:
    lengths, ink = look.theme.frames, look.theme.colours.ink
    height = round(frame.outer_height - lengths.caption_height - lengths.gap, 2)
    area = Area(0, 0, frame.width, height).inset(_HANDOUT_BORDER_INSET)
    if frame.handout and frame.handout.style == "letter":
        return Drawing(frame.width, height, (Stroke(_deckled(area), _THIN, ink),))
    outer, inner = rectangle(*area), rectangle(*area.inset(_POSTER_INNER_GAP))
    return Drawing(frame.width, height, (Stroke(outer, _POSTER_WEIGHT, ink), Stroke(inner, _THIN, ink)))


def _deckled(area: Area) -> str:
    """The uneven edge of handmade paper."""
    corners = [(area.left, area.top), (area.right, area.top), (area.right, area.bottom), (area.left, area.bottom)]
    inwards = ((0, 1), (-1, 0), (0, -1), (1, 0))
    points: list[tuple[float, float]] = []
    for (x, y), (end_x, end_y), (across, down) in zip(corners, corners[1:] + corners[:1], inwards, strict=True):
        steps = max(1, round((abs(end_x - x) + abs(end_y - y)) / _DECKLE_PITCH))
        for step in range(steps):
            depth, share = _DECKLE_DEPTHS[len(points) % len(_DECKLE_DEPTHS)], step / steps
            points.append((x + (end_x - x) * share + across * depth, y + (end_y - y) * share + down * depth))
    return polygon(*points)
