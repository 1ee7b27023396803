"""Joining finished PDFs into one, without laying anything out again."""

import io
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass


@dataclass(frozen=True)
class PdfPart:
    """One PDF's share of a print job. None among its sides is a blank page."""

    data: bytes
    sides: Sequence[int | None]
    bookmark: str = ""
    group: str = ""  # the bookmark that its own goes under


def merge(parts: Sequence[PdfPart], title: str) -> bytes:
    import pikepdf

    with ExitStack() as stack:
        merged = stack.enter_context(pikepdf.new())
        bookmarks: list[pikepdf.OutlineItem] = []
        for part in parts:
            source = stack.enter_context(pikepdf.open(io.BytesIO(part.data)))
            start = len(merged.pages)
            merged.add_pages_from(source, forms="strip", outlines="ignore")
            for place, side in enumerate(part.sides):
                if side is None:
                    _, _, width, height = map(float, merged.pages[start + place - 1].mediabox)
                    blank = pikepdf.Dictionary(Type=pikepdf.Name.Page, MediaBox=[0, 0, width, height], Resources={})
                    merged.pages.insert(start + place, pikepdf.Page(blank))
            if part.group and (not bookmarks or bookmarks[-1].title != part.group):
                bookmarks.append(pikepdf.OutlineItem(part.group, start))
            if part.bookmark:
                siblings = bookmarks[-1].children if part.group else bookmarks
                siblings.append(pikepdf.OutlineItem(part.bookmark, start))
        with merged.open_outline() as outline:
            outline.root.extend(bookmarks)
        merged.docinfo["/Title"], merged.docinfo["/Creator"] = title, "gmfolio"
        merged.Root.ViewerPreferences = pikepdf.Dictionary(PrintScaling=pikepdf.Name("/None"))
        saved = io.BytesIO()
        merged.save(saved, deterministic_id=True, stream_decode_level=pikepdf.StreamDecodeLevel.none)
    return saved.getvalue()
