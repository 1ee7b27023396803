"""The campaigns that a preview serves, and which of their files it may change."""

from functools import cached_property
from pathlib import Path, PurePath

from generator.build.options import Options
from generator.core.digests import digest
from generator.core.problems import Problems
from generator.load.campaign.targets import Target
from generator.load.nights.calendar import NightFile, calendar_of
from generator.load.yaml.files import Folder, is_litter
from generator.upgrade.opening import open_targets


def is_own_content(name: PurePath) -> bool:
    """`name` is within the campaign. Templates shape every page, so the browser never changes them."""
    return not name.anchor and not any(
        is_litter(part) or part.lower().strip(". ") == "templates" for part in name.parts
    )


class Home:
    """One campaign, or one folder of loose files, as it stood after one save."""

    def __init__(self, target: Target) -> None:
        self._target, self.campaign = target, target.campaign
        self.root = target.campaign.root.resolve()
        self.key = digest(str(self.root))[:8]
        self.folder = f"{target.prefix}/" if target.prefix else ""  # in the output
        # What a form adds would not be built otherwise.
        self.takes_forms = target.whole and bool(target.campaign.game)

    @cached_property
    def nights(self) -> list[NightFile]:
        return [night for night in calendar_of(self.campaign) if night.path in self._target.files]

    @cached_property
    def files(self) -> dict[str, Path]:
        """Those that can be edited as text, by name. A request can only choose among these."""
        campaign, folder = self.campaign, Folder(self.campaign.root, Problems())
        paths = [*([campaign.file] if campaign.file else ()), *campaign.index.search[0], *self._target.named]
        paths += (path for name in ("library", "games") for path in folder.yaml_files(folder.support(name)))
        paths += (
            note for each in campaign.index.adventures for note in (folder.notes(each) if each.is_dir() else [each])
        )
        names = (
            path.relative_to(campaign.root) for path in paths if path.is_relative_to(campaign.root) and path.is_file()
        )
        return {name.as_posix(): self.root / name for name in names if is_own_content(name)}

    def name_of(self, path: Path) -> str:
        """Empty unless it is one of those."""
        roots = (root for root in (self.root, self.campaign.root) if path.is_relative_to(root))
        name = next((path.relative_to(root).as_posix() for root in roots), "")
        return name if name in self.files else ""


def homes_of(options: Options) -> list[Home]:
    return [Home(target) for target in open_targets(options.paths, Problems(), options.forced)]
