"""Making what has changed, from loaded campaigns to the finished output folder."""

from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path

from generator.build.changes import Changes
from generator.build.index.writing import index_html, index_key
from generator.build.options import Options
from generator.build.output.folder import Output, holds
from generator.build.output.manifest import MANIFEST, TO_SEND, Manifest, Product, read_manifest, tool_digest
from generator.build.output.ownership import recorded_home
from generator.build.plan.assets import assets
from generator.build.plan.campaign_output import CampaignOutput, Pending
from generator.build.plan.games import check_games
from generator.build.plan.subjects import Subject
from generator.build.result import BuildResult, Progress
from generator.build.workers.machine import NO_PDF_MAKER
from generator.build.workers.pool import Workers
from generator.build.workers.tasks import Outcome
from generator.core.digests import digest
from generator.core.problems import BadValue, Location, Problems, refusal
from generator.load.campaign.campaign import Campaign
from generator.load.campaign.targets import Target
from generator.load.yaml.files import exists_as_spelled
from generator.model.settings import JOB_KINDS
from generator.model.templates import OWN_FILES, PICTURES
from generator.model.themes.theme import Theme
from generator.text.names import in_words


class Builder:
    def __init__(
        self, options: Options, output: Output, pool: Workers, problems: Problems, progress: Progress | None
    ) -> None:
        self.options, self.folder, self.request = options, options.output, options.request
        self.output, self.pool, self.problems, self.progress = output, pool, problems, progress
        self.written: list[str] = []
        self.rebuilt: list[str] = []
        self.notices: dict[str, None] = {}
        self._begun: list[tuple[CampaignOutput, Pending]] = []
        self.built = self.planned = 0

    def build(
        self, changes: Changes, targets: list[Target], subjects: Callable[[Target], list[Subject]]
    ) -> BuildResult:
        top = self._site("", changes.before)
        top.after.sources = changes.sources or top.before.sources
        prefixes = (target.prefix for target in targets if target.prefix)
        sites = {prefix: self._site(prefix, read_manifest(self.folder / prefix)) for prefix in prefixes} | {"": top}
        known = {site.in_output(name): sum_ for site in sites.values() for name, sum_ in site.before.files.items()}
        for target in targets:
            _refresh_named_foes(target, sites[target.prefix])
            sites[target.prefix].take(target, subjects(target), partial(self._begin_early, targets[0].campaign, known))
            check_games(target, bundled_too=False)
        self.problems.refuse_if_any(self.options.strict)
        wanted = self._make(list(sites.values()), targets[0].campaign.themes.plain, known)
        self.problems.refuse_if_any(self.options.strict)
        pages = sum(product.pages for product in wanted if product.kind not in JOB_KINDS)
        if changes.inputs and changes.inputs.cover(targets) and self._has_nothing_to_report(top):
            top.after.settled_by, top.after.settled_counts = changes.key, [len(wanted), pages]
        known |= self._finish(sites, targets, known)
        current = {site.in_output(name) for site in sites.values() for name in site.after.files}
        current |= {site.in_output(MANIFEST) for site in sites.values()}
        self.output.commit(self.written, {name: sum_ for name, sum_ in known.items() if name not in current}, current)
        unchanged, warnings, notices = len(wanted) - self.built, self.problems.listed(), tuple(self.notices)
        return BuildResult(self.built, unchanged, pages, self.folder, warnings, notices, tuple(sorted(self.rebuilt)))

    def _site(self, prefix: str, before: Manifest) -> CampaignOutput:
        return CampaignOutput(prefix, before, self.output, self.request, self.problems)

    def _has_nothing_to_report(self, top: CampaignOutput) -> bool:
        """Warnings are worked out afresh on every run, and so is an index that other campaigns share."""
        return not (self.problems.listed() or NO_PDF_MAKER in self.notices or top.after.campaigns)

    def _begin_early(self, first: Campaign, known: dict[str, str], site: CampaignOutput) -> None:
        """Each worker gets one document while the rest are being planned. More would spoil the order of weight."""

        def take_heaviest() -> Callable[[], Outcome]:
            self._stage_assets(site, first.themes.plain, known)
            site.pending.sort(key=lambda pending: pending.weight)
            heaviest = site.pending.pop()
            self._begun.append((site, heaviest))
            return site.task_for(heaviest)

        if site.pending and not self.problems.errors_seen:
            self.pool.offer(take_heaviest)

    def _make(self, sites: list[CampaignOutput], plain: Theme, known: dict[str, str]) -> list[Product]:
        """Assets, then documents, then the jobs that bind them. Returns all that was asked for, made or not."""
        for site in sites:
            self._stage_assets(site, plain, known)
        self._carry_out([(site, each) for site in sites for each in site.pending], known)
        for site in sites:
            site.pending.clear()  # its documents are most of what a large build holds in memory
        # Files to send keep a worker busy while another finishes the last job.
        last = [(site, each) for site in sites for each in (*site.pending_jobs(), *site.pending_to_send)]
        self._carry_out(last, known)
        wanted = [(subject, product) for site in sites for subject, product in site.wanted() if product.files]
        for subject, product in wanted:
            for message in product.warnings:
                self.problems.warn(_locate_text(subject, message), message)
        return [product for _, product in wanted if product.kind != TO_SEND]

    def _stage(self, site: CampaignOutput, name: str, data: bytes, known: dict[str, str]) -> str:
        if not holds(site.folder / name, digest(data)):
            site.output.guard(site.in_output(name), known, data)
            site.output.stage(site.in_output(name), data)
            self.written.append(site.in_output(name))
        return digest(data)

    def _stage_assets(self, site: CampaignOutput, plain: Theme, known: dict[str, str]) -> None:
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

    def _carry_out(self, work: list[tuple[CampaignOutput, Pending]], known: dict[str, str]) -> None:
        work.sort(key=lambda pair: -pair[1].weight)
        tasks = [site.task_for(pending) for site, pending in work]
        work, self._begun = self._begun + work, []
        for site, pending in work:
            for name in pending.names:
                site.output.guard(site.in_output(name), known)
        self.planned += sum(pending.product.kind != TO_SEND for _, pending in work)
        with closing(self.pool.run(tasks)) as outcomes:
            for place, outcome in outcomes:
                self._accept(outcome, *work[place])

    def _accept(self, outcome: Outcome, site: CampaignOutput, pending: Pending) -> None:
        if not outcome.pdf_maker.works and "html" not in self.request.suffixes:
            raise refusal(NO_PDF_MAKER)
        if outcome.pdf_maker.notice:
            self.notices[outcome.pdf_maker.notice] = None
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

    def _finish(self, sites: dict[str, CampaignOutput], targets: list[Target], known: dict[str, str]) -> dict[str, str]:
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

    def _tell_of_neighbours(self, sites: dict[str, CampaignOutput]) -> None:
        """When a campaign first joins an output that others have their own folders in."""
        top = sites[""]
        others = [f"{prefix}/" for prefix in top.after.campaigns if prefix not in sites]
        if top.before.title and not top.subjects:
            others.append(top.before.title)
        if others and any(site.subjects and not site.before.records for site in sites.values()):
            notice = f'"{self.folder}" also holds {in_words(others)}. Each keeps its own pages and part of the index.'
            self.notices[notice] = None

    def _close_site(self, site: CampaignOutput, inner: dict[str, Manifest], known: dict[str, str]) -> None:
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
            # A worker has loaded all that this needs already.
            [(_, html)] = self.pool.run([partial(index_html, after.title, manifests, destination)])
            earlier = self._stage(site, "index.html", html, known)
        after.support["index.html"] = earlier
        self._stage(site, MANIFEST, after.encoded(), known)


def _has_left(manifest: Manifest, folder: Path, targets: list[Target]) -> bool:
    """Whether a campaign that was built in `folder` has gone from the folder of campaigns that is being built."""
    parents = {target.among.resolve() for target in targets if target.among}
    if any(exists_as_spelled(parent, folder.name) for parent in parents):
        return False
    return any(recorded_home(record, folder).parent in parents for record in manifest.records.values())


def _refresh_named_foes(target: Target, site: CampaignOutput) -> None:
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
