"""Giving the swimmers on a generated map water to swim in."""

from collections.abc import Sequence

from generator.model.encounter import PARTY
from generator.model.maps.battlemap import COVER, FLOOR, ROUGH, WATER, BattleMap
from generator.model.maps.squares import ALL_ROUND, Square
from generator.play.combatants.combatant import Combatant
from generator.play.maps.movement import Ground, Speeds


def with_water_for(
    swimmers: Sequence[Combatant], everyone: Sequence[Combatant], battle_map: BattleMap, ground: Ground
) -> BattleMap:
    """Each gets a pool, and a channel from it to the nearest of its enemies. Nobody else's square is flooded."""
    on_land = {square for each in everyone if each.at and each not in swimmers for square in each.body.squares}
    under_swimmers = {square for each in swimmers for square in each.body.squares}
    course = set(under_swimmers)
    for swimmer in swimmers:
        enemies = [each.body.corner for each in everyone if each.at and (each.team == PARTY) != (swimmer.team == PARTY)]
        course.update(_way_to_the_nearest(enemies, swimmer.body.corner, ground))
    banks = {near for square in course for near in square.near(ALL_ROUND)}
    flooded = {square for square in (course | banks) - on_land if battle_map.get(square) in (FLOOR, ROUGH, COVER)}
    return battle_map.redrawn(dict.fromkeys(flooded | under_swimmers, WATER))


def _way_to_the_nearest(ends: Sequence[Square], start: Square, ground: Ground) -> list[Square]:
    apart = ground.walk(dict.fromkeys(ends, 0), 1, Speeds(ground.map.width * ground.map.height))
    places = {square: place for place, square in enumerate(apart)}  # nearest first
    way = [start] if start in apart else []
    while way and apart[way[-1]] > 1:
        way.append(min(ground.neighbours(way[-1]), key=lambda square: places.get(square, len(places))))
    return way
