"""Finding and checking the games that are on offer in a folder."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from generator.load.campaign import Campaign
from generator.load.targets import Target, campaign_root
from generator.problems import Problem, Problems, collecting
from generator.rules.game import Game


def open_game(
    folder: Path, name: str | None, problems: Problems, forced: Mapping[str, Any] | None = None
) -> tuple[Campaign, Game]:
    """The campaign that a folder is in, and the named game or else the campaign's own."""
    campaign = Campaign(campaign_root(folder.resolve()) or folder.resolve(), problems, forced)
    book = campaign.book(name, None) if name else None
    if not name and not campaign.file:
        problems.error(None, f'"{folder}" is not in a campaign; go to one, start one with gmfolio init, or name a game')
    problems.refuse_if_any()
    game = book.game if book else campaign.game
    assert game, "a game that did not load was reported"
    return campaign, game


def list_games(folder: Path) -> tuple[list[tuple[str, str, str]], tuple[Problem, ...]]:
    """Each game's id, name and description, and the problems of any that would not load."""
    problems = Problems()
    campaign = Campaign(campaign_root(folder.resolve()) or folder.resolve(), problems)
    books = (campaign.book(name, None) for name in sorted({files.id for files in campaign.shelf.games}))
    return [(book.game.id, book.game.name, book.game.about) for book in books if book], problems.listed()


def check_games(target: Target, bundled_too: bool) -> None:
    campaign = target.campaign
    for files in campaign.shelf.games if target.whole else ():
        if not files.bundled:
            campaign.book(files.id, None)
    for book in campaign.books.values():
        if book and (bundled_too or not book.bundled):
            from generator.build.examples import run_examples  # here, so that a build with nothing to do stays quick

            with collecting(campaign.problems):
                run_examples(campaign, book)
