"""Parsing a YAML file into nodes, with a located problem for whatever stops that."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from generator.core import limits
from generator.core.problems import BadValue, Location, Problem, Problems, Source
from generator.load.yaml.commas import touch
from generator.load.yaml.files import Folder, decode
from generator.load.yaml.nodes import Mapping, Node, Pair, Scalar, Sequence, is_empty
from generator.load.yaml.typos import mend_lines
from generator.text.names import fold, quoted

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_HINTS = (
    ("depth", f"it is nested too deeply; the limit is {limits.NESTING} levels"),
    ("mapping values are not allowed", "check this line's indentation, and put text that holds a colon in quotes"),
    ("could not find expected ':'", 'a key needs a colon and a space after it, as in "name: Ada"'),
    ("quoted scalar", "close the quotes, and use single quotes around text with a backslash in it"),
    ("expected ',' or", "close each bracket, put commas between entries, and put text with : { or [ in quotes"),
    ("block", "indent this line like its neighbours, and put quotes around the whole of a value or none of it"),
    ("tab", "replace the tab with spaces"),
)


@dataclass(frozen=True)
class RepeatedKey(Problem):
    key: str = ""


def read_yaml(folder: Folder, path: Path) -> Node | None:
    """Each file is parsed once. None means that it could not be read, and that the reason was reported."""
    if path not in folder.nodes:
        folder.keep(path, _parsed_file(folder, path, folder.problems))
    elif folder.nodes[path] is None:
        folder.problems.fail_quietly()
    return folder.nodes[path]


def read_quietly(folder: Folder, path: Path) -> Node | None:
    """Whatever is wrong with the file is left for `read_yaml` to report, if anyone needs it."""
    if path not in folder.nodes:
        problems = Problems()
        node = _parsed_file(folder, path, problems)
        if list(problems):
            return node
        folder.keep(path, node)
    return folder.nodes[path]


def _parsed_file(folder: Folder, path: Path, problems: Problems) -> Node | None:
    try:
        text = decode(folder.read(path))
    except BadValue as error:
        problems.error(Location(folder.source(path)), str(error))
        return None
    return parse_yaml(folder.source(path, tuple(text.rstrip("\x1a").split("\n"))), problems)


def parse_yaml(source: Source, problems: Problems, what: str = "this file") -> Node | None:
    if len(source.lines) > limits.NODES:
        problems.error(Location(source), f"{what} has too many lines; the limit is {limits.NODES:,}")
        return None
    text = mend_lines(source, problems)
    if text is None:
        return None
    if control := _CONTROL.search(text):
        before = text[: control.start()].split("\n")
        message = f"there is an invisible control character (U+{ord(control[0]):04X}) here; delete it"
        problems.error(Location(source, len(before), len(before[-1]) + 1), message)
        return None
    builder = _TreeBuilder(source, text.split("\n"), problems, what)
    try:
        for event in yaml.parse(text, _LOADER):
            builder.take(event)
    except BadValue as error:
        problems.error(builder.where, str(error))
    except yaml.YAMLError as error:
        _report_syntax(error, source, problems)
    else:
        return builder.finish()
    return None


def _report_syntax(error: Any, source: Source, problems: Problems) -> None:
    said = f"{getattr(error, 'problem', error)} {getattr(error, 'context', None) or ''}".strip()
    opened = any(words in said for words in ("could not find", "quoted scalar", "expected ',' or"))
    mark = (opened and error.context_mark) or getattr(error, "problem_mark", None)
    hint = next((hint for words, hint in _HINTS if words in said), "put text with punctuation in quotes")
    if mark and mark.column == 1 and "block" in said:  # as when the # is deleted from a starter's line
        hint = "delete the space at the start of this line, or else indent it like its neighbours"
    where = Location(source, min(mark.line + 1, len(source.lines)), mark.column + 1) if mark else Location(source)
    problems.error(where, f"this is not valid YAML ({said}); {hint}")


@dataclass
class _OpenCollection:
    """A collection whose end has not been reached."""

    node: Sequence | Mapping
    anchor: str | None
    size_before: tuple[int, int]
    children: list[Node] = field(default_factory=list)
    height: int = 1


class _TreeBuilder:
    """Builds from the parser's events, so that nesting and aliases are stopped before they cost anything."""

    def __init__(self, source: Source, lines: list[str], problems: Problems, what: str) -> None:
        self.source, self.lines, self.problems, self.what = source, lines, problems, what
        self.where = Location(source)
        self.stack: list[_OpenCollection] = []
        self.roots: list[Node] = []
        self.anchors: dict[str, tuple[Node, int, int, int]] = {}
        self.unused: dict[str, Location] = {}
        self.nodes = self.characters = 0

    def take(self, event: Any) -> None:
        if isinstance(event, yaml.CollectionEndEvent):
            self._close(self.stack.pop())
        elif isinstance(event, yaml.NodeEvent):
            self._start(event)

    def _start(self, event: Any) -> None:
        self.where = Location(self.source, event.start_mark.line + 1, event.start_mark.column + 1)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise BadValue(f"*{event.anchor} refers to no earlier &{event.anchor}; if it is text, put it in quotes")
            self.unused.pop(event.anchor, None)
            node, nodes, characters, height = self.anchors[event.anchor]
            self._grow(nodes, characters, height)
            self._place(node, height)
            return
        if event.tag and event.tag != "tag:yaml.org,2002:str":
            raise BadValue("YAML tags such as this are not allowed; if it is text, put it in quotes")
        if isinstance(event, yaml.ScalarEvent):
            self._grow(1, len(event.value), 0)
            if len(event.value) > limits.TEXT:
                raise BadValue(f"this text is too long; the limit is {limits.TEXT:,} characters")
            if event.style == '"' and (control := _CONTROL.search(event.value)):
                raise BadValue(f"this backslash makes control code U+{ord(control[0]):04X}; use single quotes")
            scalar = Scalar(self.where, event.value, event.style or "", self._comment(event))
            self._anchor(event.anchor, scalar, 1, len(event.value), 0)
            self._place(scalar, 0)
        else:
            kind = Mapping if isinstance(event, yaml.MappingStartEvent) else Sequence
            opened: Mapping | Sequence = kind(self.where, in_brackets=bool(event.flow_style))
            self.stack.append(_OpenCollection(opened, event.anchor, (self.nodes, self.characters)))
            self._grow(1, 0, 0)

    def _comment(self, event: Any) -> str:
        end = event.end_mark
        if event.style or end.line >= len(self.lines):
            return ""
        rest = self.lines[end.line][end.column : end.column + 100]
        return rest.strip() if re.match(r"\s*#(\S| ?\d+\s*$)", rest) else ""

    def _grow(self, nodes: int, characters: int, height: int) -> None:
        self.nodes += nodes
        self.characters += characters
        if len(self.stack) + height > limits.NESTING:
            raise BadValue(f"this is nested too deeply; the limit is {limits.NESTING} levels")
        if self.nodes > limits.NODES or self.characters > limits.EXPANDED_CHARACTERS:
            most = f"{limits.NODES:,} values and {limits.EXPANDED_CHARACTERS:,} characters"
            raise BadValue(f"{self.what} holds too much, counting each alias in full; the limit is {most}")

    def _anchor(self, name: str | None, node: Node, nodes: int, characters: int, height: int) -> None:
        if name:
            self.anchors[name] = node, nodes, characters, height
            self.unused[name] = node.where

    def _place(self, node: Node, height: int) -> None:
        if self.stack:
            self.stack[-1].children.append(node)
            self.stack[-1].height = max(self.stack[-1].height, height + 1)
        elif not is_empty(node):
            self.roots.append(node)

    def _close(self, opened: _OpenCollection) -> None:
        node = opened.node
        if isinstance(node, Sequence):
            node.members = opened.children
        else:
            self._fill(node, opened.children)
        nodes, characters = opened.size_before
        self._anchor(opened.anchor, node, self.nodes - nodes, self.characters - characters, opened.height)
        self._place(node, opened.height)

    def _fill(self, mapping: Mapping, children: list[Node]) -> None:
        merged: dict[str, Pair] = {}
        for key, value in self._pairs(children, mapping.in_brackets):
            if key.text == "<<" and not key.style:
                for other in value.members if isinstance(value, Sequence) else [value]:
                    if isinstance(other, Mapping):
                        merged = other.pairs | merged
                    else:
                        self.problems.error(key.where, "<< must be followed by an alias of a mapping, as in <<: *base")
            elif (folded := fold(key.text)) in mapping.pairs:
                message = f"{quoted(key.text)} is repeated from line {mapping.pairs[folded][0].where.line}"
                self.problems.add(RepeatedKey("error", f"{message}; keep only one", key.where, key.text))
            else:
                mapping.pairs[folded] = key, value
        if merged:
            mapping.pairs = merged | mapping.pairs

    def _pairs(self, children: list[Node], in_brackets: bool) -> Iterator[Pair]:
        """In brackets, a key with no value may be a slip."""
        previous: Node | None = None
        for key, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key, Scalar):
                self.problems.error(key.where, "a key must be plain text; if all this is text, put it in quotes")
                continue
            if in_brackets and is_empty(value) and not key.style:
                if isinstance(previous, Scalar) and _is_decimal_part(previous, key):
                    previous.text += f",{key.text}"
                    continue
                if re.match(r"[^\W\d][^:]*:\S", key.text):
                    name, rest = key.text.split(":", 1)
                    self.problems.error(key.where, f'a space is missing after the colon; write "{name}: {rest}"')
                    key, value = Scalar(key.where, name), Scalar(key.where, rest)
            previous = value
            yield key, value

    def finish(self) -> Node | None:
        for name, where in self.unused.items():
            self.problems.warn(where, f"&{name} is read as a YAML anchor and dropped; if it is text, put it in quotes")
        if not self.roots:
            message = f"{self.what} is empty; fill it in (see gmfolio new) or delete it"
            self.problems.error(Location(self.source), message)
        elif len(self.roots) > 1:
            self.problems.error(self.roots[1].where, "a second document starts after ---; give it a file of its own")
        return self.roots[0] if len(self.roots) == 1 else None


def _is_decimal_part(previous: Scalar, key: Scalar) -> bool:
    """In {range: 1,5 m} YAML sees a second key, "5 m", hard against the comma."""
    return not previous.style and previous.text[-1:].isdigit() and key.text[:1].isdigit() and touch(previous, key)
