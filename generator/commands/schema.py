"""`gmfolio schema`: JSON Schema for each kind of file, from the keys that load/keys/ declares."""

import json
from pathlib import Path

from generator.build.plan.games import open_game
from generator.core.problems import Problems, refusal
from generator.load.characters.library import Library
from generator.load.keys.characters import CharacterKeys
from generator.load.keys.encounters import EncounterKeys
from generator.load.keys.files import SettingKeys, ThemeKeys
from generator.load.keys.game.rules import GameKeys
from generator.load.keys.items import LibraryKeys
from generator.load.keys.json_schema import ANYTHING, Json, SchemaParts, mapping_of, needs
from generator.load.keys.key import declared
from generator.load.keys.nights import CampaignKeys, SessionKeys
from generator.load.keys.scenes import SceneKeys

KINDS: dict[str, tuple[type, ...]] = {
    "campaign": (CampaignKeys,),
    "character": (SettingKeys, CharacterKeys),
    "foe": (SettingKeys, CharacterKeys),
    "encounter": (EncounterKeys,),
    "scene": (SceneKeys,),
    "session": (SessionKeys,),
    "library": (LibraryKeys,),
    "theme": (ThemeKeys,),
    "game": (GameKeys,),
}


def encoded_schema(library: Library, kind: str | None) -> str:
    """For one kind of file, or with no `kind` for any."""
    parts = SchemaParts(library.game, library.names_with_books)
    body = _file(parts, kind) if kind else {"anyOf": [_file(parts, each) for each in KINDS if each != "foe"]}
    title = f"gmfolio {kind or 'file'} for {library.game.name}"
    head = {"$schema": "http://json-schema.org/draft-07/schema#", "title": title, "definitions": parts.definitions}
    return json.dumps(head | body, indent=1) + "\n"


def _file(parts: SchemaParts, kind: str) -> Json:
    keys = declared(parts, *KINDS[kind])
    if "game" in keys:
        keys["game"] = keys["game"] | {"examples": [parts.game.id]}
    if kind in ("campaign", "library"):  # which are known by where they lie
        keys["kind"] = ANYTHING
    return mapping_of(keys) | (needs("game") if kind == "campaign" else {})


def schema_text(folder: Path, game_name: str | None, kind: str | None) -> str:
    campaign, game = open_game(folder, game_name, Problems())
    return encoded_schema(campaign.library(game), kind)


def write_schemas(folder: Path, game_name: str | None, kind: str | None, output: Path) -> int:
    """Only a schema of ours is ever replaced."""
    campaign, game = open_game(folder, game_name, Problems())
    files = (
        {output: kind}
        if output.suffix == ".json"
        else {output / f"{each}.json": each for each in ([kind] if kind else KINDS)}
    )
    for path in files:
        if path.is_symlink() or (path.exists() and b'"title": "gmfolio ' not in path.read_bytes()[:200]):
            raise refusal(f'"{path}" was not written by gmfolio and will not be replaced; choose another place')
    for path, each in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(encoded_schema(campaign.library(game), each), encoding="utf-8")
    return len(files)
