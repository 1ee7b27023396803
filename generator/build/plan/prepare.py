"""What each subject turns into: its documents and print jobs."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from generator.build.plan.adventures import adventure_documents, booklet_job, pieces_of_its_fights
from generator.build.plan.night import prepare_night
from generator.build.plan.places import fight_documents, fight_folder, fight_sources, scene_documents
from generator.build.plan.subjects import Blank, Subject, home_of
from generator.core.problems import Problems
from generator.document.documents import Document
from generator.document.on_screen import file_to_send
from generator.model.adventure import Adventure
from generator.model.character import Character
from generator.model.encounter import Encounter
from generator.model.public import public
from generator.model.scene import Scene
from generator.model.session import PlayedNight, Screen, Session
from generator.pages.jobs.jobs import Bundle, JobSource, PrintJob, as_a_booklet, print_job, unseen_in
from generator.pages.jobs.pieces import needless_in
from generator.pages.screen import gm_screen
from generator.pages.sheets.cards import item_deck
from generator.pages.sheets.sheet import sheet
from generator.pages.variants import all_variants
from generator.pages.wording.terms import fight_name
from generator.play.adventure import RolledAdventure, roll_adventure
from generator.play.audit import audit_character
from generator.play.fights.fight import Fight
from generator.play.fights.rolling import fights
from generator.play.figures.character import CharacterFigures, at_rest, carried_loot
from generator.play.night import roll_night
from generator.play.scenes.scene import roll_scene
from generator.text.names import file_stem
from generator.text.words import say


@dataclass
class Prepared:
    documents: list[Document] = field(default_factory=list)
    jobs: list[PrintJob] = field(default_factory=list)
    to_send: list[Document] = field(default_factory=list)  # these are never printed


def prepare(subject: Subject, problems: Problems) -> Prepared:
    match model := subject.model:
        case Blank():
            return Prepared([sheet(CharacterFigures(model.character, problems, blank=True), (), subject.name)])
        case Character():
            return _character(model, "", problems)
        case Encounter():
            return _encounter(model, subject.name, problems)
        case Scene():
            return Prepared(scene_documents(roll_scene(model, problems), subject.name))
        case Adventure():
            return prepare_adventure(roll_adventure(model, problems), subject.name)
        case Screen():
            return Prepared([gm_screen(roll_night(model, problems), subject.name)])
        case Session():
            return _session(model, subject.name, problems)
        case PlayedNight():
            return Prepared()


def _encounter(encounter: Encounter, home: str, problems: Problems) -> Prepared:
    prepared, rolled = Prepared(), list(fights(encounter, problems))
    for fight in rolled:
        folder = fight_folder(home, fight)
        prepared.documents += fight_documents(fight, folder)
        bundle = Bundle(0, fight_sources(folder, needless_in(fight)), unseen_in([fight]))
        what, name = say("document.packets"), fight_name(fight)
        prepared.jobs.append(
            print_job(f"{folder}/packet", "packets", what, name, fight.game, encounter.settings, [bundle])
        )
    if encounter.variants:
        prepared.jobs.append(_all_variants(rolled, home))
    return prepared


def prepare_adventure(rolled: RolledAdventure, home: str) -> Prepared:
    book, *others = adventure_documents(rolled, home)
    jobs = [booklet_job(rolled, book, home)] if rolled.adventure.settings.booklet else []
    return Prepared([book, *others, *pieces_of_its_fights(rolled, home)], jobs)


def _all_variants(variants: list[Fight], home: str) -> PrintJob:
    """It is a job so that its pages have numbers to point to."""
    encounter, document = variants[0].encounter, all_variants(variants, f"{home}/all")
    bundle = Bundle(0, (JobSource(f"{fight_folder(home, variants[0])}/gm", document=document),), ())
    job = print_job(
        document.path, "packets", document.what, encounter.name, encounter.game, encounter.settings, [bundle]
    )
    return replace(job, leave_out=("cover",), look=replace(job.look, duplex="none"))


def _session(session: Session, home: str, problems: Problems) -> Prepared:
    """What the night alters is printed afresh in its own folder. The rest is taken from where it is already."""
    prepared, screen = Prepared(), session.screen
    of_the_party: list[JobSource] = []
    for character in screen.party:
        prefix = ""
        if character.id in session.altered_party:
            prefix = f"{home}/"
            altered = _character(character, prefix, problems)
            prepared.documents += altered.documents
            prepared.to_send += altered.to_send
        paths = _character_paths(character, prefix)
        of_the_party += [JobSource(paths.sheet), JobSource(paths.cards)]

    def job(path: str, what: str, bundles: list[Bundle]) -> PrintJob:
        return print_job(path, "sessions", what, screen.name, screen.game, screen.settings, bundles)

    bundles = []
    for table, own_screen in session.screens().items():
        folder, night = f"{home}/{table}" if table else home, roll_night(own_screen, problems)
        own = prepare_night(night, folder)
        prepared.documents += own.documents
        bundles.append(Bundle(table, (*of_the_party, *own.sources), unseen_in(night.fights)))
        what = say("document.session_at_table", number=table) if table else say("document.sessions")
        prepared.jobs.append(replace(job(folder, what, bundles[-1:]), posters=own.posters))
        if screen.settings.booklet:
            bundle = Bundle(table, tuple(own.for_a_booklet), ())
            prepared.jobs.append(as_a_booklet(job(f"{folder}/booklet", say("document.booklet"), [bundle])))
    if session.printed is not None:
        prepared.jobs.append(replace(job(f"{home}/new", say("document.new"), bundles), printed=session.printed))
    return prepared


class _CharacterPaths(NamedTuple):
    sheet: str
    cards: str
    to_send: str


def _character_paths(character: Character, prefix: str) -> _CharacterPaths:
    if prefix:
        # A night may write a player in place, so this id need not be one that a file could have.
        character = replace(character, id=file_stem(character.id))
    return _CharacterPaths(prefix + home_of(character), f"{prefix}cards/{character.id}", f"{prefix}send/{character.id}")


def _character(character: Character, prefix: str, problems: Problems) -> Prepared:
    if character.kind != "foe":
        character = public(character)
    figures = at_rest(character, problems)
    audit_character(figures)
    paths = _character_paths(character, prefix)
    own_sheet, cards = sheet(figures, carried_loot(character), paths.sheet), item_deck(figures, paths.cards)
    to_send = []
    if not own_sheet.for_gm:
        own_sheet = replace(own_sheet, to_send=paths.to_send)
        to_send.append(file_to_send(own_sheet, cards))
    return Prepared([own_sheet, cards] if cards else [own_sheet], to_send=to_send)
