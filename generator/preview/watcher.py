"""Noticing that a campaign's files have been saved."""

import os
import threading
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from watchfiles import Change, watch

from generator.editing.steps import HISTORY
from generator.load.campaign.targets import campaign_root
from generator.load.yaml.files import IMPORT_RECORD, is_litter

_QUIET_MS = 30  # a save is over when nothing more has changed for this long
_LONGEST_SAVE_MS = 400
_LOOK_MS = 50
_LONGEST_WAIT_SECONDS = 1
_SECONDS_BEFORE_WATCHING_AGAIN = 0.2


class Watcher:
    """It counts saves in a thread of its own, so that they are seen during a build too."""

    def __init__(self, paths: Sequence[Path], output: Path) -> None:
        homes = [Path(os.path.abspath(path if path.is_dir() else path.parent)) for path in paths]  # noqa: PTH100
        self._roots, self._output = {campaign_root(home) or home for home in homes}, output
        self._watched: dict[Path, int] = {}
        self.saves = 0  # the start of a watch counts as one
        self._looks = 0
        self._looked = threading.Condition()
        self._error: OSError | None = None
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._watch, args=(Path.cwd(),), daemon=True)

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        self._stopped.set()
        self._thread.join(_LONGEST_WAIT_SECONDS)

    def wait_for_a_save(self, after: int) -> bool:
        """Whether one has come. It waits only a moment: on Windows, Ctrl-C cannot end a wait that has no limit."""
        if self._error:
            raise self._error
        with self._looked:
            return self._looked.wait_for(lambda: self.saves > after, _LONGEST_WAIT_SECONDS)

    def catch_up(self) -> None:
        """Returns once any save that came before this call is counted. The look in progress may have missed it."""
        with self._looked:
            enough = self._looks + 2
            self._looked.wait_for(lambda: self._looks >= enough, _LONGEST_WAIT_SECONDS)

    def _watch(self, here: Path) -> None:
        """A watch ends with its folder, so when that is replaced, as by a sync or a backup, the new one is watched."""
        try:
            while not self._stopped.is_set():
                with suppress(FileNotFoundError):
                    os.chdir(here)  # which may itself have been replaced
                    self._watch_until_replaced()
                self._stopped.wait(_SECONDS_BEFORE_WATCHING_AGAIN)
        except OSError as error:
            self._error = error

    def _watch_until_replaced(self) -> None:
        watched = self._watched = _identities(self._roots)
        looks = watch(
            *watched,
            watch_filter=self._matters,
            step=_QUIET_MS,
            debounce=_LONGEST_SAVE_MS,
            rust_timeout=_LOOK_MS,
            yield_on_timeout=True,
            stop_event=self._stopped,
        )
        for number, changes in enumerate(looks):
            # A new folder may be given the number of the one that was deleted.
            was_deleted = any((Change.deleted, str(root)) in changes for root in watched)
            if was_deleted or watched != _identities(self._roots):
                return
            with self._looked:
                self._looks += 1
                if changes or number == 0:
                    self.saves += 1
                self._looked.notify_all()

    def _matters(self, change: Change, changed: str) -> bool:
        path = Path(changed)
        if path in self._watched:
            return change == Change.deleted
        # A build makes the output and the folders on the way to it, and one that fails removes them again.
        if path.name == IMPORT_RECORD or self._output.is_relative_to(path):
            return False
        if not path.is_relative_to(self._output):
            return not is_litter(path.name) and {".git", HISTORY}.isdisjoint(path.parts)
        # With `-o .` the sources lie among the output.
        name = path.relative_to(self._output)
        made = path.suffix in (".html", ".pdf") and name.parts[0] != "templates"
        is_a_file = bool(path.suffix) and not path.is_dir()
        return is_a_file and not made and name.parts[0] != "assets" and not any(map(is_litter, name.parts))


def _identities(folders: set[Path]) -> dict[Path, int]:
    return {folder.resolve(): folder.stat().st_ino for folder in folders}
