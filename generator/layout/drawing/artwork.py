"""A theme's emblem and vista, at any size."""

from generator.document.documents import Look
from generator.layout.shapes import Area, Point, Shape, Stroke, coordinates
from generator.model.themes.theme import Artwork

# The size that a theme draws them at.
_HEIGHT = 100
VISTA_ASPECT = 2.6
_THINNEST_LINE = 0.25
_WEIGHT_AT_FULL_SIZE = 0.3


def emblem(centre: Point, side: float, look: Look, upside_down: bool = False) -> list[Shape]:
    x, y = centre
    area = Area(x - side / 2, y - side / 2, side, side)
    return _drawn(look.theme.ornaments.emblem, area, look, mirrored=upside_down, flipped=upside_down)


def vista(corner: Point, width: float, look: Look, mirrored: bool = False) -> list[Shape]:
    return _drawn(look.theme.ornaments.vista, Area(*corner, width, width / VISTA_ASPECT), look, mirrored)


def _drawn(artwork: Artwork, area: Area, look: Look, mirrored: bool, flipped: bool = False) -> list[Shape]:
    scale = area.height / _HEIGHT
    left, across = (area.right, -scale) if mirrored else (area.left, scale)
    top, down = (area.bottom, -scale) if flipped else (area.top, scale)
    transform = f"translate({coordinates(left, top)}) scale({across:.4g} {down:.4g})"
    weight = _THINNEST_LINE / scale + _WEIGHT_AT_FULL_SIZE
    shapes: list[Shape] = [Stroke(artwork.lines, weight, look.theme.colours.ink, transform=transform)]
    if artwork.solid:
        fill = "none" if look.low_ink else look.accent
        shapes.append(Stroke(artwork.solid, weight, look.ornament_colour, fill, transform=transform))
    return shapes
