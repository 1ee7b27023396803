"""The game's deck, or a fight's tokens, for a table that draws its own."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from generator.document.documents import Chit, CutOuts, Document, gm_document
from generator.pages.turns.wording import slot_names
from generator.pages.wording.terms import fight_name, standing
from generator.play.fights.fight import Fight
from generator.play.turns.needs import how_many
from generator.play.turns.slots import Slot
from generator.rules.initiative import BagInitiative, DrawnInitiative
from generator.text.words import say


def _tokens_of(group: Slot, initiative: BagInitiative) -> Iterator[tuple[str, str]]:
    """Those that must be kept out of the bag at first say so."""
    for member in group.members:
        name = member.entry.group or (member.character.name if len(group.members) > 1 else member.name)
        face = slot_names(group) if initiative.sharing.by_side else name, ", ".join(standing(member))
        yield from [face] * how_many(initiative.tokens, member)


def pieces_to_draw(fight: Fight, path: str) -> Document | None:
    """Tokens may name a hidden foe, so they are the GM's to cut."""
    initiative, settings = fight.game.initiative, fight.encounter.settings
    if isinstance(initiative, DrawnInitiative):
        faces = [(card.name, initiative.joker_text if card.is_joker else "") for card in initiative.deck]
    elif isinstance(initiative, BagInitiative):
        faces = [face for group in fight.turns.groups for face in _tokens_of(group, initiative)]
        faces += [(say("bag.end_of_round"), "")] if initiative.end_of_round else []
    else:
        return None
    if not (faces and fight.has_foes):
        return None
    copies: Counter[str] = Counter()
    chits = []
    for name, text in faces:
        copies[name] += 1
        chits.append(Chit(name, text, copies[name]))
    what = say("document.deck_to_draw" if isinstance(initiative, DrawnInitiative) else "document.tokens_to_draw")
    cut_outs = CutOuts(settings.square_size, chits=tuple(chits))
    return replace(gm_document(path, "draw", what, fight_name(fight), cut_outs, fight.game, settings), one_sided=True)
