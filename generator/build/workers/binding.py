"""Making one print job from its finished documents."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from generator.build.workers.destination import Destination
from generator.build.workers.documents import FinishedDocument, as_pdf, labels_pdf
from generator.layout.jobs.binding import Side, bound, contents_of
from generator.layout.jobs.contents import chosen_for
from generator.layout.jobs.imposition import LABELS, Imposed, LabelSheet, imposed
from generator.pages.jobs.cover import Content, cover, name_of
from generator.pages.jobs.jobs import Bundle, JobPart, PrintJob, with_page_numbers
from generator.render.jobs.impose import Bookmark, impose
from generator.text.words import say

_TRIES_TO_NUMBER = 3


def bind(job: PrintJob, parts: Mapping[str, JobPart], destination: Destination) -> FinishedDocument:
    whole, labels = FinishedDocument(""), LabelSheet(job)
    sides: list[Imposed] = []
    bookmarks: list[Bookmark] = []
    made: dict[str, bytes] = {}
    for bundle in job.bundles:
        cover_path = f"{job.path}#{bundle.table}"
        own_sides, front, keys = _with_keys_numbered(job, bundle, parts, cover_path, destination)
        made |= {cover_path: front.pdf} | keys
        whole.warnings += front.warnings
        whole.missing_characters += front.missing_characters
        bookmarks += _bookmarks(contents_of(own_sides), len(sides), has_cover=bool(front.pages))
        sides += imposed(own_sides, bundle.table, job, labels)
    made[LABELS] = labels_pdf(labels.pages(), cover(job, job.bundles[0], (), 0), destination)

    def read(path: str) -> bytes:
        return made[path] if path in made else destination.read(f"{path}.pdf")

    return replace(whole, pdf=impose(sides, read, bookmarks, job.name, job.look), pages=len(sides))


def _with_keys_numbered(
    job: PrintJob, bundle: Bundle, parts: Mapping[str, JobPart], cover_path: str, destination: Destination
) -> tuple[list[Side], FinishedDocument, dict[str, bytes]]:
    """Each scene's key is set again with the pages of its fights. If that changes its length, they move."""
    numbered, keys = dict(parts), {}
    for _ in range(_TRIES_TO_NUMBER):
        sides, front = _with_cover(job, bundle, numbered, cover_path, destination)
        contents, is_settled = contents_of(sides), True
        sheets = (content for content in reversed(contents) if content.kind == "fight_sheets")
        pages = {bundle.sources[content.source].fight: content.pages[0] for content in sheets}
        for content in contents:
            key = bundle.sources[content.source].scene_key
            if content.kind == "scene_keys" and key and (with_pages := with_page_numbers(key, pages)) != key:
                finished = as_pdf(with_pages, destination)
                keys[key.path] = finished.pdf
                numbered[key.path] = replace(parts[key.path], inventory=finished.inventory)
                is_settled &= finished.pages == len(content.pages)
        if is_settled:
            return sides, front, keys
    return *_with_cover(job, bundle, parts, cover_path, destination), {}


def _with_cover(
    job: PrintJob, bundle: Bundle, parts: Mapping[str, JobPart], cover_path: str, destination: Destination
) -> tuple[list[Side], FinishedDocument]:
    """A cover is one page, unless a campaign's own CSS makes it more. A job with nothing else has one regardless."""
    chosen = chosen_for(job, bundle, parts)
    if "cover" in job.leave_out and (sides := bound(chosen, cover_path, 0, job.look)):
        return sides, FinishedDocument("")

    def attempt(cover_pages: int) -> tuple[list[Side], FinishedDocument]:
        sides = bound(chosen, cover_path, cover_pages, job.look)
        return sides, as_pdf(cover(job, bundle, contents_of(sides), len(sides)), destination)

    sides, front = attempt(cover_pages=1)
    return (sides, front) if front.pages == 1 else attempt(front.pages)


def _bookmarks(contents: Sequence[Content], pages_before: int, has_cover: bool) -> list[Bookmark]:
    bookmarks = [Bookmark(say("document.cover"), pages_before)] if has_cover else []
    for content in contents:
        page = pages_before + content.pages[0] - 1
        if content.is_ganged:
            bookmarks.append(Bookmark(name_of(content), page, say("stamp.cut_outs")))
        else:
            owner = content.parts[0].owner if content.kind in ("scene_keys", "fight_sheets", "sheets", "maps") else ""
            bookmarks.append(Bookmark(name_of(content), page, owner))
    return bookmarks
