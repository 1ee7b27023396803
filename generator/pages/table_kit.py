"""What goes on the table: handouts, tents, the map and tokens.

Everything here but `hidden_pieces` is for the players' eyes, and is built only from what they may see.
"""

from collections.abc import Iterable
from dataclasses import replace

from generator.formula.figure import Missing, shown
from generator.model.battlemap import BattleMap
from generator.model.encounter import PARTY
from generator.model.session import Screen
from generator.pages.documents import CutOuts, Document, Handouts, Part, RulerSquare, Tiles, Token, footer_of, look_of
from generator.pages.handouts import handout_frames
from generator.pages.lengths import length_words
from generator.pages.wording import fight_name, public_fight_name
from generator.play.combatant import Combatant
from generator.play.fight import Fight
from generator.play.game_figures import GameFigures
from generator.play.maps.secret_doors import PlayersMaps
from generator.rules.distance import SQUARES
from generator.words import say

_RULER_SQUARES = 21


def players_pages(fight: Fight, path: str) -> Document | None:
    handouts = handout_frames(fight.encounter.handouts, public_fight_name(fight), len(fight.players))
    parts: list[Part] = [Handouts(tuple(handouts))] if handouts else []
    if tents := _tokens(fight, unseen=False):
        parts.append(CutOuts(fight.encounter.settings.square_size, tents=tents))
    what = say("document.handouts_and_tents") if handouts else say("document.tents")
    return _for_the_table(fight, path, "players", what, say("handling.tents"), parts) if parts else None


def map_pages(fight: Fight, path: str) -> Document | None:
    maps, counters = fight.players_maps, _counters(fight, _tokens(fight, unseen=False))
    parts: list[Part] = [Tiles(maps.open, counters.square_size)] if maps else []
    if counters.flat or counters.standees:
        parts.append(replace(counters, ruler=_ruler(fight.rules)))
    if maps:
        return _for_the_table(fight, path, "map", say("document.map_and_tokens"), say("handling.map"), parts)
    return _for_the_table(fight, path, "map", say("document.tokens"), say("handling.tokens"), parts) if parts else None


def grid_pages(grid: BattleMap, screen: Screen, path: str) -> Document:
    """One blank grid for all of a night's fights."""
    return Document(
        path=path,
        kind="map",
        what=say("document.grid"),
        owner=say("document.grid"),
        reader=say("reader.table"),
        footer=footer_of(screen.game, screen.settings),
        look=look_of(screen.game, screen.settings),
        parts=(Tiles(grid, screen.settings.square_size),),
        handling=say("handling.tiles"),
        one_sided=True,
    )


def hidden_pieces(fight: Fight, path: str) -> Document | None:
    """Tents and tokens for those whom the players have not met yet, and the ground behind secret doors."""
    tokens = _tokens(fight, unseen=True)
    tiles = secret_tiles(fight.players_maps, public_fight_name(fight), fight.encounter.settings.square_size)
    parts = [replace(_counters(fight, tokens), tents=tokens), *tiles] if tokens else tiles
    if not parts:
        return None
    what = say("document.hidden_with_map") if tiles else say("document.hidden")
    document = _for_the_table(fight, path, "hidden", what, say("handling.hidden"), parts)
    return replace(document, owner=fight_name(fight), reader=say("reader.gm"), for_gm=True)


def secret_tiles(maps: PlayersMaps | None, owner: str, square_size: str) -> list[Part]:
    parts = maps.secret if maps else ()
    return [Tiles(part.map, square_size, say("map.behind", square=part.door), owner) for part in parts]


def _for_the_table(fight: Fight, path: str, kind: str, what: str, handling: str, parts: Iterable[Part]) -> Document:
    encounter = fight.encounter
    return Document(
        path=path,
        kind=kind,
        what=what,
        owner=public_fight_name(fight),
        reader=say("reader.table"),
        footer=footer_of(fight.game, encounter.settings),
        look=look_of(fight.game, encounter.settings),
        parts=tuple(parts),
        handling=handling,
        one_sided=True,
    )


def _tokens(fight: Fight, unseen: bool) -> tuple[Token, ...]:
    """In order of name, which gives nothing away."""

    def by_name(combatant: Combatant) -> tuple[object, ...]:
        return not combatant.entry.player, combatant.character.name, len(combatant.letter), combatant.letter

    def token(each: Combatant) -> Token:
        fight_named = "" if each.team == PARTY else public_fight_name(fight)
        name, portrait = each.character.name, each.character.portrait
        return Token(each.mark, name, each.letter, teams.index(each.team), portrait, fight_named, each.footprint)

    teams = fight.teams
    return tuple(token(each) for each in sorted(fight.combatants, key=by_name) if each.unseen == unseen)


def _counters(fight: Fight, tokens: tuple[Token, ...]) -> CutOuts:
    """Tokens or standees, unless the fight is played with no map at all."""
    settings = fight.encounter.settings
    if settings.tokens == "none" or (settings.unmapped and not fight.encounter.map):
        return CutOuts(settings.square_size)
    if settings.tokens == "standees":
        return CutOuts(settings.square_size, standees=tokens)
    return CutOuts(settings.square_size, flat=tokens)


def _ruler(rules: GameFigures) -> tuple[RulerSquare, ...]:
    squares = []
    for count in range(1, _RULER_SQUARES + 1):
        distance = rules.length_of(count)
        band = rules.range_band(distance).value
        length = "" if rules.game.unit == SQUARES else length_words(distance, rules)
        squares.append(RulerSquare(length, "" if isinstance(band, Missing) else shown(band)))
    return tuple(squares)
