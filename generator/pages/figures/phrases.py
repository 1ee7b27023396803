"""Filling a layout's phrases with one character's or item's figures."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction

from generator.core import limits
from generator.core.problems import BadValue
from generator.document.spans import Rich, Span, Text, Ticks, WriteIn, dagger, joined, plain, showing
from generator.formula.evaluate import Variables
from generator.formula.figure import CHANCE, NONE, POINTS, UNKNOWN, Figure, Markdown, Record, Records, Value
from generator.formula.syntax import Formula
from generator.formula.values import is_true, shown
from generator.model.character import Item
from generator.pages.figures.tracks import ticks, with_ticks
from generator.pages.wording.markdown import spans_of
from generator.pages.wording.messages import unit_name
from generator.pages.wording.prose import in_metres, with_distances
from generator.pages.wording.terms import in_table_units
from generator.play.combatants.combatant import Combatant
from generator.play.fights.ranges import Ranges
from generator.play.figures.figures import Figures
from generator.play.figures.game_figures import GameFigures
from generator.play.figures.percentages import check_chance, kind_of_percentage
from generator.play.figures.repeats import Viewpoint, repeated
from generator.play.figures.tracks import TrackState
from generator.rules.distance import SPELLINGS
from generator.rules.phrases import Clause, Emphasis, FigureSlot, Guard, Phrase, Words
from generator.rules.sections import Each
from generator.text.numerals import Number, show_number, show_percent

PLAIN, BOLD, SMALL = Emphasis(), Emphasis(bold=True), Emphasis(small=True)
_LEADING_SEPARATORS = " ·,;\n"
_TRAILING_SEPARATORS = " ·\n"
_LONGEST_ABBREVIATION = 3
_MOST_DOTS = 10
_FORMATS_WITH_NO_UNIT = frozenset(("bare", "working", "circles", "boxes", "check", "dots"))


@dataclass(frozen=True)
class Context:
    """Whose figures a phrase or section shows, and where it will stand."""

    figures: Figures
    variables: Variables = field(default_factory=dict)
    compact: bool = False  # on a card or in a stat block
    # A stat block turns these off, because each foe's boxes are on its own row of the roster.
    ticks_for_counts: bool = True
    ticks_in_text: bool = True
    health_style: str = "auto"
    rivals: Sequence[Sequence[Combatant]] = ()  # those in the fight, each with its copies
    ranges: Ranges | None = None
    glossaries: Mapping[str, tuple[Item, ...]] = field(default_factory=dict)

    @property
    def owner(self) -> GameFigures:
        assert isinstance(self.figures.owner, GameFigures)
        return self.figures.owner

    def having(self, **variables: Figure) -> "Context":
        return replace(self, variables={**self.variables, **variables})

    def may_hold(self, condition: Formula | None) -> bool:
        """What is not known is printed, so that it can be filled in."""
        answer = self.figures.evaluate(condition, self.variables).value if condition else True
        return answer is UNKNOWN or is_true(answer)

    def repeated(self, each: Each | None, most: int = limits.REPEATS) -> list["Context"]:
        """One context for each member that `each` goes through, and for each inside that."""
        try:
            found = repeated(Viewpoint(self.figures, self.variables), each, most)
        except BadValue:
            assert each
            message = f"this repeats too often; the limit for a section is {limits.REPEATS:,} times"
            self.figures.report(each.sources[0], message)
            return []
        return [replace(self, figures=figures, variables=variables) for figures, variables in found]

    def fill(self, phrase: Phrase) -> Rich:
        return _trimmed(self._spans(phrase, is_clause=False))

    def _spans(self, phrase: Phrase, is_clause: bool) -> list[Span]:
        spans: list[Span] = []
        unit = ""  # that the figure just before has printed
        for part in phrase:
            match part:
                case Words():
                    words, unit = _without_leading_unit(part.text, unit), ""
                    words = in_metres(words) if self.owner.is_metric else words
                    if spans and isinstance(last := spans[-1], Text) and last.text.endswith("."):
                        words = words.removeprefix(".")  # a GM's text may bring its own stop
                    if words:
                        spans.append(Text(words, part.emphasis.bold, part.emphasis.italic, part.emphasis.small))
                case Clause():
                    spans += self._spans(part.parts, is_clause=True)
                    unit = ""
                case Guard():
                    if not self.may_hold(part.condition):
                        return []
                case FigureSlot():
                    figure = self.figures.evaluate(part.formula, self.variables)
                    if CHANCE not in figure.style.formats:
                        check_chance(self.figures, figure, part.formats, part.formula.where)
                    rich = self.show(figure, part.formats, part.emphasis)
                    if is_clause and not rich:
                        return []
                    spans += rich
                    unit = figure.style.unit if _is_printed_with_its_unit(figure, part.formats) else ""
        return spans

    def show(self, figure: Figure, formats: tuple[str, ...] = (), emphasis: Emphasis = PLAIN) -> Rich:
        """One figure in print, with its unit and footnote mark. Nothing if it does not apply."""
        figure = in_table_units(figure, self.owner)
        value = figure.value
        formats += tuple(name for name in figure.style.formats if name != "signed" or "bare" not in formats)
        if CHANCE in figure.style.formats:
            check_chance(self.figures, figure, formats)
        is_big = "big" in formats
        style = Text("", emphasis.bold or is_big, emphasis.italic, emphasis.small, is_big, figure=figure.id)
        mark = () if "unmarked" in formats else dagger(figure.notes)
        if value == "":
            return mark
        if value is NONE or (isinstance(value, Record | Records | tuple) and not is_true(value)):
            return ()
        if "working" in formats:
            return self._working(figure, style)
        if "circles" in formats or "boxes" in formats:
            return showing(figure.id, self._count(figure, "circles" if "circles" in formats else "boxes", style))
        if "check" in formats:
            return ticks(1, "boxes", spent=int(is_true(value)))
        if "dots" in formats:
            return _dots(value)
        return self._in_words(figure, formats, style, mark)

    def _in_words(self, figure: Figure, formats: tuple[str, ...], style: Text, mark: Rich) -> Rich:
        value, unit = figure.value, "" if "bare" in formats else _unit_after(figure)
        if value is UNKNOWN:
            sign = plain("+ ") if "term" in formats else ()
            return *sign, WriteIn(figure=figure.id), *([style._replace(text=unit)] if unit else [])
        if isinstance(value, int | Fraction) and not isinstance(value, bool):
            text = _number(value, formats) + unit
            return style._replace(text=text, unbroken=" " in text), *mark
        return *self._text(shown(value), style, is_name="name" in formats, spent=figure.spent), *mark

    def track_label(self, state: TrackState) -> Rich:
        size = () if state.length is None or state.track.labels else self.show(state.size, ("bare",))
        return joined(" ", (plain(state.track.label), size))

    def _working(self, figure: Figure, style: Text) -> Rich:
        working = figure.explanation
        if self.owner.blank:
            working = working.replace(" ?", "").strip("?")
        return (style._replace(text=working),) if working and working != shown(figure.value) else ()

    def _count(self, figure: Figure, shape: str, style: Text) -> Rich:
        if not isinstance(figure.value, int | Fraction):
            return (WriteIn("tally"),)
        if self.ticks_for_counts:
            return ticks(int(figure.value), shape, figure.spent)
        return (style._replace(text=f"×{shown(figure.value)}"),) if figure.value > 0 else ()

    def _text(self, text: str, style: Text, is_name: bool, spent: int) -> Rich:
        rich: Rich = tuple(
            style._replace(text=span.text, bold=span.bold or style.bold, italic=span.italic or style.italic)
            for span in (spans_of(text) if isinstance(text, Markdown) else plain(text))
            if isinstance(span, Text)
        )
        if not is_name:
            rich = with_distances(rich, self.owner)
        return with_ticks(rich, self.owner.game.tick_phrases, spent) if self.ticks_in_text else rich


def _dots(value: Value) -> Rich:
    """So many filled, or one left empty."""
    count = min(int(value), _MOST_DOTS) if isinstance(value, int | Fraction) and value > 0 else 0
    return (Ticks(max(count, 1), "dots", (count,)),)


def _unit_after(figure: Figure) -> str:
    unit = unit_name(figure.style.unit)
    if figure.value == 1 and len(unit) > _LONGEST_ABBREVIATION:
        unit = unit.removesuffix("s")
    return f" {unit}" if unit else ""


def _is_printed_with_its_unit(figure: Figure, formats: tuple[str, ...]) -> bool:
    is_a_number = figure.value is UNKNOWN or isinstance(figure.value, int | Fraction)
    return is_a_number and _FORMATS_WITH_NO_UNIT.isdisjoint(formats)


def _without_leading_unit(words: str, unit: str) -> str:
    """In "{range} m" the figure may bring its own unit, which must not print twice."""
    if not unit:
        return words
    spellings = "|".join(re.escape(each) for each in SPELLINGS.get(unit, (unit,)) if each.isalnum() or each == unit)
    # Before another word, "in" is no inch.
    return re.sub(rf"^[ \xa0-]?(?!in \w)(?:{spellings})(?!\w)", "", words)


def _number(value: Number, formats: tuple[str, ...]) -> str:
    if kind := kind_of_percentage(formats):
        return f"{show_number(value, signed='signed' in formats)}%" if kind == POINTS else show_percent(value)
    if "fraction" in formats:
        return str(value).replace("-", "−")
    if "term" in formats:
        return f"− {show_number(-value)}" if value < 0 else f"+ {show_number(value)}"
    return show_number(value, signed="signed" in formats)


def _trimmed(spans: list[Span]) -> Rich:
    """A clause that was left out leaves no separator dangling at either end."""
    while spans and isinstance(first := spans[0], Text) and first.text[:1] in _LEADING_SEPARATORS:
        text = first.text.lstrip(_LEADING_SEPARATORS)
        spans[:1] = [first._replace(text=text)] if text else []
    while spans and isinstance(last := spans[-1], Text) and last.text[-1:] in _TRAILING_SEPARATORS:
        text = last.text.rstrip(_TRAILING_SEPARATORS)
        spans[-1:] = [last._replace(text=text)] if text else []
    return tuple(spans)
