"""Opening campaigns, so that no file of format 1 is read as format 2 in silence where the two differ."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from generator.core.problems import Location, Problems
from generator.core.version import FORMAT
from generator.load.campaign.campaign import Campaign
from generator.load.campaign.targets import Target, find_targets
from generator.upgrade.games.meanings import game_texts
from generator.upgrade.kinds import misfiled
from generator.upgrade.old_folder import OldFolder, stated_format
from generator.upgrade.rewrites import Rewrite


def open_targets(paths: Sequence[Path], problems: Problems, forced: Mapping[str, Any]) -> list[Target]:
    return find_targets(paths, problems, lambda root: open_campaign(root, problems, forced))


def open_campaign(
    root: Path, problems: Problems, forced: Mapping[str, Any] | None = None, unsaved: Mapping[Path, bytes] | None = None
) -> Campaign:
    """It is broken, and no more of it is read, if whole files would be misread."""
    folder = OldFolder(root, problems, unsaved)
    is_misread = report_differences(folder, game_texts(folder))
    campaign = Campaign(folder, forced)
    campaign.broken = campaign.broken or is_misread or report_differences(folder, misfiled(campaign, folder))
    return campaign


def format_for_a_new_file(campaign: Campaign) -> dict[str, int]:
    """What it must say to be read as format 2, if its campaign does not say so."""
    return {} if stated_format(campaign.folder, campaign.file) == str(FORMAT) else {"format": FORMAT}


def report_differences(folder: OldFolder, rewrites: Iterable[Rewrite]) -> bool:
    """Whether there were any."""
    differing = [rewrite for rewrite in rewrites if rewrite.difference]
    for rewrite in differing:
        report_difference(folder, rewrite.where, rewrite.difference)
    return bool(differing)


def report_difference(folder: OldFolder, where: Location, difference: str) -> None:
    follows_campaign = folder.campaign_file and not stated_format(folder, where.source.path)
    file = folder.campaign_file.name if folder.campaign_file and follows_campaign else "this file"
    ways_on = f'run gmfolio upgrade to keep the old, or write "format: 2" in {file} to take the new'
    folder.problems.error(where, f"{difference}; {ways_on}")
