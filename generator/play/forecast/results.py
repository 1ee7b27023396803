"""What a forecast comes to."""

from collections.abc import Mapping
from dataclasses import dataclass

from generator.core.problems import GmfolioError


@dataclass(frozen=True)
class Forecast:
    runs: int
    wins: float
    rounds: float  # the mean of those that ended, counting the last round
    down: Mapping[str, float]  # each player's chance of dropping, by id
    anyone_down: float
    unfinished: float  # the share that neither side could end. They are not wins
    # What is not counted, with what matters most first.
    foes_left_out: tuple[str, ...]
    partys_left_out: tuple[str, ...]
    foes_threats: tuple[str, ...]  # those of the foes' that may well change the result

    @property
    def left_out(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*self.foes_left_out, *self.partys_left_out)))


@dataclass(frozen=True)
class NoForecast:
    why: str


class CannotForecast(GmfolioError):
    """Its text says why, for the GM."""


def tenths(chance: float) -> int:
    return int(chance * 10 + 0.5)
