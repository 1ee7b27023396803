"""Who is in a fight: counts rolled, tables drawn and foes generated."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction

from generator.core import limits
from generator.core.problems import BadValue, Location, Problems, refusal
from generator.dice.rolls import Dice
from generator.dice.seeded import Roller
from generator.formula.figure import Missing
from generator.model.character import Follower
from generator.model.encounter import FOES, Encounter, RosterEntry
from generator.model.followers import followers_side
from generator.play.bestiary.groups import Drawn
from generator.play.combatants.combatant import Combatant, foes_among, lettered, party_among
from generator.play.figures.character import CardsIn, CharacterFigures
from generator.play.figures.game_figures import HouseRules
from generator.text.names import fold

_MOST_DRAWS = 20 * limits.COMBATANTS
# Foes for a party, beside those that are listed. It raises BadValue, with the reason, if none will do.
Draw = Callable[[Sequence[CharacterFigures], Sequence[CharacterFigures], Roller], Drawn]


class SharedFigures:
    """Those who rolled alike share their figures, so a crowd's, or a party's in many fights, are worked out once."""

    def __init__(self) -> None:
        self._kept: dict[object, CharacterFigures] = {}

    def like(self, figures: CharacterFigures) -> CharacterFigures:
        key = id(figures.character), figures.cards_in, tuple(each.rolls for each in figures.with_items())
        if key not in self._kept or self._kept[key].house_rules != figures.house_rules:
            self._kept[key] = figures
        return self._kept[key]


def roll_roster(
    encounter: Encounter, fight_id: str, draw: Draw | None, shared: SharedFigures, problems: Problems
) -> tuple[Combatant, ...]:
    """`fight_id` seeds every roll: the encounter's id, with the variant if there is one."""
    roster = _Roster(encounter, fight_id, shared, problems)
    for entry in (*encounter.party, *encounter.others):
        roster.add(entry)
    if draw and encounter.generate:
        roster.generate(draw, encounter.generate.search.where)
    roster.add_companions()
    return lettered(roster.combatants)


def _footprint(figures: CharacterFigures) -> int:
    formula = figures.game.footprint
    if figures.character.footprint or not formula:
        return figures.character.footprint or 1
    squares = figures.evaluate(formula).value
    if isinstance(squares, Missing):
        return 1
    if not isinstance(squares, int | Fraction) or squares > limits.FOOTPRINT:
        figures.report(formula, f"a footprint is a number of squares, and the limit is {limits.FOOTPRINT}")
        return 1
    return max(1, math.ceil(squares))


class _Roster:
    def __init__(self, encounter: Encounter, fight_id: str, shared: SharedFigures, problems: Problems) -> None:
        self.encounter = encounter
        self.fight_id = fight_id
        self.shared = shared
        self.problems = problems
        self.combatants: list[Combatant] = []
        self._copies: Counter[str] = Counter()
        self._rolls: Counter[tuple[str, str]] = Counter()

    def add(self, listed: RosterEntry) -> None:
        squares = iter(listed.at)
        for entry in self._one_for_each_body(listed):
            if len(self.combatants) >= limits.COMBATANTS:
                raise refusal(f"there are too many combatants; the limit is {limits.COMBATANTS:,}", entry.where)
            self._copies[entry.key.lower()] += 1
            copy = self._copies[entry.key.lower()]
            figures, (square, where) = self._figures(entry, copy), next(squares, (None, entry.where))
            self.combatants.append(Combatant(entry, copy, figures, square, where, _footprint(figures)))

    def add_companions(self) -> None:
        """One that the encounter lists beside its owner is here already."""
        listed = {(each.entry.owner, fold(each.character.name)) for each in self.combatants}
        for owner in list(self.combatants):
            for follower in owner.character.companions:
                if not (owner.entry.player and (owner.character.name, fold(follower.character.name)) in listed):
                    self.add(self._entry_for(follower, owner))

    def _entry_for(self, follower: Follower, owner: Combatant) -> RosterEntry:
        listed = (*self.encounter.party, *self.encounter.others)
        owner_is_placed = bool(owner.at) or any(e.finds_its_place for e in listed if e.side == owner.entry.side)
        return RosterEntry(
            key=follower.character.name,
            where=owner.entry.where,
            side=followers_side(owner.entry.side),
            character=follower.character,
            count=Dice((), follower.count),
            finds_its_place=owner_is_placed,
            hidden=owner.entry.hidden,
            arrives=owner.entry.arrives,
            owner=owner.character.name if owner.entry.player else "",
        )

    def generate(self, draw: Draw, where: Location) -> None:
        party, listed = party_among(self.combatants), foes_among(self.combatants)
        try:
            for foe, count in draw(party, listed, self._roller("generate", "")):
                self.add(RosterEntry(f"generate/{foe.id}", where, FOES, foe, count=Dice((), count)))
        except BadValue as error:
            self.problems.error(where, f"cannot generate foes: {error}")

    def _figures(self, entry: RosterEntry, copy: int) -> CharacterFigures:
        character, settings = entry.character, self.encounter.settings
        assert character
        house_rules = replace(HouseRules.of(settings), options=character.settings.house_rules)
        house_rules = house_rules.changed(self.encounter.own_rules)
        foes_cards = CardsIn.NO_DECK if self.encounter.is_in_a_book else CardsIn.A_FIGHTS_DECK
        cards_in = CardsIn.THEIR_OWN_DECK if entry.player else foes_cards
        figures = CharacterFigures(character, self.problems, house_rules, cards_in=cards_in)
        if entry.player or entry.owner:
            figures.roll_for_sheet()
        else:
            figures.roll_for_fight(settings.seed, self.fight_id, entry.key, copy)
        return self.shared.like(figures)

    def _roller(self, purpose: str, key: str) -> Roller:
        self._rolls[purpose, key.lower()] += 1
        return Roller(self.encounter.settings.seed, self.fight_id, purpose, 0, key, self._rolls[purpose, key.lower()])

    def _one_for_each_body(self, entry: RosterEntry) -> Iterator[RosterEntry]:
        if entry.arrival_roll:
            rolled = self._roller("arrives", entry.key).roll(entry.arrival_roll)
            entry = replace(entry, arrives=max(entry.arrives, rolled))
        for _ in range(self._roller("count", entry.key).roll(entry.count)):
            if self._rolls.total() > _MOST_DRAWS:
                raise refusal("these tables draw too often; lower their counts", entry.where)
            if not entry.table:
                yield entry
                continue
            row = entry.table[self._roller("table", entry.key).weighted([row.weight for row in entry.table])]
            arrives, hidden = max(entry.arrives, row.arrives), entry.hidden or row.hidden
            drawn = replace(row, key=f"{entry.key}/{row.key}", arrives=arrives, hidden=hidden)
            yield from self._one_for_each_body(drawn)
