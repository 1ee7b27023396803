"""Changing the output folder all at once or not at all, and never touching a file that is not ours."""

import contextlib
import os
import re
import shutil
import tempfile
import time
from collections.abc import Iterator, Mapping
from pathlib import Path

from generator.build.manifest import MANIFEST, digest
from generator.model.templates import OUR_MARK, OWN_FILES
from generator.problems import refusal

_STAGING = ".gmfolio-staging-"
_OUR_ASSET = re.compile(r"assets/(fonts/(FiraSansCondensed-\w+|[0-9a-f]{20})|pictures/(grey-)?[0-9a-f]{20}-\d+)\.\w+$")
_DAY = 86_400


def holds(path: Path, wanted: str) -> bool:
    try:
        return not path.is_symlink() and path.is_file() and digest(path.read_bytes()) == wanted
    except OSError:
        return False


def is_ours(path: Path) -> bool:
    """By the marks that we leave in what we write, for when the manifest is lost or cannot be trusted."""
    if path.name == MANIFEST or _OUR_ASSET.search(path.as_posix()):
        return True
    data = path.read_bytes() if path.is_file() else b""
    if data.startswith(b"%PDF"):
        import pikepdf

        with contextlib.suppress(pikepdf.PdfError), pikepdf.open(path) as pdf:
            return str(pdf.docinfo.get("/Creator")) == "gmfolio"
    return OUR_MARK.encode() in data or data.startswith(b"/* gmfolio's")


def describe(error: OSError, path: Path) -> str:
    if isinstance(error, PermissionError):
        fix = "close it if it is open in another program, or check its permissions"
    else:
        fix = "free some space" if error.errno in (28, 122) else "choose another folder with -o"
    return f'cannot write "{path}": {error.strerror or error}; {fix}. Earlier output is unchanged'


class Output:
    """Files are written to a staging folder inside the output, then moved into place together."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._staging: Path | None = None
        self._made: list[Path] = []

    @property
    def staging(self) -> Path:
        if not self._staging:
            self._make_folder(self.folder)
            self._sweep()
            self._staging = Path(tempfile.mkdtemp(prefix=f"{_STAGING}{os.getpid()}-", dir=self.folder))
        return self._staging / "new"

    def _sweep(self) -> None:
        """Clear away what a build that was killed left behind."""
        for left in self.folder.glob(f"{_STAGING}*"):
            owner = left.name.removeprefix(_STAGING).partition("-")[0]
            if not left.is_symlink() and (not _is_running(owner) or time.time() - left.stat().st_mtime > _DAY):
                shutil.rmtree(left, ignore_errors=True)

    def _make_folder(self, folder: Path) -> None:
        self._made += reversed([each for each in (folder, *folder.parents) if not each.exists()])
        folder.mkdir(parents=True, exist_ok=True)

    def stage(self, name: str, data: bytes) -> str:
        return write_file(self.staging / name, data)

    def guard(self, name: str, known: Mapping[str, str], data: bytes | None = None) -> None:
        """Refuse a name that leads out of the output, or that a file of the user's own has."""
        path = self.folder / name
        if not Path(os.path.realpath(path.parent)).is_relative_to(os.path.realpath(self.folder)) or path.is_symlink():
            raise refusal(f'"{path}" is or lies behind a link, and nothing is written through one; remove the link')
        ours = name in known or not path.exists() or is_ours(path) or (data is not None and holds(path, digest(data)))
        if path.is_dir() or not ours:
            raise refusal(
                f'"{path}" was not written by gmfolio and is never replaced; move it, or choose a folder with -o'
            )

    def commit(self, written: list[str], obsolete: Mapping[str, str]) -> None:
        """`obsolete` files are removed only if they are still exactly as we wrote them."""
        inside = os.path.realpath(self.folder)
        doomed = [
            name
            for name, wanted in obsolete.items()
            if holds(path := self.folder / name, wanted)
            and Path(os.path.realpath(path)).is_relative_to(inside)
            and (OWN_FILES in name or is_ours(path))
        ]
        undo: list[tuple[Path, Path | None]] = []
        path = self.folder
        try:
            for number, name in enumerate((*written, *doomed)):
                path = self.folder / name
                undo.append((path, _kept_aside(path, self.staging.with_name(f"old-{number}"))))
                if number < len(written):
                    self._make_folder(path.parent)
                    (self.staging / name).replace(path)
                else:
                    path.unlink()
        except BaseException as error:
            for changed, earlier in reversed(undo):
                with contextlib.suppress(OSError):
                    earlier.replace(changed) if earlier else changed.unlink()
            if isinstance(error, OSError):
                raise refusal(describe(error, path)) from None
            raise
        self._made = [self.folder / parent for name in doomed for parent in reversed(Path(name).parents[:-1])]

    def tidy(self) -> None:
        if self._staging:
            shutil.rmtree(self._staging, ignore_errors=True)
        for folder in sorted(set(self._made), reverse=True):
            with contextlib.suppress(OSError):
                folder.rmdir()


@contextlib.contextmanager
def opened(folder: Path) -> Iterator[Output]:
    output = Output(folder)
    try:
        yield output
    except OSError as error:
        raise refusal(describe(error, folder)) from None
    finally:
        output.tidy()


def write_file(path: Path, data: bytes) -> str:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    return digest(data)


def _kept_aside(path: Path, spare: Path) -> Path | None:
    if not path.exists():
        return None
    try:
        os.link(path, spare)
    except OSError:
        shutil.copy2(path, spare)
    return spare


def _is_running(pid: str) -> bool:
    if os.name != "posix":
        return True  # signal 0 would end the process on Windows
    try:
        os.kill(int(pid), 0)
    except (ProcessLookupError, ValueError, OverflowError):
        return False
    except PermissionError:
        pass
    return True
