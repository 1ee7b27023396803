"""Whole documents, before they are divided into pages."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from generator.model.battlemap import BattleMap
from generator.model.settings import Settings
from generator.model.text import Picture
from generator.model.theme import Theme
from generator.pages.blocks import Block, Header, Heading
from generator.pages.spans import shortened
from generator.rules.game import Game
from generator.words import say

_LONGEST_GAME_NAME = 40


@dataclass(frozen=True)
class Flow:
    """Blocks that run on from page to page. What is left of a sheet's last page is ruled for notes."""

    kind: Literal["sheet", "cover", "handouts"]
    header: Header | None
    blocks: tuple[Block, ...]
    aim: int = 1  # the number of pages worth tightening the text for


@dataclass(frozen=True)
class Card:
    header: Header
    blocks: tuple[Block, ...]
    back: str
    roomy: bool = False  # it may be set larger than a combatant's, which must match its neighbours


@dataclass(frozen=True)
class Deck:
    cards: tuple[Card, ...]
    backs: str  # "none", "fold", or the edge that a duplex printer flips on: "long" or "short"
    caption: str  # in the footer
    spares: tuple[Card, ...] = ()  # at least one is printed, and more to fill the last sheet


@dataclass(frozen=True)
class Panel:
    title: Heading
    blocks: tuple[Block, ...]


@dataclass(frozen=True)
class Panels:
    panels: tuple[Panel, ...]


@dataclass(frozen=True)
class Token:
    mark: str
    name: str
    letter: str  # of a copy, which follows its name
    team: int
    portrait: Picture | None


class RulerSquare(NamedTuple):
    distance: str
    band: str


@dataclass(frozen=True)
class CutOuts:
    square_size: str
    tents: tuple[Token, ...] = ()
    flat: tuple[Token, ...] = ()
    standees: tuple[Token, ...] = ()
    ruler: tuple[RulerSquare, ...] = ()


@dataclass(frozen=True)
class Tiles:
    map: BattleMap
    square_size: str


Part = Flow | Deck | Panels | CutOuts | Tiles


@dataclass(frozen=True)
class Look:
    paper: str
    low_ink: bool
    accent: str
    theme: Theme


@dataclass(frozen=True, kw_only=True)
class Document:
    path: str  # in the output, with no suffix
    kind: str
    what: str
    owner: str
    reader: str  # who gets these pages
    footer: str
    look: Look
    parts: tuple[Part, ...]
    handling: str = ""  # what to cut or fold
    one_sided: bool = False
    for_gm: bool = False  # the players must not see it


def look_of(game: Game, settings: Settings) -> Look:
    return Look(settings.paper, settings.ink == "low", settings.theme.accent or game.accent, settings.theme)


def footer_of(game: Game, settings: Settings) -> str:
    return say("page.footer", game=shortened(game.name, _LONGEST_GAME_NAME), seed=settings.seed)
