"""What a document gains on a screen: its links, and the one file that a player can be sent."""

from dataclasses import replace
from typing import NamedTuple

from generator.pages.documents import Deck, Document
from generator.words import say


class Link(NamedTuple):
    label: str
    path: str  # in the output


def links_of(document: Document, has_pdf: bool) -> list[Link]:
    """The index names every fight, so no page that a player may see leads to it."""
    links = []
    if document.for_gm:
        links.append(Link(say("links.index"), "index.html"))
    if has_pdf:
        links.append(Link(say("links.pdf"), f"{document.path}.pdf"))
    if document.to_send:
        links.append(Link(say("links.to_send"), f"{document.to_send}.html"))
    return links


def file_to_send(sheet: Document, cards: Document | None) -> Document:
    """It is made only of what is already that player's to hold."""
    decks = [replace(part, backs="none") for part in (cards.parts if cards else ()) if isinstance(part, Deck)]
    return replace(sheet, path=sheet.to_send, parts=(*sheet.parts, *decks), to_send="")
