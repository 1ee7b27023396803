"""How long a character's tracks are, and what is already marked on them."""

from dataclasses import dataclass

from generator.core import limits
from generator.core.problems import BadValue
from generator.formula.figure import NONE, UNKNOWN, Figure, Missing
from generator.formula.syntax import Formula
from generator.formula.values import as_whole, members_of, shown
from generator.play.figures.game_figures import GameFigures
from generator.rules.definitions import Track
from generator.text.names import fold


@dataclass(frozen=True)
class TrackState:
    track: Track
    size: Figure
    marks: tuple[int | None, ...]  # how many spaces bear each of the track's marks
    labels: tuple[str, ...] = ()  # of its first spaces

    @property
    def applies(self) -> bool:
        return self.size.value is not NONE

    @property
    def length(self) -> int | None:
        return None if isinstance(self.size.value, Missing) else as_whole(self.size.value)

    @property
    def names(self) -> tuple[str, ...]:
        """Its labels, if every space has one and they do not merely number it."""
        return self.labels if not self.track.numbered and len(self.labels) == self.length else ()

    @property
    def is_used_up(self) -> bool:
        return bool(self.length) and self.marks[-1] == self.length


def track_state(figures: GameFigures, track: Track) -> TrackState:
    unmarked = (None,) * len(track.marks)
    if not figures.has(track.only):
        return TrackState(track, Figure(NONE), unmarked)
    size = figures.evaluate(track.size)
    try:
        if not isinstance(size.value, Missing) and not 0 <= as_whole(size.value) <= limits.TRACK:
            raise BadValue(f"{track.label} would be {shown(size.value)} long; the limits are 0 and {limits.TRACK:,}")
        counts = (figures.get(fold(track.mark_id(mark))).value for mark in track.marks)
        marks = tuple(None if isinstance(n, Missing) else as_whole(n) for n in counts)
    except BadValue as error:
        if entry := figures.entered.get(fold(track.size.text)):
            figures.problems.error(entry.where, str(error))
        else:
            figures.report(_sizing_formula(figures, track), str(error))
        return TrackState(track, Figure(UNKNOWN), unmarked)
    return TrackState(track, size, marks, _labels(figures, track, size))


def _sizing_formula(figures: GameFigures, track: Track) -> Formula:
    definition = figures.schema.definitions.get(fold(track.size.text))
    return definition.formula if definition and definition.formula else track.size


def _labels(figures: GameFigures, track: Track, size: Figure) -> tuple[str, ...]:
    """A foe's spaces are not numbered, since they must fit on its row of the fight sheet."""
    if track.numbered and isinstance(size.value, int) and not figures.is_a_foe:
        numbers = range(1, min(size.value, limits.NUMBERED_SPACES) + 1)
        return tuple(map(str, numbers if track.numbered == "up" else reversed(numbers)))
    if not track.labels:
        return ()
    try:
        labels = tuple(map(shown, members_of(figures.evaluate(track.labels).value)))
        if any(len(label) > limits.TRACK_LABEL for label in labels):
            raise BadValue(f"a label is too long; the limit is {limits.TRACK_LABEL} characters")
    except BadValue as error:
        figures.report(track.labels, str(error))
        return ()
    return labels


def health_of(figures: GameFigures) -> TrackState | None:
    """None where the game has no health, or it does not apply to this character."""
    state = track_state(figures, figures.game.health) if figures.game.health else None
    return state if state and state.applies else None
