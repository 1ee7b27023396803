"""gmfolio turns a folder of YAML into the paper for a game night.

The names in `__all__` are the whole public API, and keep working in every later release. See docs/python-api.md.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from generator.core.problems import GmfolioError, Problem, Refused
from generator.core.version import __version__

if TYPE_CHECKING:
    from generator.build.options import BuildResult
    from generator.build.run import build_campaign
    from generator.commands.check import check_campaign
    from generator.commands.show.show import show_figures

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
    "BuildResult": "build.options",
    "build_campaign": "build.run",
    "check_campaign": "commands.check",
    "show_figures": "commands.show.show",
}


def __getattr__(name: str) -> object:
    """Imported on first use, so that `gmfolio --help` stays quick."""
    if name not in _HOMES:
        raise AttributeError(f"module 'generator' has no attribute {name!r}")
    return getattr(import_module(f"generator.{_HOMES[name]}"), name)
