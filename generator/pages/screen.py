"""The GM screen."""

from collections.abc import Sequence
from dataclasses import replace

from generator.document.blocks import Block, Heading, Ladder, Paragraph, Table
from generator.document.documents import Document, Panel, Panels, gm_document
from generator.document.spans import bold, joined, plain, small
from generator.formula.figure import Figure, Records
from generator.formula.notes import Assumption, HouseRule
from generator.model.character import Character
from generator.model.encounter import PARTY
from generator.pages.fights.brief import is_brief
from generator.pages.fights.fight_sheet import own_house_rules
from generator.pages.fights.forecast import night_in_a_row
from generator.pages.figures.phrases import Context
from generator.pages.figures.tracks import as_it_stands
from generator.pages.handouts import passage_blocks
from generator.pages.scenes.roll_tables import titled_tables
from generator.pages.scenes.scene_key import head_count
from generator.pages.sections import section_blocks
from generator.pages.sheets.stat_block_index import StatBlockIndex
from generator.pages.sheets.stat_blocks import wanderers_block
from generator.pages.turns import method_wording, turn_wording
from generator.pages.wording.footnotes import note_body
from generator.pages.wording.formulas import formula_rows
from generator.pages.wording.markdown import blocks_of, spans_of
from generator.pages.wording.messages import labelled, sentence, small_print, under_name
from generator.pages.wording.private import loot_line, private_notes
from generator.pages.wording.prose import prose, prose_blocks, with_distances_in
from generator.pages.wording.terms import (
    adventure_name,
    conditions_of,
    difficulty_name,
    fight_name,
    foes_in,
    scene_name,
)
from generator.play.adventure import RolledAdventure
from generator.play.fights.fight import Fight
from generator.play.figures.game_figures import GameFigures
from generator.play.figures.tracks import track_state
from generator.play.maps.movement import MAP_RULES
from generator.play.night import Night
from generator.play.scenes.scene import RolledScene
from generator.rules.sections import BandsSection
from generator.text.words import listing, say


def gm_screen(
    night: Night, path: str, index: StatBlockIndex | None = None, assumed: Sequence[Assumption] = ()
) -> Document:
    """A night gives its `index`, and what is `assumed` on the GM's other pages. A campaign's screen lists no fights."""
    lists_fights = index is not None
    screen, game, context = night.screen, night.screen.game, _context(night)
    panels: list[tuple[str, Sequence[Block]]] = [
        (say("screen.party"), _party(night, context)),
        (say("screen.secrets"), _secrets(night)),
    ]
    if lists_fights:
        panels.append(
            (say("screen.programme" if night.scenes or night.adventures else "screen.fights"), _programme(night))
        )
    panels += [(panel.title, section_blocks(panel.sections, context)) for panel in game.layout.screen]
    if not game.layout.screen:
        panels.append((game.name, _rules_in_brief(context)))
    for own in screen.panels:
        blocks = passage_blocks(own) + labelled("private.secret", spans_of(own.secret))
        panels.append((own.name, with_distances_in(blocks, night.rules)))
    titled = [(plain(title), blocks) for title, blocks in panels]
    titled += titled_tables(night.tables, night.rules)
    titled.append((plain(say("screen.wanderers")), _wanderers(night, index)))
    # A night's screen is part of a print job, whose cover has the attribution.
    has_cover = lists_fights and "cover" not in screen.settings.leave_out
    attribution = [] if has_cover else small_print(game.attribution)
    titled.append((plain(say("screen.rulings")), _rulings(night.rules, assumed) + attribution))
    filled = tuple(Panel(Heading(title, "title"), tuple(blocks)) for title, blocks in titled if blocks)
    part = Panels(filled, screen.campaign or game.name)
    document = gm_document(path, "screen", say("document.screen"), screen.name, part, game, screen.settings)
    return replace(document, one_sided=screen.settings.duplex == "none")


def _context(night: Night) -> Context:
    combatants = (combatant for fight in night.fights for combatant in fight.combatants)
    foes = tuple({each.character.name: each.figures for each in combatants if each.team != PARTY}.values())
    return Context(night.rules, glossaries=night.screen.glossaries).having(
        party=Figure(Records(night.party)), foes=Figure(Records(foes)), everyone=Figure(Records(night.party + foes))
    )


def _party(night: Night, context: Context) -> list[Block]:
    if not night.party:
        return []
    game = night.screen.game
    layout, tracks = game.layout.party, [track for track in game.tracks if not track.is_filled_by_rules]
    labels = (
        (),
        *(plain(say("screen.track_now", track=track.label)) for track in tracks),
        *(context.fill(label) for label, _ in layout),
        plain(say("screen.conditions")),
    )
    columns = []
    for figures in night.party:
        name = joined("\n", (bold(figures.name), small(figures.character.player)))
        now = (as_it_stands(track_state(figures, track)) for track in tracks)
        columns.append((name, *now, *(Context(figures).fill(cell) for _, cell in layout), conditions_of(figures)))
    kept = [row for row in range(len(labels)) if any(column[row] for column in columns)]
    return [Ladder(tuple(labels[row] for row in kept), tuple(tuple(column[row] for row in kept) for column in columns))]


def _secrets(night: Night) -> list[Block]:
    screen, rules = night.screen, night.rules
    blocks = labelled("private.secret", prose(screen.secret, rules)) + prose_blocks(screen.notes, rules)
    for character in screen.party:
        private = _off_the_sheet(character, rules) + loot_line(night.loot[character.id], rules)
        blocks += under_name(character.name, private)
        for follower in character.followers:
            blocks += under_name(follower.character.name, _off_the_sheet(follower.character, rules))
    return blocks


def _off_the_sheet(character: Character, rules: GameFigures) -> list[Block]:
    notes = "" if character.notes == character.public_notes else character.notes
    return labelled("private.notes", prose(notes, rules)) + private_notes(character, rules)


def _wanderers(night: Night, index: StatBlockIndex | None) -> list[Block]:
    """Those in the tables of tonight's scenes are on their keys already."""
    on_a_key = [each.character for scene in night.scenes for each in scene.wanderers]
    others = (each for each in night.wanderers if each.character not in on_a_key)
    frames = (index.of_wanderers(each, say("document.screen")) if index else wanderers_block(each) for each in others)
    return [block for frame in frames for block in (frame.title, *frame.blocks)]


def _programme(night: Night) -> list[Block]:
    blocks: list[Block] = []
    for each in night.programme:
        if isinstance(each, RolledAdventure):
            blocks.append(Paragraph(bold(adventure_name(each.adventure)), leads=True))
        else:
            blocks += _fight(each) if isinstance(each, Fight) else _scene(each)
    cleared = [Paragraph(sentence("scene.cleared", name=name)) for name in night.screen.cleared]
    return [*blocks, *cleared, *night_in_a_row(night)]


def _scene(rolled: RolledScene) -> list[Block]:
    scene = rolled.scene
    title = joined(" ", (bold(scene_name(scene)), small(head_count(scene))))
    if people := labelled("screen.people", plain(listing([person.name for person in scene.people]))):
        return [Heading(title, "name"), *people]
    return [Paragraph(joined(" · ", (title, plain(say("screen.see_key")))))]


def _fight(fight: Fight) -> list[Block]:
    """A brief one has its order in its box, and takes one line here."""
    title = bold(fight_name(fight))
    if fight.rating and fight.has_foes:
        title += small(f" {difficulty_name(fight.rating)}")
    if is_brief(fight):
        return [Paragraph(joined(" · ", (title, plain(foes_in(fight))))), *own_house_rules(fight)]
    return [
        Heading(title, "name"),
        *labelled("screen.against", plain(foes_in(fight))),
        *own_house_rules(fight),
        *(turn_wording(fight).summary(fight) if fight.has_foes else ()),
    ]


def _rules_in_brief(context: Context) -> list[Block]:
    """For a game that lays out no screen of its own."""
    game = context.owner.game
    blocks = blocks_of(game.about)
    blocks += [Heading(plain(game.initiative.label)), Paragraph(plain(method_wording(context.owner).rule()))]
    if formulas := formula_rows(game):
        blocks += [Heading(plain(say("screen.formulas"))), Table((), formulas)]
    return [*blocks, *section_blocks([BandsSection(key) for key in game.bands], context)]


def _rulings(rules: GameFigures, assumed: Sequence[Assumption]) -> list[Block]:
    options = [key for key in rules.game.options if not (rules.house_rules.unmapped and key in MAP_RULES)]
    notes = dict.fromkeys((*(note for key in options for note in rules.get(key).notes), *assumed))
    blocks: list[Block] = []
    for kind, key in ((HouseRule, "screen.house_rules"), (Assumption, "screen.assumed")):
        blocks += labelled(key, plain("; ".join(note_body(note) for note in notes if isinstance(note, kind))))
    return blocks + small_print(rules.game.credit)
