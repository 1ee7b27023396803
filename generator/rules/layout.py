"""What a game puts on its pages."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from generator.formula.syntax import Formula
from generator.rules.phrases import Phrase
from generator.rules.sections import Section


@dataclass(frozen=True)
class Panel:
    title: str
    sections: tuple[Section, ...]


@dataclass(frozen=True)
class DeckCard:
    """A further card in every deck, or one for each item of a list that a combatant has."""

    title: Phrase = ()
    sections: tuple[Section, ...] = ()
    per_side: bool = False
    list_id: str = ""
    when: Formula | None = None  # which combatants' items get cards


@dataclass(frozen=True)
class Layout:
    subtitle: Phrase = ()
    blank_subtitle: tuple[str, ...] = ()
    sheet: tuple[Section, ...] = ()
    sheet_pages: int = 1
    foe_sheet: tuple[Section, ...] = ()
    stat_block: tuple[Section, ...] = ()
    card: tuple[Section, ...] = ()
    roster: tuple[tuple[Phrase, Phrase], ...] = ()
    party: tuple[tuple[Phrase, Phrase], ...] = ()
    distance: Phrase = ()
    distance_note: Phrase = ()
    fight: tuple[Section, ...] = ()
    deck: tuple[DeckCard, ...] = ()
    item_cards: Mapping[str, tuple[Section, ...]] = field(default_factory=dict)
    screen: tuple[Panel, ...] = ()
    morale: Phrase = ()
