"""A game as one table plays it: the figures that need no character."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction

from generator.core import limits
from generator.core.problems import BadValue, Location, Problems
from generator.formula.arithmetic import divide, multiply
from generator.formula.evaluate import Budget
from generator.formula.figure import NONE, Figure, Missing, Record, Records
from generator.formula.notes import Assumption, HouseRule, Note
from generator.formula.values import shown
from generator.model.character import Item
from generator.model.settings import Settings
from generator.play.figures.figures import NAME_STYLE, Figures, Owner
from generator.rules.definitions import FORMULA_WORDS, Definition, ItemList, Schema, Typed
from generator.rules.distance import FEET
from generator.rules.game import Game
from generator.rules.layout import DeckCard
from generator.text.names import fold


@dataclass(frozen=True)
class HouseRules:
    options: Mapping[str, Typed]  # those that were chosen, by folded id
    unmapped: bool
    metric: bool = False

    @classmethod
    def of(cls, settings: Settings) -> "HouseRules":
        return cls(settings.house_rules, settings.unmapped, settings.units == "metric")

    def changed(self, options: Mapping[str, Typed]) -> "HouseRules":
        return replace(self, options={**self.options, **options})


class GameFigures(Owner):
    """Options, band tables and the game's own functions. Whatever a character would enter is left out."""

    owner: "GameFigures"
    original: "GameFigures | None"

    def __init__(self, game: Game, house_rules: HouseRules, where: Location, problems: Problems) -> None:
        super().__init__("", where, game.schema, {}, {})
        self.owner = self
        self.game = game
        self.house_rules = house_rules
        self.is_metric = house_rules.metric and game.unit == FEET
        self.problems = problems
        self.budget = Budget()
        self.stats = game.stats
        self.items: dict[str, tuple[ItemFigures, ...]] = dict.fromkeys(game.lists, ())
        self.built_in = {
            "name": NONE,
            "player": NONE,
            "unmapped": house_rules.unmapped,
            "foe": False,
            "blank": False,
            "morale": NONE,
        }

    def each_item(self) -> Iterator["ItemFigures"]:
        for items in self.items.values():
            yield from items

    def has_card_for(self, item: "ItemFigures") -> bool:
        return False

    def outer(self, name: str) -> Figure:
        if name in self.game.options:
            return self._option(self.game.options[name])
        if name in self.game.lists:
            return self._list(name)
        if name in self.game.stats_by_spelling and name not in FORMULA_WORDS:
            return self.get(fold(self.game.stats_by_spelling[name].id))
        if name == "stats":
            return Figure(Records(tuple(StatFigures(stat, self) for stat in self.stats_had)), style=NAME_STYLE)
        if name not in self.built_in:
            raise BadValue(f'{self.name} has no "{name}"')
        return Figure(self.built_in[name], shown(self.built_in[name]), style=NAME_STYLE)

    @property
    def stats_had(self) -> list[Definition]:
        return [stat for stat in self.stats if self.get(fold(stat.id)).value is not NONE]

    @property
    def conditions(self) -> list["ItemFigures"]:
        """Its items in temporary lists."""
        lists = (items for key, items in self.items.items() if self.game.lists[key].temporary)
        return [each for items in lists for each in items]

    def in_squares(self, distance: Figure) -> Figure:
        return divide(distance, self.get("square"))

    def length_of(self, squares: int) -> Figure:
        """So many squares, in the game's unit."""
        return multiply(Figure(squares, str(squares)), self.get("square"))

    def range_band(self, distance: Figure) -> Figure:
        """None in a game with no range bands, and past the last of them."""
        try:
            return self.call(self.game.range_bands, [distance]) if self.game.range_bands else Figure(NONE)
        except BadValue:
            return Figure(NONE)

    def in_play(self, distance: Figure) -> Figure:
        """What the table goes by for a distance: its band where there is no map, and otherwise its whole squares."""
        size = self.get("square").value
        if not isinstance(distance.value, int | Fraction) or not 0 < distance.value <= limits.NUMBER:
            return Figure(NONE)
        if self.house_rules.unmapped and self.game.range_bands:
            return self.range_band(distance)
        if not isinstance(size, int | Fraction) or size <= 0:
            return Figure(NONE)
        if self.game.squares_function:
            return self.call(self.game.squares_function, [distance])
        return Figure(distance.value // size or NONE)

    def _option(self, option: Definition) -> Figure:
        value = self.in_units(self.house_rules.options.get(fold(option.id), option.default))
        notes: tuple[Note, ...] = ()
        if value != self.in_units(option.default) and not isinstance(option.default, Missing):
            notes = (HouseRule(option.label, shown(value), option.style.unit),) if option.footnote else ()
        elif option.assumed:
            notes = (Assumption(option.assumed),)
        return Figure(value, shown(value), notes, style=option.style, id=option.id)

    def _list(self, key: str) -> Figure:
        item_list, items = self.game.lists[key], self.items[key]

        def find(name: str) -> Record:
            found = next((item for item in items if fold(item.name) == fold(name)), None)
            return found or ItemFigures(Item("", self.where, listed=False), item_list, self)

        if item_list.single:
            only = items[0] if items else find("")
            return Figure(only, only.name, style=NAME_STYLE)
        return Figure(Records(items, find), style=NAME_STYLE)


class StatFigures(Figures):
    """One stat, in a loop over them all. See `STAT_PARTS`."""

    main_id = "score"

    def __init__(self, stat: Definition, owner: GameFigures) -> None:
        super().__init__(stat.term or stat.id, owner.where, Schema({}), {}, {})
        self.stat = stat
        self.owner = owner

    def outer(self, name: str) -> Figure:
        match name:
            case "name":
                return Figure(self.name, self.name, style=NAME_STYLE)
            case "label":
                return Figure(self.stat.label, self.stat.label, style=NAME_STYLE)
            case "score":
                return self.owner.get(fold(self.stat.id))
            case "modifier":
                return self.owner.stat(self.stat.id)
        return self.owner.get(name)


class ItemFigures(Figures):
    """An item in a list. One that is looked for and not found has no name, and its list's defaults."""

    owner: GameFigures

    def __init__(self, item: Item, item_list: ItemList, owner: GameFigures) -> None:
        super().__init__(item.name, item.where, item_list.schema, item.entered, item.overrides)
        self.item = item
        self.item_list = item_list
        self.owner = owner
        self.list_id = fold(item_list.id)
        self.main_id = item_list.main

    @property
    def is_working(self) -> bool:
        """Whether its modifiers and grants count."""
        return self.holds(self.item_list.works_when)

    @property
    def has_card(self) -> bool:
        return self.owner.has_card_for(self)

    def is_among(self, cards: DeckCard) -> bool:
        """Whether these cards of a fight's deck have one for it."""
        if cards.list_id != self.list_id or self.item.card is False:
            return False
        # With the answer given, a condition that asks for has_card comes to an end.
        return self.owner.holds(cards.when) and self.holds(cards.where, {"hascard": Figure(True)})

    @property
    def name_and_number(self) -> str:
        """A condition as the table calls it: "Dazed 2"."""
        number = self.get(self.item_list.number).value if self.item_list.number else NONE
        return self.name if isinstance(number, Missing) or number == 0 else f"{self.name} {shown(number)}"

    def as_spelled(self, spelling: str) -> Figure:
        """Beside a field called str, STR is still the character's stat."""
        key = fold(spelling)
        own = self.schema.definitions.get(key)
        if own and own.id != spelling and any(stat.id == spelling for stat in self.owner.stats):
            return self.owner.get(key)
        return self.get(key)

    def in_a_sum(self, figure: Figure) -> Figure:
        """A flag is nothing to add up, if the character has a figure of the same name."""
        key = fold(figure.id)
        own, owners = self.schema.definitions.get(key), self.owner.schema.definitions.get(key)
        if not own or own.type != "flag":
            return figure
        if not owners or owners.type == "flag" or owners.hidden or owners.takes:
            return figure
        return self.owner.get(key)

    def outer(self, name: str) -> Figure:
        if name == "name":
            return Figure(self.name or NONE, self.name, style=NAME_STYLE)
        if name == "listed":
            return Figure(self.item.listed)
        if name == "hascard" and name not in self.owner.schema.definitions:
            return Figure(self.has_card)
        return Figure(self.owner) if name == "owner" else self.owner.get(name)
