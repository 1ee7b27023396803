"""Tracks and counts as things to tick."""

from generator.pages.spans import Rich, Ticks, WriteIn, showing, small
from generator.play.tracks import TrackState
from generator.words import say

# Past these, a box to write in is kinder than a wall of circles.
MOST_TICKS = 60
MOST_TICKS_ON_A_SHEET = 100


def ticks(number: int, shape: str) -> Rich:
    if number > MOST_TICKS:
        return WriteIn("phrase"), *small(say("track.of", length=number))
    return (Ticks(number, shape),) if number > 0 else ()


def track_ticks(state: TrackState, most: int = MOST_TICKS) -> Rich:
    marks = tuple(count or 0 for count in state.marks) if any(state.marks) else ()
    rich: Rich
    if state.length is None:
        rich = (WriteIn("phrase"),)
    elif state.length > most:
        rich = WriteIn("phrase"), *small(_length_and_marks(state, marks))
    else:
        rich = (Ticks(state.length, state.track.shape, marks),) if state.length else ()
    return showing(state.track.id, rich)


def _length_and_marks(state: TrackState, marks: tuple[int, ...]) -> str:
    if not marks:
        return say("track.of", length=state.length)
    if len(marks) == 1:
        return say("track.of_marked", length=state.length, marked=marks[0])
    counts = (f"{count} {name}" for count, name in zip(marks, state.track.marks, strict=True) if count)
    return say("track.of_marks", length=state.length, marks=", ".join(counts))
