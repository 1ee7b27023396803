"""Tidying what a player carries."""

from dataclasses import replace

from generator.importers.readers.players.sheet import SheetItem


def stacked(entries: list[SheetItem]) -> list[SheetItem]:
    """Like things in several bags are one entry, with a count only if there are several. No two share a name."""
    stacks: dict[str, SheetItem] = {}
    for entry in entries:
        name, number = entry.name, 1
        while name in stacks and _uncounted(stacks[name]) != _uncounted(replace(entry, name=name)):
            number += 1
            name = f"{entry.name} ({number})"
        count = entry.fields.get("count", 1) + (stacks[name].fields["count"] if name in stacks else 0)
        stacks[name] = replace(entry, name=name, fields=entry.fields | {"count": count})
    return [entry if entry.fields["count"] > 1 else _uncounted(entry) for entry in stacks.values()]


def _uncounted(entry: SheetItem) -> SheetItem:
    return replace(entry, fields={key: value for key, value in entry.fields.items() if key != "count"})


def shield_as_gear(shield: SheetItem, bonus: int, is_wielded: bool) -> list[SheetItem]:
    """The plain one in their hand is `shield: yes`, and no more."""
    if not is_wielded:
        return [replace(shield, name=f"Spare {shield.name[:1].lower()}{shield.name[1:]}")]
    return [] if shield.is_ordinary and not bonus else [shield]
