"""Pieces that the GM holds back, and puts on the table when the players find them."""

from dataclasses import replace

from generator.document.documents import Document, Part, Tiles
from generator.pages.kit.public import PublicPlace, people_with_cards, public_fight, public_scene, tokens_of
from generator.pages.kit.table_kit import counters, for_the_table, one_sided_deck
from generator.pages.scenes.people import portrait_card
from generator.pages.sheets.cards import loot_cards
from generator.pages.wording.terms import fight_name, scene_name
from generator.play.fights.fight import Fight
from generator.play.maps.secret_doors import PlayersMaps
from generator.play.scenes.scene import RolledScene
from generator.text.words import say


def hidden_in_a_fight(fight: Fight, path: str) -> Document | None:
    """Tents and tokens for those whom the players have not met yet, and the ground behind secret doors."""
    place, tokens = public_fight(fight), tokens_of(fight, unseen=True)
    tiles = _secret_tiles(fight.players_maps, place)
    parts = [replace(counters(place, tokens), tents=tokens), *tiles] if tokens else tiles
    if not parts:
        return None
    what = say("document.hidden_with_map") if tiles else say("document.hidden")
    return _held_back(for_the_table(place, path, "hidden", what, parts), fight_name(fight))


def hidden_in_a_scene(rolled: RolledScene, path: str) -> Document | None:
    """Cards of loot, and the ground and the people behind secret doors."""
    place = public_scene(rolled)
    cards = list(loot_cards(rolled.all_finds, place.rules, place.name))
    cards += [portrait_card(person, place.rules, place.name) for person in people_with_cards(rolled, unseen=True)]
    parts = one_sided_deck(place, cards) + _secret_tiles(rolled.players_maps, place)
    if not parts:
        return None
    document = for_the_table(place, path, "hidden", say("document.to_be_found"), parts)
    return _held_back(document, scene_name(rolled.scene))


def _secret_tiles(maps: PlayersMaps | None, place: PublicPlace) -> list[Part]:
    parts, square_size = maps.secret if maps else (), place.settings.square_size
    return [Tiles(part.map, square_size, say("map.behind", square=part.door), place.name) for part in parts]


def _held_back(document: Document, owner: str) -> Document:
    return replace(document, owner=owner, reader=say("reader.gm"), for_gm=True)
