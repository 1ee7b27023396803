"""Which of a campaign's characters, scenes, fights and nights are to be printed."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from generator.core.digests import digest
from generator.core.problems import Location
from generator.load.any_file import OfAFile, read_model
from generator.load.campaign.campaign import Campaign
from generator.load.campaign.targets import Target
from generator.load.encounters.roster import usual_party
from generator.load.nights.session import campaign_tables
from generator.model.adventure import Adventure
from generator.model.character import Character
from generator.model.encounter import Booking, Encounter
from generator.model.followers import players_among
from generator.model.scene import Scene
from generator.model.session import PlayedNight, Screen, Session, place_of
from generator.rules.game import Game
from generator.upgrade.comparing import differs_in_format_1

# Past this many files in foes/, a build reads only those that it uses. `check` reads them all.
_LARGEST_BESTIARY_READ = 50


@dataclass(frozen=True)
class Blank:
    """A sheet with nothing filled in."""

    character: Character


Model = OfAFile | Screen | Blank


@dataclass(frozen=True)
class Subject:
    """One thing to print. It is prepared again only when its model has changed."""

    name: str  # its place in the output
    model: Model
    where: Location
    campaign: Campaign = field(repr=False)

    @property
    def is_cleared(self) -> bool:
        return isinstance(self.model, Encounter) and self.model.cleared


def made_from(night: Session) -> str:
    """Changes with anything that its job holds."""
    return digest(repr(replace(night, printed=None)))


def subjects_of(target: Target, every_foe: bool = False, blank: bool = False) -> list[Subject]:
    """A foe gets a sheet only when it is named, or with `every_foe`."""
    campaign = target.campaign
    spare_foes = {path for path in target.files if campaign.index.folder_kind(path) == "foe"} - set(target.named)
    unread = spare_foes if len(spare_foes) > _LARGEST_BESTIARY_READ and not every_foe else set()
    models = {path: model for path in target.files if path not in unread and (model := read_model(campaign, path))}
    subjects: dict[str, Subject] = {}
    for path, model in models.items():
        if not isinstance(model, Character) or model.kind != "foe" or every_foe or path in target.named:
            for subject in _with_parts(model, campaign):
                subjects.setdefault(subject.name, subject)
    if target.whole and (screen := _campaign_screen(campaign, list(models.values()))):
        subjects["screen"] = Subject("screen", screen, screen.where, campaign)
    for game in dict.fromkeys([campaign.game, *map(_game_of, models.values())] if blank else []):
        if game:
            subjects[f"blank/{game.id}"] = blank_subject(campaign, game)
    return [] if differs_in_format_1(campaign, models) else list(subjects.values())


def _game_of(model: OfAFile) -> Game:
    return model.screen.game if isinstance(model, Session) else model.game


def blank_subject(campaign: Campaign, game: Game) -> Subject:
    library, where = campaign.library(game), game.schema.definitions["square"].where
    items = {key: tuple(library.always(item_list)) for key, item_list in game.lists.items()}
    character = Character(game.id, "character", "", where, game, campaign.settings(game), items=items)
    return Subject(f"blank/{game.id}", Blank(character), where, campaign)


def _with_parts(model: OfAFile, campaign: Campaign) -> Iterator[Subject]:
    """A scene brings its fights with it, and a night all that it prints unaltered."""
    parts: list[Character | Encounter | Scene | Adventure] = []
    if isinstance(model, Session):
        parts += [each for each in model.screen.party if each.id not in model.altered_party]
        unaltered = (each for screen in model.screens().values() for each in screen.programme if not each.altered)
        parts += map(place_of, unaltered)
    elif not isinstance(model, PlayedNight):
        parts.append(model)
    if isinstance(model, Scene):
        parts += [booking.encounter for booking in model.fights]
    yield from (Subject(home_of(part), part, part.where, campaign) for part in parts)
    if isinstance(model, Session):
        yield Subject(f"sessions/{model.id}", model, model.screen.where, campaign)
    elif isinstance(model, PlayedNight):
        yield Subject(f"sessions/{model.id}", model, model.where, campaign)


def home_of(model: Character | Encounter | Scene | Adventure) -> str:
    """Its place in the output."""
    if isinstance(model, Character):
        return f"{model.kind}s/{model.id}"
    if isinstance(model, Adventure):
        return f"adventures/{model.id}"
    return f"scenes/{model.id}" if isinstance(model, Scene) else f"encounters/{model.id}"


def _campaign_screen(campaign: Campaign, models: list[OfAFile]) -> Screen | None:
    screen = campaign.screen
    if not screen:
        return None
    named = tuple(entry.character for entry in usual_party(campaign, campaign.library(screen.game)) if entry.character)
    everyone = [model for model in models if isinstance(model, Character) and model.kind == "character"]
    party = named or players_among(everyone)
    known = campaign.glossaries(screen.game, screen.game.layout.screen_sections)
    # The fights matter to this screen only where it explains what their foes inflict.
    encounters = [model for model in models if isinstance(model, Encounter) and any(known.values())]
    bookings = tuple(
        Booking(encounter, variant, altered=False)
        for encounter in encounters
        for variant in (range(1, encounter.variants + 1) if encounter.variants else [0])
    )
    return replace(screen, party=party, programme=bookings, tables=campaign_tables(campaign), glossaries=known)
