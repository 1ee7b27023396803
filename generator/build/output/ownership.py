"""Whose pages an output folder holds, so that one campaign never replaces or joins another's."""

import os
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from generator.build.output.manifest import SubjectRecord
from generator.load.yaml.files import CAMPAIGN_FILES, child_named, exists_as_spelled

if TYPE_CHECKING:
    from generator.load.campaign.campaign import Campaign


def way_home(folder: Path, home: Path) -> str:
    """Relative, so that a campaign and its output can be moved together."""
    root = home.resolve()
    try:
        return Path(os.path.relpath(root, folder.resolve())).as_posix()
    except ValueError:  # they are on different drives
        return root.as_posix()


def recorded_home(record: SubjectRecord, folder: Path) -> Path:
    return Path(os.path.normpath(folder.resolve() / record.home))


def records_of(campaign: "Campaign", records: Mapping[str, SubjectRecord], folder: Path) -> set[str]:
    """The names of those that were built from this campaign, even if it has been renamed or moved since."""
    by_origin: dict[tuple[str, str], list[str]] = {}
    for name, record in records.items():
        by_origin.setdefault((record.home, record.campaign), []).append(name)
    own = [names for names in by_origin.values() if _came_from(campaign, [records[name] for name in names], folder)]
    return {name for names in own for name in names}


def _came_from(campaign: "Campaign", records: list[SubjectRecord], folder: Path) -> bool:
    first, home = records[0], recorded_home(records[0], folder)
    if home.is_dir() and home.samefile(campaign.root):
        return True
    if bool(first.campaign) != bool(campaign.file) or _is_still_there(records, home):
        return False
    # Its folder is gone.
    if campaign.name and first.campaign == campaign.name:
        return True
    sources = {record.source for record in records} - set(CAMPAIGN_FILES)
    return 2 * sum((campaign.root / source).exists() for source in sources) > len(sources)


def _is_still_there(records: list[SubjectRecord], home: Path) -> bool:
    if not exists_as_spelled(home.parent, home.name):
        return False
    if records[0].campaign:
        return child_named(home, *CAMPAIGN_FILES) is not None
    return any((home / record.source).exists() for record in records)


def objection(campaign: "Campaign", others: Mapping[str, SubjectRecord], wanted: Collection[str], folder: Path) -> str:
    """Why this campaign cannot be built among the `others`, if it cannot. Loose files only need names of their own."""
    for name, record in others.items():
        if name.startswith("blank/"):
            continue
        origin = f' in "{recorded_home(record, folder)}"'
        if record.campaign and campaign.file:
            held = f'the pages of another campaign, "{record.campaign}"{origin}'
        elif name in wanted:
            held = f'{name}, which was built from another file, "{record.source}"{origin}'
        else:
            continue
        fix = "choose another folder with -o, or delete this one if you are done with it"
        return f'"{folder}" holds {held}, so nothing was built or changed; {fix}'
    return ""
