"""Setting a run of text once. WeasyPrint sets it to measure it and again to draw it, wherever it recurs."""

from typing import Any, NamedTuple

from weasyprint.text.line_break import split_first_line

_MOST_LINES_KEPT = 2_000
_ROOM_TO_SPARE = 1  # in pixels; any closer, and only Pango can say whether it fits


class Line(NamedTuple):
    """What `split_first_line` gives."""

    layout: Any
    length: int
    rest_begins: int | None
    width: float
    height: float
    baseline: float

    def is_whole_within(self, room: float | None) -> bool:
        return self.rest_begins is None and (room is None or self.width + _ROOM_TO_SPARE < room)


class _KeptLayout:
    """A Pango layout that stays ready to draw."""

    def __init__(self, layout: Any, style: Any) -> None:
        self._layout = layout
        self._style = style  # held so that no other style can take its id
        self._is_ready = False

    def __getattr__(self, name: str) -> Any:
        return getattr(self._layout, name)

    def reactivate(self, style: Any) -> None:
        if not self._is_ready:
            self._layout.reactivate(style)
            self._is_ready = True

    def deactivate(self) -> None:
        pass


class KnownLines:
    def __init__(self) -> None:
        self._lines: dict[tuple[int, str], Line] = {}

    def first_line(self, text: str, style: Any, context: Any, room: float | None, *rest: Any, **more: Any) -> Line:
        key = id(style), text
        known = self._lines.get(key)
        if known and known.is_whole_within(room):
            return known
        line = Line(*split_first_line(text, style, context, room, *rest, **more))
        if line.is_whole_within(room):
            if len(self._lines) == _MOST_LINES_KEPT:
                self._lines.clear()
            line = self._lines[key] = line._replace(layout=_KeptLayout(line.layout, style))
        return line


def first_line(text: str, style: Any, context: Any, *rest: Any, **more: Any) -> Any:
    """It takes the place of `split_first_line`, for all pages. Only ours have lines to look up."""
    split = context.known_lines.first_line if hasattr(context, "known_lines") else split_first_line
    return split(text, style, context, *rest, **more)
