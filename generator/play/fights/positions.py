"""How a fight opens on its map: who stands how far from whom, what they see, and who can reach whom."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations

from generator.formula.figure import notes_of
from generator.formula.notes import Note
from generator.formula.syntax import Formula
from generator.play.combatants.combatant import Combatant
from generator.play.fights.fight import Fight
from generator.play.maps.board import Apart, Board
from generator.play.maps.movement import MAP_RULES, Speeds
from generator.rules.game import Reach
from generator.text.numerals import Number

# For each enemy, the label of the first of the game's kinds of reach that gets to them.
Reached = dict[Combatant, str]


@dataclass(frozen=True)
class Standoff:
    """The distances between two teams."""

    first: tuple[Combatant, ...]
    second: tuple[Combatant, ...]
    apart: dict[tuple[Combatant, Combatant], Apart]  # from one of the first to one of the second


@dataclass(frozen=True)
class Opening:
    standoffs: tuple[Standoff, ...]
    distance_notes: tuple[Note, ...]
    reach: dict[Combatant, Reached | None]  # None for one whose speed is not known
    reach_notes: tuple[Note, ...]
    has_fliers: bool


def standoffs_in(fight: Fight) -> tuple[Standoff, ...]:
    if not (board := fight.board):
        return ()
    teams = [members for team in fight.teams if (members := tuple(each for each in board.placed if each.team == team))]
    return tuple(
        Standoff(first, second, {(one, other): board.apart(one, other) for one in first for other in second})
        for first, second in combinations(teams, 2)
    )


def opening_of(fight: Fight, board: Board) -> Opening:
    """Apart from the rest of the fight, because finding paths is slow and only the fight sheet needs them."""
    standoffs = standoffs_in(fight)
    movers = board.placed if standoffs and fight.game.reach else ()
    return Opening(
        standoffs=standoffs,
        distance_notes=fight.rules.get("diagonal").notes,
        reach={mover: _first_turn(mover, board) for mover in movers},
        reach_notes=notes_of(*map(fight.rules.get, MAP_RULES)),
        has_fliers=any(_squares(reach.flies, mover) for mover in movers for reach in fight.game.reach),
    )


def _first_turn(mover: Combatant, board: Board) -> Reached | None:
    if not (known := dict(board.reach_of(mover))):
        return None
    reached: Reached = {}
    for reach in mover.figures.game.reach:
        if reach.label in known and mover.figures.holds(reach.when):
            for enemy in _enemies_reached(mover, board, reach, known[reach.label]):
                reached.setdefault(enemy, reach.label)
    return reached


def _enemies_reached(mover: Combatant, board: Board, reach: Reach, most: Number) -> Iterator[Combatant]:
    """Those that it can get next to, and those that it can get near enough to with no wall between."""
    speeds = Speeds(most, _squares(reach.swims, mover), _squares(reach.flies, mover))
    yield from board.walks_to_enemies(mover, speeds)
    if (within := _squares(reach.within, mover)) > 1:
        enemies = board.enemies(mover.team, mover.entry.arrives)
        yield from (each for each in enemies if board.walk_to_a_shot(mover, each, within, speeds) is not None)


def _squares(formula: Formula | None, mover: Combatant) -> Number:
    value = mover.figures.evaluate(formula).value if formula else 0
    return value if isinstance(value, int | Fraction) else 0
