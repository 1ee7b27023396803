"""The outline that tells each team's tokens and markers from the others'."""

import math

from generator.layout.shapes import circle, polygon

# The party's outline is round. The other teams take these in turn.
_TEAM_CORNERS = (4, 6, 8, 5)
_POLYGON_REACH = 1.08  # past the radius, so that it looks as large as a circle
_SQUARE_REACH = 0.97
_SQUARE_CHAMFER_AT = 0.62


def team_outline(team: int, x: float, y: float, radius: float) -> str:
    if team == 0:
        return circle(x, y, radius)
    corners = _TEAM_CORNERS[(team - 1) % len(_TEAM_CORNERS)]
    if corners == 4:
        near, far = radius * _SQUARE_CHAMFER_AT, radius * _SQUARE_REACH
        half = ((-near, -far), (near, -far), (far, -near), (far, near))
        return polygon(*((x + sign * across, y + sign * down) for sign in (1, -1) for across, down in half))
    reach = radius * _POLYGON_REACH
    angles = (math.tau * corner / corners for corner in range(corners))
    return polygon(*((x + reach * math.sin(angle), y - reach * math.cos(angle)) for angle in angles))
