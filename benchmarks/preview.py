"""How long `gmfolio serve` takes to show a character's new sheet after a save."""

import re
import subprocess
import sys
import time
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

SAVES = 5
SECONDS_BETWEEN_ASKS = 0.02


def seconds_to_show(campaign: Path, character: str, output: Path) -> list[float]:
    """One figure for each save. The character's file is changed, and must begin with its name."""
    command = (sys.executable, "-u", "-m", "generator", "serve", campaign, "-o", output, "--port", "0")
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout
        try:
            address = re.findall(r"http://\S+/", server.stdout.readline())[0]
            seconds = []
            for save in range(SAVES):
                next(line for line in server.stdout if " built, " in line)
                file = campaign / "characters" / f"{character}.yaml"
                seconds.append(_rename(file, f"Renamed {save}", f"{address}characters/{character}.html"))
            return seconds
        finally:
            server.terminate()


def _rename(file: Path, name: str, page: str) -> float:
    browser = build_opener(ProxyHandler({}))
    browser.open(page).read()
    _, rest = file.read_text(encoding="utf-8").split("\n", 1)
    start = time.perf_counter()
    file.write_text(f"name: {name}\n{rest}", encoding="utf-8")
    while name not in browser.open(page).read().decode():
        time.sleep(SECONDS_BETWEEN_ASKS)
    return time.perf_counter() - start
