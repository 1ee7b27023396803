"""An order that is new each round, or that the table draws for itself, in print."""

from itertools import groupby

from generator.document.blocks import Block, Paragraph, Row, Table
from generator.document.documents import Card
from generator.document.spans import Rich, Text, WriteIn, bold, dagger, joined, plain, small
from generator.pages.turns import wording
from generator.pages.turns.events import event_total
from generator.pages.turns.short_names import ShortNames
from generator.pages.wording.messages import labelled, sentence
from generator.pages.wording.terms import fight_name
from generator.play.combatants.combatant import Combatant
from generator.play.fights.fight import Fight
from generator.play.turns.events import Event, places_in
from generator.play.turns.slots import Rounds, Slot, TurnOrder
from generator.text.words import say

_MOST_TURNS_WITH_OUTCOMES = 3  # in one round on a card

_Together = list[Slot | Event]  # turns that are taken at once; usually just one


class RoundByRoundWording(wording.TurnWording):
    def __init__(self, method: wording.TurnWording) -> None:
        self.method = method

    def rule(self) -> str:
        return self.method.rule()

    def listed(self, fight: Fight) -> list[wording.ListedTurn]:
        turns: list[Slot | Event] = [*fight.turns.groups, *(event for event in fight.events if event.takes_a_turn)]
        # Cards that the table draws just once give places that are worth writing down.
        place = () if self.method.is_new_each_round else (WriteIn("place"),)
        return [wording.ListedTurn(place, turn) for turn in turns]

    def roster_cell(self, slot: Slot, member: Combatant) -> Rich:
        """Where sides roll the same dice with no bonus, there is nothing to say of anyone."""
        by_side = member.figures.game.initiative.sharing.by_side
        if member is not slot.leader:
            return () if by_side else small(say("roster.with", name=slot.leader.name))
        return () if by_side and slot.dice and not slot.modifier else self.method.prospects(slot)

    def grid_lines(self, fight: Fight) -> list[wording.GridLine]:
        rounds, names = fight.turns.rounds or (), ShortNames(fight)
        columns = [
            [self._cell(together, names, with_outcomes=True) for together in _in_turn(order, number, fight)]
            for number, order in enumerate(rounds, 1)
        ]
        is_numbered = not _is_left_to_players(rounds)
        return [
            wording.GridLine(
                small(say("turns.turn", number=place + 1)) if is_numbered else (),
                tuple(column[place] if place < len(column) else () for column in columns),
            )
            for place in range(max(map(len, columns), default=0))
        ]

    def _cell(self, together: _Together, names: ShortNames, with_outcomes: bool) -> Rich:
        """Those who act at once have the same outcome."""
        last = together[-1]
        outcome = event_total(last) if isinstance(last, Event) else self.method.outcome(last)
        is_joker = isinstance(last, Slot) and last.card and last.card.is_joker
        if not with_outcomes:
            outcome = _quietly(outcome) if is_joker else ()  # among names alone, bold is a foe
        elif not is_joker:
            outcome = _quietly(outcome)
        remarks = [say("turns.at_once")] if len(together) > 1 else []
        if isinstance(last, Slot) and last.pass_number > 1 and with_outcomes:
            remarks.append(say("turns.pass", number=last.pass_number))
        return joined(" ", (joined(say("list.both"), map(names.printed, together)), outcome, small(" ".join(remarks))))

    def below_roster(self, fight: Fight, counts_rounds: bool) -> list[Block]:
        rounds = fight.turns.rounds
        if rounds is None:
            blocks = labelled("turns.own_draws", small(self.rule()))
            blocks += [Paragraph(wording.round_boxes(fight))] if counts_rounds else []
            return blocks + wording.sprung_by(fight)
        remarks = [small(" ".join(self._key_to(rounds)))]
        if fight.turns.ambush_round is not None:
            remarks.append(small(say("turns.ambush_in_round_one")) + dagger(fight.rules.get("ambushround").notes))
        if any(slot.together for order in rounds for slot in order):
            remarks.append(small(say("turns.together", how=fight.game.initiative.sharing.together)))
        if len(fight.turns.combats) > 1:
            remarks.append(small(say("turns.further_rounds")))
        blocks = wording.sprung_by(fight) if fight.turns.ambush_round is None else []
        return [Paragraph(joined(" ", remarks)), *blocks] if any(remarks) else blocks

    def _key_to(self, rounds: Rounds) -> list[str]:
        key = self.method.key_to(rounds)
        if wording.has_open_ties(rounds):
            key.append(say("turns.ties_as_printed"))
        if _is_left_to_players(rounds):
            key.append(f"{say('turns.players_roll_each_round')} {self.rule()}")
        return key

    def opening_cards(self, fight: Fight) -> list[Card]:
        return [self._card(say("turns.by_round"), rounds, [], fight) for rounds in fight.turns.combats[:1]]

    def further_cards(self, fight: Fight) -> list[Card]:
        return [
            self._card(say("deck.order", number=number), rounds, [say("deck.order_advice")], fight)
            for number, rounds in enumerate(fight.turns.combats[1:], 2)
        ]

    def _card(self, title: str, rounds: Rounds, advice: list[str], fight: Fight) -> Card:
        names, rows = ShortNames(fight), []
        with_outcomes = max(map(len, rounds)) <= _MOST_TURNS_WITH_OUTCOMES or _is_left_to_players(rounds)
        for number, order in enumerate(rounds, 1):
            cells = (self._cell(together, names, with_outcomes) for together in _in_turn(order, number, fight))
            rows.append(Row((bold(str(number)), joined(", ", cells) or small(say("turns.nobody")))))
        blocks: list[Block] = [Table((), tuple(rows))]
        if notes := [*advice, *self._key_to(rounds)]:
            blocks.append(Paragraph(small(" ".join(notes))))
        return Card(
            wording.card_header(title, fight), tuple(blocks), fight.game.initiative.label, whose=fight_name(fight)
        )

    def in_brief(self, fight: Fight) -> list[Block]:
        rounds, names, lines = fight.turns.rounds or (), ShortNames(fight), []
        for number, order in enumerate(rounds, 1):
            cells = (
                self._cell(together, names, _is_left_to_players(rounds)) for together in _in_turn(order, number, fight)
            )
            lines.append(
                sentence("turns.numbered_round", number=number, text=joined(" → ", cells) or say("turns.nobody"))
            )
        return [*([Paragraph(joined("\n", lines))] if lines else []), *self.below_roster(fight, counts_rounds=False)]

    def summary(self, fight: Fight) -> list[Block]:
        rounds = fight.turns.rounds
        if not rounds or _is_left_to_players(rounds):
            return []
        turns = (say("list.both").join(map(wording.turn_name, together)) for together in _in_turn(rounds[0], 1, fight))
        return labelled("turns.first_round", plain(" → ".join(turns)))


def _is_left_to_players(rounds: Rounds) -> bool:
    return any(slot.dice and slot.total is None for order in rounds for slot in order)


def _in_turn(order: TurnOrder, number: int, fight: Fight) -> list[_Together]:
    events = [event for event in fight.events if event.happens_in(number)]
    places = places_in(order, events, fight.game.initiative)
    return [[turn for _, turn in together] for _, together in groupby(places, lambda place: place.number)]


def _quietly(outcome: Rich) -> Rich:
    return tuple(span._replace(bold=False, small=True) if isinstance(span, Text) else span for span in outcome)
