"""Tick boxes after each limited use in running text, such as "3/day"."""

import re
from functools import lru_cache

from generator.pages.spans import Rich, Span, Text
from generator.pages.tracks import ticks
from generator.rules.game import TickPhrase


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
