"""Changing who plays on a night, and what it holds."""

from collections.abc import Collection
from pathlib import Path

from generator.commands.editor import Editor
from generator.commands.played.tonight import own_file_of
from generator.editing.entries import Entry, entries_in, in_the_form_of
from generator.load.campaign.campaign import Campaign
from generator.load.keys.characters import CharacterKeys
from generator.load.keys.encounters import RosterKeys
from generator.load.keys.key import names_of
from generator.load.keys.nights import SessionKeys
from generator.load.nights.session import read_session
from generator.load.yaml.files import file_id
from generator.model.character import Character
from generator.model.session import Session
from generator.text.names import fold

_PARTY = SessionKeys.party.name


def party_on(night: Path, campaign: Campaign) -> tuple[Character, ...]:
    session = read_session(campaign, night)
    campaign.problems.refuse_if_any()
    return session.screen.party if isinstance(session, Session) else ()


def files_of(party: Collection[Character], campaign: Campaign) -> list[Path]:
    return [path for character in party if (path := own_file_of(character, campaign))]


def set_party(editor: Editor, path: Path, players: Collection[Path], campaign: Campaign) -> None:
    """In a night or in campaign.yaml. Guests stay, and so does whatever is written of those who still play."""
    node, entries, unlisted = editor.file(path).node_of(_PARTY), [], list(players)
    for entry in entries_in(node, names_of(RosterKeys, CharacterKeys)):
        file = file_called(entry.name, campaign, ("character",))
        if file is None or file in players:
            entries.append(entry)
            unlisted = [each for each in unlisted if each != file]
    editor.update(path, {_PARTY: in_the_form_of(node, [*entries, *(Entry(file_id(each)) for each in unlisted)])})


def file_called(name: str, campaign: Campaign, kinds: tuple[str, ...]) -> Path | None:
    by_id = (path for path in campaign.index.by_id.get(fold(name), ()) if campaign.index.may_be(path, kinds))
    return next(by_id, None) or next(iter(campaign.named(name, kinds)), None)


def programme_of(editor: Editor, night: Path) -> list[Entry]:
    return entries_in(editor.file(night).node_of(SessionKeys.encounters.name))


def set_programme(editor: Editor, night: Path, entries: list[Entry]) -> None:
    editor.update(night, {SessionKeys.encounters.name: in_the_form_of(None, entries)})
