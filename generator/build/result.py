"""What a build reports, as it goes and at the end."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from generator.core.problems import Problem

Progress = Callable[[int, int], None]


@dataclass(frozen=True)
class BuildResult:
    """`built` and `unchanged` count documents and print jobs. `pages` counts each page once."""

    built: int
    unchanged: int
    pages: int
    output: Path
    warnings: tuple[Problem, ...]
    notices: tuple[str, ...]
    rebuilt: tuple[str, ...] = ()  # paths in the output, with no suffix; none on a first build
