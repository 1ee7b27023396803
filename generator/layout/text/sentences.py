"""Where a paragraph may be divided on a card."""

from collections.abc import Iterator

from generator.document.spans import Rich, Span, Text
from generator.text.punctuation import SENTENCE_END


def _is_a_lead_in(span: Span) -> bool:
    """A name in bold or italics stays with the sentence that follows its stop."""
    return isinstance(span, Text) and (span.bold or span.italic)


def sentence_breaks(rich: Rich) -> Iterator[tuple[Rich, Rich]]:
    """The text before and after each place where a sentence or a line ends, in order."""
    whole = "".join(span.text for span in rich if isinstance(span, Text))
    ends = [found.end() for found in SENTENCE_END.finditer(whole) if whole[found.end() :].strip()]
    start = 0
    for place, span in enumerate(rich):
        if not isinstance(span, Text):
            continue
        for end in (end - start for end in ends if start < end <= start + len(span.text)):
            head, rest = span._replace(text=span.text[:end].rstrip()), span._replace(text=span.text[end:])
            if head.text or not _is_a_lead_in(rich[place - 1]):
                yield (*rich[:place], head), (rest, *rich[place + 1 :])
        start += len(span.text)
