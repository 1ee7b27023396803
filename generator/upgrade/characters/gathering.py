"""Everything that format 1 guessed about a character, gathered from the files that have been read."""

from collections.abc import Iterable, Iterator
from itertools import product
from pathlib import Path

from generator.core.problems import Problems
from generator.load.campaign.campaign import Campaign
from generator.load.yaml.nodes import Node, Scalar
from generator.model.character import Character
from generator.play.figures.character import at_rest
from generator.rules.game import Game
from generator.upgrade.characters import guesses
from generator.upgrade.characters.bonuses import stand_ins
from generator.upgrade.characters.entries import entries_in
from generator.upgrade.characters.library_names import standing_alone
from generator.upgrade.old_folder import OldFolder, value_of
from generator.upgrade.old_games import old_game_among
from generator.upgrade.rewrites import Rewrite


class OldCharacters:
    """Those of one game."""

    def __init__(self, campaign: Campaign, folder: OldFolder, game: Game) -> None:
        self.folder, self.library = folder, campaign.library(game)
        self.characters = [each for each in campaign.everyone.values() if each.game == game]
        self.old = old_game_among(campaign.loaded_game_of(game).ancestry)
        self.files = {
            path: node for path, node in old_files_in_use(campaign, folder) if _is_for(game, path, node, campaign)
        }
        library_home = folder.support("library")
        self.entries = [
            entry
            for path, node in self.files.items()
            for entry in entries_in(node, self.library, in_library=library_home in path.parents)
        ]

    def by_their_entries(self) -> Iterator[Rewrite]:
        """What the text alone shows."""
        yield from standing_alone(self.entries, self.library, list(self.files.values()), self.old)
        for rule in self.old.numbers_in_dice:
            yield from guesses.numbers_in_dice(rule, self.entries)
        for rule in self.old.granted_by_words:
            yield from guesses.granted_by_words(rule, self.entries)

    def by_their_figures(self) -> Iterator[Rewrite]:
        """What shows only once a class or species has granted its part."""
        figures = [at_rest(each, Problems()) for each in self.characters if _may_differ(each)]
        may_stand_in = [entry for entry in self.entries if entry.name not in self.old.never_stood_in]
        yield from stand_ins(figures, may_stand_in, self.folder)
        for rule in self.old.assumed_of_items:
            yield from guesses.assumed_of_items(rule, figures, self.entries)
        for rule, each in product(self.old.left_out, figures):
            yield from guesses.left_out(rule, each, self.folder)


def old_files_in_use(campaign: Campaign, folder: OldFolder, named: Iterable[Path] = ()) -> list[tuple[Path, Node]]:
    """Beside a loose file there may be anybody's YAML, which was only looked into for its name."""
    in_use = {*named, *campaign.encounters, *campaign.scenes, *(where.source.path for where in campaign.everyone)}
    return [(path, node) for path, node in folder.old_files() if campaign.file or path in in_use]


def games_in_use(campaign: Campaign, folder: OldFolder) -> list[OldCharacters]:
    games = dict.fromkeys((campaign.game, *(each.game for each in campaign.everyone.values())))
    return [OldCharacters(campaign, folder, game) for game in games if game]


def _may_differ(character: Character) -> bool:
    """Most foes have neither, and working them out would slow every build."""
    return any(item.grants or item.modifiers for items in character.items.values() for item in items)


def _is_for(game: Game, path: Path, file: Node, campaign: Campaign) -> bool:
    own_game = next((each for each in campaign.game_finder.games if path in each.paths), None)
    if own_game:
        return own_game.id in campaign.loaded_game_of(game).ancestry
    name = value_of(file, "game")
    if isinstance(name, Scalar):
        loaded = campaign.load_game(name.text, name.where)
        return bool(loaded and loaded.game == game)
    return campaign.game in (game, None)
