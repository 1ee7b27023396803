"""Reading a mapping key by key. A bad value is reported and gives way to the default, so reading goes on."""

from collections.abc import Callable, Iterable, Iterator, Set
from typing import TypeVar

from generator.core import limits
from generator.core.problems import Problems
from generator.core.version import FORMAT
from generator.load.yaml.commas import entries_as_typed
from generator.load.yaml.nodes import Mapping, Node, Scalar, Sequence, is_empty
from generator.load.yaml.scalars import describe, parse_name, read_scalar, read_text, whole_between
from generator.text.names import fold, nearest, quoted, unknown
from generator.text.punctuation import split_list

T = TypeVar("T")
D = TypeVar("D")


def members(node: Node | None) -> list[Node]:
    """A list's members. One thing standing alone counts as a list of one."""
    if node is None or is_empty(node):
        return []
    return [member for member in node.members if not is_empty(member)] if isinstance(node, Sequence) else [node]


def read_prose(node: Node | None, problems: Problems, what: str) -> str:
    """Markdown. A list of texts becomes a bulleted list."""
    if isinstance(node, Sequence):
        entries = members(entries_as_typed(node, problems))
        return "\n".join(f"- {read_text(entry, problems, what)}" for entry in entries)
    return read_text(node, problems, what)


def expanded(node: Node, short_key: str) -> Node:
    """`id: something` is short for `id: {short_key: something}`."""
    if isinstance(node, Mapping) or (isinstance(node, Scalar) and node.empty):
        return node
    return Mapping(node.where, {fold(short_key): (Scalar(node.where, short_key), node)})


def comma_members(node: Node | None) -> list[Node]:
    """As `members`, also taking `a, b` without brackets."""
    if isinstance(node, Scalar) and "," in node.text:
        return [Scalar(node.where, part.strip()) for part in node.text.split(",") if part.strip()]
    return members(node)


def text_members(node: Node | None, problems: Problems) -> list[Node]:
    """As `comma_members`, for names and other text, which may have commas of their own."""
    if isinstance(node, Scalar) and "," in node.text:
        return [Scalar(node.where, entry) for entry in split_list(node.text)]
    return members(entries_as_typed(node, problems))


class Form:
    def __init__(self, node: Node, problems: Problems, what: str, games_keys: Set[str] = frozenset()) -> None:
        self.where, self.problems, self.what = node.where, problems, what
        self.games_keys = games_keys  # folded; the game's own fields and lists that may stand here
        self._errors_before = problems.errors_seen
        self._pairs = node.pairs if isinstance(node, Mapping) else {}
        self._in_brackets = isinstance(node, Mapping) and node.in_brackets
        self._asked: dict[str, str] = {}
        if not isinstance(node, Mapping) and not is_empty(node):
            problems.error(node.where, f'{what} needs lines of the form "key: value", not {describe(node)}')

    @property
    def failed(self) -> bool:
        return self.problems.errors_seen > self._errors_before

    def has(self, key: str) -> bool:
        return fold(key) in self._pairs

    def node(self, key: str, *aliases: str) -> Node | None:
        found: tuple[Scalar, Node] | None = None
        for spelling in (key, *aliases):
            self._asked[fold(spelling)] = key
            pair = self._pairs.get(fold(spelling))
            if pair and found and pair is not found:
                self.problems.error(pair[0].where, f'"{pair[0].text}" means the same as "{found[0].text}"; keep one')
            found = found or pair
        return found[1] if found else None

    def rewrite(self, keys: Iterable[str], change: Callable[[Node], Node]) -> None:
        """Put a value in another shape before it is read. The file's own tree is left as it is."""
        for key in self._pairs.keys() & map(fold, keys):
            name, node = self._pairs[key]
            self._pairs = self._pairs | {key: (name, change(node))}

    def parsed(self, key: str, parse: Callable[[str], T], default: D) -> T | D:
        value = read_scalar(self.node(key), parse, self.problems, key)
        return default if value is None else value

    def pairs(self) -> list[tuple[Scalar, Node]]:
        """Every key and value, for a mapping whose keys the writer chooses."""
        return list(self._pairs.values())

    def leftovers(self) -> list[tuple[Scalar, Node]]:
        return [pair for folded, pair in self._pairs.items() if folded not in self._asked]

    def require(self, key: str, example: str) -> None:
        """Silent where a mistyped key, reported by `finish`, is the likely cause."""
        if is_empty(self.node(key)) and not self.failed:
            self.problems.error(self.where, f'{self.what} needs "{key}"; add, for example, {key}: {example}')

    def current_format(self) -> bool:
        number = self.parsed("format", whole_between(1, limits.NUMBER), FORMAT)
        if number > FORMAT and (node := self.node("format")):
            message = f"this file is format {number}, and this gmfolio reads format {FORMAT}; upgrade gmfolio"
            self.problems.error(node.where, message)
        return number <= FORMAT

    def finish(self, elsewhere: Callable[[str], str] = lambda key: "") -> None:
        """Report each key that nobody asked for. `elsewhere` may say where such a key belongs."""
        for key, value in self.leftovers()[:50]:
            known = self._asked.values()
            if self._in_brackets and is_empty(value) and not nearest(key.text, known, 0.8):
                message = f"{quoted(key.text)} is read as a key; inside {{ }}, put text that holds a comma in quotes"
            else:
                message = elsewhere(key.text) or unknown("key", key.text, known)
            self.problems.error(key.where, message)


def named_entries(node: Node | None, problems: Problems, keys: Iterable[str] = ()) -> list[tuple[Scalar | None, Node]]:
    """A named list, written either way, as (name, body). With no name, the body holds its own.

    `keys` are the keys of an entry, which tell a lone entry from a mapping of names.
    """
    own = {"name", "use", *map(fold, keys)}
    entries: list[tuple[Scalar | None, Node]] = []
    for member in members(entries_as_typed(node, problems)):
        if isinstance(member, Scalar):
            entries.append((member, Scalar(member.where, "")))
        elif isinstance(member, Sequence):
            problems.error(member.where, "a list stands inside this list; remove the inner brackets or dash")
        elif (own if member is not node else {"name", "use", "table"}) & member.pairs.keys():
            entries.append((None, member))
        elif member is node or len(member.pairs) == 1:
            entries.extend(member.pairs.values())
        else:
            entries.append((None, member))
    if len(entries) > limits.LIST_ITEMS and node:
        problems.error(node.where, f"this list is too long; the limit is {limits.LIST_ITEMS:,} entries")
        return []
    return entries


def named_forms(
    node: Node | None, problems: Problems, keys: Iterable[str], short_for: str, what: str
) -> Iterator[tuple[str, Form]]:
    """As `named_entries`. A lone value after a name is that of the key `short_for`."""
    for name, body in named_entries(node, problems, keys):
        yield read_text(name, problems, "name", parse_name), Form(expanded(body, short_for), problems, what)
