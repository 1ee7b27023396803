"""What a figure with a per cent sign stands for. The game says; nothing is read from its size."""

from fractions import Fraction

from generator.core.problems import Location
from generator.formula.figure import CHANCE, POINTS, RATIO, Figure
from generator.play.figures.figures import Figures
from generator.text.names import fold
from generator.text.numerals import show_number, show_percent


def kind_of_percentage(formats: tuple[str, ...]) -> str:
    """A plain `percent` in a layout leaves it to the figure, if that says which it is."""
    return next((each for each in formats if each in (POINTS, RATIO)), CHANCE if CHANCE in formats else "")


def check_chance(figures: Figures, figure: Figure, formats: tuple[str, ...], where: Location | None = None) -> None:
    """`where` is the place that calls it a chance, if its own definition does not."""
    value = figure.value
    is_a_chance = kind_of_percentage(formats + figure.style.formats) == CHANCE
    if is_a_chance and isinstance(value, int | Fraction) and not -1 <= value <= 1:
        number = show_number(value)
        message = f"{figure.id or 'this'} comes to {number}, and a chance is at most 1"
        fix = f"the game can say percent: points to print {number}%, or percent: ratio to print {show_percent(value)}"
        if where:
            fix = f"in place of percent write points to print {number}%, or ratio to print {show_percent(value)}"
        figures.owner.problems.error(where or _origin(figures, fold(figure.id)), f"{message}; {fix}")


def _origin(figures: Figures, key: str) -> Location:
    for holder in (figures, figures.owner):
        if source := holder.entered.get(key) or holder.schema.definitions.get(key):
            return source.where
    option = figures.owner.game.options.get(key)
    return option.where if option else figures.where
