"""The kinds of number in a theme: each one's unit and limits, and how it follows a change of text size."""

from enum import Enum, auto
from typing import Annotated, NamedTuple

POINT = 25.4 / 72  # in millimetres
PIXEL = 25.4 / 96
SMALLEST_TYPE = 7.0
LARGEST_FOOTER = 11.0  # more would not fit between the cards and the edge of the paper


class Follows(Enum):
    NOT_AT_ALL = auto()
    IN_PROPORTION = auto()
    POINT_FOR_POINT = auto()


class Quantity(NamedTuple):
    unit: str
    lowest: float
    highest: float
    follows: Follows = Follows.NOT_AT_ALL

    @property
    def limits(self) -> str:
        return f"{self.lowest:g}{self.unit} to {self.highest:g}{self.unit}"


Rule = Annotated[float, Quantity("mm", 0, 2)]
Gap = Annotated[float, Quantity("mm", 0, 12)]
Margin = Annotated[float, Quantity("mm", 5.5, 30)]
FooterMargin = Annotated[float, Quantity("mm", 11, 30)]
Extent = Annotated[float, Quantity("mm", 0, 150)]
TextGap = Annotated[float, Quantity("mm", 0, 12, Follows.IN_PROPORTION)]
TextSquare = Annotated[float, Quantity("mm", 2, 20, Follows.IN_PROPORTION)]
TextWidth = Annotated[float, Quantity("mm", 20, 100, Follows.IN_PROPORTION)]
TextSize = Annotated[float, Quantity("pt", SMALLEST_TYPE, 18)]
Points = Annotated[float, Quantity("pt", SMALLEST_TYPE, 40, Follows.POINT_FOR_POINT)]
FooterSize = Annotated[float, Quantity("pt", SMALLEST_TYPE, LARGEST_FOOTER, Follows.POINT_FOR_POINT)]
Sizes = tuple[Points, ...]  # largest first
Ems = Annotated[float, Quantity("em", 0, 8)]
Wide = Annotated[float, Quantity("em", 2, 20)]
Scale = Annotated[float, Quantity("em", 1, 3)]
Spacing = Annotated[float, Quantity("em", 0, 0.5)]
LineHeight = Annotated[float, Quantity("", 0.9, 2.5)]
Share = Annotated[float, Quantity("", 0.5, 1)]
Colour = Annotated[str, "colour"]
Outline = Annotated[str, "outline"]  # as in the d of an SVG path
