"""Dividing sheets, covers and handouts into pages."""

from collections.abc import Sequence

from generator.layout.flow import fill
from generator.layout.notes_space import ruled_for_notes
from generator.layout.paper import SLACK, FlowPage, paper_size
from generator.layout.placed import Filled
from generator.layout.space import Allowance, Space, body_space
from generator.pages.blocks import notes_in
from generator.pages.captions import running_header
from generator.pages.documents import Document, Flow
from generator.pages.footnotes import footnote

# Shares of a last page that are worth tightening the text to save: within the flow's aim, and beyond it.
_NEARLY_EMPTY = 0.25
_HALF_EMPTY = 0.5
_STEPS_OF_GENTLE_TIGHTENING = 2
# A last page with less than this is only a spill, so a little more is pushed onto it.
_SPILL = 45.0
_PUSHED_OVER = 15.0


class _Pages:
    """A flow, divided at one size of type. Every page keeps room for all of the flow's footnotes."""

    def __init__(self, flow: Flow, space: Space, room: float, shortfall: float = 0, most: int | None = None) -> None:
        """`shortfall` ends each page early. With `most`, dividing stops at that many pages."""
        headers = [flow.header] if flow.header else []
        running = fill([running_header(header) for header in headers], space)
        self.footnote_height = fill(footnote(notes_in((*flow.blocks, *headers))), space).height
        self.space = space._replace(page_room=room - self.footnote_height - running.height)
        self.pages: list[Filled] = []
        top, self.rest = fill(headers, space), flow.blocks
        while not self.pages or (self.rest and len(self.pages) != most):
            body = fill(self.rest, self.space, room - self.footnote_height - top.height - shortfall, must=True)
            self.pages.append(Filled(top.placed + body.placed))
            top, self.rest = running, body.rest

    def __len__(self) -> int:
        return len(self.pages)

    def height_of(self, index: int) -> float:
        return self.pages[index].height + self.footnote_height


def _goal(flow: Flow, usual: _Pages, room: float) -> int | None:
    """The number of pages that is worth smaller type, if any is."""
    count, last_page = len(usual), usual.height_of(-1) / room
    if count == flow.aim + 1:
        return flow.aim
    if count > 1 and last_page < (_NEARLY_EMPTY if count <= flow.aim else _HALF_EMPTY):
        return count - 1
    return None


def _best_fit(flow: Flow, spaces: Sequence[Space], room: float) -> _Pages:
    """Tighten the text if that reaches the aim or saves a nearly empty page; otherwise keep it easy to read."""
    usual_space, *tighter_spaces = spaces
    usual = _Pages(flow, usual_space, room)
    if goal := _goal(flow, usual, room):
        for space in tighter_spaces if goal == flow.aim else tighter_spaces[:_STEPS_OF_GENTLE_TIGHTENING]:
            tighter = _Pages(flow, space, room, most=goal)
            if not tighter.rest:
                return tighter
    if len(usual) > 1 and usual.height_of(-1) < _SPILL:
        eased = _Pages(flow, usual_space, room, shortfall=room - usual.height_of(-2) + _PUSHED_OVER)
        if len(eased) == len(usual):
            return eased
    return usual


def flow_pages(document: Document, flow: Flow, allowance: Allowance) -> list[FlowPage]:
    theme, paper = document.look.theme, paper_size(document)
    width = paper.width - 2 * theme.page.margin_side
    room = (paper.height - theme.page.margin_top - theme.page.margin_bottom - SLACK) * allowance.fullness
    spaces = [body_space(theme, width, points, allowance.stretch) for points in getattr(theme.sizes, flow.kind)]
    divided = _best_fit(flow, spaces, room)
    space, finished = divided.space, []
    for page in divided.pages:
        blocks = page.placed
        if flow.kind == "sheet" and page is divided.pages[-1]:
            blocks += ruled_for_notes(page, space, room - divided.height_of(-1))
        finished.append(FlowPage(space.points, blocks + fill(footnote(page.notes), space).placed))
    return finished
