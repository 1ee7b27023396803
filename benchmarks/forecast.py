"""Prints the seconds that 2,000 fights of an encounter take, with all their odds, once it is read and checked."""

import gc
import sys
import time
from pathlib import Path

from generator.core.problems import Problems
from generator.load.any_file import read_model
from generator.play.audit import audit_fights
from generator.play.fights.rolling import fights
from generator.upgrade.opening import open_targets

RUNS = 2_000


def main() -> None:
    gc.disable()  # the command line all but does
    problems = Problems()
    (target,) = open_targets([Path(sys.argv[1])], problems, {})
    (fight,) = fights(read_model(target.campaign, target.files[0]), problems)
    audit_fights(fight)
    start = time.perf_counter()
    assert fight.forecaster.forecast(RUNS).runs == RUNS
    print(time.perf_counter() - start)


if __name__ == "__main__":
    main()
