"""Everyone is dealt a card, once or in every round."""

from collections import Counter
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from generator.core.problems import refusal
from generator.formula.figure import Figure
from generator.play.combatants.combatant import Combatant
from generator.play.turns.lineup import Lineup
from generator.play.turns.needs import how_many
from generator.play.turns.ranking import ranked, slot_roller, with_further_passes, with_further_turns
from generator.play.turns.rounds import ambush_round, each_rounds_lineup, is_new_each_round, round_by_round
from generator.play.turns.slots import Slot, TurnOrder, Turns
from generator.rules.initiative import DeckFace, DrawnInitiative, Shuffle


class Hand(NamedTuple):
    """How one combatant draws. Of two hands, the greater is the better to have."""

    keeps_best: bool
    draws: int
    redrawn: tuple[int, ...]  # the numbers of the cards that it throws back


def hand_of(initiative: DrawnInitiative, combatant: Combatant) -> Hand:
    figures, redraw = combatant.figures, initiative.redraw
    numbers = sorted({card.number for card in initiative.deck if not card.is_joker}) if redraw else []
    return Hand(
        keeps_best=not (initiative.keeps_worst and figures.holds(initiative.keeps_worst)),
        draws=max(1, how_many(initiative.draws, combatant)),
        redrawn=tuple(number for number in numbers if figures.holds(redraw, {"card": Figure(number, str(number))})),
    )


def drawn_turns(initiative: DrawnInitiative, lineup: Lineup) -> Turns:
    hands = {combatant: hand_of(initiative, combatant) for combatant in lineup.combatants}
    groups = _groups(initiative, lineup, hands)
    if len(with_further_turns(groups, initiative.turns)) > len(initiative.deck):
        message = f"this fight has more turns than the deck has cards ({len(initiative.deck)})"
        raise refusal(f"{message}; give some foes the same group", lineup.encounter.where)
    if lineup.encounter.settings.players_roll:
        # The table has one deck, so nobody can be dealt to in advance.
        return Turns(orders=(tuple(groups),) * lineup.encounter.orders, groups=tuple(groups))
    dealers = [_Dealer(initiative, lineup, number, hands) for number in lineup.combat_numbers]
    if not is_new_each_round(initiative.each_round, lineup.rules):
        orders = tuple(dealer.deal(lineup) for dealer in dealers)
        return Turns(orders=orders, ambush_round=ambush_round(orders[0], lineup))
    combats = [tuple(map(dealer.deal, each_rounds_lineup(lineup, dealer.combat))) for dealer in dealers]
    shuffles = tuple(dict.fromkeys(dealers[0].shuffles))
    return replace(round_by_round(combats, groups, lineup), shuffles=shuffles)


def _groups(initiative: DrawnInitiative, lineup: Lineup, hands: dict[Combatant, Hand]) -> list[Slot]:
    def fortune(combatant: Combatant) -> tuple[Hand, int]:
        return hands[combatant], how_many(initiative.turns, combatant)

    return lineup.shared_slots((Slot((each,)) for each in lineup.combatants), initiative.sharing, fortune=fortune)


class _Dealer:
    """The deck through one combat."""

    def __init__(self, initiative: DrawnInitiative, lineup: Lineup, combat: int, hands: dict[Combatant, Hand]) -> None:
        self.initiative, self.combat, self.hands = initiative, combat, hands
        self.shuffles: list[int] = []
        self._roller = lineup.roller("deck", combat, "", 0)
        self._pile = self._roller.shuffled(initiative.deck)
        self._held: list[DeckFace] = []
        self._round = 0
        self._is_shuffle_due = False

    def deal(self, acting: Lineup) -> TurnOrder:
        initiative = self.initiative
        self._round += 1
        self._held = []
        if self._is_shuffle_due:
            self._shuffle()
        turns = with_further_turns(_groups(initiative, acting, self.hands), initiative.turns)
        slots = [self._deal_to(slot) for slot in turns]
        had_a_joker = any(card.is_joker for slot in slots for card in slot.drawn)
        self._is_shuffle_due = initiative.shuffle is Shuffle.EACH_ROUND or (
            initiative.shuffle is Shuffle.AFTER_A_JOKER and had_a_joker
        )
        order = ranked(slots, initiative, partial(slot_roller, acting, "tie", self.combat))
        return with_further_passes(order, initiative.ranking)

    def _shuffle(self) -> None:
        """Whatever nobody holds."""
        self._pile = self._roller.shuffled(list((Counter(self.initiative.deck) - Counter(self._held)).elements()))
        self.shuffles.append(self._round)

    @property
    def _has_cards(self) -> bool:
        return len(self._held) < len(self.initiative.deck)

    def _draw(self) -> DeckFace:
        if not self._pile:
            self._shuffle()
        self._held.append(self._pile.pop())
        return self._held[-1]

    def _deal_to(self, slot: Slot) -> Slot:
        """Extra draws stop when the deck has no more to give."""
        hand, held_by_others = max(self.hands[member] for member in slot.members), len(self._held)
        drawn = [self._draw() for _ in range(hand.draws) if self._has_cards]
        kept = self._chosen(drawn, hand)
        while not kept.is_joker and kept.number in hand.redrawn and self._has_cards:
            kept = self._draw()
            drawn.append(kept)
        self._held[held_by_others:] = [kept]
        return replace(slot, card=kept, drawn=tuple(drawn), total=kept.number, tiebreaks=(kept.suit,))

    def _chosen(self, drawn: list[DeckFace], hand: Hand) -> DeckFace:
        """Even one who must keep the worst keeps a joker."""
        best_first = self.initiative.best_first(drawn)
        return best_first[0] if hand.keeps_best or best_first[0].is_joker else best_first[-1]
