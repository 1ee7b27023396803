"""Changing several of a campaign's files as one change, and seeing what the campaign would then be."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from generator.build.plan.prepare import prepare
from generator.build.plan.subjects import subjects_of
from generator.core.problems import BadValue, Location, Problems, Source, collecting, refusal
from generator.editing.changes import Change
from generator.editing.plain import Plain
from generator.editing.yaml_file import YamlFile
from generator.load.campaign.campaign import Campaign
from generator.load.campaign.targets import Target
from generator.upgrade.opening import open_campaign


class Editor:
    """Nothing is on the disk until its `change` is committed."""

    def __init__(self, change: Change, forced: Mapping[str, Any]) -> None:
        self.change, self.root, self._forced = change, change.root, forced

    def campaign(self) -> Campaign:
        """With all that has been changed so far, read afresh."""
        return open_campaign(self.root, Problems(), self._forced, self.change.unsaved)

    def as_saved(self) -> "Editor":
        """With none of these changes."""
        return Editor(Change(self.root), self._forced)

    def file(self, path: Path) -> YamlFile:
        data = self.change.unsaved.get(path) or self.change.read(path) or b""
        try:
            return YamlFile(self._source(path), data)
        except BadValue as error:
            raise refusal(str(error), Location(self._source(path))) from None

    def update(self, path: Path, changes: Plain) -> None:
        """None takes a key away."""
        file = self.file(path)
        fields = file.fields
        for name, value in changes.items():
            fields[file.key_for(name)] = value
            if value is None:
                del fields[file.key_for(name)]
        try:
            self.change.write(path, file.saying(fields))
        except BadValue as error:
            raise refusal(str(error), Location(self._source(path))) from None

    def problems_in(self, paths: Iterable[Path]) -> Problems:
        """What a build of these files would say."""
        campaign = self.campaign()
        for subject in subjects_of(Target(campaign, named=list(paths))):
            with collecting(campaign.problems):
                prepare(subject, campaign.problems)
        return campaign.problems

    def _source(self, path: Path) -> Source:
        return Source(path.relative_to(self.root).as_posix(), path)
