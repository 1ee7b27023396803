"""`build`, from the paths given to the finished output folder."""

from collections.abc import Callable, Iterable
from contextlib import ExitStack, closing
from dataclasses import dataclass, replace
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Any

from generator.build.assets import assets
from generator.build.games import check_games, open_game
from generator.build.index import index_html, index_key
from generator.build.inputs import look_at
from generator.build.machine import NO_PRINTER
from generator.build.manifest import MANIFEST, TO_SEND, Manifest, Product, read_manifest, tool_digest
from generator.build.options import Options, checked_options
from generator.build.output import holds, opened
from generator.build.ownership import recorded_home
from generator.build.pool import Pool, Workers
from generator.build.site import Pending, Site
from generator.build.subjects import Subject, blank_subject, subjects_of
from generator.build.tasks import Outcome, import_before_forking, warm_up
from generator.digests import digest
from generator.load.files import exists_as_spelled
from generator.load.targets import Paths, Target, find_targets
from generator.model.settings import JOB_KINDS
from generator.model.templates import OWN_FILES, PICTURES, OwnTemplates
from generator.model.theme import Theme
from generator.names import in_words
from generator.problems import BadValue, Location, Problem, Problems, refusal

_DOCUMENTS_TO_A_FILE = 4  # roughly
_MOST_FILES_IN_A_SMALL_BUILD = 30  # a relay holds a second copy of every document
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


def run_build(options: Options, progress: Progress | None, workers: Workers | None = None) -> BuildResult:
    run = _Run(options, progress, workers)
    return run.build(
        lambda: find_targets(options.paths, run.problems, options.forced),
        lambda target: subjects_of(target, blank=options.blank),
    )


def build_blank(game: str | None, home: Path, output: Path, **given: Any) -> BuildResult:
    """A game's blank sheet. `home` is where its campaign may be, if it is homebrew."""
    options = checked_options((), output, jobs=1, **given)
    run = _Run(options, None, None)
    campaign, chosen = open_game(home, game, run.problems, options.forced)
    return run.build(lambda: [Target(campaign)], lambda target: [blank_subject(campaign, chosen)])


class _Run:
    def __init__(self, options: Options, progress: Progress | None, workers: Workers | None) -> None:
        self.options, self.folder, self.request = options, options.output, options.request
        self.progress, self.workers = progress, workers
        self.problems = Problems()
        self.written: list[str] = []
        self.rebuilt: list[str] = []
        self.notices: dict[str, None] = {}
        self.built = self.planned = 0

    def build(self, find: Callable[[], list[Target]], subjects: Callable[[Target], list[Subject]]) -> BuildResult:
        options = self.options
        with opened(self.folder) as output, ExitStack() as stack:
            top = Site("", output, self.request, self.problems)
            inputs = look_at(options.paths, self.folder)
            asked = repr((replace(self.request, force=False), sorted(options.forced.items()), options.blank))
            key = inputs.key(self.folder, asked) if inputs else ""
            if top.is_settled_by(key):
                products, pages = top.before.settled_counts
                return BuildResult(0, products, pages, self.folder, (), ())
            sources = inputs.yaml_digests if inputs else []
            top.after.sources = sources or top.before.sources
            edited = sources if self.request.force else set(sources) - set(top.before.sources)
            pool = self.workers or stack.enter_context(closing(self._pool(len(edited), lambda: output.staging.parent)))
            targets = find()
            prefixes = (target.prefix for target in targets if target.prefix)
            sites = {prefix: Site(prefix, output, self.request, self.problems) for prefix in prefixes} | {"": top}
            for target in targets:
                _refresh_named_foes(target, sites[target.prefix])
                sites[target.prefix].take(target, subjects(target))
                check_games(target, bundled_too=False)
            self.problems.refuse_if_any(options.strict)
            known = {site.in_output(name): sum_ for site in sites.values() for name, sum_ in site.before.files.items()}
            wanted = self._make(list(sites.values()), targets[0].campaign.themes.plain, pool, known)
            self.problems.refuse_if_any(options.strict)
            pages = sum(product.pages for product in wanted if product.kind not in JOB_KINDS)
            if inputs and inputs.cover(targets) and self._has_nothing_to_report(top):
                top.after.settled_by, top.after.settled_counts = key, [len(wanted), pages]
            known |= self._finish(sites, targets, known)
            current = {site.in_output(name) for site in sites.values() for name in site.after.files}
            current |= {site.in_output(MANIFEST) for site in sites.values()}
            output.commit(self.written, {name: sum_ for name, sum_ in known.items() if name not in current}, current)
        unchanged, warnings, notices = len(wanted) - self.built, self.problems.listed(), tuple(self.notices)
        return BuildResult(self.built, unchanged, pages, self.folder, warnings, notices, tuple(sorted(self.rebuilt)))

    def _pool(self, files_edited: int, scratch: Callable[[], Path]) -> Workers:
        """If there is work in sight, WeasyPrint is loaded while the campaign is being read."""
        pool = Pool(self.options.jobs, scratch)
        if not files_edited or "pdf" not in self.request.suffixes or pool.jobs == 1:
            return pool
        from generator.build.relay import Relay, can_relay

        import_before_forking()
        documents = files_edited * _DOCUMENTS_TO_A_FILE
        if can_relay() and files_edited <= _MOST_FILES_IN_A_SMALL_BUILD:
            return Relay(min(pool.jobs, documents), scratch, warm_up)
        pool.start(documents, warm_up)
        return pool

    def _has_nothing_to_report(self, top: Site) -> bool:
        """Warnings are worked out afresh on every run, and so is an index that other campaigns share."""
        return not (self.problems.listed() or NO_PRINTER in self.notices or top.after.campaigns)

    def _make(self, sites: list[Site], plain: Theme, pool: Workers, known: dict[str, str]) -> list[Product]:
        """Assets, then documents, then the jobs that bind them. Returns all that was asked for, made or not."""
        for site in sites:
            self._stage_assets(site, plain, known)
        self._carry_out([(site, each) for site in sites for each in site.pending], pool, known)
        for site in sites:
            site.pending.clear()  # its documents are most of what a large build holds in memory
        self._carry_out([(site, each) for site in sites for each in site.pending_jobs()], pool, known)
        wanted = [(subject, product) for site in sites for subject, product in site.wanted() if product.files]
        for subject, product in wanted:
            for message in product.warnings:
                self.problems.warn(_locate_text(subject, message), message)
        return [product for _, product in wanted if product.kind != TO_SEND]

    def _stage(self, site: Site, name: str, data: bytes, known: dict[str, str]) -> str:
        if not holds(site.folder / name, digest(data)):
            site.output.guard(site.in_output(name), known, data)
            site.output.stage(site.in_output(name), data)
            self.written.append(site.in_output(name))
        return digest(data)

    def _stage_assets(self, site: Site, plain: Theme, known: dict[str, str]) -> None:
        for asset in assets(site, plain):
            if asset.name in site.after.support:
                continue
            earlier = site.before.support.get(asset.name)
            may_reuse = asset.named_by_content and not self.request.force
            if may_reuse and earlier and holds(site.folder / asset.name, earlier):
                site.after.support[asset.name] = earlier
                continue
            try:
                site.after.support[asset.name] = self._stage(site, asset.name, asset.make(), known)
            except BadValue as error:
                raise refusal(f"a picture could not be scaled for print: {error}") from None

    def _carry_out(self, work: list[tuple[Site, Pending]], pool: Workers, known: dict[str, str]) -> None:
        work.sort(key=lambda pair: -pair[1].weight)
        for site, pending in work:
            for name in pending.names:
                site.output.guard(site.in_output(name), known)
        if work:
            import_before_forking()
        self.planned += sum(pending.product.kind != TO_SEND for _, pending in work)
        tasks = [partial(pending.task, site.destination(pending.campaign)) for site, pending in work]
        with closing(pool.run(tasks)) as outcomes:
            for place, outcome in outcomes:
                self._accept(outcome, *work[place])

    def _accept(self, outcome: Outcome, site: Site, pending: Pending) -> None:
        if not outcome.printer.works and "html" not in self.request.suffixes:
            raise refusal(NO_PRINTER)
        if outcome.printer.notice:
            self.notices[outcome.printer.notice] = None
        product = pending.product
        product.pages, product.warnings, product.lacks_a_font = outcome.pages, outcome.warnings, outcome.lacks_a_font
        product.files |= outcome.files
        product.inventory = outcome.inventory or product.inventory
        self.written += map(site.in_output, outcome.files)
        if product.kind == TO_SEND:  # a copy of a sheet, so it is not counted
            return
        if outcome.files:
            self.built += 1
        if outcome.files and site.before.records:
            self.rebuilt.append(site.in_output(pending.names[0].rpartition(".")[0]))
        if self.progress:
            self.progress(self.built, self.planned)

    def _finish(self, sites: dict[str, Site], targets: list[Target], known: dict[str, str]) -> dict[str, str]:
        """Write each index and manifest. Returns the files of campaigns that are no longer there."""
        top, gone = sites[""], dict[str, str]()
        for prefix in set(top.before.campaigns) - sites.keys():
            manifest = read_manifest(top.folder / prefix)
            if _has_left(manifest, top.folder / prefix, targets):
                files = manifest.files | {MANIFEST: digest(manifest.encoded())}
                gone |= {f"{prefix}/{name}": sum_ for name, sum_ in files.items()}
                top.after.campaigns.remove(prefix)
        top.after.campaigns = sorted({*top.after.campaigns, *sites} - {""})
        self._tell_of_neighbours(sites)
        for site in sorted(sites.values(), key=lambda site: site is top):
            inner = {
                name: sites[name].after if name in sites else read_manifest(site.folder / name)
                for name in site.after.campaigns
            }
            self._close_site(site, inner, known)
        return gone

    def _tell_of_neighbours(self, sites: dict[str, Site]) -> None:
        """When a campaign first joins an output that others have their own folders in."""
        top = sites[""]
        others = [f"{prefix}/" for prefix in top.after.campaigns if prefix not in sites]
        if top.before.title and not top.subjects:
            others.append(top.before.title)
        if others and any(site.subjects and not site.before.records for site in sites.values()):
            notice = f'"{self.folder}" also holds {in_words(others)}. Each keeps its own pages and part of the index.'
            self.notices[notice] = None

    def _close_site(self, site: Site, inner: dict[str, Manifest], known: dict[str, str]) -> None:
        after = site.after
        for record in after.records.values():
            record.products = {path: product for path, product in record.products.items() if product.files}
        still_shown = {PICTURES + picture for product in after.products.values() for picture in product.pictures}
        still_shown |= {name for product in after.products.values() for name in product.theme_files}
        others_remain = bool(after.records.keys() - site.subjects.keys())
        after.support = {
            name: sum_
            for name, sum_ in site.before.support.items()
            if name in still_shown or (others_remain and name.startswith(OWN_FILES))
        } | after.support
        destination = next(iter(site.destinations.values()), None)
        manifests = {"": after} | {f"{name}/": each for name, each in inner.items()}
        after.index_key = digest(destination.key if destination else tool_digest(), index_key(manifests))
        earlier = site.before.support.get("index.html", "")
        if after.index_key != site.before.index_key or not holds(site.folder / "index.html", earlier):
            html = index_html(after.title, manifests, destination.templates if destination else OwnTemplates())
            earlier = self._stage(site, "index.html", html, known)
        after.support["index.html"] = earlier
        self._stage(site, MANIFEST, after.encoded(), known)


def _has_left(manifest: Manifest, folder: Path, targets: list[Target]) -> bool:
    """Whether a campaign that was built in `folder` has gone from the folder of campaigns that is being built."""
    parents = {target.among.resolve() for target in targets if target.among}
    if any(exists_as_spelled(parent, folder.name) for parent in parents):
        return False
    return any(recorded_home(record, folder).parent in parents for record in manifest.records.values())


def _refresh_named_foes(target: Target, site: Site) -> None:
    """A foe's sheet that was asked for once must not fall behind its file."""
    for name, record in site.before.records.items() if target.whole else ():
        path = target.campaign.root / record.source
        if name.startswith("foes/") and path in target.campaign.files:
            target.named.append(path)


def _locate_text(subject: Subject, message: str) -> Location:
    """The line that holds the character which a message quotes, if the subject's own file does."""
    source, quoted = subject.where.source, message.partition('"')[2][:1]
    lines = ((number, line) for number, line in enumerate(source.lines, 1) if quoted and quoted in line)
    return next((Location(source, number, line.index(quoted) + 1) for number, line in lines), subject.where)
