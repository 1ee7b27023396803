"""Drawing foes that give the party a wanted chance of winning."""

from collections import Counter
from collections.abc import Callable, Sequence

from generator.core.problems import BadValue
from generator.dice.seeded import Roller
from generator.model.bestiary import BOOK, OWN_FOES, Generation
from generator.model.character import Character
from generator.play.bestiary.groups import Drawn
from generator.play.bestiary.matching import at_large, creatures_from, is_wanted_as_a_foe
from generator.play.bestiary.rating import Party, cost_of, rate
from generator.play.figures.character import CharacterFigures
from generator.play.figures.game_figures import GameFigures
from generator.text.names import fold

# The chance of winning the fight that these foes would make. It raises BadValue if that has no forecast.
Trial = Callable[[Drawn], float]

_NEAR_ENOUGH, _WORTH_A_WARNING = 0.05, 0.1
_MOST_CHIEFS, _MOST_KINDS_OF_FOLLOWER = 12, 2
# Against the hardest budget, where a game has them. Others are not worth trying, in a book of hundreds.
_DEAREST_CHIEF, _CHEAPEST_CROWD = 3, 1


class FoeAimer:
    """One serves all of an encounter's variants, so that each is headed by another creature."""

    def __init__(self, request: Generation, rules: GameFigures, has_water: bool) -> None:
        self.request, self.search, self.rules, self.has_water = request, request.search, rules, has_water
        self._times_chief: Counter[str] = Counter()

    def draw(self, trial: Trial, party: Party, listed: Sequence[CharacterFigures], roller: Roller) -> Drawn:
        """Raises BadValue, with the reason, if no fight of these foes has a forecast."""
        if not party:
            raise BadValue("wins is a party's chance; give the encounter a party")
        trials, reasons = _Trials(trial, self.request), []
        books = [BOOK] if self.rules.game.books else []
        for source in [self.search.source] if self.search.source else [OWN_FOES, *books]:
            try:
                self._search(source, trials, party, roller)
            except BadValue as reason:
                reasons.append(str(reason))
            if trials.has_a_match:
                break
        if not (nearest := trials.nearest()):
            raise BadValue(trials.why_not or reasons[-1])
        drawn, chance = nearest
        self._times_chief[drawn[0][0].id] += 1
        if abs(chance - self.request.wins) > _WORTH_A_WARNING:
            found = f"with the nearest foes that were found, the party wins {chance:.0%}, not {self.request.wins:.0%}"
            self.rules.problems.warn(self.search.where, f"{found}; change max_foes, widen the filter or add foes")
        return drawn

    def _search(self, source: str, trials: "_Trials", party: Party, roller: Roller) -> None:
        found = at_large(creatures_from(source, self.search), self.search, self.rules.problems, self.has_water)
        wanted = [each for each in found if is_wanted_as_a_foe(each.character, self.search)]
        if not wanted:
            raise BadValue("all that match are harmless; add harmless: yes to draw them")
        chiefs = [each.character for each in roller.shuffled(self._plausible(wanted, party) or wanted)]
        for chief in sorted(chiefs, key=lambda each: self._times_chief[each.id])[:_MOST_CHIEFS]:
            most = min(chief.pack or self.request.most_foes, self.request.most_foes)
            count = trials.most_that_are_not_too_many((), chief, most)
            if count and self.request.most_kinds > 1:
                for follower in self._followers(chief, found, roller)[:_MOST_KINDS_OF_FOLLOWER]:
                    trials.most_that_are_not_too_many([(chief, count)], follower, self.request.most_foes - count)
            if trials.has_a_match:
                return

    def _plausible(self, creatures: list[CharacterFigures], party: Party) -> list[CharacterFigures]:
        if not (rating := rate(self.rules, party, [])):
            return creatures
        hardest, most = rating.budgets[-1][1], self.request.most_foes

        def is_plausible(creature: CharacterFigures) -> bool:
            cost, crowd = cost_of(creature, party), min(creature.character.pack or most, most)
            return cost <= hardest * _DEAREST_CHIEF and cost * crowd >= hardest * _CHEAPEST_CROWD

        return list(filter(is_plausible, creatures))

    def _followers(self, chief: Character, found: list[CharacterFigures], roller: Roller) -> list[Character]:
        """Those that it leads. Where nobody has said who goes with whom, any of the campaign's own."""
        others = [each.character for each in found if each.character.id != chief.id]
        if any(each.leads or each.pack for each in (chief, *others)):
            led = set(map(fold, chief.leads))
            others = [each for each in others if not led.isdisjoint(map(fold, (each.id, each.name)))]
        return roller.shuffled(others)


class _Trials:
    def __init__(self, trial: Trial, request: Generation) -> None:
        self._trial, self._wanted = trial, request.wins
        self._tried: list[tuple[Drawn, float]] = []
        self.why_not = ""

    def nearest(self) -> tuple[Drawn, float] | None:
        return min(self._tried, key=lambda tried: abs(tried[1] - self._wanted), default=None)

    @property
    def has_a_match(self) -> bool:
        return any(abs(chance - self._wanted) <= _NEAR_ENOUGH for _, chance in self._tried)

    def most_that_are_not_too_many(self, others: Drawn, creature: Character, most: int) -> int:
        """Found by halving. It stops as soon as any number has been near enough."""
        too_few, too_many = 0, most + 1
        while too_many - too_few > 1 and not self.has_a_match:
            count = (too_few + too_many) // 2
            drawn = [*others, (creature, count)]
            try:
                self._tried.append((drawn, chance := self._trial(drawn)))
            except BadValue as reason:
                self.why_not, chance = str(reason), 0
            too_few, too_many = (count, too_many) if chance > self._wanted else (too_few, count)
        return too_few
