"""Telling what kind of file something is, when it does not say."""

from collections.abc import Iterable, Set

from generator.load.keys.files import KIND_FOLDERS

MARKS_OF_A_SCENE = frozenset({"rooms", "people", "shops", "clocks"})


def kind_of_folders(folders: Iterable[str]) -> str | None:
    """By the outermost that names a kind."""
    return next((KIND_FOLDERS[name.lower()] for name in folders if name.lower() in KIND_FOLDERS), None)


def kind_by_keys(keys: Set[str]) -> str:
    """For a file in no such folder."""
    if "foes" in keys and "encounters" not in keys:
        return "encounter"
    if keys & MARKS_OF_A_SCENE:
        return "scene"
    return "session" if "encounters" in keys else "character"
