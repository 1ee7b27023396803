"""The bestiary, kept ready to be searched at each key that is pressed."""

from fractions import Fraction
from typing import NamedTuple

from generator.core.digests import digest
from generator.core.problems import Problems
from generator.document.spans import words_of
from generator.load.campaign.bestiary import CampaignBestiary
from generator.model.bestiary import suits
from generator.pages.figures.phrases import Context
from generator.play.bestiary.rating import cost_of
from generator.play.figures.character import CardsIn, CharacterFigures
from generator.text.names import fold, naturally
from generator.text.numerals import Number

_last_read: dict[str, dict[str, "Creature"]] = {}


class Creature(NamedTuple):
    figures: CharacterFigures
    habitat: tuple[str, ...]
    rank: tuple[Number, str] | None  # and how that is written


class Wanted(NamedTuple):
    words: list[str]
    habitat: str
    lowest: Number | None
    highest: Number | None

    def takes(self, creature: Creature) -> bool:
        rank = creature.rank[0] if creature.rank else None
        if self.lowest is not None and (rank is None or rank < self.lowest):
            return False
        if self.highest is not None and (rank is None or rank > self.highest):
            return False
        is_named = all(fold(word) in fold(creature.figures.name) for word in self.words)
        return is_named and suits(creature.habitat, [self.habitat] if self.habitat else [])


def creatures_of(bestiary: CampaignBestiary) -> dict[str, Creature]:
    """By what a fight's `use` calls each: the campaign's own first, and then from the weakest up."""
    key = digest(repr(bestiary))
    if key not in _last_read:
        _last_read.clear()
        _last_read[key] = _read(bestiary)
    return _last_read[key]


def _read(bestiary: CampaignBestiary) -> dict[str, Creature]:
    own = {foe.where: bestiary.with_its_ways(foe) for foe in bestiary.own}
    everyone = own | {each.where: each for each in bestiary.of_the_book(()) if each.where not in own}
    figures = [CharacterFigures(each, Problems(), cards_in=CardsIn.NO_DECK) for each in everyone.values()]
    figures.sort(key=lambda each: (each.where not in own, cost_of(each, []), naturally(each.name)))
    return {
        each.character.id if each.where in own else each.name: Creature(each, each.character.habitat, _rank_of(each))
        for each in figures
    }


def _rank_of(figures: CharacterFigures) -> tuple[Number, str] | None:
    difficulty = figures.game.difficulty
    rank = figures.get(difficulty.rank) if difficulty and difficulty.rank else None
    if rank is None or not isinstance(rank.value, int | Fraction):
        return None
    return rank.value, words_of(Context(figures).show(rank))
