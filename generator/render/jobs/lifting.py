"""Lifting pieces off a finished PDF page, so that a print job can move them without laying them out again.

Clipping a copy of the page to each piece would carry all of its neighbours along unseen. Here each mark on the page
goes to the one piece that it lies in, with the state that it was drawn in, and to no other.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

import pikepdf
from pikepdf import Matrix

from generator.layout.shapes import Area, Point
from generator.model.themes.lengths import POINT

# A line along a piece's edge is the sheet's, and so is a shape that is larger than the piece.
_INSIDE_THE_EDGE = 0.2
_OVERHANG = 1.5
_PATH_STEPS = {b"l", b"c", b"v", b"y", b"h"}
_PAINTS = {b"S", b"s", b"f", b"F", b"f*", b"B", b"B*", b"b", b"b*", b"n"}
_SHOWS_TEXT = {b"Tj", b"TJ"}
_SAYS_NOTHING = {b"BMC", b"BDC", b"EMC", b"MP", b"DP"}
_UNIT_SQUARE = (0, 0, 1, 1)

# One line of a content stream: its operands, then its operator. Lines are far quicker to sort than pikepdf's objects.
Instruction = bytes


@dataclass(eq=False)
class _Level:
    """What has been set since one `q`."""

    matrix: Matrix
    settings: list[Instruction] = field(default_factory=list)


class _Piece:
    """A content stream that takes up the page's state only when it has a mark to draw."""

    def __init__(self, area: Area) -> None:
        inside = area.inset(_INSIDE_THE_EDGE)
        self.edges = inside.left, inside.top, inside.right, inside.bottom
        self.instructions: list[Instruction] = []
        self._taken: dict[_Level, int] = {}  # each open level, and how many of its settings are written

    def catch_up(self, levels: Sequence[_Level]) -> None:
        for level in [level for level in self._taken if level not in levels]:
            self.instructions.append(b"Q")
            del self._taken[level]
        for level in levels:
            if level not in self._taken:
                self.instructions.append(b"q")
            self.instructions += level.settings[self._taken.get(level, 0) :]
            self._taken[level] = len(level.settings)

    def finished(self) -> bytes:
        self.catch_up(())
        return b"\n".join(self.instructions)


class _MarkSorter:
    def __init__(self, page: pikepdf.Page, areas: Iterable[Area]) -> None:
        self.page = page
        self.pieces = [_Piece(area) for area in areas]
        # From the PDF's points up from the foot, to millimetres down from the top.
        self.levels = [_Level(Matrix(POINT, 0, 0, -POINT, 0, float(page.mediabox[3]) * POINT))]
        self.subpaths: list[list[Instruction]] = []
        self.clip: Instruction = b""
        self.line = Matrix()
        self.writing: _Piece | None = None  # the piece that the current run of text is in

    def take(self, instruction: Instruction) -> None:
        operator, level = instruction.rpartition(b" ")[2], self.levels[-1]
        if operator in _PATH_STEPS:
            self.subpaths[-1].append(instruction)
        elif operator in (b"m", b"re"):
            self.subpaths.append([instruction])
        elif operator in (b"W", b"W*"):
            self.clip = instruction
        elif operator in _PAINTS:
            self._paint(instruction)
        elif operator == b"q":
            self.levels.append(_Level(level.matrix))
        elif operator == b"Q":
            self.levels.pop()
        elif operator in (b"BT", b"ET", b"Tm", b"Td"):
            self._move_the_pen(operator, instruction)
        elif operator in _SHOWS_TEXT:
            if self.writing:
                self.writing.instructions.append(instruction)
        elif operator in (b"Do", b"sh"):
            self._draw([self._centre_of(operator, instruction)], [instruction])
        elif operator not in _SAYS_NOTHING:
            if operator == b"cm":
                level.matrix = Matrix(*_numbers(instruction)) @ level.matrix
            level.settings.append(instruction)
            if self.writing:
                self.writing.catch_up(self.levels)

    def _piece_holding(self, points: Iterable[Point]) -> _Piece | None:
        xs, ys = zip(*map(self.levels[-1].matrix.transform, points), strict=True)
        x, y = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
        for piece in self.pieces:
            left, top, right, bottom = piece.edges
            if left < x < right and top < y < bottom:
                overhang = max(max(xs) - min(xs) - (right - left), max(ys) - min(ys) - (bottom - top))
                return piece if overhang <= _OVERHANG else None
        return None

    def _draw(self, points: Iterable[Point], instructions: Iterable[Instruction]) -> _Piece | None:
        if piece := self._piece_holding(points):
            piece.catch_up(self.levels)
            piece.instructions += instructions
        return piece

    def _paint(self, paint: Instruction) -> None:
        """One path may hold shapes from many pieces."""
        if self.clip:
            self.levels[-1].settings += [*(step for subpath in self.subpaths for step in subpath), self.clip, b"n"]
        if paint != b"n":
            touched = {piece: None for subpath in self.subpaths if (piece := self._draw(_points_of(subpath), subpath))}
            for piece in touched:
                piece.instructions.append(paint)
        self.subpaths, self.clip = [], b""

    def _move_the_pen(self, operator: bytes, instruction: Instruction) -> None:
        """Each run of text is written with its own place, since the run before may be another piece's."""
        if self.writing:
            self.writing.instructions.append(b"ET")
            self.writing = None
        if operator == b"Tm":
            self.line, place = Matrix(*_numbers(instruction)), instruction
        elif operator == b"Td":
            self.line = Matrix(1, 0, 0, 1, *_numbers(instruction)) @ self.line
            place = self.line.encode() + b" Tm"
        else:
            self.line = Matrix()
            return
        self.writing = self._draw([(self.line.e, self.line.f)], [b"BT", place])

    def _centre_of(self, operator: bytes, instruction: Instruction) -> Point:
        """Of a picture, a shading or a group. Its size is no guide, since a group's box is padded."""
        name = instruction.split()[0].decode()
        drawn: Any = self.page.Resources.XObject[name] if operator == b"Do" else {}
        left, bottom, right, top = map(float, drawn.get("/BBox", _UNIT_SQUARE))
        own = Matrix(drawn["/Matrix"]) if "/Matrix" in drawn else Matrix()
        return own.transform(((left + right) / 2, (bottom + top) / 2))


def _numbers(instruction: Instruction) -> list[float]:
    return [float(operand) for operand in instruction.split()[:-1]]


def _points_of(subpath: Sequence[Instruction]) -> list[Point]:
    """Where each of its steps ends."""
    if subpath[0].endswith(b"re"):
        x, y, width, height = _numbers(subpath[0])
        return [(x, y), (x + width, y + height)]
    steps = (step.split() for step in subpath if step != b"h")
    return [(float(words[-3]), float(words[-2])) for words in steps]


def _instructions(pdf: pikepdf.Pdf, page: pikepdf.Page) -> list[Instruction]:
    """WeasyPrint writes one to a line already."""
    if str(pdf.docinfo.get("/Producer")).startswith("WeasyPrint"):
        return page.Contents.read_bytes().split(b"\n")
    return pikepdf.unparse_content_stream(pikepdf.parse_content_stream(page)).split(b"\n")


def lifted(pdf: pikepdf.Pdf, number: int, areas: Sequence[Area]) -> list[bytes]:
    """For each area of a page, the content stream of what lies in it, still at its place."""
    page = pdf.pages[number]
    sorter = _MarkSorter(page, areas)
    for instruction in _instructions(pdf, page):
        sorter.take(instruction.strip())
    return [piece.finished() for piece in sorter.pieces]
