"""A campaign's nights in order, from a glance at each file, so that one with a mistake still has its place."""

from pathlib import Path
from typing import NamedTuple

from generator.core.problems import Location, Problems
from generator.load.campaign.campaign import Campaign
from generator.load.keys.nights import SessionKeys
from generator.load.yaml.files import file_id
from generator.load.yaml.form import Form
from generator.load.yaml.nodes import mapping_from
from generator.load.yaml.parsing import read_quietly
from generator.model.session import place_among_nights
from generator.text.names import label_for


class NightFile(NamedTuple):
    path: Path
    file: str  # its name in the campaign
    name: str
    day: str
    is_played: bool


def calendar_of(campaign: Campaign) -> list[NightFile]:
    nights = (_night(campaign, path) for path in campaign.index.files_of(("session",)))
    return sorted(nights, key=lambda night: place_among_nights(night.day, night.file))


def _night(campaign: Campaign, path: Path) -> NightFile:
    source = campaign.folder.source(path)
    form = Form(read_quietly(campaign.folder, path) or mapping_from({}, Location(source)), Problems(), "a session")
    name, day = SessionKeys.name.read(form, label_for(file_id(path))), SessionKeys.date.read(form, "")
    return NightFile(path, source.name, name, str(day), SessionKeys.played.read(form, False))
