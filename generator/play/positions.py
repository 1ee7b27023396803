"""How a fight opens on its map: who stands how far from whom, and who can reach whom."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations

from generator.formula.notes import Note
from generator.model.battlemap import BattleMap
from generator.play.combatant import Combatant
from generator.play.fight import Fight
from generator.play.movement import Ground

# Enemies by the label of the first of the game's kinds of reach that gets to them.
Reached = dict[str, list[Combatant]]


@dataclass(frozen=True)
class Standoff:
    """The distances between two teams."""

    first: tuple[Combatant, ...]
    second: tuple[Combatant, ...]
    squares: dict[tuple[Combatant, Combatant], int]  # from one of the first to one of the second


@dataclass(frozen=True)
class Opening:
    map: BattleMap
    placed: tuple[Combatant, ...]
    standoffs: tuple[Standoff, ...]
    distance_notes: tuple[Note, ...]
    reach: dict[Combatant, Reached | None]  # None for one whose speed is not known
    reach_notes: tuple[Note, ...]


def opening_of(fight: Fight) -> Opening | None:
    """Apart from the rest of the fight, because finding paths is slow and only the fight sheet needs them."""
    if not fight.encounter.map:
        return None
    ground = Ground(fight.encounter.map, fight.rules)
    placed = tuple(combatant for combatant in fight.combatants if combatant.at)
    teams = [members for team in fight.teams if (members := tuple(each for each in placed if each.team == team))]
    standoffs = tuple(_standoff(first, second, ground) for first, second in combinations(teams, 2))
    movers = placed if standoffs and fight.game.reach else ()
    return Opening(
        map=fight.encounter.map,
        placed=placed,
        standoffs=standoffs,
        distance_notes=ground.diagonal_notes,
        reach={mover: _first_turn(mover, placed, ground) for mover in movers},
        reach_notes=ground.notes,
    )


def _standoff(first: tuple[Combatant, ...], second: tuple[Combatant, ...], ground: Ground) -> Standoff:
    squares = {
        (one, other): ground.straight(one.at, other.at) for one in first for other in second if one.at and other.at
    }
    return Standoff(first, second, squares)


def _first_turn(mover: Combatant, everyone: tuple[Combatant, ...], ground: Ground) -> Reached | None:
    ranges = [(reach.label, mover.figures.evaluate(reach.squares).value) for reach in mover.figures.game.reach]
    known = [(label, squares) for label, squares in ranges if isinstance(squares, int | Fraction)]
    if not known:
        return None
    reached: Reached = {label: [] for label, _ in known}
    for enemy, squares in ground.walks(mover, everyone, max(most for _, most in known)).items():
        reached[next(label for label, most in known if squares <= most)].append(enemy)
    return {label: enemies for label, enemies in reached.items() if enemies}
