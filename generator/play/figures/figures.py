"""Working out named figures on demand, each with its working."""

from abc import abstractmethod
from collections import deque
from collections.abc import Mapping, Sequence
from fractions import Fraction

from generator.core.bundled import CONTENT
from generator.core.problems import BadValue, Location, Problems
from generator.dice.die import FATE_DIE
from generator.dice.odds import average
from generator.dice.rolls import Dice
from generator.formula.arithmetic import same
from generator.formula.evaluate import Budget, Variables, evaluate
from generator.formula.figure import NONE, UNKNOWN, Figure, Missing, Record, Style, Value, notes_of
from generator.formula.functions import extreme
from generator.formula.notes import Assumption, Overridden
from generator.formula.syntax import Formula
from generator.formula.values import as_dice, as_number, is_true, members_of, shown
from generator.model.character import Entered, Override
from generator.play.figures.conditions import shifted, under_conditions
from generator.play.figures.modifiers import Giver, ModifierStack, Sourced, is_temporary
from generator.rules.definitions import BandTable, Definition, Schema, Typed, is_meant_for
from generator.rules.distance import Squares, TypedInMetres
from generator.rules.game import Game
from generator.rules.modifiers import ORIGINAL, Modifier
from generator.text.names import fold
from generator.text.numerals import exact
from generator.text.words import say

NAME_STYLE = Style("", ("name",))


class Figures(Record):
    """What a game, a character and an item have in common. Names are folded."""

    owner: "Owner"  # an item's character; anything else is its own
    unaffected: "Figures"  # the same, without the character's conditions
    list_id = ""  # an item's, folded
    main_id = ""  # the figure that this counts as in arithmetic

    def __init__(
        self,
        name: str,
        where: Location,
        schema: Schema,
        entered: Mapping[str, Entered],
        overrides: Mapping[str, Override],
    ) -> None:
        self.name = name
        self.where = where
        self.schema = schema
        self.entered = entered
        self.overrides = overrides
        self.unaffected = self
        self.known: dict[str, Figure] = {}
        self.spent: dict[str, int] = {}
        self._rolled: dict[str, Figure] = {}
        self._working_on: list[str] = []

    @abstractmethod
    def outer(self, name: str) -> Figure:
        """A name that the schema does not define."""

    def get(self, name: str) -> Figure:
        if name not in self.known:
            definition = self.schema.definitions.get(name)
            figure = self._rolled.get(name) or (self._work_out(definition, {}) if definition else self.outer(name))
            self.known[name] = figure._replace(spent=self.spent[name]) if name in self.spent else figure
        return self.known[name]

    def call(self, name: str, arguments: Sequence[Figure]) -> Figure:
        if definition := self.schema.definitions.get(name):
            return self._work_out(definition, dict(zip(map(fold, definition.takes), arguments, strict=False)))
        if self is not self.owner:
            return self.owner.call(name, arguments)
        if name not in self.owner.game.bands:
            raise BadValue(f'{self.name} has no "{name}"')
        return self._look_up(self.owner.game.bands[name], arguments[0])

    def has_function(self, name: str) -> bool:
        definition = self.schema.definitions.get(name) or self.owner.schema.definitions.get(name)
        return bool(definition and definition.takes) or name in self.owner.game.bands

    def entry(self, name: str) -> Figure:
        definition = self.schema.definitions.get(name)
        if not definition or definition.formula:
            return super().entry(name)
        return self._as_entered(definition) if name in self.entered else Figure(NONE, shown(NONE))

    def main(self) -> Figure:
        if not self.main_id:
            raise BadValue(f'"{self.name}" is not a number; name one of its figures after a dot')
        figure = self.get(self.main_id)
        return figure._replace(working=f"{self.name} {shown(figure.value)}")

    def evaluate(self, formula: Formula, variables: Variables | None = None) -> Figure:
        try:
            return evaluate(formula, self, variables or {}, self.owner.budget)
        except BadValue as error:
            self.report(formula, str(error))
            return Figure(UNKNOWN, "?")

    def holds(self, condition: Formula | None, variables: Variables | None = None) -> bool:
        return condition is None or is_true(self.evaluate(condition, variables).value)

    def report(self, formula: Formula, message: str) -> None:
        whom = self.name or "a blank sheet"
        self.owner.problems.error(self.to_blame(formula), f'working out "{formula.text[:80]}" for {whom}: {message}')

    def to_blame(self, formula: Formula) -> Location:
        """A fault in one of our own formulas comes from one of the GM's that it uses, or else from what was entered."""
        waiting, seen = deque([formula]), set[str]()
        while waiting:
            each = waiting.popleft()
            if not each.where.source.path.is_relative_to(CONTENT):
                return each.where
            for name in sorted(each.names - seen):
                seen.add(name)
                holder = self if name in self.schema.definitions else self.owner
                definition, entry = holder.schema.definitions.get(name), holder.entered.get(name)
                source = entry.value if entry else definition and (definition.formula or definition.otherwise)
                if isinstance(source, Formula):
                    waiting.append(source)
        return self.where

    def chart(self, chart: Definition) -> list[tuple[Value, Figure]]:
        """Each of a chart's inputs, with its result."""
        assert chart.over
        try:
            inputs = members_of(self.evaluate(chart.over).value)
        except BadValue as error:
            self.report(chart.over, str(error))
            return []
        return [(given, self.call(fold(chart.id), [Figure(given, shown(given))])) for given in inputs]

    def by_formula(self, definition: Definition, variables: Variables | None = None) -> Figure:
        """What the rules give, whatever the file states."""
        if not definition.formula:
            return self._with_modifiers(definition, self._as_entered(definition), variables)
        return self._with_modifiers(definition, self._result_of(definition.formula, variables), variables)

    def _result_of(self, formula: Formula, variables: Variables | None = None) -> Figure:
        figure = self.evaluate(formula, variables)
        if isinstance(figure.value, Figures) and figure.value.main_id:
            figure = figure.value.main()._replace(detail=None)
        if figure.working == shown(figure.value):
            figure = figure._replace(working=figure.explanation)
        return figure

    def contradicted(self, definition: Definition) -> Figure | None:
        """What the formula gives, if the file states something else. Conditions count on neither side."""
        entry = self.entered.get(fold(definition.id))
        if not entry or not definition.formula or (definition.rolled and isinstance(entry.value, Dice)):
            return None
        if isinstance(entry.value, Formula):
            return None
        derived = self.unaffected.by_formula(definition)
        if isinstance(derived.value, Missing) or same(derived.value, self.in_units(entry.value)):
            return None
        return derived

    def settle(self, definition: Definition, rolled: Figure) -> None:
        """Fix a figure by a roll, and forget whatever was worked out from its average."""
        if self.unaffected is not self:
            self.unaffected.settle(definition, rolled)
        figure = self._under_conditions(definition, self._with_modifiers(definition, rolled, None), None)
        self._rolled[fold(definition.id)] = _named(definition, figure)
        self.known = dict(self._rolled)

    @property
    def rolls(self) -> tuple[tuple[str, str | None], ...]:
        """What has been fixed by a roll, with its working."""
        return tuple((key, figure.detail) for key, figure in self._rolled.items())

    def in_units(self, value: Typed) -> Value:
        if isinstance(value, TypedInMetres):
            return value.on_the_grid() if self.owner.is_metric else exact(Fraction(value))
        if isinstance(value, Squares):
            size = self.owner.get("square").value
            return size if isinstance(size, Missing) else exact(value.count * as_number(size))
        return value

    def _work_out(self, definition: Definition, variables: Variables) -> Figure:
        key = fold(definition.id)
        if key in self._working_on:
            raise BadValue(f"{definition.id} depends on itself through a modifier; remove the cycle")
        self._working_on.append(key)
        try:
            if self.unaffected is not self and definition.formula and self._is_stated(key):
                now, usually = (each.by_formula(definition, variables) for each in (self, self.unaffected))
                figure = shifted(self.unaffected._lasting(definition, variables), now, usually)
            else:
                figure = self._lasting(definition, variables)
            return _named(definition, self._under_conditions(definition, figure, variables))
        finally:
            self._working_on.pop()

    def _is_stated(self, key: str) -> bool:
        return key in self.overrides or (key in self.entered and not isinstance(self.entered[key].value, Formula))

    def _lasting(self, definition: Definition, variables: Variables) -> Figure:
        """Before the modifiers of conditions."""
        key = fold(definition.id)
        if key not in self.entered and not self.owner.has(definition.only):
            figure = Figure(NONE, shown(NONE))
        elif definition.formula and key in self.entered:
            figure = self._as_entered(definition)
        else:
            figure = self.by_formula(definition, variables)
        if original := self.owner.original:
            figure = self._as_a_form_of(original, definition, figure)
        override = self.overrides.get(key)
        return self._overridden(definition, figure, override) if override else figure

    def _overridden(self, definition: Definition, figure: Figure, override: Override) -> Figure:
        value, working = self.in_units(override.value), override.why or say("working.overridden")
        instead_of = "" if isinstance(figure.value, Missing) else shown(figure.value)
        if instead_of:
            working = say("working.instead_of", why=working, figure=instead_of)
        note = Overridden(self.name, definition.label, shown(value), instead_of, override.why)
        return Figure(value, working, (note,))

    def _as_entered(self, definition: Definition) -> Figure:
        entry = self.entered.get(fold(definition.id))
        if self.owner.blank and not entry and _is_filled_in_by_hand(definition):
            return Figure(UNKNOWN, "?")
        given = entry.value if entry else definition.otherwise or definition.default
        if isinstance(given, Formula):
            return self._result_of(given)
        value = self.in_units(given)
        if definition.type == "stat" and not isinstance(value, Missing):
            names = members_of(value) if definition.many else (value,)
            return _highest([self.owner.stat(shown(name)) for name in names])
        if definition.rolled and isinstance(value, Dice):
            return Figure(held_to_one(value, int(average(value))), say("working.average", value.printed))
        return Figure(value, say("working.as_stated") if definition.formula else shown(value))

    def _with_modifiers(self, definition: Definition, figure: Figure, variables: Variables | None) -> Figure:
        key = fold(definition.id)
        modifiers = self.owner.modifiers_to(self.list_id, key)
        if definition.final and key in self.entered:
            modifiers = [(source, each) for source, each in modifiers if not (each.bundled or each.granted)]
        figure = ModifierStack(self, definition, modifiers, variables).apply(figure) if modifiers else figure
        return self._result_of(definition.adjusted, {key: figure}) if definition.adjusted else figure

    def _under_conditions(self, definition: Definition, figure: Figure, variables: Variables | None) -> Figure:
        modifiers = self.owner.modifiers_to(self.list_id, fold(definition.id))
        return under_conditions(ModifierStack(self, definition, modifiers, variables), figure) if modifiers else figure

    def counted_once(self, definition: Definition, modifier: Modifier) -> Variables:
        """A fly speed that equals a slowed walk is not slowed again, so the walk is read as it usually is."""
        if self is not self.owner or self.unaffected is self:
            return {}

        def conditions_on(key: str) -> set[Giver]:
            return {source for source, each in self.owner.modifiers_to("", key) if is_temporary(source, each)}

        here = conditions_on(fold(definition.id))
        names = (name for name in modifier.amount.names if conditions_on(name) and conditions_on(name) <= here)
        return {name: self.unaffected.get(name) for name in names}

    def _as_a_form_of(self, original: "Owner", definition: Definition, figure: Figure) -> Figure:
        modifiers = original.modifiers_to(self.list_id, fold(definition.id), in_forms=True)
        # The form has the same conditions, which would otherwise count twice.
        variables = {ORIGINAL: Figure(original.unaffected, original.name)}
        return ModifierStack(self, definition, modifiers, variables).apply(figure)

    def _look_up(self, table: BandTable, given: Figure) -> Figure:
        key = given.value.main() if isinstance(given.value, Record) else given
        if isinstance(key.value, Missing):
            return Figure(key.value, key.working)
        bands = [(self.evaluate(band.limit), band.value) for band in table.bands]
        if table.mode == "exact":
            matching = [(limit, value) for limit, value in bands if same(limit.value, key.value)]
        else:
            sign = 1 if table.mode == "up_to" else -1
            bands.sort(key=lambda band: sign * as_number(band[0].value))
            matching = [band for band in bands if sign * as_number(key.value) <= sign * as_number(band[0].value)]
        if matching:
            limit, value = matching[0]
        elif table.otherwise is not None:
            limit, value = bands[-1][0] if bands else key, table.otherwise
        else:
            raise BadValue(f"{table.label} has no entry for {shown(key.value)}; correct that figure, or add otherwise")
        return Figure(value, say("working.band", band=shown(value or 0), figure=key.working), notes_of(key, limit))


class Owner(Figures):
    """A game or a character, with what its own figures and its items' are worked out against."""

    game: Game
    problems: Problems
    budget: Budget
    built_in: dict[str, Value]
    is_metric: bool  # a game in feet is typed and printed in metres. Its formulas still work in feet
    blank = False  # on a blank sheet, not even defaults are filled in
    original: "Owner | None" = None  # the character of whom this is a form

    @property
    def is_a_foe(self) -> bool:
        return self.built_in["foe"] is True

    def has(self, only: str) -> bool:
        """Whether it has what only players, or only foes, have."""
        return is_meant_for(only, self.is_a_foe)

    def stat(self, name: str) -> Figure:
        """What a stat adds to a roll: its modifier in a game that has them, else itself."""
        stat = self.game.stats_by_spelling.get(fold(name))
        if not stat:
            return self.get(fold(name))
        return self.get(fold(f"{stat.id}_mod" if self.game.stats_have_modifiers else stat.id))

    def modifiers_to(self, list_id: str, key: str, in_forms: bool = False) -> list[Sourced]:
        """The modifiers to one figure of a list's items, or with no `list_id` to one of the character's own."""
        return []


def held_to_one(dice: Dice, total: int) -> int:
    """A figure that is given as dice comes to at least 1, except on dice that are meant to go below 0."""
    return total if FATE_DIE in dice.dice else max(1, total)


def _highest(stats: list[Figure]) -> Figure:
    """Of stats that are dice, the biggest die."""
    if stats and all(isinstance(stat.value, Dice) for stat in stats):
        return max(stats, key=lambda stat: average(as_dice(stat.value)))
    return extreme(1, *stats)


def _is_filled_in_by_hand(definition: Definition) -> bool:
    """On a blank sheet."""
    return definition.default is not NONE and definition.type != "flag" and not definition.hidden


def _named(definition: Definition, figure: Figure) -> Figure:
    """A figure as others refer to it: by name and value, with its own working kept aside."""
    if definition.type == "stat":
        return figure._replace(detail=figure.working, style=definition.style, id=definition.id)
    term = definition.label if definition.term is None else definition.term
    notes = figure.notes
    if definition.assumed:
        notes = tuple(dict.fromkeys((*notes, Assumption(definition.assumed))))
    return Figure(
        figure.value,
        f"{term} {shown(figure.value)}".strip(),
        notes,
        quiet=definition.quiet and figure.value == 0,
        detail=figure.working,
        style=definition.style,
        id=definition.id,
    )
