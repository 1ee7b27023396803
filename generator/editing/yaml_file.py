"""A GM's YAML file, which an edit changes no more than it must."""

from collections import Counter

import yaml_edit

from generator.core import limits
from generator.core.problems import BadValue, Problems, Source
from generator.editing.plain import Plain, as_plain
from generator.editing.text_file import TextFile
from generator.editing.yaml_edits import edited, says
from generator.load.yaml.nodes import Mapping, Node
from generator.load.yaml.parsing import parse_yaml
from generator.load.yaml.typos import mend_lines
from generator.text.names import fold


class YamlFile:
    """Raises BadValue for a file with a mistake in its YAML, since what it says is then not known."""

    def __init__(self, source: Source, data: bytes) -> None:
        self._source, self._data, self._typed = source, data, TextFile(data)
        node = self._parsed(tuple(self._typed.text.split("\n")))
        if node is None:
            raise BadValue(f'"{source.name}" has a mistake, so it cannot be changed safely; see gmfolio check')
        self.node = node
        # The library reads only strict YAML. Mending keeps each line's number, so what was typed can be put back.
        self._mended = mend_lines(self.node.where.source, Problems()) or ""

    @property
    def fields(self) -> Plain:
        fields: Plain = as_plain(self.node)
        return fields

    def key_for(self, *spellings: str) -> str:
        """As the file has it, or else the first of these."""
        pairs = (self.node.pairs.get(fold(spelling)) for spelling in spellings)
        return next((pair[0].text for pair in pairs if pair), spellings[0])

    def node_of(self, *spellings: str) -> Node | None:
        pair = self.node.pairs.get(fold(self.key_for(*spellings)))
        return pair[1] if pair else None

    def saying(self, wanted: Plain) -> bytes:
        """The file's bytes once it says this. No comment is lost, and the result is read back to be sure."""
        if says(self.node, wanted):
            return self._data
        data = self._typed.saying(self._text_saying(wanted), as_read=self._mended)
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
