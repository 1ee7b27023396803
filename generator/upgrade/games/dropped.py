"""Names that a bundled game had in format 1. A game that extends it, and uses one, is given its own copy."""

import re
from collections.abc import Iterator
from functools import partial
from typing import Any

from generator.editing.plain import Plain, by_folded_key
from generator.load.game.sources import GameFiles, GameFinder
from generator.load.yaml.nodes import Node, Scalar
from generator.text.names import fold
from generator.upgrade.old_folder import value_of
from generator.upgrade.old_games import old_games
from generator.upgrade.rewrites import Keys, Rewrite, folded, with_key, without_key


def dropped_names(values: list[tuple[Keys, Node]], game: GameFiles, finder: GameFinder) -> Iterator[Rewrite]:
    """`values` are all of those in the game's own files."""
    for game_id, old in old_games().items():
        for group in old.dropped:
            for words in group["if_it_uses"]:
                name = words.removesuffix("(")
                use = None if _has_its_own(name, values) else _first_use(words, values)
                if use and (text := finder.text(game)) and game_id in text.ancestry:
                    change = partial(_laid_under, without_key(group, "if_it_uses"))
                    difference = f"{game_id} had {name} in format 1, and has none in format 2"
                    yield Rewrite(use.where, (), change, f"copied in {name}, and what goes with it", difference)
                    break


def _has_its_own(name: str, values: list[tuple[Keys, Node]]) -> bool:
    """A whole function of that name, and no mere change to its parent's."""
    named = ((folded(keys), node) for keys, node in values if folded(keys)[-1:] == (fold(name),))
    return any(way[:-1] in (("charts",), ("bands",)) or value_of(node, "takes") for way, node in named)


def _first_use(words: str, values: list[tuple[Keys, Node]]) -> Node | None:
    pattern = re.compile(rf"(?i)\b{re.escape(words)}" + ("" if words.endswith("(") else r"\b"))
    for keys, node in values:
        if pattern.search(f"{keys[-1] if keys else ''} {node.text if isinstance(node, Scalar) else ''}"):
            return node
    return None


def _laid_under(old: Any, own: Any) -> Any:
    """Whatever the game says itself stands."""
    if not isinstance(old, dict) or own is None:
        return old if own is None else own
    if not isinstance(own, dict):
        return old | {"formula": own} if "formula" in old else own
    fields: Plain = own
    for key, value in old.items():
        fields = with_key(fields, key, _laid_under(value, by_folded_key(own).get(fold(key))))
    return fields
