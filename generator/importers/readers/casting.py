"""The spells that a stat block names in its text, so that each gets its line and its card."""

import re
from collections.abc import Callable

from generator.importers.draft import Plain

_LISTS = ("traits", "actions", "bonus_actions", "reactions")
_SPELL_LINE = re.compile(r"(?im)^\W*(?:at will|cantrips?|constant|\d+e?/|\d+(?:st|nd|rd|th)\b)[^:\n]{0,40}:(.*)$")
_DC = re.compile(r"(?i)spell save DC (\d+)")
_ATTACK = re.compile(r"(?i)([-+]\d+) to hit with spell attacks")
_LEVEL = re.compile(r"(?i)\b([1-9]|1\d|20)(?:st|nd|rd|th)[- ]level spellcaster")


def with_spells(fields: Plain, library_has: Callable[[str, str], bool]) -> Plain:
    """Nothing is added where the figures could be wrong: with two DCs, or to a spell with a remark in brackets."""
    texts = [str(each.get("text", "")) for key in _LISTS for each in fields.get(key, ()) if isinstance(each, dict)]
    text = "\n".join(each for each in texts if _SPELL_LINE.search(each))
    dcs, attacks, level = set(_DC.findall(text)), set(_ATTACK.findall(text)), _LEVEL.search(text)
    names = (name.strip(" *_.") for line in _SPELL_LINE.findall(text) for name in line.split(","))
    spells = list(dict.fromkeys(name for name in names if name and library_has("spells", name)))
    if "spells" in fields or not spells or len(dcs) != 1 or len(attacks) > 1:
        return fields
    casting: Plain = {"spell_dc": int(dcs.pop())}
    if attacks:
        casting["spell_attack"] = int(attacks.pop())
    if level and re.search(r" slots?\)", text):
        casting["caster_level"] = int(level[1])
    return fields | casting | {"spells": spells}
