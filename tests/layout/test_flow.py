"""What may be left at the foot of a column."""

import pytest

from generator.document.blocks import Paragraph
from generator.document.spans import plain
from generator.layout.blocks.flow import fill
from generator.layout.space import body_space
from tests.paper import documents_of


@pytest.mark.parametrize(("leads", "placed"), [(False, 2), (True, 1)])
def test_a_paragraph_that_leads_goes_over_with_what_follows(far_wastes, leads, placed):
    space = body_space(documents_of(far_wastes.root)[0].look.theme, width=80, points=9)
    blocks = Paragraph(plain("Order.")), Paragraph(plain("Rat"), leads=leads), Paragraph(plain("Bite"))
    room_for_two = fill(blocks[:2], space).height + 1
    assert fill(blocks, space, room_for_two).rest == blocks[placed:]
