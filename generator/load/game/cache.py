"""Keeping a bundled game as it was assembled, since that is most of the time that a small command takes.

It is kept in the user's own cache folder, never in a campaign or an output, which may come from anybody.
"""

import ast
import io
import pickle
import sys
from contextlib import suppress
from dataclasses import is_dataclass
from enum import Enum
from fractions import Fraction
from pathlib import PurePath
from typing import Any

from generator.core.bundled import code_digest
from generator.core.digests import digest
from generator.core.problems import Problems
from generator.core.user_cache import read_from_cache, write_to_cache
from generator.load.game.assemble import LoadedGame, assemble
from generator.load.game.sources import BASE, GameFiles, GameFinder, is_our_combat
from generator.text.words import catalogue

# Only classes that are plain data are made from the file, so nothing in it can run.
_OUR_DATA = ("core.problems", "dice.", "formula.", "rules.", "load.yaml.nodes", "load.game.assemble")
_MODULES_OF_DATA = (*(f"generator.{name}" for name in _OUR_DATA), "ast", "builtins", "fractions", "pathlib")
_KINDS_OF_DATA = (ast.AST, Enum, Fraction, PurePath, range, str, tuple)


def assembled_game(files: GameFiles, finder: GameFinder) -> LoadedGame | None:
    """None if it has errors, which are reported."""
    name, key = f"game-{files.id}", _key(files, finder) if files.bundled else ""
    if key and (game := _kept(name, key)):
        return game
    game, problems = _assembled(files, finder, with_our_combat=True)
    # A game that extends one of ours may have removed something that only our combat rules need.
    if not files.bundled and any(each.where and is_our_combat(each.where.source.path) for each in problems):
        without = _assembled(files, finder, with_our_combat=False)
        game, problems = without if without[0] else (game, problems)
    finder.problems.add(*problems)
    # The key does not cover a game that this one extends, which a campaign may have replaced.
    if key and game and game.ancestry == (BASE.id, files.id) and not list(problems):
        _keep(game, name, key)
    return game


def _assembled(files: GameFiles, finder: GameFinder, with_our_combat: bool) -> tuple[LoadedGame | None, Problems]:
    text, problems = finder.text(files, with_our_combat), Problems()
    return assemble(files.id, text, files.bundled, problems) if text else None, problems


def _key(files: GameFiles, finder: GameFinder) -> str:
    """All that goes into it. It holds the names and places of its files too."""
    parts: list[str | bytes] = [sys.version, code_digest(), repr((catalogue().messages, catalogue().every_game))]
    for path in (*BASE.paths, *files.paths):
        parts += [str(path), finder.folder.source(path).name, finder.folder.read(path)]
    return digest(*parts)


class _DataOnly(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> Any:
        if module.startswith(_MODULES_OF_DATA) and module in sys.modules:
            found = vars(sys.modules[module]).get(name)
            if isinstance(found, type) and (is_dataclass(found) or issubclass(found, _KINDS_OF_DATA)):
                return found
        raise pickle.UnpicklingError(f"{module}.{name} is no part of a game")


def _kept(name: str, key: str) -> LoadedGame | None:
    """None if the file is missing, stale or damaged in any way."""
    with suppress(Exception):
        checksum, _, data = read_from_cache(name).partition(b"\n")
        game = _DataOnly(io.BytesIO(data)).load() if checksum.decode() == digest(key, data) else None
        return game if isinstance(game, LoadedGame) else None
    return None


def _keep(game: LoadedGame, name: str, key: str) -> None:
    data = pickle.dumps(game)
    write_to_cache(name, digest(key, data).encode() + b"\n" + data)
