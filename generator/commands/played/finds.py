"""Putting what was found among a player's coins and gear."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from generator.commands.played.player_file import PlayerFile, listed_items, short_key_of
from generator.editing.entries import Entry
from generator.model.character import GEAR
from generator.play.between_nights.standing import whole
from generator.play.tables.loot import Find
from generator.rules.definitions import ItemList
from generator.rules.game import Game
from generator.text.names import fold

_COUNT, _TEXT, _SECRET = "count", "text", "secret"
_LEADING_NUMBER = re.compile(
    r"(?P<number>[0-9]{1,3}(?:,[0-9]{3}){1,2}|[0-9]{1,9})(?: ?[x×] | ?(?=[^\W\d]))(?P<name>.+)"
)


class Taken(NamedTuple):
    name: str
    number: int = 1
    text: str = ""
    secret: str = ""  # it goes with the thing, since its room will not be printed again


def as_taken(find: Find, game: Game) -> Taken:
    """An entry of the library has its own words."""
    loot = find.loot
    coins = in_words_and_number(loot.name)
    if coin_called(coins.name, game):
        return Taken(coins.name, coins.number * (find.count or 1))
    return Taken(loot.name, find.count or 1, "" if loot.entry else loot.text, loot.secret)


def in_words_and_number(text: str) -> Taken:
    found = _LEADING_NUMBER.fullmatch(text)
    return Taken(found["name"], int(found["number"].replace(",", ""))) if found else Taken(text)


def coin_called(name: str, game: Game) -> str:
    """Empty for anything else."""
    money = game.between_nights.money
    named = (coin for coin, words in (money.coins if money else ()) if fold(name) in map(fold, (coin, *words)))
    return next(named, "")


def shared_out(taken: Taken, players: int) -> list[Taken]:
    """Whatever does not divide goes to the first of them."""
    each, over = divmod(taken.number, players)
    return [taken._replace(number=each + (place < over)) for place in range(players)]


def give(file: PlayerFile, finds: Sequence[Taken]) -> None:
    game, money = file.game, file.game.between_nights.money
    coins = [each._replace(name=coin) for each in finds if (coin := coin_called(each.name, game))]
    if money and coins:
        _add(file, game.lists[money.list_id], money.field, coins, is_money=True)
    if things := [each for each in finds if not coin_called(each.name, game)]:
        _add(file, game.lists[GEAR], _COUNT, things, is_money=False)


def _add(file: PlayerFile, item_list: ItemList, field: str, finds: Sequence[Taken], is_money: bool) -> None:
    """More of something that they have goes on the same line, unless there is something to say of it."""
    entries, held = file.entries(item_list), listed_items(file.player, item_list)
    counts = [whole(each.get(fold(field)).value) or (0 if is_money else 1) for each in held]
    for find in finds:
        names = [fold(coin_called(entry.name, file.game) if is_money else entry.name) for entry in entries]
        if fold(find.name) in names and not (find.text or find.secret):
            place = names.index(fold(find.name))
            counts[place] += find.number
            short_key = short_key_of(entries[place], item_list, file.game)
            entries[place] = entries[place].having({field: counts[place]}, short_key)
        else:
            number = find.number if is_money or find.number > 1 else None
            fields = {field: number, _TEXT: find.text or None, _SECRET: find.secret or None}
            counts.append(find.number)
            entries.append(Entry(find.name).having(fields, field if fold(field) == item_list.short[0] else ""))
    file.set_entries(item_list, entries)
