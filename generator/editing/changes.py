"""Changing several of a campaign's files together, or none of them."""

import contextlib
import errno
from collections.abc import Iterator
from pathlib import Path

from filelock import FileLock

from generator.core.long_paths import is_path_too_long
from generator.core.problems import refusal
from generator.editing.steps import Step, bytes_at, prepared_step, refuse_links, unfinished_step

_LOCK = ".gmfolio-edit-lock"


class Change:
    """What one command wants written. A file is replaced only if it was read here, and is still as it was read."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self._as_read: dict[Path, bytes | None] = {}
        self._to_write: dict[Path, bytes] = {}

    def read(self, path: Path) -> bytes | None:
        """None if there is no such file."""
        if path not in self._as_read:
            refuse_links(self.root, path)
            self._as_read[path] = bytes_at(path)
        return self._as_read[path]

    def write(self, path: Path, data: bytes) -> None:
        refuse_links(self.root, path)
        self._to_write[path] = data
        if data == self._as_read.get(path):
            del self._to_write[path]

    @property
    def unsaved(self) -> dict[Path, bytes]:
        return dict(self._to_write)

    def abandon(self) -> None:
        self._to_write.clear()

    def commit(self, command: str, can_be_undone: bool) -> None:
        if not self._to_write:
            return
        files = {path.relative_to(self.root).as_posix(): data for path, data in self._to_write.items()}
        step = prepared_step(self.root, command, files)
        try:
            self._refuse_if_edited()
        except BaseException:
            step.forget()
            raise
        try:
            step.carry_out()
            step.keep() if can_be_undone else step.forget()
        except BaseException:
            self._take_back(step)
            raise

    def _take_back(self, step: Step) -> None:
        try:
            step.take_back()
        except OSError as error:
            message = f'gmfolio {step.command} was cut short in "{self.root}": {error.strerror}'
            raise refusal(f"{message}; put the files back as they were with gmfolio undo") from None

    def _refuse_if_edited(self) -> None:
        for path in self._to_write:
            if bytes_at(path) != self._as_read.get(path):
                raise refusal(f'"{path}" was saved while gmfolio was at work, so nothing was changed; try again')


@contextlib.contextmanager
def changing(root: Path, command: str, can_be_undone: bool = True) -> Iterator[Change]:
    """Read the campaign inside this, so that two commands at once each start from what the other left."""
    with locked(root):
        if cut_short := unfinished_step(root):
            cut_short.take_back()
        change = Change(root)
        yield change
        try:
            change.commit(command, can_be_undone)
        except OSError as error:
            is_full = error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
            fix = "free some space" if is_full else "close any program that has its files open, or check who may write"
            if is_path_too_long(error):
                fix = "move the campaign to a folder with a shorter path"
            raise refusal(f'cannot write in "{root}": {error.strerror}; {fix}. Nothing was changed') from None


@contextlib.contextmanager
def locked(root: Path) -> Iterator[None]:
    """A folder that had to be made for this is removed again if nothing is written."""
    made = [folder for folder in (root, *root.parents) if not folder.exists()]
    root.mkdir(parents=True, exist_ok=True)
    refuse_links(root, root / _LOCK)
    try:
        with FileLock(root / _LOCK):
            try:
                yield
            finally:
                # Whoever is waiting finds it gone and makes another. On Windows, letting go removes it.
                with contextlib.suppress(OSError):
                    (root / _LOCK).unlink()
    finally:
        for folder in made:
            with contextlib.suppress(OSError):
                folder.rmdir()
