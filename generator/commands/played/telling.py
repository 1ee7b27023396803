"""Saying what has changed of a player."""

from collections.abc import Iterator
from dataclasses import replace

from generator.core.problems import Problems
from generator.formula.values import shown
from generator.play.between_nights.standing import (
    DAMAGE,
    health_now,
    level_earned,
    rows_of_boxes,
    to_choose,
    ways_to_level,
)
from generator.play.figures.character import CharacterFigures, at_rest
from generator.text.names import in_words


def what_changed(before: CharacterFigures, after: CharacterFigures) -> list[str]:
    changes = [*_fields(before, after), *_health(before, after), *_boxes(before, after)]
    had, has = ([each.name_and_number for each in player.conditions] for player in (before, after))
    if had != has:
        changes.append(f"conditions {in_words(has) if has else 'none'}")
    return changes


def _fields(before: CharacterFigures, after: CharacterFigures) -> Iterator[str]:
    for key, definition in after.schema.definitions.items():
        was, now = (shown(player.get(key).value) if key in player.entered else "none" for player in (before, after))
        if was != now and key != DAMAGE:
            yield f"{definition.label} {was} → {now}"


def _health(before: CharacterFigures, after: CharacterFigures) -> Iterator[str]:
    was, now = health_now(before), health_now(after)
    if was and now and was != now:
        yield f"{now.label} {was.shown} → {now.shown}" + (f" of {now.most}" if now.most else "")


def _boxes(before: CharacterFigures, after: CharacterFigures) -> Iterator[str]:
    earlier = rows_of_boxes(before)
    for identifier, row in rows_of_boxes(after).items():
        if identifier in earlier and earlier[identifier].marked != row.marked:
            left = f"{row.size - row.marked} left of {row.size}"
            yield f"{row.label} {row.box_names[row.marked - 1] if row.box_names and row.marked else left}"


def level_on_offer(player: CharacterFigures) -> list[str]:
    if not (level := level_earned(player)):
        return []
    choices = {name: words for name, raised in ways_to_level(player).items() if (words := to_choose(player, raised))}
    offers = (f" As a {name}, the next level brings a choice of {words}." for name, words in choices.items())
    return [f"{player.name} has earned level {level}.{''.join(offers)}"]


def left_as_written(before: CharacterFigures, after: CharacterFigures) -> list[str]:
    """A figure that the file states does not follow a new level, though the rules' own would."""
    stated = [key for key in after.entered if after.schema.definitions[key].formula]
    remarks = []
    for key in stated:
        was, now = (_by_the_rules(player, key) for player in (before, after))
        if was != now:
            label = after.schema.definitions[key].label
            remarks.append(
                f"{after.name}'s file states {label}, so change it there. By the rules, {was} becomes {now}."
            )
    return remarks


def _by_the_rules(player: CharacterFigures, key: str) -> str:
    entered = {other: entry for other, entry in player.entered.items() if other != key}
    return shown(at_rest(replace(player.character, entered=entered), Problems()).get(key).value)
