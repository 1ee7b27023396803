"""A fight of many placed foes on a large map, of any size."""

import random
import shutil
from pathlib import Path

GROUND = "." * 16 + "#o~"
SQUARES_TO_A_FOE = 9
FOES_TO_AN_ENTRY = 99
# Each game's players and foe, in tests/fixtures/format-1/.
CASTS = {
    "far-wastes": (("marrow", "pell", "tally", "yarrow"), "siphon"),
    "5e": (("hesper", "odo", "ragna", "wick"), "sodden-sailor"),
}


def square_name(column: int, row: int) -> str:
    first, last = divmod(column, 26)
    return f"{chr(64 + first) if first else ''}{chr(65 + last)}{row + 1}"


def fight(party: tuple[str, ...], foe: str, entries: int) -> str:
    lot, side = random.Random(1), round((entries * FOES_TO_AN_ENTRY * SQUARES_TO_A_FOE) ** 0.5)
    rows = ["".join(lot.choices(GROUND, k=side)) for _ in range(side)]
    floor = [square_name(x, y) for y, row in enumerate(rows) for x, symbol in enumerate(row) if symbol == "."]
    lot.shuffle(floor)
    players = ", ".join(f"{{use: {name}, at: {floor.pop()}}}" for name in party)
    lines = [f"party: [{players}]", "foes:"]
    for _ in range(entries):
        squares = ", ".join(floor.pop() for _ in range(FOES_TO_AN_ENTRY))
        lines.append(f"  - {{use: {foe}, count: {FOES_TO_AN_ENTRY}, at: [{squares}]}}")
    return "\n".join([*lines, "map: |", *(f"  {row}" for row in rows), ""])


def crowded_fight(example: Path, folder: Path, entries: int) -> Path:
    """The fight's file, in a copy of the example."""
    shutil.copytree(example, folder)
    path = folder / "encounters" / "crowd.yaml"
    path.write_text(fight(*CASTS[example.name], entries), encoding="utf-8")
    return path
