"""Running gmfolio as on another kind of machine."""

import os
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

# As on Windows and on a Mac, where no process is forked.
SPAWNING = """
import multiprocessing, os
multiprocessing.set_start_method("spawn")
vars(os).pop("fork", None)
"""


def lacking(library):
    return f"""
import cffi
real = cffi.FFI.dlopen
def dlopen(self, name, *flags):
    if {library!r} in name:
        raise OSError(f"cannot load {{name}}")
    return real(self, name, *flags)
cffi.FFI.dlopen = dlopen
"""


@contextmanager
def imitating(*traits):
    """Each trait is code that every Python started meanwhile runs first, and so a build's workers do too."""
    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        Path(folder, "sitecustomize.py").write_text("\n".join(traits), encoding="utf-8")
        patch.setenv("PYTHONPATH", folder, prepend=os.pathsep)
        yield


def command(*arguments, python=("-m", "generator"), **environment):
    return subprocess.run(
        [sys.executable, *python, *map(str, arguments)], capture_output=True, text=True, env=os.environ | environment
    )
