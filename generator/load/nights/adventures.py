"""The adventures among what a night lists."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from generator.core.problems import Named
from generator.load.campaign.campaign import Campaign
from generator.load.campaign.kinds import PLACE_KINDS
from generator.load.campaign.references import reference_in
from generator.load.yaml.nodes import Node
from generator.model.adventure import Adventure
from generator.text.names import fold


class Excerpt(NamedTuple):
    whole: Adventure
    taken: Adventure


def with_adventures_read(entries: Sequence[Node], campaign: Campaign) -> list[Node | Excerpt]:
    """All the parts of one adventure are printed together, where the first of them is listed."""
    headings: dict[Path, list[Named]] = {}
    listed: list[Node | Path] = []
    for entry in entries:
        name, _, heading = reference_in(entry).partition("#")
        if path := _adventure_called(name.strip(), bool(heading), campaign):
            listed += [] if path in headings else [path]
            headings.setdefault(path, []).append(Named(heading.strip(), entry.where))
        else:
            listed.append(entry)
    read = (_excerpt(each, headings[each], campaign) if isinstance(each, Path) else each for each in listed)
    return [each for each in read if each]


def _adventure_called(name: str, has_a_heading: bool, campaign: Campaign) -> Path | None:
    """A scene or a fight of the same id comes first, unless a heading is given, or the name ends in .md."""
    index = campaign.index
    is_a_place = any(index.may_be(path, PLACE_KINDS) for path in index.by_id.get(fold(name), ()))
    return None if is_a_place and not has_a_heading else index.adventure_called(name)


def _excerpt(path: Path, headings: Sequence[Named], campaign: Campaign) -> Excerpt | None:
    # These are slow to import, and most nights have no adventure.
    from generator.load.adventures.adventure import read_adventure
    from generator.load.adventures.cleared import cleared_in
    from generator.load.adventures.excerpts import excerpt

    if not (whole := read_adventure(campaign, path)):
        return None
    return Excerpt(whole, excerpt(whole, headings, cleared_in(whole, path, campaign), campaign.problems))
