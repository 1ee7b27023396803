"""The only door to the disk: finding and reading files without leaving the campaign."""

import os
import re
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path

import chardet

from generator.core import limits
from generator.core.bundled import CONTENT
from generator.core.media_types import is_markdown
from generator.core.problems import BadValue, Location, Problems, Source
from generator.load.yaml.nodes import Node

Paths = str | os.PathLike[str] | Iterable[str | os.PathLike[str]]

YAML_SUFFIXES = (".yaml", ".yml")
ADVENTURES = "adventures"
CAMPAIGN_FILES = ("campaign.yaml", "campaign.yml")
IMPORT_RECORD = "gmfolio-imported.json"  # which no build reads
SUPPORT_FOLDERS = ("library", "games", "templates")
_MISSAVED = re.compile(r"(?i)(.*\.ya?ml)\.(txt|rtf|docx?|odt)")
_MISSAVED_NOTE = re.compile(r"(?i)(.*\.(?:ya?ml|md))\.(txt|rtf|docx?|odt)")
_OFFICE_SIGNATURES = (b"PK\x03\x04", b"{\\rtf", b"\xd0\xcf\x11\xe0")
LINE_ENDS = re.compile("\r+\n|[\r\x85\u2028\u2029]")
# What Notepad saves. Each further code page makes short Western text easier to misread: with Windows-1251, a file
# that holds only "name: Núñez" would be taken for Russian.
CAMPAIGN_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
# Spreadsheets still save in a code page, and an import can be told which with --encoding.
IMPORT_ENCODINGS = (*CAMPAIGN_ENCODINGS, "cp1251")


def as_paths(paths: Paths) -> list[Path]:
    return [Path(paths)] if isinstance(paths, str | os.PathLike) else [Path(path) for path in paths]


def encoding_of(data: bytes, among: tuple[str, ...] = CAMPAIGN_ENCODINGS) -> str | None:
    return chardet.detect(data, max_bytes=len(data) + 1, include_encodings=among)["encoding"]


def decode(data: bytes, encoding: str | None = None) -> str:
    """Text with \\n line ends. Its encoding is detected unless one is given."""
    if data.startswith(_OFFICE_SIGNATURES):
        raise BadValue("this is an office document, not plain text; save it again as plain text (UTF-8)")
    encoding = encoding or encoding_of(data)
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeError:
        raise BadValue(f"this cannot be read as {encoding or 'plain'} text; save it again as UTF-8") from None
    return LINE_ENDS.sub("\n", text.lstrip("\ufeff"))


def is_litter(name: str) -> bool:
    """Hidden files, and the backups and locks that editors leave."""
    return name.startswith((".", "~", "#", "__MACOSX")) or name.endswith(("~", "#"))


def file_id(path: Path) -> str:
    return unicodedata.normalize("NFC", os.fsencode(path.stem).decode(errors="replace"))


def adventure_id(path: Path) -> str:
    """A folder's is the whole of its name."""
    return file_id(path if is_markdown(path) else path.with_name(f"{path.name}.md"))


def is_yaml(path: Path) -> bool:
    return path.suffix.lower() in YAML_SUFFIXES


def is_text(path: Path) -> bool:
    """Of the kinds that a campaign is typed in."""
    return is_yaml(path) or is_markdown(path)


def child_named(folder: Path, *names: str) -> Path | None:
    """A file or folder of one of these names, in any letter case."""
    try:
        return next((folder / name for name in sorted(os.listdir(folder)) if name.lower() in names), None)  # noqa: PTH208
    except OSError:
        return None


def exists_as_spelled(folder: Path, name: str) -> bool:
    """Unlike Path.exists, this tells Luci.yaml from luci.yaml on every machine."""
    for part in Path(name).parts:
        try:
            children = {unicodedata.normalize("NFC", child) for child in os.listdir(folder)}  # noqa: PTH208
        except OSError:
            return False
        if unicodedata.normalize("NFC", part) not in children:
            return False
        folder /= part
    return True


class Folder:
    """A campaign's folder."""

    def __init__(self, root: Path, problems: Problems) -> None:
        self.root, self.problems = root, problems
        self._real_root = root.resolve()
        self.paths_read: set[Path] = set()
        self.nodes: dict[Path, Node | None] = {}  # each YAML file as it was parsed, or None if it could not be

    def afresh(self) -> "Folder":
        """With nothing read yet, and problems of its own."""
        return Folder(self.root, Problems())

    def keep(self, path: Path, node: Node | None) -> None:
        self.nodes[path] = node

    def support(self, name: str) -> Path | None:
        """library/, games/, templates/ or themes/. Beside a loose file, a folder of such a name is somebody else's."""
        return child_named(self.root, name) if child_named(self.root, *CAMPAIGN_FILES) else None

    def source(self, path: Path, lines: tuple[str, ...] = ()) -> Source:
        base = self.root if path.is_relative_to(self.root) else CONTENT
        name = path.relative_to(base).as_posix() if path.is_relative_to(base) else path.name
        return Source(name, path, lines)

    def holds(self, path: Path) -> bool:
        real = Path(os.path.realpath(path))
        return real.is_relative_to(self._real_root) or (path.is_relative_to(CONTENT) and real.is_relative_to(CONTENT))

    def read(self, path: Path, most_bytes: int = limits.FILE_BYTES) -> bytes:
        self.paths_read.add(path)
        try:
            if not self.holds(path):
                raise BadValue(f'"{path.name}" lies outside the campaign; copy it into the campaign\'s folder')
            if not path.is_file():
                raise BadValue(f'"{path.name}" is not a file that can be read; check the name or the link')
            with path.open("rb") as file:
                data = file.read(min(most_bytes, path.stat().st_size) + 1)
        except (OSError, ValueError) as error:
            raise BadValue(f'cannot read "{path.name}": {getattr(error, "strerror", None) or error}') from None
        if len(data) > most_bytes:
            raise BadValue(f'"{path.name}" is too big; the limit is {most_bytes / 1e6:g} MB')
        return data

    def files(self, folder: Path | None, deep: bool = True) -> Iterator[Path]:
        """Every file in a folder that is not litter, in a fixed order."""
        seen: set[str] = set()
        waiting = [folder] if folder else []
        while waiting:
            current = waiting.pop(0)
            if not self.holds(current):
                self._report(current, "this is a link to somewhere outside the campaign; copy the files in instead")
            elif (real := os.path.realpath(current)) not in seen and current.is_dir():
                seen.add(real)
                try:
                    children = sorted(child for child in current.iterdir() if not is_litter(child.name))
                except OSError as error:
                    self._report(current, f"cannot read this folder: {error.strerror}")
                    continue
                for child in children:
                    if not child.is_dir():
                        yield child
                    elif deep:
                        waiting.append(child)

    def yaml_files(self, folder: Path | None, deep: bool = True) -> list[Path]:
        return [path for path in self.files(folder, deep) if not self.missaved(path) and is_yaml(path)]

    def notes(self, folder: Path) -> list[Path]:
        """A leading _ sets a folder aside, as for a vault's templates."""
        found = (path for path in self.files(folder) if is_markdown(path))
        return [path for path in found if not any(name[0] == "_" for name in path.relative_to(folder).parts[:-1])]

    def missaved(self, path: Path) -> bool:
        pattern = _MISSAVED_NOTE if path.parent.name.lower() == ADVENTURES else _MISSAVED
        if parts := pattern.fullmatch(path.name):
            self._report(path, f'this file was saved as .{parts[2]}; save it as plain text named "{parts[1]}"')
        return bool(parts)

    def _report(self, path: Path, message: str) -> None:
        self.problems.error(Location(self.source(path)), message)
