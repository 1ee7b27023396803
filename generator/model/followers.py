"""Telling players from their forms and companions, wherever a file lists them together."""

from collections.abc import Sequence
from dataclasses import replace

from generator.model.character import Character
from generator.model.encounter import ALLIES, PARTY, RosterEntry


def players_among(characters: Sequence[Character]) -> tuple[Character, ...]:
    return tuple(each for each in characters if not any(owner.is_followed_by(each) for owner in characters))


def players_entries(party: Sequence[RosterEntry]) -> tuple[RosterEntry, ...]:
    return tuple(entry for entry in party if not _owner_of(entry, party))


def as_allies(party: Sequence[RosterEntry], allies: Sequence[RosterEntry]) -> tuple[RosterEntry, ...]:
    """The followers that are listed in the party, and then the allies, each with its owner if it has one."""
    entries = [
        replace(entry, owner=owner, player=False, side=followers_side(entry.side))
        for entry in party
        if (owner := _owner_of(entry, party))
    ]
    for entry in allies:
        owner = _owner_of(entry, party)
        entries.append(replace(entry, owner=owner, side=followers_side(entry.side)) if owner else entry)
    return tuple(entries)


def followers_side(owners_side: str) -> str:
    """The party is for players alone."""
    return ALLIES if owners_side == PARTY else owners_side


def _owner_of(entry: RosterEntry, party: Sequence[RosterEntry]) -> str:
    owners = (each.character for each in party if each.character)
    return next((owner.name for owner in owners if entry.character and owner.is_followed_by(entry.character)), "")
