"""`forecast` for people."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from generator.core.problems import safe_for_terminal

Report = Mapping[str, Any]


def describe_forecasts(reports: Sequence[Report]) -> list[str]:
    """Each fight comes once, though a scene or a night may list it too."""
    paragraphs = (lines for report in reports for lines in _paragraphs(report))
    return list(dict.fromkeys("\n".join(map(safe_for_terminal, lines)) for lines in paragraphs))


def _paragraphs(report: Report) -> Iterator[list[str]]:
    for each in report.get("variants", [report]):
        if each["kind"] == "encounter":
            yield [each["title"], *(f"  {line}" for line in _fight(each))]
        for part in each.get("encounters", ()):
            yield from _paragraphs(part)
        if len(stages := each.get("in_a_row", ())) > 1:
            yield [f"{each['name']}, with no rest", *map(_stage, stages)]


def _fight(report: Report) -> Iterator[str]:
    if not (forecast := report["forecast"]):
        yield f"No forecast. {report['no_forecast']}"
        return
    names = {each["id"]: each["name"] for each in report["combatants"]}
    yield f"The party wins {forecast['wins']:.0%} of {forecast['runs']:,} fights, in {forecast['rounds']:.1f} rounds."
    if forecast["unfinished"]:
        yield f"Neither side can finish the other in {forecast['unfinished']:.0%}."
    yield "Chance of dropping: " + ", ".join(f"{names[who]} {chance:.0%}" for who, chance in forecast["down"].items())
    yield from (f"{each['change']}: the party wins {each['wins']:.0%}" for each in forecast["changes"])
    if forecast["left_out"]:
        yield f"Not counted: {', '.join(forecast['left_out'])}"


def _stage(stage: Report) -> str:
    health = f", with {stage['health']:.0%} of its health" if stage["wins"] else ""
    return f"  After {stage['name']}: the party has won every fight {stage['wins']:.0%} of the time{health}"
