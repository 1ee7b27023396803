"""A scene's people: a few lines each for the GM, and a card for the players."""

from generator.document.blocks import Block, Header, Heading, Image, Lines, Paragraph
from generator.document.documents import Card
from generator.document.spans import Rich, joined, plain, small
from generator.model.scene import Person
from generator.pages.sheets.stat_blocks import outside_a_fight
from generator.pages.wording.messages import sentence
from generator.pages.wording.private import loot_line
from generator.pages.wording.prose import prose, prose_blocks, read_aloud
from generator.play.figures.game_figures import GameFigures
from generator.play.scenes.scene import RolledPerson
from generator.text.words import listing, say

_LINES_UNDER_A_PORTRAIT = 2
_LINES_WITH_NO_PORTRAIT = 6
_LONGEST_LOOK_WITH_LINES = 100


def person_blocks(rolled: RolledPerson, rules: GameFigures) -> list[Block]:
    person = rolled.person
    blocks: list[Block] = [Heading(joined(" ", (plain(person.name), small(_remarks(rolled)))))]
    if person.portrait and not person.card and not (person.character and person.character.portrait == person.portrait):
        blocks.append(Image(person.portrait, "stat_block"))
    blocks += read_aloud(person.look, rules)
    told = {"manner": person.manner, "wants": person.wants, "knows": person.knows}
    lines = [sentence(f"person.{key}", text=_after_a_label(text, rules)) for key, text in told.items() if text]
    if person.secret:
        lines.append(sentence("private.secret", text=_after_a_label(person.secret, rules)))
    if lines:
        blocks.append(Paragraph(joined("\n", lines)))
    blocks += prose_blocks(person.text, rules)
    blocks += loot_line(rolled.finds, rules)
    if rolled.figures:
        blocks.append(outside_a_fight([rolled.figures], person.name))
    return blocks if len(blocks) > 1 else [*blocks, Lines(1)]


def _remarks(rolled: RolledPerson) -> str:
    person = rolled.person
    remarks = [person.role] if person.role else []
    if person.public_name != person.name:
        remarks.append(say("person.known_as", name=person.public_name))
    if rooms := [room.label for room in rolled.rooms]:
        remarks.append(say("person.in_rooms", count=len(rooms), rooms=listing(rooms)))
    return " · ".join(remarks)


def _after_a_label(text: str, rules: GameFigures) -> Rich:
    """A list begins on a line of its own."""
    if text.startswith("- "):
        return plain("\n") + prose(text, rules)
    return prose(text, rules)


def portrait_card(person: Person, rules: GameFigures, origin: str) -> Card:
    """What room is left is ruled, for what the players learn."""
    blocks: list[Block] = [Image(person.portrait, "card")] if person.portrait else []
    blocks += prose_blocks(person.look, rules)
    if len(person.look) <= _LONGEST_LOOK_WITH_LINES and not (person.portrait and person.look):
        blocks.append(Lines(_LINES_UNDER_A_PORTRAIT if person.portrait else _LINES_WITH_NO_PORTRAIT))
    header = Header(person.public_name, plain(person.role), style="card")
    return Card(header, tuple(blocks), say("person.card_back"), roomy=True, kind="portrait_cards", origin=origin)
