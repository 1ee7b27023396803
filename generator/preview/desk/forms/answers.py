"""What a form says: what the files have, with whatever the GM has typed over it."""

import json
from collections.abc import Mapping

from werkzeug.datastructures import MultiDict

from generator.core.digests import digest
from generator.core.problems import BadValue
from generator.load.yaml.scalars import whole_between

Values = dict[str, list[str]]  # several, for boxes that share a name
AS_SHOWN = "as_shown"


def _mark_of(values: list[str]) -> str:
    return digest(*values)[:12] if any(values) else ""


def mapping_in(text: str) -> Mapping[str, object]:
    """Of a hidden field. Empty if it is damaged."""
    try:
        found = json.loads(text)
    except (ValueError, RecursionError):
        return {}
    return found if isinstance(found, dict) else {}


class Answers:
    """Only what differs from the form as it was shown counts as typed, so an edit made elsewhere is never undone."""

    def __init__(self, defaults: Values, sent: "MultiDict[str, str] | None") -> None:
        self._defaults, self._values = defaults, dict(defaults)
        self.errors: dict[str, str] = {}  # by field. That of the whole form has no name
        if sent is not None:
            as_shown = mapping_in(sent.get(AS_SHOWN, ""))
            for name in (*as_shown, *sent):
                values = [value.replace("\r\n", "\n") for value in sent.getlist(name)]
                if _mark_of(values) != as_shown.get(name, ""):
                    self._values[name] = values

    @property
    def as_shown(self) -> str:
        return json.dumps({name: mark for name, values in self._defaults.items() if (mark := _mark_of(values))})

    def names(self) -> list[str]:
        return list(self._values)

    def every(self, name: str) -> list[str]:
        return self._values.get(name, [])

    def raw(self, name: str) -> str:
        return "".join(self.every(name)[:1])

    def text(self, name: str) -> str:
        return self.raw(name).strip()

    def is_changed(self, name: str) -> bool:
        return _mark_of(self.every(name)) != _mark_of(self._defaults.get(name, []))

    def put(self, name: str, text: str) -> None:
        self._values[name] = [text]

    def number(self, name: str, lowest: int, highest: int) -> int | None:
        """None if it is empty, or wrong."""
        try:
            return whole_between(lowest, highest)(self.text(name)) if self.text(name) else None
        except BadValue as error:
            self.errors[name] = str(error)
            return None
