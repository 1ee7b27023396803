"""What a fight or a scene puts on the table: handouts, price lists, cards of people, tents, the map and tokens."""

from collections.abc import Sequence
from dataclasses import replace

from generator.document import documents
from generator.formula.figure import Missing
from generator.formula.values import shown
from generator.model.maps.battlemap import BattleMap
from generator.model.session import Screen
from generator.pages.handouts import handout_frames
from generator.pages.kit.public import PublicPlace
from generator.pages.scenes.people import portrait_card
from generator.pages.scenes.shops import price_lists
from generator.pages.wording.terms import length_words
from generator.play.figures.game_figures import GameFigures
from generator.rules.distance import SQUARES
from generator.text.words import say

_RULER_SQUARES = 21


def players_pages(place: PublicPlace, path: str) -> documents.Document | None:
    frames = handout_frames(place.handouts, place.name, place.players, place.rules)
    frames += price_lists(place.shops, place.name, place.rules)
    parts: list[documents.Part] = [documents.Handouts(tuple(frames))] if frames else []
    parts += one_sided_deck(place, [portrait_card(person, place.rules, place.name) for person in place.people])
    if place.tokens:
        parts.append(documents.CutOuts(place.settings.square_size, tents=place.tokens))
    if place.is_a_scene:
        what = say("document.handouts")
    else:
        what = say("document.handouts_and_tents" if frames else "document.tents")
    return for_the_table(place, path, "players", what, parts) if parts else None


def map_pages(place: PublicPlace, path: str) -> documents.Document | None:
    pieces = counters(place, place.tokens)
    parts: list[documents.Part] = [documents.Tiles(place.map, pieces.square_size)] if place.map else []
    if pieces.flat or pieces.standees:
        parts.append(replace(pieces, ruler=_ruler(place.rules)))
    if place.is_a_scene:
        what = say("piece.maps")
    elif place.map:
        what = say("document.map_and_tokens")
    else:
        what = say("document.tokens")
    return for_the_table(place, path, "map", what, parts) if parts else None


def grid_pages(grid: BattleMap, screen: Screen, path: str) -> documents.Document:
    """One blank grid for all of a night's fights."""
    name, tiles = say("document.grid"), documents.Tiles(grid, screen.settings.square_size)
    return documents.table_document(path, "map", name, name, [tiles], screen.game, screen.settings)


def for_the_table(
    place: PublicPlace, path: str, kind: str, what: str, parts: Sequence[documents.Part]
) -> documents.Document:
    document = documents.table_document(path, kind, what, place.name, parts, place.rules.game, place.settings)
    return replace(document, of_a_scene=place.is_a_scene)


def one_sided_deck(place: PublicPlace, cards: Sequence[documents.Card]) -> list[documents.Part]:
    """They go with handouts and tiles, which are printed on one side."""
    backs = "fold" if place.settings.card_backs == "fold" else "none"
    return [documents.Deck(tuple(cards), backs, say("deck.items_footer"))] if cards else []


def counters(place: PublicPlace, tokens: tuple[documents.Token, ...]) -> documents.CutOuts:
    """Tokens or standees, unless the fight is played with no map at all."""
    settings = place.settings
    if settings.tokens == "none" or (settings.unmapped and not place.map):
        return documents.CutOuts(settings.square_size)
    if settings.tokens == "standees":
        return documents.CutOuts(settings.square_size, standees=tokens)
    return documents.CutOuts(settings.square_size, flat=tokens)


def _ruler(rules: GameFigures) -> tuple[documents.RulerSquare, ...]:
    squares = []
    for count in range(1, _RULER_SQUARES + 1):
        distance = rules.length_of(count)
        band = rules.range_band(distance).value
        length = "" if rules.game.unit == SQUARES else length_words(distance, rules)
        squares.append(documents.RulerSquare(length, "" if isinstance(band, Missing) else shown(band)))
    return tuple(squares)
