"""Where WeasyPrint may put its copies of the fonts.

It makes a temporary folder for them, and names each to Fontconfig once in the locale's encoding and once in UTF-8. So
on Windows a path such as C:/Users/Łukasz is an error, and one such as C:/Users/José loses the fonts.
"""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager


def plain_temporary_folder() -> str:
    """The usual one, unless its path is not ASCII and another's is."""
    folders = (tempfile.gettempdir(), os.environ.get("PUBLIC", ""), "/tmp")
    return next((folder for folder in folders if folder.isascii() and os.access(folder, os.W_OK)), folders[0])


@contextmanager
def copying_fonts() -> Iterator[None]:
    usual, tempfile.tempdir = tempfile.gettempdir(), plain_temporary_folder()
    try:
        yield
    finally:
        tempfile.tempdir = usual
