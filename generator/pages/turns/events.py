"""Turns that are nobody's, in print."""

from generator.document.blocks import Block, Paragraph
from generator.document.spans import Rich, bold
from generator.pages.wording.messages import sentence
from generator.pages.wording.prose import prose
from generator.play.figures.game_figures import GameFigures
from generator.play.turns.events import Event
from generator.text.numerals import show_number
from generator.text.words import listing, say


def event_total(event: Event) -> Rich:
    return () if event.total is None else bold(show_number(event.total))


def timing(event: Event) -> str:
    if event.is_in_every_round:
        return say("events.every_round")
    rounds = say("events.in_rounds", count=len(event.rounds), rounds=listing([str(each) for each in event.rounds]))
    return say("events.and_every", rounds=rounds, count=event.every) if event.every else rounds


def event_paragraph(event: Event, rules: GameFigures) -> Block:
    """For one that has no row in the turn order."""
    return Paragraph(sentence("events.in_full", name=event.name, timing=timing(event), text=prose(event.text, rules)))
