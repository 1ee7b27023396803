"""Reading a game's rests, experience, levels and money."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import TypeVar

from generator.core.bundled import is_part_of_a_game
from generator.formula.scope import Scope
from generator.formula.syntax import Formula
from generator.load.game.naming import Naming, item_scope
from generator.load.game.procedures import checked
from generator.load.keys.game.between_nights import ExperienceKeys, LevelKeys, MoneyKeys, RestKeys
from generator.load.keys.game.rules import GameKeys
from generator.load.keys.key import Key
from generator.load.keys.shapes.plain import Names, read_formula
from generator.load.yaml.form import Form
from generator.load.yaml.nodes import Node, Scalar
from generator.rules import between_nights as rules
from generator.rules.definitions import ItemList, Schema, Track
from generator.rules.game import Difficulty
from generator.text.names import fold, label_for, unknown

T = TypeVar("T")
_USUAL_EXPERIENCE, _USUAL_LEVEL = "xp", "level"


class BetweenNightsReader:
    def __init__(self, naming: Naming, schema: Schema, lists: Mapping[str, ItemList], tracks: Sequence[Track]) -> None:
        self.naming, self.problems = naming, naming.problems
        self.schema, self.lists, self.tracks = schema, lists, tracks
        self.fields = [key for key, each in schema.definitions.items() if each.enterable and not each.is_a_stat]

    def read(self, game: Form, difficulty: Difficulty | None) -> rules.BetweenNights:
        pairs = GameKeys.rests.form(game).pairs()
        rests = (self._if_it_still_applies(partial(self._rest, key, node)) for key, node in pairs)
        return rules.BetweenNights(
            rests=tuple(rest for rest in rests if rest),
            experience=self._if_it_still_applies(lambda: self._experience(GameKeys.experience.form(game), difficulty)),
            levels=self._if_it_still_applies(lambda: self._levels(GameKeys.levels.form(game))),
            money=self._if_it_still_applies(lambda: self._money(GameKeys.money.form(game))),
        )

    def _if_it_still_applies(self, read: Callable[[], T | None]) -> T | None:
        """A game that extends one of ours may have removed what this is about."""
        with self.problems.apart() as reported:
            found = read()
        self.problems.add(
            *(each for each in reported if not (each.where and is_part_of_a_game(each.where.source.path)))
        )
        return None if reported else found

    def _formula(self, node: Node, scope: Scope) -> Formula | None:
        formula = read_formula(node, self.problems)
        self.naming.check(formula, scope)
        return formula

    def _formulas(self, form: Form) -> list[tuple[Scalar, Formula]]:
        return [(key, formula) for key, node in form.pairs() if (formula := self._formula(node, self.naming.scope))]

    def _rest(self, key: Scalar, node: Node) -> rules.Rest:
        form = Form(node, self.problems, "a rest")
        sets = self._formulas(RestKeys.sets.form(form))
        for name, _ in sets:
            if fold(name.text) not in self.fields:
                self.problems.error(name.where, unknown("field", name.text, self.fields))
        rest = rules.Rest(
            id=key.text,
            label=RestKeys.label.read(form, label_for(key.text)),
            unless=checked(RestKeys.unless, form, self.naming),
            sets=tuple((fold(name.text), formula) for name, formula in sets),
            restores=tuple(self._restorings(RestKeys.restores.form(form))),
            eases=tuple((name.text, formula) for name, formula in self._formulas(RestKeys.eases.form(form))),
            note=RestKeys.note.read(form, ""),
        )
        form.finish()
        return rest

    def _restorings(self, form: Form) -> Iterator[rules.Restoring]:
        known = [*_names_of_boxes(self.schema), *(track.id for track in self.tracks[1:])]
        for each in self.lists.values():
            known += [each.id, *(f"{each.id}.{name}" for name in _names_of_boxes(each.schema))]
        for key, node in form.pairs():
            first, _, second = (fold(part) for part in key.text.partition("."))
            list_id, name = (first, second) if first in self.lists else ("", first)
            scope = item_scope(self.naming.scope, list_id).having({rules.ALL_THAT_ARE_SPENT: None})
            if fold(key.text) not in map(fold, known):
                self.problems.error(key.where, unknown("thing to restore", key.text, known))
            elif amount := self._formula(node, scope):
                yield rules.Restoring(list_id, name, amount)

    def _field(self, key: Key[str], form: Form, usual: str) -> str:
        """Empty if the game names none, and has none of the usual name."""
        if named := fold(key.among(form, self.fields)):
            return named
        return usual if usual in self.fields and self.schema.definitions[usual].type == "integer" else ""

    def _experience(self, form: Form, difficulty: Difficulty | None) -> rules.Experience | None:
        field = self._field(ExperienceKeys.field, form, _USUAL_EXPERIENCE)
        awarded = difficulty.cost if difficulty and difficulty.is_awarded else None
        worth = checked(ExperienceKeys.worth, form, self.naming) or awarded
        starts_at = checked(ExperienceKeys.starts_at, form, self.naming)
        form.finish()
        return rules.Experience(field, worth, starts_at) if field else None

    def _levels(self, form: Form) -> rules.Levels | None:
        field = self._field(LevelKeys.field, form, _USUAL_LEVEL)
        numbered = (each.id for each in self.lists.values() if each.named_by and each.number)
        list_id, scope = fold(LevelKeys.list_.among(form, numbered)), self.naming.scope
        with_raised = scope.having({rules.RAISED: item_scope(scope, list_id)}) if list_id else scope
        ready, choose = (
            checked(LevelKeys.ready, form, self.naming),
            checked(LevelKeys.choose, form, self.naming, with_raised),
        )
        form.finish()
        return rules.Levels(field, list_id, ready, choose) if field else None

    def _money(self, form: Form) -> rules.Money | None:
        if not form.pairs():
            return None
        item_list = self.lists.get(fold(MoneyKeys.list_.among(form, (each.id for each in self.lists.values()))))
        field = MoneyKeys.field.among(form, item_list.schema.definitions if item_list else ())
        pairs = MoneyKeys.coins.form(form).pairs()
        coins = tuple((coin.text, Names().read(names, self.problems, coin.text)) for coin, names in pairs)
        form.finish()
        form.require(MoneyKeys.list_.name, "coins")
        form.require(MoneyKeys.field.name, "amount")
        return rules.Money(fold(item_list.id), field, coins) if item_list else None


def _names_of_boxes(schema: Schema) -> list[str]:
    return [name for each in schema.definitions.values() if each.ticks for name in (each.id, *each.spent_as)]
