"""The ornamental rule under a page's title."""

import math

from generator.document.documents import Look
from generator.layout.shapes import Drawing, Stroke, circle, coordinates, line, polygon, rectangle

_HEAVY = 0.6
_LIGHT = 0.25
_EDGE = 0.3  # so that no line is clipped
_DOUBLE_RULE_APART = 1.0
_DIAMOND_ASPECT = 1.5
_CLEAR_OF_THE_ORNAMENT = 1.5
_STRIPE_PITCH = 5.0
_CIRCUIT_STEP_AT = 0.64  # of the way across
_CHIP_WIDTH = 3.0
_CHIP_PITCH = 4.0
_ORBIT_FLATNESS = 0.36
_NUCLEUS = 0.16  # of an orbit's reach
_TWIST_LENGTH = 4.5
_TWIST_SWELL = 0.9  # of a strand's handle, which reaches twice as far as the strand
_TWISTS_TO_A_BARB = 4
_BARB_SLANT = 0.6
_DOOR_AT = 0.72  # of the way along a corridor
_DOOR_THICKNESS = 1.2
_DOOR_JAMB = 0.7
_STAIR_SQUARES = 4
_STEPS = 12
_RAYS = 9
_SUN = 0.36  # of a ray's reach
_TIER_PITCH = 1.0
_TIER_LENGTHS = (0.42, 0.16)  # of the rule beneath them


def divider(width: float, look: Look) -> Drawing:
    ornaments, colour = look.theme.ornaments, look.ornament_colour
    height = ornaments.divider_height
    draw = {
        "diamond": _diamond,
        "hazard": _hazard,
        "circuit": _circuit,
        "orbit": _orbit,
        "wire": _wire,
        "corridor": _corridor,
        "sunburst": _sunburst,
    }[ornaments.divider]
    heavy, light, solid = draw(width, height)
    strokes = (
        Stroke(heavy, _HEAVY, colour),
        Stroke(light, _LIGHT, colour),
        Stroke(solid, _LIGHT, colour, "none" if look.low_ink else colour),
    )
    return Drawing(round(width, 2), height, tuple(stroke for stroke in strokes if stroke.path))


# Each of these gives the paths of its heavy lines, its light lines and its solid shapes.


def _diamond(width: float, height: float) -> tuple[str, str, str]:
    x, y, down = width / 2, height / 2, height / 2 - _EDGE
    across = down * _DIAMOND_ASPECT
    clear = across + _CLEAR_OF_THE_ORNAMENT
    upper, lower = (
        line(0, level, x - clear, level) + line(x + clear, level, width, level)
        for level in (y - _DOUBLE_RULE_APART / 2, y + _DOUBLE_RULE_APART / 2)
    )
    return upper, lower, polygon((x - across, y), (x, y - down), (x + across, y), (x, y + down))


def _hazard(width: float, height: float) -> tuple[str, str, str]:
    top, bottom = _EDGE, height - _EDGE
    slant = bottom - top
    count = max(1, round((width - slant) / _STRIPE_PITCH))
    pitch = (width - slant) / (count - 0.5)
    lefts = (number * pitch for number in range(count))
    stripes = (
        polygon((x, bottom), (x + slant, top), (x + slant + pitch / 2, top), (x + pitch / 2, bottom)) for x in lefts
    )
    return "", "", "".join(stripes)


def _circuit(width: float, height: float) -> tuple[str, str, str]:
    top, bottom, step = _HEAVY, height - _HEAVY, width * _CIRCUIT_STEP_AT
    rise = bottom - top
    trace = f"M{coordinates(0, bottom)}H{coordinates(step)}l{coordinates(rise, -rise)}H{coordinates(width)}"
    count = int((width - step - rise) // _CHIP_PITCH)
    lefts = (width - _EDGE - _CHIP_WIDTH - number * _CHIP_PITCH for number in range(count))
    return trace, "", "".join(rectangle(x, height / 2, _CHIP_WIDTH, rise / 2) for x in lefts)


def _orbit(width: float, height: float) -> tuple[str, str, str]:
    y, reach = height / 2, height / 2 - _EDGE
    x = width - reach - _EDGE
    orbits = ""
    for degrees in (0, 60, 120):
        across, down = reach * math.cos(math.radians(degrees)), reach * math.sin(math.radians(degrees))
        half_way = f"A{coordinates(reach, reach * _ORBIT_FLATNESS, degrees)} 1 0 "
        start, far_end = coordinates(x - across, y - down), coordinates(x + across, y + down)
        orbits += f"M{start}{half_way}{far_end}{half_way}{start}"
    return line(0, y, x - reach - _CLEAR_OF_THE_ORNAMENT, y), orbits, circle(x, y, reach * _NUCLEUS)


def _wire(width: float, height: float) -> tuple[str, str, str]:
    """Two strands twisted together, with a barb at every few crossings."""
    y, reach = height / 2, height / 2 - _EDGE
    count = max(1, round(width / (_TWIST_LENGTH * _TWISTS_TO_A_BARB)))
    twists = count * _TWISTS_TO_A_BARB
    twist = width / twists
    strands = ""
    for first_swell in (_TWIST_SWELL, -_TWIST_SWELL):
        curves = (coordinates(twist / 2, first_swell * (-1) ** number, twist, 0) for number in range(twists))
        strands += f"M{coordinates(0, y)}q{' '.join(curves)}"
    barbs, slant = "", reach * _BARB_SLANT
    for number in range(count):
        x = (number + 0.5) * width / count
        barbs += line(x - slant, y - reach, x + slant, y + reach) + line(x + slant, y - reach, x - slant, y + reach)
    return barbs, strands, ""


def _corridor(width: float, height: float) -> tuple[str, str, str]:
    """As on a dungeon's map: a passage one square wide, through a door and down a stair."""
    top, bottom = _EDGE, height - _EDGE
    across = bottom - top
    count = max(_STAIR_SQUARES + 1, round(width / max(across, _HEAVY)))
    square, floor = width / count, count - _STAIR_SQUARES
    walls = line(0, top, width, top) + line(0, bottom, width, bottom)
    squares = "".join(line(number * square, top, number * square, bottom) for number in range(1, floor))
    steps = ""
    for number in range(_STEPS):
        depth = number / _STEPS
        x, narrowing = (floor + depth * _STAIR_SQUARES) * square, depth * across / 2
        steps += line(x, top + narrowing, x, bottom - narrowing)
    door_left = round(floor * _DOOR_AT) * square - _DOOR_THICKNESS / 2
    return walls, squares + steps, rectangle(door_left, top + _DOOR_JAMB, _DOOR_THICKNESS, across - 2 * _DOOR_JAMB)


def _sunburst(width: float, height: float) -> tuple[str, str, str]:
    """A fan of rays, between rules that step up towards it."""
    x, y, reach = width / 2, height - _EDGE, height - 2 * _EDGE
    sun, clear = reach * _SUN, reach + _CLEAR_OF_THE_ORNAMENT
    light = ""
    for number in range(1, _RAYS + 1):
        angle = math.pi * number / (_RAYS + 1)
        light += line(x, y, x + reach * math.cos(angle), y - reach * math.sin(angle))
    for tier, share in enumerate(_TIER_LENGTHS, start=1):
        level, far = y - tier * _TIER_PITCH, clear + share * (x - clear)
        light += line(x - far, level, x - clear, level) + line(x + clear, level, x + far, level)
    half_disc = f"M{coordinates(x - sun, y)}a{coordinates(sun, sun)} 0 0 1 {coordinates(2 * sun, 0)}z"
    return line(0, y, width, y), light, half_disc
