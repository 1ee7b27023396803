"""The creatures that a search finds."""

import re
from fractions import Fraction

from generator.core.problems import BadValue, Problems
from generator.formula.arithmetic import same
from generator.formula.figure import Missing, Value
from generator.formula.values import shown
from generator.model.bestiary import BOOK, OWN_FOES, UNDERWATER, Filter, Search, suits
from generator.model.character import Character
from generator.play.figures.character import CardsIn, CharacterFigures
from generator.play.figures.game_figures import HouseRules
from generator.text.names import fold, in_words
from generator.text.numerals import Number, parse_number

_MOST_VALUES_QUOTED = 15


def creatures_from(source: str, search: Search) -> list[Character]:
    """Each with where it lives, and with whom."""
    bestiary = search.bestiary
    own = [] if source == BOOK else [bestiary.with_its_ways(foe) for foe in bestiary.own]
    of_the_book = [] if source == OWN_FOES else bestiary.of_the_book(search.habitats)
    return list({creature.where: creature for creature in (*of_the_book, *own)}.values())


def matching(
    creatures: list[Character], search: Search, problems: Problems, house_rules: HouseRules | None = None
) -> list[CharacterFigures]:
    """By id. Raises BadValue, with the reason, if none passes every filter."""
    if not creatures:
        raise BadValue("there are no foes to draw from; add some under foes/, or see gmfolio import")
    at_home = sorted((each for each in creatures if suits(each.habitat, search.habitats)), key=lambda each: each.id)
    if not at_home:
        asked = in_words(search.habitats, "or")
        raise BadValue(f"none of the {len(creatures)} foes has the habitat {asked}; give it to those that live there")
    found = [CharacterFigures(each, problems, house_rules, cards_in=CardsIn.NO_DECK) for each in at_home]
    if list(map(fold, search.habitats)) == [UNDERWATER]:
        found = [each for each in found if _is_at_home_in_water(each)] or found
    for number, wanted in enumerate(search.filters):
        values = [figures.get(fold(wanted.name)).value for figures in found]
        found = [figures for figures, value in zip(found, values, strict=True) if _passes(wanted, value)]
        if not found:
            raise BadValue(_why_none_passes(wanted, search.filters[:number], values))
    return found


def at_large(creatures: list[Character], search: Search, problems: Problems, has_water: bool) -> list[CharacterFigures]:
    """Those that match, without any that need water where there is none, unless all do."""
    found = matching(creatures, search, problems)
    return found if has_water else [each for each in found if not must_swim(each)] or found


def is_wanted_as_a_foe(creature: Character, search: Search) -> bool:
    """The harmless are, only if they are asked for, or named."""
    return not creature.harmless or search.takes_the_harmless or any(each.name == "name" for each in search.filters)


def must_swim(figures: CharacterFigures) -> bool:
    must = figures.game.swimming.must
    return must is not None and figures.unaffected.holds(must)


def _is_at_home_in_water(figures: CharacterFigures) -> bool:
    """Bandits may be met anywhere, but not on the sea bed."""
    return UNDERWATER in map(fold, figures.character.habitat) or figures.holds(figures.game.swimming.can)


def _why_none_passes(wanted: Filter, earlier: tuple[Filter, ...], values: list[Value]) -> str:
    given = sorted((value for value in values if not isinstance(value, Missing)), key=_by_size_or_spelling)
    seen = list(dict.fromkeys(map(shown, given)))
    if len(seen) > _MOST_VALUES_QUOTED:
        seen[_MOST_VALUES_QUOTED:] = [f"{len(seen) - _MOST_VALUES_QUOTED} more"]
    others = f" that pass {in_words([each.name for each in earlier])}" if earlier else ""
    has = f"they have {in_words(seen)}" if seen else "none gives it"
    asked = in_words(wanted.any_of, "or") or "in that range"
    return f"none of the {len(values)} foes{others} has {wanted.name} {asked}; {has}"


def _by_size_or_spelling(value: Value) -> tuple[Number, str]:
    return value if isinstance(value, int | Fraction) else 0, shown(value)


def _passes(wanted: Filter, value: Value) -> bool:
    if isinstance(value, Missing):
        return False
    if isinstance(value, int | Fraction) and not isinstance(value, bool):
        if wanted.lowest is not None and value < wanted.lowest:
            return False
        if wanted.highest is not None and value > wanted.highest:
            return False
        return not wanted.any_of or any(value == parse_number(number) for number in wanted.any_of)
    words = [shown(value), *re.findall(r"[^,()]+", shown(value)), *re.findall(r"\w+", shown(value))]
    return any(same(word, choice) for word in words for choice in wanted.any_of)
