"""The keys of ours that an adventure's front matter may have. Other tools use the same names for other things."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TypeVar

from generator.load.campaign.campaign import Campaign
from generator.load.characters.library import Library
from generator.load.encounters.roster import RosterReader, usual_party
from generator.load.keys.encounters import EncounterKeys
from generator.load.keys.files import FileKeys
from generator.load.markdown.front_matter import as_text
from generator.load.markdown.notes import Note
from generator.load.yaml.form import Form
from generator.load.yaml.nodes import Scalar, mapping_from
from generator.model.encounter import PARTY, RosterEntry
from generator.model.followers import players_among, players_entries
from generator.model.settings import Settings
from generator.rules.game import Game

T = TypeVar("T")
_SETTINGS = (EncounterKeys.seed, EncounterKeys.players_roll, EncounterKeys.sheet, EncounterKeys.booklet)


class FrontMatter:
    """A value that makes no sense to us gets a warning, and is printed as text."""

    def __init__(self, note: Note, campaign: Campaign) -> None:
        self.note, self.campaign, self.problems = note, campaign, campaign.problems
        self.used: list[str] = []

    def _read(self, key: str, read: Callable[[Form], T | None]) -> T | None:
        if not (value := self.note.property_called(key)):
            return None
        where = self.note.place_of(key)
        typed = [as_text(each) for each in value] if isinstance(value, list) else as_text(value)
        with self.problems.apart() as reported:
            found = read(Form(mapping_from({key: typed}, where), self.problems, "the front matter"))
        is_ours = [each.where == where and each.severity == "error" for each in reported]
        for problem, is_about_the_value in zip(reported, is_ours, strict=True):
            message = f"{problem.message}. For now, this line is only printed"
            self.problems.add(replace(problem, severity="warning", message=message) if is_about_the_value else problem)
        if any(is_ours):
            return None
        self.used.append(key)
        return found

    def game(self) -> Game | None:
        stated = self._read(FileKeys.game.name, self.campaign.game_of)
        return stated or self.campaign.game_of(Form(Scalar(self.note.where, ""), self.problems, "an adventure"))

    def public_name(self) -> str:
        key = EncounterKeys.public_name
        return self._read(key.name, lambda form: key.read(form, "")) or ""

    def settings(self, game: Game) -> Settings:
        settings = self.campaign.settings(game)
        for key in _SETTINGS:
            settings = self._read(key.name, partial(self.campaign.read_settings, game=game, base=settings)) or settings
        return settings

    def party(self, library: Library) -> tuple[RosterEntry, ...]:
        """Unless it or its campaign names them, everyone in the campaign who plays its game."""

        def named(form: Form) -> tuple[RosterEntry, ...]:
            return RosterReader(self.campaign, library).entries(EncounterKeys.party.node(form), PARTY, player=True)

        if party := self._read(EncounterKeys.party.name, named):
            return players_entries(party)
        if usual := usual_party(self.campaign, library):
            return usual
        everyone = (
            self.campaign.character(path, library.game) for path in self.campaign.index.files_of(("character",))
        )
        players = players_among([each for each in everyone if each and each.game == library.game])
        return tuple(RosterEntry(each.id, self.note.where, PARTY, each, player=True) for each in players)
