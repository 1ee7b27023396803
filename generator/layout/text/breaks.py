"""Where some text may be divided: at the end of a line, or between cards."""

import re
from collections.abc import Iterator

from generator.document.spans import Rich, Span, Text
from generator.text.punctuation import SENTENCE_END

# A line end; a word up to a hyphen or slash between letters; a word with its spaces; or spaces alone.
_PIECES = re.compile(r"\n|[^ \n]*?[^\W\d][-–/](?=[^\W\d])|[^ \n]+ *| +")
# Digits, with whatever signs and short units stand among them.
_NUMBER = re.compile(r"(?!.*[^\W\d]{4})\D*\d.*", re.DOTALL)
# What a line could otherwise end in the middle of: 2d6 + 3, 4d10!kh3, 1 200 000, 26–150, and the copies B/C.
_BREAKABLE_FIGURE = re.compile(
    r"(?<![^ \n])[(\[]?(?:"
    r"\d{0,4}d\d{1,5}![-+−×!dkhl\d]{1,40}"
    r"|\d{0,4}d\d{1,5}(?: ?[-+−×*] ?\d{1,9}(?:d\d{1,5})?){1,4}"
    r"|\d{1,3}(?: \d{3}){1,3}"
    r"|\d{1,9}–\d{1,9}"
    r"|[A-Z](?:/[A-Z]){1,3}"
    r")(?!\w)[)\].,;:%]{0,3}"
)
_JOINERS = ("-", "–", "/")  # a line may break after one of these, if a letter follows
_NEVER_BEGINS_A_LINE = tuple("!?:;,./)]")  # even after a space


def unbreakable_parts(span: Text) -> Iterator[Text]:
    if span.unbroken or span.text.isalnum():
        yield span
        return
    start = 0
    for figure in _BREAKABLE_FIGURE.finditer(span.text):
        if any(mark in figure[0] for mark in " –!/"):
            yield from (span._replace(text=piece) for piece in _PIECES.findall(span.text, start, figure.start()))
            yield span._replace(text=figure[0], unbroken=True)
            start = figure.end()
    yield from (span._replace(text=piece) for piece in _PIECES.findall(span.text, start))


def may_break(before: str, after: str) -> bool:
    if before.endswith(" "):
        return not after.startswith(_NEVER_BEGINS_A_LINE)
    return before.endswith(_JOINERS) and after[0].isalpha()


def is_number(word: str) -> bool:
    return bool(_NUMBER.fullmatch(word))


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
