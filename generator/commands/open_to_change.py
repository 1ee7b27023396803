"""Opening a campaign for a command that adds to it."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

from generator.build.plan.games import open_game
from generator.core.problems import Problems
from generator.editing.changes import Change, changing
from generator.load.campaign.campaign import Campaign
from generator.load.campaign.targets import campaign_root
from generator.rules.game import Game


@contextlib.contextmanager
def open_to_change(folder: Path, game_name: str | None, command: str) -> Iterator[tuple[Campaign, Game, Change]]:
    """As `open_game`, once any other command has finished changing it."""
    root = campaign_root(folder.resolve())
    if not root:  # so that a folder which is refused is not written in, even for a lock
        open_game(folder, game_name, Problems())
    with changing(root or folder.resolve(), command) as change:
        yield *open_game(change.root, game_name, Problems()), change
