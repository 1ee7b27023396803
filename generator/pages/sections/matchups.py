"""Each attack in a fight against each enemy."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from generator.core.problems import BadValue
from generator.document.blocks import Block, Ladder, Paragraph, Row, Table
from generator.document.spans import Rich, bold, joined, plain
from generator.formula.figure import NONE, Figure, Missing, Style, Value
from generator.formula.syntax import Formula
from generator.formula.values import as_number, shown
from generator.model.encounter import PARTY
from generator.pages.figures.phrases import Context
from generator.pages.wording.messages import sentence
from generator.pages.wording.terms import column_names, roll_call, side_name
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
    teams = _attacking_teams(section, context.rivals, context.ranges)
    blocks: list[Block] = []
    if not section.in_lines:
        for team, enemies, rows in teams:
            blocks += _table(team, enemies, rows, section)
    elif lines_of_each_team := tuple(_lines(team, enemies, rows) for team, enemies, rows in teams):
        blocks.append(Table((), (Row(lines_of_each_team),), "lists", key_columns=0))
    note = context.fill(section.note)
    return [*blocks, Paragraph(note)] if blocks and note else blocks


def _attacking_teams(
    section: MatchupsSection, rivals: Sequence[Kind], ranges: Ranges
) -> Iterator[tuple[str, list[Kind], list[_RowOrColumn]]]:
    """Those that have both attacks and enemies."""
    for team in dict.fromkeys(kind[0].team for kind in rivals):
        if section.foes_only and team == PARTY:
            continue
        attackers = [kind for kind in rivals if kind[0].team == team]
        enemies = [kind for kind in rivals if kind[0].team != team]
        names = Counter(kind[0].character.name for kind in attackers)
        rows: list[_RowOrColumn] = []
        for kind in attackers:
            rows += _rows(section, kind, enemies, ranges, shares_name=names[kind[0].character.name] > 1)
        if rows and enemies:
            yield team, enemies, rows


def _lines(team: str, enemies: Sequence[Kind], rows: Sequence[_RowOrColumn]) -> Rich:
    targets = [target for kind in enemies for target in kind]
    lines = joined("\n", (_line(row, targets) for row in rows if any(row.cells)))
    return lines or plain(label_for(say("fight.no_attacks", side=side_name(team))))


def _table(team: str, enemies: Sequence[Kind], rows: Sequence[_RowOrColumn], section: MatchupsSection) -> list[Block]:
    """One team's attacks down the side, and its enemies along the top."""
    columns = _columns(enemies, rows)
    if section.foes_only and columns:
        cells = zip((row.label for row in rows), *(column.cells for column in columns), strict=True)
        return [Table(((), *(column.label for column in columns)), tuple(map(Row, cells)))]
    corner = plain(label_for(say("fight.attacking", side=side_name(team))))
    labels = (corner, *(row.label for row in rows))
    return [Ladder(labels, tuple((column.label, *column.cells) for column in columns))] if columns else []


def _line(row: _RowOrColumn, targets: Sequence[Combatant]) -> Rich:
    """Those with an empty cell go unnamed."""
    targets_by_cell: dict[Rich, list[Combatant]] = {}
    for target, cell in zip(targets, row.cells, strict=True):
        if cell:
            targets_by_cell.setdefault(cell, []).append(target)
    parts = []
    for cell, alike in targets_by_cell.items():
        names = say("fight.every_enemy") if len(alike) == len(targets) > 1 else roll_call(alike)
        parts.append(sentence("fight.targets", names=names, result=cell))
    return sentence("fight.attack", attack=row.label, targets=joined("; ", parts))


def _rows(
    section: MatchupsSection, kind: Kind, enemies: Sequence[Kind], ranges: Ranges, shares_name: bool
) -> list[_RowOrColumn]:
    """With a cell for each enemy, copies and all."""
    context = Context(kind[0].figures)
    labels: dict[tuple[_RowOrColumn, int], list[Rich]] = {}
    if section.at_opening:
        context = context.having(mapped=Figure(ranges.board is not None))
    for number, attack in enumerate(context.repeated(section.each)):
        cell = _cell_writer(section, attack, ranges)
        cells = {each: tuple(cell(each, target, enemy[0]) for enemy in enemies for target in enemy) for each in kind}
        for group in _named_groups(cells, shares_name):
            labels.setdefault((group, 0 if section.joined else number), []).append(attack.fill(section.attack))
    return [
        _RowOrColumn(joined(" ", (group.label, joined(section.joined, dict.fromkeys(attacks)))), group.cells)
        for (group, _), attacks in labels.items()
    ]


def _columns(enemies: Sequence[Kind], rows: Sequence[_RowOrColumn]) -> list[_RowOrColumn]:
    places = {target: place for place, target in enumerate(target for kind in enemies for target in kind)}
    columns = []
    for kind, name in zip(enemies, column_names([kind[0] for kind in enemies], lettered=False), strict=True):
        groups = _named_groups({target: tuple(row.cells[places[target]] for row in rows) for target in kind})
        columns += [groups[0]._replace(label=bold(name))] if len(groups) == 1 else groups
    return [column for column in columns if any(column.cells)]


def _named_groups(cells: dict[Combatant, tuple[Rich, ...]], shares_name: bool = False) -> list[_RowOrColumn]:
    """Copies need their letters only if they do not all fare alike, or another kind has their name."""
    groups: dict[tuple[Rich, ...], list[Combatant]] = {}
    for combatant, own in cells.items():
        groups.setdefault(own, []).append(combatant)
    if len(groups) == 1 and not shares_name:
        return [_RowOrColumn(bold(copies[0].character.name), alike) for alike, copies in groups.items()]
    return [_RowOrColumn(bold(roll_call(copies)), alike) for alike, copies in groups.items()]


def _cell_writer(
    section: MatchupsSection, attack: Context, ranges: Ranges
) -> Callable[[Combatant, Combatant, Combatant], Rich]:
    """A function of the attacker, the target, and the first of the target's kind, whose figures stand for all."""
    range, move = _length(section.range, attack), _length(section.move, attack)
    style = Style(attack.owner.game.unit)

    @cache
    def written(kind: Combatant, distance: Value, approach: Value, sight: str) -> Rich:
        seen = {"target": Figure(kind.figures, kind.character.name)}
        if section.at_opening:
            seen["distance"] = Figure(distance, shown(distance), style=style)
        if section.range:
            seen["approach"] = Figure(approach, shown(approach), style=style)
        if section.with_sight:
            seen["sight"] = Figure(sight, sight)
        return attack.having(**seen).fill(section.cell)

    def cell(attacker: Combatant, target: Combatant, kind: Combatant) -> Rich:
        distance = ranges.distance(attacker, target) if section.at_opening else NONE
        sight = ranges.sight(attacker, target).value if section.with_sight else ""
        return written(kind, distance, ranges.approach(attacker, target, range, move), sight)

    return cell


def _length(formula: Formula | None, attack: Context) -> Value:
    if not formula:
        return NONE
    value = attack.figures.evaluate(formula, attack.variables).value
    try:
        return value if isinstance(value, Missing) else as_number(value)
    except BadValue as error:
        attack.figures.report(formula, str(error))
        return NONE
