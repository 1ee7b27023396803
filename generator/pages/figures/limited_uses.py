"""Tick boxes after each limited use in running text, such as "3/day"."""

from generator.document.spans import Rich, Span, Text, words_of
from generator.pages.figures.tracks import ticks
from generator.rules.game import TickPhrase
from generator.rules.limited_uses import limited_uses


def with_ticks(rich: Rich, phrases: tuple[TickPhrase, ...], spent: int = 0) -> Rich:
    """What is `spent` is marked from the first box on."""
    if not phrases:
        return rich
    places, start = [], 0
    for line in words_of(rich).split("\n"):
        places += [(start + end, number) for end, number in limited_uses(line, phrases)]
        start += len(line) + 1
    spans: list[Span] = []
    start = 0
    for span in rich:
        while isinstance(span, Text) and places and places[0][0] <= start + len(span.text):
            end, number = places.pop(0)
            spans += (span._replace(text=span.text[: end - start] + " "), *ticks(number, "boxes", spent))
            spent = max(0, spent - number)
            span, start = span._replace(text=span.text[end - start :]), end
        spans.append(span)
        start += len(span.text) if isinstance(span, Text) else 0
    return tuple(spans)
