"""Drawing foes that bring a fight to the wanted level."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from generator.core.problems import BadValue
from generator.dice.seeded import Roller
from generator.model.bestiary import ANYWHERE, BOOK, OWN_FOES, Generation
from generator.model.character import Character
from generator.play.bestiary.groups import Drawn, Group, Groups, Priced
from generator.play.bestiary.matching import at_large, creatures_from, is_wanted_as_a_foe
from generator.play.bestiary.mixtures import fullest_mixture
from generator.play.bestiary.rating import Party, Rating, cost_of, rate
from generator.play.figures.character import CharacterFigures
from generator.play.figures.game_figures import GameFigures
from generator.text.names import fold, in_words, unknown
from generator.text.numerals import show_number

_WORTH_THE_NAME = Fraction(2, 3)  # of a level's budget. The easiest level has no other floor
_FOES_TO_A_PLAYER = 2  # more are slow to run, and deadlier than their cost
_LIKELIER_AT_HOME = 3  # than one that may be met anywhere
_LIKELIER_WITH_OTHERS = 2


class FoeDrawer:
    """One serves all of an encounter's variants, so that each is headed by another creature."""

    def __init__(self, request: Generation, rules: GameFigures, has_water: bool) -> None:
        self.request, self.search, self.rules, self.has_water = request, request.search, rules, has_water
        self._matches: dict[tuple[str, bool], list[CharacterFigures]] = {}
        self._times_chief: Counter[str] = Counter()

    def draw(self, party: Party, listed: Sequence[CharacterFigures], roller: Roller) -> Drawn:
        """`listed` are the foes that it has already. Raises BadValue, with the reason, if nothing will do."""
        if not (so_far := rate(self.rules, party, listed)):
            raise BadValue(
                "there is no budget to fill; give the encounter a party, with the figures that difficulty needs"
            )
        if self.request.difficulty not in so_far.levels:
            raise BadValue(f"by these house rules, {unknown('difficulty', self.request.difficulty, so_far.levels)}")
        if self.search.source or not self.rules.game.books:
            return self._draw_from(self.search.source or OWN_FOES, party, so_far, roller)
        try:
            return self._draw_from(OWN_FOES, party, so_far, roller)
        except BadValue:
            return self._draw_from(BOOK, party, so_far, roller)

    def _draw_from(self, source: str, party: Party, so_far: Rating, roller: Roller) -> Drawn:
        own = self.search.bestiary.own
        says_who_belongs = self.search.habitats or any(f.pack or f.leads or f.rides or f.harmless for f in own)
        in_groups = bool(
            source != OWN_FOES or says_who_belongs or so_far.scale.multiplier or so_far.scale.are_thresholds
        )
        priced = self._priced(source, in_groups, party)
        self._check_the_cheapest(priced, so_far)
        return self._group(priced, so_far, roller) if in_groups else self._mixture(priced, so_far, roller)

    def _priced(self, source: str, in_groups: bool, party: Party) -> list[Priced]:
        if (source, in_groups) not in self._matches:
            creatures = creatures_from(source, self.search) if in_groups else list(self.search.bestiary.own)
            has_water = self.has_water or not in_groups
            self._matches[source, in_groups] = at_large(creatures, self.search, self.rules.problems, has_water)
        priced = (Priced(each.character, cost_of(each, party)) for each in self._matches[source, in_groups])
        if with_a_cost := [each for each in priced if each.cost]:
            return with_a_cost
        unit = self.rules.game.difficulty.unit if self.rules.game.difficulty else ""
        raise BadValue(f"none of the matching foes has any {unit or 'cost'}; fill it in for them")

    def _wanted(self, so_far: Rating) -> str:
        return f"the {self.request.difficulty} budget of {show_number(so_far.span(self.request.difficulty)[1])}"

    def _check_the_cheapest(self, priced: list[Priced], so_far: Rating) -> None:
        foe, cost = min(priced, key=lambda each: each.cost)
        if so_far.with_more(1, cost).weight() > so_far.span(self.request.difficulty)[1]:
            spent = f", of which the listed foes take {show_number(so_far.cost)}" if so_far.cost else ""
            costs = f"the cheapest match, {foe.name}, costs {show_number(cost)}"
            raise BadValue(f"{costs}: over {self._wanted(so_far)}{spent}")

    def _mixture(self, priced: list[Priced], so_far: Rating, roller: Roller) -> Drawn:
        least, most = (limit - so_far.cost for limit in so_far.span(self.request.difficulty))
        affordable = [each for each in priced if each.cost <= most]
        places = fullest_mixture([each.cost for each in affordable], least, most, self.request, roller)
        total = sum(affordable[place].cost for place in places)
        if total <= least:
            raise BadValue(
                f"up to {self.request.most_foes} matching foes come to {show_number(total + so_far.cost)} within "
                f"{self._wanted(so_far)}, and it takes more than {show_number(least + so_far.cost)}; "
                "raise max_foes, widen the filter or add foes"
            )
        return [(affordable[place].creature, count) for place, count in Counter(places).items()]

    def _group(self, priced: list[Priced], so_far: Rating, roller: Roller) -> Drawn:
        chiefs = [each for each in priced if is_wanted_as_a_foe(each.creature, self.search)]
        if not chiefs:
            names = in_words([each.creature.name for each in priced[:3]])
            raise BadValue(f"all that match are harmless, such as {names}; add harmless: yes to draw them")
        for most_foes in self._limits_to_try(so_far):
            groups = Groups(priced, replace(self.request, most_foes=most_foes), so_far)
            if found := [group for chief in chiefs for group in groups.headed_by(chief)]:
                break
        else:
            raise BadValue(
                f"no group of up to {self.request.most_foes} matching foes makes a {self.request.difficulty} fight; "
                "raise max_foes, widen the filter or add foes"
            )
        worthy = [group for group in found if group.rating.weight() >= groups.most * _WORTH_THE_NAME]
        return self._one_of(found if so_far.scale.are_thresholds else worthy or found, roller).members

    def _limits_to_try(self, so_far: Rating) -> list[int]:
        most = self.request.most_foes
        return [most] if self.request.says_how_many else [min(most, _FOES_TO_A_PLAYER * so_far.players), most]

    def _one_of(self, groups: list[Group], roller: Roller) -> Group:
        """Its chief is drawn first, so that one with many kinds of follower is no likelier for that."""
        by_chief: dict[str, list[Group]] = {}
        for group in groups:
            by_chief.setdefault(group.chief.id, []).append(group)
        fewest = min(self._times_chief[chief] for chief in by_chief)
        fresh = [chief for chief in by_chief if self._times_chief[chief] == fewest]
        chief = fresh[roller.weighted([_likelihood_of_chief(by_chief[each][0].chief) for each in fresh])]
        self._times_chief[chief] += 1
        weights = [_LIKELIER_WITH_OTHERS if len(group.members) > 1 else 1 for group in by_chief[chief]]
        return by_chief[chief][roller.weighted(weights)]


def _likelihood_of_chief(creature: Character) -> int:
    return 1 if ANYWHERE in map(fold, creature.habitat) else _LIKELIER_AT_HOME
