"""`gmfolio games`."""

from pathlib import Path

from generator.core.problems import Problem, Problems
from generator.load.campaign.targets import campaign_root
from generator.upgrade.opening import open_campaign


def list_games(folder: Path) -> tuple[list[tuple[str, str, str]], tuple[Problem, ...]]:
    """Each game's id, name and description, and the problems of any that would not load."""
    problems = Problems()
    campaign = open_campaign(campaign_root(folder.resolve()) or folder.resolve(), problems)
    games = []
    for name in sorted({files.id for files in campaign.game_finder.games}):
        if loaded := campaign.load_game(name, None):
            games.append((loaded.game.id, loaded.game.name, loaded.game.about))
    return games, problems.listed()
