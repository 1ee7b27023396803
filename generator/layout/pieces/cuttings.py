"""The parts of map pictures that a document shows. They are cut before its pages are made."""

from collections.abc import Iterable, Iterator

from generator.document.blocks import Block, MapAndText, MapKey
from generator.document.documents import Document, Flow, Spread, Tiles
from generator.layout.blocks.pictures import key_pieces
from generator.layout.drawing.maps.terrain import cutting_of
from generator.layout.pieces.tiles import tiles_on_paper
from generator.model.maps.map_picture import Cutting


def cuttings_of(document: Document) -> Iterator[Cutting]:
    for part in document.parts:
        if isinstance(part, Tiles) and part.map.picture:
            yield from (cutting_of(part.map, tile, for_key=False) for tile in tiles_on_paper(part, document.look))
        elif isinstance(part, Flow | Spread):
            for key in _keys_with_pictures(part.blocks if isinstance(part, Flow) else part.run):
                pieces = key_pieces(key, document.look.theme)
                yield from (cutting_of(key.map, piece.shown, for_key=True) for piece in pieces)


def _keys_with_pictures(blocks: Iterable[Block]) -> Iterator[MapKey]:
    for block in blocks:
        key = block.key if isinstance(block, MapAndText) else block
        if isinstance(key, MapKey) and key.map.picture:
            yield key
