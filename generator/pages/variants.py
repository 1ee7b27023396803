"""Every variant of an encounter in one document, behind a table to roll on."""

from collections.abc import Sequence

from generator.document.blocks import Block, Columns, Header, Heading, Row, Table
from generator.document.documents import Document, Flow, gm_document
from generator.document.spans import Text, bold, plain, small, words_of
from generator.model.roll_tables import RollRow, RollTable
from generator.pages.fights.brief import closing_words, fight_box, opening_words, what_is_rolled
from generator.pages.fights.forecast import outlook_in_brief
from generator.pages.scenes.roll_tables import faces_of
from generator.pages.sheets.stat_block_index import StatBlockIndex
from generator.pages.wording.captions import stat_blocks_heading
from generator.pages.wording.messages import small_print
from generator.pages.wording.terms import foes_in
from generator.play.fights.fight import Fight
from generator.play.tables.roll_tables import Span, dice_and_spans
from generator.text.names import naturally
from generator.text.words import say


def all_variants(fights: Sequence[Fight], path: str) -> Document:
    """What they have in common is said once, at the top."""
    first, index = fights[0], StatBlockIndex()
    encounter, name = first.encounter, first.encounter.name
    opening, closing = [opening_words(fight) for fight in fights], [closing_words(fight) for fight in fights]
    common = [*_in_all(opening), *_in_all(closing)]
    boxes = []
    for fight, before, after in zip(fights, opening, closing, strict=True):
        own = [*_own(before, common), *what_is_rolled(fight, index, name), *_own(after, common)]
        title = say("variants.title", number=fight.variant, foes=foes_in(fight) or name)
        boxes.append(fight_box(title, fight, own, _anchor(fight)))
    blocks: list[Block] = [*common, *_table_to_roll_on(fights), Columns(tuple(boxes), most=2, keeps_order=True)]
    if owed := sorted(index.take_owed(), key=lambda frame: naturally(words_of(frame.title.text).strip())):
        blocks += [stat_blocks_heading(), Columns(tuple(owed), most=2, keeps_order=True)]
    header = Header(name, plain(say("variants.count", count=len(fights))), say("page.gm_only"))
    flow = Flow("sheet", header, (*blocks, *small_print(first.game.attribution)), piece="brief_fights")
    return gm_document(path, "gm", say("document.variants"), name, flow, first.game, encounter.settings)


def _in_all(of_each_variant: Sequence[Sequence[Block]]) -> list[Block]:
    first, *others = of_each_variant
    return [block for block in first if all(block in other for other in others)]


def _own(blocks: Sequence[Block], common: Sequence[Block]) -> list[Block]:
    return [block for block in blocks if block not in common]


def _anchor(fight: Fight) -> str:
    return f"variant {fight.variant}"


def _table_to_roll_on(fights: Sequence[Fight]) -> list[Block]:
    where = fights[0].encounter.where
    dice, spans = dice_and_spans(RollTable("", where, (RollRow(),) * len(fights)))
    rows = []
    for fight, span in zip(fights, spans, strict=False):
        page = Text(say("variants.number", number=fight.variant), page_of=_anchor(fight))
        rows.append(Row((bold(faces_of(span)), plain(foes_in(fight)), small(outlook_in_brief(fight)), (page,))))
    if spans[len(fights) - 1].last < dice.highest:
        spare = Span(spans[len(fights) - 1].last + 1, dice.highest)
        rows.append(Row((bold(faces_of(spare)), plain(say("table.again")), (), ())))
    return [Heading(plain(say("variants.roll", die=say("table.die", sides=dice.highest)))), Table((), tuple(rows))]
