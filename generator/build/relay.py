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

from generator.build.pool import Pool, start_worker, worker_died

T = TypeVar("T")


def can_relay() -> bool:
    """A process that is not forked starts with nothing loaded."""
    return multiprocessing.get_start_method() == "fork"


def _serve(connection: Connection, workers: int, warm_up: Callable[[], object]) -> None:
    start_worker()
    # So that it stops its own workers on the way out.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    warm_up()
    scratch, tasks = connection.recv()
    with closing(Pool(workers, lambda: scratch)) as pool:
        pool.start(workers)
        while True:
            try:
                for result in pool.run(tasks):
                    connection.send(result)
            except Exception as error:
                connection.send(error)
            _, tasks = connection.recv()


class Relay:
    """It runs tasks as a `Pool` does."""

    def __init__(self, workers: int, scratch: Callable[[], Path], warm_up: Callable[[], object]) -> None:
        self.scratch = scratch
        self._connection, theirs = multiprocessing.Pipe()
        self._process = multiprocessing.Process(target=_serve, args=(theirs, workers, warm_up))
        self._process.start()
        theirs.close()

    def run(self, tasks: Sequence[Callable[[], T]]) -> Generator[tuple[int, T]]:
        if tasks:
            try:
                self._connection.send((self.scratch(), tasks))
            except ConnectionError:
                raise worker_died() from None
        for _ in tasks:
            try:
                answer = self._connection.recv()
            except (EOFError, ConnectionError):
                raise worker_died() from None
            if isinstance(answer, Exception):
                raise answer
            yield answer

    def close(self) -> None:
        self._process.terminate()
        self._process.join()
        self._connection.close()
