"""Reading a game's stats, fields, values, options, lists, band tables and tracks."""

import re
from collections.abc import Iterable
from dataclasses import replace

from generator.core import limits
from generator.core.bundled import CONTENT
from generator.core.problems import BadValue, Location, Problems
from generator.formula.evaluate import CONSTANTS
from generator.formula.figure import CHANCE, NONE, POINTS, RATIO, UNKNOWN, Style
from generator.formula.syntax import Formula, parse_formula
from generator.load.values import literal, read_typed
from generator.load.yaml.form import (
    FLAGS,
    Form,
    comma_members,
    expanded,
    members,
    parse_choice,
    parse_flag,
    read_scalar,
    read_text,
    whole_between,
)
from generator.load.yaml.nodes import Node, Scalar, Sequence
from generator.rules.definitions import (
    FOES,
    PLAYERS,
    TYPES,
    Band,
    BandTable,
    Check,
    Definition,
    ItemList,
    Schema,
)
from generator.text.names import fold, label_for
from generator.text.numerals import parse_number, plain_signs
from generator.text.words import say

_ANY_WHOLE = whole_between(-limits.NUMBER, limits.NUMBER)

ROLLED = ("always", "in_fight")


def read_formula(node: Node | None, problems: Problems) -> Formula | None:
    if node is None:
        return None
    if isinstance(node, Sequence):
        texts = (read_text(member, problems, "this list") for member in node.members)
        node = Scalar(node.where, f"[{', '.join(text if _is_number(text) else repr(text) for text in texts)}]")
    where = node.where
    return read_scalar(node, lambda text: parse_formula(text, where), problems, "formula")


def _is_number(text: str) -> bool:
    return bool(re.fullmatch(r"-?\d+(\.\d+)?", text))


def read_only(form: Form) -> str:
    """Who alone has something."""
    return form.choice("only", (PLAYERS, FOES), "")


def _read_percent(form: Form, counts_points: bool) -> tuple[str, ...]:
    """`yes` is a chance, except on what is entered in whole numbers, which cannot hold one."""
    word = form.parsed("percent", lambda text: parse_choice(text, (POINTS, RATIO, *FLAGS), "kind of percent"), "no")
    if word not in FLAGS:
        return (word,)
    return (POINTS if counts_points else CHANCE,) if FLAGS[word] else ()


def valid_id(key: Scalar, problems: Problems) -> str:
    identifier = re.sub(r"[\s-]+", "_", key.text.strip())
    if not identifier.isidentifier() or re.fullmatch(r"[dD]\d+", identifier):
        problems.error(key.where, f'"{key.text}" cannot be an id; use letters, digits and _, and give it a label')
    elif fold(identifier) in CONSTANTS:
        problems.error(key.where, _kept_word(key.text))
    return identifier


def _default_in_words(definition: Definition, default: Node) -> str:
    value = ", ".join(each.text for each in members(default) if isinstance(each, Scalar))
    unit = definition.style.unit if value[-1:].isdigit() else ""
    return say("footnote.option", label=definition.label.lower(), value=f"{value} {unit}".strip())


def _kept_word(word: str) -> str:
    return f'"{word}" is a word that gmfolio keeps for itself; choose another id'


def refuse_grammar(ids: Iterable[tuple[str, Location]], grammar: tuple[str, ...], problems: Problems) -> None:
    """A game's own name wins over any of gmfolio's, except the few that a file cannot be read without."""
    for identifier, where in ids:
        if fold(identifier) in grammar:
            problems.error(where, _kept_word(identifier))


class DefinitionReader:
    def __init__(self, problems: Problems, unit: str) -> None:
        self.problems, self.unit = problems, unit

    def definition(self, key: Scalar, form: Form, default_type: str) -> Definition:
        identifier = valid_id(key, self.problems)
        choices = form.names("choices")
        kind = form.choice("type", TYPES, "choice" if choices else default_type)
        formats = tuple(name for name in ("signed", "fraction") if form.flag(name))
        formats += _read_percent(form, counts_points=kind in ("integer", "stat") and not form.has("formula"))
        definition = Definition(
            id=identifier,
            label=form.name("label", label_for(identifier)),
            where=key.where,
            type=kind,
            default=NONE if form.flag("optional") else UNKNOWN,
            required=form.flag("required"),
            lowest=form.parsed("min", _ANY_WHOLE, None),
            highest=form.parsed("max", _ANY_WHOLE, None),
            choices=choices,
            of=fold(form.text("of")),
            open=form.flag("open"),
            many=form.flag("many"),
            aliases=form.names("aliases"),
            rolled=form.choice("rolled", ROLLED, ""),
            ticks=form.choice("ticks", ("circles", "boxes"), ""),
            spent_as=form.names("spent_as"),
            style=Style(form.text("unit", self.unit if kind == "distance" else ""), formats),
            term=form.text("term") if form.has("term") else None,
            quiet=form.flag("quiet"),
            hidden=form.flag("hidden"),
            only=read_only(form),
            assumed=form.text("assumed"),
            help=form.text("help"),
        )
        if kind == "choice" and not choices and not definition.open:
            self.problems.error(form.where, "a choice needs its choices, as in choices: [light, heavy]")
        elif kind == "template":
            definition = replace(definition, default=NONE)
        elif node := form.node("default"):
            default = read_typed(node, definition, self.unit, self.problems)
            definition = replace(definition, default=definition.default if default is None else default, quiet=True)
            if definition.assumed == "yes":
                definition = replace(definition, assumed=_default_in_words(definition, node))
        return definition

    def field(self, key: Scalar, node: Node) -> Definition:
        form = Form(expanded(node, "type"), self.problems, "a field")
        definition = replace(
            self.definition(key, form, "integer"),
            otherwise=read_formula(form.node("otherwise"), self.problems),
            adjusted=read_formula(form.node("adjusted"), self.problems),
            roll_from=read_formula(form.node("roll_from"), self.problems),
            final=form.flag("final"),
            keeps_best=form.flag("keeps_best"),
        )
        advice = "a field is entered by the GM; put formulas under values"
        form.finish(lambda name: advice if fold(name) == "formula" else "")
        return definition

    def stat(self, key: Scalar, node: Node, rules: Form) -> Definition:
        form = Form(expanded(node, "label"), self.problems, "a stat")
        definition = self.definition(key, form, rules.choice("type", ("integer", "number", "dice"), "integer"))
        form.node("modifier")  # read with the other stats'
        form.finish()
        formats: tuple[str, ...] = ("signed",) if rules.flag("signed") else ()
        formats += _read_percent(form, counts_points=True) or _read_percent(rules, counts_points=True)
        return replace(
            definition,
            term=key.text,
            is_a_stat=True,
            style=Style("", formats),
            only=read_only(rules) or definition.only,
            rolled=rules.choice("rolled", ROLLED, definition.rolled),
        )

    def option(self, key: Scalar, node: Node) -> Definition:
        form = Form(expanded(node, "default"), self.problems, "an option")
        definition = self.definition(key, form, _type_by_looks(form.node("default")))
        definition = replace(definition, footnote=form.flag("footnote", True))
        form.finish()
        return definition

    def value(self, key: Scalar, node: Node, chart: bool = False) -> Definition:
        form = Form(expanded(node, "formula"), self.problems, "a chart" if chart else "a value")
        in_game_units = form.has("unit") and form.text("unit") == self.unit != "sq"
        definition = replace(
            self.definition(key, form, "distance" if in_game_units else "number"),
            formula=read_formula(form.node("formula"), self.problems),
            takes=form.names("input" if chart else "takes"),
            over=read_formula(form.node("over"), self.problems) if chart else None,
            stated=form.choice("stated", ("warn", "quiet"), ""),
            warn_when=read_formula(form.node("warn_when"), self.problems),
            roll_from=read_formula(form.node("roll_from"), self.problems),
        )
        form.finish()
        form.require("formula", "10 + level")
        if chart:
            form.require("input", "distance")
            form.require("over", "steps(1, 20)")
        return definition

    def schema(self, form: Form, given: list[Definition]) -> Schema:
        definitions: dict[str, Definition] = {}
        for group in (form.form("fields"), form.form("values")):
            if len(list(group.pairs())) > limits.DEFINITIONS:
                self.problems.error(group.where, f"there are too many of these; the limit is {limits.DEFINITIONS}")
                return Schema({})
        fields = [self.field(key, node) for key, node in form.form("fields").pairs()]
        values = [self.value(key, node) for key, node in form.form("values").pairs()]
        for definition in (*given, *fields, *values):
            if earlier := definitions.get(fold(definition.id)):
                message = f'"{definition.id}" is already defined at line {earlier.where.line}; choose another id'
                self.problems.error(definition.where, message)
            definitions[fold(definition.id)] = definition
        for key, definition in definitions.items():
            # A game's own id wins over an alias of its parent's.
            aliases = tuple(alias for alias in definition.aliases if fold(alias) not in definitions)
            definitions[key] = replace(definition, aliases=aliases)
        checks = (self._check(node) for node in members(form.node("warnings")))
        return Schema(definitions, tuple(check for check in checks if check))

    def _check(self, node: Node) -> Check | None:
        form = Form(node, self.problems, "a warning")
        when, message, about = read_formula(form.node("when"), self.problems), form.text("say"), form.text("about")
        form.finish()
        form.require("when", "cost > 10")
        form.require("say", "costs too much")
        return Check(when, message, fold(about)) if when else None

    def item_list(self, key: Scalar, node: Node) -> ItemList:
        form = Form(node, self.problems, "a list")
        schema = self.schema(form, [])
        ids = ((each.id, each.where) for each in schema.definitions.values())
        refuse_grammar(ids, ("name", "use", "listed"), self.problems)
        text = Definition(
            "text", say("game.text"), key.where, "prose", default=NONE, aliases=("description", "desc", "notes")
        )
        schema = replace(schema, definitions={**schema.definitions, "text": schema.definitions.get("text", text)})
        identifier = valid_id(key, self.problems)
        number, temporary = fold(form.text("number")), form.flag("temporary", fold(identifier) == "conditions")
        usual_short = (number, "text") if temporary and number else ("text",)
        item_list = ItemList(
            id=identifier,
            label=form.name("label", label_for(identifier)),
            schema=schema,
            aliases=form.names("aliases"),
            single=form.flag("single"),
            open=form.flag("open"),
            always=form.flag("always"),
            short=tuple(map(fold, form.names("short"))) or usual_short,
            main=fold(form.text("main")),
            named_by=fold(form.text("named_by")),
            number=number,
            brackets=fold(form.text("brackets")),
            temporary=temporary,
            works_when=read_formula(form.node("works_when"), self.problems),
            grant_level=read_formula(form.node("grant_level"), self.problems),
            also_under=tuple(map(fold, form.names("also_under"))),
            library_is_a_sample=form.flag("library_is_a_sample"),
            is_bundled=key.where.source.path.is_relative_to(CONTENT),
        )
        known = [definition.id for definition in schema.definitions.values()]
        naming_a_field = ("short", "main", "number", "brackets")
        for member in (each for key in naming_a_field for each in comma_members(form.node(key))):
            read_scalar(member, lambda text: parse_choice(text, known, "field"), self.problems, "field")
        form.finish()
        return item_list

    def band_table(self, key: Scalar, node: Node) -> BandTable:
        form = Form(node, self.problems, "a band table")
        modes = [mode for mode in ("up_to", "from", "exact") if form.node(mode)]
        otherwise = form.node("otherwise")
        label = form.name("label", label_for(key.text))
        form.finish()
        if len(modes) != 1 and not form.failed:
            self.problems.error(key.where, "a band table needs exactly one of up_to, from or exact")
        bands = []
        for limit, value in form.form(modes[0]).pairs() if modes else ():
            for text in _limits_of_a_band(limit.text, modes[0]):
                if formula := read_formula(Scalar(limit.where, text), self.problems):
                    bands.append(Band(formula, literal(value, self.problems)))
        fallback = None if otherwise is None else literal(otherwise, self.problems)
        return BandTable(valid_id(key, self.problems), label, modes[0] if modes else "exact", tuple(bands), fallback)


def _limits_of_a_band(text: str, mode: str) -> list[str]:
    """As formulas. A book's 6–8 or 18+ is a run of numbers, and no sum."""
    run = re.fullmatch(r"(-?[0-9]{1,3}) ?- ?(-?[0-9]{1,3})", plain_signs(text))
    if run and int(run[1]) <= int(run[2]):
        numbers = [str(number) for number in range(int(run[1]), int(run[2]) + 1)]
        return {"from": numbers[:1], "up_to": numbers[-1:], "exact": numbers}[mode]
    if mode == "from":
        return [text.removesuffix("+")]
    is_a_word = mode == "exact" and not re.fullmatch(r"[-\d./ ]+", text)
    return [repr(text) if is_a_word else text]


def _type_by_looks(default: Node | None) -> str:
    text = default.text if isinstance(default, Scalar) else "0"
    for kind, parse in (("flag", parse_flag), ("number", parse_number)):
        try:
            parse(text)
        except BadValue:
            continue
        return kind
    return "text"
