import os
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from upath import UPath

from moodlake_lakehouse.errors import MoodlakeError
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.locks import Lease


@pytest.fixture
def root(tmp_path):
    return UPath(tmp_path)


def age(root):
    for file in root.glob("_leases/*"):
        os.utime(file, (0, 0))


def test_a_second_run_is_refused_or_waits_its_turn(tmp_path):
    order = []

    def second():
        with Lake(str(tmp_path), wait=60).lock():
            order.append("second")

    with Lake(str(tmp_path)).lock():
        with pytest.raises(MoodlakeError, match="Another run"), Lake(str(tmp_path)).lock():
            pass
        (waiting := threading.Thread(target=second)).start()
        time.sleep(0.2)
        order.append("first")
    waiting.join()
    assert order == ["first", "second"]


def test_of_many_runs_that_race_for_a_lease_one_gets_it(root):
    for _ in range(20):
        leases = [Lease(root) for _ in range(8)]
        with ThreadPoolExecutor(8) as pool:
            taken = list(pool.map(Lease.take, leases))
        assert taken.count(True) == 1
        leases[taken.index(True)].release()


def test_an_expired_lease_is_taken_over_and_its_holder_may_not_write(root):
    first, second = Lease(root), Lease(root)
    assert (first.take(), second.take()) == (True, False)
    age(root)
    assert second.take()
    with pytest.raises(MoodlakeError, match="may have taken over"):
        first.confirm()
    first.release()
    assert not Lease(root).take()
    second.confirm()
    second.release()


def test_a_holder_that_could_not_renew_may_not_write(root, monkeypatch):
    holder, later = Lease(root), time.time() + 100
    assert holder.take()
    monkeypatch.setattr(time, "time", lambda: later)
    with pytest.raises(MoodlakeError, match="could not renew its lock"):
        holder.confirm()
    holder.release()


def test_a_holder_renews_its_lease(root):
    holder = Lease(root, seconds=0.08)
    assert holder.take()
    age(root)
    for _ in range(500):
        if (root / "_leases" / "1").stat().st_mtime:
            break
        time.sleep(0.01)
    assert (root / "_leases" / "1").stat().st_mtime
    holder.release()
