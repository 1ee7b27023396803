"""Measure the speed targets side by side. Run it with `make bench`, on a quiet machine.

Pass --reference FILE for the yardstick script whose `--time` prints CPU seconds a page, and --quick to skip the
campaign and the adventure of ten times the size. dungeon-sheets is measured too if its `makesheets` is on the PATH.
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
from unittest import mock

from adventure import write_adventure
from campaign import generate
from crowd import CASTS, crowded_fight
from preview import seconds_to_show

from generator.core.bundled import EXAMPLES
from generator.core.user_cache import CACHE_VARIABLE
from generator.render.pdf.browser.finding import find_browser

TABLES = 6
RUNS = 5
ADVENTURE_WORDS = 35_000
HERE = Path(__file__).resolve().parent
# These examples never change, so their times can be compared.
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
# As on Windows and on a Mac. None of WeasyPrint's system libraries is found, and workers are started afresh.
WITHOUT_PANGO = """
import multiprocessing, cffi
multiprocessing.set_start_method("spawn")
def dlopen(self, name, *flags):
    raise OSError(f"cannot load {name}")
cffi.FFI.dlopen = dlopen
"""


class Row(NamedTuple):
    name: str
    measured: float
    target: float
    is_a_floor: bool = False

    def __str__(self) -> str:
        is_met = self.measured >= self.target if self.is_a_floor else self.measured <= self.target
        return f"{self.name:<48}{self.measured:>8.3g}  target {self.target:<5} {'met' if is_met else 'MISSED'}"


def timed(*command: str | Path, folder: Path | None = None) -> tuple[float, float, str]:
    """Wall seconds, the peak megabytes of any one process, and what was printed. No forecast is kept for it."""
    shutil.rmtree(Path(os.environ[CACHE_VARIABLE], "forecasts"), ignore_errors=True)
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


def idle_with_a_warning(campaign: Path, output: Path) -> float:
    path = campaign / "characters" / "marrow-0.yaml"
    path.write_text(path.read_text(encoding="utf-8").replace("name: ", "name: &unused ", 1), encoding="utf-8")
    command = (*GMFOLIO, "build", campaign, "-o", output)
    assert "warning" in subprocess.run(command, capture_output=True, text=True, check=True).stderr
    return statistics.median(timed(*command)[0] for _ in range(RUNS))


def cold_build(campaign: Path, *options: str) -> float:
    with tempfile.TemporaryDirectory() as output:
        return timed(*GMFOLIO, "build", campaign, "-o", output, *options)[0]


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
    idle = idle_with_a_warning(campaign, output)
    print(f"nothing changed, with a warning {idle:.2f} s")
    rows.append(Row("Nothing changed, with a warning, against cold", idle / cold, 0.04))
    rows.append(Row("Peak memory, MB", memory, 200))
    if not quick:
        generate(scratch / "large", 10 * TABLES)
        large, memory, summary = timed(*GMFOLIO, "build", scratch / "large", "-o", scratch / "large-output")
        print(f"ten times {large:.1f} s ({summary.rpartition(' in ')[0]})")
        rows.append(Row("Ten times the campaign, against cold", large / cold, 11))
        rows.append(Row("Peak memory at ten times, MB", memory, 200))
    return rows


def adventures(scratch: Path, reference: Path | None, quick: bool) -> list[Row]:
    """Its cost is that of the whole command, in one process, and not of WeasyPrint alone."""

    def build(words: int) -> tuple[float, float, int]:
        path = write_adventure(scratch / f"adventure-{words}", words)
        seconds, memory, summary = timed(*GMFOLIO, "build", path, "-o", scratch / f"book-{words}", "--jobs", "1")
        print(f"an adventure of {words:,} words: {seconds:.1f} s ({summary.rpartition(' in ')[0]})")
        return seconds, memory, int(summary.partition(" pages")[0].rpartition(" ")[2])

    seconds, memory, pages = build(ADVENTURE_WORDS)
    rows = [Row("An adventure's peak memory, MB", memory, 200)]
    if reference and reference.exists():
        yardstick = float(timed(sys.executable, reference, "--time")[2])
        rows.append(Row("An adventure's page, against the reference", seconds / pages / yardstick, 1.3))
    if not quick:
        long, memory, _ = build(10 * ADVENTURE_WORDS)
        rows.append(Row("Ten times the adventure", long / seconds, 11))
        rows.append(Row("Peak memory at ten times the adventure, MB", memory, 200))
    return rows


def after_a_save(scratch: Path) -> list[Row]:
    campaign = shutil.copytree(RELEASED / "far-wastes", scratch / "previewed")
    cold = statistics.median(cold_build(campaign) for _ in range(RUNS))
    shown = statistics.median(seconds_to_show(campaign, "marrow", scratch / "preview"))
    print(f"the released Far Wastes example: cold {cold:.1f} s; from a save to the new sheet {shown:.2f} s")
    return [Row("A save to its sheet served, against cold", shown / cold, 0.1)]


def through_a_browser(scratch: Path) -> list[Row]:
    if not find_browser():
        print("a browser is not compared, because none is installed")
        return []
    (scratch / "sitecustomize.py").write_text(WITHOUT_PANGO, encoding="utf-8")

    def as_on_windows() -> float:
        with mock.patch.dict(os.environ, PYTHONPATH=str(scratch)):
            return cold_build(RELEASED / "5e")

    runs = [
        (cold_build(RELEASED / "5e"), cold_build(RELEASED / "5e", "--browser", find_browser()), as_on_windows())
        for _ in range(RUNS)
    ]
    usual, named, found = map(statistics.median, zip(*runs, strict=True))
    print(f"the released 5e example: cold {usual:.1f} s; with --browser {named:.1f} s; without Pango {found:.1f} s")
    return [
        Row("A browser, against WeasyPrint", named / usual, 1.5),
        Row("The same without Pango, and with no forking", found / usual, 1.5),
    ]


def beside_dungeon_sheets(scratch: Path) -> list[Row]:
    if not all(map(shutil.which, ("makesheets", "pdftk", "pdflatex"))):
        print("dungeon-sheets is not compared, because makesheets, pdftk or pdflatex is not installed")
        return []
    folder = shutil.copytree(HERE / "dungeon-sheets", scratch / "dungeon-sheets")
    runs = [(timed("makesheets", folder=folder)[0], cold_build(RELEASED / "5e")) for _ in range(RUNS)]
    theirs, ours = map(statistics.median, zip(*runs, strict=True))
    print(f"the released 5e example: cold {ours:.1f} s; dungeon-sheets {theirs:.1f} s")
    return [Row("dungeon-sheets, against a cold 5e build", theirs / ours, 3, is_a_floor=True)]


def crowds(scratch: Path) -> list[Row]:
    rows = []
    for game in CASTS:
        fights = [crowded_fight(RELEASED / game, scratch / f"crowd-{game}-{size}", size) for size in (1, 10)]
        small, large = (cold_build(fight, "--format", "html", "--jobs", "1") for fight in fights)
        print(f"a crowd in {game}: {small:.1f} s; at ten times its size {large:.1f} s")
        rows.append(Row(f"Ten times the crowd, in {game}", large / small, 11))
    return rows


def the_forecast() -> list[Row]:
    example = EXAMPLES / "5e"
    command = (sys.executable, HERE / "forecast.py", example / "encounters" / "belfry.yaml")
    runs = [(float(timed(*command)[2]), cold_build(example)) for _ in range(RUNS)]
    forecast, cold = map(statistics.median, zip(*runs, strict=True))
    print(f"the 5e example: cold {cold:.1f} s; 2,000 fights of the Belfry {forecast:.2f} s")
    return [
        Row("2,000 fights of the Belfry, against cold", forecast / cold, 0.15),
        Row("Milliseconds for one of them", forecast / 2, 0.63),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--reference", type=Path)
    parser.add_argument("--quick", action="store_true")
    options = parser.parse_args()
    print(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        os.environ[CACHE_VARIABLE] = str(scratch / "cache")
        for game in CASTS:  # so that it is kept already
            timed(*GMFOLIO, "show", RELEASED / game / "characters")
        rows = generated_campaigns(scratch, options.reference, options.quick)
        rows += adventures(scratch, options.reference, options.quick)
        rows += after_a_save(scratch) + through_a_browser(scratch) + crowds(scratch) + beside_dungeon_sheets(scratch)
        rows += the_forecast()
    print(*rows, sep="\n")


if __name__ == "__main__":
    main()
