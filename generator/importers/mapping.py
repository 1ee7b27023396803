"""Applying one of the mappings in content/importers/ to an entry of another tool's."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

import yaml
from jinja2 import ChainableUndefined, TemplateError, Undefined
from jinja2.sandbox import ImmutableSandboxedEnvironment

from generator.bundled import CONTENT
from generator.importers.draft import Draft, Plain
from generator.importers.filters import FILTERS
from generator.problems import Location


class _Watched(Mapping[str, Any]):
    """Remembers which keys were read, so that the rest can be reported as dropped. Keys match in any case."""

    def __init__(self, fields: Plain) -> None:
        self._fields = {str(key): _watch(value) for key, value in fields.items()}
        self._by_case = {key.lower(): key for key in self._fields}
        self._read: set[str] = set()

    def __getitem__(self, key: str) -> Any:
        spelling = self._by_case[str(key).lower()]
        self._read.add(spelling)
        return self._fields[spelling]

    def __contains__(self, key: object) -> bool:
        return str(key).lower() in self._by_case

    def __iter__(self) -> Iterator[str]:
        return iter(self._fields)

    def __len__(self) -> int:
        return len(self._fields)

    def unread(self, unreported: list[str], prefix: str = "") -> Iterator[str]:
        for key, value in self._fields.items():
            if key in self._read:
                for inner in value if isinstance(value, list) else [value]:
                    yield from inner.unread(unreported, f"{prefix}{key}.") if isinstance(inner, _Watched) else ()
            elif value not in ("", [], None) and not (prefix and key in unreported):
                yield prefix + key


def _watch(value: Any) -> Any:
    if isinstance(value, dict):
        return _Watched(value)
    return [_watch(each) for each in value] if isinstance(value, list) else value


class _Expressions(ImmutableSandboxedEnvironment):
    def getattr(self, holder: Any, name: str) -> Any:
        """A dot reaches a key and nothing else, so a field may be called `items` or `count`."""
        return holder[name] if isinstance(holder, Mapping) and name in holder else self.undefined()


@cache
def _expression(source: str) -> Callable[..., Any]:
    environment = _Expressions(undefined=ChainableUndefined)
    environment.filters.update(FILTERS)
    return environment.compile_expression(source, undefined_to_none=False)


def _is_nothing(value: Any) -> bool:
    return value is None or value is False or isinstance(value, Undefined) or value in ("", [], {})


def _apply(rule: Any, names: Plain) -> Any:
    """A rule is an expression, a list of rules to join, an `each`, or a mapping of further rules."""
    if isinstance(rule, str):
        value = _expression(rule)(**names)
        if isinstance(value, _Watched) or (isinstance(value, list) and any(isinstance(v, _Watched) for v in value)):
            raise ValueError(f"{rule.removeprefix('e.')} has an unexpected shape")
        return int(value) if isinstance(value, str) and re.fullmatch(r"[-+]?[0-9]{1,9}", value) else value
    if isinstance(rule, list):
        return [member for part in rule for member in _apply(part, names)]
    if "each" not in rule:
        return {key: value for key, inner in rule.items() if not _is_nothing(value := _apply(inner, names))}
    members = _expression(rule["each"])(**names)
    scopes = [names | {"x": x, "place": n} for n, x in enumerate(members if isinstance(members, list) else [])]
    if not isinstance(members, list | int) and members:
        raise ValueError(f"{rule['each'].removeprefix('e.')} is not a list")
    scopes = [scope for scope in scopes if "where" not in rule or _expression(rule["where"])(**scope)]
    values = [(scope, value) for scope in scopes if not _is_nothing(value := _apply(rule["value"], scope))]
    if "key" in rule:
        return {str(_apply(rule["key"], scope)): value for scope, value in values}
    flat = [member for _, value in values for member in (value if isinstance(value, list) else [value])]
    return rule["joined"].join(map(str, flat)) if "joined" in rule else flat


@dataclass(frozen=True)
class Format:
    name: str
    game: str
    reads: str
    settings: Plain

    def draft(self, entry: Any, where: Location) -> Draft:
        if not isinstance(entry, dict):
            return Draft(where, fault="it is not a set of fields")
        draft = Draft(where, label=str(entry.get("name") or "")[:80], outdates=self.settings.get("outdates", {}))
        changes = {key: value for key, value in entry.items() if str(key).endswith(("+", "-"))}
        watched = _Watched({key: value for key, value in entry.items() if key not in changes})
        try:
            kind = next((kind for kind in self.settings["entries"] if _expression(kind["when"])(e=watched)), None)
            if kind is None:
                draft.fault = f"it is no kind of {self.name} entry that gmfolio imports"
                return draft
            draft.list_id, draft.fields = kind.get("list", ""), self._fields(kind, watched)
            references = (watched.get(key) for key in self.settings.get("references", ()))
            named = (name for each in references for name in (each if isinstance(each, list) else [each]))
            draft.extends = tuple(filter(None, map(FILTERS["words"], named)))
            for key, value in changes.items():
                lists = {
                    name: found
                    for name, found in self._fields(kind, _Watched({key[:-1]: value})).items()
                    if isinstance(found, list)
                }
                (draft.additions if key.endswith("+") else draft.removals).update(lists)
                if not lists:
                    draft.dropped.append(key)
        except (TemplateError, TypeError, ValueError, AttributeError, LookupError) as error:
            draft.fault = f"a field is not as {self.name} writes it ({error})"
        draft.dropped += dict.fromkeys(watched.unread(self.settings.get("unreported", [])))
        return draft

    def _fields(self, kind: Plain, entry: _Watched) -> Plain:
        names: Plain = {"e": entry, "table": _table}
        for name, rule in kind.get("let", {}).items():
            names[name] = _expression(rule)(**names) if isinstance(rule, str) else _apply(rule, names)
        fields: Plain = _apply(kind["fields"], names)
        return fields


@cache
def _table(name: str) -> Any:
    return yaml.safe_load((CONTENT / "importers" / "tables" / f"{name}.yaml").read_text(encoding="utf-8"))


def formats() -> list[Format]:
    texts = (
        yaml.safe_load(path.read_text(encoding="utf-8")) for path in sorted((CONTENT / "importers").glob("*.yaml"))
    )
    return [Format(text["name"], text["game"], text["reads"], text) for text in texts]
