"""All that a GM screen reports on: the party, what they carry, the scenes and the fights."""

from dataclasses import dataclass
from itertools import takewhile

from generator.core.problems import Problems
from generator.model.encounter import Booking
from generator.model.session import Episode, Listed, Screen, Visit
from generator.play.adventure import RolledAdventure, roll_adventure
from generator.play.fights.fight import Fight
from generator.play.fights.rolling import booked_fights
from generator.play.figures.character import CharacterFigures, at_rest, carried_loot
from generator.play.figures.game_figures import GameFigures, HouseRules
from generator.play.forecast.results import Forecast
from generator.play.off_script import OffScript, roll_off_script
from generator.play.scenes.scene import RolledScene, roll_scene
from generator.play.scenes.wanderers import Wanderers, wanderers_in
from generator.play.tables.loot import Find
from generator.play.tables.roll_tables import RolledTable, roll_tables


@dataclass(frozen=True)
class Night:
    """One session. A campaign's own screen takes all of its characters and fights as one night."""

    screen: Screen
    rules: GameFigures
    party: tuple[CharacterFigures, ...]  # those who play the screen's game
    loot: dict[str, list[Find]]  # by the id of the character who carries it
    programme: tuple[Fight | RolledScene | RolledAdventure, ...]
    tables: tuple[RolledTable, ...]
    wanderers: tuple[Wanderers, ...]
    off_script: OffScript | None

    @property
    def fights(self) -> list[Fight]:
        return [each for each in self.programme if isinstance(each, Fight)]

    @property
    def fights_in_a_row(self) -> list[Fight]:
        """In order, up to the first that has no forecast."""
        combats = (fight for fight in self.fights if fight.has_foes)
        return list(takewhile(lambda fight: isinstance(fight.forecast, Forecast), combats))

    @property
    def scenes(self) -> list[RolledScene]:
        return [each for each in self.programme if isinstance(each, RolledScene)]

    @property
    def adventures(self) -> list[RolledAdventure]:
        return [each for each in self.programme if isinstance(each, RolledAdventure)]


def roll_night(screen: Screen, problems: Problems) -> Night:
    screen_id = f"screen/table {screen.table}" if screen.table else "screen"
    fights = iter(booked_fights([each for each in screen.programme if isinstance(each, Booking)], problems))

    def rolled(listed: Listed) -> Fight | RolledScene | RolledAdventure:
        if isinstance(listed, Episode):
            return roll_adventure(listed.adventure, problems)
        return roll_scene(listed.scene, problems) if isinstance(listed, Visit) else next(fights)

    rules = GameFigures(screen.game, HouseRules.of(screen.settings), screen.where, problems)
    party = tuple(at_rest(character, problems) for character in screen.party if character.game == screen.game)
    return Night(
        screen=screen,
        rules=rules,
        party=party,
        loot={character.id: carried_loot(character) for character in screen.party},
        programme=tuple(map(rolled, screen.programme)),
        tables=roll_tables(screen.tables, screen.settings.seed, screen_id),
        wanderers=wanderers_in(screen.tables, screen.settings.seed, screen_id, problems),
        off_script=roll_off_script(screen, screen.off_script, party, rules, screen_id) if screen.off_script else None,
    )
