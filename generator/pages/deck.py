"""The initiative deck."""

from collections.abc import Iterator
from dataclasses import replace

from generator.names import label_for
from generator.pages.blocks import Block, Boxes, Header, Heading, Paragraph
from generator.pages.cards import card_backs, handling_of, is_one_sided, item_card
from generator.pages.documents import Card, Deck, Document, footer_of, look_of
from generator.pages.fight_sheet import fight_context
from generator.pages.phrases import Context
from generator.pages.private import find_name
from generator.pages.prose import prose_blocks
from generator.pages.sections import section_blocks
from generator.pages.spans import Rich, plain, small, words_of
from generator.pages.tracks import track_ticks
from generator.pages.turns import turn_wording
from generator.pages.turns.wording import card_header
from generator.pages.wording import fight_name, side_name, standing
from generator.play.combatant import Combatant
from generator.play.fight import Fight
from generator.play.tracks import health_of
from generator.play.turns.slots import LastResort, Slot
from generator.rules.layout import DeckCard
from generator.words import say


def initiative_deck(fight: Fight, path: str) -> Document:
    settings, order = fight.encounter.settings, fight.turns.orders[0]
    wording = turn_wording(fight.game.initiative)
    cards = wording.opening_cards(fight)
    for slot, place in zip(order, wording.places(order), strict=True):
        cards += [_combatant_card(member, slot, place, fight) for member in slot.members]
    cards += wording.further_cards(fight)
    for extra in fight.game.layout.deck:
        cards += _item_cards(extra, fight) if extra.list_id else _game_cards(extra, fight)
    cards += _loot_cards(fight)
    deck = Deck(tuple(cards), card_backs(settings), say("deck.footer"), tuple(wording.spare_cards(fight)))
    return Document(
        path=path,
        kind="cards",
        what=say("document.deck"),
        owner=fight_name(fight),
        reader=say("reader.gm"),
        for_gm=True,
        footer=footer_of(fight.game, settings),
        look=look_of(fight.game, settings),
        parts=(deck,),
        handling=handling_of(deck),
        one_sided=is_one_sided(deck),
    )


def _combatant_card(member: Combatant, slot: Slot, place: Rich, fight: Fight) -> Card:
    initiative, context = fight.game.initiative, Context(member.figures, compact=True)
    body = section_blocks(fight.game.layout.card, context)
    boxes = turn_wording(initiative).card_boxes(slot)
    if body and isinstance(body[0], Boxes):
        boxes, body = boxes + body[0].boxes, body[1:]
    top: list[Block] = [Boxes(boxes)] if boxes else []
    if slot.together:
        top.append(Paragraph(small(say("deck.shares_turn", how=initiative.sharing.together))))
    if slot.tie is LastResort.GM:
        top.append(Paragraph(small(say("deck.tied"))))
    if health := health_of(member.figures):
        top += [Heading(context.track_label(health), repeats=False), Paragraph(track_ticks(health))]
    remarks = label_for(", ".join((side_name(member.entry.side), *standing(member))))
    header = replace(card_header(member.name, fight, remarks), rank=place, portrait=member.character.portrait)
    return Card(header, (*top, *body), initiative.label)


def _item_cards(extra: DeckCard, fight: Fight) -> Iterator[Card]:
    for first, *_ in fight.kinds():
        if first.figures.holds(extra.when):
            cards = map(item_card, first.figures.items[extra.list_id])
            yield from (card for card in cards if card.blocks)


def _game_cards(extra: DeckCard, fight: Fight) -> Iterator[Card]:
    context = replace(fight_context(fight), compact=True)
    title, blocks = words_of(context.fill(extra.title)), section_blocks(extra.sections, context)
    for team in fight.teams if extra.per_side else [""]:
        header = card_header(title, fight, label_for(side_name(team)))
        yield Card(header, blocks, fight.game.initiative.label, roomy=True)


def _loot_cards(fight: Fight) -> Iterator[Card]:
    """These are handed over when found, so they say nothing of where or of any secret."""
    for find in fight.finds:
        if find.loot.card:
            header = Header(find_name(find), plain(say("loot.found")), style="card")
            yield Card(header, tuple(prose_blocks(find.loot.text, fight.rules)), say("loot.found"), roomy=True)
