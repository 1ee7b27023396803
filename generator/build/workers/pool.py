"""Running tasks on every core."""

import gc
import multiprocessing
import os
import signal
import tempfile
import threading
import traceback
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import Any, TypeVar

from generator.core.problems import Refused, refusal

T = TypeVar("T")
_MOST_WORKERS = 61  # Windows can wait on no more
_NICENESS = 10
_SECONDS_TO_STOP = 2
_ENDED = (EOFError, ConnectionError)


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Pool:
    """Worker processes, each with a pipe that takes one task at a time. None is started for a single task.

    Workers `in_background` are for a process that has threads. They give way to whatever else the machine is doing.
    """

    def __init__(
        self, jobs: int | None, scratch: Callable[[], Path], warm_up: Callable[[], object], in_background: bool = False
    ) -> None:
        self._jobs = min(jobs or core_count(), _MOST_WORKERS)
        self._scratch, self._warm_up, self._in_background = scratch, warm_up, in_background
        self._processes: list[BaseProcess] = []
        self._pipes: list[Connection] = []
        self._places: dict[Connection, int] = {}  # of the task that each busy worker has

    def start(self, tasks: int = _MOST_WORKERS) -> None:
        """The workers warm up while the caller is still deciding what to give them."""
        count = self._jobs if self._in_background else min(self._jobs, tasks)
        if self._pipes or (count < 2 and not self._in_background):
            return
        # It is not safe to fork a process that has threads.
        context: Any = multiprocessing.get_context("spawn" if self._in_background else None)
        setup = self._scratch(), self._warm_up, self._in_background
        ours, theirs = zip(*(context.Pipe() for _ in range(count)), strict=True)
        # Where processes fork, the first warms up and forks the others, so that libraries are loaded only once.
        families = [theirs] if context.get_start_method() == "fork" else [(pipe,) for pipe in theirs]
        self._pipes = list(ours)
        try:
            for pipes in families:
                process = context.Process(target=_start_family, args=(pipes, *setup))
                process.start()
                self._processes.append(process)
        finally:
            _close_all(theirs)

    def run(self, tasks: Sequence[Callable[[], T]]) -> Iterator[tuple[int, T]]:
        """Each task's place and result, as it finishes."""
        self.start(len(tasks))
        if not self._pipes:
            yield from enumerate(task() for task in tasks)
            return
        waiting = deque(enumerate(tasks))
        self._keep_busy(waiting)
        while self._places:
            finished = self._next_result()
            self._keep_busy(waiting)
            yield finished

    def _keep_busy(self, waiting: deque[tuple[int, Callable[[], T]]]) -> None:
        while waiting and len(self._places) < len(self._pipes):
            place, task = waiting.popleft()
            self._begin(task, place)

    def _begin(self, task: Callable[[], object], place: int) -> None:
        pipe = next(pipe for pipe in self._pipes if pipe not in self._places)
        try:
            pipe.send(task)
        except _ENDED:
            raise self._died() from None
        self._places[pipe] = place

    def _next_result(self) -> tuple[int, Any]:
        ready = wait(list(self._places))
        pipe = next(pipe for pipe in self._places if pipe in ready)
        place = self._places.pop(pipe)
        try:
            result = pipe.recv()
        except _ENDED:
            raise self._died() from None
        if isinstance(result, MemoryError):
            raise self._died()
        if isinstance(result, Exception):
            raise result
        return place, result

    def _died(self) -> Refused:
        self.close()
        message = "a worker process died while rendering, perhaps for want of memory; try again with --jobs 1"
        return refusal(f"{message}. Earlier output is unchanged")

    def finish_begun(self) -> None:
        """For workers that outlast a build that was given up: nothing may be left writing to its folder."""
        while self._places:
            with suppress(Exception):
                self._next_result()

    def close(self) -> None:
        """Stops them at once, whatever they are doing. The next `run` starts others."""
        for process in self._processes:
            # A signal that comes in the middle of a fork may be dropped, so it may need telling again.
            while process.is_alive():
                process.terminate()
                process.join(_SECONDS_TO_STOP)
        for pipe in self._pipes:
            # A forked worker leaves with its parent, and its pipe ends only when it has gone.
            with pipe, suppress(EOFError, OSError):
                while True:
                    pipe.recv_bytes()
        self._processes, self._pipes, self._places = [], [], {}


def _close_all(pipes: Sequence[Connection]) -> None:
    for pipe in pipes:
        pipe.close()


def _start_family(
    pipes: Sequence[Connection], scratch: Path, warm_up: Callable[[], object], in_background: bool
) -> None:
    """One worker, which forks another for each further pipe."""
    # Ctrl-C is for the build's own process to deal with.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    if in_background and hasattr(os, "nice"):
        os.nice(_NICENESS)
    # WeasyPrint copies its fonts to a temporary folder, which a worker would never clear away.
    tempfile.tempdir = str(scratch)
    # Laying out makes millions of objects that all live until the document is done; collecting is left until then.
    gc.disable()
    warm_up()
    gc.freeze()
    for pipe in pipes[1:]:
        multiprocessing.Process(target=_work, args=(pipe, pipes)).start()
    _work(pipes[0], pipes)


def _work(pipe: Connection, of_the_family: Sequence[Connection]) -> None:
    # A pipe shows that its worker has died only if no other holds it open.
    _close_all([other for other in of_the_family if other is not pipe])
    threading.Thread(target=_leave_with_parent, daemon=True).start()
    with suppress(*_ENDED):
        while True:
            pipe.send(_result_of(pipe.recv()))


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)  # which also ends any browser that it is running


def _result_of(task: Callable[[], object]) -> object:
    try:
        return task()
    except Exception as error:
        error.add_note(traceback.format_exc())  # which would be lost in the pipe
        return error
