"""The parts of an adventure that campaign.yaml says are cleared."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from generator.core.problems import Named, Problems
from generator.load.adventures.excerpts import places_of
from generator.load.campaign.campaign import Campaign
from generator.model.adventure import Adventure, headed_by, stages_of


def places_cleared_by(heading: Named, adventure: Adventure, problems: Problems) -> Sequence[int]:
    """All that it heads, unless it is a keyed area or has a fight."""
    places = places_of(heading, adventure, problems)
    return stages_of(adventure.sections).get(places[0], places) if places else ()


def cleared_in(adventure: Adventure, path: Path, campaign: Campaign) -> set[int]:
    """A heading may have been reworded since, which must not stop a build."""
    places, problems = set[int](), Problems()
    for entry in campaign.cleared:
        name, _, heading = entry.text.partition("#")
        if heading and campaign.index.adventure_called(name.strip()) == path:
            places.update(places_cleared_by(Named(heading.strip(), entry.where), adventure, problems))
    campaign.problems.add(*(replace(problem, severity="warning") for problem in problems))
    return places


def heading_for(place: int, adventure: Adventure) -> str:
    """The shortest that means just this section, as in Loft or Chapter 2#Loft. Empty if none does."""
    sections = adventure.sections
    if not sections[place].level:
        return ""
    above = [first for first in range(place) if sections[first].level and place in headed_by(first, sections)]
    for start in reversed(range(len(above) + 1)):
        heading = "#".join(sections[each].name.replace("#", "") for each in (*above[start:], place))
        if places_of(Named(heading, adventure.where), adventure, Problems())[:1] == range(place, place + 1):
            return heading
    return ""
