"""Finding limited uses, such as "3/day", in running text."""

import re
from functools import lru_cache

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
