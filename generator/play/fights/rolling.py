"""Rolling an encounter into a fight, or into one for each of its variants."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import NamedTuple

from generator.core import limits
from generator.core.problems import BadValue, Problems, Refused, refusal
from generator.model.encounter import Booking, Encounter
from generator.model.maps.barriers import is_in_a_wall
from generator.model.maps.battlemap import SOLID, WATER
from generator.model.maps.squares import Rectangle
from generator.play.bestiary.aiming import FoeAimer
from generator.play.bestiary.drawing import FoeDrawer
from generator.play.bestiary.groups import Drawn
from generator.play.bestiary.rating import rate
from generator.play.combatants.combatant import Combatant, foes_among, party_among
from generator.play.combatants.roster import Draw, SharedFigures, roll_roster
from generator.play.fights.fight import Fight
from generator.play.fights.setting_out import set_out
from generator.play.figures.game_figures import GameFigures, HouseRules
from generator.play.forecast.results import Forecast, NoForecast
from generator.play.forecast.sides import Playbook
from generator.play.maps.room_maps import room_map
from generator.play.tables.loot import Find, loot_written_in, roll_loot
from generator.play.turns import order_turns
from generator.play.turns.events import events_of
from generator.play.turns.lineup import Lineup

_REDRAWS = 20
_REDRAWS_BY_FORECAST = 3  # each of which plays many fights
_MOST_UNFINISHED = 0.1  # more would meet the chance with no danger
_WORTH_A_FULL_FORECAST = 0.08  # a rough one so near to the chance that is wanted


class _RolledRoster(NamedTuple):
    variant: int
    fight_id: str
    combatants: tuple[Combatant, ...]


def fights(encounter: Encounter, problems: Problems) -> Iterator[Fight]:
    """The encounter, or each of its variants."""
    encounter = _in_its_room(encounter, problems)
    rosters, playbook = _rosters(encounter, SharedFigures(), problems), Playbook()
    return (_fight(encounter, roster, playbook, problems) for roster in rosters)


def booked_fights(bookings: Sequence[Booking], problems: Problems) -> list[Fight]:
    """A variant depends on those before it, so each encounter's are drawn once for all of its bookings."""
    drawn: dict[str, tuple[Encounter, Iterator[_RolledRoster], list[_RolledRoster]]] = {}
    found, shared, playbook = [], SharedFigures(), Playbook()
    for booking in bookings:
        encounter, number = _in_its_room(booking.encounter, problems), max(booking.variant, 1)
        if encounter.id not in drawn or drawn[encounter.id][0] != encounter:
            drawn[encounter.id] = encounter, _rosters(encounter, shared, problems), []
        _, to_come, rosters = drawn[encounter.id]
        rosters += islice(to_come, max(0, number - len(rosters)))
        found.append(_fight(encounter, rosters[number - 1], playbook, problems))
    return found


def _in_its_room(encounter: Encounter, problems: Problems) -> Encounter:
    """With its map cut from its scene's, if it asks for that."""
    if not encounter.from_a_room:
        return encounter
    battle_map = room_map(encounter.from_a_room, encounter.table, _rules_of(encounter, problems))
    for square, where in (each for entry in (*encounter.party, *encounter.others) for each in entry.at):
        if battle_map.get(square) in SOLID or is_in_a_wall(square, battle_map.barriers):
            floor = Rectangle.round(battle_map.squares_but(*SOLID)).squares
            raise refusal(f"{square} is not on this room's floor, which runs from {floor[0]} to {floor[-1]}", where)
    return replace(encounter, map=battle_map)


def _rosters(encounter: Encounter, shared: SharedFigures, problems: Problems) -> Iterator[_RolledRoster]:
    """A variant is redrawn while its foes repeat an earlier one's."""
    stem = f"{encounter.id}/table {encounter.table}" if encounter.table else encounter.id
    draw_for = _way_to_draw(encounter, problems)
    if not encounter.variants:
        yield _RolledRoster(0, stem, roll_roster(encounter, stem, draw_for(stem), shared, problems))
    earlier_foes: set[tuple[str, ...]] = set()
    for variant in range(1, encounter.variants + 1):
        for attempt in range(_redraws(encounter)):
            fight_id = f"{stem}/{variant}/{attempt}"
            combatants = roll_roster(encounter, fight_id, draw_for(fight_id), shared, problems)
            foes = tuple(sorted(combatant.name for combatant in combatants if not combatant.entry.player))
            if foes not in earlier_foes:
                break
        if len(combatants) * encounter.variants > limits.VARIANT_COMBATANTS:
            message = f"that is too many; the limit for combatants × variants is {limits.VARIANT_COMBATANTS:,}"
            raise refusal(message, encounter.where)
        earlier_foes.add(foes)
        yield _RolledRoster(variant, fight_id, combatants)


def _rules_of(encounter: Encounter, problems: Problems) -> GameFigures:
    house_rules = HouseRules.of(encounter.settings).changed(encounter.own_rules)
    return GameFigures(encounter.game, house_rules, encounter.where, problems)


def _redraws(encounter: Encounter) -> int:
    if encounter.generate and encounter.generate.wins:
        return _REDRAWS_BY_FORECAST
    return _REDRAWS if encounter.foes_vary else 1


def _way_to_draw(encounter: Encounter, problems: Problems) -> Callable[[str], Draw | None]:
    """For each fight's id. A habitat that has swimmers has water for them, unless the GM has drawn a map with none."""
    if not (request := encounter.generate):
        return lambda fight_id: None
    battle_map, rules = encounter.map, _rules_of(encounter, problems)
    is_drawn = battle_map and not (battle_map.to_generate or battle_map.is_blank)
    has_water = WATER in battle_map.symbols if battle_map and is_drawn else bool(request.search.habitats)
    if not request.wins:
        drawer = FoeDrawer(request, rules, has_water)
        return lambda fight_id: drawer.draw
    aimer, rehearsal = FoeAimer(request, rules, has_water), _Rehearsal(encounter, request.wins)
    return lambda fight_id: partial(aimer.draw, partial(rehearsal.chance_of_winning, fight_id))


class _Rehearsal:
    """Fights that are set out just as the real one would be, so that its forecast is the one that was aimed at."""

    def __init__(self, encounter: Encounter, wanted: float) -> None:
        self.encounter, self.wanted = encounter, wanted
        self.shared, self.playbook, self.unheard = SharedFigures(), Playbook(), Problems()

    def chance_of_winning(self, fight_id: str, drawn: Drawn) -> float:
        try:
            combatants = roll_roster(self.encounter, fight_id, lambda *_: drawn, self.shared, self.unheard)
            fight = _fight(self.encounter, _RolledRoster(0, fight_id, combatants), self.playbook, self.unheard)
        except Refused as refused:
            raise BadValue(refused.problems[0].message) from None
        forecast = fight.forecaster.rough_forecast()
        if isinstance(forecast, Forecast) and abs(forecast.wins - self.wanted) <= _WORTH_A_FULL_FORECAST:
            forecast = fight.forecaster.forecast()
        if isinstance(forecast, NoForecast):
            raise BadValue(f"wins needs a forecast, and there is none. {forecast.why}")
        if forecast.unfinished > _MOST_UNFINISHED:
            raise BadValue("with these foes, too often neither side can finish the other")
        return forecast.wins


def _fight(encounter: Encounter, roster: _RolledRoster, playbook: Playbook, problems: Problems) -> Fight:
    variant, fight_id, combatants = roster
    if encounter.orders * len(combatants) * max(encounter.variants, 1) > limits.ORDER_ROLLS:
        message = f"that is too many rolls; the limit for orders × combatants × variants is {limits.ORDER_ROLLS:,}"
        raise refusal(message, encounter.where)
    rules = _rules_of(encounter, problems)
    encounter, combatants = set_out(encounter, fight_id, combatants, rules)
    lineup = Lineup(encounter, fight_id, rules, combatants)
    return Fight(
        encounter=encounter,
        fight_id=fight_id,
        variant=variant,
        rules=rules,
        combatants=combatants,
        turns=order_turns(lineup),
        events=events_of(lineup),
        finds=_finds(encounter, fight_id, combatants),
        rating=rate(rules, party_among(combatants), foes_among(combatants)),
        playbook=playbook,
    )


def _finds(encounter: Encounter, fight_id: str, combatants: tuple[Combatant, ...]) -> tuple[Find, ...]:
    seed = encounter.settings.seed
    finds = roll_loot(encounter.loot, seed, fight_id)
    for combatant in combatants:
        if combatant.entry.player:
            carried = loot_written_in(combatant.entry)
        else:
            carried = roll_loot(combatant.character.loot, seed, fight_id, combatant.entry.key, combatant.copy)
        finds += [replace(find, carried_by=combatant.name) for find in carried]
    return tuple(finds)
