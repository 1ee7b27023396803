"""Reading what `show` is given, and working it out."""

import os
from os import PathLike
from pathlib import Path

from generator.commands.show.adventure_report import adventure_report
from generator.commands.show.fight_report import Report, fight_report, loot_report, sheet_report
from generator.commands.show.named import named_report
from generator.commands.show.scene_report import scene_report, table_report
from generator.core.media_types import is_markdown
from generator.core.problems import Problem, Problems, collecting
from generator.core.version import JSON_FORMAT
from generator.load.any_file import OfAFile, read_model
from generator.load.yaml.files import is_yaml
from generator.model.adventure import Adventure
from generator.model.encounter import Encounter
from generator.model.scene import Scene
from generator.model.session import PlayedNight, Session, place_of
from generator.play.adventure import roll_adventure
from generator.play.audit import audit_character, audit_fights
from generator.play.fights.fight import Fight
from generator.play.fights.rolling import fights
from generator.play.figures.character import at_rest
from generator.play.night import Night, roll_night
from generator.play.scenes.scene import roll_scene
from generator.upgrade.comparing import differs_in_format_1
from generator.upgrade.opening import open_targets


class Reporter:
    """What is said of each fight and night. Another command may say more."""

    takes_names = True  # of creatures and entries, as well as paths

    def fight(self, fight: Fight) -> Report:
        return fight_report(fight)

    def night(self, night: Night) -> Report:
        return {}


def gather_figures(
    path: Path, seed: int | None, game_name: str | None = None, reporter: Reporter | None = None
) -> tuple[Report | list[Report], tuple[Problem, ...]]:
    """The figures, and any warnings."""
    problems, reports, reporter = Problems(), [], reporter or Reporter()
    if reporter.takes_names and _is_a_name(path):
        report = named_report(path.as_posix(), Path(), game_name, problems)
        problems.refuse_if_any()
        assert report, "a name that could not be shown was reported"
        return report, problems.listed()
    targets = open_targets([path], problems, {} if seed is None else {"seed": seed})
    for target in targets:
        models: dict[Path, OfAFile | None] = {}
        for file in target.files:
            with collecting(problems):
                models[file] = read_model(target.campaign, file)
        for model in () if differs_in_format_1(target.campaign, models) else filter(None, models.values()):
            with collecting(problems):
                reports.append(_report(model, reporter, problems))
    problems.refuse_if_any()
    is_one_thing = not path.is_dir() or path.absolute() in targets[0].campaign.index.adventures
    one_file = len(reports) == 1 and is_one_thing and not targets[0].whole
    return reports[0] if one_file else reports, problems.listed()


def _is_a_name(path: Path) -> bool:
    """And so no file's, mistyped or not. A name may have a slash in it, as Enlarge/Reduce does."""
    is_in_a_folder = len(path.parts) > 1 and os.path.lexists(path.parts[0])
    return not (os.path.lexists(path) or is_yaml(path) or is_markdown(path) or is_in_a_folder)


def show_figures(path: str | PathLike[str], *, seed: int | None = None) -> Report | list[Report]:
    """What `gmfolio show --json` prints: an object for a file, a list for a folder. Raises Refused on any error."""
    return gather_figures(Path(path), seed)[0]


def _report(model: OfAFile, reporter: Reporter, problems: Problems) -> Report:
    if isinstance(model, PlayedNight):
        return _played_report(model)
    if isinstance(model, Session):
        tables = [
            _session_report(model, roll_night(screen, problems), reporter) | {"variant": table or None}
            for table, screen in model.screens().items()
        ]
        return tables[0] | {"variants": tables} if model.variants else tables[0]
    if isinstance(model, Adventure):
        return adventure_report(roll_adventure(model, problems), reporter.fight)
    if isinstance(model, Scene):
        return scene_report(roll_scene(model, problems), reporter.fight)
    if isinstance(model, Encounter):
        variants = []
        for fight in fights(model, problems):
            audit_fights(fight)
            variants.append(reporter.fight(fight))
        return variants[0] | {"variants": variants} if model.variants else variants[0]
    figures = at_rest(model, problems)
    audit_character(figures)
    return sheet_report(figures)


def _played_report(night: PlayedNight) -> Report:
    """Its rolls are on its paper, and cannot be worked out from files that have moved on."""
    return {
        "format": JSON_FORMAT,
        "kind": "session",
        "id": night.id,
        "name": night.name,
        "game": night.game.id,
        "date": night.day.isoformat() if night.day else None,
        "played": True,
    }


def _session_report(session: Session, night: Night, reporter: Reporter) -> Report:
    screen = session.screen
    return {
        "format": JSON_FORMAT,
        "kind": "session",
        "id": session.id,
        "name": screen.name,
        "game": screen.game.id,
        "date": session.day.isoformat() if session.day else None,
        "played": False,
        "seed": screen.settings.seed,
        "party": [character.id for character in screen.party],
        "loot": {identifier: loot_report(finds) for identifier, finds in night.loot.items()},
        "encounters": [reporter.fight(fight) for fight in night.fights],
        "scenes": [scene_report(scene, reporter.fight) for scene in night.scenes],
        "adventures": [adventure_report(adventure, reporter.fight) for adventure in night.adventures],
        "order": [place_of(listed).id for listed in night.screen.programme],
        "tables": [table_report(table) for table in night.tables],
        **reporter.night(night),
    }
