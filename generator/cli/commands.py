"""The commands. Each imports its work when it runs, so that `--help` is instant."""

import json
from pathlib import Path
from typing import Any

import click

from generator.cli.options import (
    PATH,
    browser_option,
    build_options,
    experience,
    known_encoding,
    print_options,
    seed_option,
    setting_options,
    strict_option,
)
from generator.cli.terminal import Commands, progress_bar, report, report_changes, summary
from generator.core import limits
from generator.core.problems import safe_for_terminal
from generator.core.version import __version__
from generator.text.names import counted, in_words

FILE_KINDS = ("character", "foe", "encounter", "scene", "session")


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(__version__, "-V", "--version", prog_name="gmfolio", message="%(prog)s %(version)s")
def main() -> None:
    """Turn a folder of YAML into the paper for a game night.

    \b
    To begin:
      gmfolio games
      gmfolio init mine --game GAME
      gmfolio build mine

    Exit codes: 0 for success, 1 for a problem in the content or the machine, 2 for bad usage.
    """


@main.command()
@build_options
@click.option("--force", is_flag=True, help="Ignore the cache and render everything again.")
def build(paths: tuple[Path, ...], **options: Any) -> None:
    """Print sheets, fight sheets, decks, maps and the screen as HTML and PDF.

    PATH is a file, a campaign, a folder inside one, or a folder of campaigns. The default is this folder.
    """
    from generator.build.run import build_campaign

    with progress_bar() as progress:
        result = build_campaign(paths or ".", progress=progress, **options)
    summary(result)


@main.command()
@click.argument("paths", nargs=-1, required=True, type=PATH, metavar="PATH...")
@setting_options
@seed_option
def printed(paths: tuple[Path, ...], **settings: Any) -> None:
    """Record that these nights are on paper, so that the next one's new.pdf holds only what is not.

    PATH is a night's file, or a campaign for all of its nights. Give any options that you gave to build.
    """
    from generator.commands.printed import record_printed

    for each in record_printed(paths, **settings):
        nights = in_words(each.nights)
        click.echo(f"Recorded {nights} as printed, in {each.file}. From the next build, each night has a new.pdf.")
        for remark in each.remarks:
            click.echo(safe_for_terminal(remark))


@main.command()
@click.argument("night", type=PATH)
@click.option(
    "--cleared", multiple=True, metavar="ID", help="A fight, room or section that is over. Give it once for each."
)
@click.option("--xp", default="0", callback=experience, metavar="N|fights", help="What each player earns.")
@click.option("--rest", default="", metavar="NAME", help="The rest that they take afterwards, such as long.")
@seed_option
def played(night: Path, cleared: tuple[str, ...], xp: int | str, rest: str, seed: int | None) -> None:
    """Carry a night's outcome into the files, once. Its paper then stays as it is.

    NIGHT is a night's file, or its id. --xp fights is each player's share of the fights that were cleared.
    """
    from generator.commands.played.run import mark_played

    for line in mark_played(night, cleared, xp, rest, {} if seed is None else {"seed": seed}):
        click.echo(safe_for_terminal(line))
    click.echo(f'To take all of this back: gmfolio undo "{night if night.exists() else "."}"')


@main.command()
@click.argument("paths", nargs=-1, type=PATH, metavar="[PATH]...")
@strict_option
def check(paths: tuple[Path, ...], strict: bool) -> None:
    """List every problem, with its file and line, and write nothing.

    For an adventure, also list the creatures that were found in each section, and the bold names that match nothing.
    """
    from generator.cli.figures import found_in
    from generator.commands.check import checked

    problems, adventures = checked(paths or ".", strict)
    for adventure in adventures:
        click.echo("\n".join(found_in(adventure)))
    report(problems)
    if any(problem.severity == "error" for problem in problems):
        raise SystemExit(1)
    click.echo(f"No errors, {counted(len(problems), 'warning')}." if problems else "No problems.")


@main.command()
@click.argument("path", type=PATH, metavar="PATH|NAME")
@click.option("--game", metavar="ID", help="The game, for a name outside any campaign.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON: an object for a file, an array for a folder.")
@seed_option
def show(path: Path, game: str | None, as_json: bool, seed: int | None) -> None:
    """Show each computed figure with its working.

    NAME is a creature, or an entry of the library or of one of the game's books.
    """
    from generator.cli.figures import describe
    from generator.commands.show.show import gather_figures

    figures, warnings = gather_figures(path, seed, game)
    report(warnings)
    if as_json:
        click.echo(json.dumps(figures, indent=2))
    else:
        click.echo(
            "\n\n".join("\n".join(describe(each)) for each in (figures if isinstance(figures, list) else [figures]))
        )


@main.command()
@click.argument("path", type=PATH, default=".")
@click.option(
    "--runs",
    type=click.IntRange(1, limits.FORECAST_RUNS),
    metavar="N",
    help="How many fights to play.  [default: as in print]",
)
@click.option("--json", "as_json", is_flag=True, help="Print the JSON of show, with each fight's forecast.")
@seed_option
def forecast(path: Path, runs: int | None, as_json: bool, seed: int | None) -> None:
    """Say how each fight is likely to go for its party."""
    from generator.cli.forecasts import describe_forecasts
    from generator.commands.forecast import gather_forecasts

    figures, warnings = gather_forecasts(path, seed, runs)
    report(warnings)
    if as_json:
        click.echo(json.dumps(figures, indent=2))
    else:
        paragraphs = describe_forecasts(figures if isinstance(figures, list) else [figures])
        click.echo("\n\n".join(paragraphs) or "There is no fight here.")


@main.command()
@click.argument("terms", nargs=-1, metavar="[WORD|KEY=VALUE]...")
@click.option("--in", "folder", type=PATH, default=".", help="The campaign.  [default: the one you are in]")
@click.option("--game", metavar="ID", help="The game, outside any campaign.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def bestiary(terms: tuple[str, ...], folder: Path, game: str | None, as_json: bool) -> None:
    """List the creatures that a fight can name, from the weakest up.

    \b
    A WORD is part of a name. KEY=VALUE is any filter of generate, or a house rule:
      gmfolio bestiary wolf
      gmfolio bestiary habitat=forest from=bestiary
    """
    from generator.commands.bestiary import list_bestiary

    creatures = list_bestiary(folder, game, terms)
    if as_json:
        click.echo(json.dumps([each._asdict() for each in creatures], indent=2))
        return
    width = max((len(each.name) for each in creatures), default=0)
    for each in creatures:
        about = " · ".join(filter(None, (each.summary, ", ".join(each.habitat), "yours" if each.is_own else "")))
        click.echo(safe_for_terminal(f"{each.name:<{width}}  {about}".rstrip()))
    click.echo(f"{counted(len(creatures), 'creature')}.")


@main.command()
@click.argument("folder", type=PATH, metavar="DIR")
@click.option("--game", required=True, metavar="ID", help="The game to play; see gmfolio games.")
def init(folder: Path, game: str) -> None:
    """Start a campaign in DIR from the game's example. It builds at once."""
    from generator.commands.new.new import start_campaign

    start_campaign(folder, game)
    click.echo(f'Started a campaign in {folder}. Print it with: gmfolio build "{folder}"')
    click.echo(f'Or work in your browser: double-click its "Open on" file, or run gmfolio serve "{folder}" --open')


@main.command()
@click.argument("kind", type=click.Choice(FILE_KINDS, case_sensitive=False))
@click.argument("name")
@click.option("--from", "original", metavar="FOE", help="Start as a copy of this creature, such as Goblin.")
@click.option("--roll", is_flag=True, help="Roll the character by the game's own method.")
@click.option("--in", "folder", type=PATH, default=".", help="The campaign.  [default: the one you are in]")
@click.option("--game", metavar="ID", help="The game, for a file outside any campaign.")
@click.option("--seed", type=int, help="Make --roll repeatable.")
def new(
    kind: str, name: str, original: str | None, roll: bool, folder: Path, game: str | None, seed: int | None
) -> None:
    """Write a commented starter file. An existing file is never replaced."""
    from generator.commands.new.new import new_file

    if roll and kind not in FILE_KINDS[:2]:
        raise click.UsageError("--roll is for a character or a foe")
    if original and (roll or kind != "foe"):
        raise click.UsageError("--from is for a foe that is not rolled")
    path, remark = new_file(kind, name, folder, game, roll, seed, original)
    click.echo(f"Wrote {path}. {remark}".strip())


@main.command()
@click.argument("path", type=PATH)
def upgrade(path: Path) -> None:
    """Rewrite a campaign of format 1 as format 2, keeping every figure, and list each change."""
    from generator.upgrade.run import upgrade

    changes = upgrade(path)
    for change in changes:
        click.echo(safe_for_terminal(f"{change.where.file}:{change.where.line}: {change.summary}"))
    if changes:
        click.echo(f'Made {counted(len(changes), "change")}. To take them back: gmfolio undo "{path}"')
    else:
        click.echo("There is nothing to upgrade, so nothing was changed.")


@main.command()
@click.argument("game", required=False, metavar="[ID]")
@print_options
def blank(game: str | None, **options: Any) -> None:
    """Print a game's blank character sheet, to fill in by hand."""
    from generator.build.run import build_blank

    summary(build_blank(game, Path(), **options))


@main.command()
@click.argument("path", type=PATH, default=".")
def games(path: Path) -> None:
    """List the games, with the homebrew ones of the campaign at PATH."""
    from generator.commands.games import list_games

    listed, problems = list_games(path)
    report(problems)
    id_width, name_width = (max(len(row[column]) for row in listed) for column in (0, 1))
    for game_id, name, about in listed:
        click.echo(f"{game_id:<{id_width}}  {name:<{name_width}}  {about}".rstrip())


@main.command()
@click.argument("subject", required=False, metavar="[ID|CAMPAIGN]")
@click.option("--game", metavar="ID", help="The game.  [default: that of the campaign you are in]")
@click.option(
    "--kind",
    type=click.Choice((*FILE_KINDS, "campaign", "library", "theme", "game")),
    help="Print the schema for one kind of file.",
)
@click.option(
    "-o", "--output", type=PATH, help="Write a schema for each kind into this folder, or one into this .json file."
)
def schema(subject: str | None, game: str | None, kind: str | None, output: Path | None) -> None:
    """Write a game's JSON Schema, so that an editor completes keys and marks mistakes."""
    from generator.commands.schema import schema_text, write_schemas

    is_folder = bool(subject) and Path(subject or "").is_dir()
    folder, game = (Path(subject or ""), game) if is_folder else (Path(), game or subject)
    if output:
        click.echo(f"Wrote {counted(write_schemas(folder, game, kind, output), 'schema')} to {output}.")
    else:
        click.echo(schema_text(folder, game, kind), nl=False)


@main.command("import")
@click.argument("files", nargs=-1, required=True, type=PATH, metavar="FILE...")
@click.option("--into", "campaign", type=PATH, default=".", metavar="CAMPAIGN", help="The campaign to add to.")
@click.option(
    "--as",
    "kind",
    type=click.Choice(FILE_KINDS[:2]),
    help="What the entries are.  [default: a player's own is a character, and any other a foe]",
)
@click.option("--force", is_flag=True, help="Update what was imported before, keeping what you added.")
@click.option("--encoding", metavar="NAME", callback=known_encoding, help="Such as windows-1250.  [default: detected]")
def import_(files: tuple[Path, ...], campaign: Path, kind: str | None, force: bool, encoding: str | None) -> None:
    """Import characters, creatures and their like from other tools' files, folders or ZIPs, as ordinary YAML.

    The format is detected. Good entries are imported, and a summary says what was skipped or changed.
    """
    from generator.importers.run import import_files

    with progress_bar("Importing") as progress:
        result = import_files(files, campaign, kind, force, encoding, progress)
    report(result.problems)
    click.echo(f"{result.imported} imported, {result.skipped} skipped, into {campaign}")
    report_changes(result.changes)
    if result.failed:
        raise SystemExit(1)


@main.command()
@click.argument("path", type=PATH, default=".")
def undo(path: Path) -> None:
    """Take back gmfolio's last change to a campaign's files. Run it again for the one before.

    If that would drop something that you have written since, nothing is changed.
    """
    from generator.editing.undo import undo

    undone = undo(path)
    click.echo(f"Took back gmfolio {undone.command}.")
    report_changes([f"Restored {name}" for name in undone.restored] + [f"Removed {name}" for name in undone.removed])


@main.command()
@build_options
@click.option("--port", type=click.IntRange(0, 65535), help="The port.  [default: 8000, or any free one]")
@click.option("--open", "open_browser", is_flag=True, help="Open the preview in a browser.")
def serve(paths: tuple[Path, ...], port: int | None, open_browser: bool, **options: Any) -> None:
    """Print and change a campaign in a browser, which follows every change to its files."""
    from generator.build.options import checked_options
    from generator.core.problems import Refused
    from generator.preview.app import preview_app
    from generator.preview.live import LiveOutput
    from generator.preview.server import serving

    live = LiveOutput(checked_options(paths or ".", **options))
    with serving(preview_app(live), port) as address, live:
        click.echo(f"Serving {options['output']} at {address} (Ctrl-C stops)")
        if open_browser:
            click.launch(address)
        try:
            for result in live.builds():
                report(result.problems) if isinstance(result, Refused) else summary(result)
        except KeyboardInterrupt:
            click.echo("Stopped.")


@main.command()
@browser_option
def doctor(browser: str | None) -> None:
    """Check that this machine can write PDFs, and say what to install if not."""
    from generator.commands.doctor import examine

    findings = examine(browser)
    for finding in findings:
        click.echo(f"{finding.name:<16} {finding.state}")
    for finding in findings:
        if finding.advice:
            click.echo(f"\n{finding.advice}")
    if any(finding.blocks_pdf for finding in findings):
        raise SystemExit(1)
