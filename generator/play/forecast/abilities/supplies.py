"""What one combatant has to use up."""

from collections.abc import Iterable
from typing import NamedTuple

from generator.formula.figure import Missing
from generator.formula.values import shown
from generator.play.figures.character import CharacterFigures
from generator.play.figures.figures import Figures
from generator.play.figures.spent import boxes_of
from generator.play.forecast.abilities.working import Working
from generator.rules.combat import Supply
from generator.text.names import fold


class Stock(NamedTuple):
    name: tuple[str, str]  # its holder's and its own, by which it is known from one fight to the next
    size: int
    spent: int
    comes_back: float


class Spend(NamedTuple):
    place: int  # among the stocks
    amount: int
    needs: int  # an empty stock allows nothing, even what would take none of it


class Supplies:
    def __init__(self, character: CharacterFigures) -> None:
        self.stocks: list[Stock] = []
        self._places: dict[tuple[Figures, str], int] = {}
        self._boxes = {(row.figures, row.key): row.size for row in boxes_of(character)}

    def spends(self, supplies: Iterable[Supply], working: Working) -> tuple[Spend, ...]:
        """What has no boxes sets no limit."""
        spends = []
        for supply in (each for each in supplies if working.holds(each.when)):
            named = working.value(supply.of)
            holder = named if isinstance(named, Figures) else working.figures
            key, stated = fold(shown(working.value(supply.boxes))), working.value(supply.size)
            size = self._boxes.get((holder, key), 0) if isinstance(stated, Missing) else working.number(supply.size)
            if not size and isinstance(stated, Missing):
                continue
            if (holder, key) not in self._places:
                self._places[holder, key] = len(self.stocks)
                spent, comes_back = holder.spent.get(key, 0), working.chance(supply.comes_back)
                self.stocks.append(Stock((holder.name, key), int(size), spent, comes_back))
            amount = int(working.number(supply.amount, 1))
            spends.append(Spend(self._places[holder, key], amount, max(amount, 1)))
        return tuple(spends)
