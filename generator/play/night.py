"""All that a GM screen reports on: the party, what they carry, and the fights."""

from dataclasses import dataclass

from generator.model.encounter import Screen
from generator.play.character import CharacterFigures, at_rest, carried_loot
from generator.play.fight import Fight, one_fight
from generator.play.game_figures import GameFigures, HouseRules
from generator.play.loot import Find
from generator.problems import Problems


@dataclass(frozen=True)
class Night:
    """One session. A campaign's own screen takes all of its characters and fights as one night."""

    screen: Screen
    rules: GameFigures
    party: tuple[CharacterFigures, ...]  # those who play the screen's game
    loot: dict[str, list[Find]]  # by the id of the character who carries it
    fights: tuple[Fight, ...]


def roll_night(screen: Screen, problems: Problems) -> Night:
    return Night(
        screen=screen,
        rules=GameFigures(screen.game, HouseRules.of(screen.settings), screen.where, problems),
        party=tuple(at_rest(character, problems) for character in screen.party if character.game == screen.game),
        loot={character.id: carried_loot(character) for character in screen.party},
        fights=tuple(one_fight(booking.encounter, booking.variant, problems) for booking in screen.bookings),
    )
