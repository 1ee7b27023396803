import os
import runpy
import subprocess
import sys
import tarfile
import tomllib
import zipfile

import pytest
from hatchling.builders.wheel import WheelBuilder
from packaging.requirements import Requirement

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


@pytest.mark.parametrize(
    ("system", "processor", "last_with_a_wheel", "first_without"),
    [("darwin", "x86_64", "9.11.0", "10.0.0"), ("darwin", "arm64", "10.13.0.post1", "10.14.0")],
)
def test_a_mac_is_allowed_no_pikepdf_that_it_would_compile(system, processor, last_with_a_wheel, first_without):
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["dependencies"]
    mac = {"sys_platform": system, "platform_machine": processor}
    requirements = (each for each in map(Requirement, listed) if each.name == "pikepdf")
    bounds = [each.specifier for each in requirements if not each.marker or each.marker.evaluate(mac)]
    assert all(last_with_a_wheel in bound for bound in bounds)
    assert not all(first_without in bound for bound in bounds)


@pytest.mark.slow
def test_the_check_of_wheels_is_not_satisfied_by_an_older_release(tmp_path, monkeypatch):
    """Release 1 has a wheel for every machine, and release 2 has its source and a wheel for a newer Mac."""

    def metadata(version):
        return f"Metadata-Version: 2.4\nName: thing\nVersion: {version}\n"

    for version, tag in ((1, "py3-none-any"), (2, "py3-none-macosx_15_0_arm64")):
        with zipfile.ZipFile(tmp_path / f"thing-{version}-{tag}.whl", "w") as wheel:
            wheel.writestr(f"thing-{version}.dist-info/METADATA", metadata(version))
    (tmp_path / "PKG-INFO").write_text(metadata(2))
    with tarfile.open(tmp_path / "thing-2.tar.gz", "w:gz") as source:
        source.add(tmp_path / "PKG-INFO", "thing-2/PKG-INFO")
    (tmp_path / "uv.toml").write_text(f"no-index = true\nno-cache = true\nfind-links = ['{tmp_path}']")
    monkeypatch.setenv("UV_CONFIG_FILE", str(tmp_path / "uv.toml"))
    script = runpy.run_path(str(ROOT / "scripts/wheels.py"))
    project, older_mac = tmp_path / "requirements.in", script["MACHINES"][-1]
    for requirement, lacking in (("thing", ["thing 2"]), ("thing\nthing<2; sys_platform == 'darwin'", [])):
        project.write_text(requirement)
        assert script["without_wheels"](project, older_mac, "3.12") == lacking
