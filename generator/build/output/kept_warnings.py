"""Warnings as the manifest keeps them, so that a build which works nothing out can still give them."""

from pathlib import Path

from generator.core.problems import BadValue, Location, Problem, Problems, Source
from generator.load.yaml.files import Folder, decode

KeptWarning = tuple[str, int, int, str]  # its file in the campaign, its line and column, and its message


def kept_warnings(problems: Problems) -> list[KeptWarning]:
    return [(p.where.source.name, p.where.line, p.where.column, p.message) for p in problems if p.where]


def repeated_warnings(warnings: list[KeptWarning], folder: Folder) -> list[Problem]:
    """Each quotes its line, so its file is read again."""
    sources = {name: _source(folder.root / name, folder) for name in {name for name, *_ in warnings}}
    return [Problem("warning", text, Location(sources[name], line, column)) for name, line, column, text in warnings]


def _source(path: Path, folder: Folder) -> Source:
    try:
        return folder.source(path, tuple(decode(folder.read(path)).split("\n")))
    except BadValue:
        return folder.source(path)
