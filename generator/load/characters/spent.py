"""Reading what a character has used up since the last rest."""

from generator.core import limits
from generator.core.problems import Problems
from generator.load.keys.characters import CharacterKeys
from generator.load.yaml.form import Form, comma_members, members
from generator.load.yaml.nodes import Node
from generator.load.yaml.scalars import read_scalar, whole_between
from generator.model.character import Spent


def read_spent(node: Node, problems: Problems) -> tuple[Spent, ...]:
    spent, parse_count = [], whole_between(0, limits.TRACK)
    for group in members(node):
        for name, value in Form(group, problems, CharacterKeys.spent.name).pairs():
            counts = [read_scalar(member, parse_count, problems, name.text) for member in comma_members(value)]
            spent.append(Spent(name.text, tuple(count or 0 for count in counts), name.where))
    return tuple(spent)
