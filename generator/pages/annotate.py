"""What a game adds to running text: squares after each distance, and tick boxes after each limited use."""

import math
import re
from fractions import Fraction
from functools import lru_cache

from generator.pages.spans import Rich, Span, Text
from generator.pages.tracks import ticks
from generator.play.game_figures import GameFigures
from generator.rules.distance import SPELLINGS
from generator.rules.game import TickPhrase
from generator.words import say


@lru_cache
def _distance_pattern(unit: str) -> re.Pattern[str]:
    words = sorted((word for word in SPELLINGS.get(unit, (unit,)) if word.isalpha()), key=len, reverse=True)
    number = r"\d{1,3}(?:,\d{3})+|\d{1,9}(?:\.\d{1,3})?"
    amount = rf"(?<![\w.,/])({number})(?:/({number}))?"
    abbreviation_stop = rf"(?:(?<=\b{re.escape(unit)})\.|(?<=\d{re.escape(unit)})\.)?"
    has_no_squares_yet = r"(?! \(\d\S* sq)"
    return re.compile(rf"{amount}[ \xa0-]?(?:{'|'.join(words)})\b{abbreviation_stop}{has_no_squares_yet}", re.I)


def with_squares(text: str, figures: GameFigures) -> str:
    size = figures.get("square").value
    if not figures.game.annotates_distances or not isinstance(size, int | Fraction) or size <= 0:
        return text

    def annotated(found: re.Match[str]) -> str:
        counts = [Fraction(number.replace(",", "")) / size for number in found.groups() if number]
        if 0 < counts[0] < 1:
            return found[0]
        squares = "/".join(str(math.floor(count)) for count in counts)
        return f"{found[0]} ({squares} {say('value.squares')})"

    return _distance_pattern(figures.game.unit).sub(annotated, text)


@lru_cache
def _tick_pattern(phrases: tuple[TickPhrase, ...]) -> re.Pattern[str]:
    def pattern(place: int, words: str) -> str:
        escaped = re.escape(words).replace(r"\#", rf"(?P<n{place}>\d{{1,2}})", 1).replace(r"\?", r"\d(?:\s?[-–]\s?\d)?")
        return rf"(?P<p{place}>{escaped}(?!\w)[):]*)"

    return re.compile(
        r"(?<!\w)(?:" + "|".join(pattern(n, phrase.words) for n, phrase in enumerate(phrases)) + ")", re.I
    )


def limited_uses(line: str, phrases: tuple[TickPhrase, ...]) -> list[tuple[int, int]]:
    """Where in one line of text tick boxes go, and how many."""
    places = []
    for found in _tick_pattern(phrases).finditer(line) if phrases else ():
        place = int((found.lastgroup or "p0")[1:])
        number = int(found.groupdict().get(f"n{place}") or 1)
        if not phrases[place].each:
            places.append((found.end(), number))
            continue
        entries = re.finditer(r"(?:\([^()]*\)|[^,(])+", line[found.end() :])
        return places + [(found.end() + entry.end(), number) for entry in entries if entry[0].strip()]
    return places


def with_ticks(rich: Rich, phrases: tuple[TickPhrase, ...]) -> Rich:
    if not phrases:
        return rich
    text = "".join(span.text if isinstance(span, Text) else "" for span in rich)
    places, start = [], 0
    for line in text.split("\n"):
        places += [(start + end, number) for end, number in limited_uses(line, phrases)]
        start += len(line) + 1
    spans: list[Span] = []
    start = 0
    for span in rich:
        while isinstance(span, Text) and places and places[0][0] <= start + len(span.text):
            end, number = places.pop(0)
            spans += (span._replace(text=span.text[: end - start] + " "), *ticks(number, "boxes"))
            span, start = span._replace(text=span.text[end - start :]), end
        spans.append(span)
        start += len(span.text) if isinstance(span, Text) else 0
    return tuple(spans)
