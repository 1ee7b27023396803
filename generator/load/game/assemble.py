"""Putting a whole game together from its merged files."""

import re
from dataclasses import dataclass, replace

from generator.core.problems import Named, Problems
from generator.formula.figure import Style
from generator.formula.scope import Meaning
from generator.formula.syntax import Formula, parse_formula
from generator.load.game import procedures
from generator.load.game.between_nights import BetweenNightsReader
from generator.load.game.combat import read_combat
from generator.load.game.definitions import DefinitionReader, refuse_grammar, valid_id
from generator.load.game.initiative import read_initiative
from generator.load.game.layout.reader import LayoutReader
from generator.load.game.naming import Naming
from generator.load.game.sources import GameText
from generator.load.game.tracks import read_tracks
from generator.load.keys.files import SettingKeys
from generator.load.keys.game.figures import StatKeys, StatRuleKeys
from generator.load.keys.game.rules import DistanceKeys, GameKeys
from generator.load.keys.key import keys_of, names_of, pass_over
from generator.load.keys.shapes.plain import read_formula
from generator.load.yaml.form import Form, members, named_entries
from generator.load.yaml.nodes import Mapping, Node
from generator.load.yaml.scalars import read_colour
from generator.rules.definitions import BandTable, Definition, ItemList, Schema, Track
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
    pass_over(form, GameKeys.format, GameKeys.extends, GameKeys.aliases)
    distance, stat_rules = GameKeys.distance.form(form), GameKeys.stat_rules.form(form)
    unit_as_typed = DistanceKeys.unit.read(distance, "")
    unit = unit_named(unit_as_typed) or unit_as_typed or SQUARES
    reader, naming = DefinitionReader(problems, unit), Naming(problems)

    stats = _stats(form, stat_rules, reader)
    charts = [reader.value(key, node, chart=True) for key, node in GameKeys.charts.form(form).pairs()]
    given = [*stats, *_stat_modifiers(form, stat_rules, stats), _square(distance, unit), *_symbol_dice(form)]
    schema = reader.schema(form, given)
    tracks, marks = read_tracks(GameKeys.tracks.form(form), schema)
    options = {fold(key.text): reader.option(key, node) for key, node in GameKeys.options.form(form).pairs()}
    keys = (key for group in (GameKeys.fields, GameKeys.values, GameKeys.lists) for key, _ in group.form(form).pairs())
    refuse_grammar(((key.text, key.where) for key in keys), ("use", "game", "format"), problems)
    naming.declare((*options.values(), *schema.definitions.values(), *charts, *marks))
    schema = Schema({**schema.definitions, **{fold(d.id): d for d in (*charts, *marks)}}, schema.checks)
    lists, bands = _lists(form, reader, naming), _bands(form, reader, naming)
    naming.declare_what_is_free(stats)

    _check_names(naming, schema, lists, bands, tracks)
    _check_links_of_lists(form, lists, schema)

    functions_of_one = [definition.id for definition in schema.definitions.values() if len(definition.takes) == 1]
    difficulty = procedures.read_difficulty(GameKeys.difficulty.form(form), naming, schema)
    game = Game(
        id=game_id,
        digest=text.digest,
        name=GameKeys.name.read(form, label_for(game_id)),
        about=GameKeys.about.read(form, ""),
        credit=GameKeys.credit.read(form, ""),
        attribution=GameKeys.attribution.read(form, ""),
        accent=read_colour(GameKeys.accent.node(form), problems, "the accent") or _DEFAULT_ACCENT,
        theme=_theme(form),
        unit=unit,
        annotates_distances=DistanceKeys.annotate.read(distance, False),
        squares_function=fold(DistanceKeys.squares.among(distance, functions_of_one)),
        range_bands=fold(DistanceKeys.bands.among(distance, [table.id for table in bands.values()])),
        stats=tuple(stats),
        stats_open=StatRuleKeys.open.read(stat_rules, False),
        stats_have_modifiers=StatRuleKeys.modifier.is_in(stat_rules),
        options=options,
        schema=schema,
        lists=lists,
        bands=bands,
        tracks=tuple(tracks),
        health=tracks[0] if tracks else None,
        initiative=read_initiative(GameKeys.initiative.form(form), naming),
        reach=procedures.read_reach(GameKeys.reach.form(form), naming),
        footprint=procedures.checked(GameKeys.footprint, form, naming),
        icons=procedures.read_icons(GameKeys.icons.form(form), naming),
        boss=procedures.checked(GameKeys.boss, form, naming),
        difficulty=difficulty,
        combat=read_combat(GameKeys.combat.form(form), naming),
        between_nights=BetweenNightsReader(naming, schema, lists, tracks).read(form, difficulty),
        swimming=procedures.read_swimming(GameKeys.swimming.form(form), naming),
        books=procedures.read_books(GameKeys.books.form(form), options, unit),
        spare_names=GameKeys.spare_names.read(form, ()),
        loot_results=procedures.read_loot_results(GameKeys.loot_results.form(form)),
        tick_phrases=procedures.read_tick_phrases(GameKeys.tick_phrases.form(form)),
        creation=procedures.read_creation(GameKeys.creation.form(form), lists, stats, schema),
        cards=tuple(map(fold, GameKeys.cards.read(form, ()))),
        layout=Layout(),
        scope=naming.scope,
    )
    layout, library = GameKeys.layout.form(form), GameKeys.library.node(form)
    examples, grants = members(GameKeys.examples.node(form)), GameKeys.grants.node(form)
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
    pass_over(rules, *keys_of(StatRuleKeys))  # a game may have these and no stats
    entries = named_entries(GameKeys.stats.node(form), form.problems)
    if any(key is None for key, _ in entries):
        form.problems.error(entries[0][1].where, "write each stat as its id and its long name, as in STR: Strength")
    return [reader.stat(key, node, rules) for key, node in entries if key]


def _stat_modifiers(game: Form, rules: Form, stats: list[Definition]) -> list[Definition]:
    """A stat may have a formula of its own."""
    problems, usual = game.problems, StatRuleKeys.modifier.read(rules, None)
    entries = [node for key, node in named_entries(GameKeys.stats.node(game), problems) if key]
    modifiers = []
    for stat, entry in zip(stats, entries, strict=True):
        own = StatKeys.modifier.node(Form(entry, problems, "a stat")) if isinstance(entry, Mapping) else None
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
    formula = DistanceKeys.square.read(distance, None) or parse_formula("1", distance.where)
    return Definition(
        "square", say("game.square"), distance.where, "number", formula, style=Style(unit), term="", hidden=True
    )


def _symbol_dice(form: Form) -> list[Definition]:
    return [
        Definition(valid_id(key, form.problems), label_for(key.text), key.where, "text", formula, term="", hidden=True)
        for key, faces in GameKeys.dice.form(form).pairs()
        if (formula := read_formula(faces, form.problems))
    ]


def _lists(form: Form, reader: DefinitionReader, naming: Naming) -> dict[str, ItemList]:
    lists, library = {}, GameKeys.library.form(form)
    for key, node in GameKeys.lists.form(form).pairs():
        lists[fold(key.text)] = item_list = reader.item_list(key, node)
        entries = library.node(item_list.id) if item_list.always else None
        names = tuple(name.text for name, _ in entries.pairs.values()) if isinstance(entries, Mapping) else ()
        naming.declare_list(item_list, names, key.where)
    return lists


def _check_names(
    naming: Naming, schema: Schema, lists: dict[str, ItemList], bands: dict[str, BandTable], tracks: list[Track]
) -> None:
    naming.check_schema(schema)
    for item_list in lists.values():
        naming.check_list(item_list)
    naming.check_bands(bands)
    naming.check_cycles()
    for track in tracks:
        naming.check(track.size)
        naming.check(track.labels)


def _check_links_of_lists(form: Form, lists: dict[str, ItemList], schema: Schema) -> None:
    text_fields = [
        key for key, each in schema.definitions.items() if each.type in ("text", "choice") and each.enterable
    ]
    for name in GameKeys.cards.read(form, ()):
        if fold(name) not in lists and (node := GameKeys.cards.node(form)):
            form.problems.error(node.where, unknown("list", name, lists))
    for key, _ in GameKeys.lists.form(form).pairs():
        item_list = lists[fold(key.text)]
        if item_list.named_by and item_list.named_by not in text_fields:
            form.problems.error(key.where, unknown("text field", item_list.named_by, text_fields))
        for other in item_list.also_under:
            if other not in lists:
                form.problems.error(key.where, unknown("list", other, lists))


def _bands(form: Form, reader: DefinitionReader, naming: Naming) -> dict[str, BandTable]:
    bands = {}
    for key, node in GameKeys.bands.form(form).pairs():
        bands[fold(key.text)] = table = reader.band_table(key, node)
        results = (*(band.value for band in table.bands), table.otherwise)
        words = tuple(result for result in results if isinstance(result, str))
        naming.claim(Meaning(table.id, fold(table.id), takes=1, words=words), key.where)
    return bands


def _theme(form: Form) -> Named | None:
    node, name = GameKeys.theme.node(form), GameKeys.theme.read(form, "")
    return Named(name, node.where) if node and name else None
