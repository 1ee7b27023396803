"""Names as the tools spell them, and how much of a description a sheet has room for."""

import re

from generator.importers.draft import Plain
from generator.importers.loose import filled
from generator.importers.readers.players.sheet import Entry
from generator.punctuation import SENTENCE_END

LONGEST_ON_A_SHEET = 450
_LONGEST_OPENING = 200
_SEPARATOR = re.compile(r", |: | - | \(")


def spellings_of(name: str) -> list[str]:
    """ "Elf, Drow" may be known as Drow Elf or as Drow, and "Fighting Style: Defense" as Defense."""
    parts = [part.strip(" )") for part in _SEPARATOR.split(name, maxsplit=1)]
    if len(parts) == 1:
        return [name]
    first, second = parts
    return [name, f"{second} {first}", f"{first} {second}", f"{first} ({second})", *([] if " (" in name else [second])]


def without_remark(name: str) -> str:
    return _SEPARATOR.split(name, maxsplit=1)[0]


def opening_of(text: str) -> str:
    """The first whole sentences, past any heading or table."""
    paragraphs = (
        " ".join(each.replace("*", "").split()) for each in text.split("\n\n") if not each.startswith(("|", ">"))
    )
    first = next((each for each in paragraphs if SENTENCE_END.search(each + " ") and len(each.split()) > 3), "")
    ends = [found.end() for found in SENTENCE_END.finditer(first + " ") if found.end() <= _LONGEST_OPENING]
    if ends or not first:
        return first[: max(ends, default=0)].strip()
    return first[:_LONGEST_OPENING].rpartition(" ")[0].rstrip(",;:") + "…"


def placed_text(entry: Entry) -> Plain:
    """A short description goes on the sheet. A long one gets a card, unless the tool has a summary for the sheet."""
    if not entry.description or (len(entry.description) <= LONGEST_ON_A_SHEET and "\n|" not in entry.description):
        return filled({"text": entry.description or entry.summary})
    if entry.summary:
        return {"text": entry.summary, "full_text": entry.description}
    return {
        "text": f"{opening_of(entry.description)} See its card.".strip(),
        "card": True,
        "full_text": entry.description,
    }
