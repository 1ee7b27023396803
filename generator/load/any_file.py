"""Reading a file of any kind."""

from pathlib import Path

from generator.load.campaign.campaign import CHARACTER_KINDS, Campaign
from generator.load.encounters.encounter import read_encounter
from generator.load.nights.session import read_session
from generator.load.scenes.scene import in_its_room, read_scene
from generator.model.adventure import Adventure
from generator.model.character import Character
from generator.model.encounter import Encounter
from generator.model.scene import Scene
from generator.model.session import PlayedNight, Session

OfAFile = Character | Encounter | Scene | Session | PlayedNight | Adventure


def read_model(campaign: Campaign, path: Path) -> OfAFile | None:
    if path in campaign.index.adventures:
        from generator.load.adventures.adventure import read_adventure  # slow to import, and most have none

        return None if campaign.broken else read_adventure(campaign, path)
    kind = None if campaign.broken else campaign.index.kind_of(path)
    if kind in CHARACTER_KINDS:
        return campaign.character(path)
    if kind == "encounter":
        return in_its_room(campaign, read_encounter(campaign, path))
    if kind == "scene":
        return read_scene(campaign, path)
    return read_session(campaign, path) if kind else None
