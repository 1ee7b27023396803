"""What each subject turns into: its documents and print jobs."""

from dataclasses import dataclass, field, replace

from generator.build.subjects import Blank, Subject, home_of
from generator.model.character import Character
from generator.model.encounter import Encounter, Screen, Session
from generator.names import file_stem
from generator.pages.cards import item_deck
from generator.pages.cover import PrintJob, night_job, packet_job
from generator.pages.deck import initiative_deck
from generator.pages.documents import Document
from generator.pages.fight_sheet import fight_sheet
from generator.pages.screen import gm_screen
from generator.pages.sheet import sheet
from generator.pages.table_kit import hidden_pieces, map_pages, players_pages
from generator.play.audit import audit_character, audit_fight
from generator.play.character import CharacterFigures, at_rest, carried_loot
from generator.play.fight import Fight, fights
from generator.play.night import roll_night
from generator.problems import Problems

_FIGHT_DOCUMENTS = {
    "gm": fight_sheet,
    "cards": initiative_deck,
    "hidden": hidden_pieces,
    "players": players_pages,
    "map": map_pages,
}


@dataclass
class Prepared:
    documents: list[Document] = field(default_factory=list)
    # Each print job, with the paths of the documents that it takes if they exist.
    jobs: list[tuple[PrintJob, list[str]]] = field(default_factory=list)


def prepare(subject: Subject, problems: Problems) -> Prepared:
    match model := subject.model:
        case Blank():
            return Prepared([sheet(CharacterFigures(model.character, problems, blank=True), (), subject.name)])
        case Character():
            return Prepared(_character_documents(model, "", problems))
        case Encounter():
            return _encounter(model, subject.name, problems)
        case Screen():
            return Prepared([gm_screen(roll_night(model, problems), subject.name, lists_fights=False)])
        case Session():
            return _session(model, subject.name, problems)


def _encounter(encounter: Encounter, home: str, problems: Problems) -> Prepared:
    prepared = Prepared()
    for fight in fights(encounter, problems):
        folder = _fight_folder(home, fight)
        prepared.documents += _fight_documents(fight, folder)
        prepared.jobs.append((packet_job(fight, f"{folder}/packet"), _fight_paths(folder)))
    return prepared


def _session(session: Session, home: str, problems: Problems) -> Prepared:
    """What the night alters is printed afresh in its own folder. The rest is taken from where it is already."""
    screen, night = session.screen, roll_night(session.screen, problems)
    documents = [gm_screen(night, f"{home}/screen", lists_fights=True)]
    paths = [f"{home}/screen"]
    for character in screen.party:
        prefix = ""
        if character.id in session.altered_party:
            prefix = f"{home}/"
            documents += _character_documents(character, prefix, problems)
        paths += _character_paths(character, prefix)
    for booking, fight in zip(screen.bookings, night.fights, strict=True):
        folder = _fight_folder(home_of(booking.encounter), fight)
        if booking.altered:
            folder = f"{home}/{folder}"
            is_repeat = f"{folder}/gm" in paths
            if not is_repeat:
                documents += _fight_documents(fight, folder)
        paths += _fight_paths(folder)
    return Prepared(documents, [(night_job(screen, home), paths)])


def _character_paths(character: Character, prefix: str) -> tuple[str, str]:
    if prefix:
        # A night may write a player in place, so this id need not be one that a file could have.
        character = replace(character, id=file_stem(character.id))
    return prefix + home_of(character), f"{prefix}cards/{character.id}"


def _character_documents(character: Character, prefix: str, problems: Problems) -> list[Document]:
    figures = at_rest(character, problems)
    audit_character(figures)
    sheet_path, cards_path = _character_paths(character, prefix)
    documents = sheet(figures, carried_loot(character), sheet_path), item_deck(figures, cards_path)
    return [document for document in documents if document]


def _fight_folder(home: str, fight: Fight) -> str:
    return f"{home}/{fight.variant}" if fight.variant else home


def _fight_paths(folder: str) -> list[str]:
    return [f"{folder}/{name}" for name in _FIGHT_DOCUMENTS]


def _fight_documents(fight: Fight, folder: str) -> list[Document]:
    audit_fight(fight)
    documents = (make(fight, f"{folder}/{name}") for name, make in _FIGHT_DOCUMENTS.items())
    return [document for document in documents if document]
