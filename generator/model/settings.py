"""Settings that pass from the campaign to each file, and that the command line has the last word on."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from generator.dice.seeded import DEFAULT_SEED
from generator.rules.definitions import Typed

if TYPE_CHECKING:  # the command line imports this module, and `--help` should not wait for themes
    from generator.model.themes.theme import Theme

DOCUMENT_KINDS = ("sheets", "items", "gm", "cards", "hidden", "players", "map", "screen", "draw")
JOB_KINDS = ("packets", "sessions")
SCENES = "scenes"  # to `--only`, every document of a scene
CHOICES = {
    "paper": ("a4", "letter"),
    "ink": ("full", "low"),
    "duplex": ("none", "long", "short"),
    "card_backs": ("auto", "none", "fold"),
    "square_size": ("inch", "25mm"),
    "tokens": ("flat", "standees", "none"),
    "health_style": ("auto", "box", "circles"),
    "units": ("game", "metric"),
    "sheet": ("auto", "brief", "full"),
}
BRING = ("deck", "tents")  # what a brief fight has only if it is asked to

# The folder in which a night comes split for a copy shop, and the files that are made there with its job.
SHOP = "shop"
SHOP_NOTE, PLAIN_PAPER, CARD_STOCK = SHOP_FILES = ("note", "plain-paper", "card-stock")
CARD_KINDS = ("party_cards", "initiative_cards", "item_cards", "portrait_cards", "spare_cards")
# What a print job is made of, in the order that it is printed.
PIECE_KINDS = (
    *("cover", "adventures", "scene_keys", "fight_sheets", "brief_fights", "screen", "off_script", "sheets"),
    *("maps", "secret_maps", "blank_tiles"),
    *CARD_KINDS,
    *("handouts", "tents", "tokens", "ruler", "chits", "slip"),
)
# These are printed together, in the order of the night.
RUN_FROM = ("adventures", "scene_keys", "fight_sheets", "brief_fights")
ON_CARD_STOCK = ("screen", *CARD_KINDS, "tents", "tokens", "ruler", "chits")
# What `leave_out` may name, with the kinds of piece that each stands for.
LEAVE_OUT: dict[str, tuple[str, ...]] = {
    kind: (kind,) for kind in PIECE_KINDS if kind not in ("party_cards", "secret_maps", "brief_fights")
} | {
    "maps": ("maps", "secret_maps", "blank_tiles"),
    "fight_sheets": ("fight_sheets", "brief_fights"),
    "cards": CARD_KINDS,
    "initiative_cards": ("party_cards", "initiative_cards", "spare_cards"),
}


def place_in_a_job(kind: str) -> int:
    return PIECE_KINDS.index(RUN_FROM[0] if kind in RUN_FROM else kind)


@dataclass(frozen=True)
class Settings:
    theme: "Theme"
    seed: int = DEFAULT_SEED
    paper: str = "a4"
    ink: str = "full"
    duplex: str = "none"
    card_backs: str = "auto"
    square_size: str = "inch"
    tokens: str = "flat"
    health_style: str = "auto"
    units: str = "game"
    sheet: str = "auto"
    bring: tuple[str, ...] = ()
    margin: float | None = None  # in millimetres, in place of the theme's
    booklet: bool = False
    leave_out: tuple[str, ...] = ()  # kinds of piece
    unmapped: bool = False
    players_roll: bool = False
    forecast: bool = True
    is_a_draft: bool = field(default=False, repr=False)  # a page of the preview, which waits for no forecast
    cards: tuple[str, ...] | None = None
    house_rules: Mapping[str, Typed] = field(default_factory=dict)
