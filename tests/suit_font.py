"""Cuts the bundled font of card suits from Source Sans 3. `python -m tests.suit_font` writes it again.

The whole font is 650 kB and variable, so it would swell every output and slow every PDF. It is also taller than the
text font, so a line with a suit in it would grow.
"""

import io
from importlib.resources import files

from fontTools.fontBuilder import FontBuilder
from fontTools.misc.transform import Offset
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

from generator.core.bundled import SUIT_FONT, SUITS, fallback_font

FAMILY = "Folio Suits"  # the licence reserves the name Source
WEIGHT = 400
SIDE_BEARING = 25  # so that a suit does not touch its rank
SHARED_METRICS = ("sTypoAscender", "sTypoDescender", "sTypoLineGap", "usWinAscent", "usWinDescent", "sxHeight")
USE_TYPO_METRICS_AND_REGULAR = 0b1100_0000


def suit_font() -> bytes:
    source = TTFont(files("fontpkg_source_sans_3") / "files" / "SourceSans3[wght].ttf")
    text = TTFont(fallback_font(bold=False, italic=False))
    outlines = source.getGlyphSet(location={"wght": WEIGHT})
    # Pango may set the space after a suit in the suit's font.
    names = {ord(" "): "space"} | {ord(suit): source.getBestCmap()[ord(suit)] for suit in SUITS}
    glyphs = {name: TTGlyphPen(None).glyph() for name in (".notdef", "space")}
    metrics = dict.fromkeys(glyphs, text["hmtx"]["space"])
    for name in (names[ord(suit)] for suit in SUITS):
        pen = TTGlyphPen(None)
        outlines[name].draw(TransformPen(pen, Offset(SIDE_BEARING, 0)))
        glyphs[name] = glyph = pen.glyph()
        glyph.recalcBounds(None)
        metrics[name] = round(outlines[name].width) + 2 * SIDE_BEARING, glyph.xMin

    builder = FontBuilder(text["head"].unitsPerEm)
    builder.updateHead(created=source["head"].created, modified=source["head"].modified)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(names)
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(metrics)
    builder.setupHorizontalHeader(ascent=text["hhea"].ascent, descent=text["hhea"].descent)
    builder.setupNameTable(
        {
            "copyright": source["name"].getDebugName(0),
            "familyName": FAMILY,
            "styleName": "Regular",
            "fullName": FAMILY,
            "psName": SUIT_FONT.stem,
            "licenseDescription": "SIL Open Font License, Version 1.1",
        },
        mac=False,
    )
    shared = {name: getattr(text["OS/2"], name) for name in SHARED_METRICS}
    builder.setupOS2(version=4, fsType=0, fsSelection=USE_TYPO_METRICS_AND_REGULAR, **shared)
    builder.setupPost()
    data = io.BytesIO()
    builder.save(data)
    return data.getvalue()


if __name__ == "__main__":
    SUIT_FONT.write_bytes(suit_font())
