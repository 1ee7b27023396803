"""Reading a scene's rooms, and matching them to the numbers on its map."""

import re
from dataclasses import replace
from itertools import count

from generator.core import limits
from generator.core.problems import BadValue
from generator.load.campaign.campaign import Campaign
from generator.load.characters.library import Library
from generator.load.characters.loot import LootReader
from generator.load.encounters.bookings import find_booked, read_booking
from generator.load.keys.key import names_of
from generator.load.keys.scenes import ContentsKeys, HazardKeys, RoomKeys
from generator.load.maps.maps import NEEDS_A_MAP, check_square, place_of_square
from generator.load.scenes.people import PeopleReader
from generator.load.yaml.form import Form, comma_members, expanded, named_entries, named_forms, text_members
from generator.load.yaml.nodes import Node, Scalar, is_empty
from generator.load.yaml.scalars import parse_name, read_scalar, read_text, whole_between
from generator.model.encounter import Booking
from generator.model.maps.battlemap import ROOM_NUMBERS, BattleMap
from generator.model.maps.squares import Square, parse_square
from generator.model.scene import Contents, Hazard, Room
from generator.text.names import quoted

_parse_number = whole_between(1, limits.ROOM_NUMBER)
_PLAIN_NUMBER = re.compile(r"[-+]?[0-9]+")
# 3, B4, 12a or 2.1, and perhaps a name.
_LABELLED = re.compile(r"(?P<label>[^\W\d_]{0,3}-?[0-9]+(?:[-.][0-9]+)*[^\W\d_]?)(?:[.)] *|[.)] +(?P<name>.+))?")


def _parse_label(text: str) -> str:
    if _PLAIN_NUMBER.fullmatch(text):
        return str(_parse_number(text))
    if len(text) > limits.ROOM_LABEL:
        advice = "write it like B4, and put the rest in its name"
        raise BadValue(f"{quoted(text)} is too long; the limit is {limits.ROOM_LABEL} characters, so {advice}")
    return text


def _has_own_number(room: Room) -> bool:
    return room.label == str(room.number)


def _numbered(rooms: list[Room]) -> list[Room]:
    """In order. A labelled room keeps the number that it counted on to, unless another room has that."""
    taken, spare = {room.number for room in rooms if _has_own_number(room)}, count(limits.ROOM_NUMBER + len(rooms))
    placed, place = [], 0
    for room in rooms:
        if _has_own_number(room):
            place = room.number
        elif room.number in taken:
            room = replace(room, number=next(spare))
        taken.add(room.number)
        placed.append((place, room))
    return [room for _, room in sorted(placed, key=lambda pair: pair[0])]


class RoomReader:
    def __init__(
        self, campaign: Campaign, library: Library, battle_map: BattleMap | None, map_node: Node | None
    ) -> None:
        self.campaign, self.library, self.problems = campaign, library, campaign.problems
        self.map, self.map_node = battle_map, map_node

    def contents(self, form: Form) -> Contents:
        keys = ContentsKeys
        fights = map(self._fight, text_members(keys.encounter.node(form), self.problems))
        node = keys.hazards.node(form)
        hazards = named_forms(node, self.problems, names_of(HazardKeys), HazardKeys.text.name, "a hazard")
        return Contents(
            read_aloud=keys.read_aloud.read(form, ""),
            text=keys.text.read(form, ""),
            secret=keys.secret.read(form, ""),
            fights=tuple(fight for fight in fights if fight),
            hazards=tuple(self._hazard(title, entry) for title, entry in hazards),
            loot=LootReader(self.library).read(keys.loot.node(form)),
        )

    def _fight(self, node: Node) -> Booking | None:
        path, form = find_booked(self.campaign, node, ("encounter",))
        return read_booking(self.campaign, path, form, self.library.game) if path else None

    def _hazard(self, title: str, form: Form) -> Hazard:
        squares = (self._square(each, may_be_wall=True) for each in comma_members(HazardKeys.at.node(form)))
        hazard = Hazard(
            name=HazardKeys.name.read(form, title),
            text=HazardKeys.text.read(form, ""),
            secret=HazardKeys.secret.read(form, ""),
            at=tuple(square for square in squares if square),
        )
        form.finish()
        if not hazard.text and not hazard.name:
            form.require(HazardKeys.name.name, "Pit trap")
        return hazard

    def _square(self, node: Node | None, may_be_wall: bool = False) -> Square | None:
        square = read_scalar(node, parse_square, self.problems, RoomKeys.at.name)
        if not (node and square):
            return None
        if is_empty(self.map_node):
            self.problems.error(node.where, NEEDS_A_MAP)
        elif self.map:
            check_square(square, node.where, self.map, self.problems, may_be_wall)
        return square

    def rooms(self, node: Node | None, people: PeopleReader) -> tuple[Room, ...]:
        errors, listed = self.problems.errors_seen, list[Room]()
        by_label: dict[str, Room] = {}
        for key, body in named_entries(node, self.problems, names_of(RoomKeys)):
            listed.append(room := self._room(key, body, listed[-1].number + 1 if listed else 1, people))
            if (other := by_label.setdefault(room.label.casefold(), room)) is not room:
                self.problems.error(room.where, f"room {room.label} is also at line {other.where.line}; renumber one")
        rooms = {room.number: room for room in _numbered(listed)}
        if self.map and self.map_node and errors == self.problems.errors_seen:
            rooms = self._found_on_the_map(rooms, self.map, self.map_node)
        return tuple(rooms.values())

    def _room(self, key: Scalar | None, body: Node, next_number: int, people: PeopleReader) -> Room:
        """`3: Vault` is a number and a name, `Vault: Empty.` a name and its text, and `3. Vault: Empty.` all three."""
        label, name = "", read_text(key, self.problems, "name", parse_name)
        if labelled := _LABELLED.fullmatch(name):
            label, name = labelled["label"], labelled["name"] or ""
        short_for = RoomKeys.name if not name and (label.isdigit() or not label) else RoomKeys.text
        form = Form(expanded(body, short_for.name), self.problems, "a room")
        if not label and RoomKeys.name.is_in(form) and re.search("[0-9]|^[A-Z]$", name):
            label = name  # "Area 4" or "C", which its name would otherwise replace
        node = RoomKeys.number.node(form)
        if is_empty(node) and key and label:
            node = Scalar(key.where, label)
        label = read_scalar(node, _parse_label, self.problems, "a room's number") or str(next_number)
        room = Room(
            number=int(label) if _PLAIN_NUMBER.fullmatch(label) else next_number,
            label=label,
            name=RoomKeys.name.read(form, name),
            where=key.where if key else body.where,
            at=self._square(RoomKeys.at.node(form)),
            contents=self.contents(form),
            people=people.of_a_room(RoomKeys.people.node(form)),
            cleared=RoomKeys.cleared.read(form, False),
        )
        form.finish()
        return room

    def _found_on_the_map(self, rooms: dict[int, Room], battle_map: BattleMap, map_node: Node) -> dict[int, Room]:
        rooms = dict(rooms)
        for square in battle_map.squares_of(*ROOM_NUMBERS):
            number, where = int(battle_map[square]), place_of_square(map_node, square)
            if number not in rooms:
                self.problems.error(where, f"the map has a {number}, but no room {number}; add it under rooms")
            elif rooms[number].at in (None, square):
                rooms[number] = replace(rooms[number], at=square)
            else:
                advice = 'give each room one square; a room past 9 gives its own, as in "at: B4"'
                room = rooms[number]
                self.problems.error(where, f"room {room.label} is at both {room.at} and {square}; {advice}")
        taken: dict[Square, Room] = {}
        for room in rooms.values():
            if room.at and taken.setdefault(room.at, room) is not room:
                self.problems.error(room.where, f"room {taken[room.at].label} is at {room.at} too; move one")
            elif not room.at and not battle_map.to_generate:
                draw = f"draw a {room.number} there, or " if room.label in ROOM_NUMBERS else ""
                message = f'room {room.label} is not on the map; {draw}give its square, as in "at: B4"'
                self.problems.error(room.where, message)
        return rooms
