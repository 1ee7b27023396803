"""Reading how a game rates fights, hands out loot and rolls characters, and which books it has."""

from dataclasses import replace

from generator.core.bundled import BOOKS, is_part_of_a_game
from generator.dice.notation import parse_dice
from generator.formula.scope import Scope
from generator.formula.syntax import Formula
from generator.load.game.naming import Naming
from generator.load.keys.game import rules as keys
from generator.load.keys.key import Key, keys_of
from generator.load.keys.shapes.plain import IconName, read_formula
from generator.load.values import read_typed
from generator.load.yaml.form import Form, expanded, members
from generator.load.yaml.nodes import Mapping
from generator.load.yaml.scalars import read_text, whole_between
from generator.rules.definitions import Definition, ItemList, Schema
from generator.rules.game import Book, Creation, Difficulty, Icons, LootResult, Reach, Scale, Swimming, TickPhrase
from generator.text.names import fold, unknown

_ICON_OF_LAST_RESORT = "pawn"  # for a game that takes the usual ones away


def checked(key: Key[Formula], form: Form, naming: Naming, scope: Scope | None = None) -> Formula | None:
    formula = key.read(form, None)
    naming.check(formula, scope)
    return formula


def read_reach(form: Form, naming: Naming) -> tuple[Reach, ...]:
    kinds = []
    for key, node in form.pairs():
        entry = Form(expanded(node, keys.ReachKeys.squares.name), form.problems, "a kind of reach")
        squares, within, when, swims, flies = (checked(each, entry, naming) for each in keys_of(keys.ReachKeys))
        entry.finish()
        keys.ReachKeys.squares.require(entry)
        if squares:
            kinds.append(Reach(key.text, squares, within, when, swims, flies))
    return tuple(kinds)


def read_icons(form: Form, naming: Naming) -> Icons:
    pairs = keys.IconKeys.words.form(form).pairs()
    words = ((word.text, IconName().read(node, form.problems, word.text)) for word, node in pairs)
    icons = Icons(
        player=keys.IconKeys.player.read(form, "") or _ICON_OF_LAST_RESORT,
        foe=keys.IconKeys.foe.read(form, "") or _ICON_OF_LAST_RESORT,
        words=tuple((word, icon) for word, icon in words if icon),
        players_by=checked(keys.IconKeys.players_by, form, naming),
    )
    form.finish()
    return icons


def read_difficulty(form: Form, naming: Naming, schema: Schema) -> Difficulty | None:
    if not form.pairs():
        return None
    scope = naming.scope if naming.scope.find("party") else naming.scope.having({"party": naming.scope})
    cost, unit = checked(keys.DifficultyKeys.cost, form, naming, scope), keys.DifficultyKeys.unit.read(form, "")
    is_awarded = keys.DifficultyKeys.award.read(form, False)
    rank = _rank(form, schema)
    scales = []
    for node in members(keys.DifficultyKeys.instead.node(form)):
        other = Form(node, form.problems, "another scale")
        when = checked(keys.OtherScaleKeys.when, other, naming)
        scales.append(replace(_scale(other, naming, scope), when=when))
        keys.OtherScaleKeys.when.require(other)
    scales.append(_scale(form, naming, scope))
    keys.DifficultyKeys.cost.require(form)
    return Difficulty(cost, unit, tuple(scales), is_awarded, rank) if cost else None


def _rank(form: Form, schema: Schema) -> str:
    node, name = keys.DifficultyKeys.rank.node(form), keys.DifficultyKeys.rank.read(form, "")
    # A game that extends one of ours may have removed it.
    if node and name and fold(name) not in schema.definitions and not is_part_of_a_game(node.where.source.path):
        form.problems.error(node.where, unknown("figure", name, (each.id for each in schema.definitions.values())))
    return fold(name) if fold(name) in schema.definitions else ""


def _scale(form: Form, naming: Naming, scope: Scope) -> Scale:
    budgets = [(key.text, read_formula(node, form.problems)) for key, node in keys.ScaleKeys.budgets.form(form).pairs()]
    for _, formula in budgets:
        naming.check(formula, scope)
    heads = naming.scope.having({"foe_count": None, "player_count": None})
    scale = Scale(
        budgets=tuple((name, formula) for name, formula in budgets if formula),
        source=keys.ScaleKeys.source.read(form, ""),
        are_thresholds=keys.ScaleKeys.thresholds.read(form, False),
        multiplier=checked(keys.ScaleKeys.multiplier, form, naming, heads),
    )
    form.finish()
    keys.ScaleKeys.budgets.require(form)
    return scale


def read_swimming(form: Form, naming: Naming) -> Swimming:
    can, must = (checked(key, form, naming) for key in (keys.SwimmingKeys.can, keys.SwimmingKeys.must))
    form.finish()
    return Swimming(can, must)


def read_books(form: Form, options: dict[str, Definition], unit: str) -> tuple[Book, ...]:
    books = []
    for key, node in form.pairs():
        known = sorted(folder.name for folder in BOOKS.iterdir())
        if key.text not in known:
            form.problems.error(key.where, unknown("book", key.text, known))
        # A game may have removed an option of the one that it extends.
        given = [(fold(name.text), value) for name, value in Form(node, form.problems, "a book").pairs()]
        values = (
            (name, read_typed(value, options[name], unit, form.problems)) for name, value in given if name in options
        )
        books.append(Book(key.text, tuple((name, value) for name, value in values if value is not None)))
    return tuple(books)


def read_loot_results(form: Form) -> tuple[LootResult, ...]:
    results = []
    for key, node in form.pairs():
        entry = Form(expanded(node, keys.LootResultKeys.text.name), form.problems, "a loot result")
        label, text = keys.LootResultKeys.label.read(entry, key.text), keys.LootResultKeys.text.read(entry, "")
        results.append(LootResult(key.text, label, text))
        entry.finish()
    return tuple(results)


def read_tick_phrases(form: Form) -> tuple[TickPhrase, ...]:
    phrases = [TickPhrase(words, True) for words in keys.TickPhraseKeys.each.read(form, ())]
    phrases += [TickPhrase(words, False) for words in keys.TickPhraseKeys.once.read(form, ())]
    form.finish()
    return tuple(phrases)


def read_creation(form: Form, lists: dict[str, ItemList], stats: list[Definition], schema: Schema) -> Creation:
    fields = [key for key, definition in schema.definitions.items() if definition.enterable and definition not in stats]
    asks = _asks(keys.CreationKeys.asks.form(form), [*fields, *lists])
    usual_foe = keys.CreationKeys.foe.read(form, "")
    draws = []
    for key, node in keys.CreationKeys.draw.form(form).pairs():
        if fold(key.text) not in lists:
            form.problems.error(key.where, unknown("list", key.text, lists))
        elif names := tuple(read_text(member, form.problems, keys.CreationKeys.draw.name) for member in members(node)):
            draws.append((fold(key.text), names))
    if isinstance(keys.CreationKeys.stats.node(form), Mapping):
        each = keys.CreationKeys.stats.form(form)
        own_dice = tuple((stat.id, dice) for stat in stats if (dice := each.parsed(stat.id, parse_dice, None)))
        each.finish()
        form.finish()
        return Creation(draws=tuple(draws), own_dice=own_dice, asks=asks, usual_foe=usual_foe)
    dice = keys.CreationKeys.stats.parsed(form, parse_dice, None)
    rolls = keys.CreationKeys.rolls.parsed(form, whole_between(len(stats), keys.MOST_STAT_ROLLS), len(stats))
    form.finish()
    return Creation(dice, rolls, tuple(draws), asks=asks, usual_foe=usual_foe)


def _asks(form: Form, known: list[str]) -> tuple[tuple[str, str], ...]:
    for key, _ in form.pairs():
        if fold(key.text) not in known:
            form.problems.error(key.where, unknown("field or list", key.text, known))
    return tuple((key.text, read_text(example, form.problems, key.text)) for key, example in form.pairs())
