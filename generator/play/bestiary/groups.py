"""The groups in which a creature is met: alone, in a pack, with followers, or on its mount."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from generator.model.bestiary import Generation
from generator.model.character import Character
from generator.play.bestiary.rating import Rating
from generator.text.names import fold
from generator.text.numerals import Number

Drawn = Sequence[tuple[Character, int]]


class Priced(NamedTuple):
    creature: Character
    cost: Number


class Group(NamedTuple):
    members: tuple[tuple[Character, int], ...]  # its chief first, each with how many there are
    rating: Rating  # of the fight, with them in it

    @property
    def chief(self) -> Character:
        return self.members[0][0]


class Groups:
    """Each is the largest of its kind that keeps the fight at the wanted level."""

    def __init__(self, creatures: Sequence[Priced], request: Generation, so_far: Rating) -> None:
        self.request, self.so_far = request, so_far
        self.most = so_far.span(request.difficulty)[1]
        self._by_name = {fold(name): each for each in creatures for name in (each.creature.id, each.creature.name)}

    def headed_by(self, chief: Priced) -> list[Group]:
        kinds = [self._packs(chief)]
        if self.request.most_kinds > 1:
            kinds += (self._with_followers(chief, each) for each in self._named(chief.creature.leads, chief))
            kinds += (self._mounted(chief, each) for each in self._named(chief.creature.rides, chief))
        return [group for sizes in kinds if (group := self._largest(sizes))]

    def _named(self, names: Iterable[str], other_than: Priced) -> list[Priced]:
        found = (self._by_name.get(fold(name)) for name in names)
        return list({each.creature.id: each for each in found if each and each is not other_than}.values())

    def _counts(self, kind: Priced) -> range:
        return range(1, (kind.creature.pack or self.request.most_foes) + 1)

    def _packs(self, kind: Priced) -> Iterator[list[tuple[Priced, int]]]:
        return ([(kind, count)] for count in self._counts(kind))

    def _with_followers(self, leader: Priced, follower: Priced) -> Iterator[list[tuple[Priced, int]]]:
        return ([(leader, 1), (follower, count)] for count in self._counts(follower))

    def _mounted(self, rider: Priced, mount: Priced) -> Iterator[list[tuple[Priced, int]]]:
        return ([(rider, count), (mount, count)] for count in self._counts(rider))

    def _largest(self, sizes: Iterable[list[tuple[Priced, int]]]) -> Group | None:
        largest = None
        for members in sizes:
            heads = sum(count for _, count in members)
            rating = self.so_far.with_more(heads, sum(kind.cost * count for kind, count in members))
            if heads > self.request.most_foes or rating.weight() > self.most:
                break
            if rating.level() == self.request.difficulty:
                largest = Group(tuple((kind.creature, count) for kind, count in members), rating)
        return largest
