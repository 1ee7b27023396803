"""Filling in what a draft inherits, so that the file written for it stands alone."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from generator import limits
from generator.importers.draft import Draft, Plain
from generator.load.campaign import CHARACTER_KINDS, Campaign
from generator.load.nodes import plain
from generator.load.overlay import overlay
from generator.names import fold, slug
from generator.problems import BadValue

_DEEPEST = 10
_MERGED_BY_USE = ("stats", "overrides", "house_rules")


class Inheritance:
    """A parent is looked for among the drafts of this import, and then in the campaign's `files`, by folded id."""

    def __init__(self, drafts: list[Draft], campaign: Campaign, files: Mapping[str, Path]) -> None:
        self.campaign = campaign
        self.files = files
        self.drafts = {fold(draft.name): draft for draft in reversed(drafts) if draft.name and not draft.fault}

    def fields_of(self, draft: Draft, depth: int = 0) -> Plain:
        if depth > _DEEPEST:
            raise BadValue("it extends itself, through others or directly")
        inherited: Plain = {}
        for name in draft.extends:
            parent = self.drafts.get(fold(name))
            if parent and parent is not draft:
                inherited = overlay(inherited, self.fields_of(parent, depth + 1), _as_use_does)
            else:
                inherited = overlay(inherited, self._fields_in_campaign(name), _as_use_does)
        for changed, outdated in draft.outdates.items():
            if changed in draft.fields:
                inherited = {key: value for key, value in inherited.items() if key not in outdated}
        fields = overlay(inherited, draft.fields, _as_use_does)
        for key, removed in draft.removals.items():
            names = {fold(_name_of(entry)) for entry in removed}
            fields[key] = [entry for entry in fields.get(key, []) if fold(_name_of(entry)) not in names]
        for key, added in draft.additions.items():
            fields[key] = [*fields.get(key, []), *added]
        return fields

    def _fields_in_campaign(self, name: str, depth: int = 0) -> Plain:
        path = self.files.get(fold(slug(name))) or next(iter(self.campaign.named(name, CHARACTER_KINDS)), None)
        node = self.campaign.node(path) if path and depth < limits.USE_DEPTH else None
        fields = plain(node) if node else None
        if not isinstance(fields, dict):
            raise BadValue(
                f'it is based on "{name}", which is in neither this import nor the campaign; import that first'
            )
        if "use" in fields:
            used = self._fields_in_campaign(fields.pop("use"), depth + 1)
            fields = overlay(used, fields, _as_use_does)
        # A portrait's path holds only beside the file that names it.
        return {key: _with_numbers(value) for key, value in fields.items() if key != "portrait"}


def _as_use_does(key: str, old: Any, new: Any) -> Any:
    if key in _MERGED_BY_USE and isinstance(old, dict) and isinstance(new, dict):
        return old | new
    return new


def _name_of(entry: Any) -> str:
    return str(entry.get("name", "") if isinstance(entry, dict) else entry)


def _with_numbers(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _with_numbers(inner) for key, inner in value.items()}
    return int(value) if isinstance(value, str) and re.fullmatch(r"-?[0-9]{1,9}", value) else value
