"""A whole document as pages."""

from generator.layout.cards import deck_pages
from generator.layout.cut_outs import cut_out_pages
from generator.layout.paper import Page
from generator.layout.screen import screen_pages
from generator.layout.sheets import flow_pages
from generator.layout.space import AS_MEASURED, Allowance
from generator.layout.tiles import tile_pages
from generator.pages.documents import CutOuts, Deck, Document, Flow, Panels, Tiles


def typeset(document: Document, allowance: Allowance = AS_MEASURED) -> list[Page]:
    pages: list[Page] = []
    for part in document.parts:
        match part:
            case Flow():
                pages += flow_pages(document, part, allowance)
            case Deck():
                pages += deck_pages(document, part, allowance)
            case Panels():
                pages += screen_pages(document, part, allowance)
            case CutOuts():
                pages += cut_out_pages(document, part)
            case Tiles():
                pages += tile_pages(document, part)
    return pages
