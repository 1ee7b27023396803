"""Reading how a game rates fights, hands out loot and rolls characters."""

from generator.dice.notation import parse_dice
from generator.formula.scope import Scope
from generator.formula.syntax import Formula
from generator.load.game.definitions import read_formula
from generator.load.game.naming import Naming
from generator.load.yaml.form import Form, expanded, members, read_text
from generator.load.yaml.nodes import Mapping, Node
from generator.rules.definitions import Definition, ItemList, Schema
from generator.rules.game import Creation, Difficulty, LootResult, Reach, TickPhrase
from generator.text.names import fold, unknown


def checked(form: Form, node: Node | None, naming: Naming, scope: Scope | None = None) -> Formula | None:
    formula = read_formula(node, form.problems)
    naming.check(formula, scope)
    return formula


def read_reach(form: Form, naming: Naming) -> tuple[Reach, ...]:
    kinds = []
    for key, node in form.pairs():
        entry = Form(expanded(node, "squares"), form.problems, "a kind of reach")
        squares, within, when = (checked(entry, entry.node(name), naming) for name in ("squares", "within", "when"))
        entry.finish()
        entry.require("squares", "pace")
        if squares:
            kinds.append(Reach(key.text, squares, within, when))
    return tuple(kinds)


def read_footprint(game: Form, naming: Naming) -> Formula | None:
    return checked(game, game.node("footprint"), naming)


def read_difficulty(form: Form, naming: Naming) -> Difficulty | None:
    if not list(form.pairs()):
        return None
    scope = naming.scope if naming.scope.find("party") else naming.scope.having({"party": naming.scope})
    cost, unit = checked(form, form.node("cost"), naming, scope), form.text("unit")
    budgets = [(key.text, checked(form, node, naming, scope)) for key, node in form.form("budgets").pairs()]
    is_awarded = form.flag("award")
    form.finish()
    form.require("cost", "threat")
    form.require("budgets", "{easy: level, hard: 3 * level}")
    sound_budgets = tuple((name, formula) for name, formula in budgets if formula)
    return Difficulty(cost, unit, sound_budgets, is_awarded) if cost else None


def read_loot_results(form: Form) -> tuple[LootResult, ...]:
    results = []
    for key, node in form.pairs():
        entry = Form(expanded(node, "text"), form.problems, "a loot result")
        results.append(LootResult(key.text, entry.name("label", key.text), entry.text("text")))
        entry.finish()
    return tuple(results)


def read_tick_phrases(form: Form) -> tuple[TickPhrase, ...]:
    phrases = [TickPhrase(words, key == "each") for key in ("each", "once") for words in form.names(key)]
    form.finish()
    return tuple(phrases)


def read_creation(form: Form, lists: dict[str, ItemList], stats: list[Definition], schema: Schema) -> Creation:
    fields = [key for key, definition in schema.definitions.items() if definition.enterable and definition not in stats]
    asks = _asks(form.form("asks"), [*fields, *lists])
    draws = []
    for key, node in form.form("draw").pairs():
        if fold(key.text) not in lists:
            form.problems.error(key.where, unknown("list", key.text, lists))
        elif names := tuple(read_text(member, form.problems, "draw") for member in members(node)):
            draws.append((fold(key.text), names))
    if isinstance(form.node("stats"), Mapping):
        each = form.form("stats")
        own_dice = tuple((stat.id, dice) for stat in stats if (dice := each.parsed(stat.id, parse_dice, None)))
        each.finish()
        form.finish()
        return Creation(draws=tuple(draws), own_dice=own_dice, asks=asks)
    dice, rolls = form.parsed("stats", parse_dice, None), form.whole("rolls", len(stats), len(stats), 1_000)
    form.finish()
    return Creation(dice, rolls, tuple(draws), asks=asks)


def _asks(form: Form, known: list[str]) -> tuple[tuple[str, str], ...]:
    for key, _ in form.pairs():
        if fold(key.text) not in known:
            form.problems.error(key.where, unknown("field or list", key.text, known))
    return tuple((key.text, read_text(example, form.problems, key.text)) for key, example in form.pairs())
