"""A quick look at a build's files as bytes, to tell what has changed long before any of them is understood."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from generator.build.options import Options
from generator.build.output.folder import holds
from generator.build.output.kept_warnings import repeated_warnings
from generator.build.output.manifest import Manifest, read_manifest, tool_digest
from generator.build.output.ownership import way_home
from generator.core.bundled import BOOKS, CONTENT, EXAMPLES
from generator.core.digests import digest
from generator.core.problems import Problem, Problems
from generator.load.yaml.files import CAMPAIGN_FILES, IMPORT_RECORD, Folder, child_named, is_litter, is_text

if TYPE_CHECKING:
    from generator.load.campaign.targets import Target

# Past these, looking costs more than it could save.
_MOST_FILES = 2_000
_MOST_BYTES = 50_000_000


@dataclass(frozen=True)
class Inputs:
    """Every file in the folder that is being built, with its digest."""

    folder: Path
    files: dict[Path, str]

    @property
    def source_digests(self) -> list[str]:
        return sorted(checksum for path, checksum in self.files.items() if is_text(path))

    def key(self, output: Path, options: str) -> str:
        """Changes with anything that could change the build. Empty unless the folder is a whole campaign."""
        if not child_named(self.folder, *CAMPAIGN_FILES):
            return ""
        own = (f"{path.relative_to(self.folder).as_posix()} {checksum}" for path, checksum in self.files.items())
        home = way_home(output, self.folder)
        return digest(tool_digest(), options, self.folder.name, home, *own, *_bundled_content())

    def cover(self, targets: Sequence["Target"]) -> bool:
        """Whether the build read nothing else, such as a picture in a hidden folder."""
        read = (path for target in targets for path in target.campaign.folder.paths_read)
        return all(Path(os.path.normpath(path)) in self.files for path in read if path.is_relative_to(self.folder))


@dataclass(frozen=True)
class Changes:
    """A build's inputs, beside the record of the last build."""

    before: Manifest
    inputs: Inputs | None
    key: str
    sources: list[str]
    files_edited: int
    shows_nothing_to_do: bool  # the last build had these very inputs, and all that it wrote is still there

    def earlier_warnings(self) -> list[Problem]:
        assert self.inputs, "only a build whose inputs are known is settled"
        return repeated_warnings(self.before.settled_warnings, Folder(self.inputs.folder, Problems()))


def changes_since_last_build(options: Options) -> Changes:
    before, inputs = read_manifest(options.output), _look_at(options.paths, options.output)
    if not inputs:
        return Changes(before, None, key="", sources=[], files_edited=0, shows_nothing_to_do=False)
    asked = repr((replace(options.request, force=False), sorted(options.forced.items()), options.blank))
    key, sources = inputs.key(options.output, asked), inputs.source_digests
    if options.request.force:
        return Changes(before, inputs, key, sources, files_edited=len(sources), shows_nothing_to_do=False)
    still_there = (holds(options.output / name, checksum) for name, checksum in before.files.items())
    is_settled = bool(key) and key == before.settled_by and all(still_there)
    return Changes(before, inputs, key, sources, len(set(sources) - set(before.sources)), is_settled)


def _bundled_content() -> Iterator[bytes | str]:
    """The books are too many files to read for this, so their sizes and times stand for them."""
    folders = (each for each in CONTENT.iterdir() if each not in (BOOKS, EXAMPLES))
    paths = (*CONTENT.glob("*.yaml"), *(path for folder in folders for path in folder.rglob("*.yaml")))
    yield from (path.read_bytes() for path in sorted(paths))
    for shelf in sorted(BOOKS.glob("*/*/")):
        with os.scandir(shelf) as entries:
            yield repr(sorted((each.name, each.stat().st_size, each.stat().st_mtime_ns) for each in entries))


def _look_at(paths: Sequence[Path], output: Path) -> Inputs | None:
    """None unless `paths` is one folder of ordinary files, of a modest size."""
    if len(paths) != 1 or not os.path.isdir(paths[0]):  # noqa: PTH112 - it never raises
        return None
    folder = Path(os.path.abspath(paths[0]))  # noqa: PTH100 - links stay as they are, as in the loader
    files: dict[Path, str] = {}
    size = 0
    try:
        if folder.samefile(output):
            return None
        for path in _files_in(folder, output):
            size += path.stat().st_size
            if path.is_symlink() or not path.is_file() or size > _MOST_BYTES or len(files) == _MOST_FILES:
                return None
            files[path] = digest(path.read_bytes())
    except OSError:  # whatever is wrong is reported when the files are read in earnest
        return None
    return Inputs(folder, files)


def _files_in(folder: Path, output: Path) -> Iterator[Path]:
    for path in sorted(folder.iterdir()):
        if is_litter(path.name) or path.name == IMPORT_RECORD:
            continue
        if path.is_symlink() or not path.is_dir():
            yield path
        elif not path.samefile(output):
            yield from _files_in(path, output)
