"""What the preview's front page shows of one campaign, besides the pages that were built."""

from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from generator.build.index.front_page import CampaignPart, NightSection
from generator.build.output.editions import Edition, Editions
from generator.core.problems import Problems
from generator.load.keys.characters import CharacterKeys
from generator.load.nights.calendar import NightFile
from generator.load.nights.printed_record import read_printed
from generator.load.yaml.files import Folder, file_id
from generator.preview.homes import Home
from generator.preview.site import Site
from generator.text.names import label_for, naturally
from generator.text.words import say


class Opened(NamedTuple):
    """A job that has not been recorded as printed."""

    night: str
    edition: Edition
    words: str


class NightCard(NamedTuple):
    night: NightFile
    built: NightSection | None  # only while that is up to date
    opened: Opened | None


class Front:
    def __init__(self, site: Site, home: Home, built: list[CampaignPart], is_current: bool) -> None:
        self.home, self.title = home, home.campaign.name
        self._editions = Editions(home.root, site.live.options.forced)
        self._printed = read_printed(Folder(home.root, Problems())) or ()
        own = (part for part in built if part.folder == home.folder and is_current)
        sections = {night.file: night for part in own for night in (*part.nights, *part.played)}
        cards = [NightCard(night, sections.get(night.file), self._opened(night)) for night in home.nights]
        self.to_come = [card for card in cards if not card.night.is_played]
        self.played = [card for card in cards if card.night.is_played]
        self.has_its_own_index = "index.html" in (path.name for path in _templates_of(home))

    def _opened(self, night: NightFile) -> Opened | None:
        place = f"sessions/{file_id(night.path)}"
        if not (edition := self._editions.last_opened(place, self._printed)):
            return None
        when = datetime.fromtimestamp(edition.opened_at)
        words = say("desk.opened", night=night.name, day=f"{when:%A} {when.day} {when:%B}", time=f"{when:%H:%M}")
        return Opened(place, edition, words)

    def characters(self) -> list[tuple[str, str]]:
        """The name of each, and of its file."""
        index = self.home.campaign.index
        names = {path: index.peek(path, CharacterKeys.name) for path in index.files_of(("character",))}
        listed = ((name or label_for(file_id(path)), self.home.name_of(path)) for path, name in names.items())
        return sorted((pair for pair in listed if pair[1]), key=lambda pair: naturally(pair[0]))


def _templates_of(home: Home) -> list[Path]:
    folder = Folder(home.root, Problems())
    return list(folder.files(folder.support("templates"), deep=False))
