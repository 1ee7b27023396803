"""A print job's pieces, measured in its PDF."""

import io
import re
import shutil
from collections import Counter

import pikepdf
import pypdfium2
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import ImageChops

from generator.build.output.manifest import read_manifest
from generator.layout.jobs.contents import Chosen
from generator.layout.jobs.ganging import ganged
from generator.layout.paper.inventory import ItemOnPage, JobItem, Size, Spot, decoded
from generator.layout.shapes import Area
from generator.render.jobs.lifting import lifted
from tests.table import EXAMPLES, MM, WORDS, characters_of, pdf_pages, printed_words

DOTS_PER_MM = 4


def drawn(pdf, number, area):
    saved = io.BytesIO()
    pdf.save(saved)
    picture = pypdfium2.PdfDocument(saved.getvalue())[number].render(scale=DOTS_PER_MM * MM).to_pil().convert("L")
    return picture.crop([round(edge * DOTS_PER_MM) for edge in (area.left, area.top, area.right, area.bottom)])


@pytest.mark.slow
@pytest.mark.parametrize("options", [{"duplex": "short"}, {"card_backs": "fold", "tokens": "standees", "ink": "low"}])
def test_a_lifted_piece_has_every_mark_of_its_own_and_none_of_its_neighbours(table, options):
    shutil.copytree(EXAMPLES / "far-wastes", table.root)
    table.build("encounters/station-nine.yaml", only=["cards", "players", "map"], **options)
    kinds = set()
    for path, product in read_manifest(table.out).products.items():
        for page, size, piece in (each for each in decoded(product.inventory) if each.job_item.area):
            sides = [(page, piece.area), (page + 1, piece.back_area)] if piece.has_back else [(page, piece.area)]
            for number, area in sides:
                with pikepdf.open(table.out / f"{path}.pdf") as pdf:
                    # The sheet's own lines to cut on run along the edge.
                    inside = area if piece.has_outline else area.inset(0.6)
                    before = drawn(pdf, number, inside)
                    pdf.pages[number].Contents = pdf.make_stream(lifted(pdf, number, [area])[0])
                    assert ImageChops.difference(before, drawn(pdf, number, inside)).getextrema()[1] < 40, (path, area)
                    left, top, right, bottom = ImageChops.invert(drawn(pdf, number, Area(0, 0, *size))).getbbox()
                    assert (right - left) / DOTS_PER_MM < area.width + 1
                    assert (bottom - top) / DOTS_PER_MM < area.height + 1
            kinds.add(piece.kind)
    assert kinds >= {"party_cards", "initiative_cards", "handouts", "tents", "tokens", "ruler"}


@pytest.mark.slow
@pytest.mark.parametrize("css", ["", "body { opacity: 0.9 }", ".handout p, .card p { font-size: 1.3em }"])
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_every_word_of_every_card_and_handout_is_in_the_job_once(far_wastes, paper, css):
    texts = [" ".join(WORDS[start:end]) for start, end in ((0, 20), (20, 50), (50, 160), (160, 900), (900, 1100))]
    styles = ("plain", "letter", "poster", "letter")
    handouts = "".join(f"  - {{name: H{n}, style: {style}, text: {texts[n]}}}\n" for n, style in enumerate(styles))
    far_wastes.encounter(f"foes: [raider]\nloot: [{{name: Book, card: yes, text: {texts[4]}}}]\nhandouts:\n{handouts}")
    far_wastes.append("encounters/test.yaml", "leave_out: fight sheets\n")
    if css:
        far_wastes.write("templates/own.css", css)
    far_wastes.build("encounters/test.yaml", paper=paper)
    assert sorted(printed_words(far_wastes.out / "encounters/test/packet.pdf")) == sorted(WORDS[:1100])


def digits_on(page):
    """Where the digits that title cards are, and not those of the footer."""
    found = ((char, box) for char, box in characters_of(page) if char.isdigit() and box[3] - box[1] > 2.8)
    return {char: ((box[0] + box[2]) / 2, (box[1] + box[3]) / 2) for char, box in found}


@pytest.mark.slow
@pytest.mark.parametrize(("edge", "paper"), [("long", "letter"), ("short", "a4")])
def test_backs_land_behind_their_fronts_on_a_shared_sheet(far_wastes, edge, paper):
    for name, titles in (("luci", "1234"), ("teo", "567")):
        features = ", ".join(f"{{name: '{title}', text: x}}" for title in titles)
        far_wastes.write(f"characters/{name}.yaml", f"cards: [features]\nfeatures: [{features}]")
    far_wastes.write("sessions/night-one.yaml", "party: [luci, teo]\nleave_out: [cover, screen, sheets, slip]")
    far_wastes.build("sessions/night-one.yaml", duplex=edge, paper=paper)
    front, back = pypdfium2.PdfDocument(far_wastes.out / "sessions/night-one.pdf")
    width, height = (length * MM for length in front.get_size())
    fronts, backs = digits_on(front), digits_on(back)
    assert fronts.keys() == backs.keys() == set("1234567")
    for title, (x, y) in fronts.items():
        behind_x, behind_y = backs[title]
        seen_through = (width - behind_x, behind_y) if edge == "long" else (behind_x, height - behind_y)
        # A title is about 6 mm in from its card's corner. On the back it is centred, and 14 mm below the middle.
        assert seen_through == pytest.approx((x - 5.5 + 31.5, y - 6.5 + 44 + 14), abs=1.5)


@given(st.lists(st.tuples(st.integers(20, 189), st.integers(17, 210)), max_size=40))
def test_pieces_never_overlap_or_leave_the_printable_area(sizes):
    def piece(size):
        job_item = JobItem("handouts", "", Spot(0, 0), Area(0, 0, *size))
        return Chosen(None, 0, ItemOnPage(0, Size(210, 297), job_item), "")

    sheets = ganged([piece(size) for size in sizes], Area(10.5, 10.5, 189, 276))
    placed = Counter(tuple(sorted(each.area[2:])) for sheet in sheets for each in sheet)
    assert placed == Counter(tuple(sorted(size)) for size in sizes)
    for areas in ([each.area for each in sheet] for sheet in sheets):
        assert all(a.left > 10 and a.top > 10 and a.right < 200 and a.bottom < 287 for a in areas)
        for place, a in enumerate(areas):
            assert all(
                a.right <= b.left or b.right <= a.left or a.bottom <= b.top or b.bottom <= a.top for b in areas[:place]
            )


@pytest.mark.slow
def test_a_sheet_that_is_not_the_gms_holds_nothing_of_theirs(far_wastes):
    far_wastes.append("encounters/overpass.yaml", "public_name: The Road\n")
    far_wastes.edit("encounters/overpass.yaml", "at: I8", "at: I8, hidden: yes")
    far_wastes.edit("encounters/overpass.yaml", "No credit.", "No credit.\n    copies: 30")
    far_wastes.build("sessions/night-one.yaml")
    pages = pdf_pages(far_wastes.out / "sessions/night-one.pdf")
    safe = [page for page in pages if "GM ONLY" not in page]
    assert any("Cut-outs" in page for page in safe)
    assert [page for page in safe if re.search("Ambush|Scrap hound|Pennywhistle|Machete|Night one", page)] == []
    assert "the pieces for Scrap hound" in pages[0]
