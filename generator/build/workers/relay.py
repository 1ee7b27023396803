"""A pool for a small build, whose time would otherwise go on each worker loading the same libraries.

One process loads them while the campaign is being read, and the workers are forked from it.
"""

import multiprocessing
import signal
import sys
from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from multiprocessing.connection import Connection
from pathlib import Path
from typing import TypeVar

from generator.build.workers.pool import Pool, TakeTask, start_worker, worker_died

T = TypeVar("T")
_SECONDS_TO_STOP = 2


def can_relay() -> bool:
    """A process that is not forked starts with nothing loaded."""
    return multiprocessing.get_start_method() == "fork"


def _serve(connection: Connection, workers: int, scratch: Path, warm_up: Callable[[], object]) -> None:
    start_worker()
    warm_up()
    # So that it stops its own workers on the way out.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    with closing(Pool(workers, lambda: scratch)) as pool:
        pool.start(workers)
        while True:
            work = connection.recv()  # one task to begin, or a list of them to run
            try:
                if callable(work):
                    pool.begin(work)
                    continue
                for result in pool.run(work):
                    connection.send(result)
            except Exception as error:
                connection.send(error)


class Relay:
    """It runs tasks as a `Pool` does."""

    def __init__(self, workers: int, scratch: Path, warm_up: Callable[[], object]) -> None:
        self._connection, theirs = multiprocessing.Pipe()
        self._process = multiprocessing.Process(target=_serve, args=(theirs, workers, scratch, warm_up))
        self._process.start()
        theirs.close()
        self._waiting = workers
        self._begun = 0

    def offer(self, take_task: TakeTask) -> None:
        if self._waiting:
            self._waiting -= 1
            self._send(take_task())
            self._begun += 1

    def _send(self, work: object) -> None:
        try:
            self._connection.send(work)
        except ConnectionError:
            raise worker_died() from None

    def run(self, tasks: Sequence[Callable[[], T]]) -> Generator[tuple[int, T]]:
        answers_due = self._begun + len(tasks)
        self._begun = 0
        if answers_due:
            self._send(tasks)
        for _ in range(answers_due):
            try:
                answer = self._connection.recv()
            except (EOFError, ConnectionError):
                raise worker_died() from None
            if isinstance(answer, Exception):
                raise answer
            yield answer

    def close(self) -> None:
        # Python drops an exit that comes in the middle of a fork, so it may need telling again.
        while self._process.is_alive():
            self._process.terminate()
            self._process.join(_SECONDS_TO_STOP)
        self._connection.close()
