"""Workers begin while a build is still being planned, which must change nothing but its speed."""

import os
import signal
import subprocess
import sys
import time
from contextlib import closing
from functools import partial

import pytest
from generator.build.workers.relay import Relay, can_relay

from generator import Refused
from generator.build.workers.pool import Pool

needs_fork = pytest.mark.skipif(not can_relay(), reason="a relay forks its workers")


def nothing():
    pass


def pool_in(scratch):
    pool = Pool(2, lambda: scratch)
    pool.start(2)
    return pool


def relay_in(scratch):
    return Relay(2, scratch, nothing)


@pytest.fixture(params=[pool_in, pytest.param(relay_in, marks=needs_fork)])
def workers(request, tmp_path):
    with closing(request.param(tmp_path)) as started:
        yield started


def wait_for(path):
    for _ in range(600):
        if path.exists():
            return
        time.sleep(0.1)
    pytest.fail(f"{path.name} never came")


def test_a_task_that_is_offered_is_begun_at_once_and_counted_first(workers, tmp_path):
    workers.offer(lambda: (tmp_path / "done").touch)
    wait_for(tmp_path / "done")
    assert dict(workers.run([partial(pow, 2, 3), partial(pow, 3, 2)])) == {0: None, 1: 8, 2: 9}
    assert dict(workers.run([partial(pow, 5, 2)])) == {0: 25}


def test_each_worker_takes_one_offer(workers):
    tasks = [partial(pow, 2, power) for power in (4, 3, 2, 1)]
    for _ in range(4):
        workers.offer(tasks.pop)
    assert len(tasks) == 2
    assert dict(workers.run([])) == {0: 2, 1: 4}


def test_an_offered_task_that_fails_is_reported(workers):
    workers.offer(lambda: partial(int, "not a number"))
    with pytest.raises(ValueError, match="not a number"):
        list(workers.run([]))


def test_a_worker_that_dies_at_an_offered_task_gives_a_clear_error(workers):
    workers.offer(lambda: partial(os._exit, 9))
    with pytest.raises(Refused, match="a worker process died"):
        list(workers.run([partial(time.sleep, 60)]))


def miss_one_signal(listening):
    signal.signal(signal.SIGTERM, lambda *_: signal.signal(signal.SIGTERM, signal.SIG_DFL))
    listening.touch()
    time.sleep(600)


@needs_fork
def test_a_relay_that_misses_the_first_signal_is_still_stopped(tmp_path):
    relay = Relay(2, tmp_path, partial(miss_one_signal, tmp_path / "listening"))
    wait_for(tmp_path / "listening")
    relay.close()
    assert relay._process.exitcode == -signal.SIGTERM


def test_a_build_refused_after_its_workers_have_begun_leaves_nothing(far_wastes):
    far_wastes.write("characters/zz-last.yaml", "name: &unused Last\n")  # only a warning, so planning goes on
    with pytest.raises(Refused, match="anchor"):
        far_wastes.build(jobs=2, strict=True)
    assert not far_wastes.out.exists()


def test_a_worker_loads_nothing_that_works_out_a_game():
    script = "import sys; from generator.build.workers.tasks import warm_up; warm_up(); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert "generator.layout.typeset" in loaded
    assert not [name for name in loaded if name.startswith(("generator.play", "generator.rules.game"))]
