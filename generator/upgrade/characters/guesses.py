"""What a bundled game took for granted about a character in format 1, which a file must now say."""

from collections.abc import Iterator
from functools import partial

from generator.dice.notation import may_have_a_number
from generator.editing.plain import Plain
from generator.formula.syntax import parse_formula
from generator.formula.values import shown
from generator.load.yaml.nodes import Mapping
from generator.play.figures.character import CharacterFigures
from generator.text.names import fold, in_words
from generator.upgrade.characters.entries import ListEntry
from generator.upgrade.old_folder import OldFolder, value_of
from generator.upgrade.rewrites import Rewrite, walk, with_key


def numbers_in_dice(rule: Plain, entries: list[ListEntry]) -> Iterator[Rewrite]:
    """Format 1 added to dice whether or not they had a number of their own."""
    for entry in entries:
        if entry.item_list.id != rule["list"] or entry.has(rule["add"]):
            continue
        typed = (text for text in map(entry.text, rule["fields"]) if fold(text) not in ("", "none", "null", "~"))
        if any(map(may_have_a_number, typed)):
            yield entry.adding(rule["add"], True, "yes", rule["because"])


def granted_by_words(rule: Plain, entries: list[ListEntry]) -> Iterator[Rewrite]:
    """A text that is one name and no more still grants it."""
    for entry in entries:
        is_that_entry = fold(entry.text("use") or entry.name) == fold(rule["entry"])
        if not is_that_entry or entry.has("grants") or entry.has("modifiers"):
            continue
        text = entry.text("text").casefold()
        names = [name for name, words in rule["words"].items() if any(word in text for word in words)]
        if names and [fold(text)] != list(map(fold, names)):
            change = partial(with_key, key="grants", value={rule["list"]: names})
            yield entry.rewrite(change, f"now grants {in_words(names)} by name")


def assumed_of_items(rule: Plain, characters: list[CharacterFigures], entries: list[ListEntry]) -> Iterator[Rewrite]:
    items = (item for character in characters for item in character.items.get(rule["list"], ()))
    found = {(each.where, fold(each.name)) for each in items if each.holds(parse_formula(rule["when"], each.where))}
    for entry in entries:
        if (entry.where, fold(entry.name)) in found:
            yield entry.adding(rule["add"], True, "yes", rule["because"])


def left_out(rule: Plain, figures: CharacterFigures, folder: OldFolder) -> Iterator[Rewrite]:
    where, flag = figures.character.where, rule["turn_off"]
    if not folder.is_old(where.source.path) or fold(flag) in figures.entered:
        return
    if not figures.holds(parse_formula(rule["when"], where)):
        return
    number = shown(figures.get(fold(rule["figure"])).value)
    difference = f"{figures.name} gets no {rule['called']} in format 1, and {number} in format 2"
    summary = f"{figures.name}: added {flag}: no, so that they get no {rule['called']}"
    for keys, node in walk(folder.typed(where.source.path)):
        if isinstance(node, Mapping) and node.where == where:
            typed = next(filter(None, (value_of(node, key) for key in rule["typed_under"])), node)
            yield Rewrite(typed.where, keys, partial(with_key, key=flag, value=False), summary, difference)
