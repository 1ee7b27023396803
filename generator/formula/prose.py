"""Reading a figure or a summary out of running text, for entries that come only as prose."""

import re

from generator.dice.notation import parse_dice
from generator.formula.figure import NONE, Markdown, Value
from generator.formula.values import as_whole, members_of, shown
from generator.text.names import fold
from generator.text.punctuation import SENTENCE_END

_NUMBER = r"(?<![\w.])([-+−–]? ?\d{1,6})(?![\w])"
_DICE = re.compile(r"\b([1-9]\d{0,2}d[1-9]\d{0,2}(?: ?[-+−–] ?\d{1,3}(?![\dd]))?)\b\)? ?([^\W\d]*)")
_EMPHASIS = re.compile(r"[*_]")
_WORDS_FROM_A_COUNT = 4
_NEARBY = 20_000  # characters, which are enough for any one action


def number_in_text(text: Value, *wordings: Value) -> Value:
    """The number that stands for the # of the first of these wordings that the text holds."""
    words = " ".join(_EMPHASIS.sub("", shown(text)[:_NEARBY]).split())
    for wording in wordings:
        before, _, after = shown(wording).partition("#")
        if found := re.search(re.escape(before) + _NUMBER + re.escape(after), words, re.IGNORECASE):
            return int(re.sub("[−–]", "-", found[1]).replace(" ", ""))
    return NONE


def dice_in_text(text: Value, place: Value) -> Value:
    """The first dice that the text holds, or the second and so on."""
    found = _dice_at(text, place)
    return parse_dice(found[1]) if found else NONE


def word_after_dice(text: Value, place: Value) -> Value:
    found = _dice_at(text, place)
    return found[2] if found and found[2] else NONE


def _dice_at(text: Value, place: Value) -> re.Match[str] | None:
    every = enumerate(_DICE.finditer(_EMPHASIS.sub("", shown(text)[:_NEARBY])), 1)
    return next((found for number, found in every if number == as_whole(place)), None)


def text_before(text: Value, words: Value) -> Value:
    return re.split(re.escape(shown(words)), shown(text), maxsplit=1, flags=re.IGNORECASE)[0]


def counted_in_text(text: Value, names: Value, numbers: Value) -> Value:
    """Each name, as many times as the last of `numbers` before it says, if that is only a few words away."""
    words, counts = _words_of(text), {fold(shown(word)): count for count, word in enumerate(members_of(numbers), 1)}
    counted: list[Value] = []
    for name in members_of(names):
        first = next(iter(_words_of(name)), "").removesuffix("s")
        place = next((place for place, word in enumerate(words) if word.removesuffix("s") == first), 0)
        before = reversed(words[max(0, place - _WORDS_FROM_A_COUNT) : place])
        counted += [name] * next((counts[word] for word in before if word in counts), 0)
    return tuple(counted)


def _words_of(text: Value) -> list[str]:
    return [fold(word) for word in re.findall(r"[^\W_]+", shown(text)[:_NEARBY])]


def gist_of(text: Value, longest: Value) -> Value:
    """The first sentence, or the second if only that has a figure in it. A long one ends in … after a whole word."""
    words = shown(text)[:_NEARBY]
    ends = [found.end() for found in SENTENCE_END.finditer(words)]
    sentences = [words[start:end].strip() for start, end in zip([0, *ends], [*ends, len(words)], strict=True)]
    gist = next((each for each in sentences[:2] if any(map(str.isdigit, each))), sentences[0])
    if len(gist) > as_whole(longest):
        opening = gist[: max(1, as_whole(longest))]
        gist = (opening.rpartition(" ")[0] or opening).rstrip(" ,;:") + "…"
    return Markdown(gist) if isinstance(text, Markdown) else gist
