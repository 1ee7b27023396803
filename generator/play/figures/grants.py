"""Giving a character the items that come with those it has: a class's features, by level."""

from collections import deque
from collections.abc import Iterable, Iterator

from generator.core import limits
from generator.core.problems import refusal
from generator.formula.figure import Missing
from generator.formula.values import as_number
from generator.model.character import Grant, Item
from generator.model.grants import completed
from generator.play.figures.game_figures import GameFigures, ItemFigures
from generator.text.names import fold, stem


def with_granted_items(character: GameFigures, from_the_game: Iterable[Grant]) -> dict[str, list[Item]]:
    """Conditions see only what the file lists, so the order of grants makes no difference to them."""
    game = character.game
    items = {key: [each.item for each in listed] for key, listed in character.items.items()}
    givers = (each for each in character.each_item() if each.item.grants)
    waiting = deque((from_the_game, *map(_earned, givers)))
    replaced = {fold(name.text) for listed in items.values() for item in listed for name in item.replaces}
    given: set[tuple[str, str]] = set()
    while waiting:
        for grant in waiting.popleft():
            # The first of a name stands, so that a variant can replace a feature of the entry that it uses.
            if (grant.list_id, fold(grant.item.name)) in given or fold(grant.item.name) in replaced:
                continue
            given.add((grant.list_id, fold(grant.item.name)))
            if len(given) > limits.LIST_ITEMS:
                raise refusal(f"too many entries are granted; the limit is {limits.LIST_ITEMS:,}", character.where)
            list_id, item = _put_among(items, grant, character)
            if item.grants:
                waiting.append(_earned(ItemFigures(item, game.lists[list_id], character)))
    return items


def _earned(giver: ItemFigures) -> Iterator[Grant]:
    if not giver.is_working:
        return
    formula = giver.item_list.grant_level
    level = giver.evaluate(formula).value if formula else 0
    # With no level given, it has what everyone starts with.
    reached = 1 if isinstance(level, Missing) else as_number(level)
    for grant in giver.item.grants:
        if grant.level <= reached and all(map(giver.holds, grant.conditions)):
            yield grant


def _put_among(items: dict[str, list[Item]], grant: Grant, character: GameFigures) -> tuple[str, Item]:
    """It completes an entry of its name if the file has one, and is otherwise added."""
    game, name = character.game, fold(grant.item.name)
    for list_id in (grant.list_id, *game.lists[grant.list_id].also_under):
        item_list = game.lists[list_id]
        for place, own in enumerate(items[list_id]):
            if fold(own.name) == name or (own.listed and stem(own.name) == name):
                items[list_id][place] = completed(own, grant.item, item_list, game) if own.listed else grant.item
                return list_id, items[list_id][place]
    if not (game.lists[grant.list_id].single and items[grant.list_id]):
        items[grant.list_id].append(grant.item)
    return grant.list_id, grant.item
