"""`gmfolio printed`: recording what some nights' print jobs hold."""

from collections.abc import Mapping
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from generator.build.options import forced_settings
from generator.build.output.editions import Editions
from generator.build.plan.prepare import prepare
from generator.build.plan.subjects import Subject, made_from, subjects_of
from generator.core.problems import Problems, collecting
from generator.document.documents import Document
from generator.editing.changes import Change, changing
from generator.layout.jobs.contents import as_planned, chosen_for
from generator.load.campaign.targets import Target
from generator.load.nights.printed_record import PRINTED, printed_record, read_printed
from generator.load.yaml.files import Folder, Paths, as_paths
from generator.model.session import PlayedNight, Session
from generator.pages.jobs.jobs import PrintJob
from generator.upgrade.opening import open_targets


@dataclass
class Recorded:
    """For one campaign."""

    file: Path
    nights: list[str] = field(default_factory=list)
    keys: set[str] = field(default_factory=set)
    remarks: list[str] = field(default_factory=list)


def record_printed(paths: Paths, **settings: str | int | None) -> list[Recorded]:
    """Raises Refused, with every record as it was, on any error."""
    given, forced = as_paths(paths), forced_settings(settings)
    # In one order, so that two commands never each wait for the other.
    roots = sorted({target.campaign.root.resolve() for target in open_targets(given, Problems(), forced)})
    with ExitStack() as locks:
        changes = {root: locks.enter_context(changing(root, "printed")) for root in roots}
        records = _records(given, forced)
        for recorded in records:
            add_to_the_record(changes[recorded.file.parent.resolve()], recorded.keys)
    return records


def add_to_the_record(change: Change, keys: set[str]) -> None:
    change.read(change.root / PRINTED)
    folder = Folder(change.root, Problems())
    earlier = read_printed(folder) or ()
    folder.problems.refuse_if_any()
    change.write(change.root / PRINTED, printed_record(keys.union(earlier)).encode())


def _records(paths: list[Path], forced: Mapping[str, Any]) -> list[Recorded]:
    problems = Problems()
    records = [_recorded(target, forced, problems) for target in open_targets(paths, problems, forced)]
    if not any(each.nights for each in records) and not problems.errors_seen:
        otherwise = "there is no night there to record; name a file in sessions/, or a campaign that has one"
        problems.error(None, " ".join(remark for each in records for remark in each.remarks) or otherwise)
    problems.refuse_if_any()
    return [each for each in records if each.nights]


def _recorded(target: Target, forced: Mapping[str, Any], problems: Problems) -> Recorded:
    """What is on paper is the job that the GM had, and only failing that the one that the files would give now."""
    recorded, editions = Recorded(target.campaign.root / PRINTED), Editions(target.campaign.root, forced)
    subjects, printed, never_built = subjects_of(target), read_printed(target.campaign.folder) or (), []
    for subject in subjects:
        if not isinstance(night := subject.model, Session | PlayedNight):
            continue
        name = night.name if isinstance(night, PlayedNight) else night.screen.name
        if edition := editions.last_opened(subject.name, printed) or editions.last_built(subject.name):
            recorded.keys.update(edition.keys)
            if isinstance(night, Session) and edition.made_from != made_from(night):
                how = "opened" if edition.opened_at else "built"
                remark = f"The files have changed since the job for {name} was {how}. It is recorded as it was then"
                recorded.remarks.append(f"{remark}, so those changes will be in new.pdf.")
        elif isinstance(night, Session):
            never_built.append(subject)
            recorded.remarks.append(f"No job was found for {name}, so it is recorded as its files now stand.")
        else:
            recorded.remarks.append(f"{name} has been played, and its job is gone, so it cannot be recorded.")
            continue
        recorded.nights.append(name)
    recorded.keys |= _keys_as_they_stand(never_built, subjects, problems) if never_built else set()
    return recorded


def _keys_as_they_stand(nights: list[Subject], subjects: list[Subject], problems: Problems) -> set[str]:
    documents: dict[str, Document] = {}
    jobs = []
    for subject in subjects:
        with collecting(problems):
            prepared = prepare(subject, problems)
            documents |= {document.path: document for document in prepared.documents}
            jobs += [job for job in prepared.jobs if job.posters is not None and subject in nights]
    return {key for job in jobs for key in _keys_in(job, documents)}


def _keys_in(job: PrintJob, documents: dict[str, Document]) -> set[str]:
    """Only rendering tells whether a page's pieces can be moved, so they are recorded both singly and as a page."""
    keys: set[str] = set()
    for bundle in job.bundles:
        taken = [source.document or documents[source.path] for source in bundle.sources if source.path in documents]
        for movable in (True, False):
            parts = {document.path: as_planned(document, movable) for document in taken}
            keys |= {chosen.key for chosen in chosen_for(job, bundle, parts)}
    return keys
