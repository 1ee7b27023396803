"""The parts of an adventure that a night names, as in barrow#The Dig."""

from collections.abc import Iterable, Sequence, Set
from dataclasses import replace

from generator.core.problems import Named, Problems
from generator.load.markdown.addresses import squashed
from generator.model.adventure import Adventure, Section, headed_by
from generator.model.written import within, words_in
from generator.text.names import in_words, unknown


def excerpt(adventure: Adventure, headings: Sequence[Named], cleared: Set[int], problems: Problems) -> Adventure:
    """Each section brings those that it heads. An empty heading stands for the whole.

    `cleared` are places among its sections.
    """
    places = [place for heading in headings if heading.text for place in places_of(heading, adventure, problems)]
    is_whole = not all(heading.text for heading in headings)
    if is_whole and not cleared:
        return adventure
    sections = _as_they_stand(adventure, range(len(adventure.sections)) if is_whole else dict.fromkeys(places), cleared)
    encounters = {fight.id: adventure.encounters[fight.id] for section in sections for fight in section.fights}
    runs = (run for section in sections for part in within(section.parts) for words in words_in(part) for run in words)
    beside = (run for section in sections for fight in section.fights for run in fight.left_out)
    named = {*(run.to_creature for run in (*runs, *beside)), *(name for section in sections for name in section.named)}
    return replace(
        adventure,
        sections=sections,
        encounters=encounters,
        creatures={name: creature for name, creature in adventure.creatures.items() if name in named},
        own_creatures=tuple(name for name in adventure.own_creatures if name in named),
        is_whole=is_whole,
    )


def _as_they_stand(adventure: Adventure, places: Iterable[int], cleared: Set[int]) -> tuple[Section, ...]:
    """A cleared section keeps its title, and stands for the cleared ones that it heads."""
    sections: list[Section] = []
    for place in places:
        section = adventure.sections[place]
        if place not in cleared:
            sections.append(section)
        elif not (sections and sections[-1].cleared and 0 < sections[-1].level < section.level):
            sections.append(replace(section, parts=(), named=(), cleared=True))
    return tuple(sections)


def places_of(heading: Named, adventure: Adventure, problems: Problems) -> range:
    """`Chapter#Room` tells one of several that have the same heading."""
    sections = adventure.sections
    places = range(len(sections))
    for name in heading.text.split("#"):
        exact = [place for place in places if squashed(sections[place].name) == squashed(name)]
        found = exact or [place for place in places if squashed(name) in map(squashed, _short_names(sections[place]))]
        if not found:
            known = (sections[place].name for place in places if sections[place].level)
            problems.error(heading.where, unknown(f"heading of {adventure.name}", name, known))
            return range(0)
        if len(found) > 1:
            lines = in_words([str(sections[place].where) for place in found[:3]])
            advice = f"put the heading that it is under first, as in {adventure.id}#Chapter 2#{name}"
            problems.error(heading.where, f'there are headings "{name}" at {lines}; {advice}')
            return range(0)
        places = headed_by(found[0], sections)
    return places


def _short_names(section: Section) -> tuple[str, ...]:
    return tuple(filter(None, (*(section.area or ()), *(section.kicker or ()), *section.names)))
