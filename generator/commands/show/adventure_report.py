"""An adventure as the plain data that `gmfolio show` prints."""

from collections import Counter

from generator.commands.show.fight_report import FightReporter, Report, sheet_report
from generator.core.version import JSON_FORMAT
from generator.model.adventure import Section
from generator.model.encounter import PARTY
from generator.play.adventure import RolledAdventure


def adventure_report(rolled: RolledAdventure, of_a_fight: FightReporter) -> Report:
    adventure = rolled.adventure
    return {
        **what_was_found(rolled),
        "game": adventure.game.id,
        "seed": adventure.settings.seed,
        "creatures": [sheet_report(rolled.creatures[name]) for name in adventure.own_creatures],
        "encounters": [of_a_fight(fight) for fight in rolled.fights.values()],
    }


def what_was_found(rolled: RolledAdventure) -> Report:
    """What stands before the first heading is listed, under the adventure's name, only if it names someone."""
    adventure = rolled.adventure
    sections = [
        {"title": section.name or adventure.name, "level": section.level or 1, "foes": _foes(section, rolled)}
        for section in adventure.sections
        if section.level or section.named or section.fights
    ]
    unmatched = [
        {"name": name.text, "section": section.name, "file": name.where.source.name, "line": name.where.line}
        for section in adventure.sections
        for name in section.unmatched
    ]
    head = {"format": JSON_FORMAT, "kind": "adventure", "id": adventure.id, "name": adventure.name}
    return head | {"sections": sections, "stat_blocks": list(adventure.own_creatures), "unmatched": unmatched}


def _foes(section: Section, rolled: RolledAdventure) -> list[Report]:
    """Dice have been rolled. One who is named, but is in none of its fights, has no count."""
    combatants = (each for here in section.fights for each in rolled.fights[here.id].combatants)
    counts = Counter(each.character.name for each in combatants if each.team != PARTY)
    return [{"name": name, "count": counts.get(name)} for name in dict.fromkeys((*section.named, *counts))]
