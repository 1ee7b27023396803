"""Generate a campaign of any size from the first example, with no two files alike."""

import shutil
from pathlib import Path

from generator.core.bundled import EXAMPLES

EXAMPLE = EXAMPLES / "far-wastes"
PARTY = ("marrow", "pell", "tally", "yarrow")
ENCOUNTERS = ("pump-house", "station-nine", "salt-road")
NIGHT = f"name: First night\nparty: [{', '.join(PARTY)}]\nencounters: [pump-house, station-nine]\n"


def generate(folder: Path, tables: int) -> None:
    """Each table of players has four characters, three encounters and a night: about 31 pages."""
    shutil.copytree(EXAMPLE, folder, ignore=shutil.ignore_patterns("encounters", "scenes", "sessions"))
    for name in PARTY:
        (folder / "characters" / f"{name}.yaml").unlink()
    for table in range(tables):
        for kind, names in (("characters", PARTY), ("encounters", ENCOUNTERS), ("sessions", ("first-night",))):
            (folder / kind).mkdir(exist_ok=True)
            for name in names:
                text = NIGHT if kind == "sessions" else (EXAMPLE / kind / f"{name}.yaml").read_text(encoding="utf-8")
                for identifier in (*PARTY, *ENCOUNTERS):
                    text = text.replace(identifier, f"{identifier}-{table}")
                title, rest = text.replace(f"-{table}.svg", ".svg").split("\n", 1)
                (folder / kind / f"{name}-{table}.yaml").write_text(f"{title} {table}\n{rest}", encoding="utf-8")
