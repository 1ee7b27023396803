"""Which changes count as a save."""

import time
from contextlib import contextmanager

import pytest

from generator import Refused
from generator.preview.watcher import Watcher

pytestmark = pytest.mark.slow


@contextmanager
def watching(table):
    watcher = Watcher([table.root], table.out)
    watcher.start()
    while not watcher.wait_for_a_save(after=0):
        pass
    yield watcher
    watcher.stop()


@pytest.mark.parametrize("output", ["pages.v2", "pages", "to.print/week.1", "to-print/pages"])
def test_building_into_a_folder_of_the_campaign_is_no_save(far_wastes, output):
    far_wastes.out = far_wastes.root / output
    (far_wastes.root / "encounters/overpass.yaml").rename(far_wastes.root / "encounters/overpass.v2.yaml")
    (far_wastes.root / "sessions").rename(far_wastes.root.with_name("sessions"))
    with watching(far_wastes) as watcher:
        with pytest.raises(Refused):
            far_wastes.build("nowhere.yaml")
        far_wastes.build(format="html")
        time.sleep(0.5)
        assert watcher.saves == 1
        far_wastes.append("characters/luci.yaml", "notes: Edited\n")
        assert any(watcher.wait_for_a_save(after=1) for _ in range(30))
