"""What a forecast does not count, and how much of a side that is."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from generator.play.forecast.abilities.profile import Profile
from generator.play.forecast.abilities.working import NotKnown
from generator.text.words import say


class LeftOut(NamedTuple):
    name: str
    weight: float


def left_out_of(profile: Profile) -> list[LeftOut]:
    found = list(_by_the_rules(profile))
    if not profile.repertoire.attacks and not any(each.weight for each in found):
        found.append(LeftOut(say("forecast.no_attack", name=profile.figures.name), 0))
    return found


def _by_the_rules(profile: Profile) -> Iterator[LeftOut]:
    repertoire = profile.repertoire
    for rule in profile.combat.left_out:
        for working in repertoire.working.each(rule.each, rule.when):
            if rule.say or working.figures not in repertoire.counted:
                name = next(iter(working.words(rule.say)), working.figures.name)
                with suppress(NotKnown):
                    yield LeftOut(name, float(working.number(rule.weight)))


def is_mostly_left_out(side: Sequence[tuple[Profile, Sequence[LeftOut]]]) -> bool:
    """Each member counts for as much as its health."""
    missed = sum(profile.health * _share_left_out(profile, left_out) for profile, left_out in side)
    return missed > sum(profile.health for profile, _ in side) / 2


def _share_left_out(profile: Profile, left_out: Sequence[LeftOut]) -> float:
    weight = sum(each.weight for each in left_out)
    return weight / (weight + len(profile.repertoire.counted)) if profile.repertoire.attacks else 1
