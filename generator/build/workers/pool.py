"""Running tasks on every core."""

import multiprocessing
import os
import tempfile
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from functools import partial
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar

from generator.build.workers.shared_browser import printing_with
from generator.build.workers.worker import PIPE_ENDED, result_of, start_family
from generator.core.problems import Refused, refusal
from generator.render.pdf.browser.printer import BrowserPage, BrowserPrinter
from generator.render.pdf.font_copies import plain_temporary_folder

T = TypeVar("T")
_MOST_WORKERS = 61  # Windows can wait on no more
_SECONDS_TO_STOP = 2


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Pool:
    """Worker processes, each with a pipe that takes one task at a time. None is started for a single task.

    Before its result, a worker may send pages for the pool's browser to print.
    Workers `in_background` are for a process that has threads. They give way to whatever else the machine is doing.
    """

    def __init__(self, jobs: int | None, warm_up: Callable[[], object], in_background: bool = False) -> None:
        self._jobs = min(jobs or core_count(), _MOST_WORKERS)
        self._warm_up, self._in_background = warm_up, in_background
        self._begin_afresh()

    def _begin_afresh(self) -> None:
        self._processes: list[BaseProcess] = []
        self._pipes: list[Connection] = []
        self._places: dict[Connection, int] = {}  # of the task that each busy worker has
        self._browser = BrowserPrinter()
        self._printing = ThreadPoolExecutor(self._jobs)
        self._scratch = ExitStack()

    def start(self, tasks: int = _MOST_WORKERS) -> None:
        """The workers warm up while the caller is still deciding what to give them."""
        count = self._jobs if self._in_background else min(self._jobs, tasks)
        if self._pipes or (count < 2 and not self._in_background):
            return
        # It is not safe to fork a process that has threads.
        context: Any = multiprocessing.get_context("spawn" if self._in_background else None)
        scratch = tempfile.TemporaryDirectory(
            prefix="gmfolio-", dir=plain_temporary_folder(), ignore_cleanup_errors=True
        )
        setup = self._scratch.enter_context(scratch), self._warm_up, self._in_background
        ours, theirs = zip(*(context.Pipe() for _ in range(count)), strict=True)
        # Where processes fork, the first warms up and forks the others, so that libraries are loaded only once.
        families = [theirs] if context.get_start_method() == "fork" else [(pipe,) for pipe in theirs]
        self._pipes = list(ours)
        try:
            for pipes in families:
                process = context.Process(target=start_family, args=(pipes, *setup))
                process.start()
                self._processes.append(process)
        finally:
            for pipe in theirs:
                pipe.close()

    def run(self, tasks: Sequence[Callable[[], T]]) -> Iterator[tuple[int, T]]:
        """Each task's place and result, as it finishes."""
        self.start(len(tasks))
        if not self._pipes:
            yield from enumerate(map(self._done_here, tasks))
            return
        waiting = deque(enumerate(tasks))
        self._keep_busy(waiting)
        while self._places:
            finished = self._next_result()
            self._keep_busy(waiting)
            yield finished

    def _done_here(self, task: Callable[[], T]) -> T:
        with printing_with(self._browser.print_page):
            return task()

    def _keep_busy(self, waiting: deque[tuple[int, Callable[[], T]]]) -> None:
        while waiting and len(self._places) < len(self._pipes):
            place, task = waiting.popleft()
            self._begin(task, place)

    def _begin(self, task: Callable[[], object], place: int) -> None:
        pipe = next(pipe for pipe in self._pipes if pipe not in self._places)
        try:
            pipe.send(task)
        except PIPE_ENDED:
            raise self._died() from None
        self._places[pipe] = place

    def _next_result(self) -> tuple[int, Any]:
        pipe, result = self._next_message()
        while isinstance(result, BrowserPage):
            self._printing.submit(self._print_for, pipe, result)
            pipe, result = self._next_message()
        place = self._places.pop(pipe)
        if isinstance(result, MemoryError):
            raise self._died()
        if isinstance(result, Exception):
            raise result
        return place, result

    def _next_message(self) -> tuple[Connection, Any]:
        ready = wait(list(self._places))
        pipe = next(pipe for pipe in self._places if pipe in ready)
        try:
            return pipe, pipe.recv()
        except PIPE_ENDED:
            raise self._died() from None

    def _print_for(self, pipe: Connection, page: BrowserPage) -> None:
        with suppress(*PIPE_ENDED):  # which waiting for the worker's result will find
            pipe.send(result_of(partial(self._browser.print_page, page)))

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
        """Stops them and the browser at once, whatever they are doing. The next `run` starts others."""
        with self._scratch:
            self._stop_workers()
            self._browser.close()
            self._printing.shutdown()
            for pipe in self._pipes:
                pipe.close()
        self._begin_afresh()

    def _stop_workers(self) -> None:
        for process in self._processes:
            # A signal that comes in the middle of a fork may be dropped, so it may need telling again.
            while process.is_alive():
                process.terminate()
                process.join(_SECONDS_TO_STOP)
        for pipe in self._pipes:
            # A forked worker leaves with its parent, and its pipe ends only when it has gone.
            with suppress(EOFError, OSError):
                while True:
                    pipe.recv_bytes()
