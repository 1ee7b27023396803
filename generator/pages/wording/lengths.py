"""Lengths in the unit that the table uses."""

from fractions import Fraction

from generator.formula.figure import Figure, Style
from generator.formula.values import shown
from generator.play.figures.game_figures import GameFigures
from generator.rules.distance import FEET, GRID_METRES_IN_A_FOOT, METRES
from generator.text.numerals import exact


def in_table_units(figure: Figure, rules: GameFigures) -> Figure:
    if not (rules.is_metric and figure.style.unit == FEET):
        return figure
    value = figure.value
    if isinstance(value, int | Fraction):
        value = exact(value * GRID_METRES_IN_A_FOOT)
    return figure._replace(value=value, style=figure.style._replace(unit=METRES))


def length_words(length: Figure, rules: GameFigures) -> str:
    length = in_table_units(length._replace(style=Style(rules.game.unit)), rules)
    return f"{shown(length.value)} {length.style.unit}"
