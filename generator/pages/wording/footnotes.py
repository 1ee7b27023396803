"""The wording of assumptions, house rules and overrides."""

from collections.abc import Sequence

from generator.document.blocks import Block, Paragraph
from generator.document.spans import small
from generator.formula.notes import Assumption, HouseRule, Note, Overridden
from generator.pages.wording.messages import unit_name
from generator.text.words import say

_KINDS = {Assumption: "footnote.assumed", HouseRule: "footnote.house_rule", Overridden: "footnote.overridden"}
_LONGEST_ON_A_CARD = 70


def note_body(note: Note) -> str:
    """What a note says, without its kind."""
    match note:
        case Assumption():
            return note.text
        case HouseRule():
            value = f"{note.value} {unit_name(note.unit)}".strip()
            return say("footnote.option", label=note.label.lower(), value=value)
        case Overridden():
            if note.instead_of:
                key = "footnote.override_instead_why" if note.why else "footnote.override_instead"
            else:
                key = "footnote.override_why" if note.why else "footnote.override"
            return say(key, **vars(note))


def note_text(note: Note) -> str:
    return say(_KINDS[type(note)], notes=note_body(note))


def footnote(notes: Sequence[Note]) -> tuple[Block, ...]:
    """Notes of one kind share a sentence."""
    by_kind: dict[str, list[str]] = {}
    for note in notes:
        by_kind.setdefault(_KINDS[type(note)], []).append(note_body(note))
    text = " ".join(say(kind, notes="; ".join(bodies)) + "." for kind, bodies in by_kind.items())
    return (Paragraph(small(f"† {text}"), "footnote"),) if notes else ()


def card_footnote(notes: Sequence[Note]) -> tuple[Block, ...]:
    if sum(len(note_text(note)) for note in notes) > _LONGEST_ON_A_CARD:
        return (Paragraph(small(say("footnote.elsewhere")), "footnote"),)
    return footnote(notes)
