"""A character's figures, with whatever was given as dice rolled."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from enum import Enum, auto

from generator.core.problems import BadValue, Problems
from generator.dice.rolls import Dice
from generator.dice.seeded import Roller
from generator.formula.figure import NONE, Figure, Markdown, Value
from generator.model.character import Character, Entered, Follower, Item
from generator.play.figures.figures import Figures, held_to_one
from generator.play.figures.game_figures import GameFigures, HouseRules, ItemFigures
from generator.play.figures.grants import with_granted_items
from generator.play.figures.modifiers import Sourced
from generator.play.figures.spent import mark_spent
from generator.play.tables.loot import Find, roll_loot
from generator.rules.definitions import Definition, Schema
from generator.text.names import fold
from generator.text.numerals import parse_number
from generator.text.words import say


class CardsIn(Enum):
    """Where the cards of a character's items are printed. A page must carry the text of any that has none."""

    THEIR_OWN_DECK = auto()
    A_FIGHTS_DECK = auto()
    NO_DECK = auto()


class CharacterFigures(GameFigures):
    """The game's figures with one character filled in.

    `house_rules` replace those of the character's own file, and `holding` replaces all that it lists or is granted.
    """

    unaffected: "CharacterFigures"

    def __init__(
        self,
        character: Character,
        problems: Problems,
        house_rules: HouseRules | None = None,
        blank: bool = False,
        original: GameFigures | None = None,
        holding: Mapping[str, Sequence[Item]] | None = None,
        cards_in: CardsIn = CardsIn.THEIR_OWN_DECK,
    ) -> None:
        game = character.game
        super().__init__(game, house_rules or HouseRules.of(character.settings), character.where, problems)
        self.character = character
        self.name = character.name
        self.blank = blank
        self.cards_in = cards_in
        self.entered = character.entered
        self.overrides = character.overrides
        self.schema = Schema({**game.schema.definitions, **character.own_stats}, game.schema.checks)
        self.stats = (*game.stats, *character.own_stats.values())
        self.built_in |= {
            "name": character.name or NONE,
            "player": character.player or NONE,
            "foe": character.kind == "foe",
            "blank": blank,
            "morale": _morale(character.morale),
        }
        if holding is not None:
            self._hold(holding)
            self.original = original
            return
        self._hold(_with_conditions_of(original, character.items) if original else character.items)
        earned = [grant for grant in character.grants if all(map(self.holds, grant.conditions))]
        if earned or any(each.item.grants for each in self.each_item()):
            self._hold(with_granted_items(self, earned))
        self.original = original
        self.known = {}
        if self.conditions:
            self._set_apart_from_conditions()

    def _set_apart_from_conditions(self) -> None:
        lasting = {key: items for key, items in self.items.items() if not self.game.lists[key].temporary}
        holding = {key: [each.item for each in items] for key, items in lasting.items()}
        usual = CharacterFigures(self.character, self.problems, self.house_rules, self.blank, self.original, holding)
        self.unaffected = usual
        for key, items in lasting.items():
            for item, unaffected in zip(items, usual.items[key], strict=True):
                item.unaffected = unaffected

    def _hold(self, items: Mapping[str, Sequence[Item]]) -> None:
        """Take these for its items, and forget whatever was worked out without them."""
        self.known = {}
        self.items = {
            key: tuple(ItemFigures(item, item_list, self) for item in items.get(key, ()))
            for key, item_list in self.game.lists.items()
        }
        self._modifiers: dict[tuple[str, str, bool], list[Sourced]] = {}
        for each in self.each_item():
            for modifier in each.item.modifiers:
                key = modifier.list_id, modifier.target, modifier.in_forms
                self._modifiers.setdefault(key, []).append((each, modifier))

    def has_card_for(self, item: ItemFigures) -> bool:
        if self.cards_in is CardsIn.NO_DECK:
            return False
        if self.cards_in is CardsIn.A_FIGHTS_DECK:
            return any(map(item.is_among, self.game.layout.deck))
        if item.item.card is not None:
            return item.item.card
        chosen = self.character.settings.cards
        return item.list_id in (self.game.cards if chosen is None else chosen)

    def with_items(self) -> Iterator[Figures]:
        """The character, and then each of its items."""
        yield self
        yield from self.each_item()

    def modifiers_to(self, list_id: str, key: str, in_forms: bool = False) -> list[Sourced]:
        return self._modifiers.get((list_id, key, in_forms), [])

    def companion(self, follower: Follower) -> "CharacterFigures":
        return self._follower(follower, original=None)

    def in_form(self, follower: Follower) -> "CharacterFigures":
        return self._follower(follower, original=self)

    def _follower(self, follower: Follower, original: GameFigures | None) -> "CharacterFigures":
        figures = CharacterFigures(
            follower.character, self.problems, self.house_rules, original=original, cards_in=CardsIn.NO_DECK
        )
        figures.roll_for_sheet()
        return figures

    def _is_meant(self, definition: Definition) -> bool:
        """A figure that the GM gave on purpose is not rolled away."""
        return bool(self.contradicted(definition)) if definition.formula else fold(definition.id) in self.entered

    def roll_for_sheet(self) -> None:
        """These rolls depend on the character's own file alone, so they are the same in every fight."""
        self._roll(self.character.settings.seed, "", self.character.id, 1, in_fight=False)

    def roll_for_fight(self, seed: int, fight_id: str, entry: str, copy: int) -> None:
        self._roll(seed, fight_id, entry, copy, in_fight=True)

    def _roll(self, seed: int, fight_id: str, entry: str, copy: int, in_fight: bool) -> None:
        self._roll_for_items(seed, fight_id, in_fight)
        for key, definition in self.schema.definitions.items():
            if not _is_rolled(definition, in_fight) or key in self.overrides:
                continue
            dice = self.entered[key].value if key in self.entered else None
            if not isinstance(dice, Dice) and in_fight and definition.roll_from and not self._is_meant(definition):
                dice = self.evaluate(definition.roll_from).value
            if isinstance(dice, Dice):
                self.settle(definition, _rolled(dice, Roller(seed, fight_id, definition.id, 0, entry, copy)))
        if self.character.spent:
            mark_spent(self, self.character.spent)

    def _roll_for_items(self, seed: int, fight_id: str, in_fight: bool) -> None:
        """A foe's copies share these rolls, as they share the stat block that prints them."""
        namesakes: Counter[str] = Counter()
        for item in self.each_item():
            whose = f"{self.character.id}/{item.list_id}/{item.name}"
            namesakes[whose] += 1
            for key, entry in item.entered.items():
                definition, dice = item.schema.definitions[key], entry.value
                if _is_rolled(definition, in_fight) and isinstance(dice, Dice) and key not in item.overrides:
                    roller = Roller(seed, fight_id, f"item/{definition.id}", 0, whose, namesakes[whose])
                    item.settle(definition, _rolled(dice, roller))
                    self.known = {}


def _is_rolled(definition: Definition, in_fight: bool) -> bool:
    return bool(definition.rolled) if in_fight else definition.rolled == "always"


def _rolled(dice: Dice, roller: Roller) -> Figure:
    total = held_to_one(dice, roller.roll(dice))
    return Figure(total, say("working.rolled", total=total, dice=dice.printed))


def _with_conditions_of(original: GameFigures, items: Mapping[str, Sequence[Item]]) -> dict[str, Sequence[Item]]:
    """A form is the same creature. Each number is settled first, since it may rest on the original's own figures."""
    together = dict(items)
    for condition in original.conditions:
        item, key = condition.item, condition.item_list.number
        if key:
            item = replace(item, entered={**item.entered, key: Entered(condition.get(key).value, item.where)})
        others = (each for each in together.get(condition.list_id, ()) if fold(each.name) != fold(item.name))
        together[condition.list_id] = [*others, item]
    return together


def _morale(text: str) -> Value:
    """A number, if that is all that the file gives."""
    try:
        return parse_number(text)
    except BadValue:
        return Markdown(text) if text else NONE


def at_rest(character: Character, problems: Problems) -> CharacterFigures:
    """A character outside any encounter."""
    figures = CharacterFigures(character, problems)
    figures.roll_for_sheet()
    return figures


def carried_loot(character: Character) -> list[Find]:
    """What a character carries outside any encounter."""
    return roll_loot(character.loot, character.settings.seed, "", character.id, 1)
