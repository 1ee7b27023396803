"""The phrase for one figure, as the automatic sections print it."""

from collections.abc import Iterable

from generator.load.game.layout.flags import Flags
from generator.load.game.layout.phrases import escaped
from generator.load.game.naming import path_of
from generator.rules.definitions import FOES, WORD_TYPES, Definition, ItemList
from generator.text.names import fold


def is_for_the_page(definition: Definition) -> bool:
    return not definition.hidden and not definition.takes


def figures_of(item_list: ItemList) -> list[Definition]:
    return [d for d in item_list.schema.definitions.values() if is_for_the_page(d) and d.type != "prose"]


def prose_of(definitions: Iterable[Definition]) -> str:
    return "".join(f"[ {{{d.id}}}]" for d in definitions if d.type == "prose")


class Cells:
    """For the figures of a character, or those of a list's items."""

    def __init__(self, flags: Flags, item_list: ItemList | None = None) -> None:
        self.flags = flags
        self.list_id, self.main = (item_list.id, item_list.main) if item_list else ("", "")

    def is_a_flag(self, definition: Definition) -> bool:
        if definition.type in WORD_TYPES or definition.ticks:
            return False
        return self.flags.is_flag(path_of(self.list_id, definition.id))

    def worth_printing(self, definition: Definition) -> str:
        """A condition. A foe gets no empty box for what it lacks, unless that is an item's or for foes alone."""
        keeps_its_box = definition.only == FOES or (self.list_id and not definition.formula)
        return "" if keeps_its_box else f"known({definition.id}) or not foe"

    def _if_it_holds(self, definition: Definition) -> str:
        return f"{{?known({definition.id}) and {definition.id}}}"

    def cell(self, definition: Definition) -> str:
        """Under a heading. A flag that does not hold prints as nothing."""
        name = definition.id
        if definition.ticks:
            return f"{{{name}:{definition.ticks}}}"
        if definition.type == "stat":
            return f"{{{name}:working}}"
        if self.is_a_flag(definition):
            return f"[{self._if_it_holds(definition)}{{{name}}}]"
        is_bold = fold(name) == self.main if self.main else definition.formula and definition.type not in WORD_TYPES
        value, condition = f"**{{{name}}}**" if is_bold else f"{{{name}}}", self.worth_printing(definition)
        return f"[{{?{condition}}}{value}]" if condition else value

    def labelled(self, definition: Definition, before: str = "", is_labelled: bool = True) -> str:
        """A clause with its label, in which `before` comes first. A flag is its label alone."""
        name, label = definition.id, escaped(definition.label)
        if self.is_a_flag(definition):
            return f"[{self._if_it_holds(definition)}{before}**{label}**]"
        conditions = [self.worth_printing(definition)]
        if definition.ticks or (definition.quiet and definition.type in ("integer", "number")):
            conditions.append(f"{name} != 0")
        guards = "".join(f"{{?{condition}}}" for condition in conditions if condition)
        value = self.cell(definition) if definition.ticks or definition.type == "stat" else f"**{{{name}}}**"
        return f"[{guards}{before}{label} {value}]" if is_labelled else f"[{guards} {value}]"

    def inline(self, definitions: list[Definition], after_name: bool = True) -> str:
        """Boxes that follow a name directly need no label."""
        return "".join(
            self.labelled(each, " · ", is_labelled=not (each.ticks and after_name and each is definitions[0]))
            for each in definitions
        )
