"""Laying one entry over another, as `extends` and `use` do."""

from collections.abc import Callable, Mapping
from typing import TypeVar

V = TypeVar("V")


def overlay(base: Mapping[str, V], over: Mapping[str, V], combine: Callable[[str, V, V], V | None]) -> dict[str, V]:
    """Where both have a key, `combine` is given it with the old and new values. Its None takes the key away."""
    result = dict(base)
    for key, new in over.items():
        kept = combine(key, result[key], new) if key in result else new
        if kept is None:
            result.pop(key, None)
        else:
            result[key] = kept
    return result
