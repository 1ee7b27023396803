"""Sizes and places, measured in the PDF itself."""

from itertools import pairwise

import pypdfium2
import pytest
from PIL import ImageChops

from generator.layout.pieces.tiling import tiling
from tests.table import MM, characters_of

DOTS_PER_MM = 10


def rules(page, down):
    """Where long straight lines cross the page, in millimetres."""
    picture = page.render(scale=DOTS_PER_MM * MM).to_pil().convert("L")
    size = (picture.width, 1) if down else (1, picture.height)
    dark = [
        place
        for place, level in enumerate(picture.point(lambda v: 255 * (v < 200)).resize(size, 4).tobytes())
        if level > 95
    ]
    starts = [place for previous, place in pairwise([-9, *dark]) if place - previous > 3]
    return [place / DOTS_PER_MM for place in starts]


@pytest.mark.slow
@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("setting", "side"), [("inch", 25.4), ("25mm", 25)])
def test_a_map_square_is_true_to_size(far_wastes, paper, setting, side):
    far_wastes.encounter("foes: [raider]\nmap: {size: 7x9}")
    far_wastes.build("encounters/test.yaml", only=["map"], paper=paper, square_size=setting)
    page = pypdfium2.PdfDocument(far_wastes.out / "encounters/test/map.pdf")[0]
    for down, squares in ((True, 7), (False, 9)):
        lines = rules(page, down)
        assert len(lines) == squares + 1
        assert lines[-1] - lines[0] == pytest.approx(squares * side, abs=0.15)


@pytest.mark.parametrize(
    ("width", "height", "pages"), [(7, 11, 1), (11, 7, 1), (16, 9, 3), (22, 7, 2), (18, 18, 5), (1, 1, 1)]
)
def test_tiles_cover_the_map_once_on_the_fewest_pages(width, height, pages):
    tiles = tiling(width, height, 7, 11)
    squares = [(t.column + x, t.row + y) for t in tiles for x in range(t.columns) for y in range(t.rows)]
    assert sorted(squares) == [(x, y) for x in range(width) for y in range(height)]
    assert len(tiles) == pages


def deck(table, count, **options):
    features = ", ".join(f"{{name: '{number}', text: x}}" for number in range(count))
    table.character(f"name: Ada\ncards: [features]\nfeatures: [{features}]")
    table.build("characters/test.yaml", only=["items"], **options)
    return pypdfium2.PdfDocument(table.out / "cards/test.pdf")


@pytest.mark.slow
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_cards_are_poker_size(far_wastes, paper):
    page = deck(far_wastes, 9, paper=paper, theme="plain")[0]
    assert [b - a for a, b in pairwise(rules(page, True))] == pytest.approx([63] * 3, abs=0.15)
    assert [b - a for a, b in pairwise(rules(page, False))] == pytest.approx([88] * 3, abs=0.15)


def card_titles(page):
    """The middle of each digit that titles a card."""
    digits = [(char, box) for char, box in characters_of(page) if char.isdigit() and box[3] - box[1] > 3]
    return {char: ((box[0] + box[2]) / 2, (box[1] + box[3]) / 2) for char, box in digits}


@pytest.mark.slow
@pytest.mark.parametrize("count", [1, 3, 9, 10])
@pytest.mark.parametrize(("edge", "paper"), [("long", "a4"), ("short", "letter")])
def test_backs_land_behind_their_own_fronts(far_wastes, count, edge, paper):
    pages = list(deck(far_wastes, count, duplex=edge, paper=paper))
    assert len(pages) == 2 * -(-count // 9)
    width, height = (length * MM for length in pages[0].get_size())
    left, top, matched = (width - 189) / 2, (height - 264) / 2, 0
    for front, back in zip(pages[::2], pages[1::2], strict=True):
        backs = card_titles(back)
        for title, (x, y) in card_titles(front).items():
            behind_x, behind_y = backs[title]
            seen_through = (width - behind_x, behind_y) if edge == "long" else (behind_x, height - behind_y)
            assert seen_through[0] == pytest.approx(left + (x - left) // 63 * 63 + 31.5, abs=0.6)
            # The name stands under an emblem, about 14 mm below the middle.
            assert seen_through[1] == pytest.approx(top + (y - top) // 88 * 88 + 44 + 14, abs=4)
            matched += 1
    assert matched == count


@pytest.mark.slow
def test_fold_over_cards_have_their_backs_beside_them(far_wastes):
    pages = deck(far_wastes, 5, card_backs="fold")
    assert len(pages) == 2
    front, back = (box for char, box in characters_of(pages[1]) if char == "4")
    assert (back[0] + back[2]) / 2 == pytest.approx((297 - 252) / 2 + 63 + 31.5, abs=0.6)
    assert front[2] < back[0]


@pytest.mark.slow
def test_low_ink_has_no_colour(far_wastes):
    far_wastes.write("foes/red.svg", '<svg viewBox="0 0 9 9"><circle r="9" fill="red"/></svg>')
    far_wastes.append("foes/raider.yaml", "portrait: red.svg\n")

    def has_colour(ink):
        far_wastes.build("encounters/overpass.yaml", only=["gm"], ink=ink)
        red, green, _ = (
            pypdfium2.PdfDocument(far_wastes.out / "encounters/overpass/gm.pdf")[0]
            .render()
            .to_pil()
            .convert("RGB")
            .split()
        )
        return ImageChops.difference(red, green).getbbox() is not None

    assert (has_colour("full"), has_colour("low")) == (True, False)


def test_each_player_can_have_a_copy_of_a_handout(far_wastes):
    far_wastes.edit("encounters/overpass.yaml", "No credit.", "No credit.\n    copies: each")
    assert far_wastes.printed("encounters/overpass/players").count("TOLL AHEAD") == 2
