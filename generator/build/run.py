"""Starting a build. Little is imported until a glance at the files has shown that there is work to do."""

from collections.abc import Callable, Iterable
from contextlib import ExitStack, closing
from os import PathLike
from pathlib import Path
from typing import Any

from generator.build.changes import changes_since_last_build
from generator.build.options import Options, checked_options
from generator.build.output.folder import opened
from generator.build.result import BuildResult, Progress
from generator.build.workers.deep_calls import with_room_for_deep_calls
from generator.build.workers.pool import Pool, Workers
from generator.build.workers.tasks import warm_up
from generator.core.problems import Problems
from generator.load.yaml.files import Paths

_DOCUMENTS_TO_A_FILE = 4  # roughly
_MOST_FILES_IN_A_SMALL_BUILD = 30  # a relay holds a second copy of every document


def build_campaign(
    paths: Paths = ".",
    output: str | PathLike[str] = "output",
    *,
    format: str = "both",
    only: Iterable[str] = (),
    blank: bool = False,
    jobs: int | None = None,
    strict: bool = False,
    force: bool = False,
    progress: Progress | None = None,
    browser: str | PathLike[str] | None = None,
    **settings: str | int | None,
) -> BuildResult:
    """Build files, campaigns or folders. Raises Refused, with earlier output as it was, on any error.

    `settings` are `seed`, `paper` and the other print settings of campaign.yaml, which they override.
    """
    options = checked_options(
        paths,
        output,
        format=format,
        only=only,
        blank=blank,
        jobs=jobs,
        strict=strict,
        force=force,
        browser=browser,
        **settings,
    )
    return with_room_for_deep_calls(lambda: run_build(options, progress))


def run_build(options: Options, progress: Progress | None, workers: Workers | None = None) -> BuildResult:
    with opened(options.output) as output, ExitStack() as stack:
        changes = changes_since_last_build(options)
        if changes.shows_nothing_to_do:
            products, pages = changes.before.settled_counts
            return BuildResult(0, products, pages, options.output, (), ())
        pool = workers or stack.enter_context(
            closing(_pool(options, changes.files_edited, lambda: output.staging.parent))
        )
        from generator.build.builder import Builder
        from generator.build.plan.subjects import subjects_of
        from generator.upgrade.opening import open_targets

        problems = Problems()
        targets = open_targets(options.paths, problems, options.forced)
        making = Builder(options, output, pool, problems, progress)
        return making.build(changes, targets, lambda target: subjects_of(target, blank=options.blank))


def build_blank(game: str | None, home: Path, output: Path, **given: Any) -> BuildResult:
    """A game's blank sheet. `home` is where its campaign may be, if it is homebrew."""
    from generator.build.builder import Builder
    from generator.build.plan.games import open_game
    from generator.build.plan.subjects import blank_subject
    from generator.load.campaign.targets import Target

    options, problems = checked_options((), output, jobs=1, **given), Problems()
    campaign, chosen = open_game(home, game, problems, options.forced)
    with opened(output) as folder:
        making = Builder(options, folder, Pool(options.jobs, lambda: folder.staging.parent), problems, progress=None)
        return making.build(
            changes_since_last_build(options), [Target(campaign)], lambda target: [blank_subject(campaign, chosen)]
        )


def _pool(options: Options, files_edited: int, scratch: Callable[[], Path]) -> Workers:
    """If there is work in sight, WeasyPrint is loaded while the campaign is being read."""
    pool = Pool(options.jobs, scratch)
    if not files_edited or "pdf" not in options.request.suffixes or pool.jobs == 1:
        return pool
    from generator.build.workers.relay import Relay, can_relay

    documents = files_edited * _DOCUMENTS_TO_A_FILE
    if can_relay() and files_edited <= _MOST_FILES_IN_A_SMALL_BUILD:
        return Relay(min(pool.jobs, documents), scratch(), warm_up)
    pool.start(documents, warm_up)
    return pool
