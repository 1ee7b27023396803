"""Format 1 took a GM's bonus for a granted one of the same size. In format 2 both count."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import Any, NamedTuple

from generator.core.problems import Location, Problems
from generator.dice.odds import average
from generator.dice.rolls import Dice
from generator.editing.plain import Plain, as_plain, by_folded_key
from generator.formula.figure import Value
from generator.load.yaml.nodes import Scalar
from generator.load.yaml.scalars import FLAGS
from generator.model.grants import names_on_offer
from generator.play.figures.character import CharacterFigures
from generator.play.figures.game_figures import ItemFigures
from generator.rules.modifiers import Modifier, Operation
from generator.text.names import fold, stem
from generator.text.numerals import Number
from generator.upgrade.characters.entries import ListEntry
from generator.upgrade.old_folder import OldFolder, value_of
from generator.upgrade.rewrites import Keys, Rewrite, folded, walk, with_key


class _Bonus(NamedTuple):
    source: ItemFigures
    modifier: Modifier

    @property
    def where(self) -> Location:
        return self.modifier.amount.where

    @property
    def place(self) -> tuple[Location, Location]:
        """One that is typed in the library has a place in each file that lists its entry."""
        return self.source.item.where, self.where


class _StandIn(NamedTuple):
    own: _Bonus
    granted_name: str
    is_needless: bool  # the granted one gives all that it does


def stand_ins(characters: list[CharacterFigures], entries: list[ListEntry], folder: OldFolder) -> Iterator[Rewrite]:
    """A bonus that only repeats the granted one is removed. Any other's entry is made to replace the granted entry."""
    exempt = _said_to_stack(entries)
    found: list[_StandIn] = []
    needed: Counter[tuple[Location, Location]] = Counter()
    for character in characters:
        bonuses = [each for each in _own_bonuses(character) if folder.is_old(each.where.source.path)]
        found += _stand_ins_of(character, [each for each in bonuses if each.where not in exempt])
        needed.update(each.place for each in bonuses)
    needed.subtract(each.own.place for each in found if each.is_needless)
    entry_at = {(entry.where, fold(entry.name)): entry for entry in entries}
    rewrites = {}
    for own, name, _ in found:
        if not (entry := entry_at.get((own.source.item.where, fold(own.source.name)))):
            continue
        typed_in = next((each for each in reversed(entries) if own.where in each.places), None)
        if typed_in and not needed[own.place]:
            change = partial(_without_the_bonus, own.where, typed_in)
            rewrites[own.place] = entry.rewrite(change, f"removed a bonus that {name} gives already")
        else:
            change = partial(_replacing, name)
            rewrites[own.place] = entry.rewrite(change, f"added replaces: {name}, whose bonus it gives")
    # The last first, so that each still finds its modifier in its place.
    return reversed(rewrites.values())


def _said_to_stack(entries: list[ListEntry]) -> set[Location]:
    modifiers = (node for entry in entries if entry.has("modifiers") for _, node in walk(entry.body))
    flags = ((value_of(each, "stacks"), value_of(each, "add")) for each in modifiers)
    return {add.where for flag, add in flags if add and isinstance(flag, Scalar) and FLAGS.get(fold(flag.text))}


def _bonuses(character: CharacterFigures) -> Iterator[_Bonus]:
    lasting = (item for item in character.each_item() if not item.item_list.temporary)
    return (_Bonus(item, each) for item in lasting for each in item.item.modifiers if not each.in_forms)


def _own_bonuses(character: CharacterFigures) -> list[_Bonus]:
    """An entry with a granted one's name stands for that one, in both formats, and so for no other."""
    grants = (grant for item in character.each_item() for grant in item.item.grants)
    granted_names = set(map(fold, names_on_offer(grants)))
    return [
        each
        for each in _bonuses(character)
        if each.modifier.change is Operation.ADD
        and not (each.modifier.bundled or each.modifier.granted)
        and granted_names.isdisjoint((fold(each.source.name), stem(each.source.name)))
    ]


def _stand_ins_of(character: CharacterFigures, own_bonuses: list[_Bonus]) -> Iterator[_StandIn]:
    granted_bonuses = [each for each in _bonuses(character) if each.modifier.granted and each.modifier.bundled]
    for own in own_bonuses:
        for granted in (each for each in granted_bonuses if _could_be_taken_for(own, each)):
            own_gains, gains = _gains(character, own), _gains(character, granted)
            if own_gains.items() & gains.items():
                granted_bonuses.remove(granted)
                yield _StandIn(own, granted.source.name, own_gains.items() <= gains.items())
                break


def _could_be_taken_for(own: _Bonus, granted: _Bonus) -> bool:
    one, other, game = own.modifier, granted.modifier, own.source.owner.game
    if (one.list_id, one.target) != (other.list_id, other.target):
        return False
    if (game.lists[one.list_id] if one.list_id else game).schema.definitions[one.target].final:
        return False
    return bool(one.amount.names & other.amount.names) or own.source.item_list is granted.source.item_list


def _gains(character: CharacterFigures, bonus: _Bonus) -> dict[int, Number]:
    """What it adds to the figure that it changes, for the character or for each of a list's items."""
    pairs = zip(_sizes(character, bonus, counted=True), _sizes(character, bonus, counted=False), strict=True)
    return {place: with_it - without for place, (with_it, without) in enumerate(pairs) if with_it != without}


def _sizes(character: CharacterFigures, bonus: _Bonus, counted: bool) -> list[Number]:
    item = bonus.source.item
    if not counted:
        item = replace(item, modifiers=tuple(each for each in item.modifiers if each is not bonus.modifier))
    holding = {
        key: [item if each is bonus.source else each.item for each in items] for key, items in character.items.items()
    }
    figures = CharacterFigures(character.character, Problems(), holding=holding)
    holders = figures.items[bonus.modifier.list_id] if bonus.modifier.list_id else (figures,)
    return [_size(holder.get(bonus.modifier.target).value) for holder in holders]


def _size(value: Value) -> Number:
    if isinstance(value, Dice):
        return average(value)
    return value if isinstance(value, int | Fraction) else 0


def _without_the_bonus(amount: Location, typed_in: ListEntry, fields: Plain) -> Plain:
    """An entry that takes its modifiers from the library gets its own copy of the rest."""
    keys = next(keys for keys, node in walk(typed_in.body) if isinstance(node, Scalar) and node.where == amount)
    way_to_modifier = keys[1:-1] if folded(keys)[-1] == "add" else keys[1:]
    modifiers = (by_folded_key(as_plain(typed_in.body)) | by_folded_key(fields))["modifiers"]
    return with_key(fields, "modifiers", (way_to_modifier and _without(way_to_modifier, modifiers)) or [])


def _without(keys: Keys, value: Any) -> Any:
    """Whatever this leaves empty goes too."""
    rest = value.copy()
    rest[keys[0]] = _without(keys[1:], value[keys[0]]) if keys[1:] else None
    if not rest[keys[0]]:
        del rest[keys[0]]
    return rest


def _replacing(name: str, fields: Plain) -> Plain:
    others = fields.get("replaces")
    return with_key(fields, "replaces", [*(others if isinstance(others, list) else [others]), name] if others else name)
