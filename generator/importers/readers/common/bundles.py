"""The files that an import is given: one file, a folder, or a ZIP. Nothing is unpacked onto the disk."""

import io
import lzma
import zipfile
import zlib
from abc import ABC, abstractmethod
from functools import cached_property
from pathlib import Path, PurePosixPath

from generator.core import limits
from generator.core.problems import BadValue, Problems, Source
from generator.load.yaml.files import Folder, is_litter


class ImportedFiles(ABC):
    """Files are known by their paths within it."""

    def __init__(self, root: Path) -> None:
        self.root = root

    @property
    @abstractmethod
    def files(self) -> list[PurePosixPath]: ...

    @abstractmethod
    def read(self, file: PurePosixPath, most_bytes: int) -> bytes: ...

    def within(self, path: Path) -> PurePosixPath:
        return PurePosixPath(path.relative_to(self.root).as_posix())

    def source(self, file: PurePosixPath, lines: tuple[str, ...] = ()) -> Source:
        return Source(str(file), self.root / file, lines)


class FolderBundle(ImportedFiles):
    def __init__(self, root: Path, problems: Problems) -> None:
        super().__init__(root)
        self.folder = Folder(root, problems)

    @cached_property
    def files(self) -> list[PurePosixPath]:
        return [self.within(path) for path in self.folder.files(self.root)]

    def read(self, file: PurePosixPath, most_bytes: int) -> bytes:
        if not self.folder.holds(self.root / file):
            raise BadValue(f'"{file.name}" lies outside the folder that is being imported')
        return self.folder.read(self.root / file, most_bytes)


class ZipBundle(ImportedFiles):
    _FAULTS = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, OSError, ValueError, RuntimeError)
    # Python unpacks the other kinds a whole block at a time, whatever that comes to.
    _METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        try:
            self._archive = zipfile.ZipFile(io.BytesIO(Folder(path.parent, Problems()).read(path, limits.ZIP_BYTES)))
        except self._FAULTS:
            raise BadValue("this ZIP is damaged or cut short; download it again") from None
        if len(self._archive.infolist()) > limits.ZIP_FILES:
            raise BadValue(f"this ZIP holds too many files; the limit is {limits.ZIP_FILES:,}")
        self._members = {
            PurePosixPath(member.filename.replace("\\", "/").lstrip("/")): member
            for member in self._archive.infolist()
            if member.filename and not member.is_dir()
        }
        self._bytes_left = limits.ZIP_BYTES

    @cached_property
    def files(self) -> list[PurePosixPath]:
        return sorted(file for file in self._members if not any(map(is_litter, file.parts)))

    def read(self, file: PurePosixPath, most_bytes: int) -> bytes:
        member = self._members.get(file)
        if member is None:
            raise BadValue(f'the ZIP has no "{file.name}"')
        if member.file_size > most_bytes:
            raise BadValue(f'"{file.name}" is too big; the limit is {most_bytes / 1e6:g} MB')
        if member.file_size > self._bytes_left:
            raise BadValue(f"the ZIP unpacks to too much; the limit is {limits.ZIP_BYTES / 1e6:g} MB")
        self._bytes_left -= member.file_size
        unreadable = BadValue(f'"{file.name}" is damaged, locked or packed in a rare way; unpack the ZIP yourself')
        if member.compress_type not in self._METHODS:
            raise unreadable
        try:
            with self._archive.open(member) as packed:
                return packed.read(member.file_size)
        except self._FAULTS:
            raise unreadable from None
