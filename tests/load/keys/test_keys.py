"""One declaration of keys serves the loader, the schema, the starter files and the docs."""

import json
import re

import jsonschema
import pytest
import yaml

from generator.load.keys import characters, encounters, items, nights, scenes
from generator.load.keys.game import figures, initiative, layout, rules
from generator.load.keys.key import keys_of, names_of
from tests.table import FIXTURES, ROOT, run

# Where each group of keys stands: its file, the file's kind, and the text around one `key: value`.
PLACES = {
    nights.ScreenKeys: ("campaign.yaml", "campaign", "{{game: far-wastes, {}}}"),
    characters.CharacterKeys: ("characters/test.yaml", "character", "{{health: 3, {}}}"),
    encounters.EncounterKeys: ("encounters/test.yaml", "encounter", "{{allies: [raider], {}}}"),
    nights.SessionKeys: ("sessions/test.yaml", "session", "{{{}}}"),
    items.LibraryKeys: ("library/test.yaml", "library", "{{gear: [], {}}}"),
    encounters.RosterKeys: ("encounters/test.yaml", "encounter", "{{map: 4x4, foes: [{{use: raider, {}}}]}}"),
    items.ItemKeys: ("characters/test.yaml", "character", "gear: [{{name: Rope, {}}}]"),
    items.LibraryEntryKeys: ("library/test.yaml", "library", "gear: [{{name: Rope, {}}}]"),
    characters.FollowerKeys: ("characters/test.yaml", "character", "companions: [{{use: raider, {}}}]"),
    items.OverrideKeys: ("characters/test.yaml", "character", "overrides: {{movement: {{value: 3, {}}}}}"),
    characters.LootKeys: ("characters/test.yaml", "character", "loot: [{{name: Key, {}}}]"),
    encounters.PassageKeys: ("sessions/test.yaml", "session", "panels: [{{name: A, {}}}]"),
    scenes.BookingKeys: ("sessions/test.yaml", "session", "encounters: [{{use: overpass, {}}}]"),
    encounters.MapKeys: ("encounters/test.yaml", "encounter", "{{foes: [raider], map: {{{}}}}}"),
    scenes.SceneKeys: ("scenes/test.yaml", "scene", "{{kind: scene, {}}}"),
    scenes.RoomKeys: ("scenes/test.yaml", "scene", "rooms: {{'1': {{{}}}}}"),
    scenes.HazardKeys: ("scenes/test.yaml", "scene", "{{map: 4x4, hazards: {{Pit: {{{}}}}}}}"),
    scenes.PersonKeys: ("scenes/test.yaml", "scene", "people: {{Tam: {{{}}}}}"),
    scenes.ShopKeys: ("scenes/test.yaml", "scene", "shops: {{Store: {{{}}}}}"),
    scenes.WareKeys: ("scenes/test.yaml", "scene", "shops: {{Store: {{stock: {{Rope: {{{}}}}}}}}}"),
    scenes.ClockKeys: ("scenes/test.yaml", "scene", "clocks: {{Alarm: {{{}}}}}"),
    scenes.RollTableKeys: ("scenes/test.yaml", "scene", "tables: [{{name: Weather, {}}}]"),
}
TYPED = [
    *("", "no", "No", "off", "Y", "NONE", "2", '"2"', "+2", "1D4 + 1", "US Letter", "A4", "Long-edge", "1 inch"),
    *("25 mm", "Foe", "weapons", '"weapons, Gear"', "[raider]", "12 Metres", "B2", "{}", "[]", "[[a, b]]"),
]


def validator_for(table, kind):
    return jsonschema.Draft7Validator(json.loads(run("schema", table.root, "--kind", kind).stdout))


@pytest.fixture
def bare(table):
    table.write("campaign.yaml", "game: far-wastes")
    table.write("foes/raider.yaml", "stats: {FIN: 0, OBS: 0}")
    table.write("encounters/overpass.yaml", "foes: [raider]")
    return table


@pytest.mark.slow
@pytest.mark.parametrize("group", PLACES, ids=lambda group: group.__name__)
def test_the_loader_reads_every_declared_key(bare, group):
    name, _, around = PLACES[group]
    for key in names_of(group):
        bare.write(name, around.format(f"{key}: x"))
        assert not [problem for problem in bare.problems() if f'unknown key "{key}"' in problem.message]
    bare.write(name, around.format("zzz: x"))
    assert "unknown key" in bare.problem()


@pytest.mark.slow
@pytest.mark.parametrize("group", list(PLACES)[1:], ids=lambda group: group.__name__)
def test_the_schema_takes_whatever_the_loader_takes(bare, group):
    name, kind, around = PLACES[group]
    validator = validator_for(bare, kind)
    texts = [around.format(f"{key}: {typed}") for key in names_of(group) for typed in TYPED]
    refused = [text for text in texts if not validator.is_valid(yaml.safe_load(text))]
    assert 0 < len(refused) < len(texts)
    paths = [bare.write(name.replace("test", f"test{number}"), text) for number, text in enumerate(refused)]
    faulty = {problem.where.source.path for problem in bare.problems() if problem.severity == "error"}
    assert [text for text, path in zip(refused, paths, strict=True) if path not in faulty] == []


@pytest.mark.parametrize("text", ["tokens: no", "Paper: US Letter", "GAME: far-wastes\nHouse Rules: {Diagonal: 2}"])
def test_the_schema_takes_other_spellings(bare, text):
    text = text if "GAME" in text else f"game: far-wastes\n{text}"
    bare.write("campaign.yaml", text)
    assert bare.problems() == []
    validator_for(bare, "campaign").validate(yaml.safe_load(text))


@pytest.mark.parametrize(
    ("kind", "group"),
    [("encounter", encounters.EncounterKeys), ("scene", scenes.SceneKeys), ("session", nights.SessionKeys)],
)
def test_what_a_starter_offers_works_once_uncommented(bare, kind, group):
    run("new", kind, "Test", "--in", bare.root)
    path = bare.root / f"{kind}s/test.yaml"
    offered = "|".join(key.name for key in keys_of(group) if key.example)
    text, count = re.subn(rf"(?m)^# (?=({offered}):|  )", "", path.read_text(encoding="utf-8"))
    assert count > 3
    path.write_text(text, encoding="utf-8")
    assert bare.problems() == []


def test_a_games_own_field_wins_over_a_setting_of_the_same_name(table):
    table.write("campaign.yaml", "game: own")
    table.write("games/own.yaml", "fields: {theme: text, tokens: integer}")
    shown = table.character("theme: Ace pilot\ntokens: 3")["values"]
    assert (shown["theme"]["value"], shown["tokens"]["value"]) == ("Ace pilot", 3)


GAME_GROUPS = [
    group
    for module in (figures, initiative, layout, rules)
    for name, group in vars(module).items()
    if name.endswith("Keys")
]
GAME_FILES = sorted(
    path
    for top in (ROOT / "content/games", FIXTURES)
    for path in top.rglob("*.yaml")
    if "games" in path.parts[len(ROOT.parts) :]
)


def test_every_game_matches_the_schema(bare):
    validator = validator_for(bare, "game")
    assert len(GAME_FILES) > 40
    for path in [ROOT / "content/base.yaml", *GAME_FILES]:
        faults = [fault.message[:200] for fault in validator.iter_errors(yaml.safe_load(path.read_bytes()))]
        assert faults == [], path


# The text around one `key: value` of each group of a game's keys.
IN_A_GAME = {
    rules.GameKeys: "{{{}}}",
    rules.DistanceKeys: "distance: {{{}}}",
    rules.ReachKeys: "reach: {{near: {{{}}}}}",
    rules.DifficultyKeys: "difficulty: {{{}}}",
    rules.LootResultKeys: "loot_results: {{poor: {{{}}}}}",
    rules.TickPhraseKeys: "tick_phrases: {{{}}}",
    rules.CreationKeys: "creation: {{{}}}",
    rules.ExampleKeys: "examples: [{{{}}}]",
    figures.StatKeys: "stats: {{STR: {{{}}}}}",
    figures.StatRuleKeys: "stat_rules: {{{}}}",
    figures.FieldKeys: "fields: {{pace: {{{}}}}}",
    figures.ValueKeys: "values: {{pace: {{{}}}}}",
    figures.ChartKeys: "charts: {{pace: {{{}}}}}",
    figures.OptionKeys: "options: {{pace: {{{}}}}}",
    figures.WarningKeys: "warnings: [{{{}}}]",
    figures.ListKeys: "lists: {{tools: {{{}}}}}",
    figures.BandKeys: "bands: {{tier: {{{}}}}}",
    figures.TrackKeys: "tracks: {{luck: {{{}}}}}",
    initiative.InitiativeKeys: "initiative: {{{}}}",
    layout.LayoutKeys: "layout: {{{}}}",
    layout.BoxKeys: "layout: {{sheet: [{{boxes: [{{{}}}]}}]}}",
    layout.EachRoundKeys: "layout: {{each_round: [{{{}}}]}}",
}


@pytest.mark.slow
@pytest.mark.parametrize("group", IN_A_GAME, ids=lambda group: group.__name__)
def test_a_games_loader_and_schema_know_the_same_keys(bare, own, group):
    validator, around = validator_for(bare, "game"), IN_A_GAME[group]
    for key in names_of(group):
        text = around.format(f"{key}: ")
        assert validator.is_valid(yaml.safe_load(text)), text
        assert not [problem for problem in own(text).problems("campaign.yaml") if "unknown key" in problem.message], (
            text
        )
    misspelt = around.format("zzz: x")
    assert not validator.is_valid(yaml.safe_load(misspelt))
    assert any('unknown key "zzz"' in problem.message for problem in own(misspelt).problems())


def test_every_key_is_in_the_manual():
    manual = " ".join(path.read_text(encoding="utf-8") for path in (ROOT / "docs").rglob("*.md"))
    keys = [key.name for key in keys_of(*PLACES, encounters.GenerateKeys, items.ModifierKeys, *GAME_GROUPS)]
    assert len(keys) > 60
    assert [key for key in keys if not re.search(rf"`{key}\b|\b{key}: |[{{,] ?{key}[,}}]", manual)] == []
