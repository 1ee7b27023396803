"""A small fight as one box, with all that it takes to play it."""

from collections.abc import Sequence
from itertools import zip_longest

from generator.document.blocks import Block, Frame, Heading, Paragraph, Row, Table
from generator.document.spans import NO_BREAK, Rich, Text, Ticks, WriteIn, bold, joined, small, words_of
from generator.model.encounter import FOES, PARTY
from generator.pages.fights.fight_sheet import own_house_rules, plan, secrets, with_rivals
from generator.pages.fights.forecast import caveat_in_brief, outlook_in_brief
from generator.pages.fights.party_notes import party_notes
from generator.pages.fights.positions import map_key, opening_distance
from generator.pages.fights.rounds import round_grid
from generator.pages.figures.phrases import BOLD, Context
from generator.pages.figures.supplies import supplies
from generator.pages.figures.tracks import takes_a_box, track_ticks, what_is_left
from generator.pages.sections import section_blocks
from generator.pages.sheets.in_brief import roster_figures, what_it_does
from generator.pages.sheets.stat_block_index import StatBlockIndex
from generator.pages.sheets.stat_blocks import StatBlock, remarks_on, stat_blocks
from generator.pages.turns import turn_wording
from generator.pages.turns.events import event_paragraph
from generator.pages.wording.icons import icon_in
from generator.pages.wording.messages import labelled, sentence
from generator.pages.wording.private import find_text
from generator.pages.wording.prose import prose_blocks, read_aloud
from generator.pages.wording.terms import conditions_of, fight_name, foes_in, side_name, standing
from generator.play.combatants.combatant import Combatant
from generator.play.fights.fight import Fight
from generator.play.figures.tracks import health_of
from generator.text.words import say

_MOST_KINDS_OF_FOE = 3
_MOST_COPIES_ACROSS = 3
_MOST_TICKS_ABREAST = 5
_MOST_LETTERS_ABREAST = 10
_MOST_TICKS_IN_A_LINE = 10
_LARGEST_MAP_IN_A_BOX = 20


def _has_a_boss(fight: Fight) -> bool:
    boss = fight.game.boss
    return bool(boss) and any(each.figures.holds(boss) for each in fight.combatants if each.team != PARTY)


def is_brief(fight: Fight) -> bool:
    """Whether a print job makes a box of it."""
    if (asked := fight.encounter.settings.sheet) != "auto":
        return asked == "brief"
    kinds = {each.character.name for each in fight.combatants if each.team != PARTY}
    if battle_map := fight.encounter.map:
        # With no foes it is only a place, and a small plan of it fits in a box.
        return not kinds and max(battle_map.shown.columns, battle_map.shown.rows) <= _LARGEST_MAP_IN_A_BOX
    return len(kinds) <= _MOST_KINDS_OF_FOE and not _has_a_boss(fight)


def brings(fight: Fight, pieces: str) -> bool:
    """Whether a print job takes its deck, or its tents. Further orders are on cards, and so ask for the deck."""
    encounter = fight.encounter
    return not is_brief(fight) or pieces in encounter.settings.bring or (pieces == "deck" and encounter.orders > 1)


def opening_words(fight: Fight) -> list[Block]:
    encounter = fight.encounter
    subtitle = [Paragraph(small(encounter.subtitle))] if encounter.subtitle else []
    return [*subtitle, *read_aloud(encounter.read_aloud, fight.rules), *plan(fight), *own_house_rules(fight)]


def closing_words(fight: Fight) -> list[Block]:
    notes = prose_blocks(fight.encounter.notes, fight.rules)
    return [*secrets(fight), *notes, *party_notes(fight), *caveat_in_brief(fight)]


def what_is_rolled(fight: Fight, index: StatBlockIndex, place: str) -> list[Block]:
    """The order, whoever the GM runs, and the loot."""
    kinds, blocks = stat_blocks(fight), list[Block]()
    if fight.has_foes:
        blocks += turn_wording(fight).in_brief(fight)
    blocks += opening_distance(fight)
    if fight.board:
        blocks.append(map_key(fight, fight.board))
    for kind in kinds:
        blocks += _kind(kind, fight, index.pointer(kind.copies[0].figures, place))
    if _has_a_boss(fight) and fight.game.layout.each_round:
        blocks += round_grid(fight, ())
    blocks += (event_paragraph(event, fight.rules) for event in fight.events)
    if fight.has_foes:
        blocks += section_blocks(fight.game.layout.brief, with_rivals(fight, kinds, compact=True))
    return blocks + _loot(fight)


def fight_box(title: str, fight: Fight, blocks: Sequence[Block], anchor: str, place: str = "") -> Frame:
    remarks = " · ".join(filter(None, (place, outlook_in_brief(fight))))
    heading = Heading(joined(" ", (bold(title), small(remarks))), "name")
    return Frame(heading, tuple(blocks), anchor=anchor, is_a_fight=True)


def pointer_to_a_fight(fight: Fight) -> Paragraph:
    """In place of its box."""
    name, foes = fight_name(fight), foes_in(fight)
    where = Text(say("scene.on_its_sheet"), bold=True, page_of=fight.key)
    return Paragraph(sentence("scene.fight_against" if foes else "scene.fight", name=name, foes=foes, where=(where,)))


def _kind(kind: StatBlock, fight: Fight, pointer: Rich) -> list[Block]:
    """A remark that holds for every copy is made once."""
    first, copies, style = kind.copies[0], kind.copies, fight.encounter.settings.health_style
    remarks = {_remarks(copy) for copy in copies}
    shared = remarks.pop() if len(remarks) == 1 else ""
    name = joined(" · ", (_name(kind, fight), small(shared)))
    health = health_of(first.figures)
    label = health.track.label.replace(" ", NO_BREAK) if health else ""
    blocks: list[Block]
    if len(copies) == 1:
        to_mark = _to_mark(first, style, "", _MOST_TICKS_ABREAST)
        blocks = [Paragraph(joined(" · ", (name, joined(NO_BREAK, (small(label), to_mark)))))]
    else:
        of_each = (_to_mark(copy, style, "" if shared else _remarks(copy), _MOST_TICKS_IN_A_LINE) for copy in copies)
        cells = [joined(NO_BREAK, (bold(copy.letter), own)) for copy, own in zip(copies, of_each, strict=True)]
        blocks = [Paragraph(joined(" · ", (name, small(label and f"{label}:"))), leads=True), _side_by_side(cells)]
    lines = joined("\n", (*what_it_does(first.figures), remarks_on(first.figures)))
    return [*blocks, Paragraph(joined("  ", (lines, pointer)))]


def _name(kind: StatBlock, fight: Fight) -> Rich:
    """One who differs from the others of its name has its letter here, as it does in the order."""
    first = kind.copies[0]
    name = first.name if len(kind.copies) == 1 else first.character.name
    side = "" if first.entry.side == FOES else side_name(first.entry.side)
    return joined(" ", ((icon_in(fight, first),), bold(name), small(side), roster_figures(first.figures)))


def _remarks(copy: Combatant) -> str:
    return ", ".join((*standing(copy), *([say("roster.at", square=copy.at)] if copy.at else [])))


def _to_mark(copy: Combatant, health_style: str, remarks: str, most_in_a_line: int) -> Rich:
    """Its health, and all else that is its own. Long rows of ticks would wrap away from their labels."""
    figures = copy.figures
    health = joined(" ", (_health(copy, health_style), conditions_of(figures), small(remarks)))
    line = joined(" ", (health, supplies(figures, shares_stat_block=True, in_one_line=True)))
    if _ticks_in(line) <= most_in_a_line:
        return line
    return joined("\n", (health, supplies(figures, shares_stat_block=True)))


def _ticks_in(rich: Rich) -> int:
    return sum(span.number for span in rich if isinstance(span, Ticks))


def _health(copy: Combatant, health_style: str) -> Rich:
    if not (health := health_of(copy.figures)):
        return ()
    if health.track.labels:
        return track_ticks(health)
    size = Context(copy.figures).show(health.size, ("bare",), BOLD)
    if takes_a_box(health, copy.figures.game, health_style, on_a_sheet=True):
        return joined(NO_BREAK, (size, what_is_left(health), (WriteIn("word", health.track.id),)))
    return joined(" ", (size, track_ticks(health)))


def _side_by_side(cells: Sequence[Rich]) -> Table:
    """As many across as are sure to fit half a page."""
    are_short = all(
        _ticks_in(cell) <= _MOST_TICKS_ABREAST and len(words_of(cell)) <= _MOST_LETTERS_ABREAST for cell in cells
    )
    across = min(_MOST_COPIES_ACROSS, len(cells)) if are_short else 1
    rows = zip_longest(*(cells[column::across] for column in range(across)), fillvalue=())
    return Table((), tuple(map(Row, rows)), "lists", key_columns=0)


def _loot(fight: Fight) -> list[Block]:
    """Where a game sorts finds by the result of a search, each says which it takes."""
    results = fight.game.loot_results
    labels = {result.id: result.label for result in results} | {"": results[0].label if results else ""}
    finds = (joined(" ", (find_text(find, fight.rules), small(labels[find.loot.result]))) for find in fight.finds)
    return labelled("private.loot", joined("  ", finds))
