"""The table of everyone in a fight, in order of turns."""

from collections.abc import Container

from generator.model.encounter import FOES
from generator.pages.blocks import Block, Heading, Row, Table
from generator.pages.phrases import BOLD, Context
from generator.pages.prose import prose
from generator.pages.spans import Rich, WriteIn, bold, joined, plain, small
from generator.pages.supplies import supplies
from generator.pages.tracks import track_ticks
from generator.pages.turns import turn_wording
from generator.pages.turns.wording import slot_names
from generator.pages.wording import sentence, side_name, standing
from generator.play.combatant import Combatant
from generator.play.fight import Fight
from generator.play.tracks import health_of
from generator.play.turns.slots import Slot
from generator.words import say

_WHO_COLUMN = 1


def roster(fight: Fight, sharing_stat_blocks: Container[Combatant]) -> list[Block]:
    game, order = fight.game, fight.turns.orders[0]
    wording = turn_wording(game.initiative)
    headers = (
        (),
        plain(say("roster.who")),
        plain(game.initiative.label),
        *(Context(fight.rules).fill(header) for header, _ in game.layout.roster),
        plain(game.health.label if game.health else ""),
        (),
        plain(say("roster.supplies")),
        plain(say("roster.conditions")),
    )
    rows = []
    for slot, place in zip(order, wording.places(order), strict=True):
        for member in slot.members:
            cells = (
                small(say("roster.shares_turn")) if place and member is not slot.leader else place,
                _who(member, fight),
                wording.roster_cell(slot, member),
                *(Context(member.figures).fill(cell) for _, cell in game.layout.roster),
                *_health(member),
                () if member.entry.player else supplies(member.figures, member in sharing_stat_blocks),
                (WriteIn("word"),),
            )
            rows.append(Row(cells, _note(slot, member)))
    return [
        *wording.above_roster(fight),
        Heading(plain(wording.roster_heading(fight))),
        *([_without_empty_columns(headers, rows)] if rows else []),
        *wording.below_roster(fight),
    ]


def _without_empty_columns(headers: tuple[Rich, ...], rows: list[Row]) -> Table:
    kept = [column for column in range(len(headers)) if any(row.cells[column] for row in rows)]
    return Table(
        tuple(headers[column] for column in kept),
        tuple(Row(tuple(row.cells[column] for column in kept), row.note) for row in rows),
        key_columns=kept.index(_WHO_COLUMN) + 1,
    )


def _who(member: Combatant, fight: Fight) -> Rich:
    remarks = standing(member)
    if member.entry.side != FOES or len(fight.teams) > 2 or fight.game.initiative.sharing.by_side:
        remarks.insert(0, side_name(member.entry.side))
    if member.at and member.mark == member.letter:
        remarks.append(say("roster.at", square=member.at))
    elif member.at:
        remarks.append(say("roster.mark_at", mark=member.mark, square=member.at))
    elif any(combatant.at for combatant in fight.combatants):
        remarks.append(say("roster.not_placed"))
    return joined(" ", (bold(member.name), small(", ".join(remarks))))


def _health(member: Combatant) -> tuple[Rich, Rich]:
    """Its size, and its ticks. Players tick their own sheets, so theirs show only if they start hurt."""
    health = health_of(member.figures)
    if not health:
        return (), ()
    size = Context(member.figures).show(health.size, ("bare",), BOLD)
    if member.entry.player and not any(health.marks):
        return size, ()
    return size, track_ticks(health)


def _note(slot: Slot, member: Combatant) -> Rich:
    game = member.figures.game
    if slot.together and member is slot.members[-1]:
        return small(f"{slot_names(slot)}: {game.initiative.sharing.together}.")
    if game.layout.morale and not member.entry.player:
        morale = prose(member.character.morale, member.figures) or Context(member.figures).fill(game.layout.morale)
        return sentence("roster.morale", text=morale)
    return ()
