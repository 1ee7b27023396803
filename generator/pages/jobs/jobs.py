"""What a print job is asked to hold."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, NamedTuple

from generator.document.blocks import Block, Columns, Paragraph
from generator.document.documents import Document, Flow, Look, footer_of, look_of
from generator.model.settings import Settings
from generator.pages.wording.messages import sentence

# Workers import this, and have no other use for a game's rules.
if TYPE_CHECKING:
    from generator.play.fights.fight import Fight
    from generator.rules.game import Game

_ONLY_FOR_A_FIGHT = ("party_cards", "initiative_cards", "spare_cards", "tents")
_ONLY_FOR_A_FIGHT_OR_A_MAP = ("tokens", "ruler")


class JobSource(NamedTuple):
    """A document that a job takes, if it exists, less some kinds of piece."""

    path: str
    without: tuple[str, ...] = ()
    fight: str = ""  # the key of the booking that it belongs to
    scene_key: Document | None = None  # if it names fights, since the job then sets it again with their pages


@dataclass(frozen=True)
class Bundle:
    """All the paper for one table, behind one cover."""

    table: int  # 0 unless the night has variants
    sources: tuple[JobSource, ...]
    unseen: tuple[str, ...]  # those whose tents and tokens must be kept out of sight


@dataclass(frozen=True)
class PrintJob:
    path: str
    kind: str
    what: str
    name: str
    footer: str
    look: Look
    bundles: tuple[Bundle, ...]
    leave_out: tuple[str, ...]
    attribution: str
    printed: tuple[str, ...] | None = None  # with these keys, it holds only what is not among them


def print_job(
    path: str, kind: str, what: str, name: str, game: "Game", settings: Settings, bundles: Iterable[Bundle]
) -> PrintJob:
    look, footer = look_of(game, settings), footer_of(game, settings)
    return PrintJob(path, kind, what, name, footer, look, tuple(bundles), settings.leave_out, game.attribution)


def needless_in(fight: "Fight") -> tuple[str, ...]:
    """The kinds of piece that an encounter has no use for."""
    if fight.has_foes:
        # Turns are drawn in advance, unless the table wants to draw its own.
        chits = () if fight.encounter.settings.players_roll else ("chits",)
        return chits if fight.players else (*chits, "spare_cards")
    return _ONLY_FOR_A_FIGHT if fight.encounter.map else _ONLY_FOR_A_FIGHT + _ONLY_FOR_A_FIGHT_OR_A_MAP


def unseen_in(fights: Iterable["Fight"]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(each.name for fight in fights for each in fight.combatants if each.unseen))


@dataclass(frozen=True)
class JobPart:
    """A finished document, as a print job needs to know it."""

    path: str
    what: str
    owner: str
    reader: str
    for_gm: bool
    inventory: str  # see layout/paper/inventory.py


def with_page_numbers(key: Document, pages: Mapping[str, int]) -> Document:
    """A scene's key as a job has it. `pages` are those of its fights, by the keys of their bookings."""

    def numbered(block: Block) -> Block:
        if isinstance(block, Columns):
            return replace(block, blocks=tuple(map(numbered, block.blocks)))
        if isinstance(block, Paragraph) and block.fight in pages:
            return replace(block, text=sentence("scene.on_page", text=block.text, page=pages[block.fight]))
        return block

    flows = (part for part in key.parts if isinstance(part, Flow))
    return replace(key, parts=tuple(replace(flow, blocks=tuple(map(numbered, flow.blocks))) for flow in flows))
