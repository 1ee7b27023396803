"""An entry on its way from another format into a campaign."""

from dataclasses import dataclass, field
from typing import Any

from generator.problems import Location

Plain = dict[str, Any]


@dataclass
class Draft:
    where: Location
    fields: Plain = field(default_factory=dict)
    list_id: str = ""  # empty for a character
    dropped: list[str] = field(default_factory=list)
    fault: str = ""  # why it cannot be imported
    label: str = ""  # for messages, where it has no name of its own
    extends: tuple[str, ...] = ()
    additions: Plain = field(default_factory=dict)  # to the lists that it inherits
    removals: Plain = field(default_factory=dict)
    outdates: dict[str, list[str]] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return str(self.fields.get("name", ""))
