"""Measure the speed targets side by side. Run it with `make bench`, on a quiet machine.

Pass --reference FILE for the yardstick script whose `--time` prints CPU seconds a page, and --quick to skip the
campaign of ten times the size. dungeon-sheets is measured too if its `makesheets` is on the PATH.
"""

import argparse
import os
import platform
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from campaign import generate
from preview import seconds_to_show

TABLES = 6
RUNS = 5
HERE = Path(__file__).resolve().parent
# The examples as they were first released, so that their times can be compared from release to release.
RELEASED = HERE.parent / "tests" / "fixtures" / "format-1"
GMFOLIO = (sys.executable, "-m", "generator")
BARE = """
import pathlib, sys, time
from weasyprint import HTML
from weasyprint.text.fonts import FontConfiguration
start, pages = time.process_time(), 0
for path in sorted(pathlib.Path(sys.argv[1]).rglob("*.html")):
    if path.name != "index.html" and path.parent.name != "send":
        document = HTML(path).render(font_config=FontConfiguration())
        document.write_pdf()
        pages += len(document.pages)
print(pages, time.process_time() - start)
"""


class Row(NamedTuple):
    name: str
    measured: float
    target: float
    is_a_floor: bool = False

    def __str__(self) -> str:
        is_met = self.measured >= self.target if self.is_a_floor else self.measured <= self.target
        return f"{self.name:<44}{self.measured:>8.3g}  target {self.target:<5} {'met' if is_met else 'MISSED'}"


def timed(*command: str | Path, folder: Path | None = None) -> tuple[float, float, str]:
    """Wall seconds, the peak megabytes of any one process, and what was printed."""
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=folder)
    assert process.stdout
    printed = process.stdout.read()
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{command} failed")
    return (
        time.perf_counter() - start,
        usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10),
        printed.strip(),
    )


def edit_and_build(campaign: Path, output: Path, attempt: int) -> float:
    """A change of name reaches every document of the encounter, its packet and its night."""
    path = campaign / "encounters" / "pump-house-0.yaml"
    _, rest = path.read_text(encoding="utf-8").split("\n", 1)
    path.write_text(f"name: The Pump House, edit {attempt}\n{rest}", encoding="utf-8")
    return timed(*GMFOLIO, "build", campaign, "-o", output)[0]


def cold_build(campaign: Path) -> float:
    with tempfile.TemporaryDirectory() as output:
        return timed(*GMFOLIO, "build", campaign, "-o", output)[0]


def generated_campaigns(scratch: Path, reference: Path | None, quick: bool) -> list[Row]:
    campaign, output = scratch / "campaign", scratch / "output"
    generate(campaign, TABLES)
    cold, memory, summary = timed(*GMFOLIO, "build", campaign, "-o", output)
    bare, _, printed = timed(sys.executable, "-c", BARE, output)
    pages, cpu = map(float, printed.split())
    print(f"cold {cold:.1f} s ({summary.rpartition(' in ')[0]}); bare {bare:.1f} s, {cpu / pages:.3f} CPU s a page")
    rows = [Row("Cold build, against bare WeasyPrint", cold / bare, 0.65)]
    if reference and reference.exists():
        yardstick = float(timed(sys.executable, reference, "--time")[2])
        print(f"reference {yardstick:.3f} CPU s a page")
        rows.append(Row("CPU a page, against the reference", cpu / pages / yardstick, 1.3))
    else:
        print(f"CPU a page is not compared, because there is no reference script ({reference})")
    idle = statistics.median(timed(*GMFOLIO, "build", campaign, "-o", output)[0] for _ in range(RUNS))
    edited = statistics.median(edit_and_build(campaign, output, attempt) for attempt in range(RUNS))
    print(f"nothing changed {idle:.2f} s; one encounter edited {edited:.2f} s")
    rows.append(Row("Nothing changed, against cold", idle / cold, 0.04))
    rows.append(Row("One edit, against cold", edited / cold, 0.12))
    rows.append(Row("Peak memory, MB", memory, 200))
    if not quick:
        generate(scratch / "large", 10 * TABLES)
        large, memory, summary = timed(*GMFOLIO, "build", scratch / "large", "-o", scratch / "large-output")
        print(f"ten times {large:.1f} s ({summary.rpartition(' in ')[0]})")
        rows.append(Row("Ten times the campaign, against cold", large / cold, 11))
        rows.append(Row("Peak memory at ten times, MB", memory, 200))
    return rows


def after_a_save(scratch: Path) -> list[Row]:
    campaign = shutil.copytree(RELEASED / "far-wastes", scratch / "previewed")
    cold = statistics.median(cold_build(campaign) for _ in range(RUNS))
    shown = statistics.median(seconds_to_show(campaign, "marrow", scratch / "preview"))
    print(f"the first release's Far Wastes example: cold {cold:.1f} s; from a save to the new sheet {shown:.2f} s")
    return [Row("A save to its sheet served, against cold", shown / cold, 0.1)]


def beside_dungeon_sheets(scratch: Path) -> list[Row]:
    if not all(map(shutil.which, ("makesheets", "pdftk", "pdflatex"))):
        print("dungeon-sheets is not compared, because makesheets, pdftk or pdflatex is not installed")
        return []
    folder = shutil.copytree(HERE / "dungeon-sheets", scratch / "dungeon-sheets")
    runs = [(timed("makesheets", folder=folder)[0], cold_build(RELEASED / "5e")) for _ in range(RUNS)]
    theirs, ours = map(statistics.median, zip(*runs, strict=True))
    print(f"the first release's 5e example: cold {ours:.1f} s; dungeon-sheets {theirs:.1f} s")
    return [Row("dungeon-sheets, against a cold 5e build", theirs / ours, 3.5, is_a_floor=True)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--reference", type=Path)
    parser.add_argument("--quick", action="store_true")
    options = parser.parse_args()
    print(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        rows = generated_campaigns(scratch, options.reference, options.quick)
        rows += after_a_save(scratch) + beside_dungeon_sheets(scratch)
    print(*rows, sep="\n")


if __name__ == "__main__":
    main()
