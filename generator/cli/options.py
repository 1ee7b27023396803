"""The options that commands share, and the checks of what is typed for them."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from generator.core import limits
from generator.core.problems import BadValue
from generator.model.settings import CHOICES, DOCUMENT_KINDS, JOB_KINDS, SCENES
from generator.model.themes.lengths import parse_margin
from generator.text.names import unknown

F = TypeVar("F", bound=Callable[..., Any])
PATH = click.Path(path_type=Path)
_SETTING_HELP = {
    "paper": "Paper size.",
    "ink": "low drops colour and fills.",
    "duplex": "Print on both sides, flipping on this edge. Cards get backs.",
    "card_backs": "auto follows --duplex; fold puts each back beside its front.",
    "square_size": "The side of a square on the play-size map.",
    "tokens": "What to cut out for each combatant.",
    "health_style": "Health as a box to write in, or circles to tick. auto leaves it to the game.",
    "units": "metric reads and prints a game in feet as 1.5 m to the square.",
    "sheet": "How a print job has each fight: in a box if brief, or on its own full sheet.",
}
seed_option = click.option("--seed", type=int, help="Roll everything from this seed instead of the files' own.")
strict_option = click.option("--strict", is_flag=True, help="Treat warnings as errors.")
browser_option = click.option(
    "--browser", metavar="PROGRAM", help="Make the PDFs with this Chrome, Edge or Chromium, or with none."
)


def _margin(context: click.Context, option: click.Parameter, text: str | None) -> float | None:
    try:
        return None if text is None else parse_margin(text)
    except BadValue as error:
        raise click.BadParameter(str(error)) from None


def setting_options(command: F) -> F:
    margin_help = "How far text keeps from the edges of the paper, such as 15mm."
    command = click.option("--margin", metavar="LENGTH", callback=_margin, help=margin_help)(command)
    for key in reversed(CHOICES):
        choice = click.Choice(CHOICES[key], case_sensitive=False)
        command = click.option(f"--{key.replace('_', '-')}", type=choice, help=_SETTING_HELP[key])(command)
    return click.option("--theme", metavar="ID", help="The look: a bundled theme, or one in themes/.")(command)


def print_options(command: F) -> F:
    booklet_help = "Also make the GM's pages of each night into a booklet, to fold and staple."
    command = setting_options(click.option("--booklet", is_flag=True, help=booklet_help)(browser_option(command)))
    formats = click.Choice(("html", "pdf", "both"), case_sensitive=False)
    command = click.option("--format", type=formats, default="both", show_default=True, help="What to write.")(command)
    return click.option("-o", "--output", type=PATH, default="output", show_default=True, help="The output folder.")(
        command
    )


def _kinds(context: click.Context, option: click.Parameter, given: tuple[str, ...]) -> list[str]:
    known = (*DOCUMENT_KINDS, SCENES, *JOB_KINDS)
    spellings = {spelling: kind for kind in known for spelling in (kind, kind.removesuffix("s"), f"{kind}s")}
    names = [name.strip().lower() for text in given for name in text.split(",")]
    for name in names:
        if name not in spellings:
            raise click.BadParameter(unknown("kind of document", name, known))
    return [spellings[name] for name in names]


def experience(context: click.Context, option: click.Parameter, text: str) -> int | str:
    if text.lower() == "fights":
        return "fights"
    if not (text.isdecimal() and len(text) < len(str(limits.NUMBER))):
        raise click.BadParameter(f"give a whole number below {limits.NUMBER:,}, or the word fights")
    return int(text)


def known_encoding(context: click.Context, option: click.Parameter, name: str | None) -> str | None:
    try:
        "a".encode(name or "utf-8")
    except (LookupError, ValueError):
        raise click.BadParameter(f'unknown encoding "{name}"; try utf-8, windows-1250 or shift_jis') from None
    return name


def build_options(command: F) -> F:
    kinds = ", ".join((*DOCUMENT_KINDS, SCENES, *JOB_KINDS))
    options = (
        click.argument("paths", nargs=-1, type=PATH, metavar="[PATH]..."),
        print_options,
        seed_option,
        click.option("--only", multiple=True, callback=_kinds, metavar="KINDS", help=f"Build only these: {kinds}."),
        click.option("--blank", is_flag=True, help="Add a blank character sheet."),
        click.option("-j", "--jobs", type=click.IntRange(1), help="Worker processes.  [default: one for each core]"),
        strict_option,
    )
    for option in reversed(options):
        command = option(command)
    return command
