"""A shop: its stock for the GM, and its price list for the players."""

from collections.abc import Sequence

from generator.document.blocks import Block, Frame, Heading, Row, Table
from generator.document.spans import Rich, Ticks, WriteIn, bold, joined, plain, small
from generator.model.scene import Shop
from generator.model.text import Passage
from generator.pages.handouts import handout_frame
from generator.pages.wording.markdown import spans_of
from generator.pages.wording.messages import labelled
from generator.pages.wording.private import secret_text
from generator.pages.wording.prose import metric_if_wanted, prose, prose_blocks, read_aloud
from generator.play.figures.game_figures import GameFigures
from generator.play.scenes.scene import RolledShop, Stocked
from generator.text.words import say

_MOST_TO_TICK = 10


def shop_blocks(rolled: RolledShop, rules: GameFigures) -> list[Block]:
    shop = rolled.shop
    blocks: list[Block] = [Heading(plain(shop.name))]
    blocks += read_aloud(shop.read_aloud, rules) + prose_blocks(shop.text, rules)
    blocks += labelled("private.secret", prose(shop.secret, rules))
    headers = [plain(say("shop.ware")), plain(say("shop.price")), plain(say("shop.stock"))]
    columns = len(headers) if any(each.count is not None for each in rolled.stock) else len(headers) - 1
    rows = [Row(_cells(each)[:columns], _note(each, rules)) for each in rolled.stock]
    return [*blocks, Table(tuple(headers[:columns]), tuple(rows))]


def _cells(stocked: Stocked) -> tuple[Rich, ...]:
    ware = stocked.ware
    name = joined(" ", (plain(ware.name), small(say("shop.hidden") if ware.hidden else "")))
    return name, bold(ware.price), _in_stock(stocked.count)


def _in_stock(count: int | None) -> Rich:
    if count is None:
        return ()
    if not count:
        return small(say("shop.sold_out"))
    return joined(" ", (plain(str(count)), (Ticks(count) if count <= _MOST_TO_TICK else WriteIn("tally"),)))


def _note(stocked: Stocked, rules: GameFigures) -> Rich:
    return joined(" ", (prose(stocked.ware.text, rules), secret_text(stocked.ware.secret, rules)))


def price_lists(shops: Sequence[Shop], owner: str, rules: GameFigures) -> list[Frame]:
    frames = []
    for place, shop in enumerate(shops):
        if rows := tuple(Row((plain(ware.name), bold(ware.price)), spans_of(ware.text)) for ware in shop.stock):
            prices = metric_if_wanted([Table((plain(say("shop.ware")), plain(say("shop.price"))), rows)], rules)
            frames.append(handout_frame(Passage(shop.name, style=shop.style), owner, (place, 0), prices))
    return frames
