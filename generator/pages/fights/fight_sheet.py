"""The GM's sheet for one fight."""

import re
from collections.abc import Sequence
from dataclasses import replace

from generator.document.blocks import Block, Header, Heading, MapAndText, Paragraph, Row, Table
from generator.document.documents import Document, Spread, gm_document
from generator.document.spans import bold, joined, plain, shortened, small
from generator.formula.figure import NONE, UNKNOWN, Figure, Records, Style
from generator.formula.values import shown
from generator.model.encounter import FOES, PARTY
from generator.model.maps.battlemap import TRAP
from generator.pages.fights.first_turn import first_turn
from generator.pages.fights.forecast import beside_the_title, outlook_of
from generator.pages.fights.party_notes import party_notes, secrets_written_in
from generator.pages.fights.positions import distances, map_heading, map_key, opening_distance
from generator.pages.fights.roster import roster
from generator.pages.figures.phrases import Context
from generator.pages.handouts import letter_titles
from generator.pages.sections import section_blocks
from generator.pages.sheets.stat_block_index import StatBlockIndex
from generator.pages.sheets.stat_blocks import StatBlock, stat_blocks
from generator.pages.wording.captions import notes_heading
from generator.pages.wording.messages import labelled, sentence, titled, under_heading, under_name
from generator.pages.wording.private import find_text
from generator.pages.wording.prose import prose, prose_blocks, read_aloud
from generator.pages.wording.terms import fight_name, fight_title
from generator.play.fights.fight import Fight
from generator.play.fights.ranges import Ranges
from generator.play.figures.figures import NAME_STYLE
from generator.text.words import listing, say

_LONGEST_FACING_TITLE = 50


def fight_context(fight: Fight) -> Context:
    """The names that a game's own fight sections and cards may use."""
    rules, distance = fight.rules, fight.encounter.distance
    kinds = [copies[0] for copies in fight.kinds()]
    return Context(rules).having(
        party=Figure(Records(tuple(kind.figures for kind in kinds if kind.team == PARTY))),
        foes=Figure(Records(tuple(kind.figures for kind in kinds if kind.team != PARTY))),
        everyone=Figure(Records(tuple(kind.figures for kind in kinds))),
        mapped=Figure(fight.encounter.map is not None),
        mapspan=Figure(fight.board.ground.span if fight.board else NONE),
        holder=Figure(listing([combatant.name for combatant in fight.turns.holder]) or UNKNOWN, style=NAME_STYLE),
        distance=Figure(NONE if distance is None else rules.in_units(distance), style=Style(rules.game.unit)),
    )


def with_rivals(fight: Fight, kinds: Sequence[StatBlock], compact: bool = False) -> Context:
    """For sections that set each attack against each enemy."""
    rivals = (*([player] for player in fight.players), *(kind.copies for kind in kinds))
    glossaries = fight.encounter.glossaries
    return replace(fight_context(fight), rivals=rivals, ranges=Ranges(fight), glossaries=glossaries, compact=compact)


def fight_sheet(fight: Fight, path: str, index: StatBlockIndex | None = None) -> Document:
    """With a night's `index`, a creature whose block is on an earlier sheet is given in brief."""
    encounter, layout, kinds = fight.encounter, fight.game.layout, stat_blocks(fight)
    sharing = {combatant for kind in kinds if len(kind.copies) > 1 for combatant in kind.copies}
    context = with_rivals(fight, kinds)
    outlook = outlook_of(fight)
    run = [*read_aloud(encounter.read_aloud, fight.rules), *plan(fight), *outlook.strip]
    run += [*own_house_rules(fight), *roster(fight, sharing), *opening_distance(fight)]
    opening = (*first_turn(fight, context), *section_blocks(layout.beside_map, context))
    if fight.board:
        run.append(MapAndText(map_heading(fight), map_key(fight, fight.board), opening, ()))
    else:
        run += opening
    name, warning = fight_title(fight), say("page.gm_only")
    facing_title = say("fight.facing_title", name=shortened(name, _LONGEST_FACING_TITLE))
    subtitle = joined(" · ", (plain(encounter.subtitle or _head_count(fight)), beside_the_title(fight)))
    spread = Spread(
        header=Header(name, subtitle, warning),
        facing_header=Header(facing_title, tag=warning, style="running"),
        run=tuple(run),
        distances=tuple(distances(fight)),
        tables=section_blocks(layout.fight, context) if fight.has_foes else (),
        asides=(*party_notes(fight), *under_heading(say("fight.secrets"), secrets(fight)), *_loot(fight)),
        notes=(notes_heading(), *prose_blocks(encounter.notes, fight.rules)) if encounter.notes else (),
        foes=tuple(index.on_a_sheet(kind, fight_name(fight)) if index else kind.frame for kind in kinds),
        extras=section_blocks(layout.foes_page, context),
        for_beforehand=outlook.strip,
        in_less_room=outlook.paragraph,
        anchor=fight.key,
    )
    return gm_document(path, "gm", say("document.fight_sheet"), name, spread, fight.game, encounter.settings)


def own_house_rules(fight: Fight) -> list[Block]:
    """The players' sheets know nothing of these, so the GM must be told."""
    rules = (
        say("footnote.option", label=fight.game.options[key].label.lower(), value=shown(fight.rules.get(key).value))
        for key in fight.encounter.own_rules
    )
    return labelled("fight.house_rules", plain("; ".join(rules)))


def _head_count(fight: Fight) -> str:
    text, joining = "", "fight.against"
    for team in fight.teams:
        heads = sum(combatant.team == team for combatant in fight.combatants)
        allies = heads - len(fight.players) if team == PARTY else 0
        if not heads:
            continue
        if allies > 0:
            side = say("fight.party_and_allies", players=len(fight.players), count=allies)
        elif team == PARTY:
            side = say("fight.party", players=len(fight.players))
        elif team == FOES:
            side = say("fight.foes", count=heads)
        else:
            side = f"{team} ({heads})"
        text = say(joining, one=text, other=side) if text else side
        joining = "fight.allies_against" if allies > 0 else "fight.against"
    return text


def plan(fight: Fight) -> list[Block]:
    blocks = prose_blocks(fight.encounter.tactics, fight.rules)
    if blocks and isinstance(blocks[0], Paragraph) and not blocks[0].style:
        blocks[:1] = labelled("fight.plan", blocks[0].text)
    elif blocks:
        blocks.insert(0, Paragraph(sentence("fight.plan", text="")))
    morale = labelled("private.morale", prose(fight.encounter.morale, fight.rules))
    match blocks, morale:
        case [Paragraph() as plan], [Paragraph() as when_to_flee]:
            return [Paragraph(joined(" ", (plan.text, when_to_flee.text)))]
    return blocks + morale


def secrets(fight: Fight) -> list[Block]:
    encounter = fight.encounter
    traps = [str(square) for square in encounter.map.squares_of(TRAP)] if encounter.map else []
    traps = [square for square in traps if not re.search(rf"\b{square}\b", encounter.secret)]
    blocks = labelled("fight.traps", plain(listing(traps)), count=len(traps))
    blocks += prose_blocks(encounter.secret, fight.rules)
    for handout, title in zip(encounter.handouts, letter_titles(encounter.handouts), strict=True):
        secret = prose(handout.secret, fight.rules)
        if title:
            blocks += titled(f"{title}.", joined(": ", (plain(handout.name), secret)))
        else:
            blocks += titled(f"{handout.name}.", secret)
    for player in fight.players:
        blocks += under_name(player.name, secrets_written_in(player.entry, fight.rules))
    return blocks


def _loot(fight: Fight) -> list[Block]:
    results = fight.game.loot_results
    if not results:
        return under_heading(say("loot.rolled"), [Paragraph(find_text(find, fight.rules)) for find in fight.finds])
    if not fight.finds:
        usual = (joined(" ", (bold(result.label), small(result.text))) for result in results)
        return labelled("private.loot", joined("  ", usual))
    rows = []
    for result in results:
        finds = (find for find in fight.finds if (find.loot.result or results[0].id) == result.id)
        found = [find_text(find, fight.rules) for find in finds]
        rows.append(Row((bold(result.label), joined("  ", found) or small(result.text))))
    return [Heading(plain(say("loot.by_result"))), Table((), tuple(rows))]
