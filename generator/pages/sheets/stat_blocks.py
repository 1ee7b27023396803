"""Stat blocks: one for each kind of foe or ally in a fight, and those that a scene prints."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace

from generator.core.digests import digest
from generator.document.blocks import Block, Columns, Frame, Heading, Image, Paragraph, texts_in
from generator.document.spans import NO_BREAK, Icon, Rich, WriteIn, bold, in_small_print, joined, plain, small
from generator.model.character import Follower
from generator.model.encounter import PARTY
from generator.model.text import Picture
from generator.pages.figures.phrases import BOLD, Context
from generator.pages.figures.tracks import track_to_mark
from generator.pages.sections import section_blocks
from generator.pages.wording.icons import icon_of
from generator.pages.wording.messages import labelled
from generator.pages.wording.private import loot_line, private_notes
from generator.pages.wording.prose import prose
from generator.play.bestiary.rating import Party, cost_of
from generator.play.combatants.combatant import Combatant, party_among
from generator.play.fights.fight import Fight
from generator.play.figures.character import CharacterFigures
from generator.play.figures.tracks import health_of
from generator.play.scenes.wanderers import Wanderers
from generator.text.names import fold, letters
from generator.text.numerals import Number
from generator.text.words import say

_MOST_LETTERS_LISTED = 6


@dataclass(frozen=True)
class StatBlock:
    frame: Frame
    copies: list[Combatant]


def stat_blocks(fight: Fight) -> list[StatBlock]:
    """Those who would print alike share one, however many entries they came from. The most dangerous come first."""
    alike: dict[tuple[str, str, tuple[Block, ...]], list[Combatant]] = {}
    party = party_among(fight.combatants)
    kinds = sorted(fight.kinds(), key=lambda copies: _danger(copies[0], party), reverse=True)
    for copies in (some for kind in kinds for some in _that_rolled_alike(kind)):
        first = copies[0]
        if not _is_on_a_players_sheet(first, fight):
            in_print = first.character.name, first.team, _body(first.figures, is_alone=False)
            alike.setdefault(in_print, []).extend(copies)
    found = []
    for (name, _, shared_body), copies in alike.items():
        title = _title(copies[0].figures, name, _letters(copies))
        body = _body(copies[0].figures, is_alone=True) if len(copies) == 1 else shared_body
        found.append(StatBlock(Frame(title, body), copies))
    return found


def _danger(combatant: Combatant, party: Party) -> tuple[bool, Number, int]:
    """To sort by: foes above allies, then by their cost in the game's difficulty, and then by health."""
    health = health_of(combatant.figures)
    return combatant.team != PARTY, cost_of(combatant.figures, party), (health.length or 0) if health else 0


def _that_rolled_alike(copies: list[Combatant]) -> list[list[Combatant]]:
    """Health aside, since each has its own on the roster."""
    health = copies[0].figures.game.health
    alike: dict[Hashable, list[Combatant]] = {}
    for copy in copies:
        rolls = tuple(roll for roll in copy.figures.rolls if not (health and roll[0] == fold(health.size.text)))
        alike.setdefault(rolls, []).append(copy)
    return list(alike.values())


def _is_on_a_players_sheet(combatant: Combatant, fight: Fight) -> bool:
    """A companion is, unless the encounter has changed it."""
    companions = (each.character for player in fight.players for each in player.character.companions)
    return combatant.entry.player or (bool(combatant.entry.owner) and combatant.character in companions)


def _letters(copies: list[Combatant]) -> str:
    used = sorted((copy.letter for copy in copies if copy.letter), key=lambda letter: (len(letter), letter))
    if len(used) > _MOST_LETTERS_LISTED and used == [letters(index) for index in range(len(used))]:
        return say("fight.letters", first=used[0], last=used[-1])
    return ", ".join(used)


def outside_a_fight(copies: Sequence[CharacterFigures], name: str) -> Frame:
    """A stat block, with the health and the morale that a fight's roster would have."""
    figures, game = copies[0], copies[0].game
    blocks = list(_body(figures, is_alone=len(copies) == 1, health=health_to_mark(copies)))
    if game.layout.morale:
        blocks = _under_no_heading(blocks, labelled("private.morale", morale_of(figures)))
    kind = say("person.figures", name=figures.name) if figures.name != name else ""
    return Frame(_title(figures, name, kind), tuple(blocks))


def morale_of(figures: CharacterFigures) -> Rich:
    """Its own words, or else the game's morale line."""
    return prose(figures.character.morale, figures) or Context(figures).fill(figures.game.layout.morale)


def shared_block(figures: CharacterFigures, remark: str = "") -> Frame:
    """For any number of it, with no boxes of its own. Whatever would print alike has the same anchor."""
    body = _body(figures, is_alone=False)
    return Frame(_title(figures, figures.name, remark), body, anchor=digest(figures.name, repr(body))[:16])


def remarks_on(figures: CharacterFigures) -> Rich:
    """What the GM has written of it, run together."""
    character, layout = figures.character, figures.game.layout
    blocks = labelled("private.notes", prose(character.notes, figures)) + private_notes(character, figures)
    if layout.morale and not character.morale:
        blocks += labelled("private.morale", morale_of(figures))
    return joined(" ", (text for block in blocks for text in texts_in(block)))


def wanderers_block(wanderers: Wanderers) -> Frame:
    frame = outside_a_fight(wanderers.copies, wanderers.character.name)
    return replace(frame, blocks=tuple(_under_no_heading(list(frame.blocks), wanderers_loot(wanderers))))


def wanderers_loot(wanderers: Wanderers) -> list[Block]:
    """Each one's is numbered by its place in the line of health."""
    copies, name = wanderers.copies, wanderers.character.name
    finds = (
        replace(find, carried_by=f"{name} {number}" if len(copies) > 1 else "")
        for number, carried in enumerate(wanderers.finds, 1)
        for find in carried
    )
    return loot_line(finds, copies[0])


def health_to_mark(copies: Sequence[CharacterFigures]) -> Rich:
    label, of_each = "", []
    for figures in copies:
        if not (health := health_of(figures)):
            return ()
        label, style = health.track.label, figures.character.settings.health_style
        to_mark = track_to_mark(health, figures.game, style, on_a_card=True) if len(copies) == 1 else (WriteIn("word"),)
        of_each.append(joined(NO_BREAK, (Context(figures).show(health.size, ("bare",), BOLD), to_mark)))
    return joined(" ", (plain(label), joined(" · ", of_each)))


def followers_blocks(owner: CharacterFigures) -> list[Block]:
    """For their owner's sheet, so only a foe's show their secrets."""
    character = owner.character
    blocks: list[Block] = []
    for key, followers, figures_of in (
        ("followers.forms", character.forms, owner.in_form),
        ("followers.companions", character.companions, owner.companion),
    ):
        frames = tuple(_follower(each, figures_of(each), for_gm=character.kind == "foe") for each in followers)
        if frames:
            blocks += [Heading(plain(say(key))), Columns(frames)]
    return blocks


def _follower(follower: Follower, figures: CharacterFigures, for_gm: bool) -> Frame:
    character = figures.character
    blocks = _figures(Context(figures, compact=True), health_to_mark([figures] * follower.count))
    blocks += labelled("private.notes", prose(character.notes if for_gm else character.public_notes, figures))
    if for_gm:
        blocks += private_notes(character, figures)
    return Frame(_title(figures, figures.name, f"×{follower.count}" if follower.count > 1 else ""), tuple(blocks))


def _title(figures: CharacterFigures, name: str, remark: str) -> Heading:
    icon = () if figures.character.portrait else (Icon(icon_of(figures, is_a_player=False)),)
    return Heading(joined(" ", (icon, bold(name), small(remark))), "name")


def _under_no_heading(blocks: list[Block], remarks: list[Block]) -> list[Block]:
    """After the last heading, they would read as more of what it heads."""
    place = next((place for place, block in enumerate(blocks) if isinstance(block, Heading)), len(blocks))
    return [*blocks[:place], *remarks, *blocks[place:]]


def _figures(context: Context, health: Rich, portrait: Picture | None = None) -> list[Block]:
    layout = context.owner.game.layout
    blocks: list[Block] = []
    if subtitle := context.fill(layout.subtitle):
        blocks.append(Paragraph(in_small_print(subtitle), "subtitle"))
    if portrait:
        blocks.append(Image(portrait, "stat_block"))
    if health:
        blocks.append(Paragraph(health))
    return [*blocks, *section_blocks(layout.stat_block, context)]


def _body(figures: CharacterFigures, is_alone: bool, health: Rich = ()) -> tuple[Block, ...]:
    character, layout = figures.character, figures.game.layout
    context = Context(figures, compact=True, ticks_for_counts=False, ticks_in_text=is_alone)
    blocks = _figures(context, health, character.portrait)
    # A game with a morale line has it in the roster.
    private = private_notes(character, figures, with_morale=not layout.morale)
    blocks = _under_no_heading(blocks, labelled("private.notes", prose(character.notes, figures)) + private)
    for follower in character.forms:
        form = figures.in_form(follower)
        blocks += [Heading(bold(say("followers.as", name=form.name)), "name"), *_body(form, is_alone)]
    return tuple(blocks)
