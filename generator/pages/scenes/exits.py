"""Where a room's doors, passages and stairs lead, in words."""

from collections.abc import Mapping
from itertools import groupby

from generator.document.spans import Rich, joined, small
from generator.pages.wording.messages import sentence
from generator.play.maps.exits import Exit
from generator.play.scenes.scene import RolledRoom
from generator.text.words import listing, say


def exits_of(room: RolledRoom, labels: Mapping[int, str]) -> Rich:
    """A secret door is something to find, so it is not in small print."""
    usual, secret = [], []
    for way, alike in groupby(room.exits, lambda each: each.way):
        leads = [_lead(each, labels) for each in alike]
        if way == "secret_door":
            secret.append(sentence("exit.secret_door", count=len(leads), leads=", ".join(leads)))
        else:
            usual.append(small(say(f"exit.{way}", count=len(leads), leads=", ".join(leads))))
    if room.stairs:
        usual.append(small(say("exit.stairs", squares=listing([str(square) for square in room.stairs]))))
    return joined(" ", (*secret, *usual))


def _lead(each: Exit, labels: Mapping[int, str]) -> str:
    lead = say(f"exit.{each.direction}")
    if each.leads_outside:
        return say("exit.outside", direction=lead)
    if each.to:
        lead = say("exit.to", direction=lead, rooms=listing([labels[number] for number in each.to]))
    if each.secretly_to:
        return say("exit.secretly_to", lead=lead, rooms=listing([labels[number] for number in each.secretly_to]))
    return lead
