"""What the words on the command line mean: a night, the things that were cleared, and a rest."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from generator.commands.played.tonight import Tonight
from generator.core.problems import COMMAND_LINE, refusal
from generator.load.campaign.campaign import Campaign
from generator.load.markdown.addresses import squashed
from generator.load.yaml.nodes import Scalar
from generator.model.adventure import Section, headed_by
from generator.model.scene import Room
from generator.play.between_nights.stages import Stage, stage_of_a_fight, stages_in
from generator.rules.between_nights import Rest
from generator.rules.game import Game
from generator.text.names import fold, in_words, unknown


def night_called(name: str, campaign: Campaign) -> Path:
    path = campaign.find(Scalar(COMMAND_LINE, name), ("session",), "night")
    campaign.problems.refuse_if_any()
    assert path, "a night that was not found was reported"
    return path


def rest_called(name: str, game: Game) -> Rest | None:
    rests = game.between_nights.rests
    found = next((rest for rest in rests if fold(name) in (fold(rest.id), fold(rest.label))), None)
    if found or fold(name) in ("", "none"):
        return found
    if not rests:
        raise refusal(f"{game.name} has no rules for a rest; leave out --rest, and change each character's damage")
    raise refusal(unknown("rest", name, (rest.id for rest in rests)))


def stages_called(name: str, tonight: Tonight) -> list[Stage]:
    """Empty for something that was cleared on an earlier night."""
    stages = stages_in(tonight.night)
    fights = [stage_of_a_fight(fight) for fight in tonight.night.fights if not fight.encounter.is_in_a_book]
    known = list({each.id: each for each in (*_headings(tonight), *fights, *stages)}.values())
    if by_id := [each for each in known if fold(each.id) == fold(name)]:
        return by_id
    if whole := [each for each in stages if each.within and _is_called(name, (each.within.id, each.within.name))]:
        return whole
    found = [each for each in known if _is_called(name, _spellings_of(each))]
    # A room and its own fight often share a name.
    in_rooms = {fight.key for each in found if each.within for fight in each.fights}
    found = [each for each in found if each.within or each.fights[0].key not in in_rooms]
    if len(found) > 1:
        raise refusal(f'"{name}" could be {in_words([each.id for each in found], "or")}; give one of those')
    if not found and not _is_called(name, tuple(_cleared_earlier(tonight))):
        raise refusal(unknown("room, fight or section of this night", name, (each.id for each in (*stages, *fights))))
    return found


def _is_called(name: str, spellings: Sequence[str]) -> bool:
    return bool(squashed(name)) and squashed(name) in map(squashed, spellings)


def _spellings_of(stage: Stage) -> list[str]:
    if not stage.within:
        return [stage.fights[0].encounter.id, stage.name]
    assert isinstance(stage.part, Room | Section)
    return _names_in(stage.within.id, stage.part)


def _names_in(place: str, part: Room | Section) -> list[str]:
    if isinstance(part, Room):
        names = [part.label, part.name, f"room {part.label}", f"{part.label} {part.name}"]
    else:
        names = [part.name, *(part.area or ())]
    return [spelling for name in names if name for spelling in (name, f"{place}#{name}")]


def _headings(tonight: Tonight) -> Iterator[Stage]:
    """Any heading of an adventure, with all the fights under it."""
    for rolled in tonight.night.adventures:
        adventure = rolled.adventure
        for first, section in enumerate(adventure.sections):
            under = (adventure.sections[place] for place in headed_by(first, adventure.sections))
            if section.level and not section.cleared:
                fights = tuple(rolled.fights[fight.id] for each in under for fight in each.fights)
                yield Stage(f"{adventure.id}#{section.key}", section.name, section, adventure, fights, ())


def _cleared_earlier(tonight: Tonight) -> Iterator[str]:
    for fight in tonight.campaign.encounters.values():
        yield from (fight.id, fight.name) if fight.cleared else ()
    for scene in (rolled.scene for rolled in tonight.night.scenes):
        yield from (name for room in scene.rooms if room.cleared for name in _names_in(scene.id, room))
    for adventure in (rolled.adventure for rolled in tonight.night.adventures):
        yield from (name for each in adventure.sections if each.cleared for name in _names_in(adventure.id, each))
