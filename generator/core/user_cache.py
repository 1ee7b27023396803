"""The user's own cache folder. Unlike a campaign or an output, it cannot have come from somebody else."""

import os
import sys
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

CACHE_VARIABLE = "GMFOLIO_CACHE"
_IS_WINDOWS = sys.platform == "win32"


def _path_of(name: str) -> Path:
    return Path(os.environ.get(CACHE_VARIABLE) or user_cache_path("gmfolio", appauthor=False), name)


def read_from_cache(name: str) -> bytes:
    """Empty if it is not there."""
    try:
        return _path_of(name).read_bytes()
    except OSError:
        return b""


def write_to_cache(name: str, data: bytes) -> None:
    """All at once, since another command may be reading it. With nowhere to write, it is not kept."""
    path = _path_of(name)
    # Windows keeps the user's cache private itself, and there 0o700 from an administrator would shut the user out.
    mode = 0o777 if _IS_WINDOWS else 0o700
    written = path.with_name(f"{path.name}.{os.urandom(4).hex()}")
    with suppress(OSError):
        _path_of("").mkdir(mode, parents=True, exist_ok=True)
        path.parent.mkdir(mode, exist_ok=True)
        try:
            written.write_bytes(data)
            written.replace(path)
        finally:
            written.unlink(missing_ok=True)
