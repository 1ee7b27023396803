"""Where something is being set: how wide it is there, and in what type."""

from math import inf
from typing import Literal, NamedTuple

from generator.model.themes.lengths import POINT
from generator.model.themes.theme import Lettering, Theme

# Layout's own thresholds are written for type of this size; see `enlargement`.
_USUAL_TEXT_SIZE = 9
# How far from the theme's text size the small print takes its next size up or down.
_ROOMY_FROM = 1.0
_TIGHT_BELOW = 0.5
_NARROWEST = 1.0


class Allowance(NamedTuple):
    """Room left for what cannot be measured, such as a campaign's own CSS."""

    stretch: float = 1.0  # text is taken to be this much wider
    fullness: float = 1.0  # the share of each page or card that is filled


AS_MEASURED = Allowance()


class Space(NamedTuple):
    theme: Theme
    width: float
    points: float
    small_points: float
    lettering: Lettering
    compact: bool  # on a card or in a stat block
    stretch: float
    page_room: float  # the most that a fresh page or card could take
    whole_sentences: bool = False  # a paragraph is divided only between them

    @property
    def em(self) -> float:
        return self.points * POINT

    @property
    def line_height(self) -> float:
        """In ems."""
        look = self.theme.paragraphs
        return self.lettering.line_height or look.line_height * (look.compact_line_share if self.compact else 1)

    @property
    def line(self) -> float:
        return self.line_height * self.em

    def enlarged(self, length: float) -> float:
        return length * enlargement(self.theme)

    def narrowed(self, width: float) -> "Space":
        return self._replace(width=max(width, _NARROWEST))

    def inset(self, by: float) -> "Space":
        return self.narrowed(self.width - by)

    def at(self, points: float, lettering: Lettering | None = None) -> "Space":
        return self._replace(points=points, lettering=lettering or self.lettering)

    def in_small_print(self, lettering: Lettering | None = None) -> "Space":
        return self.at(self.small_points, lettering)


def body_space(theme: Theme, width: float, points: float, stretch: float = 1.0, compact: bool = False) -> Space:
    """The space of a whole page, card or panel, whose size of type decides that of the small print in it."""
    small_points = getattr(theme.small_print, small_print_step(theme, points))
    return Space(theme, width, points, small_points, Lettering(), compact, stretch, inf)


def small_print_step(theme: Theme, points: float) -> Literal["roomy", "normal", "tight"]:
    if points >= theme.text_size + _ROOMY_FROM:
        return "roomy"
    return "tight" if points < theme.text_size - _TIGHT_BELOW else "normal"


def enlargement(theme: Theme) -> float:
    """How much larger than usual large print is."""
    return max(1.0, theme.text_size / _USUAL_TEXT_SIZE)
