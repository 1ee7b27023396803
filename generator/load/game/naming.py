"""Every name that a game's formulas may use, and the checks that they use no other and never in a circle."""

from collections.abc import Iterable, Mapping
from graphlib import CycleError, TopologicalSorter

from generator.core.problems import BadValue, Location, Problems
from generator.formula.scope import Meaning, Scope, names_used
from generator.formula.syntax import Formula
from generator.rules import definitions as rules
from generator.text.names import fold


def path_of(list_id: str, identifier: str) -> str:
    return f"{fold(list_id)}.{fold(identifier)}" if list_id else fold(identifier)


def _meaning(definition: rules.Definition, list_id: str) -> Meaning:
    words = () if definition.open or definition.many else definition.choices
    return Meaning(
        definition.id,
        path_of(list_id, definition.id),
        len(definition.takes),
        words=words,
        is_ours=definition.is_ours or definition.id == "square",
    )


class Naming:
    def __init__(self, problems: Problems) -> None:
        self.problems = problems
        self.scope = Scope({name: Meaning(name, is_ours=True) for name in rules.FORMULA_WORDS})
        self.needs: dict[str, set[str]] = {}
        self.definitions: dict[str, tuple[rules.Definition, Scope]] = {}  # by path, each with the names that it sees
        self._formulas: dict[str, tuple[str, Formula]] = {}

    def claim(self, meaning: Meaning, where: Location) -> None:
        if self.scope.find(meaning.spelling):
            self.problems.error(where, f'"{meaning.spelling}" already names something in this game; choose another id')
        self.scope.add(meaning)

    def declare(self, definitions: Iterable[rules.Definition]) -> None:
        for definition in definitions:
            self.claim(_meaning(definition, ""), definition.where)

    def declare_list(self, item_list: rules.ItemList, entries: tuple[str, ...], where: Location) -> None:
        inner = Scope({name: Meaning(name, is_ours=True) for name in ("name", "listed")}, self.scope)
        if not self.scope.find("has_card"):
            inner.add(Meaning("has_card", is_ours=True))
        inner.add(Meaning("owner", parts=self.scope, is_ours=True))
        for definition in item_list.schema.definitions.values():
            inner.add(_meaning(definition, item_list.id))
        self.claim(Meaning(item_list.id, f"{fold(item_list.id)}.", parts=inner, entries=entries), where)

    def declare_what_is_free(self, stats: Iterable[rules.Definition]) -> None:
        """The stats' other names, and then gmfolio's, wherever the game has not taken them."""
        of_a_stat = Scope({name: Meaning(name) for name in rules.STAT_PARTS}, self.scope)
        meanings = [
            Meaning(name, fold(stat.id), is_ours=True) for stat in stats for name in (*stat.aliases, stat.label)
        ]
        meanings += [Meaning(name, is_ours=True) for name in rules.CHARACTER_NAMES]
        meanings.append(Meaning("stats", parts=of_a_stat, is_ours=True))
        for meaning in meanings:
            if not self.scope.find(meaning.spelling):
                self.scope.add(meaning)

    def check(self, formula: Formula | None, scope: Scope | None = None) -> set[str]:
        try:
            return names_used(formula, scope or self.scope) if formula else set()
        except BadValue as error:
            self.problems.error(formula.where if formula else None, str(error))
            return set()

    def check_schema(self, schema: rules.Schema, list_id: str = "") -> None:
        scope = item_scope(self.scope, list_id)
        for definition in schema.definitions.values():
            path, inner = path_of(list_id, definition.id), with_inputs(scope, definition, self.scope)
            self.definitions[path] = definition, inner
            if formula := definition.formula or definition.otherwise:
                self.needs[path] = self.check(formula, inner)
                self._formulas[path] = definition.id, formula
            for other in (definition.adjusted, definition.over, definition.roll_from, definition.warn_when):
                self.check(other, scope)
        for check in schema.checks:
            self.check(check.when, scope)

    def check_list(self, item_list: rules.ItemList) -> None:
        self.check_schema(item_list.schema, item_list.id)
        for formula in (item_list.works_when, item_list.grant_level):
            self.check(formula, item_scope(self.scope, item_list.id))

    def check_bands(self, tables: Mapping[str, rules.BandTable]) -> None:
        for key, table in tables.items():
            self.needs[key] = {path for band in table.bands for path in self.check(band.limit)}
            if table.bands:
                self._formulas[key] = table.id, table.bands[0].limit

    def check_cycles(self) -> None:
        needs = {path: sorted(needed) for path, needed in self.needs.items()}
        while True:
            try:
                TopologicalSorter(needs).prepare()
            except CycleError as error:
                circle = error.args[1][::-1]
                chain = " → ".join(self._formulas[path][0] for path in circle)
                message = f"these formulas form a cycle ({chain}); work one of them out from something else"
                self.problems.error(self._formulas[circle[0]][1].where, message)
                needs = {path: needed for path, needed in needs.items() if path not in circle}
            else:
                return


def item_scope(character: Scope, list_id: str) -> Scope:
    meaning = character.find(list_id) if list_id else None
    return meaning.parts if meaning and meaning.parts else character


def with_inputs(scope: Scope, definition: rules.Definition, character: Scope) -> Scope:
    """An input may be handed a whole character, such as a target."""
    return scope.having(dict.fromkeys(definition.takes, character)) if definition.takes else scope
