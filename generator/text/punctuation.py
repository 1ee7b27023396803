"""Telling punctuation that separates or marks up from punctuation that belongs to what a GM wrote."""

import re

# A letter or digit, but not of a script that has no spaces, where emphasis always stands hard against words.
_SPACED = r"[^\W_\u2e80-\uffff]"
_FACTOR_START = rf"(?:{_SPACED}|\()"
# An asterisk hard between two factors, of which one is a number, a stat's capitals or a bracket; or the ** of a power.
TIMES_SIGN = re.compile(
    rf"(?:(?<=[\d)%])|(?<=[A-Z]{{2}})|(?<=\d['’′\"”]))\*(?={_FACTOR_START})"
    rf"|(?<={_SPACED})\*(?=[\d(]|[A-Z]{{2}}|d\d)"
    r"|(?<=\d)\*\*(?=\d)"
)

_OPENERS = {")": "(", "]": "[", "）": "（"}
_ENDS_IN_A_GROUP = re.compile(r"(?<![\w.])\d{1,3}$")
_STARTS_WITH_THOUSANDS = re.compile(r"\d{3}(?!\d)")
_ENDS_IN_AN_AMOUNT = re.compile(r"(?<![\w.:])(?<!: )\d+$")
_NEARBY = 20  # characters, which are enough to tell by


def comma_is_in_a_number(before: str, after: str) -> bool:
    """As in 1,000 gp or 1,5 m. After "Arrows: 20" only thousands count, since a count has no decimals."""
    if _ENDS_IN_A_GROUP.search(before) and _STARTS_WITH_THOUSANDS.match(after):
        return True
    return bool(_ENDS_IN_AN_AMOUNT.search(before)) and after[:1].isdigit()


def brackets_left_open(text: str) -> int:
    """Negative if it closes more than it opens."""
    return sum(text.count(opener) - text.count(closer) for closer, opener in _OPENERS.items())


def split_list(text: str, separators: str = ",") -> list[str]:
    """The entries of a list typed on one line. Nothing is split inside brackets or inside a number."""
    entries, start = [], 0
    for place in _places_outside_brackets(text, separators):
        before, after = text[max(start, place - _NEARBY) : place], text[place + 1 : place + _NEARBY]
        if text[place] != "," or not comma_is_in_a_number(before, after):
            entries.append(text[start:place])
            start = place + 1
    entries.append(text[start:])
    return [entry.strip() for entry in entries if entry.strip()]


def _places_outside_brackets(text: str, wanted: str) -> list[int]:
    """A bracket that is never closed encloses nothing."""
    places: list[int] = []
    found_before_opening: list[int] = []
    for place, char in enumerate(text):
        if char in wanted:
            places.append(place)
        elif char in _OPENERS.values():
            found_before_opening.append(len(places))
        elif char in _OPENERS and found_before_opening:
            del places[found_before_opening.pop() :]
    return places


# After a stop that no small letter, digit or bracket follows, as one does in "30 ft. away" and "30 ft. (6 sq)".
SENTENCE_END = re.compile(r"""(?<!\b[DMS]r)(?<!\bSt)(?<!\b[a-z]\.[a-z])[.!?…]["”’)]* +(?=[^\sa-z\d(])|[。！？]|\n+""")
