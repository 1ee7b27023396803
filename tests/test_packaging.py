import os
import subprocess
import sys
import zipfile

import pytest
from hatchling.builders.wheel import WheelBuilder

from tests.table import ROOT


@pytest.mark.slow
def test_a_wheel_prints_outside_the_checkout(tmp_path):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    zipfile.ZipFile(wheel).extractall(tmp_path / "site")

    def python(*arguments):
        environment = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
        return subprocess.run(
            [sys.executable, *arguments], cwd=tmp_path, env=environment, check=True, capture_output=True, text=True
        )

    assert str(tmp_path) in python("-c", "from generator.core.bundled import TEMPLATES; print(TEMPLATES)").stdout
    python("-m", "generator", "init", "mine", "--game", "far-wastes")
    python("-m", "generator", "build", "mine", "--strict", "--only", "sheets")
    assert (tmp_path / "output/characters/marrow.pdf").read_bytes().startswith(b"%PDF")
