"""One odd field never costs a creature: it is kept as text in the notes."""

from collections.abc import Callable
from typing import Any

from generator import limits
from generator.importers.draft import Draft, Plain
from generator.importers.filters import words
from generator.importers.loose import Loose, filled
from generator.importers.summary import cited
from generator.importers.trial import Trial
from generator.names import label_for
from generator.problems import BadValue

_SECRET = "secret"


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

    kept, odd = {}, []
    for key, value in fields.items():
        if key == "name" or is_readable({key: value}):
            kept[key] = value
        elif isinstance(value, dict | list):
            kept[key], unreadable = _sorted_out(key, value, is_readable)
            odd += [(key, member) for member in unreadable]
        else:
            odd.append((key, value))
    secrets = [kept.get(_SECRET, "")]
    for key, value in odd:
        # The notes are printed for the player.
        if key == _SECRET or _has_a_secret(value):
            secrets.append(as_line(key, value))
            draft.remarks.append(f"something under {cited(key)} cannot be read, so it is kept among its secrets")
        else:
            draft.as_text.append(as_line(key, _as_bonuses(value)))
    return filled(kept | {_SECRET: "\n\n".join(filter(None, secrets))})


def _sorted_out(key: str, members: Plain | list[Any], is_readable: Callable[[Plain], bool]) -> tuple[Any, list[Any]]:
    """Those that can be read, and each of the others in a mapping or list of its own."""
    if len(members) > limits.LIST_ITEMS:
        raise BadValue(f"its {key} are too many; the limit is {limits.LIST_ITEMS:,}")
    if isinstance(members, dict):
        readable = {name: value for name, value in members.items() if is_readable({key: {name: value}})}
        return readable, [{name: value} for name, value in members.items() if name not in readable]
    entries = [entry for entry in members if is_readable({key: [entry]})]
    return entries, [[entry] for entry in members if entry not in entries]


def _has_a_secret(members: Any) -> bool:
    return any(member[_SECRET] for member in Loose(members).members)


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
