"""Check that installing gmfolio compiles nothing on Windows or a Mac. Run it with `make wheels`; it needs the network.

pip takes the newest release that is allowed, even if that has no wheel for the machine. So releases are chosen first,
with source releases among them, and only then is each asked for a wheel. uv chooses, because `pip download --platform`
would read each dependency's markers for this machine, and would pass over source releases.
"""

import os
import subprocess
import sys
import tomllib
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from pathlib import Path
from typing import NamedTuple

from uv import find_uv_bin

PROJECT = Path(__file__).resolve().parents[1] / "pyproject.toml"
UV = find_uv_bin()
PYTHONS = ("3.11", "3.12", "3.13", "3.14")


class Machine(NamedTuple):
    name: str
    platform: str  # as uv calls it
    macos: str = ""


# The oldest of each kind that the guide names. A later system takes the same wheels.
MACHINES = (
    Machine("Windows", "x86_64-pc-windows-msvc"),
    Machine("macOS 13 on Intel", "x86_64-apple-darwin", "13.0"),
    Machine("macOS 14 on Apple silicon", "aarch64-apple-darwin", "14.0"),
)


def without_wheels(project: Path, machine: Machine, python: str) -> list[str]:
    command = [UV, "pip", "compile", "--quiet", "--format", "pylock.toml", str(project)]
    command += ["--python-platform", machine.platform, "--python-version", python]
    environment = os.environ | {"MACOSX_DEPLOYMENT_TARGET": machine.macos}
    chosen = subprocess.run(command, env=environment, stdout=subprocess.PIPE, check=True, encoding="utf-8").stdout
    return [f"{each['name']} {each['version']}" for each in tomllib.loads(chosen)["packages"] if not each.get("wheels")]


def main() -> None:
    cases = list(product(MACHINES, PYTHONS))
    with ThreadPoolExecutor(len(PYTHONS)) as threads:
        results = list(threads.map(lambda case: without_wheels(PROJECT, *case), cases))
    for (machine, python), lacking in zip(cases, results, strict=True):
        print(f"{machine.name}, Python {python}:", f"would compile {', '.join(lacking)}" if lacking else "all wheels")
    sys.exit(any(results))


if __name__ == "__main__":
    main()
