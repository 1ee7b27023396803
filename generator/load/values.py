"""Converting typed text by the type that its field declares."""

import re
from collections.abc import Mapping
from contextlib import suppress
from fractions import Fraction

from generator.core.problems import BadValue, Problems
from generator.dice.notation import parse_dice
from generator.dice.rolls import Dice
from generator.formula.evaluate import CONSTANTS
from generator.formula.figure import CHANCE, NONE, RATIO, Markdown, Value
from generator.formula.scope import Scope, names_used
from generator.formula.syntax import Formula, parse_formula
from generator.formula.template import parse_template
from generator.load.keys.items import OverrideKeys
from generator.load.keys.json_schema import NUMERIC_TYPES
from generator.load.keys.key import Key
from generator.load.yaml.form import Form, comma_members, text_members
from generator.load.yaml.nodes import Mapping as MappingNode
from generator.load.yaml.nodes import Node, Scalar, is_empty
from generator.load.yaml.scalars import parse_choice, parse_flag, read_scalar, read_text, warn_of_pictures
from generator.model.character import Entered, Override
from generator.rules.definitions import FREE_TEXT_TYPES, WORD_TYPES, Definition, Schema, Typed
from generator.rules.distance import Squares, parse_distance, parse_distance_roll
from generator.text.names import UnknownName, fold, nearest, quoted, unknown
from generator.text.numerals import Number, parse_number, plain_signs, show_number

NEAR_MISS = 0.8
_A_SPAN = re.compile(r"([0-9]+) ?- ?([0-9]+)")
_TWO_NUMBERS = re.compile(r"([0-9]+) ?/ ?([0-9]+)")
_OPERATOR = re.compile(r"[-+−*×/÷(]")


def parse_typed(text: str, definition: Definition, unit: str) -> Typed:
    kind = definition.type
    if kind == "flag":
        return parse_flag(text)
    if kind == "dice":
        return parse_dice(text)
    if kind == "choice" and not definition.open:
        return parse_choice(text, definition.choices, definition.label.lower())
    if kind in ("text", "choice", "stat"):
        return next((choice for choice in definition.choices if fold(choice) == fold(text)), text.strip())
    if kind in ("prose", "template"):
        return Markdown(text.strip())
    return _parse_figure(text, definition, unit)


def _parse_figure(text: str, definition: Definition, unit: str) -> Typed:
    kind = definition.type
    if definition.rolled and kind == "distance" and (roll := parse_distance_roll(text, unit)):
        return roll.in_the_games_unit(unit)
    if definition.rolled and kind != "distance" and "d" in text.lower():
        return parse_dice(text)
    number = parse_distance(text, unit) if kind == "distance" else _parse_amount(text, definition)
    if not isinstance(number, Squares):
        if definition.lowest is not None and number < definition.lowest:
            raise BadValue(f"{show_number(number)} is too low; the least allowed is {definition.lowest}")
        if definition.highest is not None and number > definition.highest:
            raise BadValue(f"{show_number(number)} is too high; the limit is {definition.highest:,}")
    return number


def _parse_amount(text: str, definition: Definition) -> Number:
    """45% is 45."""
    digits = plain_signs(text).removesuffix("%")
    number = parse_number(digits if digits.strip() else text, whole=definition.type == "integer")
    formats = definition.style.formats
    # A larger one is refused later, as too much for a chance.
    if "%" in text and (RATIO in formats or (CHANCE in formats and 0 < number <= 1)):
        raise BadValue(f"here 1 stands for 100%; write {float(number / 100):g}")
    return number


def read_typed(node: Node, definition: Definition, unit: str, problems: Problems) -> Typed | None:
    """None if the value is left out or wrong."""
    if definition.many:
        members = text_members(node, problems) if definition.type in WORD_TYPES else comma_members(node)
        values = [_read_one(member, definition, unit, problems) for member in members]
        return tuple(value for value in values if value is not None and not isinstance(value, Squares)) or None
    return _read_one(node, definition, unit, problems)


def _read_one(node: Node, definition: Definition, unit: str, problems: Problems) -> Typed | None:
    if definition.type in WORD_TYPES:
        text = read_text(node, problems, definition.id)
        if not text:
            return None
        node = Scalar(node.where, text)
        if definition.type == "prose":
            warn_of_pictures(text, node, problems)
        if definition.open and fold(text) not in map(fold, definition.choices):
            warn_of_near_miss(node, definition.choices, definition.label.lower(), problems)
    elif isinstance(node, Scalar) and not node.style and node.text.lower() in ("~", "null"):
        return None
    value = read_scalar(node, lambda text: parse_typed(text, definition, unit), problems, definition.id)
    if value is not None and isinstance(node, Scalar) and definition.type in NUMERIC_TYPES:
        _warn_of_a_books_notation(node, definition, value, problems)
    return value


def _warn_of_a_books_notation(node: Scalar, definition: Definition, value: Typed, problems: Problems) -> None:
    """Each of these can be read as a sum, and is seldom meant as one."""
    text = plain_signs(node.text)
    if isinstance(value, Dice) and (span := _A_SPAN.match(text)) and int(span[1]) <= int(span[2]):
        problems.warn(node.where, f'"{node.text}" is read as a subtraction, {value.printed}; write dice, such as 1d6')
    elif isinstance(value, Dice) and not value.handfuls and definition.is_a_stat:
        problems.warn(node.where, f'"{node.text}" is read as a plain number; for a die, write d{value}')
    elif (parts := _TWO_NUMBERS.match(text)) and Fraction(int(parts[1]), int(parts[2])).numerator != int(parts[1]):
        problems.warn(node.where, f'"{node.text}" is read as one number divided by the other; give just one of them')


def warn_of_near_miss(name: Scalar, known: tuple[str, ...], what: str, problems: Problems) -> None:
    """An open list takes any name, so a typo can only be suspected."""
    if match := nearest(name.text, known, NEAR_MISS):
        problems.warn(name.where, f'"{name.text}" is taken as a new {what}; did you mean "{match}"?')


def read_fields(
    form: Form, definitions: list[Definition], unit: str, base: Mapping[str, Entered], scope: Scope | None = None
) -> dict[str, Entered]:
    """What the form enters, laid over `base`. A key left empty takes the base's value away.

    With a `scope`, a value may be a formula that uses its names.
    """
    entered = dict(base)
    for definition in definitions:
        if definition.enterable and (node := form.node(definition.id, *definition.aliases)) is not None:
            value: Typed | Formula | None
            if scope and (_is_formula(node, definition) or _is_a_bare_formula(node, definition, unit, scope)):
                value = _read_formula(node, definition, scope, form.problems)
            else:
                value = read_typed(node, definition, unit, form.problems)
            if value is None:
                entered.pop(fold(definition.id), None)
            else:
                entered[fold(definition.id)] = Entered(value, node.where)
    return entered


def _is_formula(node: Node, definition: Definition) -> bool:
    if definition.type == "template":
        return True
    takes_any_text = definition.type in (*FREE_TEXT_TYPES, "stat") or definition.open
    return isinstance(node, Scalar) and node.text.startswith("=") and not takes_any_text


def _is_a_bare_formula(node: Node, definition: Definition, unit: str, scope: Scope) -> bool:
    """Such as `DEX // 2` or `Str+d8`, which need no = since they could be nothing else."""
    if not isinstance(node, Scalar) or definition.type not in NUMERIC_TYPES or definition.many:
        return False
    with suppress(BadValue):
        parse_typed(node.text, definition, unit)
        return False
    try:
        names = parse_formula(node.text, node.where).names - CONSTANTS.keys()
    except BadValue:
        return False
    # A lone word that names nothing is more likely a wrong value than a misspelt formula.
    return bool(names) and (all(map(scope.find, names)) or bool(_OPERATOR.search(node.text)))


def _read_formula(node: Node, definition: Definition, scope: Scope, problems: Problems) -> Formula | None:
    def parse(text: str) -> Formula:
        if definition.type == "template":
            formula = parse_template(text, node.where)
        else:
            formula = parse_formula(text.removeprefix("=").strip(), node.where)
        try:
            names_used(formula, scope)
        except BadValue as error:
            has_a_suggestion = isinstance(error, UnknownName) and error.has_a_suggestion
            if text.startswith("=") or definition.type == "template" or has_a_suggestion:
                raise
            message = f"{quoted(text)} is not a figure or a formula of this game's; put words under text"
            raise BadValue(message) from None
        if definition.type == "dice" and not text.startswith("="):
            _check_for_whole_scores(formula, scope)
        return formula

    return read_scalar(Scalar(node.where, read_text(node, problems, definition.id)), parse, problems, definition.id)


def _check_for_whole_scores(formula: Formula, scope: Scope) -> None:
    """Where stats have modifiers, 1d8 + STR nearly always means the modifier."""
    for name in sorted(formula.names):
        meaning = scope.find(name)
        if meaning and meaning.path and (modifier := scope.find(f"{meaning.path}_mod")):
            advice = f"write {modifier.spelling}, or begin with = if that is meant"
            raise BadValue(f"{meaning.spelling} is the whole score; {advice}")


def read_overrides(form: Form, declared: Key[Node], schema: Schema, unit: str) -> dict[str, Override]:
    overrides = {}
    plain = {key: definition for key, definition in schema.by_spelling.items() if not definition.takes}
    for key, node in declared.form(form).pairs():
        definition = plain.get(fold(key.text))
        if not definition:
            form.problems.error(key.where, unknown("value", key.text, (d.id for d in plain.values())))
            continue
        why = ""
        if isinstance(node, MappingNode):
            inner = Form(node, form.problems, "an override")
            why, node = OverrideKeys.why.read(inner, ""), OverrideKeys.value.node(inner) or Scalar(node.where, "")
            inner.finish()
            if inner.failed:
                continue
        if is_empty(node):
            form.problems.error(key.where, f'this override needs a value, as in {key.text}: {{value: 3, why: "…"}}')
        elif (value := read_typed(node, definition, unit, form.problems)) is not None:
            overrides[fold(definition.id)] = Override(value, why)
    return overrides


def literal(node: Node, problems: Problems) -> Value:
    """A value in a game's own tables, typed by its looks: a number, dice, text or a list of those."""
    if not isinstance(node, Scalar | MappingNode):
        return tuple(literal(member, problems) for member in node.members)
    text = read_text(node, problems, "this entry")
    if isinstance(node, Scalar) and node.style:
        return text
    for parse in (parse_number, parse_dice):
        try:
            return parse(text)
        except BadValue:
            continue
    return text or NONE
