"""Reading how a game resolves a fight."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

from generator.core import limits
from generator.core.problems import BadValue
from generator.formula.scope import Scope
from generator.formula.syntax import Formula, parse_formula
from generator.formula.template import parse_template
from generator.load.game.definitions import valid_id
from generator.load.game.layout.repeats import Scopes, nested, read_loop
from generator.load.game.naming import Naming
from generator.load.keys.game import combat as keys
from generator.load.keys.key import Key, keys_of
from generator.load.keys.shapes.plain import read_formula
from generator.load.yaml.form import Form, expanded, members
from generator.load.yaml.nodes import Node, Scalar
from generator.load.yaml.scalars import read_text
from generator.rules import combat as rules
from generator.rules.sections import Each
from generator.text.names import fold, unknown

T = TypeVar("T")
_USUAL_PART_OF_A_TURN = "action"
_OF_THE_MOMENT = frozenset(map(fold, (*rules.SITUATION, rules.TARGET, rules.OUTCOME, rules.COUNTS_AS)))


def read_combat(form: Form, naming: Naming) -> rules.Combat | None:
    return _CombatReader(form, naming).read() if form.pairs() else None


class _CombatReader:
    def __init__(self, form: Form, naming: Naming) -> None:
        self.form, self.naming, self.problems = form, naming, naming.problems
        self.character = [naming.scope]
        self.names_seen: set[str] = set()
        one_action = ((_USUAL_PART_OF_A_TURN, parse_formula("1", form.where)),)
        self.turn = self._amounts(keys.CombatKeys.turn.form(form), self.character) or one_action
        self.between_turns = self._amounts(keys.CombatKeys.between_turns.form(form), self.character)
        self.states = tuple(self._state(name.text, node) for name, node in keys.CombatKeys.states.form(form).pairs())

    def read(self) -> rules.Combat:
        form, key = self.form, keys.CombatKeys
        attacks = self._each_of(key.attacks, "an attack", self._attack)
        extras = self._each_of(key.extras, "an extra", self._extra)
        minds = frozenset(self.names_seen & _OF_THE_MOMENT)
        out_at = self._formula(key.out_at, form, self.character)
        combat = rules.Combat(
            refusals=self._each_of(key.no_forecast, key.no_forecast.name, self._remark),
            assumed=self._each_of(key.assumed, key.assumed.name, self._remark),
            out_at=out_at or parse_formula("unknown", form.where),
            taken=self._formula(key.taken, form, self.character),
            knockout=next(iter(self._each_of(key.knockout, key.knockout.name, self._knockout)), None),
            can_rise=self._formula(key.can_rise, form, self.character),
            regains=self._formula(key.regains, form, self._knowing_itself()),
            turn=self.turn,
            between_turns=self.between_turns,
            moves=self._each_of(key.moves, "a move", self._move),
            states=self.states,
            attacks=attacks,
            routines=self._each_of(key.routines, "a routine", self._routine),
            boosts=self._each_of(key.boosts, "a boost", self._boost),
            extras=extras,
            healing=self._each_of(key.healing, "a way to heal", self._healing),
            left_out=self._each_of(key.left_out, key.left_out.name, self._omission),
            minds=minds,
        )
        form.finish()
        key.out_at.require(form)
        key.attacks.require(form)
        return combat

    def _each_of(self, key: Key[Node], what: str, read: Callable[[Form], T | None]) -> tuple[T, ...]:
        found, nodes = [], members(key.node(self.form))
        if len(nodes) > limits.COMBAT_RULES:
            self.problems.error(nodes[0].where, f"{key.name} has too many entries; the limit is {limits.COMBAT_RULES}")
            return ()
        for node in nodes:
            form = Form(node, self.problems, what)
            found.append(read(form))
            form.finish()
        return tuple(each for each in found if each)

    def _checked(self, formula: Formula, scopes: Scopes) -> Formula:
        self.names_seen |= formula.names
        for scope in scopes:
            self.naming.check(formula, scope)
        return formula

    def _formula(self, key: Key[Formula], form: Form, scopes: Scopes) -> Formula | None:
        formula = key.read(form, None)
        return self._checked(formula, scopes) if formula else None

    def _required(self, key: Key[Formula], form: Form, scopes: Scopes) -> Formula | None:
        key.require(form)
        return self._formula(key, form, scopes)

    def _template(self, key: Key[Any], form: Form, scopes: Scopes) -> Formula | None:
        node = key.node(form)
        text = read_text(node, self.problems, key.name) if node else ""
        try:
            return self._checked(parse_template(text, node.where), scopes) if node and text else None
        except BadValue as error:
            self.problems.error((node or form).where, str(error))
            return None

    def _amounts(self, form: Form, scopes: Scopes) -> rules.NamedFormulas:
        formulas = ((name, read_formula(node, self.problems)) for name, node in form.pairs())
        return tuple((fold(name.text), self._checked(formula, scopes)) for name, formula in formulas if formula)

    def _parts_of_a_turn(self, key: Key[Node], form: Form, scopes: Scopes) -> rules.NamedFormulas:
        parts, known = key.form(form), [name for name, _ in (*self.turn, *self.between_turns)]
        for name, _ in parts.pairs():
            if fold(name.text) not in known:
                self.problems.error(name.where, unknown("part of a turn", name.text, known, "or add it under turn"))
        return self._amounts(parts, scopes)

    def _knowing_itself(self) -> Scopes:
        return [self.naming.scope.having(dict.fromkeys(("hurt", "states")))]

    def _at_a_moment(self, scopes: Scopes, *more: str) -> Scopes:
        names: dict[str, Scope | None] = dict.fromkeys((*rules.SITUATION, *more))
        return [scope.having(names | {rules.TARGET: self.naming.scope}) for scope in scopes]

    def _loops(self, form: Form) -> tuple[Each | None, Scopes]:
        first, inner = keys.ChoosingKeys.each.node(form), members(keys.ChoosingKeys.then.node(form))
        if not first:
            if inner or keys.ChoosingKeys.where.node(form):
                self.problems.error(form.where, "then and where need each; add it, or use when")
            return None, self.character
        if len(inner) > limits.INNER_LOOPS:
            self.problems.error(form.where, f"there are too many loops; the limit is {limits.INNER_LOOPS} under then")
        loops, scopes = [], self.character
        for node in (first, *inner[: limits.INNER_LOOPS]):
            loop, scopes = read_loop(node, scopes, self._checked, self.problems)
            loops.append(loop)
        return nested(loops, self._formula(keys.ChoosingKeys.where, form, scopes)), scopes

    def _use(self, form: Form, usual_cost: rules.NamedFormulas, *seen: str) -> tuple[rules.Use, Scopes, Scopes]:
        """With the names that are known before a fight, and those that are known at a moment of it."""
        key, (each, before) = keys.UseKeys, self._loops(form)
        during, changing_names = self._at_a_moment(before, *seen), set(_OF_THE_MOMENT)
        figures: list[tuple[str, Formula]] = []
        changing: list[tuple[str, Formula]] = []
        for name, formula in self._figures(members(key.figures.node(form))):
            self._checked(formula, during)
            during = [scope.having({name: None}) for scope in during]
            if formula.names & changing_names:
                changing_names.add(fold(name))
                changing.append((fold(name), formula))
            else:
                before = [scope.having({name: None}) for scope in before]
                figures.append((fold(name), formula))
        use = rules.Use(
            each=each,
            when=self._formula(key.when, form, self.character),
            name=self._template(key.name, form, before),
            figures=tuple(figures),
            changing=tuple(changing),
            costs=self._parts_of_a_turn(key.costs, form, before) or usual_cost,
            gives=self._parts_of_a_turn(key.gives, form, before),
            spends=tuple(self._supplies(form, before)),
        )
        return use, before, during

    def _figures(self, mappings: Sequence[Node]) -> Iterator[tuple[str, Formula]]:
        for mapping in mappings:
            for name, node in Form(mapping, self.problems, keys.UseKeys.figures.name).pairs():
                if formula := read_formula(node, self.problems):
                    yield valid_id(name, self.problems), formula

    @property
    def _usual_cost(self) -> rules.NamedFormulas:
        """All of the first part of a turn."""
        return self.turn[:1]

    def _supplies(self, use: Form, scopes: Scopes) -> Iterator[rules.Supply]:
        key = keys.SupplyKeys
        for node in members(keys.UseKeys.spends.node(use)):
            form = Form(expanded(node, key.boxes.name), self.problems, "what is spent")
            boxes = self._template(key.boxes, form, scopes)
            formulas = [self._formula(each, form, scopes) for each in keys_of(key) if each is not key.boxes]
            form.finish()
            key.boxes.require(form)
            if boxes:
                yield self._with_boxes_checked(rules.Supply(boxes, *formulas), scopes)

    def _with_boxes_checked(self, supply: rules.Supply, scopes: Scopes) -> rules.Supply:
        """A mistyped id would otherwise set no limit."""
        name, where = supply.boxes.text, supply.boxes.where
        if scopes and not (supply.of or supply.size or "{" in name or any(scope.find(name) for scope in scopes)):
            self.problems.error(where, unknown("figure", name, scopes[0].spellings(), "or give it a size"))
        return supply

    def _attack(self, form: Form) -> rules.Attack:
        key, (use, before, during) = keys.AttackKeys, self._use(form, self._usual_cost)
        key.outcomes.require(form)
        return rules.Attack(
            use=use,
            range=self._formula(key.range, form, before),
            targets=self._formula(key.targets, form, before),
            times=self._formula(key.times, form, before),
            counts_as=self._formula(key.counts_as, form, during),
            backlash=self._formula(key.backlash, form, before),
            outcomes=tuple(self._outcome(name.text, node, during) for name, node in key.outcomes.form(form).pairs()),
        )

    def _outcome(self, name: str, node: Node, scopes: Scopes) -> rules.Outcome:
        key = keys.OutcomeKeys
        form = Form(expanded(node, key.damage.name), self.problems, "an outcome")
        state = key.inflicts.node(form)
        is_a_name = isinstance(state, Scalar) and any(fold(state.text) == fold(each.name) for each in self.states)
        outcome = rules.Outcome(
            name=name,
            chance=self._formula(key.chance, form, scopes),
            damage=self._formula(key.damage, form, scopes),
            inflicts=self._template(key.inflicts, form, scopes)
            if is_a_name
            else self._formula(key.inflicts, form, scopes),
            sticks=self._formula(key.sticks, form, scopes),
            ends=self._formula(key.ends, form, scopes),
        )
        form.finish()
        return outcome

    def _routine(self, form: Form) -> rules.Routine:
        key, (use, scopes, _) = keys.RoutineKeys, self._use(form, self._usual_cost)
        return rules.Routine(use, *(self._formula(each, form, scopes) for each in (key.makes, key.any_of, key.times)))

    def _boost(self, form: Form) -> rules.Boost:
        use, _, _ = self._use(form, ())
        return rules.Boost(use, keys.BoostKeys.becomes.among(form, (state.name for state in self.states)))

    def _extra(self, form: Form) -> rules.Extra | None:
        key, (use, _, during) = keys.ExtraKeys, self._use(form, (), rules.OUTCOME, rules.COUNTS_AS)
        key.adds_to.require(form)
        adds_to, damage = key.adds_to.read(form, ""), self._required(key.damage, form, during)
        return rules.Extra(use, fold(adds_to), damage) if damage else None

    def _healing(self, form: Form) -> rules.Healing | None:
        key, (use, scopes, _) = keys.HealingKeys, self._use(form, self._usual_cost)
        amount, targets = self._required(key.amount, form, scopes), self._formula(key.targets, form, scopes)
        only_itself = key.only_itself.read(form, False)
        return rules.Healing(use, amount, targets, only_itself) if amount else None

    def _move(self, form: Form) -> rules.Move | None:
        distance = self._required(keys.MoveKeys.distance, form, self.character)
        costs = self._parts_of_a_turn(keys.MoveKeys.costs, form, self.character) or self._usual_cost
        return rules.Move(distance, costs) if distance else None

    def _state(self, name: str, node: Node) -> rules.State:
        key, form = keys.StateKeys, Form(node, self.problems, "a state")
        state = rules.State(
            name=name,
            loses_turn=key.loses_turn.read(form, False),
            starts=self._formula(key.starts, form, self.character),
            recovers=self._formula(key.recovers, form, self._knowing_itself()),
            ends_when_hurt=key.ends_when_hurt.read(form, False),
        )
        form.finish()
        return state

    def _knockout(self, form: Form) -> rules.Knockout | None:
        key = keys.KnockoutKeys
        damage, chance = (self._required(each, form, self.character) for each in (key.damage, key.chance))
        return rules.Knockout(damage, chance) if damage and chance else None

    def _omission(self, form: Form) -> rules.Omission:
        key, (each, scopes) = keys.OmissionKeys, self._loops(form)
        if not (each or key.say.is_in(form)):
            self.problems.error(form.where, "say what is left out; add each: features, or say: morale")
        when, weight = self._formula(key.when, form, self.character), self._formula(key.weight, form, scopes)
        return rules.Omission(each, when, self._template(key.say, form, scopes), weight)

    def _remark(self, form: Form) -> rules.Remark | None:
        key = keys.RemarkKeys
        key.say.require(form)
        when, say = self._required(key.when, form, self.character), key.say.read(form, "")
        return rules.Remark(when, say) if when else None
