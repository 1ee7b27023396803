"""Starting a build. Little is imported until a look at the files has shown that there is work to do."""

from collections.abc import Iterable
from contextlib import ExitStack, closing
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Any

from generator.build.changes import Changes, changes_since_last_build
from generator.build.options import BuildResult, Options, Progress, checked_options
from generator.build.output.folder import opened
from generator.build.workers.pool import Pool
from generator.build.workers.tasks import warm_up
from generator.core.problems import Problems
from generator.load.yaml.files import Paths

_DOCUMENTS_TO_A_FILE = 4  # roughly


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
    return run_build(options, progress)


def run_build(options: Options, progress: Progress | None, lasting_pool: Pool | None = None) -> BuildResult:
    with opened(options.output) as output, ExitStack() as stack:
        changes = changes_since_last_build(options)
        if changes.shows_nothing_to_do:
            return _as_before(changes, options)
        for_pdfs = "pdf" in options.request.suffixes
        pool = lasting_pool or Pool(options.jobs, partial(warm_up, for_pdfs, options.request.browser))
        stack.callback(pool.finish_begun if lasting_pool else pool.close)
        if for_pdfs:  # so that WeasyPrint is loaded while the campaign is being read
            pool.start(changes.files_edited * _DOCUMENTS_TO_A_FILE)
        from generator.build.builder import Builder
        from generator.build.plan.subjects import subjects_of
        from generator.upgrade.opening import open_targets

        problems = Problems()
        targets = open_targets(options.paths, problems, options.forced)
        builder = Builder(options, output, pool, problems, progress)
        try:
            return builder.build(changes, targets, lambda target: subjects_of(target, blank=options.blank))
        except KeyboardInterrupt:
            pool.close()  # even a lasting one, which might otherwise wait for a browser that hangs
            raise


def _as_before(changes: Changes, options: Options) -> BuildResult:
    problems = Problems()
    problems.add(*changes.earlier_warnings())
    problems.refuse_if_any(options.strict)
    products, pages = changes.before.settled_counts
    return BuildResult(0, products, pages, options.output, problems.listed(), ())


def build_blank(game: str | None, home: Path, output: Path, **given: Any) -> BuildResult:
    """A game's blank sheet. `home` is where its campaign may be, if it is homebrew."""
    from generator.build.builder import Builder
    from generator.build.plan.games import open_game
    from generator.build.plan.subjects import blank_subject
    from generator.load.campaign.targets import Target

    options, problems = checked_options((), output, jobs=1, **given), Problems()
    campaign, chosen = open_game(home, game, problems, options.forced)
    with opened(output) as folder, closing(Pool(options.jobs, warm_up)) as pool:
        builder = Builder(options, folder, pool, problems, progress=None)
        return builder.build(
            changes_since_last_build(options), [Target(campaign)], lambda target: [blank_subject(campaign, chosen)]
        )
