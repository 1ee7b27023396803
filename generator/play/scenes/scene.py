"""A scene with everything rolled, and its exits worked out."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from generator.core.problems import Problems
from generator.dice.seeded import Roller
from generator.model.maps.squares import Square
from generator.model.scene import Person, Room, Scene, Shop, Ware
from generator.play.fights.fight import Fight
from generator.play.fights.rolling import booked_fights
from generator.play.figures.character import CharacterFigures
from generator.play.figures.game_figures import GameFigures, HouseRules
from generator.play.maps.exits import Exit, FloorPlan
from generator.play.maps.room_maps import drawn_ground, scene_id_at
from generator.play.maps.secret_doors import PlayersMaps, players_maps
from generator.play.scenes.wanderers import Wanderers, figures_outside_a_fight, wanderers_in
from generator.play.tables.loot import Find, loot_written_in, roll_loot
from generator.play.tables.roll_tables import RolledTable, roll_tables


class RolledRoom(NamedTuple):
    room: Room
    finds: tuple[Find, ...]
    exits: tuple[Exit, ...]
    stairs: tuple[Square, ...]


class RolledPerson(NamedTuple):
    person: Person
    rooms: tuple[Room, ...]
    figures: CharacterFigures | None
    finds: tuple[Find, ...]


@dataclass(frozen=True)
class Stocked:
    ware: Ware
    count: int | None


class RolledShop(NamedTuple):
    shop: Shop
    stock: tuple[Stocked, ...]


@dataclass(frozen=True)
class RolledScene:
    scene: Scene  # with its map drawn and its rooms placed, if that is generated
    rules: GameFigures
    finds: tuple[Find, ...]  # outside any room
    rooms: tuple[RolledRoom, ...]
    people: tuple[RolledPerson, ...]
    shops: tuple[RolledShop, ...]
    tables: tuple[RolledTable, ...]
    wanderers: tuple[Wanderers, ...]
    fights: Mapping[str, Fight]  # by the key of the booking
    party_finds: tuple[tuple[Find, ...], ...]  # what it gives each of its party to carry

    @property
    def all_finds(self) -> list[Find]:
        holders: tuple[RolledRoom | RolledPerson, ...] = (*self.rooms, *self.people)
        return [*self.finds, *(find for holder in holders for find in holder.finds), *chain(*self.party_finds)]

    @cached_property
    def players_maps(self) -> PlayersMaps | None:
        scene = self.scene
        ways_in = [room.at for room in scene.rooms if room.at and room.number == scene.entrance]
        return players_maps(scene.map, (), ways_in) if scene.map else None

    @cached_property
    def labels(self) -> dict[int, str]:
        """Of the rooms, by their numbers."""
        return {room.number: room.label for room in self.scene.rooms}

    def hides(self, rolled: RolledPerson) -> bool:
        """Whether every room that they are in lies behind a secret door."""
        maps, squares = self.players_maps, [room.at for room in rolled.rooms]
        return bool(maps and squares and all(square and maps.hide(square) for square in squares))


def roll_scene(scene: Scene, problems: Problems) -> RolledScene:
    return _SceneRoller(scene, problems).rolled()


class _SceneRoller:
    def __init__(self, scene: Scene, problems: Problems) -> None:
        self.problems, self.seed = problems, scene.settings.seed
        self.scene_id = scene_id_at(scene.id, scene.table)
        self.scene = self._with_map_drawn(scene)

    def rolled(self) -> RolledScene:
        scene = self.scene
        # On a map with a scale of its own, the game's squares after a distance would mislead.
        game = replace(scene.game, annotates_distances=False) if scene.scale else scene.game
        return RolledScene(
            scene=scene,
            rules=GameFigures(game, HouseRules.of(scene.settings), scene.where, self.problems),
            finds=tuple(roll_loot(scene.contents.loot, self.seed, self.scene_id)),
            rooms=self._rooms(),
            people=tuple(map(self._person, scene.people)),
            shops=tuple(map(self._shop, scene.shops)),
            tables=roll_tables(scene.tables, self.seed, self.scene_id),
            wanderers=wanderers_in(scene.tables, self.seed, self.scene_id, self.problems),
            fights=self._fights(),
            party_finds=tuple(tuple(loot_written_in(entry)) for entry in scene.party),
        )

    def _with_map_drawn(self, scene: Scene) -> Scene:
        if not (ground := scene.ground):
            return scene
        drawn, spots = drawn_ground(ground, scene.table)
        return replace(scene, map=drawn, rooms=tuple(replace(room, at=spots.get(room.number)) for room in scene.rooms))

    def _rooms(self) -> tuple[RolledRoom, ...]:
        scene, rooms = self.scene, []
        plan = FloorPlan(scene.map, {room.number: room.at for room in scene.rooms if room.at}) if scene.map else None
        for room in scene.rooms:
            finds = roll_loot(
                () if room.cleared else room.contents.loot, self.seed, self.scene_id, f"room {room.number}"
            )
            exits, stairs = (plan.exits(room.number), plan.stairs(room.number)) if plan else ([], [])
            rooms.append(RolledRoom(room, tuple(finds), tuple(exits), tuple(stairs)))
        return tuple(rooms)

    def _fights(self) -> dict[str, Fight]:
        bookings = self.scene.fights
        return {each.key: fight for each, fight in zip(bookings, booked_fights(bookings, self.problems), strict=True)}

    def _person(self, person: Person) -> RolledPerson:
        rooms = tuple(room for room in self.scene.rooms if any(each is person for each in room.people))
        if not person.character:
            return RolledPerson(person, rooms, None, ())
        finds = roll_loot(person.character.loot, self.seed, self.scene_id, person.name, 1)
        figures = figures_outside_a_fight(person.character, self.seed, self.scene_id, person.name, 1, self.problems)
        return RolledPerson(person, rooms, figures, tuple(finds))

    def _shop(self, shop: Shop) -> RolledShop:
        def count(ware: Ware) -> int | None:
            roller = Roller(self.seed, self.scene_id, "stock", 0, f"{shop.name}/{ware.name}", 0)
            return max(0, roller.roll(ware.count)) if ware.count else None

        return RolledShop(shop, tuple(Stocked(ware, count(ware)) for ware in shop.stock))
