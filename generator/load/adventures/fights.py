"""A section's fights: those that its fences state, or else the one that its words describe."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, count

from generator.core import limits
from generator.core.problems import refusal
from generator.load.adventures.creatures import AdventureCast
from generator.load.adventures.section_foes import SectionFoes
from generator.load.adventures.tracker import CREATURES, TrackerReader
from generator.load.encounters.encounter import encounter_in
from generator.load.keys.encounters import EncounterKeys
from generator.load.markdown.fences import parse_fence
from generator.load.yaml.form import Form
from generator.load.yaml.nodes import Mapping, plain
from generator.model.adventure import Section
from generator.model.character import Character
from generator.model.encounter import FOES, Encounter, RosterEntry
from generator.model.settings import Settings
from generator.model.written import Box, Fence, FightHere, Part, Prose, Run, with_parts_changed, within
from generator.text.names import in_words

_FENCES = ("encounter", "encounter-table")


def _is_a_fight(part: Part) -> bool:
    return isinstance(part, Fence) and part.language.lower() in _FENCES


class FightFinder:
    def __init__(self, adventure_id: str, name: str, public_name: str, cast: AdventureCast, settings: Settings) -> None:
        self.adventure_id, self.adventure_name, self.public_name = adventure_id, name, public_name
        self.cast, self.settings = cast, settings
        self.campaign, self.game = cast.campaign, cast.library.game
        self.glossaries = self.campaign.glossaries(self.game, self.game.layout.foes_page)
        self.encounters: dict[str, Encounter] = {}
        self.named: dict[str, Character] = {}

    def with_its_fights(self, section: Section) -> Section:
        foes = SectionFoes(section, self.cast)
        self.named |= foes.named
        section = replace(section, named=tuple(foes.named), unmatched=foes.unmatched())
        counted = [] if any(map(_is_a_fight, within(section.parts))) else foes.counted()
        parts = list(foes.pointing_to_stat_blocks({creature.name for creature, _ in counted}).parts)
        if counted:
            where = parts[foes.place_of_the_fight - 1].where
            entries = tuple(RosterEntry(each.id, where, FOES, each, count=dice) for each, dice in counted)
            encounter = replace(self._blank(section), where=where, others=entries)
            fight = self._kept(encounter, foes.left_out_of_the_fight())
            parts.insert(foes.place_of_the_fight, replace(fight, changed_figures=foes.changed_figures()))
        return replace(section, parts=tuple(each for part in parts for each in self._with_fences_read(part, section)))

    def _blank(self, section: Section) -> Encounter:
        """A section's first fight has its key for an id."""
        first = f"{self.adventure_id}/{section.key}"
        ids = chain([first], (f"{first}+{number}" for number in count(1)))
        return Encounter(
            id=next(each for each in ids if each not in self.encounters),
            name=section.name or self.adventure_name,
            public_name=self.public_name,  # a heading may give away what lies in wait
            where=section.where,
            game=self.game,
            settings=self.settings,
            glossaries=self.glossaries,
            is_in_a_book=True,
        )

    def _kept(self, encounter: Encounter, left_out: Iterable[Run]) -> FightHere:
        """A fight stays in its box unless it has a map, or asks for its sheet."""
        if len(self.encounters) == limits.ADVENTURE_FIGHTS:
            most = f"the limit is {limits.ADVENTURE_FIGHTS:,}, so divide it into several"
            raise refusal(f"this adventure has too many fights; {most}", encounter.where)
        if encounter.settings.sheet == "auto" and not encounter.map:
            encounter = replace(encounter, settings=replace(encounter.settings, sheet="brief"))
        self.encounters[encounter.id] = encounter
        return FightHere(encounter.id, encounter.where, tuple(left_out))

    def _with_fences_read(self, top: Part, section: Section) -> list[Part]:
        """A fight that is fenced in a box follows it, since it has a box of its own."""
        fences = [part for part in within([top]) if isinstance(part, Fence) and _is_a_fight(part)]
        kept = with_parts_changed([top], lambda part: [] if _is_a_fight(part) else [part]) if fences else [top]
        fights = (each for fence in fences for one in _one_by_one(fence) for each in self._stated(one, section))
        return [*(part for part in kept if not isinstance(part, Box) or part.title or part.parts), *fights]

    def _stated(self, fence: Fence, section: Section) -> list[Part]:
        problems = self.campaign.problems
        if not (node := parse_fence(fence.lines, fence.where, problems)):
            return []
        tracker = TrackerReader(self.cast)
        if isinstance(node, Mapping) and CREATURES in node.pairs:
            node = tracker.in_our_keys(node)
            if not node.pairs.keys() & {EncounterKeys.foes.name, EncounterKeys.allies.name}:
                return _in_words(node, tracker.unknown, fence)
        form = Form(node, problems, "an encounter")
        encounter = encounter_in(form, self._blank(section), self.campaign, self.cast)
        if encounter and (encounter.variants or encounter.from_a_room):
            advice = "for variants, or a map from a room, give it a file of its own in encounters/"
            problems.error(form.where, f"an adventure's fight has one version and its own map; {advice}")
        if encounter and encounter.cleared:
            advice = f"add {self.adventure_id}#{section.name} under cleared in campaign.yaml instead"
            problems.error(form.where, f"an adventure's fight is cleared with its section; {advice}")
        return [self._kept(encounter, map(Run, tracker.unknown))] if encounter and not form.failed else []


def _in_words(fight: Mapping, creatures: Sequence[str], fence: Fence) -> list[Part]:
    """For one that has nobody with figures."""
    name, notes = (plain(fight.pairs[key][1]) if key in fight.pairs else "" for key in ("name", "notes"))
    lines = (Prose((Run(line),), fence.where) for line in (in_words(creatures), notes) if line)
    return [Box("note", (Run(str(name)),) if name else (), tuple(lines), fence.where)] if name or creatures else []


def _one_by_one(fence: Fence) -> Iterator[Fence]:
    """One fence may hold several, with --- between."""
    start = 0
    for end, line in enumerate((*fence.lines, "---")):
        if line.strip() == "---":
            if "".join(fence.lines[start:end]).strip():
                yield Fence(fence.language, fence.lines[start:end], replace(fence.where, line=fence.where.line + start))
            start = end + 1
