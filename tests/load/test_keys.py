"""One declaration of keys serves the loader, the schema, the starter files and the docs."""

import json
import re

import jsonschema
import pytest
import yaml

from generator.load.keys import entries, files, scenes
from generator.load.keys.key import keys_of, names_of
from tests.table import ROOT, run

# Where each group of keys stands: its file, the file's kind, and the text around one `key: value`.
PLACES = {
    files.ScreenKeys: ("campaign.yaml", "campaign", "{{game: far-wastes, {}}}"),
    files.CharacterKeys: ("characters/test.yaml", "character", "{{health: 3, {}}}"),
    files.EncounterKeys: ("encounters/test.yaml", "encounter", "{{allies: [raider], {}}}"),
    files.SessionKeys: ("sessions/test.yaml", "session", "{{{}}}"),
    files.LibraryKeys: ("library/test.yaml", "library", "{{gear: [], {}}}"),
    entries.RosterKeys: ("encounters/test.yaml", "encounter", "{{map: 4x4, foes: [{{use: raider, {}}}]}}"),
    entries.ItemKeys: ("characters/test.yaml", "character", "gear: [{{name: Rope, {}}}]"),
    entries.LibraryEntryKeys: ("library/test.yaml", "library", "gear: [{{name: Rope, {}}}]"),
    entries.FollowerKeys: ("characters/test.yaml", "character", "companions: [{{use: raider, {}}}]"),
    entries.OverrideKeys: ("characters/test.yaml", "character", "overrides: {{movement: {{value: 3, {}}}}}"),
    entries.LootKeys: ("characters/test.yaml", "character", "loot: [{{name: Key, {}}}]"),
    entries.PassageKeys: ("sessions/test.yaml", "session", "panels: [{{name: A, {}}}]"),
    entries.BookingKeys: ("sessions/test.yaml", "session", "encounters: [{{use: overpass, {}}}]"),
    entries.MapKeys: ("encounters/test.yaml", "encounter", "{{foes: [raider], map: {{{}}}}}"),
    files.SceneKeys: ("scenes/test.yaml", "scene", "{{kind: scene, {}}}"),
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


@pytest.mark.parametrize("group", PLACES, ids=lambda group: group.__name__)
def test_the_loader_reads_every_declared_key(bare, group):
    name, _, around = PLACES[group]
    for key in names_of(group):
        bare.write(name, around.format(f"{key}: x"))
        assert not [problem for problem in bare.problems() if f'unknown key "{key}"' in problem.message]
    bare.write(name, around.format("zzz: x"))
    assert "unknown key" in bare.problem()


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
    ("kind", "group"), [("encounter", files.EncounterKeys), ("scene", files.SceneKeys), ("session", files.SessionKeys)]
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
    figures = table.character("theme: Ace pilot\ntokens: 3")["values"]
    assert (figures["theme"]["value"], figures["tokens"]["value"]) == ("Ace pilot", 3)


def test_every_key_is_in_the_manual():
    manual = " ".join(path.read_text(encoding="utf-8") for path in (ROOT / "docs").glob("*.md"))
    keys = [key.name for key in keys_of(*PLACES, entries.GenerateKeys)]
    assert len(keys) > 60
    assert [key for key in keys if not re.search(rf"`{key}\b|\b{key}: ", manual)] == []
