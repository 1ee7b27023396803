"""`forecast`: what `show` gives, with how each fight is likely to go."""

from pathlib import Path

from generator.commands.show.fight_report import Report, fight_report
from generator.commands.show.show import Reporter, gather_figures
from generator.core.problems import Problem
from generator.pages.wording.terms import fight_name
from generator.play.fights.fight import Fight
from generator.play.forecast.changes import changes_to
from generator.play.forecast.in_a_row import in_a_row
from generator.play.forecast.results import Forecast, NoForecast
from generator.play.night import Night


def gather_forecasts(
    path: Path, seed: int | None, runs: int | None
) -> tuple[Report | list[Report], tuple[Problem, ...]]:
    """The figures, and any warnings. Without `runs`, the forecasts are those that are printed."""
    return gather_figures(path, seed, reporter=_WithForecasts(runs))


class _WithForecasts(Reporter):
    takes_names = False

    def __init__(self, runs: int | None) -> None:
        self.runs = runs

    def fight(self, fight: Fight) -> Report:
        forecast = fight.forecaster.forecast(self.runs) if fight.wants_a_forecast else None
        if not isinstance(forecast, Forecast):
            return fight_report(fight) | {"forecast": None, "no_forecast": _why_not(fight, forecast)}
        figures = {
            "runs": forecast.runs,
            "wins": forecast.wins,
            "rounds": forecast.rounds,
            "down": forecast.down,
            "left_out": forecast.left_out,
            "anyone_down": forecast.anyone_down,
            "unfinished": forecast.unfinished,
            "changes": [{"change": words, "wins": wins} for words, wins in changes_to(fight.forecaster, forecast.wins)],
        }
        return fight_report(fight) | {"forecast": figures, "no_forecast": None}

    def night(self, night: Night) -> Report:
        fights = night.fights_in_a_row
        stages = zip(fights, in_a_row([fight.forecaster for fight in fights]), strict=False)
        return {"in_a_row": [{"name": fight_name(fight), **stage._asdict()} for fight, stage in stages]}


def _why_not(fight: Fight, forecast: NoForecast | None) -> str:
    if forecast:
        return forecast.why
    if not fight.game.combat:
        return f"{fight.game.name} does not say how a fight is resolved; give it a combat section."
    return "It needs both a party and foes." if fight.encounter.settings.forecast else "It has forecast: no."
