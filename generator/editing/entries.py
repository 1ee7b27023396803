"""The entries of a list, taken out of whichever form the GM wrote them in, and put back in the same."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from generator.core.problems import Location, Problems
from generator.editing.plain import Plain, as_plain, by_folded_key
from generator.load.yaml.form import named_entries, text_members
from generator.load.yaml.nodes import Mapping, Node, Scalar
from generator.load.yaml.nodes import Sequence as SequenceNode
from generator.text.names import fold


class Entry(NamedTuple):
    """`Rope` has only a title, `Torches: 5` both, and `{name: Rope, count: 2}` only a body."""

    title: str | None
    body: Any = None
    where: Location | None = None

    @property
    def name(self) -> str:
        fields = by_folded_key(self.body) if isinstance(self.body, dict) else {}
        return str(fields.get("name") or self.title or fields.get("use") or "")

    def fields(self, short_for: str) -> Plain:
        """`short_for` is the key that a lone value stands for."""
        if self.body is None or isinstance(self.body, dict):
            return dict(self.body or {})
        return {short_for: self.body}

    def having(self, changes: Plain, short_for: str) -> "Entry":
        """None takes a key away."""
        fields = self.fields(short_for)
        for name, value in changes.items():
            key = next((key for key in fields if fold(key) == fold(name)), name)
            fields[key] = value
            if value is None:
                del fields[key]
        if self.title is not None and list(fields) == [short_for] and not isinstance(self.body, dict):
            return self._replace(body=fields[short_for])
        return self._replace(body=fields or None)


def entries_in(node: Node | None, keys: Iterable[str] = (), splits_text: bool = True) -> list[Entry]:
    """`keys` are those of an entry. With `splits_text`, names may stand on one line with commas."""
    if isinstance(node, Scalar) and splits_text:
        node = SequenceNode(node.where, text_members(node, Problems()))
    return [
        Entry(title.text if title else None, as_plain(body), (title or body).where)
        for title, body in named_entries(node, Problems(), keys)
    ]


def in_the_form_of(node: Node | None, entries: Sequence[Entry]) -> Any:
    """What to write in place of `node`."""
    titles = {fold(entry.title) for entry in entries if entry.title is not None}
    is_by_name = isinstance(node, Mapping) and all(entry.title is not None for entry in entries_in(node))
    # Inside { }, a name cannot stand alone.
    has_a_bare_name = isinstance(node, Mapping) and node.in_brackets and any(entry.body is None for entry in entries)
    if entries and is_by_name and len(titles) == len(entries) and not has_a_bare_name:
        return {entry.title: entry.body for entry in entries}
    members = list(map(_as_a_member, entries))
    stood_alone = not (is_by_name or isinstance(node, SequenceNode | None))
    return members[0] if stood_alone and len(members) == 1 else members


def _as_a_member(entry: Entry) -> Any:
    if entry.title is None:
        return entry.body
    return entry.title if entry.body is None else {entry.title: entry.body}
