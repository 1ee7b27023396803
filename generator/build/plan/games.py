"""Opening a folder's game, and running the worked examples of those in use."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from generator.build.plan.game_examples import run_examples
from generator.core.problems import Problems, collecting
from generator.load.campaign.campaign import Campaign
from generator.load.campaign.targets import Target, campaign_root
from generator.rules.game import Game
from generator.upgrade.opening import open_campaign


def open_game(
    folder: Path, name: str | None, problems: Problems, forced: Mapping[str, Any] | None = None
) -> tuple[Campaign, Game]:
    """The campaign that a folder is in, and the named game or else the campaign's own."""
    campaign = open_campaign(campaign_root(folder.resolve()) or folder.resolve(), problems, forced)
    loaded = campaign.load_game(name, None) if name else None
    if not name and not campaign.file:
        advice = "go to your campaign's folder, as with cd mine; or start one with gmfolio init, or name a game"
        problems.error(None, f'"{folder.resolve()}" is not in a campaign; {advice}')
    problems.refuse_if_any()
    game = loaded.game if loaded else campaign.game
    assert game, "a game that did not load was reported"
    return campaign, game


def check_games(target: Target, bundled_too: bool) -> None:
    campaign = target.campaign
    for files in campaign.game_finder.games if target.whole else ():
        if not files.bundled:
            campaign.load_game(files.id, None)
    for loaded in campaign.loaded_games.values():
        if loaded and (bundled_too or not loaded.bundled):
            with collecting(campaign.problems):
                run_examples(campaign, loaded)
