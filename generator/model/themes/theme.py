"""The look of the pages. content/themes/plain.yaml has a value for every field here, under the same name.

The loader, the schema and the stylesheet's variables are all worked out from these annotations.
"""

import hashlib
from dataclasses import dataclass, field, fields
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple

from generator.model.themes.lengths import (
    Colour,
    Ems,
    Extent,
    FooterMargin,
    FooterSize,
    Gap,
    LineHeight,
    Margin,
    Outline,
    Points,
    Rule,
    Scale,
    Share,
    Sizes,
    Spacing,
    TextGap,
    TextSize,
    TextSquare,
    TextWidth,
    Wide,
)

PLAIN = "plain"


@dataclass(frozen=True)
class FontFile:
    asset: str  # its name in the output: a bundled font's own, or a digest of the campaign's
    is_bundled: bool
    path: Path = field(repr=False)


class Font(NamedTuple):
    regular: FontFile
    bold: FontFile
    italic: FontFile
    bold_italic: FontFile

    def face(self, bold: bool, italic: bool) -> FontFile:
        if italic:
            return self.bold_italic if bold else self.italic
        return self.bold if bold else self.regular


class Fonts(NamedTuple):
    text: Font
    display: Font | None = None
    handwriting: Font | None = None


class Lettering(NamedTuple):
    font: Literal["text", "display", "handwriting"] = "text"
    bold: bool = False
    italic: bool = False
    capitals: bool = False
    spacing: Spacing = 0
    line_height: LineHeight | None = None  # that of paragraphs, if left out


class Colours(NamedTuple):
    ink: Colour
    small_print: Colour
    guides: Colour
    write_in: Colour
    map_grid: Colour
    rules: Colour
    walls: Colour
    water: Colour
    waves: Colour
    tint: Colour


class TextSizes(NamedTuple):
    sheet: Sizes
    cover: Sizes
    handouts: Sizes
    screen: Sizes
    card: Sizes
    roomy_card: Sizes


class SmallPrint(NamedTuple):
    roomy: Points
    normal: Points
    tight: Points


class PageLook(NamedTuple):
    margin_top: Margin
    margin_side: Margin
    margin_bottom: FooterMargin
    below_footer: Margin
    footer_size: FooterSize


class ParagraphLook(NamedTuple):
    line_height: LineHeight
    below: Ems
    big_size: Scale
    dagger_rise: Spacing
    bullet_indent: Ems
    bullet_hang: Ems
    compact_line_share: Share
    compact_below_share: Share


class ReadAloudLook(NamedTuple):
    lettering: Lettering
    size: Scale
    rule: Rule
    padding: Gap
    inset: Gap


class HeadingLook(NamedTuple):
    lettering: Lettering
    size: Scale
    above: Ems
    compact_above: Ems
    padding: Gap
    rule: Rule
    below: Ems


class Headings(NamedTuple):
    section: HeadingLook
    name: HeadingLook
    title: HeadingLook
    banner: HeadingLook


class Area(NamedTuple):
    width: Extent
    height: Extent


class HeaderLook(NamedTuple):
    one_line: Sizes
    wrapped: Sizes
    portrait: Area
    portrait_gap: Gap
    padding: Gap
    rule: Rule
    below: Gap


class TagLook(NamedTuple):
    lettering: Lettering
    size: Points
    rule: Rule
    padding_top: Gap
    padding_side: Gap
    gap: Gap
    widest: Extent


class RankLook(NamedTuple):
    size: Points
    height: TextSquare
    gap: Gap


class Headers(NamedTuple):
    lettering: Lettering
    subtitle_size: Points
    running_size: Points
    blank_name: Area
    page: HeaderLook
    card: HeaderLook
    tag: TagLook
    game: TagLook
    rank: RankLook


class BoxLook(NamedTuple):
    label: Lettering
    figure: Lettering
    figure_size: Scale
    compact_figure_size: Scale
    rule: Rule
    key_rule: Rule
    corner: Gap
    padding_top: Ems
    padding_side: Gap
    gap: Gap
    below: Gap
    compact_below: Gap
    shield_padding: Gap


class TableLook(NamedTuple):
    rule: Rule
    padding_top: Ems
    compact_padding_top: Ems
    padding_left: Gap
    padding_right: Gap
    heading_padding: Gap
    note_indent: Gap
    note_padding: Ems
    grid_rule: Rule
    grid_padding: Gap
    below: Ems


class WriteInWidths(NamedTuple):
    place: Ems
    number: Ems
    tally: Ems
    word: Ems
    phrase: Ems
    sums: Wide


class WriteInLook(NamedTuple):
    height: Scale
    rule: Rule
    corner: Gap
    widths: WriteInWidths


class TickLook(NamedTuple):
    size: TextSquare
    gap: TextGap
    group_gap: TextGap
    row_gap: TextGap
    clock: TextSquare
    full_size_at: Points
    compact_full_size_at: Points


class ColumnLook(NamedTuple):
    gap: Gap
    narrowest: TextWidth


class FrameLook(NamedTuple):
    line: Literal["solid", "dashed", "dotted", "double"]
    colour: Colour
    rule: Rule
    corner: Gap
    padding_top: Gap
    padding_side: Gap
    padding_bottom: Gap
    least_height: Extent
    bar: Rule


class HandoutLook(NamedTuple):
    lettering: Lettering
    size: Scale


class Frames(NamedTuple):
    gap: Gap
    foe: FrameLook
    handout: FrameLook
    caption_height: TextGap
    letter: HandoutLook
    poster: HandoutLook


class Artwork(NamedTuple):
    lines: Outline
    solid: Outline | None = None


class Ornaments(NamedTuple):
    divider: Literal["line", "diamond", "hazard", "circuit", "orbit", "wire", "corridor", "sunburst"]
    divider_height: Gap
    frame: Literal["plain", "notched", "riveted", "chamfered", "rounded", "lined", "pillared", "stepped"]
    emblem: Artwork
    vista: Artwork


class PictureHeights(NamedTuple):
    full: Extent
    stat_block: Extent
    card: Extent
    tent: Extent
    standee: Extent
    token: Extent


class PictureLook(NamedTuple):
    below: Gap
    tallest: PictureHeights


class DrawingLook(NamedTuple):
    below: Gap
    ruled_line: TextSquare
    map_square: TextSquare
    map_square_beside_text: TextSquare
    map_square_of_a_scene: TextSquare
    label_size: Points
    coordinate_size: Points


class MapLook(NamedTuple):
    walls: Literal["hatching", "ruled", "stipple", "shade"]
    cover: Literal["pillar", "crate"]


class CardLook(NamedTuple):
    padding: Gap
    back_inset: Gap
    back_rule: Rule
    back_padding: Gap


class CutOutLook(NamedTuple):
    lettering: Lettering
    caption_size: Points
    tent_sizes: Sizes
    portrait_tent_sizes: Sizes
    screen_title_sizes: Sizes
    mark_size: Points
    standee_mark_size: Points
    portrait_mark_size: Points
    name_size: Points
    ruler_number_size: Points
    ruler_band_size: Points
    ruler_distance_size: Points


@dataclass(frozen=True, repr=False, eq=False)
class Theme:
    """It stands in every cache key, so it is compared and shown by its fingerprint."""

    text_size: TextSize
    fonts: Fonts
    colours: Colours
    sizes: TextSizes
    small_print: SmallPrint
    page: PageLook
    paragraphs: ParagraphLook
    aloud: ReadAloudLook
    headings: Headings
    headers: Headers
    boxes: BoxLook
    tables: TableLook
    write_in: WriteInLook
    ticks: TickLook
    columns: ColumnLook
    frames: Frames
    pictures: PictureLook
    drawings: DrawingLook
    maps: MapLook
    card_faces: CardLook
    cut_outs: CutOutLook
    ornaments: Ornaments
    accent: Colour | None = None  # the game's, if left out

    @cached_property
    def fingerprint(self) -> str:
        values = [getattr(self, each.name) for each in fields(self)]
        return hashlib.sha256(repr(values).encode()).hexdigest()[:20]

    def __repr__(self) -> str:
        return f"Theme({self.fingerprint})"

    def __hash__(self) -> int:
        return hash(self.fingerprint)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Theme) and self.fingerprint == other.fingerprint
