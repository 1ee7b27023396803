"""The lines that a change takes out of each file, and puts in."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from pathlib import Path
from typing import NamedTuple

from generator.editing.changes import Change
from generator.editing.steps import Step, bytes_at
from generator.editing.text_file import TextFile
from generator.load.yaml.files import is_text


class Line(NamedTuple):
    number: int
    text: str
    is_new: bool


class Difference(NamedTuple):
    file: str
    lines: list[Line]
    size: int  # a line that is reworded is one, though it is listed twice


def difference(file: str, before: str, after: str) -> Difference:
    old, new, lines, count = _lines_of(before), _lines_of(after), list[Line](), 0
    for kind, first, end, new_first, new_end in SequenceMatcher(a=old, b=new).get_opcodes():
        if kind != "equal":
            lines += (Line(place + 1, old[place], is_new=False) for place in range(first, end))
            lines += (Line(place + 1, new[place], is_new=True) for place in range(new_first, new_end))
            count += max(end - first, new_end - new_first)
    return Difference(file, lines, count)


def _lines_of(text: str) -> list[str]:
    return text.removesuffix("\n").split("\n") if text else []


def _of_a_file(file: str, before: bytes | None, after: bytes | None) -> Difference:
    """A picture, or a record of gmfolio's own, is only named."""
    if not is_text(Path(file)):
        return Difference(file, [], 0)
    return difference(file, *(TextFile(data).text if data else "" for data in (before, after)))


def differences_to_come(change: Change) -> Iterator[Difference]:
    for path, data in change.unsaved.items():
        yield _of_a_file(path.relative_to(change.root).as_posix(), change.read(path), data)


def differences_made(step: Step) -> Iterator[Difference]:
    for name in step.digests:
        yield _of_a_file(name, bytes_at(step.earlier_copy(name)), bytes_at(step.root / name))
