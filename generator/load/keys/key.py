"""What a key is, and how a group of them is listed."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

from generator.core.problems import Problems
from generator.load.keys.json_schema import TEXT, Json, SchemaParts, mapping_of
from generator.load.yaml.form import Form
from generator.load.yaml.nodes import Node, Scalar
from generator.load.yaml.scalars import parse_choice
from generator.text.names import fold

T = TypeVar("T")
D = TypeVar("D")
V = TypeVar("V")


class Shape(ABC, Generic[T]):
    fixed_schema: ClassVar[Json] = TEXT

    @abstractmethod
    def read(self, node: Node, problems: Problems, key: str) -> T | None:
        """None if the value is left out or wrong."""

    def schema(self, parts: SchemaParts) -> Json:
        return self.fixed_schema


@dataclass(eq=False)
class Key(Generic[T]):
    """One key of a file. It takes its name from the attribute that holds it."""

    shape: Shape[T]
    help: str
    example: str = ""  # offered in a starter file, or when the key is needed and missing
    aliases: tuple[str, ...] = ()
    name: str = ""

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name.removesuffix("_")  # as in from_

    def is_in(self, form: Form) -> bool:
        return form.has(self.name)

    def node(self, form: Form) -> Node | None:
        """Nothing where the game has a field of this name, since a game's own name wins."""
        return None if fold(self.name) in form.games_keys else form.node(self.name, *self.aliases)

    def form(self, form: Form) -> Form:
        """For a key whose value has keys of its own."""
        return Form(self.node(form) or Scalar(form.where, ""), form.problems, self.name)

    def read(self, form: Form, default: D) -> T | D:
        """A wrong value is reported, and gives way to the default."""
        node = self.node(form)
        value = None if node is None else self.shape.read(node, form.problems, self.name)
        return default if value is None else value

    def parsed(self, form: Form, parse: Callable[[str], V], default: D) -> V | D:
        """For a value whose meaning depends on the rest of the file, or on the game."""
        return form.parsed(self.name, parse, default)

    def among(self, form: Form, choices: Iterable[str]) -> str:
        return self.parsed(form, lambda text: parse_choice(text, choices, self.name), "")

    def require(self, form: Form) -> None:
        form.require(self.name, self.example)


def keys_of(*groups: type) -> list[Key[Any]]:
    """Each group's own keys, and then those that it inherits."""
    members = (member for group in groups for ancestor in group.__mro__ for member in vars(ancestor).values())
    return [member for member in members if isinstance(member, Key)]


def given(form: Form, *keys: Key[Any]) -> dict[str, Any]:
    """For a model's fields of the same names. What is left out or wrong is not here, so the model's default stands."""
    values = {key.name: key.read(form, None) for key in keys}
    return {name: value for name, value in values.items() if value is not None}


def pass_over(form: Form, *keys: Key[Any]) -> None:
    """They are read at another time, or not needed, and so are not unknown."""
    for key in keys:
        key.node(form)


def names_of(*groups: type) -> tuple[str, ...]:
    return tuple(name for key in keys_of(*groups) for name in (key.name, *key.aliases))


def declared(parts: SchemaParts, *groups: type) -> Json:
    """Their keys, and those that a game adds to any group that has a function `games_keys`. The later wins."""
    properties: Json = {}
    for group in groups:
        for key in keys_of(group):
            # Beside a bare $ref, draft 7 ignores a description.
            schema = {"allOf": [key.shape.schema(parts)], "description": key.help}
            properties |= dict.fromkeys((key.name, *key.aliases), schema)
        if hasattr(group, "games_keys"):
            properties |= group.games_keys(parts)
    return properties


def mapping(parts: SchemaParts, *groups: type) -> Json:
    return mapping_of(declared(parts, *groups))
