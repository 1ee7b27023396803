"""Values that have a reader of their own, since they hold further keys or depend on the game."""

from collections.abc import Callable
from dataclasses import dataclass

from generator.core.problems import Problems
from generator.load.keys.json_schema import ANYTHING, TEXTS, Json, SchemaParts, by_id, either, entries, one_or_many
from generator.load.keys.key import Shape, mapping
from generator.load.yaml.nodes import Node


@dataclass
class Nested(Shape[Node]):
    """One that several keys share, or that may hold itself, has a `name` in the schema."""

    describe: Callable[[SchemaParts], Json]
    name: str = ""

    def read(self, node: Node, problems: Problems, key: str) -> Node:
        return node

    def schema(self, parts: SchemaParts) -> Json:
        return parts.shared(self.name, lambda: self.describe(parts)) if self.name else self.describe(parts)


ANY_VALUE = Nested(lambda parts: ANYTHING)
ONE_OR_MORE = Nested(lambda parts: TEXTS)
ANY_MAPPING = Nested(lambda parts: by_id(ANYTHING))


def keys_in(group: type) -> Nested:
    return Nested(lambda parts: mapping(parts, group))


def list_of(group: type) -> Nested:
    return Nested(lambda parts: one_or_many(mapping(parts, group)))


def entries_of(group: type, short: Nested = ONE_OR_MORE) -> Nested:
    """In a list or by name. `short` is what may stand after a name in place of the keys."""
    return Nested(lambda parts: entries(mapping(parts, group), short.schema(parts)), group.__name__)


def each_by_id(group: type) -> Nested:
    """A lone value may stand for an entry's main key."""
    return Nested(lambda parts: by_id(either(mapping(parts, group), TEXTS)), group.__name__)
