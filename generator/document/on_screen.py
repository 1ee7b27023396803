"""What a document gains on a screen: its links, and the one file that a player can be sent."""

import posixpath
from dataclasses import replace
from typing import NamedTuple

from generator.document.documents import Deck, Document
from generator.text.words import say


class Link(NamedTuple):
    label: str
    path: str  # in the output
    address: str  # from the page's own folder, whose name may give a fight away


def links_of(document: Document, has_pdf: bool) -> list[Link]:
    """The index names every fight, so no page that a player may see leads to it."""
    paths = {}
    if document.for_gm:
        paths[say("links.index")] = "index.html"
    if has_pdf:
        paths[say("links.pdf")] = f"{document.path}.pdf"
    if document.to_send:
        paths[say("links.to_send")] = f"{document.to_send}.html"
    folder = posixpath.dirname(f"/{document.path}")
    return [Link(label, path, posixpath.relpath(f"/{path}", folder)) for label, path in paths.items()]


def file_to_send(sheet: Document, cards: Document | None) -> Document:
    """It is made only of what is already that player's to hold."""
    decks = [replace(part, backs="none") for part in (cards.parts if cards else ()) if isinstance(part, Deck)]
    return replace(sheet, path=sheet.to_send, parts=(*sheet.parts, *decks), to_send="")
