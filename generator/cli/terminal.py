"""Printing problems, progress and results."""

import atexit
import codecs
import contextlib
import gc
import io
import os
import signal
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

import click

from generator.core.problems import Problem, Refused
from generator.text.names import counted

if TYPE_CHECKING:
    from generator.build.options import BuildResult

_MOST_PROBLEMS = 200
_MOST_NAMED = 40
_MOST_CHANGES = 12
_INTERRUPTED = 130


def report(problems: Iterable[Problem]) -> None:
    listed = list(problems)
    for problem in listed[:_MOST_PROBLEMS]:
        click.echo(str(problem), err=True)
    if len(listed) > _MOST_PROBLEMS:
        click.echo(f"…and {len(listed) - _MOST_PROBLEMS} more.", err=True)


def report_changes(changes: Sequence[str]) -> None:
    for change in changes[:_MOST_CHANGES]:
        click.echo("".join(char for char in change if char.isprintable()))
    if len(changes) > _MOST_CHANGES:
        click.echo(f"…and {len(changes) - _MOST_CHANGES} more have changed.")


def summary(result: "BuildResult") -> None:
    report(result.warnings)
    for notice in result.notices:
        click.echo(f"gmfolio: note: {notice}", err=True)
    if result.rebuilt:
        more = len(result.rebuilt) - _MOST_NAMED
        click.echo(f"Rebuilt {', '.join(result.rebuilt[:_MOST_NAMED])}" + (f" and {more} more" if more > 0 else ""))
    click.echo(
        f"{result.built} built, {result.unchanged} unchanged, {counted(result.pages, 'page')} in {result.output}"
    )


@contextlib.contextmanager
def progress_bar(title: str = "Printing") -> Iterator[Callable[[int, int], None] | None]:
    """Nothing is drawn until there is work, or off a terminal."""
    if not sys.stderr.isatty():
        yield None
        return
    with contextlib.ExitStack() as stack:
        updates: list[Callable[[int, int], None]] = []

        def advance(done: int, total: int) -> None:
            if not updates:
                from rich.console import Console
                from rich.progress import Progress

                bar = stack.enter_context(Progress(console=Console(stderr=True), transient=True, auto_refresh=False))
                task = bar.add_task(title)
                updates.append(lambda done, total: bar.update(task, completed=done, total=total, refresh=True))
            updates[0](done, total)

        yield advance


class Commands(click.Group):
    """Turns every expected failure into its message and exit code."""

    def main(self, *arguments: object, **options: object) -> object:  # type: ignore[override]
        if sys.getfilesystemencoding() == "ascii" and not arguments:
            # Python could name no file with an accent, so it is started again in its UTF-8 mode.
            environment = os.environ | {"PYTHONUTF8": "1", "PYTHONIOENCODING": sys.stdout.encoding}
            os.execve(sys.executable, [sys.executable, "-X", "utf8", "-m", "generator", *sys.argv[1:]], environment)
        # A run makes many objects and few cycles; the default threshold spends a tenth of it collecting.
        gc.set_threshold(400_000)
        # Python would otherwise search all of it for garbage on the way out.
        atexit.register(gc.freeze)
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="gmfolio")
        return super().main(*arguments, **options)  # type: ignore[call-overload]

    def invoke(self, context: click.Context) -> object:
        with contextlib.suppress(ValueError):  # only the main thread may handle signals
            signal.signal(signal.SIGTERM, signal.default_int_handler)
        try:
            return super().invoke(context)
        except Refused as refused:
            report(refused.problems)
            context.exit(1)
        except KeyboardInterrupt:
            click.echo("gmfolio: interrupted; earlier output is unchanged", err=True)
            context.exit(_INTERRUPTED)
        except BrokenPipeError:
            raise
        except OSError as error:
            click.echo(f"gmfolio: error: {error.filename or 'this machine'}: {error.strerror or error}", err=True)
            context.exit(1)


def _nearest_ascii(error: UnicodeError) -> tuple[str, int]:
    """For a terminal that is not UTF-8."""
    assert isinstance(error, UnicodeEncodeError)
    signs = {"×": "x", "÷": "/", "−": "-", "–": "-", "·": "|", "…": "...", "→": "->", "†": "*"}
    text = error.object[error.start : error.end]
    return "".join(signs.get(char) or char.encode("ascii", "backslashreplace").decode() for char in text), error.end


codecs.register_error("gmfolio", _nearest_ascii)
