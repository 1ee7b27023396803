"""Finding a game's files, and laying them over those of the games it extends."""

import hashlib
from dataclasses import dataclass, replace
from pathlib import Path

from generator.core import limits
from generator.core.bundled import CONTENT, GAMES, is_part_of_a_game
from generator.core.problems import Location
from generator.load.keys.game.rules import GameKeys
from generator.load.yaml.files import Folder, file_id
from generator.load.yaml.form import Form
from generator.load.yaml.nodes import Mapping, Pair, Scalar, is_empty, mapping_from
from generator.load.yaml.overlay import overlay
from generator.load.yaml.parsing import read_yaml
from generator.load.yaml.scalars import read_text
from generator.text.names import fold, unknown
from generator.text.words import catalogue

_NOT_INHERITED = [key.name for key in (GameKeys.examples, GameKeys.extends, GameKeys.aliases, GameKeys.about)]
# A name's order is its meaning in these, so a game that gives one gives it whole.
_REPLACED = {"upto", "from", "roster", "party", "budgets"}
_SECTIONS_OF_IDS = ("options", "stats", "fields", "values", "charts", "lists", "bands")


@dataclass(frozen=True)
class GameFiles:
    id: str
    paths: tuple[Path, ...]
    bundled: bool


BASE = GameFiles("", (CONTENT / "base.yaml",), True)  # which every game extends


@dataclass(frozen=True)
class GameText:
    root: Mapping
    layers: dict[Path, int]  # 0 for the base, and one more for each game that extends it
    digest: str
    ancestry: tuple[str, ...]


class GameFinder:
    """The campaign's own games, then the bundled ones."""

    def __init__(self, folder: Folder) -> None:
        self.folder, self.problems = folder, folder.problems
        self.games = [*self._scan(folder.support("games"), False), *self._scan(GAMES, True)]
        self._parsed: dict[GameFiles, Mapping | None] = {}

    def _scan(self, home: Path | None, bundled: bool) -> list[GameFiles]:
        by_id: dict[str, list[Path]] = {}
        for path in self.folder.yaml_files(home):
            top = path.relative_to(home or path).parts[0]
            by_id.setdefault(file_id(path) if top == path.name else top, []).append(path)
        return [GameFiles(name, tuple(paths), bundled) for name, paths in by_id.items()]

    def find(self, name: str, where: Location | None, other_than: GameFiles | None = None) -> GameFiles | None:
        games = [game for game in self.games if game != other_than]
        found = next((game for game in games if fold(game.id) == fold(name)), None)
        found = found or next((game for game in games if _bare(name) in map(_bare, self._titles(game))), None)
        if not found:
            self.problems.error(where, unknown("game", name, (game.id for game in games), "or add it under games/"))
        return found

    def _titles(self, game: GameFiles) -> tuple[str, ...]:
        root = self._own_text(game)
        form = Form(root, self.problems, "a game") if root else None
        return (game.id, GameKeys.name.read(form, ""), *GameKeys.aliases.read(form, ())) if form else ()

    def _own_text(self, game: GameFiles) -> Mapping | None:
        if game not in self._parsed:
            root: Mapping | None = Mapping(Location(self.folder.source(game.paths[0])))
            for path in game.paths:
                node = read_yaml(self.folder, path)
                readable = node is not None and Form(node, self.problems, "a game").current_format()
                root = _merged(root, node, False) if root and readable and isinstance(node, Mapping) else None
            self._parsed[game] = root
        return self._parsed[game]

    def _ancestry(self, game: GameFiles) -> list[GameFiles] | None:
        """From the base to the game itself, each extended by the next."""
        chain, extends = [game], GameKeys.extends.name
        while (own := self._own_text(chain[0])) and extends in own.pairs:
            node = own.pairs[extends][1]
            parent = self.find(read_text(node, self.problems, extends), node.where, chain[0])
            if parent in chain:
                self.problems.error(node.where, "these games extend one another in a loop; remove one extends")
                return None
            if len(chain) > limits.USE_DEPTH:
                message = f"this chain of extends is too long; the limit is {limits.USE_DEPTH} steps"
                self.problems.error(node.where, message)
                return None
            if not parent:
                return None
            chain.insert(0, parent)
        return [BASE, *chain]

    def text(self, game: GameFiles, with_our_combat: bool = True) -> GameText | None:
        if not (chain := self._ancestry(game)):
            return None
        if not with_our_combat:
            chain = [_without_our_combat(layer) for layer in chain]
        root, digest = Mapping(Location(self.folder.source(game.paths[0]))), hashlib.sha256()
        for layer in chain:
            if not (own := self._own_text(layer)):
                return None
            if layer is BASE:
                own = _merged(own, mapping_from(catalogue().every_game, own.where), False)
            inherited = {key: pair for key, pair in root.pairs.items() if key not in _NOT_INHERITED}
            root = _merged(Mapping(root.where, _without_ids_of(own, inherited)), own, True)
            for path in layer.paths:
                digest.update(self.folder.read(path) + b"\0")
        layers = {path: number for number, layer in enumerate(chain) for path in layer.paths}
        return GameText(root, layers, digest.hexdigest(), tuple(layer.id for layer in chain))


def is_our_combat(path: Path) -> bool:
    """A bundled game keeps its combat rules, and the values that only they need, in files that are named for them."""
    return is_part_of_a_game(path) and path.name.startswith(GameKeys.combat.name)


def _without_our_combat(game: GameFiles) -> GameFiles:
    paths = tuple(path for path in game.paths if not is_our_combat(path))
    return game if paths == game.paths else replace(game, paths=paths)


def _without_ids_of(own: Mapping, inherited: dict[str, Pair]) -> dict[str, Pair]:
    """A game keeps its own meaning for an id, even where the game that it extends has that id in another section."""
    result = dict(inherited)
    for section in _SECTIONS_OF_IDS:
        taken = {key for other in _SECTIONS_OF_IDS if other != section for key in _ids_under(own.pairs, other)}
        if taken & _ids_under(result, section).keys():
            key, node = result[section]
            kept = {each: pair for each, pair in _ids_under(result, section).items() if each not in taken}
            result[section] = key, Mapping(node.where, kept)
    return result


def _ids_under(pairs: dict[str, Pair], section: str) -> dict[str, Pair]:
    node = pairs[section][1] if section in pairs else None
    return node.pairs if isinstance(node, Mapping) else {}


def _bare(title: str) -> str:
    return "".join(filter(str.isalnum, title.lower().removeprefix("the ")))


def _merged(base: Mapping, over: Mapping, removes: bool, top_level: bool = True) -> Mapping:
    """Mappings merge and anything else is replaced. With `removes`, an empty value takes an entry away."""

    def combine(folded: str, old_pair: Pair, new_pair: Pair) -> Pair | None:
        key, old = old_pair
        _, new = new_pair
        if removes and is_empty(new):
            return None
        if isinstance(old, Mapping) and isinstance(new, Mapping) and folded not in _REPLACED:
            return key, _merged(_without_stale_words(old, new), new, removes, top_level=False)
        if isinstance(old, Mapping) and isinstance(new, Scalar) and not top_level and (short := _short_key(old)):
            given: dict[str, Pair] = {short: (old.pairs[short][0], new)}
            return key, Mapping(new.where, _without_stale_words(old, Mapping(new.where, given)).pairs | given)
        return key, new

    return Mapping(base.where, overlay(base.pairs, over.pairs, combine))


def _without_stale_words(old: Mapping, new: Mapping) -> Mapping:
    """What was said of the old default is untrue of a new one, so the footnote states the value instead."""
    if not ("assumed" in old.pairs and "default" in old.pairs and "default" in new.pairs):
        return old
    before, after = old.pairs["default"][1], new.pairs["default"][1]
    if isinstance(before, Scalar) and isinstance(after, Scalar) and before.text == after.text:
        return old
    key, words = old.pairs["assumed"]
    return Mapping(old.where, old.pairs | {"assumed": (key, Scalar(words.where, "yes"))})


def _short_key(entry: Mapping) -> str | None:
    """A bare formula over a value, or a bare default over an option, keeps the rest of the entry."""
    if "formula" in entry.pairs:
        return "formula"
    return "default" if "assumed" in entry.pairs else None
