"""The rooms, fights and sections of a night that can be cleared, in the order of play."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from generator.model.adventure import Adventure, Section, stages_of
from generator.model.encounter import Encounter
from generator.model.scene import Room, Scene
from generator.play.adventure import RolledAdventure
from generator.play.bestiary.rating import total_of
from generator.play.combatants.combatant import foes_among, party_among
from generator.play.fights.fight import Fight
from generator.play.night import Night
from generator.play.scenes.scene import RolledScene
from generator.play.tables.loot import Find
from generator.text.numerals import Number


@dataclass(frozen=True)
class Stage:
    id: str
    name: str
    part: Room | Encounter | Section
    within: Scene | Adventure | None
    fights: tuple[Fight, ...]  # that are still to be fought
    finds: tuple[Find, ...]


def stages_in(night: Night) -> list[Stage]:
    """A fight is one by itself only if it is in no room or section."""
    taken = {fight.key for rolled in night.adventures for fight in rolled.fights.values()}
    taken |= {each.key for scene in night.scenes for room in _open_rooms(scene) for each in room.contents.fights}
    stages: list[Stage] = []
    for rolled in night.programme:
        if isinstance(rolled, RolledScene):
            stages += _rooms(rolled)
        elif isinstance(rolled, RolledAdventure):
            stages += _sections(rolled)
        elif rolled.key not in taken:
            stages.append(stage_of_a_fight(rolled))
    return list({stage.id: stage for stage in stages}.values())


def stage_of_a_fight(fight: Fight) -> Stage:
    encounter = fight.encounter
    identifier = fight.key if fight.variant else encounter.id
    name = f"{encounter.name} {fight.variant}" if fight.variant else encounter.name
    return Stage(identifier, name, encounter, None, (fight,), _finds_of([fight]))


def finds_in(night: Night) -> dict[str, Find]:
    """All that there is to take, by ids that outlast a change to some other room."""
    by_place = {stage.id: stage.finds for stage in stages_in(night)}
    for scene in night.scenes:
        by_place[scene.scene.id] = (*scene.finds, *(find for person in scene.people for find in person.finds))
    return {
        f"{place}/{number}/{find.loot.name}": find
        for place, finds in by_place.items()
        for number, find in enumerate(finds)
    }


def _open_rooms(rolled: RolledScene) -> list[Room]:
    return [room for room in rolled.scene.rooms if not room.cleared]


def _rooms(rolled: RolledScene) -> Iterator[Stage]:
    for each in rolled.rooms:
        room = each.room
        if not room.cleared:
            fights = tuple(rolled.fights[one.key] for one in room.contents.fights if not one.encounter.cleared)
            name, finds = f"{room.label} {room.name}".strip(), (*each.finds, *_finds_of(fights))
            yield Stage(f"{rolled.scene.id}#{room.label}", name, room, rolled.scene, fights, finds)


def _sections(rolled: RolledAdventure) -> Iterator[Stage]:
    adventure = rolled.adventure
    for first, places in stages_of(adventure.sections).items():
        section = adventure.sections[first]
        if not section.cleared:
            fights = tuple(rolled.fights[each.id] for place in places for each in adventure.sections[place].fights)
            name = section.name or adventure.name
            yield Stage(f"{adventure.id}#{section.key}", name, section, adventure, fights, _finds_of(fights))


def _finds_of(fights: Iterable[Fight]) -> tuple[Find, ...]:
    """What a player carries is theirs already."""
    return tuple(
        find for fight in fights for find in fight.finds if all(each.name != find.carried_by for each in fight.players)
    )


def worth_of(fights: Iterable[Fight]) -> Number | None:
    """The experience for all their foes, with each fight counted once. None if it is not known for one of them."""
    total: Number = 0
    for fight in {fight.key: fight for fight in fights}.values():
        experience, everyone = fight.game.between_nights.experience, fight.combatants
        formula = experience.worth if experience else None
        if not formula or (worth := total_of(formula, foes_among(everyone), party_among(everyone))) is None:
            return None
        total += worth
    return total
