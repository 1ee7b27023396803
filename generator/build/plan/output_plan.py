"""One campaign's output folder: what in it is still good, and what must be made again."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from generator.build.options import Request
from generator.build.output.folder import Output, holds
from generator.build.output.kept_warnings import kept_warnings, repeated_warnings
from generator.build.output.manifest import TO_SEND, Manifest, Product, SubjectRecord, tool_digest
from generator.build.output.ownership import objection, records_of, way_home
from generator.build.plan.subjects import Subject, made_from
from generator.build.workers.destination import Destination, templates_key
from generator.build.workers.tasks import Forms, Outcome, Task, bind_job, packed, render_document, write_file_to_send
from generator.core.digests import digest
from generator.core.problems import Problems, collecting
from generator.load.campaign.campaign import Campaign
from generator.load.campaign.targets import Target
from generator.load.themes.templates import read_templates
from generator.load.yaml.files import exists_as_spelled
from generator.model.session import PlayedNight, Session
from generator.model.settings import SHOP, SHOP_FILES
from generator.model.templates import PREVIEWS
from generator.model.text import GREY_PREFIX
from generator.render.html.stylesheet import theme_files
from generator.text.words import say

# Pages are imported only when something has changed, so that a build with nothing to do stays quick.
if TYPE_CHECKING:
    from generator.build.plan.prepare import Prepared
    from generator.document.documents import Document
    from generator.pages.jobs.jobs import PrintJob

_KINDS_WITH_PREVIEWS = ("sheets", "gm", "screen")


@dataclass(frozen=True)
class Pending:
    """A product that has to be made, and how."""

    product: Product
    task: Task
    campaign: Campaign
    names: tuple[str, ...]
    weight: int = 0  # the heaviest are started first


class OutputPlan:
    def __init__(self, prefix: str, before: Manifest, output: Output, request: Request, problems: Problems) -> None:
        self.prefix, self.output, self.request, self.problems = prefix, output, request, problems
        self.folder = output.folder / prefix
        self.before = before
        self.after = Manifest(self.before.title, dict(self.before.records), campaigns=list(self.before.campaigns))
        self.subjects: dict[str, Subject] = {}
        self.destinations: dict[Campaign, Destination] = {}
        self.pending: list[Pending] = []
        self.pending_to_send: list[Pending] = []
        self._jobs: list[tuple[Subject, PrintJob]] = []
        self._homes: dict[Campaign, str] = {}
        self._earlier = self.before.products

    def in_output(self, name: str) -> str:
        return f"{self.prefix}/{name}" if self.prefix else name

    def take(self, target: Target, subjects: list[Subject]) -> None:
        campaign = target.campaign
        own_records = self._claim(campaign, subjects)
        own = read_templates(campaign.folder)
        key = digest(tool_digest(), self.request.browser, templates_key(own))
        self.destinations[campaign] = Destination(Path(), self.folder, own, key, self.request.browser)
        self.after.title = campaign.name or self.after.title
        for subject in subjects:
            other = self.subjects.setdefault(subject.name, subject)
            if other is not subject:
                self.problems.error(
                    subject.where, f"this and {other.where.file} would both be {subject.name}; rename one"
                )
            else:
                with collecting(self.problems):
                    self._plan(subject)
        self._forget_what_is_gone(target, own_records)

    def _claim(self, campaign: Campaign, subjects: list[Subject]) -> set[str]:
        """The names of the campaign's own records. It is refused if it would disturb anyone else's."""
        own = records_of(campaign, self.before.records, self.folder)
        others = {name: record for name, record in self.before.records.items() if name not in own}
        reason = objection(campaign, others, {subject.name for subject in subjects}, self.folder)
        if reason and not campaign.broken:
            self.problems.error(None, reason)
        self._homes[campaign] = way_home(self.folder, campaign.root)
        for name in own & self.after.records.keys():
            self.after.records[name] = self._from(campaign, self.after.records[name])
        return own

    def _from(self, campaign: Campaign, record: SubjectRecord) -> SubjectRecord:
        return replace(record, campaign=campaign.name, home=self._homes[campaign])

    def _forget_what_is_gone(self, target: Target, own_records: set[str]) -> None:
        campaign = target.campaign
        sources = {subject.where.source.name for subject in self.subjects.values() if subject.campaign is campaign}
        for name in (own_records & self.after.records.keys()) - self.subjects.keys():
            source = self.after.records[name].source
            is_gone = not exists_as_spelled(campaign.root, source) or (target.whole and source in sources)
            # A loose file says nothing about what else there should be.
            if is_gone and (campaign.file or target.whole) and not name.startswith("blank/"):
                del self.after.records[name]

    def _is_whole(self, product: Product, path: str) -> bool:
        """A missing font may have been installed since, so a product that lacked one is made again."""
        return not (self.request.force or product.missing_characters) and all(
            name in product.files and holds(self.folder / name, product.files[name])
            for name in (*self._names(product, path), *(name for name in product.extras if name in product.files))
        )

    def _names(self, product: Product, path: str) -> tuple[str, ...]:
        suffixes = self.request.suffixes_of(product)
        names = tuple(f"{path}.{suffix}" for suffix in suffixes)
        return (*names, product.preview) if product.preview and "pdf" in suffixes else names

    def _plan(self, subject: Subject) -> None:
        request = self.request
        key = digest(self.destinations[subject.campaign].key, repr(subject), *request.suffixes, *request.kinds)
        record = self.before.records.get(subject.name)
        if isinstance(subject.model, PlayedNight):
            self._keep_as_it_was(subject, subject.model, record)
            return
        if (
            record
            and record.key == key
            and all(p in record.products and self._is_whole(record.products[p], p) for p in record.wanted)
        ):
            self.problems.add(*repeated_warnings(record.warnings, subject.campaign.folder))
            self.after.records[subject.name] = self._from(subject.campaign, record)
            return
        from generator.build.plan.prepare import prepare

        own = Problems()
        with collecting(own):
            prepared = prepare(subject, own)
        self.problems.add(*own)
        if not own.errors_seen:
            campaign = subject.campaign
            record = SubjectRecord(
                key, campaign.name, subject.where.source.name, self._homes[campaign], kept_warnings(own)
            )
            record.is_over = subject.is_cleared
            if isinstance(night := subject.model, Session):
                record.day, record.made_from = str(night.day or ""), made_from(night)
            self.after.records[subject.name] = record
            self._schedule(subject, prepared, record)

    def _keep_as_it_was(self, subject: Subject, night: PlayedNight, earlier: SubjectRecord | None) -> None:
        """With no key, it is planned afresh if it is ever to be played again."""
        record = self._from(subject.campaign, earlier or SubjectRecord("", "", "", ""))
        self.after.records[subject.name] = replace(
            record,
            key="",
            source=subject.where.source.name,
            warnings=[],
            wanted=[],
            programme=[],
            night=night.name,
            day=str(night.day or ""),
            is_over=True,
        )

    def _schedule(self, subject: Subject, prepared: "Prepared", record: SubjectRecord) -> None:
        campaign = subject.campaign
        for document in prepared.documents:
            contents = repr(document)
            product = _product(document, contents, campaign, self.destinations[campaign].key)
            if document.kind in _KINDS_WITH_PREVIEWS:
                product.preview = _preview_name(product.key)
            if self._must_make(record, document.path, product):
                task = packed(partial(render_document, document, self._forms(document.path, product)))
                names = self._names(product, document.path)
                self.pending.append(Pending(product, task, campaign, names, weight=len(contents)))
        for document in prepared.to_send:
            product = _product(document, repr(document), campaign, self.destinations[campaign].key)
            product.kind = TO_SEND
            if self._must_make(record, document.path, product):
                task = packed(partial(write_file_to_send, document))
                self.pending_to_send.append(Pending(product, task, campaign, self._names(product, document.path)))
        self._jobs += [(subject, job) for job in prepared.jobs]
        if nights := [job for job in prepared.jobs if job.posters is not None]:
            sources = (source for job in nights for bundle in job.bundles for source in bundle.sources)
            record.night, record.programme = nights[0].name, list(dict.fromkeys(source.path for source in sources))

    def _forms(self, path: str, product: Product) -> Forms:
        """A page links to its PDF, so one that was written without it is written again."""
        suffixes = self.request.suffixes
        html = "html" in suffixes or f"{path}.html" in product.files
        return Forms(html, "pdf" in suffixes, product.preview, keeps_a_pdf=f"{path}.pdf" in product.files)

    def _must_make(self, record: SubjectRecord, path: str, product: Product) -> bool:
        """What was not asked for is kept while it is still true, and dropped once it is not."""
        earlier = self._earlier.get(path)
        current = earlier if earlier and earlier.key == product.key else None
        wanted = self.request.asks_for(product) and bool(self.request.suffixes_of(product))
        if wanted:
            record.wanted.append(path)
        if current and (not wanted or self._is_whole(current, path)):
            record.products[path] = current
            return False
        if wanted:
            if current:  # its other format, which stays
                product.files, product.inventory = dict(current.files), current.inventory
            record.products[path] = product
        return wanted

    def pending_jobs(self) -> Iterator[Pending]:
        """These need the page counts of the finished documents."""
        products = self.after.products
        for subject, job in self._jobs:
            from generator.pages.jobs.jobs import JobPart

            paths = dict.fromkeys(source.path for bundle in job.bundles for source in bundle.sources)
            taken = {path: products[path] for path in paths if path in products}
            if job.kind in self.request.kinds:
                taken = {path: each for path, each in taken.items() if self.request.asks_for(each)}
            parts = {
                path: JobPart(path, each.what, each.owner, each.reader, each.for_gm, each.inventory)
                for path, each in taken.items()
            }
            part_keys = (f"{each.key} {each.warnings} {each.missing_characters}" for each in taken.values())
            key = digest(self.destinations[subject.campaign].key, repr(job), *part_keys)
            product = Product(key, job.kind, job.what, job.name, say("reader.gm"), one_sided=False, for_gm=True)
            product.is_what_is_new = job.printed is not None
            if job.posters is not None:
                product.preview = _preview_name(key)
                product.extras = [f"{job.path}/{SHOP}/{name}.pdf" for name in SHOP_FILES]
            if parts and self._must_make(self.after.records[subject.name], job.path, product):
                task = partial(bind_job, job, parts, product.preview)
                names = (*self._names(product, job.path), *product.extras)
                yield Pending(product, task, subject.campaign, names, weight=len(parts))

    def task_for(self, pending: Pending) -> Callable[[], Outcome]:
        destination = replace(self.destinations[pending.campaign], staging=self.output.staging)
        return partial(pending.task, destination)

    def wanted(self) -> Iterator[tuple[Subject, Product]]:
        for name, subject in self.subjects.items():
            record = self.after.records[name]
            yield from ((subject, product) for path in record.wanted if (product := record.products.get(path)))


def _product(document: "Document", contents: str, campaign: Campaign, destination_key: str) -> Product:
    prefix = GREY_PREFIX if document.look.low_ink else ""
    return Product(
        key=digest(destination_key, contents),
        kind=document.kind,
        what=document.what,
        owner=document.owner,
        reader=document.reader,
        one_sided=document.one_sided,
        for_gm=document.for_gm,
        of_a_scene=document.of_a_scene,
        pictures=[prefix + asset for asset in _pictures_in(document, contents, campaign)],
        theme_files=list(theme_files(document.look.theme)),
    )


def _preview_name(key: str) -> str:
    return f"{PREVIEWS}{key}.jpg"


def _pictures_in(document: "Document", contents: str, campaign: Campaign) -> list[str]:
    assets = sorted(asset for asset in campaign.pictures.assets if asset in contents)
    if campaign.pictures.of_maps:
        from generator.layout.pieces.cuttings import cuttings_of

        assets += [cutting.asset for cutting in cuttings_of(document)]
    return assets
