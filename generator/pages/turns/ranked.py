"""The wording that rolled, drawn and fixed initiative share: places, totals, ties and ambushes."""

from abc import abstractmethod
from collections.abc import Sequence
from itertools import groupby, pairwise

from generator.document.blocks import Block, Box, Heading, Paragraph, Row, Table
from generator.document.documents import Card
from generator.document.spans import NO_BREAK, Rich, WriteIn, big, bold, dagger, italic, joined, plain, small
from generator.pages.turns import wording
from generator.pages.turns.events import event_total
from generator.pages.turns.short_names import ShortNames
from generator.pages.wording.formulas import in_words_of
from generator.pages.wording.messages import labelled
from generator.pages.wording.terms import fight_name
from generator.play.combatants.combatant import Combatant
from generator.play.fights.fight import Fight
from generator.play.figures.game_figures import GameFigures
from generator.play.turns.events import Event, places_in
from generator.play.turns.rounds import is_new_each_round
from generator.play.turns.slots import Slot, TurnOrder
from generator.rules.initiative import FixedInitiative, LastResort, Ranked
from generator.text.numerals import show_number
from generator.text.words import in_turn, listing, say


def is_settled(order: TurnOrder) -> bool:
    """Nobody's place is known until the players have rolled."""
    return all(slot.total is not None for slot in order)


class RankedWording(wording.TurnWording):
    heading_key: str

    def __init__(self, initiative: Ranked, rules: GameFigures) -> None:
        self.initiative = initiative
        self.rules = rules
        self.label = initiative.label
        self.ranking = initiative.ranking
        self.sharing = initiative.sharing
        each_round = None if isinstance(initiative, FixedInitiative) else initiative.each_round
        self.is_new_each_round = is_new_each_round(each_round, rules)

    @abstractmethod
    def working(self, slot: Slot) -> Rich:
        """How a slot's total came about."""

    @property
    def tiebreak_names(self) -> tuple[str, ...]:
        return tuple(map(self.rules.game.label_of, self.ranking.ties))

    def terms(self) -> list[str]:
        """What adds up to a total."""
        return [in_words_of(self.ranking.value, self.rules.game)] if self.ranking.value else []

    def roster_heading(self, fight: Fight) -> str:
        return say(self.heading_key if fight.turns.ambush_round is None else "turns.after_ambush_heading")

    def listed(self, fight: Fight) -> list[wording.ListedTurn]:
        """Whoever has no turn at all comes last."""
        order = fight.turns.orders[0]
        acting = {member for slot in order for member in slot.members}
        idle = (
            wording.ListedTurn(plain("–"), Slot((each,), turn=0)) for each in fight.combatants if each not in acting
        )
        return [*self._numbered(order, fight.events), *idle]

    def _numbered(self, order: TurnOrder, events: Sequence[Event]) -> list[wording.ListedTurn]:
        places = places_in(order, events, self.initiative)
        if not is_settled(order):
            return [wording.ListedTurn((WriteIn("place"),), turn) for _, turn in places]
        return [wording.ListedTurn(big(str(number)), turn) for number, turn in places]

    def outcome(self, slot: Slot) -> Rich:
        return (WriteIn(),) if slot.total is None else bold(show_number(slot.total))

    def roster_cell(self, slot: Slot, member: Combatant) -> Rich:
        return self._total(slot)

    def card_boxes(self, slot: Slot) -> tuple[Box, ...]:
        return (Box(plain(self.label), self.outcome(slot), self.working(slot)),) if slot.turn else ()

    def above_roster(self, fight: Fight) -> list[Block]:
        ambush = fight.turns.ambush_round
        if ambush is None:
            return wording.sprung_by(fight)
        turns = []
        for place, turn in self._numbered(ambush, _in_round_one(fight)):
            how = small(f"({self.sharing.together})") if isinstance(turn, Slot) and turn.together else ()
            turns.append(joined(" ", (place, bold(wording.turn_name(turn)), how)))
        heading = Heading(plain(say("turns.ambush_heading")) + dagger(fight.rules.get("ambushround").notes))
        return [heading, Paragraph(joined("  →  ", turns))]

    def below_roster(self, fight: Fight, counts_rounds: bool) -> list[Block]:
        order = fight.turns.orders[0]
        ties = small(" ".join((*self.tie_notes(order), *self.key_to((order,)))))
        if any(slot.tie is LastResort.LOT for slot in order) and (each_round := self.ranking.ties_each_round):
            ties += dagger(fight.rules.evaluate(each_round).notes)
        if any(slot.together for slot in order):
            ties = joined(" ", (ties, small(say("turns.together", how=self.sharing.together))))
        remarks = [wording.round_boxes(fight) if counts_rounds else (), ties]
        if not is_settled(order):
            remarks.append(small(self._advice_for_own_rolls()))
        if len(fight.turns.orders) > 1:
            remarks.append(small(say("turns.further_orders")))
        blocks: list[Block] = [Paragraph(joined("  ", remarks))] if any(remarks) else []
        return blocks + self._later_ties(fight)

    def opening_cards(self, fight: Fight) -> list[Card]:
        ambush = fight.turns.ambush_round
        if ambush is None:
            return []
        events = _in_round_one(fight)
        return [self._order_card(say("turns.ambush_heading"), say("deck.after_ambush"), ambush, events, fight)]

    def further_cards(self, fight: Fight) -> list[Card]:
        return [
            self._order_card(say("deck.order", number=number), say("deck.order_advice"), order, fight.events, fight)
            for number, order in enumerate(fight.turns.orders[1:], 2)
        ]

    def summary(self, fight: Fight) -> list[Block]:
        def chain(order: TurnOrder, events: Sequence[Event]) -> Rich:
            return plain(" → ".join(wording.turn_name(turn) for _, turn in places_in(order, events, self.initiative)))

        order = fight.turns.orders[0]
        if not is_settled(order):
            return []
        first = fight.turns.ambush_round
        ambush = labelled("turns.ambush_round", chain(first, _in_round_one(fight))) if first else []
        return ambush + labelled("turns.later_rounds" if first else "turns.order", chain(order, fight.events))

    def in_brief(self, fight: Fight) -> list[Block]:
        names, order, ambush = ShortNames(fight), fight.turns.orders[0], fight.turns.ambush_round

        def chain(order: TurnOrder, events: Sequence[Event]) -> Rich:
            if not is_settled(order):
                totals = (joined(NO_BREAK, (names.printed(slot), self.outcome(slot))) for slot in order)
                return joined(" · ", totals)
            places = groupby(places_in(order, events, self.initiative), lambda place: place.number)
            return joined(
                " → ", (joined(say("list.both"), (names.printed(turn) for _, turn in at_once)) for _, at_once in places)
            )

        blocks = (
            labelled("turns.ambush_round", chain(ambush, _in_round_one(fight))) if ambush else wording.sprung_by(fight)
        )
        blocks += labelled("turns.later_rounds" if ambush else "turns.order", chain(order, fight.events))
        if any(slot.together for slot in order):
            blocks.append(Paragraph(small(say("turns.together", how=self.sharing.together))))
        return blocks + self._later_ties(fight)

    def _later_ties(self, fight: Fight) -> list[Block]:
        later = enumerate((fight.turns.rounds or ())[1:], 2)
        return [
            block
            for number, order in later
            for block in labelled("turns.ties_in_round", plain(_tied_groups(order)), round=number)
        ]

    def rule(self) -> str:
        ties = [say("turns.higher", figure=name) for name in self.tiebreak_names]
        ties.append(say(f"turns.last_tie_{self.ranking.last_tie.value}"))
        who = "sides" if self.sharing.by_side else "everyone"
        key = f"turns.rule_for_{who}" if isinstance(self.initiative, FixedInitiative) else f"turns.rolled_by_{who}"
        rule = say(key, sum=" + ".join(self.terms()), first=self._who_is_first(), ties=in_turn(ties))
        return " ".join((rule, *self._further_rules()))

    def _who_is_first(self) -> str:
        return say("turns.lowest_first" if self.ranking.lowest_first else "turns.highest_first")

    def _further_rules(self) -> list[str]:
        rules, initiative, game = [], self.initiative, self.rules.game
        if not isinstance(initiative, FixedInitiative):
            if self.is_new_each_round:
                rules.append(say("turns.rule_each_round"))
            if initiative.turns:
                rules.append(say("turns.rule_turns", turns=in_words_of(initiative.turns, game)))
        if self.ranking.passes:
            rules.append(say("turns.rule_passes", passes=in_words_of(self.ranking.passes, game)))
        if self.ranking.pass_cost:
            rules.append(say("turns.rule_pass_cost", cost=self.ranking.pass_cost))
        return rules

    def tie_notes(self, order: TurnOrder) -> list[str]:
        """A tie that the rules settle needs no remark, and those that they leave open share one."""
        notes = [say("turns.ties_as_printed")] if wording.has_open_ties([order]) else []
        tied: list[Slot] = []
        for ahead, behind in pairwise(order):
            if ahead.tie is not LastResort.AT_ONCE or ahead.total is None or ahead.pass_number > 1:
                continue
            tied.append(ahead)
            if behind.tie is not ahead.tie:
                names = listing([wording.slot_names(slot) for slot in (*tied, behind)])
                notes.append(say("turns.tie_at_once", names=names))
                tied = []
        return notes

    def unnumbered_table(self, order: TurnOrder, empty_rows: int = 0) -> Table:
        rows = [Row((bold(wording.slot_names(slot)), self._total(slot))) for slot in order]
        return Table((plain(say("roster.who")), plain(self.label)), (*rows, *[Row(((), ()))] * empty_rows))

    def _numbered_table(self, order: TurnOrder, events: Sequence[Event]) -> Table:
        rows = []
        for number, turn in places_in(order, events, self.initiative):
            if isinstance(turn, Event):
                rows.append(Row((plain(str(number)), italic(plain(turn.name)), event_total(turn))))
                continue
            who, arrives = bold(wording.slot_names(turn)), min(member.entry.arrives for member in turn.members)
            if arrives > 1:
                who += small(say("deck.from_round", round=arrives))
            rows.append(Row((plain(str(number)), who, self._total(turn))))
        return Table(((), plain(say("roster.who")), plain(self.label)), tuple(rows), key_columns=2)

    def _order_card(self, title: str, advice: str, order: TurnOrder, events: Sequence[Event], fight: Fight) -> Card:
        table = self._numbered_table(order, events) if is_settled(order) else self.unnumbered_table(order)
        notes = Paragraph(small(" ".join((advice, *self.tie_notes(order), *self.key_to((order,))))))
        return Card(wording.card_header(title, fight), (table, notes), self.label, whose=fight_name(fight))

    def _total(self, slot: Slot) -> Rich:
        """How it came about is on the card, unless it has yet to be rolled."""
        if not slot.turn:
            return ()
        if slot.pass_number > 1:
            return self.outcome(slot) + small(say("turns.in_pass", number=slot.pass_number))
        return joined(" ", (self.outcome(slot), self.working(slot) if slot.total is None else ()))

    def _advice_for_own_rolls(self) -> str:
        advice = [say("turns.players_roll", first=self._who_is_first())]
        if self.ranking.ties:
            advice.append(say("turns.ties_by_figures", figures=in_turn(self.tiebreak_names)))
        return " ".join((*advice, *self._further_rules()))


def _in_round_one(fight: Fight) -> list[Event]:
    return [event for event in fight.events if event.happens_in(1)]


def _tied_groups(order: TurnOrder) -> str:
    groups = [list(group) for total, group in groupby(order, lambda slot: slot.total) if total is not None]
    return "; ".join(in_turn([wording.slot_names(slot) for slot in group]) for group in groups if len(group) > 1)
