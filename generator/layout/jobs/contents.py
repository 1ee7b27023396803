"""Choosing what a print job holds: nothing twice, nothing that is left out, and nothing that is printed already."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from generator.document.documents import Document
from generator.layout.paper.inventory import ItemOnPage, decoded, encoded
from generator.layout.typeset import inventory, typeset
from generator.model.settings import place_in_a_job
from generator.pages.jobs.jobs import Bundle, JobPart, PrintJob


class Chosen(NamedTuple):
    part: JobPart
    source: int  # its place among the bundle's, since a fight may be played twice
    listed: ItemOnPage
    key: str  # in the record of what has been printed

    @property
    def kind(self) -> str:
        return self.listed.job_item.kind


def as_planned(document: Document, pieces_may_move: bool = True) -> JobPart:
    """Without rendering it."""
    return JobPart.of(document, encoded(inventory(document, typeset(document), pieces_may_move, pieces_may_move)))


def chosen_for(job: PrintJob, bundle: Bundle, parts: Mapping[str, JobPart]) -> list[Chosen]:
    """In the order of printing. `parts` are the documents that exist, by path."""
    printed = set(job.printed or ())
    first_source: dict[str, int] = {}
    served = set()
    by_place: dict[object, Chosen] = {}  # a whole page may be offered under several kinds
    for number, source in enumerate(bundle.sources):
        part = parts.get(source.part_path)
        if not part:
            continue
        for listed in decoded(part.inventory):
            kind, key = listed.job_item.kind, listed.job_item.key
            if bundle.table:
                key += f"/{bundle.table}"
            if kind in job.leave_out or kind in source.without:
                continue
            served.add(listed.job_item.serves_as)
            # A fight sheet is written on, so a fight that is played again needs another.
            if first_source.setdefault(key, number) == number or kind == "fight_sheets":
                by_place.setdefault((number, listed.page, listed.job_item.area), Chosen(part, number, listed, key))
    chosen = [each for each in by_place.values() if each.listed.job_item.key not in served]
    # What is new is part of the whole job, and never something that the whole job passed over.
    to_print = (each for each in _with_one_set_of_spares(chosen) if each.key not in printed)
    return sorted(to_print, key=lambda each: place_in_a_job(each.kind))


def _with_one_set_of_spares(chosen: list[Chosen]) -> list[Chosen]:
    """Each deck numbers its own from 1, so only the longest set is used."""
    counts = Counter(each.source for each in chosen if each.kind == "spare_cards")
    longest = max(counts, key=lambda source: counts[source], default=None)
    return [each for each in chosen if each.kind != "spare_cards" or each.source == longest]
