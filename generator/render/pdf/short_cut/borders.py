"""Fewer borders to draw, on a page that is already laid out. They are nearly half of all that WeasyPrint draws."""

from typing import Any

from weasyprint.draw.border import SIDES
from weasyprint.draw.color import get_color
from weasyprint.formatting_structure.boxes import TableRowBox


def simplify_borders(page: Any) -> None:
    for row in page.descendants(placeholders=True):
        if not isinstance(row, TableRowBox):
            continue
        borders = [_seen_sides(cell) for cell in row.children]
        if not any(borders):
            for cell in row.children:
                _turn_into_padding(cell)
        elif list(borders[0]) == ["top"] and all(border == borders[0] for border in borders):
            _rule_across(row)


def _seen_sides(cell: Any) -> dict[str, tuple[float, Any]]:
    """The width and colour of each. WeasyPrint draws the transparent ones too."""
    sides = {}
    for side in SIDES:
        width, colour = getattr(cell, f"border_{side}_width"), get_color(cell.style, f"border_{side}_color")
        if width and colour.alpha:
            sides[side] = width, colour
    return sides


def _rule_across(row: Any) -> None:
    """The leftmost cell draws it for them all."""
    first, *others = sorted(row.children, key=lambda cell: cell.position_x)
    for cell in others:
        first.width += cell.border_width()
        _turn_into_padding(cell)


def _turn_into_padding(cell: Any) -> None:
    for side in SIDES:
        setattr(cell, f"padding_{side}", getattr(cell, f"padding_{side}") + getattr(cell, f"border_{side}_width"))
        setattr(cell, f"border_{side}_width", 0)
