"""What goes on inside one of the pool's processes."""

import gc
import multiprocessing
import os
import signal
import tempfile
import threading
import traceback
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection

from generator.build.workers.shared_browser import printing_with
from generator.render.pdf.browser.printer import BrowserPage

PIPE_ENDED = (EOFError, ConnectionError)
_NICENESS = 10


def start_family(pipes: Sequence[Connection], scratch: str, warm_up: Callable[[], object], in_background: bool) -> None:
    """One worker, which forks another for each further pipe."""
    # Ctrl-C is for the build's own process to deal with.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    if in_background and hasattr(os, "nice"):
        os.nice(_NICENESS)
    # WeasyPrint copies its fonts to a temporary folder, which a worker would never clear away.
    tempfile.tempdir = scratch
    # Laying out makes millions of objects that all live until the document is done; collecting is left until then.
    gc.disable()
    warm_up()
    gc.freeze()
    for pipe in pipes[1:]:
        multiprocessing.Process(target=_work, args=(pipe, pipes)).start()
    _work(pipes[0], pipes)


def _work(pipe: Connection, of_the_family: Sequence[Connection]) -> None:
    # A pipe shows that its worker has died only if no other holds it open.
    for other in of_the_family:
        if other is not pipe:
            other.close()
    threading.Thread(target=_leave_with_parent, daemon=True).start()
    with suppress(*PIPE_ENDED), printing_with(partial(_printed_by_the_pool, pipe)):
        while True:
            pipe.send(result_of(pipe.recv()))


def _printed_by_the_pool(pipe: Connection, page: BrowserPage) -> bytes:
    pipe.send(page)
    answer: bytes | Exception = pipe.recv()
    if isinstance(answer, Exception):
        raise answer
    return answer


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def result_of(task: Callable[[], object]) -> object:
    """What it returns or raises, to be sent through a pipe."""
    try:
        return task()
    except Exception as error:
        error.add_note(traceback.format_exc())  # which would be lost in the pipe
        return error
