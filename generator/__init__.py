"""gmfolio turns a folder of YAML into the paper for a game night.

The names in `__all__` are the whole public API, and keep working in every later release. See docs/python-api.md.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from generator.problems import GmfolioError, Problem, Refused
from generator.version import __version__

if TYPE_CHECKING:
    from generator.build.inspection import check_campaign, show_figures
    from generator.build.result import BuildResult
    from generator.build.run import build_campaign

__all__ = [
    "BuildResult",
    "GmfolioError",
    "Problem",
    "Refused",
    "__version__",
    "build_campaign",
    "check_campaign",
    "show_figures",
]
_HOMES = {
    "BuildResult": "result",
    "build_campaign": "run",
    "check_campaign": "inspection",
    "show_figures": "inspection",
}


def __getattr__(name: str) -> object:
    """Imported on first use, so that `gmfolio --help` stays quick."""
    if name not in _HOMES:
        raise AttributeError(f"module 'generator' has no attribute {name!r}")
    return getattr(import_module(f"generator.build.{_HOMES[name]}"), name)
