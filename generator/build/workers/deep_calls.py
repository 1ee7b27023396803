"""A way round CPython issue 142183, which slows deep recursion such as WeasyPrint's.

Python keeps its frames in blocks of 16 kB, and gets a new block from the system for every call that crosses the end of
one. A frame that is too large for that gets a block of up to twice its size, and the calls under it use what is left.
"""

from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")
_SLOTS = 2**16  # so that half a megabyte is left


def with_room_for_deep_calls(work: Callable[[], T]) -> T:
    return work()


with_room_for_deep_calls.__code__ = with_room_for_deep_calls.__code__.replace(co_stacksize=_SLOTS)
