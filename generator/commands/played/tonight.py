"""A night that is still to be marked as played, and the players in it who have files."""

from pathlib import Path
from typing import NamedTuple

from generator.core.problems import refusal
from generator.load.any_file import read_model
from generator.load.campaign.campaign import Campaign
from generator.load.yaml.files import file_id
from generator.model.character import Character
from generator.model.session import PlayedNight, Session
from generator.play.figures.character import CharacterFigures, at_rest
from generator.play.night import Night, roll_night
from generator.text.names import fold
from generator.upgrade.comparing import differs_in_format_1


class Tonight(NamedTuple):
    campaign: Campaign
    path: Path
    night: Night
    players: dict[Path, CharacterFigures]  # as their own files have them
    guests: list[str]  # who are written in place


def open_night(campaign: Campaign, path: Path) -> Tonight:
    """Of several tables, it is the first."""
    problems, session = campaign.problems, read_model(campaign, path)
    differs_in_format_1(campaign, [path])
    problems.refuse_if_any()
    if isinstance(session, PlayedNight):
        advice = "to enter it again, take that back with Undo on the front page, or gmfolio undo"
        raise refusal(f"{session.name} has been played already, so nothing was changed; {advice}", session.where)
    if not isinstance(session, Session):
        raise refusal(f'"{path.name}" is not a night; name a file in sessions/')
    night = roll_night(next(iter(session.screens().values())), problems)
    files = [(character.name, own_file_of(character, campaign)) for character in session.screen.party]
    players = {file: player_in(campaign, file) for _, file in files if file}
    problems.refuse_if_any()
    return Tonight(campaign, path, night, players, [name for name, file in files if not file])


def own_file_of(character: Character, campaign: Campaign) -> Path | None:
    """A night or a fight may have changed them for its own use."""
    files = campaign.index.files_of(("character",))
    by_id = (path for path in files if fold(file_id(path)) == fold(character.id))
    return character.where.source.path if character.where.source.path in files else next(by_id, None)


def player_in(campaign: Campaign, path: Path) -> CharacterFigures:
    character = campaign.character(path)
    campaign.problems.refuse_if_any()
    assert character, "a character that could not be read was reported"
    return at_rest(character, campaign.problems)
