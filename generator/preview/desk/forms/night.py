"""A night: its name and date, who plays, and what it holds."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from generator.commands.editor import Editor
from generator.commands.nights import file_called, files_of, party_on, programme_of, set_party, set_programme
from generator.core import limits
from generator.core.problems import BadValue, refusal
from generator.editing.entries import Entry
from generator.load.adventures.adventure import read_adventure
from generator.load.adventures.cleared import heading_for
from generator.load.any_file import read_model
from generator.load.campaign.kinds import PLACE_KINDS
from generator.load.encounters.roster import usual_party
from generator.load.keys.nights import SessionKeys
from generator.load.nights.calendar import calendar_of
from generator.load.yaml.files import file_id
from generator.model.adventure import Adventure
from generator.model.encounter import Encounter
from generator.model.followers import players_among
from generator.model.scene import Scene
from generator.preview.desk.forms.answers import Answers
from generator.preview.desk.forms.form import NAME, CampaignForm, Option
from generator.text.dates import parse_date
from generator.text.names import fold, in_words
from generator.text.words import say

DATE, PARTY, IS_USUAL, HOLDS = "date", "party", "is_usual", "holds"
_MOST_HEADINGS = 80


class Offer(NamedTuple):
    """Something that the night holds, or could."""

    value: str
    label: str
    entry: Entry
    part_of: str = ""  # the adventure that it is a heading of


def _reference(entry: Entry) -> str:
    """A heading with a colon in it has been read as a title and its body."""
    return f"{entry.title}: {entry.body}" if isinstance(entry.body, str) else entry.name


class NightForm(CampaignForm):
    page = "night"

    def __init__(self, editor: Editor, path: Path | None) -> None:
        super().__init__(editor, path)
        campaign, calendar = self.campaign, calendar_of(self.campaign)
        night = next((each for each in calendar if each.path == path), None)
        if path and not (night and not night.is_played):
            raise refusal(say("desk.needs_a_night"))
        self.files += [campaign.file] if campaign.file else []
        self.is_new = night is None
        self.players = self._everyone()
        party = party_on(night.path, campaign) if night else ()
        self._guests = [each.name for each in party if not files_of([each], campaign)]
        self._places = {each: read_model(campaign, each) for each in campaign.index.files_of(PLACE_KINDS)}
        # A new night goes on with whatever the one before it leaves unfinished.
        earlier = night or next(reversed(calendar), None)
        held = programme_of(editor, earlier.path) if earlier else []
        self.held = self._as_offers([entry for entry in held if night or self._is_unfinished(entry)])
        taken = {fold(_reference(offer.entry)) for offer in self.held}
        self.others = [each for each in self._offers() if {fold(each.value), fold(each.label)}.isdisjoint(taken)]
        playing = files_of(party, campaign) if night else self._usual_players()
        self.defaults = {
            NAME: [night.name if night else ""],
            DATE: [night.day if night else ""],
            PARTY: [option.value for file, option in self.players.items() if file in playing],
            HOLDS: [offer.value for offer in self.held],
        } | {f"order/{offer.value}": [str(number)] for number, offer in enumerate(self.held, 1)}

    def _everyone(self) -> dict[Path, Option]:
        read = {path: self.campaign.character(path) for path in self.campaign.index.files_of(("character",))}
        players = players_among([each for each in read.values() if each and each.game == self.game])
        return {path: Option(each.id, each.name) for path, each in read.items() if each and each in players}

    def _usual_players(self) -> list[Path]:
        party = usual_party(self.campaign, self.campaign.library(self.game))
        return files_of([entry.character for entry in party if entry.character], self.campaign) or list(self.players)

    def _place_of(self, entry: Entry) -> object:
        path = file_called(entry.name, self.campaign, PLACE_KINDS)
        return self._places.get(path) if path else None

    def _is_unfinished(self, entry: Entry) -> bool:
        place = self._place_of(entry)
        if isinstance(place, Scene):
            return bool(place.fights) or any(not room.cleared for room in place.rooms)
        if isinstance(place, Encounter):
            return not place.cleared
        return self.campaign.index.adventure_called(entry.name.partition("#")[0].strip()) is not None

    def _as_offers(self, entries: list[Entry]) -> list[Offer]:
        offers: dict[str, Offer] = {}
        for entry in entries:
            place, value = self._place_of(entry), _reference(entry)
            while value in offers:  # a night may hold a fight twice
                value += "+"
            label = place.name if isinstance(place, Scene | Encounter) else self._adventures_label(_reference(entry))
            offers[value] = Offer(value, label, entry)
        return list(offers.values())

    def _adventures_label(self, reference: str) -> str:
        name, _, heading = reference.partition("#")
        path = self.campaign.index.adventure_called(name.strip())
        adventure = read_adventure(self.campaign, path) if path else None
        return ": ".join(filter(None, (adventure.name if adventure else name, heading)))

    def _offers(self) -> Iterator[Offer]:
        """A fight that is in a room comes with its scene."""
        scenes = [place for place in self._places.values() if isinstance(place, Scene)]
        in_scenes = {booking.encounter.id for scene in scenes for booking in scene.all_fights}
        for path, place in self._places.items():
            if isinstance(place, Scene) or (
                isinstance(place, Encounter) and not (place.cleared or place.id in in_scenes)
            ):
                yield Offer(file_id(path), place.name, Entry(file_id(path)))
        for path in self.campaign.index.adventures:
            if adventure := read_adventure(self.campaign, path):
                # A scene or a fight of the same id would be taken for it.
                name = path.name if self.campaign.knows(adventure.id) else adventure.id
                yield Offer(name, adventure.name, Entry(name))
                yield from _parts_of(adventure)

    def apply(self, answers: Answers) -> list[str]:
        changes: dict[str, object] = {}
        if answers.is_changed(DATE):
            try:
                changes[SessionKeys.date.name] = parse_date(answers.text(DATE)) if answers.text(DATE) else None
            except BadValue as error:
                answers.errors[DATE] = str(error)
        if self.is_new:
            self.start_file("session", answers)
        elif answers.is_changed(NAME):
            changes[SessionKeys.name.name] = answers.text(NAME) or None
        programme = self._programme(answers)
        if answers.errors or not self.path:
            return []
        self.editor.update(self.path, changes)
        if self.is_new or programme != [offer.entry for offer in self.held]:
            set_programme(self.editor, self.path, programme)
        said = self._set_party(self.path, answers)
        return said + self._place_among_the_others(self.path) if self.is_new else said

    def _place_among_the_others(self, path: Path) -> list[str]:
        """A new night may not come where the GM expects."""
        to_come = [night for night in calendar_of(self.editor.campaign()) if not night.is_played]
        later = to_come[[night.path for night in to_come].index(path) + 1 :]
        return [say("desk.comes_before", night=later[0].name)] if later else []

    def _programme(self, answers: Answers) -> list[Entry]:
        """Those with no number come last."""
        chosen = [offer for offer in (*self.held, *self.others) if offer.value in answers.every(HOLDS)]
        numbers = {offer.value: answers.number(f"order/{offer.value}", 1, limits.LIST_ITEMS) for offer in chosen}
        return [offer.entry for offer in sorted(chosen, key=lambda offer: numbers[offer.value] or limits.LIST_ITEMS)]

    def _set_party(self, path: Path, answers: Answers) -> list[str]:
        players = [file for file, option in self.players.items() if option.value in answers.every(PARTY)]
        if answers.raw(IS_USUAL) and self.campaign.file:
            set_party(self.editor, self.campaign.file, players, self.campaign)
        if not (answers.is_changed(PARTY) or (self.is_new and players)):
            return []
        loses_guests = self._guests and self.editor.file(path).node_of(SessionKeys.party.name) is None
        set_party(self.editor, path, players, self.campaign)
        away = [option.label for file, option in self.players.items() if file not in players]
        away += self._guests if loses_guests else []
        return [say("desk.away", names=in_words(away))] if away else []


def _parts_of(adventure: Adventure) -> Iterator[Offer]:
    """Its headings, down to the deepest level that keeps the list short."""
    headed = [place for place, each in enumerate(adventure.sections) if each.level and each.name != adventure.name]
    levels = sorted({adventure.sections[place].level for place in headed})[:2]
    if sum(adventure.sections[place].level in levels for place in headed) > _MOST_HEADINGS:
        levels = levels[:1]
    for place in headed:
        section = adventure.sections[place]
        if section.level in levels and (heading := heading_for(place, adventure)):
            reference = f"{adventure.id}#{heading}"
            yield Offer(reference, section.name, Entry(reference), adventure.name)
