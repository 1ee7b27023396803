"""What a figure may rest on besides the rules. Each becomes a footnote."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Assumption:
    """Something that the game's source leaves open, in the game file's own words."""

    text: str


@dataclass(frozen=True)
class HouseRule:
    label: str
    value: str
    unit: str


@dataclass(frozen=True)
class Overridden:
    owner: str
    label: str
    value: str
    instead_of: str  # empty if the rules give nothing
    why: str


Note = Assumption | HouseRule | Overridden
