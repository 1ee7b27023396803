"""One change as it is kept on the disk, so that it can be taken back even after a crash."""

import contextlib
import json
import os
import shutil
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from generator.core import limits
from generator.core.digests import digest
from generator.core.problems import Refused, refusal

HISTORY = ".gmfolio-undo"
_UNFINISHED = "unfinished"
_SUMMARY = "change.json"


def bytes_at(path: Path) -> bytes | None:
    if not os.path.lexists(path):
        return None
    if not path.is_file():
        raise refusal(f'"{path}" is not an ordinary file, so nothing was changed; move it out of the way')
    return path.read_bytes()


def refuse_links(root: Path, path: Path) -> None:
    """Also a name that leads out of the campaign, since a history may arrive with a stranger's."""
    on_the_way = (each for each in (path, *path.parents) if each.is_relative_to(root) and each != root)
    if any(each.is_symlink() for each in on_the_way) or not Path(os.path.realpath(path)).is_relative_to(
        os.path.realpath(root)
    ):
        raise refusal(f'"{path}" is a link, or leads outside the campaign; nothing is written through it')


@dataclass
class Step:
    """Its folder holds a summary, and under before/ each file as it was."""

    root: Path
    folder: Path
    command: str
    digests: dict[str, str]  # of each file as the change left it, by its name in the campaign
    replaced: list[str]  # those that were there before it
    new_folders: list[str]  # innermost first

    def earlier_copy(self, name: str) -> Path:
        return self.folder / "before" / name

    def is_as_written(self, name: str) -> bool:
        data = bytes_at(self.root / name)
        return data is not None and digest(data) == self.digests[name]

    def edited_since(self) -> list[str]:
        changed = (name for name in self.digests if not self.is_as_written(name))
        return [name for name in changed if bytes_at(self.root / name) != bytes_at(self.earlier_copy(name))]

    def carry_out(self) -> None:
        for name in self.digests:
            (self.root / name).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / "after" / name).replace(self.root / name)

    def take_back(self) -> list[str]:
        """The files that it restored or removed.

        They are only renamed and deleted, so this works on a full disk. If it is cut short, it can be run again.
        """
        names = list(filter(self.is_as_written, self.digests))
        if not all(self.earlier_copy(name).is_file() for name in set(names) & set(self.replaced)):
            raise _damaged(self.folder)
        self._rename(_UNFINISHED)
        for name in names:
            if name in self.replaced:
                self.earlier_copy(name).replace(self.root / name)
            else:
                (self.root / name).unlink()
        for name in self.new_folders:
            with contextlib.suppress(OSError):  # the GM has put something in it
                (self.root / name).rmdir()
        self.forget()
        return names

    def keep(self) -> None:
        shutil.rmtree(self.folder / "after", ignore_errors=True)
        numbers = _numbers(self.root)
        self._rename(str(max(numbers, default=0) + 1))
        for number in numbers[::-1][limits.UNDO_STEPS - 1 :]:
            shutil.rmtree(self.root / HISTORY / str(number), ignore_errors=True)

    def forget(self) -> None:
        (self.folder / _SUMMARY).unlink(missing_ok=True)
        _discard(self.folder)

    def _rename(self, name: str) -> None:
        if self.folder.name != name:
            self.folder = self.folder.rename(self.folder.with_name(name))


def prepared_step(root: Path, command: str, files: Mapping[str, bytes]) -> Step:
    """Everything that takes room on the disk is written here, before any of the GM's files is touched."""
    parents = {parent for name in files for parent in Path(name).parents if not (root / parent).exists()}
    new_folders = sorted((parent.as_posix() for parent in parents), reverse=True)
    digests = {name: digest(data) for name, data in files.items()}
    step = Step(root, root / HISTORY / _UNFINISHED, command, digests, [], new_folders)
    try:
        for name, data in files.items():
            _write(step.folder / "after" / name, data)
            if (earlier := bytes_at(root / name)) is not None:
                step.replaced.append(name)
                _write(step.earlier_copy(name), earlier)
                shutil.copymode(root / name, step.earlier_copy(name))
                shutil.copymode(root / name, step.folder / "after" / name)
        summary = {"command": command, "files": digests, "replaced": step.replaced, "folders": new_folders}
        _write(step.folder / "draft", json.dumps(summary, indent=0).encode())
        (step.folder / "draft").replace(step.folder / _SUMMARY)
    except BaseException:
        _discard(step.folder)
        raise
    return step


def unfinished_step(root: Path) -> Step | None:
    """One that a crash cut short. With no summary it had touched nothing yet, and is only cleared away."""
    folder = root / HISTORY / _UNFINISHED
    refuse_links(root, folder.parent)
    refuse_links(root, folder)
    if (folder / _SUMMARY).exists():
        return _read_step(root, folder)
    _discard(folder)
    return None


def last_step(root: Path) -> Step | None:
    numbers = _numbers(root)
    return _read_step(root, root / HISTORY / str(numbers[-1])) if numbers else None


def _numbers(root: Path) -> list[int]:
    return sorted(int(path.name) for path in (root / HISTORY).glob("*") if path.name.isdecimal())


def _read_step(root: Path, folder: Path) -> Step:
    refuse_links(root, folder)
    try:
        summary = json.loads(bytes_at(folder / _SUMMARY) or b"")
        digests, replaced, new_folders = dict(summary["files"]), list(summary["replaced"]), list(summary["folders"])
        command = "".join(filter(str.isprintable, summary["command"]))
        step = Step(root, folder, command, digests, list(map(str, replaced)), new_folders)
        for name in (*step.digests, *step.new_folders):
            refuse_links(root, root / name)
            refuse_links(root, step.earlier_copy(name))
    except (ValueError, KeyError, TypeError, RecursionError):
        raise _damaged(folder) from None
    return step


def _damaged(folder: Path) -> Refused:
    return refusal(f'the record of a change in "{folder}" is damaged; delete that folder to go on')


def _write(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def _discard(folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    with contextlib.suppress(OSError):  # it holds other steps
        folder.parent.rmdir()
