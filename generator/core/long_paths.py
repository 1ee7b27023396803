"""Telling that a file could not be written for the length of its path."""

import errno
import sys
from pathlib import Path

_IS_WINDOWS = sys.platform == "win32"
# Unless its owner lifts the limit, Windows takes 259 characters for a file, and 247 for a folder.
_LONGEST_ON_WINDOWS = 247


def is_path_too_long(error: OSError) -> bool:
    """Windows says only that there is no such file."""
    paths = (str(Path(name).absolute()) for name in (error.filename, error.filename2) if name)
    if _IS_WINDOWS and isinstance(error, FileNotFoundError):
        return any(len(path) > _LONGEST_ON_WINDOWS for path in paths)
    return error.errno == errno.ENAMETOOLONG
