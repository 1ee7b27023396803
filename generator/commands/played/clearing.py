"""Marking rooms, fights and an adventure's sections as cleared."""

from collections.abc import Sequence

from generator.commands.editor import Editor
from generator.core.problems import refusal
from generator.editing.entries import Entry, entries_in, in_the_form_of
from generator.load.adventures.cleared import heading_for
from generator.load.campaign.campaign import Campaign
from generator.load.keys.encounters import EncounterKeys
from generator.load.keys.key import names_of
from generator.load.keys.nights import CampaignKeys
from generator.load.keys.scenes import RoomKeys, SceneKeys
from generator.load.scenes.scene import read_scene
from generator.model.adventure import Section
from generator.model.encounter import Encounter
from generator.model.scene import Room
from generator.play.between_nights.stages import Stage
from generator.text.names import in_words


def clear(stages: Sequence[Stage], campaign: Campaign, editor: Editor) -> list[str]:
    """What to tell the GM."""
    rooms = [stage.part for stage in stages if isinstance(stage.part, Room)]
    fights = {stage.part.id: stage.part for stage in stages if isinstance(stage.part, Encounter)}
    remarks = [
        f"{each.name} has other variants, so it will be printed again." for each in fights.values() if each.variants
    ]
    for encounter in (*fights.values(), *_fights_only_in(rooms, campaign)):
        if not encounter.variants:
            editor.update(encounter.where.source.path, {EncounterKeys.cleared.name: True})
    _clear_rooms(rooms, editor)
    remarks += _clear_sections([stage for stage in stages if isinstance(stage.part, Section)], campaign, editor)
    return [f"Cleared {in_words([stage.name for stage in stages])}.", *remarks] if stages else []


def _fights_only_in(rooms: Sequence[Room], campaign: Campaign) -> list[Encounter]:
    """One file may serve several rooms, as for a patrol. It is then over only when they all are."""
    if not rooms:
        return []
    done, elsewhere = {room.where for room in rooms}, set[str]()
    for path in campaign.index.files_of(("scene",)):
        if scene := read_scene(campaign, path):
            open_rooms = (room.contents for room in scene.rooms if not (room.cleared or room.where in done))
            elsewhere |= {each.encounter.id for contents in (scene.contents, *open_rooms) for each in contents.fights}
    return [each.encounter for room in rooms for each in room.contents.fights if each.encounter.id not in elsewhere]


def _clear_rooms(rooms: Sequence[Room], editor: Editor) -> None:
    by_place = {room.where: room for room in rooms}
    for path in dict.fromkeys(room.where.source.path for room in rooms):
        node = editor.file(path).node_of(SceneKeys.rooms.name)
        entries = entries_in(node, names_of(RoomKeys), splits_text=False)
        marked = [_marked(entry, by_place[entry.where]) if entry.where in by_place else entry for entry in entries]
        editor.update(path, {SceneKeys.rooms.name: in_the_form_of(node, marked)})


def _marked(entry: Entry, room: Room) -> Entry:
    """Lone words after a room's number are its name, and after its name they are its text."""
    short_for = RoomKeys.text if room.contents.text else RoomKeys.name
    return entry.having({RoomKeys.cleared.name: True}, short_for.name)


def _clear_sections(stages: Sequence[Stage], campaign: Campaign, editor: Editor) -> list[str]:
    """The list is in campaign.yaml, so that the text can be exported afresh from wherever it was written."""
    references, remarks = [], []
    for stage in stages:
        assert stage.within and isinstance(stage.part, Section)
        whole = next(each for each in campaign.adventures.values() if each.id == stage.within.id)
        place = [section.key for section in whole.sections].index(stage.part.key)
        if heading := heading_for(place, whole):
            references.append(Entry(f"{whole.id}#{heading}"))
        else:
            remarks.append(f"{stage.name} has no heading that is its alone, so it will be printed again.")
    if references and not campaign.file:
        raise refusal("what is cleared of an adventure is kept in campaign.yaml, and there is none; see gmfolio init")
    if references and campaign.file:
        earlier = [Entry(each.text) for each in campaign.cleared]
        editor.update(campaign.file, {CampaignKeys.cleared.name: in_the_form_of(None, earlier + references)})
    return remarks
