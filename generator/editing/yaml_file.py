"""A GM's YAML file, which an edit changes no more than it must."""

import codecs
import re
from collections import Counter
from difflib import SequenceMatcher

import yaml_edit

from generator.core import limits
from generator.core.problems import BadValue, Problems, Source
from generator.editing.plain import Plain, as_plain
from generator.editing.yaml_edits import edited, says
from generator.load.yaml.files import LINE_ENDS, decode, encoding_of
from generator.load.yaml.nodes import Mapping
from generator.load.yaml.parsing import parse_yaml
from generator.load.yaml.typos import mend_lines

_BOM = "\ufeff"
_LINE_END = re.compile(f"({LINE_ENDS.pattern}|\n)")
_END_OF_FILE = "\x1a"  # as old editors wrote


class YamlFile:
    """Raises BadValue for a file with a mistake in its YAML, since what it says is then not known."""

    def __init__(self, source: Source, data: bytes) -> None:
        self._source, self._data = source, data
        lines = tuple(decode(data).rstrip(_END_OF_FILE).split("\n"))
        node = self._parsed(lines)
        if node is None:
            raise BadValue(f'"{source.name}" has a mistake, so it cannot be changed safely; see gmfolio check')
        self.node = node
        # The library reads only strict YAML. Mending keeps each line's number, so what was typed can be put back.
        self._mended = mend_lines(self.node.where.source, Problems()) or ""

    @property
    def fields(self) -> Plain:
        fields: Plain = as_plain(self.node)
        return fields

    def saying(self, wanted: Plain) -> bytes:
        """The file's bytes once it says this. No comment is lost, and the result is read back to be sure."""
        if says(self.node, wanted):
            return self._data
        data = self._encoded(self._with_lines_as_typed(self._text_saying(wanted)))
        if len(data) > limits.FILE_BYTES or not says(YamlFile(self._source, data).node, wanted):
            raise self._past_editing()
        return data

    def _text_saying(self, wanted: Plain) -> str:
        text, node = self._mended, self.node
        # A change to an anchor's value changes its aliases, which the second round puts right.
        for whole_values in (False, True):
            try:
                attempt = edited(text, node, wanted, whole_values)
            except yaml_edit.YamlError:
                continue
            if result := self._parsed(tuple(attempt.split("\n"))):
                text, node = attempt, result
            if says(node, wanted):
                return _with_every_comment(self._mended, text)
        raise self._past_editing()

    def _parsed(self, lines: tuple[str, ...]) -> Mapping | None:
        problems = Problems()
        node = parse_yaml(Source(self._source.name, self._source.path, lines), problems)
        return node if isinstance(node, Mapping) and not problems.errors_seen else None

    def _past_editing(self) -> BadValue:
        fix = "write out any &anchors and aliases in it, or divide it if it is very long"
        return BadValue(f'"{self._source.name}" cannot be changed without harm to the rest of it; {fix}')

    @property
    def _encoding(self) -> str:
        """One that leaves a byte order mark in the text, so that it is written back as it was."""
        marked = {codecs.BOM_UTF8: "utf-8", codecs.BOM_UTF32_LE: "utf-32-le"}
        marked |= {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}
        by_mark = (name for mark, name in marked.items() if self._data.startswith(mark))
        return next(by_mark, encoding_of(self._data) or "utf-8")

    def _with_lines_as_typed(self, text: str) -> str:
        """A line that the edit did not touch keeps its own quotes, spaces and line end."""
        typed = self._data.decode(self._encoding)
        body = typed.removeprefix(_BOM).rstrip(_END_OF_FILE)
        typed_lines, ends = _lines_and_ends(body)
        usual_end = Counter(ends[:-1] or ["\n"]).most_common(1)[0][0]
        old, new = self._mended.split("\n"), text.split("\n")
        lines = [(line, usual_end) for line in new]
        for start, new_start, size in SequenceMatcher(a=old, b=new).get_matching_blocks():
            for step in range(size):
                lines[new_start + step] = typed_lines[start + step], ends[start + step] or usual_end
        whole = "".join(line + end for line, end in lines[:-1]) + lines[-1][0]
        return typed.replace(body, whole, 1)

    def _encoded(self, text: str) -> bytes:
        try:
            return text.encode(self._encoding)
        except UnicodeEncodeError:  # a new letter that its code page lacks
            return text.encode()


def _lines_and_ends(text: str) -> tuple[list[str], list[str]]:
    """The last line has no end."""
    parts = _LINE_END.split(text)
    return parts[::2], [*parts[1::2], ""]


def _with_every_comment(before: str, after: str) -> str:
    """A line that is gone, and had a comment, is kept at the end as a comment itself."""
    old_comments, lines = yaml_edit.YamlFile.parse(before).comments(), before.split("\n")
    remaining = Counter(comment.text() for comment in yaml_edit.YamlFile.parse(after).comments())
    lost = []
    for comment in old_comments:
        remaining[comment.text()] -= 1
        if remaining[comment.text()] < 0:
            line = lines[comment.start_position(before)[0] - 1].strip()
            lost.append(line if line.startswith("#") else f"# {line}")
    return "\n".join((after.removesuffix("\n"), *lost, "")) if lost else after
