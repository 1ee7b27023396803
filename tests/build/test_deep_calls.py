import pytest

from generator.build.workers.deep_calls import with_room_for_deep_calls

resource = pytest.importorskip("resource", reason="Windows does not count page faults this way")
DEPTH = 500  # some 50 kB of frames
TIMES = 2_000


def descend(depth):
    return depth and descend(depth - 1) + 1


def test_deep_calls_do_not_go_to_the_system_for_memory_each_time():
    before = resource.getrusage(resource.RUSAGE_SELF).ru_minflt
    total = with_room_for_deep_calls(lambda: sum(descend(DEPTH) for _ in range(TIMES)))
    assert total == DEPTH * TIMES
    assert resource.getrusage(resource.RUSAGE_SELF).ru_minflt - before < TIMES
