"""Finding fenced blocks in Markdown notes, and reading them though they are seldom quite valid YAML."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from textwrap import dedent
from typing import Any

from generator.core.problems import BadValue, Location, Problems, Source
from generator.load.yaml.nodes import plain
from generator.load.yaml.parsing import RepeatedKey, parse_yaml
from generator.load.yaml.typos import with_all_text_quoted

_QUOTING = re.compile(r"^(?:[ \t]*>[ ]?)*")
_FENCE = re.compile(r"[ \t]*(?:[-*] )?(`{3,}|~{3,})\s*(\S*)")
_TYPE_TAG = re.compile(r"!!(?:int|float|bool|str|null) ")  # as ttrpg-convert-cli writes them
_OWN_KEY = re.compile(r"""["']?\w[^:]{0,60}:""")


def front_matter(source: Source) -> list[str]:
    lines = list(source.lines)
    if lines[0].strip() == "---" and "---" in lines[1:]:
        return lines[1 : lines.index("---", 1)]
    return []


def fenced_blocks(source: Source, word: str) -> Iterator[tuple[Location, list[str]]]:
    """Blocks fenced with `word`, in callouts too, and front matter that sets it."""
    lines, front = source.lines, front_matter(source)
    rest = [line for line in front if not re.fullmatch(rf"""{word}: *["']?(true|inline)["']? *""", line)]
    if rest != front and not any(line.startswith(f"{word}:") and "inline" in line for line in front):
        yield Location(source), rest
    opened: tuple[int, int, str, str] | None = None
    body: list[str] = []
    # A fence that is never closed ends with the note.
    for number, line in enumerate([*lines, None], 1):
        quoting = _QUOTING.match(line or "")[0]  # type: ignore[index]
        if opened is None:
            if fence := _FENCE.match((line or "")[len(quoting) :]):
                opened, body = (number, quoting.count(">"), fence[1], fence[2].lower()), []
            continue
        start, depth, marks, kind = opened
        text = re.sub(rf"^(?:[ \t]*>[ ]?){{{depth}}}", "", line or "")
        if (
            line is not None
            and quoting.count(">") >= depth
            and not (text.strip().startswith(marks) and not text.strip(" \t`~"))
        ):
            body.append(text)
            continue
        opened = None
        if kind == word:
            yield Location(source, start), body
        elif kind.startswith("ad-"):
            # An admonition holds whole notes inside its own fence.
            inner = Source(source.name, source.path, (*[""] * start, *body))
            yield from ((Location(source, where.line), block) for where, block in fenced_blocks(inner, word))


def read_block(lines: list[str], where: Location) -> tuple[Any, list[str]]:
    """The block's data, and the keys that it repeats."""
    text = dedent("\n".join(_TYPE_TAG.sub("", line).replace("\xa0", " ").expandtabs(2).rstrip() for line in lines))
    source = replace(where.source, lines=tuple(with_all_text_quoted(text.split("\n"))))
    problems = Problems()
    if node := parse_yaml(source, problems, "the block"):
        return plain(node), [f"{each.key} (repeated)" for each in problems if isinstance(each, RepeatedKey)]
    fault = next(problem for problem in problems if problem.severity == "error")
    raise BadValue(f"line {where.line + fault.where.line}: {fault.message}" if fault.where else fault.message)


def sorted_out(lines: list[str], where: Location) -> tuple[list[str], list[str]]:
    """Of a block that cannot be read whole: its lines with each faulty key's blanked, and the text of those keys."""
    margin = min((len(line) - len(line.lstrip()) for line in lines if line.strip()), default=0)
    starts = [place for place, line in enumerate(lines) if _OWN_KEY.match(line[margin:])]
    kept, faulty = [], []
    for start, end in pairwise(sorted({0, *starts, len(lines)})):
        of_key = lines[start:end]
        try:
            is_readable = isinstance(read_block(of_key, where)[0], dict)
        except BadValue:
            is_readable = False
        kept += of_key if is_readable else [""] * len(of_key)
        if not is_readable:
            faulty.append(" ".join(" ".join(of_key).split()))
    return kept, list(filter(None, faulty))
