"""Whole documents, before they are divided into pages."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal, NamedTuple

from generator.document.blocks import Block, Frame, Header, Heading
from generator.document.spans import shortened
from generator.model.maps.battlemap import BattleMap
from generator.model.settings import Settings
from generator.model.text import Picture
from generator.model.themes.theme import Theme
from generator.text.words import say

# Workers import this, and have no other use for a game's rules.
if TYPE_CHECKING:
    from generator.rules.game import Game

_LONGEST_GAME_NAME = 40


@dataclass(frozen=True)
class Flow:
    """Blocks that run on from page to page. What is left of a sheet's last page is ruled for notes."""

    kind: Literal["sheet", "cover", "handouts"]
    header: Header | None
    blocks: tuple[Block, ...]
    aim: int = 1  # the number of pages worth tightening the text for
    piece: str = "sheets"  # one of PIECE_KINDS


@dataclass(frozen=True)
class Cover:
    """One page. The first version that fits on it is printed."""

    header: Header
    versions: tuple[tuple[Block, ...], ...]


@dataclass(frozen=True)
class Spread:
    """A fight. If it needs two pages, `run` goes on the first and `foes` on the second, and the rest where it fits."""

    header: Header
    facing_header: Header
    run: tuple[Block, ...]
    distances: tuple[Block, ...]  # printed where there is room, and by the map if they can be
    tables: tuple[Block, ...]  # the game's own, which are the first to move if the page is full
    asides: tuple[Block, ...]  # short sections, such as the loot
    notes: tuple[Block, ...]
    foes: tuple[Frame, ...]
    extras: tuple[Block, ...]  # a heading and what it heads, for room that is left on the second page
    anchor: str  # by which a scene's key points to it
    # Those of `run` that go to the second page sooner than make a third, and what they give way to, to save a second.
    for_beforehand: tuple[Block, ...] = field(default=(), repr=False)
    in_less_room: tuple[Block, ...] = field(default=(), repr=False)


class Bookmark(NamedTuple):
    title: str
    depth: int
    anchor: str


@dataclass(frozen=True)
class Book:
    """Long text in columns. The first of its `title_pages` that fits on one page is printed."""

    title_pages: tuple[tuple[Block, ...], ...]
    blocks: tuple[Block, ...]
    bookmarks: tuple[Bookmark, ...]


@dataclass(frozen=True)
class Handouts:
    frames: tuple[Frame, ...]


@dataclass(frozen=True)
class Card:
    header: Header
    blocks: tuple[Block, ...]
    back: str
    roomy: bool = False  # it may be set larger than a combatant's, which must match its neighbours
    kind: str = "initiative_cards"  # one of PIECE_KINDS
    rest_is_on: Literal["", "stat_block", "sheet"] = ""  # with nowhere to point to, it runs on to further cards
    whose: str = ""  # for the cards that continue it, where its title does not say
    icon: str = ""  # its owner's, for room that is left
    origin: str = ""  # never printed; it tells this card from another that reads alike


@dataclass(frozen=True)
class Deck:
    cards: tuple[Card, ...]
    backs: str  # "none", "fold", or the edge that a duplex printer flips on: "long" or "short"
    caption: str  # in the footer
    spares: tuple[Card, ...] = ()  # as many are printed as fill the last sheet


@dataclass(frozen=True)
class Panel:
    title: Heading
    blocks: tuple[Block, ...]


@dataclass(frozen=True)
class Panels:
    panels: tuple[Panel, ...]
    title: str  # on the players' side


@dataclass(frozen=True)
class Token:
    """It says nothing of its fight, so that one serves a whole night."""

    icon: str
    names: tuple[str, ...]  # its own, and then ever shorter ones
    letter: str  # of a copy, which follows its name
    team: int
    portrait: Picture | None
    footprint: int = 1


class Chit(NamedTuple):
    """A small card or a token, to be drawn for turns."""

    name: str
    text: str
    copy: int  # so that a night has as many of each as its greatest need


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
    chits: tuple[Chit, ...] = ()


@dataclass(frozen=True)
class Tiles:
    map: BattleMap
    square_size: str
    caption: str = ""  # for a part that is laid down later, to say which it is
    public_owner: str = ""  # for such a part, whose document is the GM's and may name a secret
    in_one_piece: bool = False  # as a poster


Part = Flow | Cover | Spread | Book | Handouts | Deck | Panels | CutOuts | Tiles


@dataclass(frozen=True)
class Look:
    paper: str
    low_ink: bool
    accent: str
    theme: Theme
    duplex: str

    @property
    def ornament_colour(self) -> str:
        return self.theme.colours.ink if self.low_ink else self.accent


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
    one_sided: bool = False
    for_gm: bool = False  # the players must not see it
    of_a_scene: bool = False
    numbers_its_pages: bool = False  # as otherwise only a print job does
    to_send: str = ""  # for a player's sheet, the path of the file that holds it with their cards

    @property
    def duplex(self) -> str:
        """The edge that a printer should flip it on, if any."""
        return "none" if self.one_sided else self.look.duplex


def look_of(game: "Game", settings: Settings) -> Look:
    accent = settings.theme.accent or game.accent
    return Look(settings.paper, settings.ink == "low", accent, settings.theme, settings.duplex)


def footer_of(game: "Game", settings: Settings) -> str:
    return say("page.footer", game=shortened(game.name, _LONGEST_GAME_NAME), seed=settings.seed)


def table_document(
    path: str, kind: str, what: str, owner: str, parts: Sequence[Part], game: "Game", settings: Settings
) -> Document:
    """Pieces that lie in front of the players, and so are printed on one side."""
    return Document(
        path=path,
        kind=kind,
        what=what,
        owner=owner,
        reader=say("reader.table"),
        footer=footer_of(game, settings),
        look=look_of(game, settings),
        parts=tuple(parts),
        one_sided=True,
    )


def gm_document(path: str, kind: str, what: str, owner: str, part: Part, game: "Game", settings: Settings) -> Document:
    """Pages that the players must not see."""
    return Document(
        path=path,
        kind=kind,
        what=what,
        owner=owner,
        reader=say("reader.gm"),
        for_gm=True,
        footer=footer_of(game, settings),
        look=look_of(game, settings),
        parts=(part,),
    )
