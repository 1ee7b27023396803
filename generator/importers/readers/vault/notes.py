"""Finding fenced blocks in Markdown notes, and reading them though they are seldom quite valid YAML."""

import json
import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from generator.core.problems import BadValue, Location, Problems, Source
from generator.load.yaml.nodes import plain
from generator.load.yaml.parsing import parse_yaml

_QUOTING = re.compile(r"^(?:[ \t]*>[ ]?)*")
_FENCE = re.compile(r"[ \t]*(?:[-*] )?(`{3,}|~{3,})\s*(\S*)")
_TYPE_TAG = re.compile(r"!!(?:int|float|bool|str|null) ")  # as ttrpg-convert-cli writes them
_OWN_KEY = re.compile(r"""["']?\w[^:]{0,60}:""")
_LINE = re.compile(
    r"""(?P<lead> *(?:- +)*)(?:(?P<key>"[^"]*"|'[^']*'|[^\s"'\[{][^:]{0,60}?) *:(?: +|$))?(?P<value>.*)"""
)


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
    problems = Problems()
    node = parse_yaml(Source(where.source.name, where.source.path, tuple(_tidied(lines))), problems)
    faults = [problem for problem in problems if problem.severity == "error" and problem.where]
    if node is None:
        line = f"line {where.line + faults[0].where.line}: " if faults[0].where else ""
        raise BadValue(line + faults[0].message.replace("this file", "the block"))
    return plain(node), [
        fault.message.partition(" is repeated")[0].strip('"') + " (repeated)"
        for fault in faults
        if "repeated" in fault.message
    ]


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


def _tidied(lines: list[str]) -> list[str]:
    """Every value that YAML might misread is put in quotes. Lines keep their numbers."""
    lines = [_TYPE_TAG.sub("", line).replace("\xa0", " ").expandtabs(2).rstrip() for line in lines]
    margin = min((len(line) - len(line.lstrip()) for line in lines if line), default=0)
    lines = [re.sub(r"^(\w+):(?=[^\s/])", r"\1: ", line[margin:]) for line in lines]
    tidied: list[str] = []
    while len(tidied) < len(lines):
        line = lines[len(tidied)]
        parts = _LINE.fullmatch(line)
        if not parts or not parts["value"] or line.lstrip().startswith("#") or line.strip() == "-":
            tidied.append(line)
            continue
        column = len(parts["lead"]) - (0 if parts["key"] else 2 if "-" in parts["lead"] else 1)
        end = len(tidied) + 1
        while end < len(lines) and not lines[end][: column + 1].strip():
            end += 1
        following = lines[len(tidied) + 1 : end]
        is_folded_by_a_program = parts["value"].startswith('"') and parts["value"].endswith("\\")
        if is_folded_by_a_program or re.fullmatch(r"[|>][-+\d]*", parts["value"]):
            tidied += [line, *following]
            continue
        whole = " ".join([parts["value"], *(each.strip() or "\n" for each in following)]).strip().replace(" \n ", "\n")
        tidied += [line[: parts.start("value")] + _safe(whole), *[""] * len(following)]
    return tidied


def _safe(value: str) -> str:
    if re.fullmatch(r'"(?:[^"\\]|\\[n"\\/tux_ ])*"|\'(?:[^\']|\'\')*\'', value):
        return value.replace("\n", "\\n" if value[0] == '"' else " ")
    if re.fullmatch(r"\[(?!\[).*\]|\{.*\}", value) and "](" not in value:
        pair = re.fullmatch(r"\[([^,\"'\[{]*),(.*[:.].*)\]", value)
        return json.dumps([pair[1].strip(), pair[2].strip(" \"'")], ensure_ascii=False) if pair else value
    bare = (
        value[1:-1] if len(value) > 1 and value[0] + value[-1] in ('""', "“”") else re.sub(r"(?<=\d) +# .*", "", value)
    )
    return json.dumps(bare, ensure_ascii=False)
