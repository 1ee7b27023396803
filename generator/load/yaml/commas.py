"""Putting back together the entries of a [ ] list that YAML split at a comma of their own."""

from dataclasses import replace

from generator.core import limits
from generator.core.problems import Problems
from generator.load.yaml.nodes import Mapping, Node, Scalar, Sequence
from generator.text.names import fold
from generator.text.punctuation import brackets_left_open, comma_is_in_a_number


def entries_as_typed(node: Node | None, problems: Problems) -> Node | None:
    """For a list of names or other text, in which [Rope (50 ft, silk), 1,000 gp] is two entries."""
    if not isinstance(node, Sequence) or not node.in_brackets:
        return node
    entries = with_numbers_whole(with_brackets_whole(node.members))
    for entry in entries[:-1]:
        if (last := _last_words(entry)) and brackets_left_open(last.text) > 0:
            problems.warn(last.where, "this entry ends at a comma with a bracket still open; put all of it in quotes")
    return replace(node, members=entries)


def with_brackets_whole(members: list[Node]) -> list[Node]:
    entries: list[Node] = []
    joined: Node | None = None  # the entries from `start` on, while a bracket of theirs is open
    start = 0
    for member in members:
        joined = _joined(joined, member) if joined else None
        if not joined:
            joined, start = member, len(entries)
        entries.append(member)
        if _open_brackets(joined) <= 0:
            entries[start:] = [joined]
            joined = None
    return entries


def with_numbers_whole(members: list[Node]) -> list[Node]:
    entries: list[Node] = []
    for member in members:
        joined = _joined(entries[-1], member) if entries and _splits_a_number(entries[-1], member) else None
        if joined:
            entries[-1] = joined
        else:
            entries.append(member)
    return entries


def _as_pair(node: Node) -> tuple[Scalar, Scalar] | None:
    """An entry typed as `name: value`, with no braces."""
    if isinstance(node, Mapping) and len(node.pairs) == 1:
        ((key, value),) = node.pairs.values()
        if key.where == node.where and isinstance(value, Scalar):
            return key, value
    return None


def _unquoted(node: Node) -> Scalar | None:
    return node if isinstance(node, Scalar) and not node.style else None


def _first_words(node: Node) -> Scalar | None:
    return _unquoted(pair[0] if (pair := _as_pair(node)) else node)


def _last_words(node: Node) -> Scalar | None:
    return _unquoted(pair[1] if (pair := _as_pair(node)) else node)


def _open_brackets(node: Node) -> int:
    words = _last_words(node)
    return brackets_left_open(words.text) if words else 0


def touch(before: Scalar, after: Scalar) -> bool:
    """Only the comma stands between them."""
    return (after.where.line, after.where.column) == (before.where.line, before.where.column + len(before.text) + 1)


def _splits_a_number(left: Node, right: Node) -> bool:
    before, after = _last_words(left), _first_words(right)
    if not before or not after or not touch(before, after):
        return False
    return comma_is_in_a_number(f": {before.text}" if _as_pair(left) else before.text, after.text)


def _joined(left: Node, right: Node) -> Node | None:
    """None where the two cannot be one entry."""
    before, after = _last_words(left), _first_words(right)
    left_pair, right_pair = _as_pair(left), _as_pair(right)
    if not before or not after or (left_pair and right_pair) or len(before.text) > limits.NAME_LENGTH:
        return None
    words = Scalar(before.where, f"{before.text}{',' if touch(before, after) else ', '}{after.text}")
    if left_pair:
        return Mapping(left.where, {fold(left_pair[0].text): (left_pair[0], words)})
    if right_pair:
        return Mapping(left.where, {fold(words.text): (words, right_pair[1])})
    return words
