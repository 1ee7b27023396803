"""Putting a whole game together from its merged files."""

import re
from dataclasses import dataclass, replace

from generator.core.problems import Named, Problems
from generator.formula.figure import Style
from generator.formula.scope import Meaning
from generator.formula.syntax import Formula, parse_formula
from generator.load.game import procedures
from generator.load.game.definitions import DefinitionReader, read_formula, refuse_grammar, valid_id
from generator.load.game.initiative import read_initiative
from generator.load.game.layout.reader import LayoutReader
from generator.load.game.naming import Naming
from generator.load.game.sources import GameText
from generator.load.game.tracks import read_tracks
from generator.load.keys.files import SettingKeys
from generator.load.keys.key import names_of
from generator.load.yaml.form import Form, members, named_entries, read_colour
from generator.load.yaml.nodes import Mapping, Node
from generator.rules.definitions import BandTable, Definition, ItemList, Schema
from generator.rules.distance import SQUARES, unit_named
from generator.rules.game import Game
from generator.rules.layout import Layout
from generator.text.names import fold, label_for, unknown
from generator.text.words import say

_DEFAULT_ACCENT = "#334155"


@dataclass(frozen=True)
class LoadedGame:
    """A game, with the parts that are read later, as characters are."""

    game: Game
    library: Node | None
    grants: Node | None
    examples: tuple[Node, ...]
    bundled: bool
    ancestry: tuple[str, ...]  # its own id, and those of the games that it extends


def assemble(game_id: str, text: GameText, bundled: bool, problems: Problems) -> LoadedGame | None:
    form = Form(text.root, problems, "a game")
    for key in ("format", "extends", "aliases"):
        form.node(key)
    distance, stat_rules = form.form("distance"), form.form("stat_rules")
    unit = unit_named(distance.text("unit")) or distance.text("unit") or SQUARES
    reader, naming = DefinitionReader(problems, unit), Naming(problems)

    stats = _stats(form, stat_rules, reader)
    charts = [reader.value(key, node, chart=True) for key, node in form.form("charts").pairs()]
    given = [*stats, *_stat_modifiers(form, stat_rules, stats), _square(distance, unit), *_symbol_dice(form)]
    schema = reader.schema(form, given)
    tracks, marks = read_tracks(form.form("tracks"), schema)
    options = {fold(key.text): reader.option(key, node) for key, node in form.form("options").pairs()}
    keys = (key for group in ("fields", "values", "lists") for key, _ in form.form(group).pairs())
    refuse_grammar(((key.text, key.where) for key in keys), ("use", "game", "format"), problems)
    naming.declare((*options.values(), *schema.definitions.values(), *charts, *marks))
    schema = Schema({**schema.definitions, **{fold(d.id): d for d in (*charts, *marks)}}, schema.checks)
    lists, bands = _lists(form, reader, naming), _bands(form, reader, naming)
    naming.declare_what_is_free(stats)

    naming.check_schema(schema)
    for item_list in lists.values():
        naming.check_list(item_list)
    _check_links_of_lists(form.form("lists"), lists, schema)
    naming.check_bands(bands)
    naming.check_cycles()
    for track in tracks:
        naming.check(track.size)
        naming.check(track.labels)

    functions_of_one = [definition.id for definition in schema.definitions.values() if len(definition.takes) == 1]
    game = Game(
        id=game_id,
        digest=text.digest,
        name=form.name("name", label_for(game_id)),
        about=form.text("about"),
        credit=form.text("credit"),
        attribution=form.text("attribution"),
        accent=read_colour(form.node("accent"), problems, "the accent") or _DEFAULT_ACCENT,
        theme=_theme(form),
        unit=unit,
        annotates_distances=distance.flag("annotate"),
        squares_function=fold(distance.choice("squares", functions_of_one, "")),
        range_bands=fold(distance.choice("bands", [table.id for table in bands.values()], "")),
        stats=tuple(stats),
        stats_open=stat_rules.flag("open"),
        stats_have_modifiers=stat_rules.has("modifier"),
        options=options,
        schema=schema,
        lists=lists,
        bands=bands,
        tracks=tuple(tracks),
        health=tracks[0] if tracks else None,
        initiative=read_initiative(form.form("initiative"), naming),
        reach=procedures.read_reach(form.form("reach"), naming),
        footprint=procedures.read_footprint(form, naming),
        difficulty=procedures.read_difficulty(form.form("difficulty"), naming),
        loot_results=procedures.read_loot_results(form.form("loot_results")),
        tick_phrases=procedures.read_tick_phrases(form.form("tick_phrases")),
        creation=procedures.read_creation(form.form("creation"), lists, stats, schema),
        cards=tuple(map(fold, form.names("cards"))),
        layout=Layout(),
        scope=naming.scope,
    )
    for name in form.names("cards"):
        if fold(name) not in lists and (node := form.node("cards")):
            problems.error(node.where, unknown("list", name, lists))
    layout, library, examples = form.form("layout"), form.node("library"), members(form.node("examples"))
    grants = form.node("grants")
    distance.finish()
    stat_rules.finish()
    form.finish(_misplaced_setting)
    if form.failed:
        return None
    game = replace(game, layout=LayoutReader(layout, game, naming, text.layers).read())
    return None if form.failed else LoadedGame(game, library, grants, tuple(examples), bundled, text.ancestry)


def _misplaced_setting(key: str) -> str:
    if fold(key) in map(fold, names_of(SettingKeys)):
        return f"{key} is a setting; move it to campaign.yaml"
    return "tables are a campaign's; move them to campaign.yaml or library/" if fold(key) == "tables" else ""


def _stats(form: Form, rules: Form, reader: DefinitionReader) -> list[Definition]:
    for key in ("signed", "percent", "type", "rolled", "only"):
        rules.node(key)  # a game may have these and no stats
    entries = named_entries(form.node("stats"), form.problems)
    if any(key is None for key, _ in entries):
        form.problems.error(entries[0][1].where, "write each stat as its id and its long name, as in STR: Strength")
    return [reader.stat(key, node, rules) for key, node in entries if key]


def _stat_modifiers(game: Form, rules: Form, stats: list[Definition]) -> list[Definition]:
    """A stat may have a formula of its own."""
    problems, usual = game.problems, read_formula(rules.node("modifier"), game.problems)
    entries = [node for key, node in named_entries(game.node("stats"), problems) if key]
    modifiers = []
    for stat, entry in zip(stats, entries, strict=True):
        own = Form(entry, problems, "a stat").node("modifier") if isinstance(entry, Mapping) else None
        if own and not usual:
            problems.error(own.where, "the other stats need a modifier too; give one under stat_rules")
        elif formula := read_formula(own, problems) or usual:
            modifiers.append(_modifier_of(stat, formula))
    return modifiers


def _modifier_of(stat: Definition, formula: Formula) -> Definition:
    return Definition(
        f"{stat.id}_mod",
        say("game.modifier", stat=stat.label),
        stat.where,
        "number",
        parse_formula(re.sub(r"\bscore\b", stat.id, formula.text), formula.where),
        style=Style("", ("signed",)),
        term=stat.term,
        only=stat.only,
    )


def _square(distance: Form, unit: str) -> Definition:
    formula = read_formula(distance.node("square"), distance.problems) or parse_formula("1", distance.where)
    return Definition(
        "square", say("game.square"), distance.where, "number", formula, style=Style(unit), term="", hidden=True
    )


def _symbol_dice(form: Form) -> list[Definition]:
    return [
        Definition(valid_id(key, form.problems), label_for(key.text), key.where, "text", formula, term="", hidden=True)
        for key, faces in form.form("dice").pairs()
        if (formula := read_formula(faces, form.problems))
    ]


def _lists(form: Form, reader: DefinitionReader, naming: Naming) -> dict[str, ItemList]:
    lists, library = {}, form.form("library")
    for key, node in form.form("lists").pairs():
        lists[fold(key.text)] = item_list = reader.item_list(key, node)
        entries = library.node(item_list.id) if item_list.always else None
        names = tuple(name.text for name, _ in entries.pairs.values()) if isinstance(entries, Mapping) else ()
        naming.declare_list(item_list, names, key.where)
    return lists


def _check_links_of_lists(form: Form, lists: dict[str, ItemList], schema: Schema) -> None:
    text_fields = [
        key for key, each in schema.definitions.items() if each.type in ("text", "choice") and each.enterable
    ]
    for key, _ in form.pairs():
        item_list = lists[fold(key.text)]
        if item_list.named_by and item_list.named_by not in text_fields:
            form.problems.error(key.where, unknown("text field", item_list.named_by, text_fields))
        for other in item_list.also_under:
            if other not in lists:
                form.problems.error(key.where, unknown("list", other, lists))


def _bands(form: Form, reader: DefinitionReader, naming: Naming) -> dict[str, BandTable]:
    bands = {}
    for key, node in form.form("bands").pairs():
        bands[fold(key.text)] = table = reader.band_table(key, node)
        results = (*(band.value for band in table.bands), table.otherwise)
        words = tuple(result for result in results if isinstance(result, str))
        naming.claim(Meaning(table.id, fold(table.id), takes=1, words=words), key.where)
    return bands


def _theme(form: Form) -> Named | None:
    node, name = form.node("theme"), form.name("theme")
    return Named(name, node.where) if node and name else None
