"""The conditions that someone is under, for a row of the roster or of the screen."""

from generator.document.spans import Rich, bold
from generator.play.figures.game_figures import GameFigures


def conditions_of(figures: GameFigures) -> Rich:
    return bold(", ".join(each.name_and_number for each in figures.conditions if each.is_working))
