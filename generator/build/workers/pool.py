"""Running tasks on every core."""

import gc
import os
import signal
import tempfile
from collections.abc import Callable, Generator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

from generator.build.workers.deep_calls import with_room_for_deep_calls
from generator.core.problems import Refused, refusal

if TYPE_CHECKING:
    from concurrent.futures import Future, ProcessPoolExecutor

T = TypeVar("T")
TakeTask = Callable[[], Callable[[], object]]
_MOST_WORKERS = 61  # Windows allows no more
_NICENESS = 10


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def start_worker() -> None:
    import multiprocessing
    import threading

    def leave_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    # Ctrl-C is for the parent to deal with.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=leave_with_parent, daemon=True).start()
    # Laying out makes millions of objects that all live until the document is done; collecting is left until then.
    gc.freeze()
    gc.disable()


def worker_died() -> Refused:
    message = "a worker process died while rendering, perhaps for want of memory; try again with --jobs 1"
    return refusal(f"{message}. Earlier output is unchanged")


def _in_scratch(scratch: str, task: Callable[[], T]) -> T:
    # WeasyPrint copies its fonts to a temporary folder, which a worker would never clear away.
    tempfile.tempdir = scratch
    return with_room_for_deep_calls(task)


class Workers(Protocol):
    def offer(self, take_task: TakeTask) -> None:
        """If a worker has yet to be given anything, it begins a task. The next `run` counts that before its own."""

    def run(self, tasks: Sequence[Callable[[], T]]) -> Generator[tuple[int, T]]:
        """Each task's place and result, as it finishes."""

    def close(self) -> None:
        """Stops them at once, whatever they are doing."""


def _stop(executor: "ProcessPoolExecutor") -> None:
    for process in list((executor._processes or {}).values()):
        process.terminate()
    executor.shutdown(cancel_futures=True)


class Pool:
    """No process is started until there is more than one task to share."""

    def __init__(self, jobs: int | None, scratch: Callable[[], Path]) -> None:
        self.jobs, self.scratch = min(jobs or core_count(), _MOST_WORKERS), scratch
        self._executor: ProcessPoolExecutor | None = None
        self._begun: list[Future[Any]] = []
        self._waiting = 0

    def start(self, tasks: int, warm_up: Callable[[], object] | None = None) -> None:
        """`warm_up` runs in the workers while the caller is still deciding what to give them."""
        if self._executor or (workers := min(self.jobs, tasks)) < 2:
            return
        from concurrent.futures import ProcessPoolExecutor

        self._executor = ProcessPoolExecutor(workers, initializer=start_worker)
        self._waiting = workers
        for task in [warm_up] * workers if warm_up else []:
            self._executor.submit(task)

    def offer(self, take_task: TakeTask) -> None:
        if self._waiting:
            self._waiting -= 1
            self.begin(take_task())

    def begin(self, task: Callable[[], object]) -> None:
        from concurrent.futures import BrokenExecutor

        assert self._executor, "the workers have been started"
        try:
            self._begun.append(self._executor.submit(_in_scratch, str(self.scratch()), task))
        except BrokenExecutor:
            raise worker_died() from None

    def run(self, tasks: Sequence[Callable[[], T]]) -> Generator[tuple[int, T]]:
        self.start(len(tasks))
        if not self._executor:
            yield from enumerate(task() for task in tasks)
            return
        from concurrent.futures import BrokenExecutor, as_completed

        for task in tasks:
            self.begin(task)
        places = {future: place for place, future in enumerate(self._begun)}
        self._begun = []
        try:
            for future in as_completed(places):
                yield places[future], future.result()
        except (BrokenExecutor, MemoryError):
            raise worker_died() from None

    def close(self) -> None:
        if self._executor:
            _stop(self._executor)


def _start_in_the_background(warm_up: Callable[[], object]) -> None:
    start_worker()
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    warm_up()


class WarmPool:
    """Workers that last from one build to the next, and give way to whatever else the machine is doing."""

    def __init__(self, jobs: int | None, scratch: Path, warm_up: Callable[[], object]) -> None:
        self._jobs, self._scratch, self._warm_up = min(jobs or core_count(), _MOST_WORKERS), str(scratch), warm_up
        self._executor = self._started()

    def _started(self) -> "ProcessPoolExecutor":
        import multiprocessing
        from concurrent.futures import ProcessPoolExecutor

        # It is not safe to fork a process that has threads.
        context = multiprocessing.get_context("spawn")
        executor = ProcessPoolExecutor(self._jobs, context, _start_in_the_background, (self._warm_up,))
        for _ in range(self._jobs):
            executor.submit(os.getpid)  # a worker is started only when there is something for it to do
        return executor

    def offer(self, take_task: TakeTask) -> None:
        """These take none: they outlive a refused build, and must not be left writing to its folder."""

    def run(self, tasks: Sequence[Callable[[], T]]) -> Generator[tuple[int, T]]:
        from concurrent.futures import BrokenExecutor, as_completed, wait

        futures = {}
        try:
            for place, task in enumerate(tasks):
                futures[self._executor.submit(_in_scratch, self._scratch, task)] = place
            for future in as_completed(futures):
                yield futures[future], future.result()
        except (BrokenExecutor, MemoryError):
            self.close()
            self._executor = self._started()
            raise worker_died() from None
        except KeyboardInterrupt:
            self.close()
            raise
        finally:
            # If the build is given up, nothing may be left writing to its folder.
            wait([future for future in futures if not future.cancel()])

    def close(self) -> None:
        _stop(self._executor)
