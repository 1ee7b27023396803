"""Tracks, counts and limited uses such as "3/day", as things to tick."""

from generator.core import limits
from generator.document.spans import Rich, Span, Text, Ticks, WriteIn, bold, joined, showing, small, words_of
from generator.pages.wording.messages import sentence
from generator.play.figures.tracks import TrackState
from generator.rules.game import Game, TickPhrase
from generator.rules.limited_uses import limited_uses
from generator.text.words import say

# Past these, a box to write in is kinder than a wall of circles.
MOST_TICKS = 60
MOST_TICKS_ON_A_SHEET = limits.NUMBERED_SPACES
_FEW_ENOUGH_TO_TICK = 10
_MOST_FOR_EACH_LINE = (50, 120)


def ticks(number: int, shape: str, spent: int = 0, labels: tuple[str, ...] = ()) -> Rich:
    marked = min(spent, number)
    if number > MOST_TICKS:
        words = say("track.of_marked", length=number, marked=marked) if marked else say("track.of", length=number)
        return WriteIn("phrase"), *small(words)
    return (Ticks(number, shape, (marked,) if marked else (), labels=labels),) if number > 0 else ()


def track_ticks(state: TrackState, most: int = MOST_TICKS) -> Rich:
    rich: Rich
    if state.length is None:
        rich = (WriteIn("phrase"),)
    elif state.length > most:
        rich = WriteIn("phrase"), *small(_length_and_marks(state))
    else:
        rich = (_spaces(state, state.length),) if state.length else ()
    return showing(state.track.id, rich)


def _spaces(state: TrackState, length: int) -> Ticks:
    marks = tuple(count or 0 for count in state.marks) if any(state.marks) else ()
    shape = state.track.shape
    if shape == "clock" and not 2 <= length <= limits.CLOCK:
        shape = "boxes"
    return Ticks(length, shape, marks, labels=state.labels[:length])


def _length_and_marks(state: TrackState) -> str:
    if not any(state.marks):
        return say("track.of", length=state.length)
    if len(state.marks) == 1:
        return say("track.of_marked", length=state.length, marked=state.marks[0])
    return say("track.of_marks", length=state.length, marks=_counts_of_marks(state))


def _counts_of_marks(state: TrackState) -> str:
    return ", ".join(f"{count} {name}" for count, name in zip(state.marks, state.track.marks, strict=True) if count)


def takes_a_box(state: TrackState, game: Game, health_style: str, on_a_sheet: bool = False) -> bool:
    """The campaign's choice for health, or else the game's. A few circles are quicker for one who dies once."""
    if state.track == game.health and health_style != "auto":
        return health_style == "box"
    if state.track.numbered and state.labels:
        return False
    return state.track.write_in and (on_a_sheet or state.length is None or state.length > _FEW_ENOUGH_TO_TICK)


def what_is_left(state: TrackState) -> Rich:
    """Nothing, unless some of it is marked already."""
    if not state.length or not any(state.marks):
        return ()
    if len(state.marks) > 1:
        return small(_length_and_marks(state).strip())
    return sentence("track.left", left=state.length - (state.marks[0] or 0))


def as_it_stands(state: TrackState) -> Rich:
    """Nothing, unless some of it is marked already."""
    if len(state.marks) > 1:
        return bold(_counts_of_marks(state))
    if reached := state.names[: state.marks[0] or 0]:
        return joined(" ", (bold(reached[-1]), small(say("track.nth", number=len(reached), length=state.length))))
    return what_is_left(state)


def box_for_sums(state: TrackState, on_a_card: bool) -> Rich:
    """A longer track takes more blows, so its box is taller, except where room is short."""
    lines = 1 if on_a_card else 1 + sum((state.length or 0) > most for most in _MOST_FOR_EACH_LINE)
    return joined(" ", (what_is_left(state), (WriteIn("sums", state.track.id, lines),)))


def track_to_mark(state: TrackState, game: Game, health_style: str, on_a_card: bool = False) -> Rich:
    return box_for_sums(state, on_a_card) if takes_a_box(state, game, health_style) else track_ticks(state)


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
