"""What a GM has ready for when the party goes where nothing was prepared."""

from dataclasses import dataclass

from generator.core.problems import BadValue
from generator.dice.seeded import Roller
from generator.model.bestiary import BOTH, Search
from generator.model.encounter import PARTY, Encounter, RosterEntry
from generator.model.session import Screen
from generator.play.bestiary.matching import creatures_from, is_wanted_as_a_foe, matching, must_swim
from generator.play.bestiary.rating import Party, Rating, cost_of, rate
from generator.play.fights.rolling import fights
from generator.play.figures.character import CharacterFigures
from generator.play.figures.game_figures import GameFigures
from generator.play.turns.slots import Spare
from generator.rules.initiative import RolledInitiative

_MOST_OF_A_KIND = 12
_ENOUGH_TO_CHOOSE_FROM = 35
_NAMES = 20
_SPARE_ORDERS = 3


@dataclass(frozen=True)
class Standby:
    figures: CharacterFigures
    numbers: dict[str, int]  # for each level of difficulty that it can make, the most of it that do


@dataclass(frozen=True)
class OffScript:
    habitats: tuple[str, ...]
    budgets: Rating | None  # of the party, against nobody
    creatures: tuple[Standby, ...]  # all that suit, shuffled
    spares: tuple[Spare, ...]
    names: tuple[str, ...]


def roll_off_script(screen: Screen, search: Search, party: Party, rules: GameFigures, screen_id: str) -> OffScript:
    def roller(purpose: str) -> Roller:
        return Roller(screen.settings.seed, screen_id, f"off script/{purpose}", 0, screen.name, 0)

    budgets, creatures = rate(rules, party, []), []
    try:
        creatures = _standbys(search, party, budgets, rules)
    except BadValue as error:
        rules.problems.error(search.where, f"cannot fill the page for going off script: {error}")
    return OffScript(
        habitats=search.habitats,
        budgets=budgets,
        creatures=tuple(roller("creatures").shuffled(creatures)),
        spares=_spare_orders(screen, screen_id, rules),
        names=tuple(roller("names").shuffled(screen.game.spare_names)[:_NAMES]),
    )


def _standbys(search: Search, party: Party, budgets: Rating | None, rules: GameFigures) -> list[Standby]:
    found = matching(creatures_from(search.source or BOTH, search), search, rules.problems, rules.house_rules)
    wanted = [each for each in found if is_wanted_as_a_foe(each.character, search)]
    wanted = [each for each in wanted if search.habitats or not must_swim(each)] or wanted
    if not wanted:
        raise BadValue("all that match are harmless; add harmless: yes to have them")
    if not budgets:
        return [Standby(each, {}) for each in wanted]
    standbys = [Standby(each, _numbers_for_each_level(each, party, budgets)) for each in wanted]
    standbys = [each for each in standbys if each.numbers]
    if not standbys:
        raise BadValue(f"none of the {len(wanted)} that match makes a fight for this party; widen the filter")
    standbys.sort(key=lambda each: cost_of(each.figures, party), reverse=True)
    mightiest, others = standbys[:_ENOUGH_TO_CHOOSE_FROM], standbys[_ENOUGH_TO_CHOOSE_FROM:]
    return mightiest + [each for each in others if _is_a_threat_as_it_is_met(each, party, budgets)]


def _is_a_threat_as_it_is_met(standby: Standby, party: Party, budgets: Rating) -> bool:
    """Twelve panthers would make a fight, but they are not met by the dozen."""
    count = standby.figures.character.pack or _MOST_OF_A_KIND
    return budgets.with_more(count, count * cost_of(standby.figures, party)).weight() >= budgets.budgets[0][1]


def _numbers_for_each_level(figures: CharacterFigures, party: Party, budgets: Rating) -> dict[str, int]:
    cost, most = cost_of(figures, party), budgets.span(budgets.levels[-1])[1]
    numbers = {}
    for count in range(1, _MOST_OF_A_KIND + 1) if cost else ():
        rating = budgets.with_more(count, count * cost)
        if (level := rating.level()) and rating.weight() <= most:
            numbers[level] = count
    return numbers


def _spare_orders(screen: Screen, screen_id: str, rules: GameFigures) -> tuple[Spare, ...]:
    """Those of a fight that has the party and no foes yet."""
    players = [each for each in screen.party if each.game == screen.game]
    if not (players and isinstance(screen.game.initiative, RolledInitiative)):
        return ()
    party = tuple(RosterEntry(each.id, each.where, PARTY, each, player=True) for each in players)
    fight_id = f"{screen_id}/off script/{screen.name}"
    encounter = Encounter(fight_id, screen.name, screen.where, screen.game, screen.settings, party=party)
    return next(fights(encounter, rules.problems)).turns.spares[:_SPARE_ORDERS]
