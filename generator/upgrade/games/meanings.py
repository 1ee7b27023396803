"""Where the text of a game meant something else in format 1. These are found before the game is put together."""

import re
from collections.abc import Iterator
from functools import partial
from typing import Any

from generator.core.problems import BadValue
from generator.dice.notation import parse_dice
from generator.editing.plain import Plain, Quoted
from generator.formula.functions import FUNCTIONS
from generator.load.game.sources import GameFinder
from generator.load.yaml.nodes import Node, Scalar
from generator.text.names import fold, label_for
from generator.upgrade.games.dropped import dropped_names
from generator.upgrade.old_folder import OldFolder, value_of
from generator.upgrade.rewrites import Keys, Rewrite, folded, walk, with_key

_DICE_TAKEN_FOR_TEXT = re.compile("[xX×*]|^[dD][fF]$")
# In format 1 a game's own function won over these alone.
_YIELDING_FUNCTIONS = {"best_of", "worst_of", "exploding", "stepped", "successes", "chance_under"}


def game_texts(folder: OldFolder) -> Iterator[Rewrite]:
    finder = GameFinder(folder)
    for game in (each for each in finder.games if not each.bundled):
        files = [node for path in game.paths if folder.is_old(path) and (node := folder.typed(path))]
        values = [each for file in files for each in walk(file)]
        yield from _dice_that_were_text(values)
        yield from _functions_that_were_hidden(values)
        yield from dropped_names(values, game, finder)


def _dice_that_were_text(values: list[tuple[Keys, Node]]) -> Iterator[Rewrite]:
    for keys, node in values:
        way = folded(keys)
        is_a_result = (way[:1] == ("bands",) and way[2:3] != ("label",)) or ("examples" in way[:1] and "expect" in way)
        if is_a_result and isinstance(node, Scalar) and not node.style and _was_taken_for_text(node.text):
            difference = f'format 1 took {node.text} for the words "{node.text}", and format 2 takes it for dice'
            yield Rewrite(node.where, keys, Quoted, f"put {node.text} in quotes, so that it is still words", difference)


def _was_taken_for_text(text: str) -> bool:
    try:
        return bool(_DICE_TAKEN_FOR_TEXT.search(text) and parse_dice(text))
    except BadValue:
        return False


def _functions_that_were_hidden(values: list[tuple[Keys, Node]]) -> Iterator[Rewrite]:
    """A game that calls gmfolio's function, and has one of the same name, must now rename its own."""
    texts = [(keys, node) for keys, node in values if isinstance(node, Scalar)]
    for keys, node in values:
        name = str(keys[-1]) if keys else ""
        if name.lower() not in FUNCTIONS.keys() - _YIELDING_FUNCTIONS or not _is_a_function(keys, node):
            continue
        if not any(re.search(rf"(?i)(?<![.\w]){name}\s*\(", each.text) for _, each in texts):
            continue
        new_name = f"own_{name}"
        difference = f"{name}(…) meant gmfolio's function in format 1, and means this one in format 2"
        summary = f"renamed {name} to {new_name}"
        yield Rewrite(node.where, keys[:-1], partial(_renamed, name, new_name), summary, difference)
        for text_keys, text in texts:
            if (new_text := _with_new_name(folded(text_keys), text.text, name, new_name)) != text.text:
                yield Rewrite(text.where, text_keys, partial(_instead, new_text), summary)


def _is_a_function(keys: Keys, node: Node) -> bool:
    way = folded(keys)
    return way[:-1] in (("bands",), ("charts",)) or (way[-2:-1] == ("values",) and bool(value_of(node, "takes")))


def _renamed(name: str, new_name: str, section: Plain) -> Plain:
    entry = section[name]
    if not any(fold(key) == "label" for key in entry):
        entry = with_key(entry, "label", label_for(name))
    return {new_name if key == name else key: entry if key == name else value for key, value in section.items()}


def _with_new_name(way: tuple[str, ...], text: str, name: str, new_name: str) -> str:
    """A game could reach its own function after a dot, and wherever it is named outside a formula."""
    if fold(text) == fold(name) and (way[-1] == "chart" or way[0] == "distance"):
        return new_name
    return re.sub(rf"(?i)\.{name}(?=\s*\()", f".{new_name}", text)


def _instead(value: Any, _: Any) -> Any:
    return value
