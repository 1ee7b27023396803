"""What workers do while they wait may save time, and must change nothing else."""

import os
import signal
import time
from contextlib import closing
from functools import partial

import pytest

from generator import Refused
from generator.build.pool import Pool
from generator.build.relay import Relay, can_relay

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


def test_a_chore_is_done_before_there_is_any_task(workers, tmp_path):
    workers.meanwhile((tmp_path / "done").touch)
    wait_for(tmp_path / "done")
    assert dict(workers.run([partial(pow, 2, 3), partial(pow, 3, 2)])) == {0: 8, 1: 9}


def test_a_chore_that_fails_does_not_fail_the_tasks(workers):
    workers.meanwhile(partial(int, "not a number"))
    assert dict(workers.run([partial(pow, 2, 3)])) == {0: 8}


def test_a_worker_that_dies_at_a_chore_gives_a_clear_error(workers):
    workers.meanwhile(partial(os._exit, 9))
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
    far_wastes.write("encounters/zz-last.yaml", "name: Last\nfoes: [nobody]\n")
    with pytest.raises(Refused, match="nobody"):
        far_wastes.build(jobs=2)
    assert not far_wastes.out.exists()
