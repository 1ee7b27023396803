"""Each attack in a fight against each enemy."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.document.blocks import Block, Ladder, Paragraph, Row, Table
from generator.document.spans import Rich, bold, joined, plain
from generator.model.encounter import PARTY
from generator.pages.figures.phrases import Context
from generator.pages.sections.attacks import attacks_of
from generator.pages.sections.by_distance import by_distance
from generator.pages.wording.messages import sentence
from generator.pages.wording.names import Names, short_names
from generator.pages.wording.terms import roll_call, side_name
from generator.play.combatants.combatant import Combatant
from generator.play.fights.ranges import Ranges
from generator.rules.sections import MatchupsSection
from generator.text.names import label_for
from generator.text.words import say

Kind = Sequence[Combatant]  # those who share a stat block


class _RowOrColumn(NamedTuple):
    label: Rich
    cells: tuple[Rich, ...]


def matchups_blocks(section: MatchupsSection, context: Context) -> list[Block]:
    """Copies that fare alike share a row or a column."""
    if not context.ranges:
        return []
    names = short_names(each for kind in context.rivals for each in kind)
    teams = _attacking_teams(section, context.rivals, context.ranges, names)
    blocks: list[Block] = []
    if section.columns:
        blocks += by_distance(section, context, names)
    elif not section.in_lines:
        for team, enemies, rows in teams:
            blocks += _table(team, enemies, rows, names, attacks_down=section.foes_only or context.compact)
    elif lines_of_each_team := tuple(_lines(team, enemies, rows, names) for team, enemies, rows in teams):
        if context.compact:
            blocks += map(Paragraph, lines_of_each_team)
        else:
            blocks.append(Table((), (Row(lines_of_each_team),), "lists", key_columns=0))
    note = context.fill(section.note)
    return [*blocks, Paragraph(note)] if blocks and note else blocks


def _attacking_teams(
    section: MatchupsSection, rivals: Sequence[Kind], ranges: Ranges, names: Names
) -> Iterator[tuple[str, list[Kind], list[_RowOrColumn]]]:
    """Those that have both attacks and enemies."""
    for team in dict.fromkeys(kind[0].team for kind in rivals):
        if not section.takes_in(team == PARTY):
            continue
        attackers = [kind for kind in rivals if kind[0].team == team]
        enemies = [kind for kind in rivals if kind[0].team != team]
        kinds_named = Counter(kind[0].character.name for kind in attackers)
        rows: list[_RowOrColumn] = []
        for kind in attackers:
            rows += _rows(section, kind, enemies, ranges, names, shares_name=kinds_named[kind[0].character.name] > 1)
        if rows and enemies:
            yield team, enemies, rows


def _lines(team: str, enemies: Sequence[Kind], rows: Sequence[_RowOrColumn], names: Names) -> Rich:
    targets = [target for kind in enemies for target in kind]
    lines = joined("\n", (_line(row, targets, names) for row in rows if any(row.cells)))
    return lines or plain(label_for(say("fight.no_attacks", side=side_name(team))))


def _table(
    team: str, enemies: Sequence[Kind], rows: Sequence[_RowOrColumn], names: Names, attacks_down: bool
) -> list[Block]:
    """One team's attacks along one side, and its enemies along the other."""
    columns = _columns(enemies, rows, names)
    if attacks_down and columns:
        cells = zip((row.label for row in rows), *(column.cells for column in columns), strict=True)
        return [Table(((), *(column.label for column in columns)), tuple(map(Row, cells)))]
    corner = plain(label_for(say("fight.attacking", side=side_name(team))))
    labels = (corner, *(row.label for row in rows))
    return [Ladder(labels, tuple((column.label, *column.cells) for column in columns))] if columns else []


def _line(row: _RowOrColumn, targets: Sequence[Combatant], names: Names) -> Rich:
    """Those with an empty cell go unnamed."""
    targets_by_cell: dict[Rich, list[Combatant]] = {}
    for target, cell in zip(targets, row.cells, strict=True):
        if cell:
            targets_by_cell.setdefault(cell, []).append(target)
    parts = []
    for cell, alike in targets_by_cell.items():
        whom = say("fight.every_enemy") if len(alike) == len(targets) > 1 else roll_call(alike, names)
        parts.append(sentence("fight.targets", names=whom, result=cell))
    return sentence("fight.attack", attack=row.label, targets=joined("; ", parts))


def _rows(
    section: MatchupsSection, kind: Kind, enemies: Sequence[Kind], ranges: Ranges, names: Names, shares_name: bool
) -> list[_RowOrColumn]:
    """With a cell for each enemy, copies and all."""
    labels: dict[tuple[_RowOrColumn, int], list[Rich]] = {}
    targets = [(target, enemy[0].figures) for enemy in enemies for target in enemy]
    for number, attack in enumerate(attacks_of(kind[0].figures, section, ranges)):
        cells = {each: tuple(attack.cell(each, target, figures) for target, figures in targets) for each in kind}
        for group in _named_groups(cells, names, shares_name):
            labels.setdefault((group, 0 if section.joined else number), []).append(attack.label)
    return [
        _RowOrColumn(joined(" ", (group.label, joined(section.joined, dict.fromkeys(attacks)))), group.cells)
        for (group, _), attacks in labels.items()
    ]


def _columns(enemies: Sequence[Kind], rows: Sequence[_RowOrColumn], names: Names) -> list[_RowOrColumn]:
    places = {target: place for place, target in enumerate(target for kind in enemies for target in kind)}
    columns = []
    for kind in enemies:
        columns += _named_groups({target: tuple(row.cells[places[target]] for row in rows) for target in kind}, names)
    return [column for column in columns if any(column.cells)]


def _named_groups(
    cells: dict[Combatant, tuple[Rich, ...]], names: Names, shares_name: bool = False
) -> list[_RowOrColumn]:
    """Copies need their letters only if they do not all fare alike, or another kind has their name."""
    groups: dict[tuple[Rich, ...], list[Combatant]] = {}
    for combatant, own in cells.items():
        groups.setdefault(own, []).append(combatant)
    if len(groups) == 1 and not shares_name:
        return [_RowOrColumn(bold(names[copies[0].character.name]), alike) for alike, copies in groups.items()]
    return [_RowOrColumn(bold(roll_call(copies, names)), alike) for alike, copies in groups.items()]
