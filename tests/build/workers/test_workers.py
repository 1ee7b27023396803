"""One pool runs every build, whether its workers are forked or started afresh."""

import os
import signal
import subprocess
import sys
import time
from contextlib import closing
from functools import partial

import pytest

from generator import Refused
from generator.build.workers.pool import Pool

needs_fork = pytest.mark.skipif(sys.platform != "linux", reason="a worker that is not forked cannot import this test")


@pytest.fixture(params=[False, True], ids=["for one build", "in the background"])
def workers(request):
    with closing(Pool(2, os.getpid, in_background=request.param)) as pool:
        pool.start()
        yield pool


def wait_for(path):
    for _ in range(600):
        if path.exists():
            return
        time.sleep(0.1)
    pytest.fail(f"{path.name} never came")


@pytest.mark.slow
def test_each_result_comes_with_its_tasks_place(workers):
    assert dict(workers.run([partial(pow, 2, power) for power in (3, 2, 1, 0)])) == {0: 8, 1: 4, 2: 2, 3: 1}
    assert dict(workers.run([partial(pow, 5, 2)])) == {0: 25}
    assert dict(workers.run([])) == {}


@pytest.mark.slow
def test_the_work_is_shared_among_other_processes(workers):
    processes = {process for _, process in workers.run([os.getpid, os.getpid])}
    assert len(processes - {os.getpid()}) == 2


def test_no_process_is_started_for_one_task():
    assert list(Pool(2, os.getpid).run([os.getpid])) == [(0, os.getpid())]


@pytest.mark.slow
def test_a_task_that_fails_is_reported(workers):
    with pytest.raises(ValueError, match="not a number"):
        list(workers.run([partial(int, "not a number")]))


@pytest.mark.slow
@pytest.mark.parametrize("place", [0, 1])
def test_a_worker_that_dies_gives_a_clear_error_and_the_next_run_has_new_ones(workers, place):
    tasks = [partial(time.sleep, 600)]
    tasks.insert(place, partial(os._exit, 9))
    with pytest.raises(Refused, match="a worker process died"):
        list(workers.run(tasks))
    assert dict(workers.run([partial(pow, 2, 3), partial(pow, 3, 2)])) == {0: 8, 1: 9}


@pytest.mark.slow
def test_what_was_begun_for_a_build_that_was_given_up_is_not_taken_for_the_next_ones(workers):
    next(workers.run([partial(pow, 2, 3), partial(time.sleep, 0.3), partial(time.sleep, 0.3)]))
    workers.finish_begun()
    assert dict(workers.run([partial(pow, 5, 2)])) == {0: 25}


def keep_writing(path):
    while True:
        path.touch()
        time.sleep(0.01)


@pytest.mark.slow
@needs_fork
def test_no_worker_is_left_writing_once_the_pool_is_closed(tmp_path):
    paths = [tmp_path / "first", tmp_path / "second"]
    with closing(Pool(3, os.getpid)) as pool:
        next(pool.run([*(partial(keep_writing, path) for path in paths), os.getpid]))
        for path in paths:
            wait_for(path)
    for path in paths:
        path.unlink()
    time.sleep(0.2)
    assert list(tmp_path.iterdir()) == []


def miss_one_signal(listening):
    signal.signal(signal.SIGTERM, lambda *_: signal.signal(signal.SIGTERM, signal.SIG_DFL))
    listening.touch()
    time.sleep(600)


@pytest.mark.slow
@needs_fork
def test_a_worker_that_misses_the_first_signal_is_still_stopped(tmp_path):
    pool = Pool(2, partial(miss_one_signal, tmp_path / "listening"))
    pool.start()
    wait_for(tmp_path / "listening")
    (process,) = pool._processes
    pool.close()
    assert process.exitcode == -signal.SIGTERM


@pytest.mark.slow
def test_a_build_refused_after_its_workers_have_begun_leaves_nothing(far_wastes):
    far_wastes.write("characters/zz-last.yaml", "name: &unused Last\n")  # only a warning, so planning goes on
    with pytest.raises(Refused, match="anchor"):
        far_wastes.build(jobs=2, strict=True)
    assert not far_wastes.out.exists()


@pytest.mark.slow
def test_a_worker_loads_nothing_that_works_out_a_game():
    script = "import sys; from generator.build.workers.tasks import warm_up; warm_up(); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert "generator.layout.typeset" in loaded
    assert not [name for name in loaded if name.startswith(("generator.play", "generator.rules.game"))]
