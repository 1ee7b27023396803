"""Sections that can be completed only once the whole layout has been read."""

from dataclasses import dataclass
from typing import Literal

from generator.formula.syntax import Formula
from generator.rules.sections import Section, Titled


@dataclass(frozen=True)
class Unplaced(Titled):
    """Whatever of this kind the layout does not place elsewhere."""

    kind: Literal["values", "tracks", "lists", "charts", "bands"]


@dataclass(frozen=True)
class ListDraft(Titled):
    """A list, to be printed in the default way."""

    list_id: str
    where: Formula | None = None


@dataclass(frozen=True)
class ColumnsDraft(Titled):
    drafts: tuple["Draft", ...]


@dataclass(frozen=True)
class SidebarDraft(Titled):
    sidebar: tuple["Draft", ...]
    main: tuple["Draft", ...]
    width: int


Draft = Section | Unplaced | ListDraft | ColumnsDraft | SidebarDraft
