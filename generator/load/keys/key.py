"""What a key is, and how a group of them is listed."""

from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from generator.load.keys.shapes import Shape
from generator.load.yaml.form import Form
from generator.load.yaml.nodes import Node, Scalar
from generator.text.names import fold

T = TypeVar("T")
D = TypeVar("D")


@dataclass(eq=False)
class Key(Generic[T]):
    """One key of a file. It takes its name from the attribute that holds it."""

    shape: Shape[T]
    help: str
    example: str = ""  # what `gmfolio new` offers; a key with none is left out of starter files
    aliases: tuple[str, ...] = ()
    name: str = ""

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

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


def keys_of(*groups: type) -> list[Key[Any]]:
    """Each group's own keys, and then those that it inherits."""
    members = (member for group in groups for ancestor in group.__mro__ for member in vars(ancestor).values())
    return [member for member in members if isinstance(member, Key)]


def names_of(*groups: type) -> tuple[str, ...]:
    return tuple(name for key in keys_of(*groups) for name in (key.name, *key.aliases))
