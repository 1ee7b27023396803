"""Which squares of a map hang together."""

from collections.abc import Iterable, Iterator

from generator.model.maps.battlemap import WALL, BattleMap
from generator.model.maps.squares import SIDES, Square
from generator.play.maps.sight import Obstacles

Region = set[Square]


class Passages:
    """The steps from side to side of a square that no wall stops. Doors let one by, and so do secret ones."""

    def __init__(self, battle_map: BattleMap) -> None:
        self.map = battle_map
        self._obstacles = Obstacles(battle_map, doors_open=True)

    def beside(self, square: Square) -> Iterator[Square]:
        for near in square.near(SIDES):
            if self.map.get(near) != WALL and not self._obstacles.has_barrier_between(square, near):
                yield near

    def regions(self, squares: Iterable[Square]) -> list[Region]:
        """These squares, in groups that can be walked without leaving them. Each is in the order of its first."""
        in_order = list(squares)
        left, regions = set(in_order), []
        for first in in_order:
            if first not in left:
                continue
            left.remove(first)
            found = [first]
            for square in found:
                more = [near for near in self.beside(square) if near in left]
                left.difference_update(more)
                found += more
            regions.append(set(found))
        return regions
