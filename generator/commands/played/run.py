"""Carrying a night's outcome into the files: how it ended, then the rest, and then experience and levels."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from generator.commands.editor import Editor
from generator.commands.played.clearing import clear
from generator.commands.played.finds import Taken, give
from generator.commands.played.naming import night_called, rest_called, stages_called
from generator.commands.played.player_file import PlayerFile
from generator.commands.played.telling import left_as_written, level_on_offer, what_changed
from generator.commands.played.tonight import Tonight, open_night, player_in
from generator.core.problems import BadValue, refusal
from generator.editing.changes import changing
from generator.load.campaign.targets import home_of_path
from generator.load.keys.nights import SessionKeys
from generator.play.between_nights.stages import Stage, worth_of
from generator.play.between_nights.standing import DAMAGE, health_now, rested, to_choose, ways_to_level, whole
from generator.rules.between_nights import Rest
from generator.text.names import in_words

FIGHTS = "fights"


@dataclass
class PlayersOutcome:
    """As the night ended, before any rest. None leaves a thing as it is."""

    damage: int | None = None
    fields: dict[str, int] = field(default_factory=dict)
    marked: dict[str, int] = field(default_factory=dict)
    conditions: list[str] | None = None
    finds: list[Taken] = field(default_factory=list)
    level_in: str | None = None  # one of their ways to level


@dataclass
class Outcome:
    cleared: Sequence[Stage] = ()
    experience: int = 0
    rest: Rest | None = None
    players: Mapping[Path, PlayersOutcome] = field(default_factory=dict)


def mark_played(night: Path, cleared: Sequence[str], xp: int | str, rest: str, forced: Mapping[str, Any]) -> list[str]:
    """What it changed, in words. `night` is a file, or a night's id or name in the campaign that we are in."""
    is_a_name = not night.exists() and len(night.parts) == 1
    with changing(home_of_path(Path() if is_a_name else night), "played") as change:
        editor = Editor(change, forced)
        campaign = editor.campaign()
        path = night_called(night.name, campaign) if is_a_name else night.parent.resolve() / night.name
        if path.is_dir():
            raise refusal(f'"{night}" is a folder; name one night, such as a file in sessions/')
        tonight = open_night(campaign, path)
        named = {name: stages_called(name, tonight) for name in cleared}
        stages = list({stage.id: stage for found in named.values() for stage in found}.values())
        if xp == FIGHTS and not cleared:
            raise refusal(f"--xp {FIGHTS} shares out the fights that were cleared; name each with --cleared")
        try:
            experience = xp if isinstance(xp, int) else share_of(stages, tonight)
        except BadValue as error:
            raise refusal(f"{error}; give a number, as in --xp 100") from None
        outcome = Outcome(stages, experience, rest_called(rest, tonight.night.screen.game))
        earlier = [f"{name} was cleared on an earlier night." for name, found in named.items() if not found]
        return carry_over(tonight, outcome, editor) + earlier


def share_of(cleared: Sequence[Stage], tonight: Tonight) -> int:
    """For each player."""
    total = worth_of(fight for stage in cleared for fight in stage.fights)
    if total is None:
        raise BadValue("the rules give no experience for some of those foes")
    return int(total // max(1, len(tonight.night.screen.party)))


def carry_over(tonight: Tonight, outcome: Outcome, editor: Editor) -> list[str]:
    """What it changed, in words."""
    screen = tonight.night.screen
    if outcome.experience and not screen.game.between_nights.experience:
        raise refusal(f"{screen.game.name} keeps no count of experience; leave out --xp")
    editor.update(tonight.path, {SessionKeys.played.name: True})
    said = [
        f"{screen.name} is played, and its paper stays as it is.",
        *clear(outcome.cleared, tonight.campaign, editor),
    ]
    for path, player in tonight.players.items():
        _as_it_ended(PlayerFile(editor, path, player), outcome.players.get(path, PlayersOutcome()))
    remarks = _afterwards(tonight, outcome, editor)
    campaign = editor.campaign()
    for path, before in tonight.players.items():
        after, own = player_in(campaign, path), outcome.players.get(path, PlayersOutcome())
        found = [
            f"takes {each.number} × {each.name}" if each.number > 1 else f"takes {each.name}" for each in own.finds
        ]
        if changes := what_changed(before, after) + found:
            said.append(f"{after.name}: {'; '.join(changes)}.")
        remarks += level_on_offer(after) + (left_as_written(before, after) if own.level_in is not None else [])
    if tonight.guests and (outcome.experience or outcome.rest):
        remarks.append(f"Nothing is kept for {in_words(tonight.guests)}, with no file in characters/.")
    return said + remarks


def _as_it_ended(file: PlayerFile, outcome: PlayersOutcome) -> None:
    if outcome.damage is not None:
        file.set_field(DAMAGE, outcome.damage)
    for key, amount in outcome.fields.items():
        file.set_field(key, amount)
    file.mark(outcome.marked)
    if outcome.conditions is not None:
        file.set_conditions(next(each for each in file.game.lists.values() if each.temporary), outcome.conditions)
    give(file, outcome.finds)


def _afterwards(tonight: Tonight, outcome: Outcome, editor: Editor) -> list[str]:
    campaign, rest = editor.campaign(), outcome.rest
    remarks = [f"{rest.label}. {rest.note}".strip()] if rest else []
    for path in tonight.players:
        file = PlayerFile(editor, path, player := player_in(campaign, path))
        if rest and (gains := rested(player, rest)):
            file.take_rest(gains)
        elif rest:
            remarks.append(f"{player.name} is in no state to gain by it, by the rules.")
        if outcome.experience:
            remarks += _award(file, outcome.experience)
        if path in outcome.players and (way := outcome.players[path].level_in) is not None:
            remarks += _raise_level(editor, path, way)
    return remarks


def _raise_level(editor: Editor, path: Path, way: str) -> list[str]:
    player = player_in(editor.campaign(), path)
    raised, health = ways_to_level(player)[way], health_now(player)
    PlayerFile(editor, path, player).raise_level(raised)
    # A higher maximum puts nobody back on their feet.
    if health and health.most and not health.shown:
        risen = player_in(editor.campaign(), path)
        if now := health_now(risen):
            PlayerFile(editor, path, risen).set_field(DAMAGE, now.damage_for(0))
    return [f"{player.name} has to choose {words}."] if (words := to_choose(player, raised)) else []


def _award(file: PlayerFile, amount: int) -> list[str]:
    player, experience = file.player, file.game.between_nights.experience
    assert experience
    if experience.field in player.entered:
        file.set_field(experience.field, whole(player.entered[experience.field].value) + amount)
        return []
    start = whole(player.evaluate(experience.starts_at).value) if experience.starts_at else 0
    file.set_field(experience.field, start + amount)
    label = file.game.label_of(experience.field)
    return [f"{player.name} had no {label} written, so it is assumed to have been {start}."]
