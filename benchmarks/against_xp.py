"""How the 5e forecast runs with the XP rating, over generated fights. It is printed as docs/forecast.md has it."""

import argparse
import json
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

LEVELS, EDITIONS, RATINGS = (1, 3, 5, 8, 11, 15), (2014, 2024), ("low", "moderate", "high")
VARIANTS, RUNS, MOST_DISAGREEING = 10, 400, 10
PARTY = {
    "fighter": "class: Fighter {level}\nstats: {{STR: {best}, DEX: 12, CON: 14, INT: 8, WIS: 12, CHA: 10}}\n"
    "armour: {heavy}\nshield: yes\nweapons: [Longsword{plus}, {{use: Javelin, count: 4}}]\nfeatures: [Dueling]",
    "cleric": "class: Cleric {level}\nstats: {{STR: 14, DEX: 10, CON: 14, INT: 8, WIS: {best}, CHA: 12}}\n"
    "armour: Scale Mail\nshield: yes\nweapons: [Mace]\n"
    "spells: [Sacred Flame, Guiding Bolt, Healing Word, Cure Wounds, Hold Person, Flame Strike]",
    "rogue": "class: Rogue {level}\nstats: {{STR: 8, DEX: {best}, CON: 14, INT: 12, WIS: 12, CHA: 10}}\n"
    "armour: Studded Leather\nweapons: [Rapier{plus}, Shortbow]",
    "wizard": "class: Wizard {level}\nstats: {{STR: 8, DEX: 14, CON: 14, INT: {best}, WIS: 12, CHA: 10}}\n"
    "spells: [Fire Bolt, Magic Missile, Scorching Ray, Fireball, Cone of Cold]",
}


def write_campaign(folder: Path, level: int, edition: int) -> None:
    """Scores, armour and magic weapons grow with the level, as they do in play."""
    gear = {
        "level": level,
        "best": 16 if level < 4 else 18 if level < 8 else 20,
        "heavy": "Chain Mail" if level < 5 else "Plate",
        "plus": "" if level < 5 else " +1",
    }
    files = {f"characters/{name}.yaml": f"species: Human\n{text.format(**gear)}" for name, text in PARTY.items()}
    files["campaign.yaml"] = (
        f"game: 5e\nformat: 2\nseed: {level}\nplayers_roll: yes\nhouse_rules: {{edition: {edition}}}\n"
        f"party: [{', '.join(PARTY)}]"
    )
    for rating in RATINGS:
        generate = f"generate: {{difficulty: {rating}, from: bestiary}}"
        files[f"encounters/{rating}.yaml"] = f"distance: 30 ft\nvariants: {VARIANTS}\n{generate}"
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")


def fights_at(level: int, edition: int) -> list[dict]:
    with tempfile.TemporaryDirectory() as folder:
        write_campaign(Path(folder), level, edition)
        command = (sys.executable, "-m", "generator", "forecast", f"{folder}/encounters", "--json", "--runs", str(RUNS))
        reports = json.loads(subprocess.run(command, capture_output=True, text=True, check=True).stdout)
    return [fight | {"level": level, "edition": edition} for each in reports for fight in each["variants"]]


def rating_of(fight: dict) -> str:
    return fight["difficulty"]["level"]


def print_the_table(fights: list[dict]) -> None:
    print("| By XP | Fights | The party wins | Someone drops | Rounds |\n|---|---|---|---|---|")
    for rating in RATINGS:
        these = [fight["forecast"] for fight in fights if rating_of(fight) == rating]
        wins, drops, rounds = (
            statistics.mean(each[key] for each in these) for key in ("wins", "anyone_down", "rounds")
        )
        print(f"| {rating} | {len(these)} | {wins:.0%} | {drops:.0%} | {rounds:.1f} |")


def ranks(values: list[float]) -> list[float]:
    """From 0 to 1, with ties at their mean."""
    return [(sum(other < each for other in values) + values.count(each) / 2) / len(values) for each in values]


def print_those_that_disagree(fights: list[dict]) -> None:
    """By how far their place by XP, against the high budget, is from their place by the chance that someone drops."""
    by_xp = ranks([each["difficulty"]["cost"] / each["difficulty"]["budgets"]["high"] for each in fights])
    by_forecast = ranks([each["forecast"]["anyone_down"] for each in fights])
    print(f"Rank correlation: {statistics.correlation(by_xp, by_forecast):.2f}")
    apart = sorted(zip(by_xp, by_forecast, fights, strict=True), key=lambda each: -abs(each[0] - each[1]))
    for _, _, fight in apart[:MOST_DISAGREEING]:
        forecast = fight["forecast"]
        print(
            f"Level {fight['level']}, {fight['edition']}, {fight['title']}: wins {forecast['wins']:.0%}, "
            f"someone drops {forecast['anyone_down']:.0%}. Not counted: {', '.join(forecast['left_out'][:6])}"
        )


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    fights = [fight for edition in EDITIONS for level in LEVELS for fight in fights_at(level, edition)]
    forecast = [fight for fight in fights if fight["forecast"]]
    print(f"{len(fights)} fights, of which {len(fights) - len(forecast)} have no forecast")
    print_the_table(forecast)
    print_those_that_disagree(forecast)


if __name__ == "__main__":
    main()
