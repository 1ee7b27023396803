"""`init` and `new`: writing files into a campaign, never over the user's own."""

import json
import os
import secrets
from contextlib import suppress
from pathlib import Path

from generator.build.plan.games import open_game
from generator.commands.new.copies import copy_text
from generator.commands.new.launchers import launchers
from generator.commands.new.starter_text import character_text, encounter_text, scalar, scene_text, session_text
from generator.commands.open_to_change import open_to_change
from generator.commands.schema import KINDS, encoded_schema
from generator.core.bundled import EXAMPLES
from generator.core.problems import Problems, Refused, refusal
from generator.core.version import FORMAT
from generator.dice.seeded import Roller
from generator.editing.changes import changing
from generator.load.campaign.campaign import CHARACTER_KINDS, Campaign
from generator.load.campaign.kinds import PLACE_KINDS
from generator.load.keys.files import KIND_FOLDERS
from generator.load.yaml.files import child_named, file_id, is_litter, is_yaml
from generator.rules.game import Game
from generator.text.names import file_stem, fold, slug
from generator.upgrade.opening import format_for_a_new_file

_SCHEMAS = "schema"
_FOLDERS = {kind: folder for folder, kind in KIND_FOLDERS.items()} | {
    "library": "library",
    "theme": "themes",
    "game": "games",
}


def _schema_line(kind: str, depth: int) -> str:
    return f"# yaml-language-server: $schema={'../' * depth or './'}{_SCHEMAS}/{kind}.json\n"


def start_campaign(folder: Path, game_name: str) -> None:
    campaign, game = open_game(folder, game_name, Problems())
    example, files = EXAMPLES / game.id, {}
    for path in sorted(example.rglob("*")):
        name = path.relative_to(example)
        if path.is_file() and not is_litter(path.name):
            kind = KIND_FOLDERS.get(name.parts[0], name.parts[0].removesuffix(".yaml"))
            head = _schema_line(kind, len(name.parts) - 1) if is_yaml(path) else ""
            files[name] = head.encode() + path.read_bytes()
    if not files:
        settings = f"game: {scalar(game.id)}\nformat: {FORMAT}\n"
        files[Path("campaign.yaml")] = (_schema_line("campaign", 0) + settings).encode()
    files |= {Path(_SCHEMAS, f"{kind}.json"): encoded_schema(campaign.library(game), kind).encode() for kind in KINDS}
    if not (folder / ".vscode/settings.json").exists():
        globs = {f"./{_SCHEMAS}/{kind}.json": f"{name}/**/*.yaml" for kind, name in _FOLDERS.items()}
        files[Path(".vscode/settings.json")] = json.dumps({"yaml.schemas": globs}, indent=2).encode() + b"\n"
    files |= {Path(name): text.encode() for name, text in launchers().items()}
    with changing(folder, "init", can_be_undone=False) as change:
        taken = [name for name in (*files, Path("campaign.yml")) if os.path.lexists(folder / name)]
        if taken:
            raise refusal(f'"{folder / taken[0]}" already exists, and init replaces nothing; choose a new folder')
        for name, data in files.items():
            change.write(folder / name, data)
    for launcher in launchers():
        with suppress(OSError):  # some disks keep no such thing
            (folder / launcher).chmod(0o755)


def new_file(
    kind: str, name: str, folder: Path, game_name: str | None, roll: bool, seed: int | None, original: str | None = None
) -> tuple[Path, str]:
    """The file that was written, and anything that the user should know about it."""
    name = name.removesuffix(".yaml").strip()
    with open_to_change(folder, game_name, "new") as (campaign, game, change):
        path = free_path(kind, name, campaign)
        roller = Roller(secrets.randbits(30) if seed is None else seed, "new", path.stem) if roll else None
        if not original and kind == "foe" and not roll and game.books:
            original = game.creation.usual_foe
        if original:
            body = copy_text(original, campaign, campaign.library(game))
        else:
            body = _body(kind, campaign, game, roller)
        text = head_of(kind, name, campaign, game) + body
        if change.read(path) is not None:
            raise _taken(path)
        change.write(path, text.encode())
    return Path(os.path.relpath(path)), _remark(kind, path.stem, game, roll)


def _taken(path: Path) -> Refused:
    return refusal(f'"{os.path.relpath(path)}" already exists, and new replaces nothing; choose another name')


def free_path(kind: str, name: str, campaign: Campaign) -> Path:
    """For a new file. Raises Refused if its name is taken."""
    if not (identifier := file_stem(slug(name))):
        raise refusal(f'"{name}" cannot name a file; use some letters or digits')
    rivals = next((kinds for kinds in (CHARACTER_KINDS, PLACE_KINDS) if kind in kinds), (kind,))
    for path in campaign.index.files:
        if fold(file_id(path)) == fold(identifier) and campaign.index.folder_kind(path) in (*rivals, None):
            raise _taken(path)
    return (child_named(campaign.root, _FOLDERS[kind]) or campaign.root / _FOLDERS[kind]) / f"{identifier}.yaml"


def head_of(kind: str, name: str, campaign: Campaign, game: Game) -> str:
    """The first lines of a new file, down to its name."""
    head = _schema_line(kind, 1) if (campaign.root / _SCHEMAS / f"{kind}.json").exists() else ""
    if game != campaign.game:
        head += f"game: {scalar(game.id)}\n"
    if format_for_a_new_file(campaign):
        head += f"format: {FORMAT}\n"
    return f"{head}name: {scalar(name)}\n"


def _body(kind: str, campaign: Campaign, game: Game, roller: Roller | None) -> str:
    if kind in CHARACTER_KINDS:
        return character_text(campaign.library(game), kind == "foe", roller)
    if kind == "encounter":
        return encounter_text(game, _ids(campaign, "character"), _ids(campaign, "foe"))
    if kind == "scene":
        return scene_text()
    return session_text(_ids(campaign, "character"), _ids(campaign, "scene") + _ids(campaign, "encounter"))


def _remark(kind: str, identifier: str, game: Game, roll: bool) -> str:
    can_roll = game.creation.stat_dice or game.creation.own_dice or game.creation.draws
    if kind in CHARACTER_KINDS and roll and not can_roll:
        return f"{game.name} has no method for rolling a character, so nothing was rolled."
    return f"To bring them to a fight or a night, add {identifier} to its party." if kind == "character" else ""


def _ids(campaign: Campaign, kind: str) -> list[str]:
    return [file_id(path) for path in campaign.index.files if campaign.index.folder_kind(path) == kind]
