"""How long a character's tracks are, and what is already marked on them."""

from dataclasses import dataclass

from generator import limits
from generator.formula.figure import NONE, UNKNOWN, Figure, Missing, as_whole, shown
from generator.names import fold
from generator.play.game_figures import GameFigures
from generator.problems import BadValue
from generator.rules.definitions import Track


@dataclass(frozen=True)
class TrackState:
    track: Track
    size: Figure
    marks: tuple[int | None, ...]  # how many spaces bear each of the track's marks

    @property
    def applies(self) -> bool:
        return self.size.value is not NONE

    @property
    def length(self) -> int | None:
        return None if isinstance(self.size.value, Missing) else as_whole(self.size.value)

    @property
    def is_used_up(self) -> bool:
        return bool(self.length) and self.marks[-1] == self.length


def track_state(figures: GameFigures, track: Track) -> TrackState:
    size = figures.evaluate(track.size)
    try:
        if not isinstance(size.value, Missing) and not 0 <= as_whole(size.value) <= limits.TRACK:
            raise BadValue(f"{track.label} would be {shown(size.value)} long; the limits are 0 and {limits.TRACK:,}")
        counts = (figures.get(fold(track.mark_id(mark))).value for mark in track.marks)
        return TrackState(track, size, tuple(None if isinstance(n, Missing) else as_whole(n) for n in counts))
    except BadValue as error:
        entry = figures.entered.get(fold(track.size.text))
        figures.problems.error(entry.where if entry else figures.where, str(error))
        return TrackState(track, Figure(UNKNOWN), (None,) * len(track.marks))


def health_of(figures: GameFigures) -> TrackState | None:
    """None where the game has no health, or it does not apply to this character."""
    state = track_state(figures, figures.game.health) if figures.game.health else None
    return state if state and state.applies else None
