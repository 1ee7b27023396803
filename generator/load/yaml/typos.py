"""What people and word processors do to YAML, dealt with line by line before it is parsed.

Harmless slips are mended in silence. The rest are reported and then mended where the meaning is clear,
so that the file's other problems still come out in the same run.
"""

import json
import re
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from generator.core.problems import Location, Problems, Source

_SPACES = "\xa0\u2002\u2003\u2007\u2009\u202f\u3000"
_ODD_SPACE = re.compile(f"^[ {_SPACES}-]+|(?<=[:,{{\\[])[ {_SPACES}]+|[ {_SPACES}]+(?=[#}}\\]]|$)")
_TO_SPACE = str.maketrans(dict.fromkeys(_SPACES, " "))
_LEAD = re.compile(f"[ \t{_SPACES}]*")
_LINE = re.compile(
    r"""(?P<lead>[ ]*(?:-(?:[ ]+|$))*)
        (?:(?P<key>"[^"]*"|'[^']*'|“[^”]*”|(?!&[\w-]+\s+["'{\[])[^\s"'“{\[\#](?:(?!\s\#).)*?)[ ]*:(?:[ \t]+|$))?
        (?P<value>.*)""",
    re.VERBOSE,
)
_CURLY = r"“([^“”]*)”|„([^„“”]*)[“”]|«\s*([^«»]*?)\s*»|‘((?:[^‘’]|’(?=\w))*)’"
_CURLY_WHOLE = re.compile(rf"(?:{_CURLY})(?=\s*$|\s+#)")
_CURLY_IN_BRACKETS = re.compile(
    rf""""(?:[^"\\]|\\.)*"|(?<!\w)'[^']*'|(?:(?<=[{{\[,])|(?<=: ))\s*(?:{_CURLY})(?=\s*[,}}\]:])"""
)
_ANCHOR = re.compile(r"&[\w-]+(\s+|$)")
_ALIAS = re.compile(r"\*[\w-]+\s*(#.*)?")
_GLUED = re.compile(r"([^\W\d][\w()' -]*):(?!//)(?=\S)")
_BULLET = re.compile(r"( *)[–—•−]\s")
_LONGEST_CHECKED = 5_000
_LONG_GAP = re.compile(r"\S\s{80}")
_MOST_SLIPS = 100
_LONGEST_KEY = 64
_SAYS_WHERE_IT_ENDS = re.compile(r'[|>][-+\d]*|".*\\')  # a block, or a line that a program folded

Report = Callable[[int, str], None]  # given a column from 0, and a message


def _past_checking(line: str) -> bool:
    """The patterns here are slow on a very long line or a very long gap, which only a machine would write."""
    return len(line) > _LONGEST_CHECKED or (len(line) > 100 and bool(_LONG_GAP.search(line)))


def mend_lines(source: Source, problems: Problems) -> str | None:
    """The text to parse, or None if it is past mending."""
    mended: list[str] = []
    text_beyond: int | None = None  # lines indented further than this continue a value

    in_brackets = tabbed = False
    errors_before = problems.errors_seen
    for number, line in enumerate(source.lines, 1):
        if problems.errors_seen - errors_before > _MOST_SLIPS:
            return None
        lead = _LEAD.match(line)[0].translate(_TO_SPACE)  # type: ignore[index]
        line = lead + line[len(lead) :]
        indent = len(lead) - len(lead.lstrip(" "))
        if len(lead) == len(line):
            line = ""
        elif text_beyond is not None and indent > text_beyond:
            if in_brackets:
                line = _straighten_in_brackets(_plain_spaces(line))
        elif line[len(lead)] == "#":
            line = line.expandtabs(1)
        elif line.startswith("```"):
            problems.error(Location(source, number), "this line is a code fence that was pasted in; delete it")
            line = ""
        elif "\t" in lead:
            where = Location(source, number, lead.index("\t") + 1)
            problems.error(where, "this line is indented with a tab; YAML needs spaces, so replace the tab with spaces")
            tabbed = True
        else:
            head, _, value, column = _mend(line, partial(_report, problems, source, number))
            line, text_beyond = head + value, column if value else None
            in_brackets = value.startswith(("{", "["))
        mended.append(line)
    return None if tabbed else "\n".join(mended)


def _report(problems: Problems, source: Source, line: int, column: int, message: str) -> None:
    problems.error(Location(source, line, column + 1), message)


class _Parts(NamedTuple):
    """Of one line."""

    head: str  # all that stands before the value
    key: str | None
    value: str
    text_beyond: int  # lines indented further than this continue the value


def _parts(line: str, report: Report) -> _Parts:
    """With the slips before its value mended."""
    if not line.isascii():
        if bullet := _BULLET.match(line):
            report(len(bullet[1]), "this list item starts with a typographer's dash or bullet; use a plain hyphen (-)")
            line = f"{bullet[1]}- {line[bullet.end() :]}"
        line = _plain_spaces(line)
    found = _LINE.fullmatch(line)
    assert found, "every part of the pattern is optional"
    lead, key, value = found["lead"], found["key"], found["value"]
    if key:
        curly = _CURLY_WHOLE.match(key)
        return _Parts(f"{lead}{_straight(curly)}: " if curly else line[: found.start("value")], key, value, len(lead))
    if spaced := _with_its_space(lead, value, report):
        return _parts(lead + spaced, report)
    return _Parts(lead, None, value, lead.rfind("-") if "-" in lead else len(lead) - 1)


def _with_its_space(lead: str, text: str, report: Report) -> str:
    """If a space is missing after a key's colon or a list's dash, the text with it."""
    glued, is_listed = _GLUED.match(text), "-" in lead
    if glued and (not is_listed or glued[1].lower() in ("name", "use") or text[glued.end() :].lstrip("+-").isdigit()):
        spaced = f"{glued[0]} {text[glued.end() :]}"
        report(len(lead) + glued.end() - 1, f'a space is missing after the colon; write "{spaced[:60]}"')
        return spaced
    if not is_listed and re.match(r"-[^\W\d]|-\{", text):
        report(len(lead), f'a space is missing after the dash; write "- {text[1:60]}"')
        return f"- {text[1:]}"
    return ""


def _mend(line: str, report: Report) -> _Parts:
    if line.startswith(("---", "...", "%")):
        return _Parts(line, None, "", 0)
    if _past_checking(line):
        lead = len(line) - len(line.lstrip(" -"))
        return _Parts(line[:lead], None, line[lead:], lead)
    head, key, value, text_beyond = _parts(line, report)
    if anchor := _ANCHOR.match(value):
        head, value = head + anchor[0], value[anchor.end() :]
    if curly := _CURLY_WHOLE.match(value):
        value = _straight(curly) + value[curly.end() :]
    elif value.startswith(("{", "[")):
        value = _straighten_in_brackets(value)
    elif value.startswith("#"):
        head, value = head + value, ""
    elif key and (trouble := _needs_quotes(value)):
        bare = re.split(r"\s+#\s", value)[0].rstrip()
        sample = bare if len(bare) < 50 else bare[:45] + "…"
        report(len(head) + trouble[0], f'{trouble[1]}; put the text in quotes: {key}: "{sample}"')
        value = _single_quoted(bare)
    return _Parts(head, key, value, text_beyond)


def with_all_text_quoted(lines: list[str]) -> list[str]:
    """For another tool's YAML, whose writers are not there to ask. Lines keep their numbers."""
    mended: list[str] = []
    while len(mended) < len(lines):
        line = lines[len(mended)]
        cut = len(line) - len(line.lstrip(" -")) + _LONGEST_KEY  # a colon further on is in a sentence
        head, _, value, text_beyond = _parts(line[:cut], lambda column, message: None)
        value += line[cut:]
        if not value or line.lstrip().startswith("#"):
            mended.append(line)
            continue
        end = len(mended) + 1
        while end < len(lines) and not lines[end][: text_beyond + 1].strip():
            end += 1
        following = lines[len(mended) + 1 : end]
        if _SAYS_WHERE_IT_ENDS.fullmatch(value):
            mended += [head + value, *following]
        else:
            whole = " ".join([value, *(each.strip() or "\n" for each in following)]).strip().replace(" \n ", "\n")
            mended += [head + _quoted_if_text(whole), *[""] * len(following)]
    return mended


def _quoted_if_text(value: str) -> str:
    if re.fullmatch(r'"(?:[^"\\]|\\[n"\\/tux_ ])*"|\'(?:[^\']|\'\')*\'', value):
        return value.replace("\n", "\\n" if value[0] == '"' else " ")
    if re.fullmatch(r"\[(?!\[).*\]|\{.*\}", value) and "](" not in value:
        pair = re.fullmatch(r"\[([^,\"'\[{]*),(.*[:.].*)\]", value)
        return json.dumps([pair[1].strip(), pair[2].strip(" \"'")], ensure_ascii=False) if pair else value
    bare = (
        value[1:-1] if len(value) > 1 and value[0] + value[-1] in ('""', "“”") else re.sub(r"(?<=\d) +# .*", "", value)
    )
    return json.dumps(bare, ensure_ascii=False)


def _needs_quotes(value: str) -> tuple[int, str] | None:
    if not value or value[0] in "\"'|>" or _ALIAS.fullmatch(value):
        return None
    if value[0] in "*@`%!" and not value.startswith("!!"):
        return 0, f"YAML gives a special meaning to text that starts with {value[0]}"
    colon = re.search(r":(\s|$)", re.split(r"\s#", value)[0])
    return (colon.start(), "YAML takes a colon inside text for the start of a new key") if colon else None


def _plain_spaces(line: str) -> str:
    return _ODD_SPACE.sub(lambda run: run[0].translate(_TO_SPACE), line) if not _past_checking(line) else line


def _straighten_in_brackets(text: str) -> str:
    if text.isascii() or _past_checking(text):
        return text
    return _CURLY_IN_BRACKETS.sub(lambda found: " " + _straight(found) if found.lastindex else found[0], text)


def _straight(curly: re.Match[str]) -> str:
    return _single_quoted(curly[curly.lastindex or 0])


def _single_quoted(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"
