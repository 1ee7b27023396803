"""Finding the figures that the two formats disagree on, by working each character out both ways."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from generator.core.problems import Location, Problems, collecting
from generator.formula.arithmetic import same
from generator.formula.figure import Missing, Value
from generator.formula.values import shown
from generator.load.any_file import read_model
from generator.load.campaign.campaign import Campaign
from generator.load.nights.session import campaign_tables
from generator.model.character import Character, Item
from generator.play.figures.character import at_rest
from generator.upgrade.characters.gathering import games_in_use
from generator.upgrade.games.percentages import percentages
from generator.upgrade.old_folder import OldFolder
from generator.upgrade.opening import report_difference, report_differences
from generator.upgrade.rewrites import Rewrite, rewritten_files

Identity = tuple[Path, str, int]  # a character's file and name, and which of that name it is there


class _Compared(NamedTuple):
    value: Value
    is_worked_out: bool


def differs_in_format_1(campaign: Campaign, paths: Iterable[Path]) -> bool:
    """Reports each difference in what has been read from these files."""
    folder, errors_before = campaign.folder, campaign.problems.errors_seen
    if not isinstance(folder, OldFolder) or campaign.broken or not any(folder.old_files()):
        return False
    with collecting(campaign.problems):
        rewrites = list(percentages(campaign, folder))
        for characters in games_in_use(campaign, folder):
            rewrites += (*characters.by_their_entries(), *characters.by_their_figures())
        report_differences(folder, rewrites)
        _report_figures(campaign, folder, paths, [rewrite for rewrite in rewrites if not rewrite.difference])
    return campaign.problems.errors_seen > errors_before


def _report_figures(campaign: Campaign, folder: OldFolder, paths: Iterable[Path], rewrites: list[Rewrite]) -> None:
    at_place: dict[Location, list[Rewrite]] = {}
    for rewrite in rewrites:
        for place in rewrite.places:
            at_place.setdefault(place, []).append(rewrite)
    characters = _by_identity(campaign)
    affecting = {
        identity: dict.fromkeys(rewrite for place in _places_of(character) for rewrite in at_place.get(place, ()))
        for identity, character in characters.items()
    }
    if not any(affecting.values()):
        return
    as_they_were, reported = _read_again(campaign, folder, paths, rewrites), set()
    for identity in (each for each in characters if affecting[each] and each in as_they_were):
        new, old = characters[identity], replace(characters[identity], items=as_they_were[identity].items)
        differences = _differences(old, new)
        for rewrite in affecting[identity] if differences else ():
            touched = _differences(_with_items_of(old, new, rewrite.places), new)
            figure = next((name for name in differences if name in touched), None)
            if figure and rewrite.where not in reported:
                reported.add(rewrite.where)
                was, now = differences[figure]
                difference = f"{new.name}'s {figure} is {was} in format 1, and {now} in format 2"
                report_difference(folder, rewrite.where, difference)


def _by_identity(campaign: Campaign) -> dict[Identity, Character]:
    """Lines move when a file is rewritten, but their order does not."""
    seen: Counter[tuple[Path, str]] = Counter()
    characters = {}
    for where in sorted(campaign.everyone, key=lambda each: (each.line, each.column)):
        key = where.source.path, campaign.everyone[where].name
        seen[key] += 1
        characters[(*key, seen[key])] = campaign.everyone[where]
    return characters


def _read_again(
    campaign: Campaign, folder: OldFolder, paths: Iterable[Path], rewrites: list[Rewrite]
) -> dict[Identity, Character]:
    files = rewritten_files(folder, rewrites)
    is_a_game_changed = any(path in files for game in campaign.loaded_games for path in game.paths)
    old = Campaign(folder.as_if(files), games=None if is_a_game_changed else campaign.loaded_games)
    for path in paths:
        with collecting(old.problems):
            read_model(old, path)
    campaign_tables(old)
    return _by_identity(old)


def _places_of(character: Character) -> Iterator[Location]:
    return (place for items in character.items.values() for item in items for place in _places_in(item))


def _places_in(item: Item) -> Iterator[Location]:
    yield item.where
    yield from (entry.where for entry in item.entered.values())
    yield from (modifier.amount.where for modifier in item.modifiers)
    yield from (place for grant in item.grants for place in _places_in(grant.item))


def _with_items_of(old: Character, new: Character, places: frozenset[Location]) -> Character:
    """The new reading, but for the items that were typed at these places."""
    items = {
        key: tuple(
            item if places.isdisjoint(_places_in(item)) else as_it_was
            for item, as_it_was in zip(new.items[key], old.items[key], strict=False)
        )
        for key in new.items
    }
    return replace(new, items=items)


def _differences(old: Character, new: Character) -> dict[str, tuple[str, str]]:
    """Both values of each figure that differs. What is worked out comes first, as it says the most."""
    before, after = _figures(old), _figures(new)
    names = [name for name in before if name in after and not _is_as_good(before[name].value, after[name].value)]
    names.sort(key=lambda name: (not before[name].is_worked_out, isinstance(before[name].value, Missing)))
    return {name: (shown(before[name].value), shown(after[name].value)) for name in names}


def _is_as_good(old: Value, new: Value) -> bool:
    """Words where there were none, such as a weapon's type of damage, change no figure."""
    if isinstance(old, Missing) or isinstance(new, Missing):
        return old is new or isinstance(new, str | tuple)
    return old == new or same(old, new)


def _figures(character: Character) -> dict[str, _Compared]:
    figures = at_rest(character, Problems())
    values: dict[str, _Compared] = {}
    for holder in figures.with_items():
        for key, definition in holder.schema.definitions.items():
            is_printed = definition.ticks or not (definition.hidden or definition.takes)
            if is_printed and definition.type not in ("flag", "prose", "template"):
                name = definition.id if holder is figures else f"{holder.name} {definition.id}"
                while name in values:
                    name = f"other {name}"
                values[name] = _Compared(holder.get(key).value, definition.formula is not None)
    return values
