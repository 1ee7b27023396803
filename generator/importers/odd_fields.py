"""One odd field never costs a creature: it is kept as text in the notes."""

from collections.abc import Callable
from typing import Any

from generator import limits
from generator.importers.draft import Draft, Plain
from generator.importers.filters import words
from generator.importers.trial import Trial
from generator.names import label_for
from generator.problems import BadValue


def as_line(key: str, value: Any) -> str:
    return f"{label_for(key)}: {words(value)}"


def readable_part(fields: Plain, draft: Draft, trial: Trial) -> Plain:
    """The fields that a build takes. The others join the draft's odd ones."""
    name = {"name": draft.name}

    def is_readable(part: Plain) -> bool:
        try:
            trial.character(name | part)
        except BadValue:
            return False
        return True

    kept = {}
    for key, value in fields.items():
        if key == "name" or is_readable({key: value}):
            kept[key] = value
        elif isinstance(value, dict | list):
            kept[key] = _readable_members(key, value, is_readable, draft.as_text)
        else:
            draft.as_text.append(as_line(key, value))
    return {key: value for key, value in kept.items() if value not in ([], {})}


def _readable_members(
    key: str, members: Plain | list[Any], is_readable: Callable[[Plain], bool], odd: list[str]
) -> Any:
    if len(members) > limits.LIST_ITEMS:
        raise BadValue(f"its {key} are too many; the limit is {limits.LIST_ITEMS:,}")
    kept: Any = type(members)()
    alone = [{name: value} for name, value in members.items()] if isinstance(members, dict) else [[x] for x in members]
    for member in alone:
        if not is_readable({key: member}):
            odd.append(as_line(key, _as_bonuses(member)))
        elif isinstance(member, dict):
            kept |= member
        else:
            kept += member
    return kept


def _as_bonuses(member: Any) -> Any:
    """A number that was typed as +3 has lost its sign by now."""
    if not isinstance(member, dict):
        return member
    return [
        f"{name} {value:+}" if isinstance(value, int) else f"{name} {words(value)}" for name, value in member.items()
    ]


def with_odd_fields(fields: Plain, draft: Draft) -> Plain:
    if not draft.as_text:
        return fields
    return fields | {"notes": "\n\n".join(filter(None, [str(fields.get("notes", "")), *dict.fromkeys(draft.as_text)]))}
