"""Which version of a night's job the GM has in hand: the one that was last opened, or else last built.

Both are kept in the user's cache, since neither a build nor a look at a page may write in the campaign.
"""

import json
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

from generator.build.output.manifest import SubjectRecord, read_manifest
from generator.core.digests import digest
from generator.core.user_cache import read_from_cache, write_to_cache


@dataclass(frozen=True)
class Edition:
    made_from: str  # changes with all that the night is made of
    keys: list[str]  # of what it holds, as the record of what is printed has them
    opened_at: float = 0  # in seconds since the epoch


def edition_of(record: SubjectRecord) -> Edition | None:
    """Its jobs for every table. None if they were not built."""
    jobs = [each for each in record.products.values() if each.kind == "sessions" and each.extras]
    return Edition(record.made_from, sorted({key for job in jobs for key in job.keys})) if jobs else None


class Editions:
    """Of one campaign, built with these settings."""

    def __init__(self, root: Path, forced: Mapping[str, Any]) -> None:
        self._name = digest(str(root.resolve()), repr(sorted(forced.items())))

    def note_output(self, folder: Path) -> None:
        write_to_cache(f"output-{self._name}", json.dumps(str(folder.resolve())).encode())

    def last_built(self, night: str) -> Edition | None:
        """`night` is its place in the output."""
        folder = _read(f"output-{self._name}")
        record = read_manifest(Path(folder)).records.get(night) if isinstance(folder, str) else None
        return edition_of(record) if record else None

    def note_opened(self, night: str, edition: Edition) -> None:
        """A night may have several jobs, as for several tables."""
        earlier = self._opened(night)
        if earlier and earlier.made_from == edition.made_from:
            edition = replace(edition, keys=sorted({*earlier.keys, *edition.keys}))
        write_to_cache(self._opened_name(night), json.dumps(asdict(edition)).encode())

    def last_opened(self, night: str, printed: Iterable[str]) -> Edition | None:
        """None once all that it holds is among the `printed`."""
        edition = self._opened(night)
        return edition if edition and not set(printed).issuperset(edition.keys) else None

    def _opened(self, night: str) -> Edition | None:
        try:
            return Edition(**_read(self._opened_name(night)))
        except TypeError:
            return None

    def _opened_name(self, night: str) -> str:
        return f"opened-{digest(self._name, night)}"


def _read(name: str) -> Any:
    try:
        return json.loads(read_from_cache(name))
    except ValueError:
        return None
