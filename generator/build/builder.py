"""Making what has changed, from loaded campaigns to the finished output folder."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from generator.build.changes import Changes, Inputs
from generator.build.index.writing import index_html, index_key
from generator.build.options import BuildResult, Options, Progress
from generator.build.output.editions import Editions
from generator.build.output.folder import Output, holds
from generator.build.output.kept_warnings import kept_warnings
from generator.build.output.manifest import MANIFEST, TO_SEND, Manifest, Product, read_manifest, tool_digest
from generator.build.output.ownership import recorded_home
from generator.build.plan.assets import assets
from generator.build.plan.games import check_games
from generator.build.plan.output_plan import OutputPlan, Pending
from generator.build.plan.subjects import Subject
from generator.build.workers.pdf_maker import NO_PDF_MAKER
from generator.build.workers.pool import Pool
from generator.build.workers.tasks import Outcome
from generator.core.digests import digest
from generator.core.problems import BadValue, Location, Problems, refusal
from generator.load.campaign.targets import Target
from generator.load.yaml.files import exists_as_spelled
from generator.model.session import PlayedNight
from generator.model.settings import JOB_KINDS
from generator.model.templates import OWN_FILES, PICTURES
from generator.model.themes.theme import Theme
from generator.text.names import in_words


class Builder:
    def __init__(
        self, options: Options, output: Output, pool: Pool, problems: Problems, progress: Progress | None
    ) -> None:
        self.options, self.folder, self.request = options, options.output, options.request
        self.output, self.pool, self.problems, self.progress = output, pool, problems, progress
        self.written: list[str] = []
        self.rebuilt: list[str] = []
        self.notices: dict[str, None] = {}
        self.built = self.planned = 0

    def build(
        self, changes: Changes, targets: list[Target], subjects: Callable[[Target], list[Subject]]
    ) -> BuildResult:
        top = self._plan_for("", changes.before)
        top.after.sources = changes.sources or top.before.sources
        prefixes = (target.prefix for target in targets if target.prefix)
        plans = {prefix: self._plan_for(prefix, read_manifest(self.folder / prefix)) for prefix in prefixes} | {"": top}
        known = {plan.in_output(name): sum_ for plan in plans.values() for name, sum_ in plan.before.files.items()}
        for target in targets:
            _refresh_named_foes(target, plans[target.prefix])
            plans[target.prefix].take(target, subjects(target))
            self._tell_of_played_nights(target, plans[target.prefix])
            check_games(target, bundled_too=False)
        self.problems.refuse_if_any(self.options.strict)
        wanted = self._make(list(plans.values()), targets[0].campaign.themes.plain, known)
        self.problems.refuse_if_any(self.options.strict)
        pages = sum(product.pages for product in wanted if product.kind not in JOB_KINDS)
        if changes.inputs and changes.inputs.cover(targets) and self._is_settled(top, changes.inputs):
            top.after.settled_by, top.after.settled_counts = changes.key, [len(wanted), pages]
            top.after.settled_warnings = kept_warnings(self.problems)
        known |= self._finish(plans, targets, known)
        current = {plan.in_output(name) for plan in plans.values() for name in plan.after.files}
        current |= {plan.in_output(MANIFEST) for plan in plans.values()}
        self.output.commit(self.written, {name: sum_ for name, sum_ in known.items() if name not in current}, current)
        for target in targets:
            if any(product.keys for product in plans[target.prefix].after.products.values()):
                Editions(target.campaign.root, self.options.forced).note_output(plans[target.prefix].folder)
        unchanged, warnings, notices = len(wanted) - self.built, self.problems.listed(), tuple(self.notices)
        return BuildResult(self.built, unchanged, pages, self.folder, warnings, notices, tuple(sorted(self.rebuilt)))

    def _plan_for(self, prefix: str, before: Manifest) -> OutputPlan:
        return OutputPlan(prefix, before, self.output, self.request, self.problems)

    def _tell_of_played_nights(self, target: Target, plan: OutputPlan) -> None:
        """Only one that was asked for by name is missed."""
        for night in (subject.model for subject in plan.subjects.values()):
            if isinstance(night, PlayedNight) and night.where.source.path in target.named:
                self.notices[f'{night.name} says "played: yes", so its paper stays as it was.'] = None

    def _is_settled(self, top: OutputPlan, inputs: Inputs) -> bool:
        """Whether the same inputs would leave nothing to do. A font may be installed, or a neighbour changed."""
        lacks_a_font = any(product.missing_characters for product in top.after.products.values())
        can_be_repeated = all(each.where and each.where.source.path in inputs.files for each in self.problems)
        return can_be_repeated and not (lacks_a_font or NO_PDF_MAKER in self.notices or top.after.campaigns)

    def _make(self, plans: list[OutputPlan], plain: Theme, known: dict[str, str]) -> list[Product]:
        """Assets, then documents, then the jobs that bind them. Returns all that was asked for, made or not."""
        for plan in plans:
            self._stage_assets(plan, plain, known)
        self._carry_out([(plan, each) for plan in plans for each in plan.pending], known)
        for plan in plans:
            plan.pending.clear()  # its documents are most of what a large build holds in memory
        # Files to send keep a worker busy while another finishes the last job.
        last = [(plan, each) for plan in plans for each in (*plan.pending_jobs(), *plan.pending_to_send)]
        self._carry_out(last, known)
        wanted = [(subject, product) for plan in plans for subject, product in plan.wanted() if product.files]
        for subject, product in wanted:
            for message in product.warnings:
                self.problems.warn(subject.where, message)
            for char in product.missing_characters:
                message = f'no font here has "{char}" (U+{ord(char):04X}), so it prints as a box'
                self.problems.warn(_place_of(char, subject), f"{message}; install one that has it")
        return [product for _, product in wanted if product.kind != TO_SEND]

    def _stage(self, plan: OutputPlan, name: str, data: bytes, known: dict[str, str]) -> str:
        if not holds(plan.folder / name, digest(data)):
            plan.output.guard(plan.in_output(name), known, data)
            plan.output.stage(plan.in_output(name), data)
            self.written.append(plan.in_output(name))
        return digest(data)

    def _stage_assets(self, plan: OutputPlan, plain: Theme, known: dict[str, str]) -> None:
        for asset in assets(plan, plain):
            if asset.name in plan.after.support:
                continue
            earlier = plan.before.support.get(asset.name)
            may_reuse = asset.named_by_content and not self.request.force
            if may_reuse and earlier and holds(plan.folder / asset.name, earlier):
                plan.after.support[asset.name] = earlier
                continue
            try:
                plan.after.support[asset.name] = self._stage(plan, asset.name, asset.make(), known)
            except BadValue as error:
                raise refusal(f"a picture could not be scaled for print: {error}") from None

    def _carry_out(self, work: list[tuple[OutputPlan, Pending]], known: dict[str, str]) -> None:
        work.sort(key=lambda pair: -pair[1].weight)
        tasks = [plan.task_for(pending) for plan, pending in work]
        for plan, pending in work:
            for name in pending.names:
                plan.output.guard(plan.in_output(name), known)
        self.planned += sum(pending.product.kind != TO_SEND for _, pending in work)
        for place, outcome in self.pool.run(tasks):
            self._accept(outcome, *work[place])

    def _accept(self, outcome: Outcome, plan: OutputPlan, pending: Pending) -> None:
        if not outcome.pdf_maker.works and "html" not in self.request.suffixes:
            raise refusal(NO_PDF_MAKER)
        if outcome.pdf_maker.notice:
            self.notices[outcome.pdf_maker.notice] = None
        product = pending.product
        product.pages, product.warnings = outcome.pages, outcome.warnings
        product.missing_characters = outcome.missing_characters
        product.files |= outcome.files
        product.keys = outcome.keys
        product.inventory = outcome.inventory or product.inventory
        self.written += map(plan.in_output, outcome.files)
        if product.kind == TO_SEND:  # a copy of a sheet, so it is not counted
            return
        if outcome.files:
            self.built += 1
        if outcome.files and plan.before.records:
            self.rebuilt.append(plan.in_output(pending.names[0].rpartition(".")[0]))
        if self.progress:
            self.progress(self.built, self.planned)

    def _finish(self, plans: dict[str, OutputPlan], targets: list[Target], known: dict[str, str]) -> dict[str, str]:
        """Write each index and manifest. Returns the files of campaigns that are no longer there."""
        top, gone = plans[""], dict[str, str]()
        for prefix in set(top.before.campaigns) - plans.keys():
            manifest = read_manifest(top.folder / prefix)
            if _has_left(manifest, top.folder / prefix, targets):
                files = manifest.files | {MANIFEST: digest(manifest.encoded())}
                gone |= {f"{prefix}/{name}": sum_ for name, sum_ in files.items()}
                top.after.campaigns.remove(prefix)
        top.after.campaigns = sorted({*top.after.campaigns, *plans} - {""})
        self._tell_of_neighbours(plans)
        for plan in sorted(plans.values(), key=lambda plan: plan is top):
            inner = {
                name: plans[name].after if name in plans else read_manifest(plan.folder / name)
                for name in plan.after.campaigns
            }
            self._close_plan(plan, inner, known)
        return gone

    def _tell_of_neighbours(self, plans: dict[str, OutputPlan]) -> None:
        """When a campaign first joins an output that others have their own folders in."""
        top = plans[""]
        others = [f"{prefix}/" for prefix in top.after.campaigns if prefix not in plans]
        if top.before.title and not top.subjects:
            others.append(top.before.title)
        if others and any(plan.subjects and not plan.before.records for plan in plans.values()):
            notice = f'"{self.folder}" also holds {in_words(others)}. Each keeps its own pages and part of the index.'
            self.notices[notice] = None

    def _close_plan(self, plan: OutputPlan, inner: dict[str, Manifest], known: dict[str, str]) -> None:
        after = plan.after
        for record in after.records.values():
            record.products = {path: product for path, product in record.products.items() if product.files}
        still_shown = {PICTURES + picture for product in after.products.values() for picture in product.pictures}
        still_shown |= {name for product in after.products.values() for name in product.theme_files}
        others_remain = bool(after.records.keys() - plan.subjects.keys())
        after.support = {
            name: sum_
            for name, sum_ in plan.before.support.items()
            if name in still_shown or (others_remain and name.startswith(OWN_FILES))
        } | after.support
        destination = next(iter(plan.destinations.values()), None)
        manifests = {"": after} | {f"{name}/": each for name, each in inner.items()}
        after.index_key = digest(destination.key if destination else tool_digest(), index_key(manifests))
        earlier = plan.before.support.get("index.html", "")
        if after.index_key != plan.before.index_key or not holds(plan.folder / "index.html", earlier):
            # A worker has loaded all that this needs already.
            [(_, html)] = self.pool.run([partial(index_html, after.title, manifests, destination)])
            earlier = self._stage(plan, "index.html", html, known)
        after.support["index.html"] = earlier
        self._stage(plan, MANIFEST, after.encoded(), known)


def _has_left(manifest: Manifest, folder: Path, targets: list[Target]) -> bool:
    """Whether a campaign that was built in `folder` has gone from the folder of campaigns that is being built."""
    parents = {target.among.resolve() for target in targets if target.among}
    if any(exists_as_spelled(parent, folder.name) for parent in parents):
        return False
    return any(recorded_home(record, folder).parent in parents for record in manifest.records.values())


def _refresh_named_foes(target: Target, plan: OutputPlan) -> None:
    """A foe's sheet that was asked for once must not fall behind its file."""
    for name, record in plan.before.records.items() if target.whole else ():
        path = target.campaign.root / record.source
        if name.startswith("foes/") and path in target.campaign.index.files:
            target.named.append(path)


def _place_of(char: str, subject: Subject) -> Location:
    """Where the subject's own file has it, if it does."""
    source = subject.where.source
    lines = ((number, line) for number, line in enumerate(source.lines, 1) if char in line)
    return next((Location(source, number, line.index(char) + 1) for number, line in lines), subject.where)
