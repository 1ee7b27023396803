"""The mean height of the stat blocks of each 5e book, or of the foes/ of each campaign folder that is named."""

import json
import shutil
import statistics
import sys
import tempfile
from pathlib import Path

import yaml

from generator.core.problems import Problems
from generator.layout.blocks.flow import fill
from generator.layout.space import body_space
from generator.load.encounters.encounter import read_encounter
from generator.pages.sheets.stat_blocks import stat_blocks
from generator.play.fights.rolling import fights
from generator.upgrade.opening import open_campaign

# Not imported, so that this also runs against a commit that has no books.
BOOKS = Path(__file__).resolve().parent.parent / "content" / "books"
EDITIONS = {"srd-5.1": 2014, "srd-5.2.1": 2024}
# One of two columns on A4, in the type that a fight sheet tries first.
WIDTH, POINTS = 92, 9


def heights_of(names: list[str], folder: Path) -> list[float]:
    """Of the blocks in a fight against them all."""
    path = folder / "everyone.yaml"
    path.write_text(f"foes: {json.dumps(names)}", encoding="utf-8")
    problems = Problems()
    encounter = read_encounter(open_campaign(folder, problems), path)
    assert encounter, "the fight has errors; run gmfolio check on the campaign"
    space = body_space(encounter.settings.theme, WIDTH, POINTS)
    return [fill([block.frame], space).height for block in stat_blocks(next(fights(encounter, problems)))]


def book_heights(book: str, folder: Path) -> list[float]:
    settings = f"game: 5e\nformat: 2\nhouse_rules: {{edition: {EDITIONS[book]}}}"
    (folder / "campaign.yaml").write_text(settings, encoding="utf-8")
    return heights_of(list(yaml.safe_load((BOOKS / book / "foes.yaml").read_bytes())), folder)


def campaign_heights(campaign: str, folder: Path) -> list[float]:
    shutil.copytree(campaign, folder, dirs_exist_ok=True)
    return heights_of(sorted(path.stem for path in (folder / "foes").rglob("*.yaml")), folder)


def main() -> None:
    campaigns = sys.argv[1:]
    measure = campaign_heights if campaigns else book_heights
    for source in campaigns or EDITIONS:
        with tempfile.TemporaryDirectory() as folder:
            heights = measure(source, Path(folder).resolve())
        print(f"{source}: {len(heights)} blocks, {statistics.mean(heights):.1f} mm each")


if __name__ == "__main__":
    main()
