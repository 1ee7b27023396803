"""The barrow campaign, and a way to see what a command did to its files."""

import difflib

from tests.table import run, snapshot


def played(table, *options, night="week1"):
    return run("played", table.root / f"sessions/{night}.yaml", *options)


def own_files(table):
    return {name: data for name, data in snapshot(table.root).items() if not name.startswith((".", "output/"))}


def lines_changed(before, after):
    """By file, each line that went with - before it, and each that came with +."""
    changed = {}
    for name in before | after:
        old, new = (files.get(name, b"").decode().splitlines(keepends=True) for files in (before, after))
        if lines := [line[0] + line[2:].removesuffix("\n") for line in difflib.ndiff(old, new) if line[0] in "+-"]:
            changed[name] = lines
    return changed


def text_of(table, name):
    return (table.root / name).read_text(encoding="utf-8")
